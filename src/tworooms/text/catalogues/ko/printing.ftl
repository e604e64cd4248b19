printing_players = 인쇄용 덱은 { $fewest }~{ $most }명용이에요.
printing_title = Two Rooms and a Boom: { $players }명용 카드
printing_advice = 실제 크기로, 짧은 쪽으로 넘겨 양면 인쇄하세요. 이 면을 보고 자르세요.
printing_spare = 여분이에요. 덱에 넣지 마세요.
printing_band =
    { $colour ->
        [blue] 파랑
        [red] 빨강
        [grey] 회색
        [green] 초록
        [black] 검정
       *[unknown] 불명
    }
printing_leader = 리더
printing_leader_of = { ROOM($room, "capitals") }
printing_leader_duty = 모두가 볼 수 있게 들고 있으세요.
printing_chart_round = 라운드
printing_chart_time = 시간
printing_chart_hostages = 인원별 인질 수
printing_chart_sent = 인질
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+
printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] 살롱 에디션
       *[standard] 표준 에디션
    }
printing_rules_for = { $players }명용 규칙
printing_deck_heading = 덱: 카드 { $count }장
printing_deck = { $copies }.
printing_copies = { $card } { $count }장
printing_credits = Two Rooms and a Boom은 Alan Gerding과 Sean McCoy가 디자인하고 Tuesday Knight Games가 출판했어요. 이 카드는 비공식이에요. 게임이 마음에 들면 정품을 구매해 주세요. 엠블럼은 game-icons.net의 Lorc, Delapouite 등의 작품을 CC BY 3.0에 따라 색을 바꿔 썼어요.
