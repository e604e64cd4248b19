reception_title = 手机连不上时
reception_nobody_yet = 还没人进来？
reception_step = 第{ $step }/{ $steps }步
reception_next = 还是不行
reception_back = 上一步
reception_start_again = 从头再来
reception_not_now = 暂时不用
reception_state =
    { $state ->
        [offline] 运行游戏的电脑没有联网。请连上 Wi-Fi 或手机热点。
        [closed] 服务器被设为只接受本机连接。请去掉该设置后重新启动。
        [reached] 已有别的设备连上了，说明电脑这边没问题。
       *[unreached] 还没有别的设备连上这台电脑。
    }
reception_moved = 电脑的地址变了，二维码也随之更新。请大家重新扫码。
reception_wifi_title = 检查 Wi-Fi
reception_wifi = 每部手机都必须与运行游戏的电脑连同一个 Wi-Fi，并关闭 VPN。如果还是打不开，请关闭手机的移动数据。
reception_firewall_title = 检查防火墙
reception_firewall =
    { $system ->
        [windows] 如果 Windows 弹出防火墙提示，请选择<b>允许</b>。否则请在开始菜单中搜索<b>允许应用通过 Windows 防火墙</b>，并在本应用或 Python 旁同时勾选<b>专用</b>和<b>公用</b>。
        [macos] 如果 Mac 询问是否接受传入连接，请选择<b>允许</b>。否则请依次打开<b>系统设置</b>、<b>网络</b>、<b>防火墙</b>、<b>选项</b>，并允许本应用或 Python。
        [linux] 如果电脑有防火墙，请打开其设置，允许端口<b>{ $port }</b>的传入连接。
       *[other] 那台电脑的防火墙必须允许游戏接受连接。
    }
reception_address_title = 换个地址试试
reception_other_address = 这台电脑有多个地址。换一个放进二维码试试。
reception_hotspot_title = 使用热点
reception_hotspot = 访客网络和酒店网络常会隔离设备。请用一部手机开热点，让电脑和其他人都连上。热点不需要互联网，二维码也会自动更新。
reception_type = 如果相机扫不了码，请在浏览器里输入 <b>{ $link }</b>。
reception_add_wifi = 添加 Wi-Fi 二维码
reception_wifi_sheet = Wi-Fi 二维码
reception_wifi_purpose = 客人先扫它连 Wi-Fi，再扫游戏的二维码。它只保存在这个标签页里。
reception_wifi_name = Wi-Fi 名称
reception_wifi_password = 密码（如有）
reception_wifi_show = 显示二维码
reception_wifi_ticket = Wi-Fi
reception_wifi_first = 扫码连 Wi-Fi
reception_wifi_picture = 连接 Wi-Fi 的二维码
reception_wifi_remove = 移除
