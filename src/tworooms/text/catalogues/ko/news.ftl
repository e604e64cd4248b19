news_shown_card =
    { $how ->
        [share] { $name }님과 공유했어요: { $face }.
        [private] { $name }님이 나에게 보여 줬어요: { $face }.
        [public] { $name }님이 방 전체에 보여 줬어요: { $face }.
        [power] { $name }님이 능력을 썼어요: { $face }.
       *[face_up] { $name }님의 카드가 앞면이에요: { $face }.
    }
news_shown_colour =
    { $how ->
        [share] { $name }님과 공유했어요: { $face }.
        [private] { $name }님이 나에게 보여 줬어요: { $face }.
       *[public] { $name }님이 방 전체에 보여 줬어요: { $face }.
    }
news_shared_blind = { $name }님과 공유했지만 아무것도 보지 못했어요.
news_shown_blind = { $name }님이 무언가를 보여 줬지만 나는 볼 수 없어요.
news_declined = { $name }님이 거절했어요.
news_passed = { $name }님이 패스했어요.
news_swapped = 카드를 맞바꿨어요. 이제 나는 { FORM($card, "is") }.
news_took_card_aside = 술이 깼어요. 이제 나는 { FORM($card, "is") }.
news_other_took_card_aside = 누군가 술이 깼어요. 내 카드는 그대로예요.
news_lost_early = 내 카드의 목표를 이룰 수 없게 되어 새 목표가 생겼어요. 마지막 교환 뒤에 결과를 선언하세요.
news_not_lost_early = 이룰 수 없게 된 일부 목표가 지금 바뀌어요. 내 목표는 그대로예요.
news_gained =
    { $id ->
        [zombie] 좀비에게 물렸어요!
       *[other] 이제 { FORM($condition, "as") }예요.
    }
news_lost = 이제 { FORM($condition, "as") }가 아니에요.
news_love = 이제 { $name }님과 사랑하는 사이예요.
news_hate = 이제 { $name }님과 증오하는 사이예요.
news_leader =
    { $how ->
        [voted] { $name }님이 투표로 리더가 됐어요.
        [handed] { $name }님이 리더 자리를 넘겨받았어요.
        [usurped] { $name }님이 리더 자리를 찬탈했어요.
        [drawn] { $name }님이 추첨으로 리더가 됐어요.
       *[appointed] { $name }님이 이 방의 리더예요.
    }
news_unseated = { $name }님이 { $unseated }님을 끌어내리고 리더가 됐어요.
news_no_leader = 이 방의 리더가 없어졌어요.
news_lead_refused = { $name }님이 리더 자리를 사양했어요.
news_hitch =
    { $hitch ->
        [face_up] 카드를 보여 줬지만 공유는 없었어요. 앞면인 카드는 공유에 참여하지 않아요.
        [seized] 카드를 앞면으로 놓았지만 리더가 되지 못했어요. 리더 자리는 이미 찬탈됐어요.
        [no_voting] 능력을 썼지만, 리더 자리가 찬탈된 동안에는 아무도 투표할 수 없어요.
        [cancelled] 양 팀 모두 여기서 이 능력을 써서, 이번 라운드에는 누구의 표도 두 표가 되지 않아요.
        [doubled_already] 능력을 썼지만 내 표는 이미 두 표였어요.
        [held] 카드를 앞면으로 놓았지만 그 사람은 이미 억류돼 있었어요.
        [leads] 카드를 앞면으로 놓았지만 리더는 어차피 보낼 수 없어요.
       *[too_few] 카드를 앞면으로 놓았지만, 보낼 수 있는 다른 사람이 모자라서 그 사람은 여전히 인질이 될 수 있어요.
    }
news_held = { $name }님은 억류되어 이번 라운드에 보낼 수 없어요.
news_named = { $name }님이 마지막 교환에서 { $named }님이 인질이 될 거라고 예언했어요.
news_bounced = { $name }님이 즉시 { ROOM($room, "noun") }으로 가요.
news_time_added = 호스트가 { $seconds }초를 추가했어요.
news_early_bell = 호스트가 종을 일찍 울렸어요.
news_away = 호스트가 { $name }님을 자리 비움으로 표시했어요.
news_back = { $name }님이 돌아왔어요.
news_leader_ensured = 호스트가 { ROOM($room) }에 리더가 있도록 조치했어요.
news_moved_on =
    { $room ->
        [none] 호스트가 개입해 선언 대기를 끝냈어요.
       *[other] 호스트가 { ROOM($room) }의 진행에 개입했어요.
    }
