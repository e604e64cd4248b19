desktop_running = Two Rooms and a Boom 正在运行。你的页面是 { $url }
desktop_already_running = Two Rooms and a Boom 已在运行。你的页面是 { $url }
desktop_guests = 同一 Wi-Fi 下的客人请打开 { $url }
desktop_how_to_stop = 在你的页面上选择“停止”，或在这里按 Ctrl+C。
desktop_not_yours = 只有运行应用的电脑才能发出此请求。
desktop_cannot_start = Two Rooms and a Boom 无法启动
desktop_try_again = 然后重新打开应用。
desktop_not_answering = 应用的另一个实例在启动或停止时卡住了。请等一分钟，或重启电脑。
desktop_cannot_write = 游戏保存在 { $folder }，但那里无法写入：{ $cause }。请允许写入，或腾出一些空间。
desktop_cannot_listen = 这台电脑不允许游戏联网。{ $report }
desktop_unexpected = 出现意外错误（{ $kind }）。请重新下载应用，或重启电脑。
desktop_needs_loopback = 应用的页面需要 --host 0.0.0.0、:: 或 127.0.0.1。要用 { $host }，请使用 tworooms serve。
desktop_needs_a_file = 应用把游戏保存在文件里。要用 Redis，请使用 tworooms serve。
desktop_finding_a_folder =
    { $system ->
        [windows] 要打开文件夹，请把路径粘贴到文件资源管理器的地址栏。
        [macos] 要打开文件夹，请在访达的“前往”菜单中选择“前往文件夹”，再粘贴路径。
       *[other] 要打开文件夹，请在文件管理器中按 Ctrl+L，再粘贴路径。
    }
desktop_store =
    { $problem ->
        [full] 磁盘已满，{ $file } 无法继续写入。请腾出一些空间。
        [locked] 另一个程序锁定了 { $file }。请关闭那个程序。
        [in_use] 一个从终端启动的 tworooms 服务器正在使用 { $file }。请用它显示的地址来玩，或按 Ctrl+C 停止它。
        [read_only] { $file } 或其所在文件夹是只读的。请允许写入。
        [newer] { $file } 是由更新版本的应用写入的。请使用那个版本，或把文件移走，重新开始。
        [gone] { $file } 已被删除、移动或替换。请放回原处，或停止应用后重新打开。
        [overwritten] { $file } 已被覆盖。请停止应用后重新打开。
        [failing] { $file } 所在的磁盘已满或有故障。请检查磁盘。
       *[damaged] 游戏存档文件 { $file } 已损坏。请把它移走，重新开始。
    }
desktop_store_failed = 无法保存游戏。{ $report }
desktop_wifi_needs_name = 请输入 Wi-Fi 名称。
desktop_wifi_name_too_long = Wi-Fi 名称不会这么长。请照手机设置里显示的输入。
desktop_wifi_password = Wi-Fi 密码为{ $fewest }到{ $most }个字符。没有密码就留空。
