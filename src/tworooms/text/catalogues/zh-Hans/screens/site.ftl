site_play_on_one_phone = 用一部手机玩
site_back_to_game = 回到你的游戏
site_back_to_bots = 回到机器人对局
site_earlier_games = 之前的游戏
site_kind_of_game =
    { $mode ->
        [one_phone] 一部手机
        [timer] 计时器
       *[phones] 对战机器人
    }
site_no_such_party = 这个浏览器里没有这场游戏。游戏只保存在创建它的设备上。
site_works_offline =
    { $installed ->
        [yes] 现在没有网络也能玩。
       *[no] 现在没有网络也能玩。想保留它，请添加到主屏幕。
    }
site_one_moment = 请稍等
site_loading = 正在加载游戏：{ $percent }%
site_starting = 正在启动…
site_not_loaded_yet = 游戏还没加载完。
site_try_again = 重试
site_download_failed = 无法下载游戏。请检查网络。
site_outdated = 打开此页面后，网站已有更新。
site_browser_too_old = 这个浏览器无法独立运行游戏。游戏需要 WebAssembly，请使用 Chrome { $chrome }、Firefox { $firefox }、Safari 或 iOS { $safari } 及更新的版本。
site_fault = 游戏意外停止了。已保存的内容都还在。
site_loading_printer = 正在加载打印组件，只需这一次…
site_printing_needs_network = 首次打印需要网络。请联网后重试。
site_printing_outdated = 打印需要网站的新版本。请先完成或放弃首页上可返回的游戏，关闭本网站的其他标签页，再重新打开。
site_storage_blocked = 这个浏览器没有保存你的游戏。可以玩，但请不要关闭或刷新此标签页。
site_storage_unopened = 浏览器的存储未能打开，找不到你的游戏。请刷新页面重试。
site_storage_full = 存储空间已满或出现故障，这台设备无法保存游戏。请腾出一些空间再继续。
site_own_phones = 每人用自己的手机
site_own_phones_need = 本网站只在一台设备上运行，其他手机无法加入。想人手一部手机，需要笔记本电脑上的应用，或一台服务器。
site_show_me_how = 看看怎么做
site_with_the_app = 使用应用
site_app_get =
    { $linked ->
        [yes] 把应用下载到 Windows、macOS 或 Linux 笔记本电脑上。
       *[no] 把应用装到 Windows、macOS 或 Linux 笔记本电脑上。可向本网站的管理员索取，它叫 tworooms。
    }
site_app_open = 双击打开，在出现的页面上选择<b>主持游戏</b>。
site_app_invite = 客人连上电脑所用的 Wi-Fi，扫二维码即可，什么都不用装。
site_get_the_app = 获取应用
site_with_a_server = 使用服务器
site_server_how = 如果你认识的人运行着 tworooms 服务器，打开它的地址就能主持。不需要电脑，客人在哪都行。
site_with_neither = 两样都没有
site_neither_how = 一部手机就够了。它能秘密发牌、计时，还能判定胜负。
