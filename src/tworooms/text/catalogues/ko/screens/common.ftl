common_unreachable = 게임에 연결할 수 없어요. 호스트와 같은 Wi-Fi에 있나요?
common_cannot_save = 서버가 지금 저장할 수 없어요. 저장할 수 있게 되면 방금 누른 것이 반영돼요.
common_downloaded = 다운로드 폴더를 확인하세요.
common_downloaded_insecurely = 다운로드 폴더를 확인하세요. 브라우저가 안전하지 않다며 차단했다면 계속 받기를 고르세요.
common_still_loading = 아직 불러오는 중…
common_someone_who_left = 나간 참가자
common_credits = Two Rooms and a Boom은 Alan Gerding과 Sean McCoy의 게임이에요. 이 앱은 비공식이에요. 엠블럼 출처: { $source }.
common_warning = <b>주의:</b> { $text }
common_round = { $round }라운드
common_round_hostages = 인질 { $hostages }명
common_reconnecting = 다시 연결 중…
common_press_and_hold = 길게 누르면 보여요.
common_colour =
    { $colour ->
        [blue] 파랑
        [red] 빨강
        [grey] 회색
        [green] 초록
        [black] 검정
       *[unknown] 불명
    }
common_find_name = 이름 찾기
common_find_name_among = { $count }명 중 이름 찾기
common_your_name = 내 이름
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = 닫기
common_server_stalled = 게임이 서버를 기다리는 중…
common_home = 홈
common_sound =
    { $on ->
        [yes] 소리 켜짐
       *[no] 소리 꺼짐
    }
common_menu = 메뉴
common_tag_you = 나
common_tag_host = 호스트
common_tag_bot = 봇
common_tag_not_playing = 불참
common_tag_offline = 오프라인
common_tag_wins = { $wins }승
common_room = { ROOM($room) }
common_tag_away = 자리 비움
common_tag_room = { ROOM($room) }
common_referees_reading = 심판의 해석
