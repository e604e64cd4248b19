planning_players = 예상 인원
planning_one_fewer = 한 명 줄여 미리 보기
planning_one_more = 한 명 늘려 미리 보기
planning_back = 지금 인원으로 돌아가기
planning_ready = { $players }명용으로 준비됐어요.
planning_places_left =
    { $left ->
        [0] { $players }명 미리 보기 · 남은 자리 없음
       *[other] { $players }명 미리 보기 · { $left }자리 남음
    }
planning_also_changes = 카드 말고도 바뀌는 것이 있어요:
planning_change =
    { $setting ->
        [edition] 에디션 변경: { $now }.
        [rounds] 라운드 변경: { $now }.
        [timing] 시간 변경: { $now }.
       *[showing] 보여 주기 변경: { $now }.
    }
planning_odd_card_changes = 남는 자리 카드가 바뀌어요.
planning_turned_on = 켜짐: { $options }.
planning_turned_off = 꺼짐: { $options }.
planning_use_in_party = { $code } 모임에서 쓰기
planning_use_in_game = 열려 있는 내 게임에서 쓰기
planning_party_is_playing = 그 모임은 게임 중이에요. 로비로 돌아오면 이 링크를 다시 여세요.
planning_kept_by_server = 게임을 실행하는 컴퓨터가 사본을 보관해서, 주소가 바뀌어도 남아 있어요.
