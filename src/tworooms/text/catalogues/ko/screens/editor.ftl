editor_make = 카드 만들기
editor_make_like = { $name } 같은 카드 만들기
editor_carry_on = { $name } 이어서 만들기
editor_carry_on_unnamed = 이름 없는 카드 이어서 만들기
editor_own_card = 자작 카드
editor_edit = 편집
editor_keep_card = 사본 보관
editor_unfit = <b>{ $name }</b> 카드는 이대로 쓸 수 없어요. { $why }
editor_differs = 덱에 든 버전이에요. 내가 저장한 { $name } 카드와는 달라요.
editor_use_saved = 내 버전 쓰기
editor_delete_question = 이 카드를 삭제할까요?
editor_delete_warning = { $name } 카드가 이 기기와 이 덱에서 사라져요. 저장한 시나리오와 이미 카드를 나눈 게임에는 사본이 남아요.
editor_named_by = { $cards }의 목표에 이 카드가 나와서, 그 목표도 바꿔야 해요.
editor_keep_cards = 자작 카드 { $count }장 보관
editor_cards_are_kept = 자작 카드를 이 기기에 보관했어요. ‘카드’ 탭에서 편집할 수 있어요.
editor_title = 카드 편집기
editor_face = 모양
editor_winning = 목표
editor_abilities = 특성
editor_preview = 내 카드
editor_unnamed = 새 카드
editor_reading = 심판의 해석
editor_nothing_to_read = 목표를 고르면 규칙이 여기에 나와요.
editor_fate =
    { $fate ->
        [never_wins] 절대 이길 수 없어요.
       *[never_loses] 절대 지지 않아요.
    }
editor_saved_and_added = 이 기기에 저장하고 덱에 넣었어요.
editor_kept_unfinished = 아직 저장하지 않았어요. ‘카드’ 탭에서 이어서 만들 수 있어요.
editor_not_saved = 카드가 저장되지 않았어요
editor_deck_keeps_it = 그래도 쓸 수는 있어요. 덱에 있는 동안은 모임이 보관해요.
editor_use_unsaved = 그래도 덱에 넣기
editor_discard =
    { $isNew ->
        [yes] 이 카드 버리기
       *[no] 바꾼 내용 버리기
    }
editor_discard_question =
    { $isNew ->
        [yes] 이 카드를 버릴까요?
       *[no] 바꾼 내용을 버릴까요?
    }
editor_discard_it = 네, 버릴게요
editor_go_on = 계속하기
editor_name = 이름
editor_text = 카드 설명
editor_length = { $used }/{ $most }자
editor_emblem = 엠블럼
editor_choose_emblem = 엠블럼 고르기
editor_colour = 색깔
editor_both_colours = 둘 다
editor_colour_meaning =
    { $colour ->
        [blue] 파랑 팀이고, 일반 파랑 카드 한 장을 대신해요.
        [red] 빨강 팀이고, 일반 빨강 카드 한 장을 대신해요.
        [both] 팀마다 한 장씩 한 쌍이고, 덱에 여러 쌍을 넣을 수 있어요.
       *[other] 팀이 없어서 자기만의 목표가 필요해요.
    }
editor_start_from = 기존 카드에서 시작하기
editor_start_from_title = 어느 카드에서 시작할까요?
editor_how_it_wins = 이기는 방법
editor_with_team = 팀과 함께
editor_with_team_hint = 팀이 이기면 같이 이겨요.
editor_by_goal = 자기만의 목표로
editor_by_goal_hint = 문장을 조합해 만들면 심판이 판정해요.
editor_honour = 양심에 따라
editor_honour_hint = 심판이 볼 수 없는 목표에 써요. 끝날 때 카드 주인이 해냈는지 말해요.
editor_wins_if = 이러면 이겨요…
editor_not = 부정: 반대로 바꾸기
editor_which_card = 어느 카드인가요?
editor_which_other_card = 또 어느 카드인가요?
editor_how_often = 몇 번인가요?
editor_in_deck = 덱에 있음
editor_no_such_card = 맞는 카드가 없어요.
editor_join =
    { $join ->
        [all] 그리고
       *[any] 또는
    }
editor_add_part =
    { $join ->
        [all] 그리고…
       *[any] 또는…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] 다음 중 하나 이상이 거짓
               *[any] 다음이 모두 거짓
            }
       *[no]
            { $join ->
                [all] 다음이 모두 참
               *[any] 다음 중 하나 이상이 참
            }
    }
editor_not_this = 다음의 반대
editor_rejoin =
    { $join ->
        [all] ‘그리고’를 ‘또는’으로 바꾸기
       *[any] ‘또는’을 ‘그리고’로 바꾸기
    }
editor_replace_part = 다른 문장 고르기
editor_turn_round = 반대로 바꾸기
editor_remove_part = 지우기
editor_extend_part = 이 부분에만 덧붙이기:
editor_some_card = (다른 카드)
editor_missing_card = 여기 없는 카드
editor_with =
    { $not ->
        [yes] { $card }하고 같은 방에서 끝나지 않아요
       *[no] { $card }하고 같은 방에서 끝나요
    }
editor_some_together =
    { $not ->
        [yes] 다른 두 카드가 서로 다른 방에서 끝나요…
       *[no] 다른 두 카드가 같은 방에서 끝나요…
    }
editor_together =
    { $not ->
        [yes] 끝날 때 { $one }, { $other } 둘이 서로 다른 방에 있어요
       *[no] 끝날 때 { $one }, { $other } 둘이 같은 방에 있어요
    }
editor_shared =
    { $not ->
        [yes] { $card }하고 한 번도 카드를 공유하지 않아요
       *[no] { $card }하고 카드를 공유해요
    }
editor_alive =
    { $not ->
        [yes] 끝날 때 죽어 있어요
       *[no] 끝날 때 살아 있어요
    }
editor_leader =
    { $not ->
        [yes] 끝날 때 방의 리더가 아니에요
       *[no] 끝날 때 방의 리더예요
    }
editor_stayed =
    { $not ->
        [yes] 처음 방을 떠나요
       *[no] 처음 방을 한 번도 떠나지 않아요
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] 한 번도 인질이 되지 않아요
               *[other] 인질이 되는 횟수가 { $times }번 미만이에요
            }
       *[no] { $times }번 이상 인질이 돼요
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] 파랑 팀이 이기지 못해요
                [red] 빨강 팀이 이기지 못해요
               *[neither] 두 팀 중 하나가 이겨요
            }
       *[no]
            { $outcome ->
                [blue] 파랑 팀이 이겨요
                [red] 빨강 팀이 이겨요
               *[neither] 어느 팀도 이기지 못해요
            }
    }
editor_none = 없음
editor_starts = 시작 상태
editor_starts_hint = 카드 주인은 이 상태로 시작해요. 여럿을 골라도, 안 골라도 돼요.
editor_effect = 카드 공유의 효과
editor_effect_hint = 카드 주인과 카드를 공유한 사람에게 생기는 일이에요. 설명은 그 사람에게 하는 말이에요.
editor_cleanses = 치료
editor_cleanses_hint = 모든 상태가 사라져요.
editor_gives_none = 새 상태 없음
editor_gives_none_hint = 아무것도 옮지 않아요.
editor_power = 능력
editor_power_hint = 카드 주인이 라운드 중에 카드를 보여 주고 할 수 있는 일이에요.
editor_no_power = 능력 없음
editor_no_power_hint = 카드 대부분은 능력이 없어요.
editor_try = 시험하기
editor_trial_title = 봇 플레이
editor_trial_running = 봇들이 내 카드로 게임하는 중…
editor_trial_rate = { $rate } <small>봇 플레이 승률</small>
