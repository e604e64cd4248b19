steps_adds = 한 단계 올리면 { $cards } 카드가 들어가요.
steps_none_left = { $players }명으로는 이 덱에서 더 올릴 단계가 없어요. 한 번 더 하거나 다른 카드를 고르세요.
steps_too_many_questions = 한꺼번에 너무 많은 덱을 조회했어요. 잠시 기다리세요.
steps_idea =
    .proof = 이들만 자기 정체를 증명할 수 있어요.
    .trust = 이제 양쪽 모두 이기려면 카드 공유 한 번을 감수해야 해요.
    .disguise = 이제 색깔 공유도 안심할 수 없어요.
    .company = 이제 어느 팀도 아니고, 누구와 같은 방에서 끝나는지만 중요한 사람이 있어요.
    .second_bomb = 양쪽 모두 두 번째 기회가 생겨요.
    .reticence = 이제 공유를 거절해도 수상하다는 증거가 되지 않아요.
    .travel = 이제 누가 인질로 가는지가 그 자체로 중요해요.
    .force = 이제 공유를 강제할 수 있어요.
    .acting = 몇몇은 맡은 역을 연기해야 해요.
    .couple = 어느 팀도 아닌 두 사람에게 서로가 어디서 끝나는지가 중요해요.
    .messengers = 이제 두 방 사이에 소식이 오갈 수 있어요.
    .mark = 이제 카드 공유가 흔적을 남길 수 있어요.
    .cure = 어떤 카드 공유는 흔적을 남기고, 어떤 공유는 그것을 치료해요.
    .hunt = 어느 팀도 아닌 누군가가 다른 사람들을 추적해요.
    .tyranny = 제때 찾아내지 못하면 한 사람이 나머지 모두를 이겨요.
    .politics = 누가 리더인지가 더 중요해져요.
    .swap = 처음 받은 것과 다른 카드로 끝날 수 있어요.
    .missing = 어느 카드가 배분에서 빠졌는지 아무도 몰라요.
    .partner = 내 첫 공유가 누군가의 운명을 정할 수 있어요.
    .sudden = 공유 한 번 잘못하면 게임이 끝날 수 있어요.
    .immunity = 두 사람에게는 어떤 능력도 통하지 않아요.
    .passion = 사랑이나 증오가 목표를 바꿔 놓을 수 있어요.
    .doors = 이제 누가 이동할지를 리더만 정하는 게 아니에요.
    .plague = 물 때마다 제3의 세력이 퍼져요.
steps_fitted = 덱을 { $players }명에 맞췄어요.
steps_gains = { $cards } 카드가 들어가요.
steps_drops = 덱에서 { $cards } 카드가 빠져요.
steps_drops_many = 덱에서 카드 { $count }장이 빠져요.
steps_fewer_copies = { $cards } 카드의 장수가 줄어요.
steps_plain_cards =
    { $count ->
        [0] 일반 팀원 카드는 없어요.
       *[other] 일반 팀원 카드는 { $count }장이에요.
    }
steps_showing =
    { $showing ->
        [none] 이제 카드는 비밀이에요.
        [card] 이제 카드 전체는 보여 줄 수 있지만, 색깔만 보여 줄 수는 없어요.
       *[colour] 이제 카드 전체뿐 아니라 색깔만 보여 줄 수도 있어요.
    }
steps_burying =
    { $bury ->
        [yes] 이제 카드 한 장을 봉인해요.
       *[no] 이제 카드를 봉인하지 않아요.
    }
steps_rounds = 이제 총 { $count }라운드예요.
steps_hostages = 이제 인질은 { $counts }명이에요.
steps_timing = 라운드 길이가 바뀌어요.
steps_no_opening = 이제 시작 전 공개는 없어요.
steps_odd_card = 이제 남는 자리에는 { FORM($card, "subj") } 들어가요.
