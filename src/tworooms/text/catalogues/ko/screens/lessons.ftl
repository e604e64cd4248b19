lessons_title = 게임 방법
lessons_step = { $step }/{ $steps }
lessons_back = 이전
lessons_next = 다음
lessons_done = 알겠어요
lessons_president = 대통령
lessons_bomber = 폭파범
lessons_teach = 모두에게 설명
lessons_rejoin = 설명으로 돌아가기
lessons_read_aloud = 대신 읽어 주기
lessons_play = 자동으로 넘기기
lessons_pause = 일시 정지
lessons_first_page = 첫 쪽이에요.
lessons_finish = 마치기
lessons_end = 모두의 규칙 설명 끝내기
lessons_step_out = 설명에서 나가기
lessons_follows = { $name }님이 페이지를 넘겨요.
lessons_join_with = 아직 안 들어왔나요? 모임 코드: <b>{ $code }</b>
lessons_just_arrived = 방금 왔나요?
lessons_try = 연습하기
lessons_card_says = <small>카드 내용:</small> “{ $text }”
lessons_new = 이번 게임의 새로운 점
lessons_changed = 지난 게임과 달라진 점
lessons_left = <b>덱에서 빠진 카드:</b> { $cards }.
lessons_lifted = <b>없어진 규칙:</b> “{ $rule }”
lessons_yet_to_read =
    { $count ->
        [1] { $name }님이 새로운 점을 아직 읽지 않았어요.
       *[other] { $count }명이 새로운 점을 아직 읽지 않았어요.
    }
lessons_read_it_out = 시작하기 전에 소리 내어 읽어 주세요.
