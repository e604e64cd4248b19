game_no_clock = 제한 없음
game_round_of = 라운드 <b>{ $round }/{ $rounds }</b>
game_you_asked =
    { $what ->
        [colour] { $name }님에게 색깔 공유를 요청했어요.
       *[card] { $name }님에게 카드 공유를 요청했어요.
    }
game_majority = { $votes }표면 새 리더가 돼요.
game_bell_soon = 곧 종이 울려요.
game_time_is_up = 시간 끝!
game_my_card = 내 카드
game_hold_to_read = 길게 눌러 내 카드 읽기
game_you_are_in_room = { ROOM($room) }에 있어요
game_go_to_room = { ROOM($room, "noun") }으로 가세요
game_with_others = 다른 { $count }명과 함께
game_with = { $names }님과 함께
game_choose_answer = 먼저 답을 고르세요.
game_make_call = 선언하기
game_my_card_button = 내 카드 <small>길게 눌러 보기</small>
game_seen = 본 것
game_show = 보이기
game_power = 능력
game_cards_in_game = 이 게임의 카드
game_mark =
    { $away ->
        [yes] 자리 비움 표시
       *[no] 복귀 표시
    }
game_add_time = 30초 추가
game_ring_bell = 종 울리기
game_make_host = 호스트 넘기기
game_remove = 내보내기
game_manage_players = 플레이어 관리
game_away_meaning = 자리 비움인 사람은 카드와 방은 그대로지만, 아무도 그 사람을 기다리지 않아요.
game_abandon_question = 이 게임을 중단할까요?
game_abandon_meaning = 모두 로비로 돌아가고, 아무도 이기지 않아요.
game_keep_playing = 계속하기
game_abandon = 중단
game_draw_leader = { ROOM($room) } 리더 추첨
game_move_room_on = { ROOM($room) } 강제 진행
game_move_on = 강제 진행
game_unlock_party = 모임 잠금 해제
game_lock_party = 모임 잠그기
game_rules_in_force = 적용 중인 규칙
game_who_is_where = 누가 어디에
game_pause = 일시 정지
game_resume = 재개
game_abandon_game = 게임 중단
game_read_without_holding = 길게 누르지 않고 내 카드 읽기
game_arrived = { ROOM($room) }에 왔어요
game_old_room_is_deaf = 이전 방에는 이제 내 채팅이 전해지지 않아요. 그 방의 통화가 있다면 나오세요.
game_last_exchange = 마지막 교환이었어요. 서두르세요!
game_sent_across = 다른 방으로 가게 됐어요.
game_ready_to_swap = 교환 준비 완료
game_roamer = { $name }님({ $card })은 두 방 모두에서 말할 수 있어요.
game_players = 플레이어
game_has_votes = { $names }님의 표를 받았어요.
game_vote_for_them = 이 사람에게 리더 투표
game_vote_for_myself = 나에게 리더 투표
game_face_up = 이 사람의 카드는 앞면이에요. ‘본 것’을 길게 눌러 읽으세요.
game_nothing_to_do = 지금은 할 수 있는 게 없어요.
game_appoint = 리더로 임명
game_leads_at_once = 바로 리더가 돼요
game_votes_needed = { $votes }표가 필요해요
game_offer_lead = 리더 자리 제안
game_take_back_vote = 내 투표 취소
game_show_my_card = 내 카드 보여 주기
game_show_my_colour = 내 색깔 보여 주기
game_nothing_back = 상대 것은 못 봐요
game_share_cards = 카드 공유
game_share_colours = 색깔 공유
game_quicker =
    { $colours ->
        [yes] 더 빠르게: 이름을 누른 채 카드는 위로, 색깔은 아래로 미세요.
       *[no] 더 빠르게: 이름을 누른 채 위로 밀면 카드를 공유해요.
    }
game_pad_vote = 투표
game_pad_unvote = 투표 취소
game_pad_appoint = 임명
game_pad_offer = 리더 제안
game_rest_first = 이름을 잠깐 누르고 있다가 미세요.
game_stay_on_pad = 다 찰 때까지 손가락을 대고 있으세요.
game_shared_already =
    { $what ->
        [colour] 색깔을 공유했어요
       *[card] 카드를 공유했어요
    }
game_find_hint = 12 또는 김
game_jump_to = { $number }번부터
game_your_badge = 내 번호표
game_calling_other_room = 다른 방이 나를 기다려요
game_other_room_waits = <b>다른 방이 기다려요.</b> { $count }명을 체크해서 보내세요.
game_my_power = 내 능력
game_power_used = 능력을 썼어요.
game_use_power = 능력 쓰기
game_choose = { $count }명 고르기
game_choose_in_room = { ROOM($room) }에서 { $count }명 고르기
game_choose_more = { $count }명 더 고르세요.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b>님의 색깔 공유 요청
               *[other] <b>{ $name }</b>님의 색깔 공유 요청 (+{ $more })
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b>님의 카드 공유 요청
               *[other] <b>{ $name }</b>님의 카드 공유 요청 (+{ $more })
            }
    }
game_send_across = <b>{ $names }</b>님을 보낼까요?
game_tick_to_send = 보낼 { $count }명을 체크하세요.
game_calling_lead = { $name }님이 리더 자리를 제안해요
game_offers_you_lead = <b>{ $name }</b>님이 리더 자리를 제안해요
game_calling_share = { $name }님의 공유 요청
game_waiting_to_accept = <b>{ $name }</b>님의 수락을 기다려요.
game_decline = 거절
game_accept = 수락
game_accept_hint = 길게 눌러 보기
game_keep_holding = 계속 누르고 있으면 보여요.
game_eyes_only = 혼자만 보세요
game_hold_to_see = 길게 눌러 보기
game_you_are_away = 자리 비움으로 표시돼 있어요.
game_i_am_back = 돌아왔어요
game_everyone_ready = 모두 준비됐나요?
game_everyone_in_room = 모두 자기 방에 있나요?
game_start = 게임 시작
game_calling_hostages = 우리 방이 인질 선택을 기다려요
game_refuse_lead = 사양
game_take_lead = 맡기
game_calling_call = 모두 내 선언을 기다려요
game_your_call = 모두 내 선언을 기다려요.
game_calling_turn = 내 차례예요
game_show_the_room = 방 전체에 카드를 보여 줄까요?
game_pass = 패스
game_reveal = 공개
game_paused = 일시 정지됐어요.
game_who_can_resume = 호스트나 리더가 재개할 수 있어요.
game_withdraw = 요청 취소
game_dismiss = 닫기
game_next = 다음 할 일
game_tick_more = 보내려면 { $count }명 더 체크하세요.
game_send = { $count }명 보내기
game_send_some = 보내기 { $ticked }/{ $count }
game_leads = 리더 <b>{ $name }</b>
game_will_be_sent = 인질 <b>{ $count }</b>명
game_tag_votes = { $votes }/{ $majority }표
game_tag_votes_for = { $name }님에게 투표
game_hostage_tick = 인질: { $name }
game_no_leader = 아직 리더 없음
game_tag_asks = 나에게 요청
game_tag_asked = 요청 보냄
game_tag_hostage = 인질
game_tag_turn = 차례
game_tag_held = 억류
game_tag_leader = 리더
game_tag_face_up = 앞면
game_tag_double_vote = 두 표 행사
game_new_objective = <b>내 새 목표.</b> { $objective }
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = 메뉴에서 ‘눈 감고 플레이’를 고르면 폰이 안내해 줘요.
game_task =
    { $done ->
        [yes] <b>한 일:</b> { $text }
       *[no] <b>할 일:</b> { $text }
    }
game_seen_then = { $earlier } 다음에 { $later }
game_fetching_cards = 카드 불러오는 중…
game_cards_stay_secret = 내 카드에 따로 적혀 있지 않으면, 이 게임에서 카드는 비밀이에요.
game_what_i_have_seen = 내가 본 것
game_seen_nothing = 아직 없어요. 내가 본 것은 모두 여기에 남아요.
game_slide_for_more = 손가락을 위로 밀면 더 보여요.
game_tag_elsewhere = 이 방에 없음
game_to_whole_room =
    { $remote ->
        [yes] 방 전체에, 각자의 화면으로
       *[no] 방 전체에, 각자의 폰으로
    }
game_turn_phone = 또는 폰을 돌려 보여 주기
game_only_app_counts = 능력에는 앱으로 한 공유만 인정돼요.
game_hold_to_show_card = 길게 눌러 카드 보이기
game_my_colour = 내 색깔
game_hold_to_show_colour = 길게 눌러 색깔 보이기
game_shown_only_in_round = 카드는 라운드 중에만 보여 줄 수 있어요.
game_card_is_known = 내 카드는 이미 모두가 알아요.
game_reveal_card = 내 카드 공개
game_reveal_colour = 내 색깔 공개
game_watching =
    { $waiting ->
        [yes] 관전 중이에요. 다음 게임부터 참가해요.
       *[no] 관전 중이에요.
    }
game_in_no_room =
    { $remote ->
        [yes] 소속된 방이 없어요. 두 방 모두에서 듣고 말하세요.
       *[no] 소속된 방이 없어요. 두 방을 오가며 말하세요.
    }
game_in_order =
    { $remote ->
        [yes] 말하지 말고 차례대로 하세요. 내 순서는 { $place }번이에요.
       *[no] 말하지 말고 순서대로 서세요. 내 순서는 { $place }번이에요.
    }
game_lead_offered = { $by }님이 { $to }님에게 리더 자리를 제안했어요.
game_room_ready = { ROOM($room, "noun") }은 준비됐어요.
game_arrivals = 이 방에 새로 온 사람: { $names }.
game_find_your_side =
    { $first ->
        [yes] 누가 내 편인지 알아내세요. 이름을 누른 채 밀면 공유해요.
       *[no] 누가 내 편인지 알아내세요.
    }
game_cards_secret_find = 카드는 비밀이에요. 누가 내 편인지 알아내세요.
game_keep_card_hidden = 내 카드는 나만 보세요.
game_show_nothing_yet = 아직 아무도 카드를 보여 주지 마세요!
game_new_leaders_first = 먼저 각 방이 새 리더를 뽑아요.
game_hostages_final = 우리 방의 인질이 확정됐어요.
game_you_lead = 내가 리더예요.
game_no_whispering = 귓속말은 안 돼요. 방 전체에 들리게 말하세요.
game_turn_off_auto_lock = 자동 잠금을 끄지 않으면 종소리를 놓칠 수 있어요.
game_step_in = 개입
game_many_offline = <b>{ ROOM($room) } 오프라인:</b> { $count }명
game_offline = <b>{ ROOM($room) } 오프라인:</b> { $names }
game_waiting_for_start = { $name }님이 시계를 시작하기를 기다려요.
game_waiting_for_turn = { $name }님이 공개하거나 패스하기를 기다려요.
game_waiting_for_lead = { $name }님이 리더를 맡기를 기다려요.
game_waiting_for_hostages = { $name }님이 인질을 보내기를 기다려요.
game_round_is_on = 라운드 진행 중이에요.
game_needs_leader = <b>리더가 필요해요.</b> 이름을 눌러 임명하세요.
game_tap_a_name =
    { $sharing ->
        [yes] 이름을 누른 채 밀어 공유하거나 투표하세요. 짧게 누르면 더 나와요.
       *[no] 이름을 눌러 투표하세요.
    }
