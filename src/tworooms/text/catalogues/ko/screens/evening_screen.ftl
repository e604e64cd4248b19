evening_screen_open = 지금까지의 기록
evening_screen_title = 오늘의 기록
evening_screen_games = 게임 목록
evening_screen_moments = 명장면
evening_screen_game = { $number }번째 게임
evening_screen_record = 오늘 전체
evening_screen_save = 이미지로 저장
evening_screen_picture = 오늘의 기록 이미지
evening_screen_keep_it = 다운로드되지 않았다면 이미지를 길게 눌러 저장하세요.
evening_screen_no_picture = 이 브라우저에서는 이미지를 그리지 못했어요. 이 페이지를 캡처해도 돼요.
evening_screen_played = { $games }판
evening_screen_turnout = { $games }판, { $players }명
evening_screen_part =
    { $left ->
        [yes] { $games }판 하고 나감
       *[no] { $games }판 참가
    }
evening_screen_top = { $names }님이 가장 많이 이겼어요.
evening_screen_crowded_top = { $people }명이 공동 1위예요.
evening_screen_teams = 파랑 { $blue }, 빨강 { $red }
evening_screen_earlier_games = 앞선 { $games }판에 이어:
evening_screen_no_names = 타이머는 이름을 몰라서 팀 점수만 있어요.
evening_screen_running = 게임이 진행 중이에요.
evening_screen_time_left = 남은 시간
