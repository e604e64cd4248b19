### Who won, and why.

# Each tag stands in small print beside a player's name.
results_tag_condition =
    { $id ->
        [blind] blind
        [coy] coy
        [cursed] cursed
        [foolish] foolish
        [honest] honest
        [immune] immune
        [in_hate] in hate
        [in_love] in love
        [liar] liar
        [paranoid] paranoid
        [savvy] savvy
        [shy] shy
       *[zombie] zombie
    }
results_your_card = Your card: { $card }.
results_buried = The buried card: { $card }
results_waiting_for_deal = Waiting for { $host } to deal again.
results_tag_died = died
# A stamp beside a player's name.
results_won = Won
results_lost = Lost
results_in_no_room = In no room
# Beside a room's name.
results_blown_up = blown up
results_you_won = You won!
results_you_lost = You lost.
results_back_to_lobby = Back to lobby
results_last_game = The last game
results_your_old_card = Your card in that game was { $card }.
results_in_lobby = The party is in the lobby.
