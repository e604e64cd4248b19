decks_no_such_card = { $typed } 카드는 없어요.
decks_did_you_mean = 혹시 “{ $meant }” 아닌가요?
decks_other_edition = { FORM($card, "topic") } { $edition } 에디션이 아니라 { $home } 에디션의 카드예요.
decks_more_unknown = 고른 카드 중 이 에디션에 없는 것이 { $count }장 더 있어요.
decks_only_once = { FORM($card, "topic") } 덱에 한 장만 넣을 수 있어요. { $count }장은 안 돼요.
decks_unequal_pair = 두 팀의 수가 같아야 하는데 { FORM($card, "topic") } { $count }장, { FORM($twin, "topic") } { $fewer }장이에요.
decks_needs_companions = { FORM($card, "obj") } 쓰려면 덱에 { $cards } 카드가 있어야 해요.
decks_clash = { FORM($card, "topic") } { FORM($other, "with") } 같은 덱에 넣을 수 없어요.
decks_needs_burying = { $cards } 카드를 쓰려면 봉인된 카드가 있어야 해요.
decks_edition_buries_none = { $edition } 에디션에서는 카드를 봉인하지 않아요.
decks_burying_needs = 카드를 봉인하려면 { $cards } 카드가 필요해요. { $principals } 카드가 봉인되면 대역을 맡거든요.
decks_secret_opening = 카드가 비밀인 게임에서는 시작 전 공개를 할 수 없어요.
decks_needs_showing = 카드가 비밀인 게임에서는 { FORM($card, "obj") } 쓸 수 없어요.
decks_needs_colours = { FORM($card, "topic") } 색깔을 보여 줄 수 있는 게임에서만 쓸 수 있어요.
decks_round_length = 라운드 길이는 { $shortest }~{ $longest }초예요.
decks_round_count = 라운드는 { $rounds }개인데 라운드 길이는 { $count }개가 적혀 있어요.
decks_hostage_rounds = 라운드는 1~{ $most }개여야 하는데 인질 목록에는 { $count }개가 적혀 있어요.
decks_no_hostage = 각 방은 라운드마다 인질을 한 명 이상 보내요.
decks_too_many_hostages = 두 방에 모두 { $players }명이 있으면, 리더는 남아야 하니 각 방은 { $most }명까지만 보낼 수 있어요.
decks_not_odd_card = { FORM($card, "topic") } 남는 자리에 넣을 수 없어요. 다른 카드나 설정이 필요 없는 회색 카드여야 해요.
decks_names_unknown = { $card }의 목표에 알 수 없는 카드가 나와요.
decks_too_few_for_cards = { $count }명이 더 필요해요. 이 카드들로는 최소 { $fewest }명이 있어야 해요.
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes] { $count }명이 더 필요해요. 게임에는 외교관을 빼고 { $fewest }명 이상이 있어야 해요.
       *[no] { $count }명이 더 필요해요. 게임에는 { $fewest }명 이상이 있어야 해요.
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes] { $count }명이 더 필요해요. 5라운드 게임에는 외교관을 빼고 { $fewest }명 이상이 있어야 해요.
       *[no] { $count }명이 더 필요해요. 5라운드 게임에는 { $fewest }명 이상이 있어야 해요.
    }
decks_odd_place = 한 자리가 남는데 { FORM($card, "topic") } 이미 들어 있어요. 회색 카드를 한 장 넣거나 빼세요.
decks_no_colours = 여기서는 색깔만 보여 주는 일이 없어서 { $cards } 카드가 제구실을 못 해요.
decks_few_for_colours = { $fewest }명보다 적으면 색깔로 팀이 금방 드러나요.
decks_hopeless_zombies = 좀비는 절대 이길 수 없어요. 모두가 좀비여야 하는데, 맞바꾸기로 { $cards } 카드를 받은 사람은 인간으로 남아요.
decks_idle_stand_ins = 봉인된 카드가 없으면 { $cards } 카드는 일반 팀원 카드와 같아요.
decks_idle_healers = 이 덱에는 { $cards }의 치료가 필요한 사람이 없어요.
decks_hopeless_with_immune = 좀비는 절대 이길 수 없어요. 모두가 좀비여야 하는데 { $cards } 카드는 물리지 않아요.
decks_one_round_powers = 하나뿐인 라운드가 곧 마지막이라 { $cards } 카드는 능력을 쓸 수 없어요.
decks_one_round_objective = 라운드가 하나면 { $cards } 카드는 절대 이길 수 없어요.
decks_too_few_exchanges = 라운드가 너무 적어서 { $cards } 카드는 목표에 적힌 횟수만큼 인질이 될 수 없어요.
decks_nobody_loses_early = 이 게임에는 일찍 질 수 있는 카드가 없어서 조기 패배를 켜도 달라지는 게 없어요.
decks_namesakes = 서로 다른 두 카드가 “{ $name }” 이름을 같이 써서 헷갈릴 수 있어요.
decks_equal_rooms = 두 방의 인원이 같아서 { $cards } 카드는 능력을 쓸 수 없어요.
decks_odd_rooms = 두 방 모두 { $size }명이라 { $cards } 카드는 능력을 쓸 수 없어요.
decks_fix_add = { $cards } 넣기
decks_fix_drop = { $cards } 빼기
decks_fix_drop_many = 그 { $count }장 빼기
decks_fix_drop_unknown =
    { $several ->
        [yes] 모두 빼기
       *[no] 빼기
    }
decks_fix_edition = { $edition } 에디션으로 하기
decks_fix_use = { $card } 쓰기
decks_fix_keep_one = 한 장만 남기기
decks_fix_of_each = { $count }장씩 쓰기
decks_fix_bury = 카드 봉인하기
decks_fix_bury_and_add = 카드 봉인하고 { $cards } 넣기
decks_fix_bury_none = 봉인하지 않기
decks_fix_allow_showing = 보여 주기 허용
decks_fix_allow_colours = 색깔 보여 주기 허용
decks_fix_whole_cards = 카드 전체만 보여 주기
decks_fix_whole_cards_without = 카드 전체만 보여 주고 { $cards } 빼기
decks_fix_skip_opening = 시작 전 공개 생략
decks_fix_lengths = { $lengths }초로 하기
decks_fix_classic_times = 기본 시간으로 하기
decks_fix_hostages = { $counts }명 보내기
decks_fix_usual_hostages = 평소대로 3라운드로 하기
decks_fix_odd_card = 그 자리에 { $card } 넣기
decks_fix_no_premature_loss = 조기 패배 없이 하기
decks_fix_three_rounds = 3라운드로 하기
decks_fix_basic = 기본 카드로 하기
decks_fix_basic_three_rounds = 기본 카드와 3라운드로 하기
decks_victory_by_room = { FORM($bomber, "subj") } { FORM($protected, "with") } 같은 방에서 끝나면 빨강 팀이 이겨요. 아니면 파랑 팀이 이겨요.
decks_victory_either = 끝날 때 { FORM($bomber, "subj") } 자기 방을 폭파해요. { $protected } 중 한 명이라도 살아남으면 파랑 팀이 이겨요. 둘 다 죽어야만 빨강 팀이 이겨요.
decks_victory_or_neither = 끝날 때 { FORM($bomber, "subj") } 자기 방을 폭파해요. { FORM($protected, "subj") } 살아남으면 파랑 팀이 이겨요. 죽었을 때는 폭탄이 터졌으면 빨강 팀이 이기고, 터지지 않았으면 어느 팀도 이기지 못해요.
decks_victory_by_life = 끝날 때 { FORM($bomber, "subj") } 자기 방을 폭파해요. { FORM($protected, "subj") } 살아남으면 파랑 팀이, 아니면 빨강 팀이 이겨요.
decks_stand_ins = 봉인된 카드에는 대역이 있어요: { $pairs }.
decks_stand_in = { $buried } 대신 { $card }
decks_sudden_win = { FORM($card, "subj") } { FORM($other, "with") } 카드를 공유하면 { $side }이 즉시 이겨요.
decks_wins_alone = { FORM($card, "topic") } { $cards }하고 한 번도 카드를 공유하지 않으면 혼자 이겨요.
decks_wins_at_once =
    { $on ->
        [card] 누구든 { FORM($card, "with") } 카드를 공유하면 즉시 { $card } 혼자 이겨요.
        [colour] 누구든 { FORM($card, "with") } 색깔을 공유하면 즉시 { $card } 혼자 이겨요.
       *[either] 누구든 { FORM($card, "with") } 카드나 색깔을 공유하면 즉시 { $card } 혼자 이겨요.
    }
decks_own_objectives = { $cards } 카드는 팀에 속해 있어도 카드에 적힌 방법으로만 이길 수 있어요.
decks_only_envoys = { $cards }만 자기 카드를 보여 줄 수 있어요.
decks_dies_without = { FORM($card, "topic") } { FORM($helper, "with") } 카드를 공유하지 않으면 죽어요.
decks_second_life = { FORM($card, "subj") } 살아남아도 파랑 팀이 이겨요.
decks_dud_without = { FORM($card, "subj") } { FORM($helper, "with") } 카드를 공유하지 않으면 폭탄은 불발돼요.
decks_second_bomb =
    { $may_be_dud ->
        [yes] 폭탄이 { FORM($quarry, "obj") } 놓치거나 불발되면 { FORM($card, "subj") } 자기 방을 폭파해요.
       *[no] 폭탄이 { FORM($quarry, "obj") } 놓치면 { $card }도 폭발해요.
    }
decks_sober_card = 카드 한 장을 따로 빼 두었다가, 마지막 라운드가 시작될 때 { FORM($card, "subj") } 받아요.
decks_odd_card = 남는 자리에는 { FORM($card, "subj") } 들어가요.
decks_foolish_cancels = 순진 상태는 { FORM($conditions, "as") }와 상쇄되어 양쪽 다 사라져요.
decks_calls =
    { $count ->
        [1] 카드를 공개하기 전에 { $cards } 카드를 가진 사람이 소리 내어 선언해요.
       *[other] 카드를 공개하기 전에 다음 순서로 소리 내어 선언해요: { $cards }.
    }
decks_second_chances = { $cards } 카드를 가진 사람이 마지막 라운드 전에 이미 졌다면 결과를 선언해요. 도박사가 있으면 그 바로 다음이에요.
decks_honour_calls = 맨 마지막에 { $cards } 카드를 가진 사람이 자기가 이겼는지 양심에 따라 말해요.
decks_bury = 카드를 섞고, 한 장을 보지 않은 채 봉인하세요.
decks_bury_from_rest = { $cards } 카드를 꺼내세요. 나머지를 섞고, 한 장을 보지 않은 채 봉인하세요. 꺼낸 카드는 다시 넣으세요.
decks_set_aside = { $cards } 카드를 꺼내세요. 나머지를 섞고, { $card }에게 줄 한 장을 보지 않은 채 따로 빼 두세요. 처음에 꺼낸 카드는 다시 넣으세요.
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] K{ $suit }
        [queen] Q{ $suit }
        [jack] J{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = 조커
decks_level =
    { $level ->
        [1] 쉬움
        [2] 보통
       *[3] 어려움
    }
decks_disguise = { $team }, 겉보기에는 { $colour }
decks_comes_with = { $cards } 카드와 함께 들어가요.
decks_not_with = { $cards } 카드와는 함께 쓸 수 없어요.
decks_with_burying = 봉인된 카드가 있어야 해요.
decks_with_colours = 색깔을 보여 줄 수 있어야 해요.
decks_deal_headcount = { $count }명이 아니라 { $planned }명용이에요.
decks_deal_needs_one = 덱에 { $card } 카드가 한 장 있어야 하는데 { $count }장이에요.
decks_deal_unequal_teams = 두 팀의 수가 같아야 하는데 덱에 { $blue } { $blues }장, { $red } { $reds }장이 있어요.
decks_deal_unequal_sides = 두 팀의 수가 같아야 하는데 파랑 팀은 { $blues }장, 빨강 팀은 { $reds }장이에요.
decks_deal_not_buriable = 여기서는 { FORM($card, "obj") } 봉인할 수 없어요.
decks_deal_buried_unasked = 봉인된 카드가 있는데 "bury" 설정이 true가 아니에요.
decks_deal_none_buried = "bury" 설정이 true인데 봉인된 카드가 적혀 있지 않아요.
decks_deal_needs_sober = { $cards } 카드에는 술이 깨면 받을 카드가 필요해요.
decks_deal_no_drunk = 술이 깨면 받을 카드는 있는데 받을 취객이 없어요.
decks_deal_not_sober = { FORM($card, "topic") } 술이 깨면 받을 카드가 될 수 없어요.
decks_deal_room =
    { $roams ->
        [yes] { FORM($card, "topic") } 어느 방에도 속하지 않아요.
       *[no] { $card }의 방은 A 또는 B여야 해요.
    }
decks_deal_unequal_rooms = 두 방의 인원 차이는 한 명까지인데 A는 { $a }명, B는 { $b }명이에요.
decks_one_phone_shares = { FORM($card, "topic") } 앱이 모든 공유를 알아야 하는데, 폰 한 대로는 알 수 없어요.
decks_one_phone_powers = { $card }에게는 능력이 있어서, 쓰는 것을 앱이 알아야 해요.
decks_one_phone_leaders = { FORM($card, "topic") } 앱이 리더가 누구인지 계속 알아야 하는데, 폰 한 대로는 알 수 없어요.
decks_one_phone_secrets = { $card }에게는 게임 도중에 새 카드를 몰래 알려 줘야 해요.
decks_fix_remove = { $cards } 빼기
decks_fix_remove_such = 그런 카드 빼기
