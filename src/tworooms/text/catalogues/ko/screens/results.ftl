results_tag_condition =
    { $id ->
        [blind] 눈가림
        [coy] 새침
        [cursed] 저주
        [foolish] 순진
        [honest] 정직
        [immune] 면역
        [in_hate] 증오
        [in_love] 사랑
        [liar] 거짓말
        [paranoid] 의심병
        [savvy] 노련
        [shy] 수줍음
       *[zombie] 좀비
    }
results_your_card = 내 카드: { $card }.
results_buried = 봉인된 카드: { $card }
results_waiting_for_deal = { $host }님이 카드를 다시 나누기를 기다려요.
results_tag_died = 사망
results_won = 승리
results_lost = 패배
results_in_no_room = 소속 방 없음
results_blown_up = 폭발
results_you_won = 이겼어요!
results_you_lost = 졌어요.
results_back_to_lobby = 로비로
results_last_game = 지난 게임
results_your_old_card = 그 게임의 내 카드: { $card }.
results_in_lobby = 모임은 지금 로비에 있어요.
