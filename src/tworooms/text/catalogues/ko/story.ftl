story_player = { $name }님({ $card })
story_dealt = 카드를 나눴어요.
story_in_room = { ROOM($room) }: { $players }.
story_in_no_room = 소속 방 없음: { $players }.
story_buried = 봉인된 카드: { $card }.
story_set_aside = 따로 빼 둔 카드: { $card }.
story_leader =
    { $how ->
        [appointed] { $by }님이 { $leader }을 { ROOM($room) }의 리더로 임명했어요.
        [handed] { $by }님이 { ROOM($room) }의 리더 자리를 { $leader }에게 넘겼어요.
        [voted] { $by }님이 투표로 { $leader }을 { ROOM($room) }의 리더로 뽑았어요.
        [usurped] { $leader }이 { ROOM($room) }의 리더 자리를 찬탈했어요.
       *[drawn] { $leader }이 추첨으로 { ROOM($room) }의 리더가 됐어요.
    }
story_leader_replaced =
    { $how ->
        [voted] { $by }님이 투표로 { $unseated }을 끌어내리고 { $leader }을 { ROOM($room) }의 리더로 뽑았어요.
        [usurped] { $leader }이 { $unseated }을 끌어내리고 { ROOM($room) }의 리더 자리를 찬탈했어요.
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room) }의 리더가 없어졌어요.
story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players }이 강제로 카드를 공유했어요.
               *[colour] { $players }이 강제로 색깔을 공유했어요.
            }
       *[no]
            { $what ->
                [card] { $players }이 카드를 공유했어요.
               *[colour] { $players }이 색깔을 공유했어요.
            }
    }
story_declined = { $player }이 { $asker }의 공유 요청을 거절했어요.
story_showed =
    { $what ->
        [card] { $player }이 { $to }에게 카드를 보여 줬어요.
       *[colour] { $player }이 { $to }에게 색깔을 보여 줬어요.
    }
story_showed_room =
    { $what ->
        [card] { $player }이 방 전체에 카드를 보여 줬어요.
       *[colour] { $player }이 방 전체에 색깔을 보여 줬어요.
    }
story_power = { $player }이 능력을 썼어요.
story_power_on = { $player }이 { $targets }에게 능력을 썼어요.
story_held = { $player }이 { ROOM($room) }에 억류됐어요.
story_named = { $player }은 { $named }이 인질이 될 거라고 예언했어요.
story_lost_early = { $player }은 이미 져서, 대신 결과를 선언하게 됐어요.
story_no_longer = { $player }이 { FORM($conditions, "as") }에서 벗어났어요.
story_became = { $player }이 { FORM($conditions, "as") }가 됐어요.
story_bond =
    { $love ->
        [yes] { $player }이 { $partner }과 사랑에 빠졌어요.
       *[no] { $player }이 { $partner }을 증오하게 됐어요.
    }
story_sobered = { $name }님이 술이 깨서 { $card } 카드를 받았어요.
story_got_card = { $name }님이 { $giver }님에게서 { $card } 카드를 받았어요.
story_bounced = { $player }이 { ROOM($room) }에서 쫓겨났어요.
story_pulled = { $player }이 { ROOM($room) }에서 끌려 나갔어요.
story_sent = { ROOM($room) }에서 { $players }을 보냈어요.
story_paused = 게임이 일시 정지됐어요.
story_resumed = 게임이 재개됐어요.
story_time_added = 호스트가 { $seconds }초를 추가했어요.
story_away = { $player }이 자리 비움으로 표시됐어요.
story_back = { $player }이 돌아왔어요.
story_leader_ensured = 호스트가 { ROOM($room) }에 리더가 있도록 조치했어요.
story_moved_room_on = 호스트가 { ROOM($room) }의 진행에 개입했어요.
story_moved_call_on = 호스트가 선언 진행에 개입했어요.
story_refused =
    { $by_host ->
        [yes] { $step }단계(호스트의 { $action })가 거부됐어요: { $reason }
       *[no] { $step }단계({ $name }님의 { $action })가 거부됐어요: { $reason }
    }
story_decided_by_share = 이 공유로 게임이 그 자리에서 끝났어요.
story_otherwise_outcome =
    { $outcome ->
        [blue] 이 일이 없고 나머지가 같았다면 파랑 팀이 이겼을 거예요.
        [red] 이 일이 없고 나머지가 같았다면 빨강 팀이 이겼을 거예요.
       *[neither] 이 일이 없고 나머지가 같았다면 어느 팀도 이기지 못했을 거예요.
    }
story_otherwise = 이 일이 없고 나머지가 같았다면 승자가 달라졌을 거예요.
story_no_turning_point = 딱히 결정적인 순간은 없었어요.
story_kept_clear = { FORM($card, "topic") } 끝내 일어나지 않은 일 덕분에 이겼어요. 바로 { $cards }하고의 카드 공유예요.
story_never_turned =
    { $together ->
        [yes] { $pair } 두 사람은 처음부터 끝까지 같은 방에 있었어요.
       *[no] { $pair } 두 사람은 처음부터 끝까지 서로 다른 방에 있었어요.
    }
