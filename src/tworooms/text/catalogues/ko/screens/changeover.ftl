changeover_button =
    { $seconds ->
        [0] 방 이동 시간 주기
       *[other] 방 이동 시간 { $seconds }초
    }
changeover_title = 방 이동 시간
changeover_hint = 교환 뒤에 인질이 건너가거나 통화를 옮기는 동안 시계가 기다려 줄 수 있어요. 대기 시간은 모두에게 보이고, 그동안에도 플레이할 수 있어요.
changeover_label = 시계 대기
changeover_choice =
    { $seconds ->
        [0] 없음
       *[other] { $seconds }초
    }
changeover_done = 완료
changeover_countdown = 인질 이동 대기: { $seconds }초
