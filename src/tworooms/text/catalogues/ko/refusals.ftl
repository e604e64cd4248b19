refusals_host_only = 호스트만 할 수 있어요.
refusals_players_only = 플레이어만 할 수 있어요.
refusals_not_started = 게임이 아직 시작되지 않았어요.
refusals_leaders_first = 먼저 두 방 모두 새 리더를 정해야 해요.
refusals_in_opening = 시작 전 공개 중에는 다른 것을 할 수 없어요.
refusals_in_round = 라운드 중에는 할 수 없어요.
refusals_after_bell = 이미 종이 울렸어요.
refusals_after_last_exchange = 마지막 교환이 끝났어요.
refusals_game_over = 게임이 끝났어요.
refusals_paused = 게임이 일시 정지됐어요.
refusals_too_late = 너무 늦었어요. 게임이 이미 다음으로 넘어갔어요.
refusals_no_such_player = 이 게임에 그런 플레이어는 없어요.
refusals_in_no_room = 어느 방에도 속하지 않아서 말만 할 수 있어요.
refusals_you_are_away = 자리 비움으로 표시돼 있어요. 먼저 돌아왔다고 알리세요.
refusals_hostages_final = 이 방의 인질은 확정됐어요.
refusals_yourself = 다른 사람을 고르세요.
refusals_repeated = 같은 사람은 한 번만 지목하세요.
refusals_other_room = { $name }님은 내 방에 없어요.
refusals_not_across = { $name }님은 다른 방에 있지 않아요.
refusals_is_away = { $name }님은 자리를 비웠어요.
refusals_untimed = 이 게임에는 시간제한이 없어요.
refusals_started = 게임이 이미 시작됐어요.
refusals_cannot_pause = 일시 정지와 재개는 호스트나 리더만 할 수 있어요.
refusals_already_paused = 게임이 이미 일시 정지됐어요.
refusals_not_paused = 게임이 일시 정지 중이 아니에요.
refusals_has_leader = 이 방에는 이미 리더가 있어요.
refusals_self_appointed = 다른 사람이 나를 임명해 줘야 해요.
refusals_not_leader = 방의 리더만 할 수 있어요.
refusals_no_offer = 나에게 리더 자리를 제안한 사람이 없어요.
refusals_lead_seized = 리더 자리가 찬탈돼서 이번 라운드에는 투표가 없어요.
refusals_led_last = { $name }님은 지난 라운드의 리더였어요.
refusals_hand_back = { $name }님에게 받은 리더 자리라서 이번 라운드에는 돌려줄 수 없어요.
refusals_already_leads = { $name }님은 이미 리더예요.
refusals_before_bell = 인질은 종이 울린 뒤에 보내요.
refusals_leader_stays = 리더는 보낼 수 없어요.
refusals_others_are_free = 억류된 사람은 보낼 수 있는 다른 사람이 모자랄 때만 가요.
refusals_held = { $name }님은 이번 라운드에 억류돼 있어요.
refusals_hostage_count = 이번 라운드에는 각 방에서 { $count }명을 보내요.
refusals_lapsed = 이 요청은 더 이상 진행할 수 없어요.
refusals_secret_cards = 이 게임에서는 카드가 비밀이에요.
refusals_no_colours = 이 게임에서는 카드 전체만 보여 줄 수 있어요.
refusals_face_up = 내 카드는 이미 앞면이에요.
refusals_not_asked = 그 사람은 나에게 공유를 요청하고 있지 않아요.
refusals_request_changed =
    { $what ->
        [card] { $name }님이 이제 색깔이 아니라 카드 공유를 요청하고 있어요. 아무것도 보여 주지 않았어요.
       *[colour] { $name }님이 이제 카드가 아니라 색깔 공유를 요청하고 있어요. 아무것도 보여 주지 않았어요.
    }
refusals_not_asking = 아무에게도 공유를 요청하고 있지 않아요.
refusals_not_your_turn = 내 차례가 아니에요.
refusals_condition = 지금 { FORM($condition, "as") }예요. { $meaning }
refusals_no_power = 내 카드에는 능력이 없어요.
refusals_power_spent = 능력을 이미 썼어요.
refusals_power_spent_this_round = 이번 라운드에는 능력을 이미 썼어요.
refusals_power_in_last_round = 이 능력은 마지막 라운드에 쓸 수 없어요.
refusals_power_before_last_round = 이 능력은 마지막 라운드에만 쓸 수 있어요.
refusals_cursed = 저주 상태인데, 이 능력에는 말이 필요해요.
refusals_nobody_can_move = 한 방의 인질이 확정돼서 다른 사람은 이동할 수 없어요.
refusals_room_not_larger = 내 방 인원이 더 많아야 해요.
refusals_room_not_smaller = 내 방 인원이 더 적어야 해요.
refusals_room_not_even = 내 방 인원이 짝수여야 해요.
refusals_target_count = 이 능력은 { $count }명에게 써요.
refusals_not_time_to_call = 선언은 마지막 교환 뒤, 카드를 공개하기 전에 해요.
refusals_no_call = 내가 할 선언은 없어요.
refusals_call_comes_later = 내 선언보다 먼저 할 선언이 있어요.
refusals_bad_call = 할 수 없는 선언이에요.
refusals_possible_calls =
    { $count ->
        [1] 할 수 있는 선언: { $first }.
        [2] { $first }, { $last } 중 하나를 선언하세요.
       *[3] { $first }, { $second }, { $last } 중 하나를 선언하세요.
    }
refusals_back_for_another = 다른 사람 대신 하는 것은 호스트만 할 수 있어요.
refusals_no_call_awaited = 기다리는 선언이 없어요.
refusals_already_away = { $name }님은 이미 자리 비움이에요.
refusals_not_away = { $name }님은 자리 비움이 아니에요.
refusals_no_draw_needed = 지금은 { ROOM($room) }의 리더를 추첨할 필요가 없어요.
refusals_room_not_awaited = 지금은 { ROOM($room, "noun") }을 기다리고 있지 않아요.
refusals_nothing_to_take_back = 취소할 답이 없어요.
refusals_not_in_the_app = 이 게임에서는 앱이 아니라 현장에서 직접 해요.
refusals_not_an_answer = 보기에 없는 답이에요.
refusals_no_sudden_end = 지금은 그 카드의 공유로 게임이 끝날 수 없어요.
refusals_already_ready = { ROOM($room, "noun") }은 이미 준비됐어요.
refusals_name_count = { $count }명을 지목하세요.
refusals_hostages_elsewhere = 인질은 { ROOM($room) }에 있는 사람이어야 해요.
