workshop_wins_with_team =
    { $team ->
        [blue] 파랑 팀이 이기면 나도 이겨요.
        [red] 빨강 팀이 이기면 나도 이겨요.
       *[either] 내 팀이 이기면 나도 이겨요.
    }
workshop_not_with_team = 팀에 속해 있지만, 팀이 이긴다고 나도 이기는 것은 아니에요.
workshop_on_honour = 끝날 때 이겼는지 질문을 받아요. 양심에 따라 그렇다고 답하면 이겨요.
workshop_wins_if =
    { $needs ->
        [all] 끝날 때 다음이 모두 참이면 이겨요:
        [any] 끝날 때 다음 중 하나라도 참이면 이겨요:
        [none] 끝날 때 다음 중 참인 것이 하나도 없으면 이겨요:
        [not_all] 끝날 때 다음 중 하나라도 거짓이면 이겨요:
       *[this] 끝날 때 다음이 참이면 이겨요:
    }
workshop_group =
    { $needs ->
        [any] 다음 중 하나 이상이 참이에요:
        [none] 다음 중 참인 것이 하나도 없어요:
        [not_all] 다음 중 하나 이상이 거짓이에요:
       *[all] 다음이 모두 참이에요:
    }
workshop_with =
    { $so ->
        [yes] { FORM($card, "with") } 같은 방에 있어요.
       *[no] { FORM($card, "with") } 같은 방에 있지 않아요.
    }
workshop_together =
    { $so ->
        [yes] { FORM($card, "with") } { FORM($other, "subj") } 같은 방에 있어요.
       *[no] { FORM($card, "with") } { FORM($other, "subj") } 서로 다른 방에 있어요.
    }
workshop_shared =
    { $so ->
        [yes] { FORM($card, "with") } 카드를 공유한 적이 있어요.
       *[no] { FORM($card, "with") } 카드를 공유한 적이 없어요.
    }
workshop_outcome =
    { $outcome ->
        [blue] 파랑 팀이 이겼어요.
        [red] 빨강 팀이 이겼어요.
       *[neither] 어느 팀도 이기지 못했어요.
    }
workshop_not_outcome =
    { $outcome ->
        [blue] 파랑 팀이 이기지 못했어요.
        [red] 빨강 팀이 이기지 못했어요.
       *[neither] 두 팀 중 하나가 이겼어요.
    }
workshop_alive =
    { $so ->
        [yes] 살아 있어요.
       *[no] 죽었어요.
    }
workshop_leader =
    { $so ->
        [yes] 방의 리더예요.
       *[no] 방의 리더가 아니에요.
    }
workshop_stayed =
    { $so ->
        [yes] 처음 방을 한 번도 떠나지 않았어요.
       *[no] 처음 방을 한 번 이상 떠났어요.
    }
workshop_hostage = 인질이 된 적이 { $count }번 이상 있어요.
workshop_not_hostage =
    { $count ->
        [1] 인질이 된 적이 없어요.
       *[other] 인질이 된 횟수가 { $count }번 미만이에요.
    }
workshop_unheld = 끝날 때 { $cards } 카드를 가진 사람이 없으면 다른 조건과 상관없이 져요.
workshop_starts = { FORM($condition, "as") }로 시작해요.
workshop_gives = 나와 카드를 공유한 사람은 { FORM($condition, "as") }가 되고, 이런 안내를 받아요: “{ $meaning }”
workshop_absent = 여기 없는 카드
    .subj = 여기 없는 카드가
    .with = 여기 없는 카드와
workshop_cleanses = 나와 카드를 공유한 사람은 모든 상태가 사라져요.
workshop_power = 능력이 있어요:
workshop_power_uses =
    { $uses ->
        [once] 한 번 쓸 수 있어요.
        [once_a_round] 라운드마다 한 번 쓸 수 있어요.
       *[unlimited] 몇 번이든 쓸 수 있어요.
    }
workshop_power_not_last = 마지막 라운드에는 쓸 수 없어요.
workshop_power_room =
    { $room ->
        [larger] 내 방 인원이 더 많아야 해요.
        [smaller] 내 방 인원이 더 적어야 해요.
       *[even] 내 방 인원이 짝수여야 해요.
    }
workshop_power_of =
    .agent = 요원처럼 공유 강제하기
    .bouncer = 문지기처럼 쫓아내기
    .cupid = 큐피드처럼 연인 만들기
    .enforcer = 집행자처럼 둘을 공유시키기
    .eris = 에리스처럼 원수 만들기
    .mayor = 시장처럼 두 표 행사하기
    .security = 경비원처럼 억류하기
    .tentaclese = 촉수 인간처럼 끌어오기
    .usurper = 찬탈자처럼 리더 되기
workshop_never_wins = 이 카드는 절대 이길 수 없어요.
workshop_never_loses = 이 카드는 절대 지지 않아요.
workshop_contradiction = 조건들이 서로 모순돼요.
workshop_tautology = 조건들이 모든 경우를 포함해요.
workshop_unless_converted = 사랑, 증오, 좀비에게 물리는 일로 새 목표가 생길 때만 달라질 수 있어요.
workshop_unless_alone = 다른 카드가 혼자 이기면 지기는 해요.
workshop_fact_two_rooms = 방은 둘뿐이에요.
workshop_fact_own_room = 카드는 언제나 자기 자신과 같은 방에 있어요.
workshop_fact_own_share = 자기 자신과 카드를 공유할 수는 없어요.
workshop_fact_one_outcome = 게임의 결과는 파랑 팀 승리, 빨강 팀 승리, 승리 팀 없음 중 하나뿐이에요.
workshop_fact_a_team_wins = 이 덱에서는 혼자 이기는 카드가 나오지 않는 한 두 팀 중 하나가 이겨요.
workshop_fact_endings = 이 덱에서는 { $cards } 카드가 어디서 끝나는지에 따라 결과와 죽는 사람이 정해져요.
workshop_fact_hostages_move = 인질은 방을 옮겨요.
workshop_fact_only_hostages_move = 이 덱에서는 인질만 방을 옮겨요.
workshop_fact_hostage_counts = 인질이 여러 번 됐다면 그보다 적은 횟수도 채운 거예요.
workshop_fact_rounds = 이 게임은 총 { $count }라운드라서 인질이 { $count }번 넘게 될 수는 없어요.
workshop_fact_leaders_stay = 모든 라운드에 인질이 되는 사람은 마지막 교환에서도 가므로, 그 뒤에 리더가 될 수 없어요.
workshop_fact_cannot_share = { FORM($card, "topic") } 카드를 공유할 수 없고, 이 덱에는 그것을 바꿀 방법이 없어요.
workshop_fact_shares_once = 의심병 상태인 사람은 한 번만 공유하고, 이 덱에는 그것을 바꿀 방법이 없어요.
workshop_fact_swaps = { FORM($card, "with") } 카드를 공유하면 자기 카드를 넘겨주게 돼요.
workshop_fact_wins_at_once = { FORM($card, "with") } 카드를 공유하면 게임이 끝나고 그 카드가 혼자 이겨요.
workshop_fact_exchanged = { $card } 카드는 마지막 라운드에 맞바뀌어서, 끝날 때는 가진 사람이 없어요.
workshop_power_blocked = { FORM($condition, "as") }인 동안에는 능력을 쓸 수 없어요.
workshop_effect_blocked = { FORM($condition, "as") }인 동안에는 스스로 카드를 공유할 수 없어서, 효과가 거의 발동하지 않아요.
workshop_power_one_round = 이 능력은 마지막 라운드에 쓸 수 없는데, 이 게임에는 다른 라운드가 없어요.
workshop_names_absent = 목표에 여기 없는 카드가 나와요.
workshop_deck_needs = 이 카드를 넣은 덱에는 { $cards } 카드도 필요해요.
workshop_on_phones = 각자 폰으로 할 때는 앱이 판정해요.
workshop_on_one_phone = 폰 한 대로 할 때는 앱이 나눠 줘요.
workshop_on_the_timer = 타이머와 인쇄한 카드로 할 때는 플레이어가 직접 판정해요.
workshop_trial = 봇 플레이: 봇 { $players }명이 한 { $games }판 중 { $percent }%를 이겼어요(95% 구간: { $low }%~{ $high }%).
workshop_trial_on_honour = 봇은 동전을 던져 답할 뿐이라, 양심에 따라 이기는 카드는 봇 플레이로 평가할 수 없어요. 이 카드는 봇 { $players }명이 한 { $games }판에 나왔어요.
workshop_trial_of_one = { $card }의 승률은 { $percent }%였어요.
workshop_trial_caveat = 사람은 허풍도 치고 흥정도 하니 실제 결과는 달라요.
workshop_trial_added = 봇의 덱에는 { $cards } 카드도 있었어요.
workshop_trial_small_deck = 내 덱에 넣어서는 시험할 수 없어서 봇이 작은 덱으로 플레이했어요.
workshop_trial_short_rounds = 봇의 라운드는 { $minutes }분으로 줄였어요.
workshop_no_deck = 이 카드로는 덱을 만들 수 없었어요. { $cause }
workshop_too_slow = 봇이 이 카드로 제시간에 게임을 끝내지 못했어요. 잠시 뒤에 다시 해 보세요.
workshop_too_many_checks = 한꺼번에 너무 많이 바꿨어요. 잠시 기다리세요.
workshop_too_many_trials = 봇 게임을 너무 많이 돌렸어요. 1분 뒤에 다시 해 보세요.
workshop_busy = 봇이 다른 카드를 시험하느라 바빠요. 잠시 뒤에 다시 해 보세요.
