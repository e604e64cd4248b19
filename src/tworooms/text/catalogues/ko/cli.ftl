cli_cannot_read = 파일을 읽을 수 없어요: { $cause }.
cli_cannot_write = “{ $file }” 파일을 쓸 수 없어요: { $cause }.
cli_failure =
    { $code ->
        [ENOENT] 그런 파일이나 디렉터리가 없어요
        [ENOTDIR] 디렉터리가 아니에요
        [EACCES] 권한이 없어요
        [ENOSPC] 장치에 남은 공간이 없어요
       *[other] { $report }
    }
cli_folder_not_game = 폴더예요. 그 안의 게임 파일을 지정하세요.
cli_folder_not_playset = 폴더예요. 그 안의 시나리오 파일을 지정하세요.
cli_no_playset = 그런 파일이나 시나리오는 없어요.
cli_playsets = 시나리오 목록: { $names }.
cli_other_edition = 이 시나리오는 { $edition } 에디션용이에요.
cli_game = { $edition } 에디션, { cli_player_count }, 총 { $rounds }라운드
cli_player_count = { $players }명
cli_the_deal = 카드 배분
cli_round = { $round }라운드
cli_the_end = 결말
cli_winners = 승자
cli_losers = 패자
cli_nobody = 없어요.
cli_result = { $name }({ $card }): { $reason }
cli_unfinished =
    { $phase ->
        [dealt] 끝나지 않음: 카드를 나눴어요.
        [leaders] 끝나지 않음: { $round }라운드에서 새 리더를 기다리고 있어요.
        [opening] 끝나지 않음: { $round }라운드의 시작 전 공개 중이에요.
        [round] 끝나지 않음: { $round }라운드가 진행 중이에요.
        [choosing] 끝나지 않음: { $round }라운드에서 인질을 기다리고 있어요.
       *[calls] 끝나지 않음: 아직 선언이 남았어요.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] 끝나지 않음: 카드를 나눴고, 게임은 일시 정지됐어요.
        [leaders] 끝나지 않음: { $round }라운드에서 새 리더를 기다리고 있고, 게임은 일시 정지됐어요.
        [opening] 끝나지 않음: { $round }라운드의 시작 전 공개 중이고, 게임은 일시 정지됐어요.
        [round] 끝나지 않음: { $round }라운드가 진행 중이고, 게임은 일시 정지됐어요.
        [choosing] 끝나지 않음: { $round }라운드에서 인질을 기다리고 있고, 게임은 일시 정지됐어요.
       *[calls] 끝나지 않음: 아직 선언이 남았고, 게임은 일시 정지됐어요.
    }
cli_edition = { $edition } 에디션: 카드 { $cards }장
cli_card =
    { $copies ->
        [1] { $card } ({ $team }; { $level })
       *[other] { $copies } x { $card } ({ $team }; { $level })
    }
cli_players_between = 인원: { $fewest }~{ $most }명
cli_players_from = 인원: { $fewest }명 이상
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
        [0] variations: none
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
cli_fillers = 나머지 자리는 일반 팀원 카드로 채워요.
cli_problem = 문제: { $problem }
cli_cannot_print = { $players }명용으로 인쇄할 수 없어요. { $reason }
cli_output_is_folder = “{ $file }” 경로는 폴더예요. cards.pdf 같은 파일을 지정하세요.
cli_output_is_special = “{ $file }” 경로는 일반 파일이 아니에요. cards.pdf 같은 파일을 지정하세요.
cli_output_is_read_only = “{ $file }” 파일은 읽기 전용이라 쓸 수 없어요.
cli_note = 참고: { $note }
cli_wrote = { $file } 파일을 만들었어요: 카드 { $cards }장, 리더 카드 2장, 규칙.
cli_how_to_print = 실제 크기로, 짧은 쪽으로 넘겨 양면 인쇄하세요.
cli_no_games = 한 판 이상 플레이하세요.
cli_choose_players = 인원은 { $fewest }~{ $most }명 중에서 고르세요.
cli_cannot_deal = { $players }명에게는 나눌 수 없어요. { $reason }
cli_playing = 플레이 중
cli_bot_play = 봇 플레이: { $players }명 게임 { $games }판, { $deck }
cli_basic_deck = 기본 덱
cli_policies = 파랑 팀은 { $blue }, 빨강 팀은 { $red }, 회색은 { $grey } 방식이에요.
cli_policy =
    { $policy ->
        [random] 무작위
        [trusting] 신뢰형
        [honest] 정직형
       *[smart] 지능형
    }
cli_chat =
    { $on ->
        [yes] 채팅이 켜져 있어요.
       *[no] 채팅이 꺼져 있어요.
    }
cli_seed = 시드: { $seed }.
cli_winner = 승자
cli_card_dealt = 받은 카드
cli_wins = 승리
cli_interval = 95% 구간
cli_between = { $low }~{ $high }
cli_stuck = { $games }판은 도중에 멈춰서 누구의 기록에도 넣지 않았어요.
cli_bot_caveat = 봇끼리 플레이한 수치예요. 사람은 허풍도 치고 대화도 하니 결과가 달라요.
cli_ready = Two Rooms and a Boom이 준비됐어요.
cli_open = { $url } 주소를 열고 ‘게임 만들기’를 고르세요.
cli_scan = 같은 Wi-Fi에 있는 참가자는 위의 코드나 로비의 코드를 스캔하면 돼요.
cli_other_addresses = 폰에서 그 주소가 열리지 않으면 { $urls } 주소를 써 보세요.
cli_demo = 봇과 하는 게임 주소: { $url }
cli_how_to_stop = 종료하려면 Ctrl+C를 누르세요.
