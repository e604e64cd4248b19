unrefereed_leader = 새 리더를 뽑으세요
    .stand_down = 리더가 물러나요.
    .appoint = 다른 사람을 임명하세요. 본인이 수락해야 리더가 돼요.
unrefereed_opening = 시작 전 공개
    .line_up = 한 줄로 서서 조용히 하세요.
    .show = 차례로 방 전체에 카드를 보여 주거나 패스하세요.
unrefereed_send = { $count }명을 보내세요
unrefereed_talk_and_send = 대화한 뒤 { $count }명을 보내세요
unrefereed_pick = 리더가 보낼 { $count }명을 자기 방에 발표해요. 리더 자신은 갈 수 없어요.
unrefereed_pick_stands = 종이 울릴 때 리더가 골라 둔 { $count }명이 그대로 확정돼요.
unrefereed_leaders_meet = 두 리더가 인질 없이 방 사이에서 만나요.
unrefereed_change_rooms = 둘 다 준비되면 인질이 동시에 방을 옮겨요.
unrefereed_take_card_aside = { $card }: 내 카드를 따로 빼 둔 카드와 맞바꾸세요.
unrefereed_second_chance = { $cards }: 더는 이길 수 없다면, 대신 끝날 때 결과를 선언하게 돼요.
unrefereed_step_forward_by_name = { $name }님({ $card }), 앞으로 나오세요. { $question }
unrefereed_step_forward = { $card }, 앞으로 나오세요. { $question }
unrefereed_ask_sudden_end = 카드는 계속 숨기세요. 마지막 교환 전에 공유로 게임이 끝났나요?
    .hint = 그렇다면 나머지는 그 공유 때의 상황대로 답하세요.
unrefereed_ask_share_room = 그 공유는 어느 방에서 했나요?
unrefereed_ask_call =
    { $about ->
        [buried_card] 카드는 계속 숨기세요. { FORM($card, "topic") } 앞으로 나와 봉인된 카드가 무엇인지 말하세요.
        [player] 카드는 계속 숨기세요. { FORM($card, "topic") } 앞으로 나와 한 명을 지목하세요.
        [honour] 카드는 계속 숨기세요. { FORM($card, "topic") } 앞으로 나와 목표를 이뤘는지 양심에 따라 말하세요.
        [second_chance] 카드는 계속 숨기세요. { FORM($card, "topic") } 마지막 라운드가 시작될 때 이미 진 상태였다면 앞으로 나오세요. 누가 이겼다고 선언할래요?
       *[outcome] 카드는 계속 숨기세요. { FORM($card, "topic") } 앞으로 나오세요. 누가 이겼다고 선언할래요?
    }
unrefereed_ask_buried = 봉인된 카드는 무엇이었나요?
unrefereed_ask_room = { FORM($card, "topic") } 어느 방에 있나요?
unrefereed_ask_shared = { FORM($card, "subj") } { $other }하고 카드를 공유했나요?
unrefereed_since_dealt = { $card } 카드의 주인이 마지막으로 바뀐 뒤의 공유만 세요.
unrefereed_ask_set_aside = { $card } 카드가 아직 { $taker } 몫으로 따로 빠져 있나요?
unrefereed_ask_condition = { FORM($card, "topic") } { FORM($conditions, "as") }인가요?
unrefereed_ask_all_players = 모든 플레이어가 { FORM($condition, "as") }인가요?
    .hint = 죽은 사람도 포함해요.
unrefereed_ask_all_survivors = 살아남은 사람이 모두 { FORM($condition, "as") }인가요?
unrefereed_skip_fallen = 죽은 { FORM($card, "topic") } 세지 마세요.
unrefereed_skip_roamers = 어느 방에도 속하지 않은 사람은 세지 마세요.
unrefereed_done = 완료
unrefereed_room = { ROOM($room) }
unrefereed_no_caller = 아무도 나오지 않아요
unrefereed_no_holder = 그 카드를 가진 사람이 없어요
unrefereed_another_card = 다른 카드
unrefereed_sudden_share = { FORM($card, "subj") } { FORM($other, "with") } 카드를 공유했어요
unrefereed_winning_share =
    { $what ->
        [card] { FORM($card, "subj") } 카드를 공유했어요
        [colour] { FORM($card, "subj") } 색깔을 공유했어요
       *[either] { FORM($card, "subj") } 카드나 색깔을 공유했어요
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { FORM($card, "subj") } 아직 { FORM($conditions, "as") }가 아닐 때 카드를 공유했어요
        [colour] { FORM($card, "subj") } 아직 { FORM($conditions, "as") }가 아닐 때 색깔을 공유했어요
       *[either] { FORM($card, "subj") } 아직 { FORM($conditions, "as") }가 아닐 때 카드나 색깔을 공유했어요
    }
