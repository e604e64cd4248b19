### What the commands print. Options such as --edition, and file names, stay as they are.

## Files and options

# $cause is cli_failure.
cli_cannot_read = The file cannot be read: { $cause }.
cli_cannot_write = Cannot write "{ $file }": { $cause }.
# What the operating system reported. $report is its own wording.
cli_failure =
    { $code ->
        [ENOENT] No such file or directory
        [ENOTDIR] Not a directory
        [EACCES] Permission denied
        [ENOSPC] No space left on device
       *[other] { $report }
    }
cli_folder_not_game = This is a folder. Name the game files in it.
cli_folder_not_playset = This is a folder. Name a playset file in it.
cli_no_playset = There is no such file or playset.
cli_playsets = The playsets are { $names }.
cli_other_edition = This playset is for the { $edition } edition.

## tworooms replay

cli_game =
    { $rounds ->
        [one] { CAPITAL($edition) } edition, { cli_player_count }, { $rounds } round
       *[other] { CAPITAL($edition) } edition, { cli_player_count }, { $rounds } rounds
    }
cli_player_count =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
cli_the_deal = The deal
cli_round = Round { $round }
cli_the_end = The end
cli_winners = Winners
cli_losers = Losers
# Under Winners or Losers, when there are none.
cli_nobody = Nobody.
cli_result = { $name } ({ $card }): { $reason }
cli_unfinished =
    { $phase ->
        [dealt] Not finished: the cards are dealt.
        [leaders] Not finished: round { $round } is waiting for new leaders.
        [opening] Not finished: round { $round } is in its opening reveal.
        [round] Not finished: round { $round } is under way.
        [choosing] Not finished: round { $round } is waiting for its hostages.
       *[calls] Not finished: a call is still to be made.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] Not finished: the cards are dealt, and the game is paused.
        [leaders] Not finished: round { $round } is waiting for new leaders, and the game is paused.
        [opening] Not finished: round { $round } is in its opening reveal, and the game is paused.
        [round] Not finished: round { $round } is under way, and the game is paused.
        [choosing] Not finished: round { $round } is waiting for its hostages, and the game is paused.
       *[calls] Not finished: a call is still to be made, and the game is paused.
    }

## tworooms cards

cli_edition =
    { $cards ->
        [one] { CAPITAL($edition) } edition: { $cards } card
       *[other] { CAPITAL($edition) } edition: { $cards } cards
    }
# As in "2 x Spouse (blue; medium)".
cli_card =
    { $copies ->
        [1] { $card } ({ $team }; { $level })
       *[other] { $copies } x { $card } ({ $team }; { $level })
    }
cli_players_between = players: { $fewest } to { $most }
cli_players_from = players: { $fewest } or more
cli_setting_edition = edition: { $edition }
cli_setting_rounds = rounds: { $rounds }
# $seconds is a list, with each round's length.
cli_setting_timing =
    { $timing ->
        [classic] timing: classic
        [equal] timing: equal
        [untimed] timing: untimed
       *[own] timing: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] showing: none
        [card] showing: card
        [colour] showing: colour
       *[auto] showing: auto
    }
cli_setting_variations =
    { $count ->
        [0] variations: none
       *[other] variations: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] public_talk
        [new_leader] new_leader
        [premature_loss] premature_loss
       *[opening_reveal] opening_reveal
    }
cli_setting_hostages = hostages: { $hostages }
cli_setting_odd_card = odd_card: { $card }
cli_setting_bury =
    { $bury ->
        [yes] bury: true
       *[no] bury: false
    }
cli_fillers = Plain team cards fill the other places.
cli_problem = Problem: { $problem }

## tworooms print

cli_cannot_print = Cannot print for { $players }. { $reason }
cli_output_is_folder = "{ $file }" is a folder. Name a file, such as cards.pdf.
cli_output_is_special = "{ $file }" is not an ordinary file. Name one, such as cards.pdf.
cli_output_is_read_only = Cannot write "{ $file }": it is read-only.
cli_note = Note: { $note }
cli_wrote =
    { $cards ->
        [one] Wrote { $file }: { $cards } card, two leader cards and the rules.
       *[other] Wrote { $file }: { $cards } cards, two leader cards and the rules.
    }
cli_how_to_print = Print at actual size on both sides, flipping on the short edge.

## tworooms simulate

cli_no_games = Play at least one game.
cli_choose_players = Choose from { $fewest } to { $most } players.
cli_cannot_deal = This cannot be dealt to { $players }. { $reason }
# Beside a progress bar.
cli_playing = Playing
# $players is how many play each game. $deck is a playset's name, or cli_basic_deck.
cli_bot_play =
    { $games ->
        [one] Bot play: { $games } game of { $players }, { $deck }
       *[other] Bot play: { $games } games of { $players }, { $deck }
    }
cli_basic_deck = basic deck
cli_policies = Blue is { $blue }, Red is { $red }, and greys are { $grey }.
# How a side's bots play.
cli_policy =
    { $policy ->
        [random] random
        [trusting] trusting
        [honest] honest
       *[smart] smart
    }
cli_chat =
    { $on ->
        [yes] Chat is on.
       *[no] Chat is off.
    }
cli_seed = The seed is { $seed }.
cli_winner = Winner
cli_card_dealt = Card dealt
cli_wins = Wins
cli_interval = 95% interval
cli_between = { $low } to { $high }
cli_stuck =
    { $games ->
        [one] { $games } game got stuck, and counted for nobody.
       *[other] { $games } games got stuck, and counted for nobody.
    }
cli_bot_caveat = These figures are bot play. People bluff and talk, and will differ.

## tworooms serve and tworooms demo

cli_ready = Two Rooms and a Boom is ready.
# "Host a game" is the button on the first screen.
cli_open = Open { $url } and choose Host a game.
cli_scan = Guests on the same Wi-Fi scan the code above, or the one in the lobby.
cli_other_addresses = If phones cannot reach that address, try { $urls }.
cli_demo = Your game against bots is at { $url }
cli_how_to_stop = Press Ctrl+C to stop.
