rules_teams = 모두 비밀 카드를 한 장씩 가져요. 파랑 팀과 빨강 팀이 있고, 어느 팀도 아닌 카드에는 이기는 방법이 적혀 있어요.
rules_two_teams = 모두 비밀 카드를 한 장씩 가지고, 그 카드에 따라 파랑 팀이나 빨강 팀이 돼요.
rules_rooms = 게임은 두 방에서 해요. 누구도 다른 방과 말하거나 다른 방을 엿들으면 안 돼요.
rules_talk = 참이든 거짓이든 무슨 말이나 해도 돼요.
rules_share = 증거가 필요하면 공유를 요청하세요. 상대가 동의하면 서로 보여 줘요.
rules_leaders = 다른 사람에게 처음 임명된 사람이 그 방의 리더가 돼요. 방의 절반이 넘는 인원이 다른 한 사람에게 투표하면 그 사람이 리더가 돼요.
rules_exchange = 라운드가 끝나면 각 리더가 다른 방으로 인질을 보내요. 자기 자신은 보낼 수 없어요.
rules_basic_victory = 마지막 교환 뒤에 폭파범이 자기 방을 폭파해요. 그 방에 대통령이 있으면 빨강 팀이, 없으면 파랑 팀이 이겨요.
rules_who_goes = 누가 갈지는 리더가 정하지만, 자기 자신은 고를 수 없어요.
rules_principals =
    { $edition ->
        [parlour] 파랑 팀에는 지켜야 할 VIP가 있어요. 빨강 팀에는 폭파범이 있어요.
       *[standard] 파랑 팀에는 지켜야 할 대통령이 있어요. 빨강 팀에는 폭파범이 있어요.
    }
rules_your_card =
    { $mode ->
        [timer] 아무도 못 볼 때 내 카드를 확인하세요.
        [one_phone] 폰을 돌려 가며 각자 자기 카드와 방을 확인해요.
       *[phones] 내 카드는 내 폰에 있어요. 길게 누르면 읽을 수 있어요.
    }
rules_tap_to_share = 요청하려면 이름을 누르세요.
rules_tap_to_vote = 임명하거나 투표하려면 이름을 누르세요.
rules_tick_to_send = 리더가 인질의 이름을 체크해요. 인질이 되면 어디로 갈지 폰이 알려 줘요.
rules_deal = 덱을 섞어서 한 사람에게 한 장씩 뒷면으로 나눠 주세요.
rules_split = 플레이어를 무작위로 반씩 나눠, 절반은 { ROOM("A") }에, 절반은 { ROOM("B") }에 배정하세요.
rules_leader_cards = 방마다 리더 카드를 한 장씩 두세요.
rules_pointing = 임명하거나 투표하려면 손으로 가리키세요.
rules_abdication = 리더는 다른 사람에게 리더 자리를 제안할 수 있고, 받은 사람은 그 라운드에 돌려줄 수 없어요.
rules_crossing = 한번 발표한 인질은 바꿀 수 없어요. 두 리더가 방 사이에서 만나고, 인질은 동시에 건너가요. 그러면 다음 라운드가 시작돼요.
rules_audience = 한 사람에게 또는 방 전체에 보여 주세요.
rules_colour_band = 색깔만 보여 주려면 띠 아래를 모두 가리세요.
rules_powers = 능력을 쓰려면 카드를 보여 주세요. 강제 공유는 수줍음, 새침 같은 상태보다 우선해요.
rules_swaps = 맞바꾼 카드는 새로 시작해요. 그 전의 공유는 그 카드에 인정되지 않아요.
rules_reveal = 마지막 교환 뒤에 모든 카드를 공개해 누가 이겼는지 확인하세요.
rules_go = 이제 각자의 방으로 가세요.
rules_rounds_untimed =
    { $rounds ->
        [1] 시간제한 없이 한 라운드만 해요. 두 리더가 모두 준비되면 끝나요.
       *[other] 시간제한 없이 총 { $rounds }라운드예요. 각 라운드는 두 리더가 모두 준비되면 끝나요.
    }
rules_rounds_equal_minutes =
    { $rounds ->
        [1] { $minutes }분 동안 한 라운드만 해요.
       *[other] { $minutes }분씩 총 { $rounds }라운드예요.
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] { $lengths }초 동안 한 라운드만 해요.
       *[other] { $lengths }초씩 총 { $rounds }라운드예요.
    }
rules_rounds_minutes = 총 { $rounds }라운드이고, 차례로 { $lengths }분이에요.
rules_rounds_seconds = 총 { $rounds }라운드이고, 차례로 { $lengths }초예요.
rules_one_hostage = 라운드가 끝날 때마다 각 리더가 인질 한 명을 다른 방으로 보내요.
rules_hostages_once = 라운드가 끝나면 각 리더가 인질 { $count }명을 다른 방으로 보내요.
rules_hostage_counts = 각 리더는 라운드 순서대로 인질을 { $counts }명 보내요.
rules_pick_before_bell = 리더는 종이 울리기 전에 인질을 골라야 해요.
rules_showing =
    { $showing ->
        [none] 카드는 비밀이에요. 말은 마음대로 해도 되지만 아무것도 보여 주면 안 돼요.
        [card] 카드 전체는 보여 줄 수 있지만, 색깔만 보여 줄 수는 없어요.
       *[colour] 카드 전체를 보여 줘도 되고, 색깔만 보여 줘도 돼요.
    }
rules_variation_public_talk = 귓속말은 안 돼요. 무슨 말이든 방 전체가 들을 수 있어야 해요.
rules_variation_new_leader = 교환이 끝날 때마다 두 방 모두 다른 리더를 뽑아야 해요.
rules_variation_opening_reveal = 라운드가 시작되기 전마다 모두가 차례로 방 전체에 카드를 보여 주거나 패스해요.
rules_variation_premature_loss = 어떤 회색 카드는 마지막 라운드 전에 질 수 있어요. 그러면 그 카드를 가진 사람은 도박사처럼 결과를 선언할 기회를 얻어요.
rules_buried_card = 덱의 카드 한 장은 봉인돼요. 아무도 가지지 않고, 무슨 카드인지도 아무도 몰라요.
rules_ambassadors = 외교관은 정체를 모두가 알고, 어느 방에도 속하지 않아요. 두 방 모두에서 말할 수 있어요.
rules_zombies_win =
    { $need ->
        [everyone] 좀비는 원래 팀을 떠나고, 모든 플레이어가 좀비여야만 이겨요.
       *[survivors] 좀비는 원래 팀을 떠나고, 살아남은 사람이 모두 좀비여야만 이겨요.
    }
rules_love_and_hate = 사랑하는 사이는 같은 방에서, 증오하는 사이는 서로 다른 방에서 끝나야만 이겨요.
rules_page_teams = 두 비밀 팀
rules_page_rooms = 두 개의 방
rules_page_talk =
    { $showing ->
        [none] 대화와 허풍
       *[other] 대화, 허풍, 공유
    }
rules_page_leaders = 리더 뽑기
rules_page_exchange = 인질 교환
rules_page_victory = 쾅
rules_page_cards = 덱의 다른 카드
rules_page_short = 게임 요약
rules_heading_aim = 목표
rules_heading_setting_up = 준비
rules_heading_round = 라운드 진행
rules_heading_in_force = 이번 게임에서는
rules_heading_showing = 보여 주기
rules_heading_end = 게임 종료
