page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = 一款聚会游戏的牌组、计时器和裁判。
page_not_loaded = 游戏没能加载
page_needs_script = 游戏需要 JavaScript，请将其开启。
page_needs_browser = 游戏需要 Chrome { $chrome }、Firefox { $firefox }、Safari 或 iOS { $safari } 及更新的版本。如果浏览器较旧，请更新或换一台设备。
page_slow_network = 如果版本够新，可能是网络较慢。请稍等，或刷新页面。
