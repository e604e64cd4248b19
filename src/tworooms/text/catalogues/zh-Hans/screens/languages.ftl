languages_own_name = 简体中文
languages_title = 语言
languages_unchecked = 译文由 AI 模型完成，未经母语者校对。
languages_not_fetched = 无法加载该语言。请检查网络后重试。
languages_for_this_look = 仅在你查看自己的牌时生效。
languages_no_voice = 这台设备没有此语言的语音，因此不会朗读。
