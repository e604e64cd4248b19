cli_cannot_read = 无法读取文件：{ $cause }。
cli_cannot_write = 无法写入“{ $file }”：{ $cause }。
cli_failure =
    { $code ->
        [ENOENT] 没有该文件或目录
        [ENOTDIR] 不是目录
        [EACCES] 权限不足
        [ENOSPC] 设备上没有剩余空间
       *[other] { $report }
    }
cli_folder_not_game = 这是文件夹。请指定其中的对局文件。
cli_folder_not_playset = 这是文件夹。请指定其中的一个剧本文件。
cli_no_playset = 没有这个文件或剧本。
cli_playsets = 可用的剧本有 { $names }。
cli_other_edition = 这个剧本用于{ $edition }版。
cli_game = { $edition }版，{ cli_player_count }，{ $rounds }轮
cli_player_count = { $players }人
cli_the_deal = 发牌
cli_round = 第{ $round }轮
cli_the_end = 结局
cli_winners = 胜者
cli_losers = 败者
cli_nobody = 无。
cli_result = { $name }（{ $card }）：{ $reason }
cli_unfinished =
    { $phase ->
        [dealt] 尚未结束：已发牌。
        [leaders] 尚未结束：第{ $round }轮正在等待新首领。
        [opening] 尚未结束：第{ $round }轮正在开场亮牌。
        [round] 尚未结束：第{ $round }轮正在进行。
        [choosing] 尚未结束：第{ $round }轮正在等待人质。
       *[calls] 尚未结束：还有人没宣告。
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] 尚未结束：已发牌，游戏已暂停。
        [leaders] 尚未结束：第{ $round }轮正在等待新首领，游戏已暂停。
        [opening] 尚未结束：第{ $round }轮正在开场亮牌，游戏已暂停。
        [round] 尚未结束：第{ $round }轮正在进行，游戏已暂停。
        [choosing] 尚未结束：第{ $round }轮正在等待人质，游戏已暂停。
       *[calls] 尚未结束：还有人没宣告，游戏已暂停。
    }
cli_edition = { $edition }版：{ $cards }张牌
cli_card =
    { $copies ->
        [1] { $card }（{ $team }；{ $level }）
       *[other] { $copies } x { $card }（{ $team }；{ $level }）
    }
cli_players_between = 人数：{ $fewest }至{ $most }
cli_players_from = 人数：至少{ $fewest }
# A setting is printed as it is typed in a file.
cli_setting_edition = edition: { $edition }
cli_setting_rounds = rounds: { $rounds }
cli_setting_timing =
    { $timing ->
        [classic] timing: classic
        [equal] timing: equal
        [untimed] timing: untimed
       *[own] timing: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] showing: none
        [card] showing: card
        [colour] showing: colour
       *[auto] showing: auto
    }
cli_setting_variations =
    { $count ->
        [0] variations: 无
       *[other] variations: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] public_talk
        [new_leader] new_leader
        [premature_loss] premature_loss
       *[opening_reveal] opening_reveal
    }
cli_setting_hostages = hostages: { $hostages }
cli_setting_odd_card = odd_card: { $card }
cli_setting_bury =
    { $bury ->
        [yes] bury: true
       *[no] bury: false
    }
cli_fillers = 其余位置由普通队员牌补足。
cli_problem = 问题：{ $problem }
cli_cannot_print = 无法按{ $players }人打印。{ $reason }
cli_output_is_folder = “{ $file }”是文件夹。请指定一个文件，如 cards.pdf。
cli_output_is_special = “{ $file }”不是普通文件。请指定一个普通文件，如 cards.pdf。
cli_output_is_read_only = 无法写入“{ $file }”：它是只读的。
cli_note = 注意：{ $note }
cli_wrote = 已写入 { $file }：{ $cards }张牌、两张首领牌和规则。
cli_how_to_print = 按实际大小双面打印，短边翻转。
cli_no_games = 请至少玩一局。
cli_choose_players = 人数请选{ $fewest }到{ $most }。
cli_cannot_deal = 无法发给{ $players }人。{ $reason }
cli_playing = 对局中
cli_bot_play = 机器人试玩：{ $games }局，每局{ $players }人，{ $deck }
cli_basic_deck = 基础牌组
cli_policies = 蓝队策略为{ $blue }，红队为{ $red }，灰牌为{ $grey }。
cli_policy =
    { $policy ->
        [random] 随机
        [trusting] 轻信
        [honest] 诚实
       *[smart] 聪明
    }
cli_chat =
    { $on ->
        [yes] 聊天已开启。
       *[no] 聊天已关闭。
    }
cli_seed = 随机种子是{ $seed }。
cli_winner = 胜方
cli_card_dealt = 发到的牌
cli_wins = 胜率
cli_interval = 95%置信区间
cli_between = { $low }至{ $high }
cli_stuck = 有{ $games }局卡住了，不计入任何一方。
cli_bot_caveat = 这些数据来自机器人试玩。真人会诈唬、会交谈，结果会不一样。
cli_ready = Two Rooms and a Boom 已就绪。
cli_open = 打开 { $url } 并选择“主持游戏”。
cli_scan = 同一 Wi-Fi 下的客人可扫描上方或大厅里的二维码。
cli_other_addresses = 如果手机打不开该地址，请试试 { $urls }。
cli_demo = 你与机器人的对局在 { $url }
cli_how_to_stop = 按 Ctrl+C 停止。
