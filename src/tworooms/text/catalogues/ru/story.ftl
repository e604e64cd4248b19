### In the present tense, which needs nobody's gender.

story_player = { $name } ({ $card })

story_dealt = Карты розданы.
story_in_room = { ROOM($room, "opening") }: { $players }.
story_in_no_room = Вне комнат: { $players }.
story_buried = В сбросе: { $card }.
story_set_aside = Отложена карта: { $card }.

story_leader =
    { $how ->
        [appointed] { $leader } становится лидером { ROOM($room, "gen") }. Назначает { $by }.
        [handed] { $by } передаёт лидерство, и { ROOM($room, "acc") } возглавляет { $leader }.
        [voted] { $leader } становится лидером { ROOM($room, "gen") }. Голоса за: { $by }.
        [usurped] { $leader } захватывает лидерство в { ROOM($room, "prep") }.
       *[drawn] { $leader } по жребию становится лидером { ROOM($room, "gen") }.
    }
story_leader_replaced =
    { $how ->
        [voted] { $leader } становится лидером { ROOM($room, "gen") }, а { $unseated } теряет пост. Голоса за: { $by }.
        [usurped] { $leader } захватывает лидерство в { ROOM($room, "prep") }, а { $unseated } теряет пост.
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room, "opening") } остаётся без лидера.

story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players } принудительно сверяют карты.
               *[colour] { $players } принудительно сверяют цвета.
            }
       *[no]
            { $what ->
                [card] { $players } сверяют карты.
               *[colour] { $players } сверяют цвета.
            }
    }
story_declined = { $asker } предлагает сверку, но { $player } отказывается.
story_showed =
    { $what ->
        [card] { $player } показывает свою карту. Кому: { $to }.
       *[colour] { $player } показывает свой цвет. Кому: { $to }.
    }
story_showed_room =
    { $what ->
        [card] { $player } показывает комнате свою карту.
       *[colour] { $player } показывает комнате свой цвет.
    }

story_power = { $player } применяет умение.
story_power_on = { $player } применяет умение. На кого: { $targets }.
story_held = { $player } остаётся под охраной в { ROOM($room, "prep") }.
story_named = { $player } предсказывает, что заложником станет { $named }.
story_lost_early = { $player } досрочно проигрывает и теперь будет угадывать исход.
story_no_longer = { $player } теряет состояние { FORM($conditions, "as") }.
story_became = { $player } получает состояние { FORM($conditions, "as") }.
story_bond =
    { $love ->
        [yes] { $player } влюбляется. Предмет любви — { $partner }.
       *[no] { $player } начинает ненавидеть. Предмет ненависти — { $partner }.
    }
story_sobered = { $name } трезвеет и получает карту «{ $card }».
story_got_card = { $giver } отдаёт карту «{ $card }», её получает { $name }.

story_bounced = { $player } вылетает из { ROOM($room, "gen") }.
story_pulled = Из { ROOM($room, "gen") } утаскивают игрока: { $player }.
story_sent = Из { ROOM($room, "gen") } отправляют: { $players }.

story_paused = Игра поставлена на паузу.
story_resumed = Игра продолжается.
story_time_added =
    { $seconds ->
        [one] Ведущий добавляет { $seconds } секунду.
        [few] Ведущий добавляет { $seconds } секунды.
        [many] Ведущий добавляет { $seconds } секунд.
       *[other] Ведущий добавляет { $seconds } секунд.
    }
story_away = { $player } получает отметку «отсутствует».
story_back = { $player } возвращается.
story_leader_ensured = Ведущий следит, чтобы в { ROOM($room, "prep") } был лидер.
story_moved_room_on = Ведущий решает за { ROOM($room, "acc") }.
story_moved_call_on = Ведущий прерывает ожидание догадки.
story_refused =
    { $by_host ->
        [yes] Шаг { $step } ({ $action }, ведущий) отклонён: { $reason }
       *[no] Шаг { $step } ({ $action }, { $name }) отклонён: { $reason }
    }

story_decided_by_share = Эта сверка сразу закончила игру.
story_otherwise_outcome =
    { $outcome ->
        [blue] Без этого при прочих равных победили бы синие.
        [red] Без этого при прочих равных победили бы красные.
       *[neither] Без этого при прочих равных не победила бы ни одна команда.
    }
story_otherwise = Без этого при прочих равных победители были бы другими.
story_no_turning_point = Одного решающего момента не было.
story_kept_clear = { $card } побеждает благодаря тому, чего не было: сверки карт { FORM($cards, "with") }.
story_never_turned =
    { $together ->
        [yes] { $pair } от раздачи до самого конца были вместе.
       *[no] { $pair } от раздачи до самого конца были порознь.
    }
