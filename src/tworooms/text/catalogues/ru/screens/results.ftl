results_tag_condition =
    { $id ->
        [blind] слепота
        [coy] скромность
        [cursed] проклятие
        [foolish] доверчивость
        [honest] честность
        [immune] иммунитет
        [in_hate] ненависть
        [in_love] любовь
        [liar] лживость
        [paranoid] паранойя
        [savvy] хватка
        [shy] робость
       *[zombie] зомби
    }
results_your_card = Твоя карта: { $card }.
results_buried = В сбросе: { $card }
results_waiting_for_deal = Ждём, когда { $host } раздаст снова.
results_tag_died = гибель
results_won = Победа
results_lost = Провал
results_in_no_room = Вне комнат
results_blown_up = взорвана
results_you_won = Победа!
results_you_lost = Поражение.
results_back_to_lobby = В лобби
results_last_game = Прошлая игра
results_your_old_card = Твоя карта в той игре: { $card }.
results_in_lobby = Все сейчас в лобби.
