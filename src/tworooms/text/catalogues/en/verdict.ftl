### How a game ended, and why each player won or lost.
### $so is yes or no: whether the thing that the key names was so.
### $card and $second_card are cards, $name and $second_name players, $side and $second_side teams.

## Headlines. A .title stands on a banner, with no full stop.

verdict_that_outcome =
    { $outcome ->
        [blue] Blue wins.
        [red] Red wins.
       *[neither] Neither team wins.
    }
    .title =
        { $outcome ->
            [blue] Blue wins
            [red] Red wins
           *[neither] Neither team wins
        }
verdict_that_won_alone = { CAPITAL(FORM($card, "the")) } wins alone.
    .title = { CAPITAL(FORM($card, "the")) } wins alone
verdict_that_contagion_won = The zombies win.
    .title = The zombies win
# A sentence that an older version stored.
verdict_that_as_written = { $text }

## The steps of an ending.

verdict_that_passed_call = { $name }, { FORM($card, "the") }, made no call.
verdict_that_called_player = { $name }, { FORM($card, "the") }, called { $second_name }.
verdict_that_called_card = { $name }, { FORM($card, "the") }, called { FORM($second_card, "the") }.
verdict_that_called_side = { $name }, { FORM($card, "the") }, called { $side }.
verdict_that_called_honour =
    { $so ->
        [yes] { $name }, { FORM($card, "the") }, said yes, on their honour.
       *[no] { $name }, { FORM($card, "the") }, said no, on their honour.
    }
verdict_that_stood_in = { CAPITAL(FORM($card, "the")) } was buried, so { FORM($second_card, "the") } stood in.
verdict_that_treated =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } shared cards with { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } never shared cards with { FORM($second_card, "the") }, and died.
    }
verdict_that_mended =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } shared cards with { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } never shared cards with { FORM($second_card, "the") }, so the bomb was a dud.
    }
verdict_that_held_back = { CAPITAL(FORM($card, "the")) } did not go off, because the first blast had already hit { FORM($second_card, "the") }.
# $so: whether a blast has hit $second_card.
verdict_that_blew_up =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } blew up { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } blew up { ROOM($room) }, and missed { FORM($second_card, "the") }.
    }
verdict_that_lived = { CAPITAL(FORM($card, "the")) } survived.
verdict_that_in_blast =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } died in { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } survived in { ROOM($room) }.
    }
verdict_that_players_ended_it = { $name } ({ $card }) shared cards with { $second_name } ({ $second_card }), which ends the game.
verdict_that_room_died =
    { $card_count ->
        [0] Everyone in { ROOM($room) } died.
       *[other] Everyone in { ROOM($room) } died, except { FORM($card, "the") }.
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name } ({ $card }) shared cards with { $second_name } ({ $second_card }), which ends the game. Nobody dies.
       *[colour] { $name } ({ $card }) shared colours with { $second_name } ({ $second_card }), which ends the game. Nobody dies.
    }
verdict_that_only_infected = Nobody but zombies is left. { verdict_that_contagion_won }
# How the teams stood in a game that someone else won.
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] Of the two teams, Blue came out ahead.
        [red] Of the two teams, Red came out ahead.
       *[neither] Neither team came out ahead.
    }
# Follows how the teams stood. $because is the lone winner's reason, a whole sentence.
verdict_that_overruled = Even so: { $because } { verdict_that_won_alone }

## Steps of a game that the table referees.

verdict_that_cards_ended_it = { $card } shared cards with { FORM($second_card, "the") }, which ends the game.
verdict_that_card_won_it = { CAPITAL(FORM($card, "the")) } made the share that ends the game. Nobody dies.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] Everyone in their room died.
               *[other] Everyone in their room died, but the blast spares { FORM($card, "the") }.
            }
       *[other]
            { $card_count ->
                [0] Everyone in { ROOM($room) } died.
               *[other] Everyone in { ROOM($room) } died, but the blast spares { FORM($card, "the") }.
            }
    }
verdict_that_avoided = Even so: { FORM($card, "the") } never shared cards with { FORM($later_cards, "the") }. { verdict_that_won_alone }
verdict_that_infected_lose = Anyone who is { FORM($conditions, "as") } loses, whatever their card.
# $conditions: "in love", "in hate" or both.
verdict_that_bonds_count = Anyone { FORM($conditions, "as") } wins only by where their partner is.
verdict_that_no_calls = No calls are made, so nobody wins by one.
verdict_that_bet_settled =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } called { $side }, and wins.
       *[no] { CAPITAL(FORM($card, "the")) } called { $side }, and loses.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } called { $side }, and was right.
       *[no] { CAPITAL(FORM($card, "the")) } called { $side }, and was wrong.
    }

## Reasons. Each stands under a player's name, and that player is its subject.

verdict_that_team_won =
    { $so ->
        [yes] Played for { $side }, which won.
       *[no] Played for { $side }, which lost.
    }
verdict_that_unheld = Nobody held { FORM($card, "the") } at the end, so a goal that names it fails.
verdict_that_with_card =
    { $so ->
        [yes] Ended in { ROOM($room) } with { FORM($card, "the") }.
       *[no] Ended in { ROOM($room) } away from { FORM($card, "the") }.
    }
verdict_that_cards_together =
    { $so ->
        [yes] { CAPITAL(FORM($second_card, "the")) } ended with { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($second_card, "the")) } ended away from { FORM($card, "the") }.
    }
# $conditions: "in love" or "in hate".
verdict_that_with_partner =
    { $so ->
        [yes] { CAPITAL(FORM($conditions, "as")) } with { $name }, and ended in the same room.
       *[no] { CAPITAL(FORM($conditions, "as")) } with { $name }, and ended in the other room.
    }
verdict_that_met =
    { $so ->
        [yes] Shared cards with { FORM($cards, "the") }.
       *[no] Never shared cards with { FORM($cards, "the") }.
    }
verdict_that_no_share = Never shared with anyone.
# The fate of each depends on the other's.
verdict_that_circular = They and { $name } each waited on the other.
verdict_that_partner_won =
    { $so ->
        [yes] First shared with { $name }, who won.
       *[no] First shared with { $name }, who lost.
    }
verdict_that_no_call = Made no call.
verdict_that_guessed_outcome =
    { $so ->
        [yes] Called { $side }, and was right.
       *[no]
            { $outcome ->
                [neither] Called { $side }, but neither team won.
               *[other] Called { $side }, but { $second_side } won.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] Called { FORM($card, "the") }, which was the buried card.
       *[no] Called { FORM($card, "the") }, but { FORM($second_card, "the") } was buried.
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] Picked { $name }, who was { FORM($card, "the") }.
       *[no] Picked { $name }, who was not { FORM($card, "the") }.
    }
verdict_that_was_picked =
    { $so ->
        [yes] Was picked by { FORM($card, "the") }.
       *[no] Was not picked by { FORM($card, "the") }.
    }
verdict_that_on_honour =
    { $so ->
        [yes] Said, on their honour, that they had met their goal.
       *[no] Said, on their honour, that they had not met their goal.
    }
# The premature loss variation. What came of the call follows.
verdict_that_lost_early = Had lost already when the last round began, so could win only by calling the outcome.
verdict_that_won_at_once =
    { $so ->
        [yes] Made a share that won the game at once.
       *[no] Never made a share that won the game.
    }
verdict_that_named_nobody = Named nobody with this card's power.
verdict_that_named_hostage =
    { $so ->
        [yes] Named { $name }, who was a hostage in the last exchange.
       *[no] Named { $name }, who was not sent in the last round.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] The game went to Blue.
        [red] The game went to Red.
       *[neither] The game went to neither team.
    }
verdict_that_alive =
    { $so ->
        [yes] Survived in { ROOM($room) }.
       *[no] Died in the blast in { ROOM($room) }.
    }
verdict_that_leading = Led { ROOM($room) } at the end.
verdict_that_held = Held { FORM($card, "the") } at the end.
verdict_that_moved =
    { $count ->
        [0] Never left { ROOM($room) }.
        [one] Changed rooms { $count } time.
       *[other] Changed rooms { $count } times.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] Was not a hostage in the only round.
               *[1] Was a hostage in the only round.
            }
       *[other] Was a hostage in { $count } of the { $rounds } rounds.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] Voted out no leader in the only round.
               *[1] Voted out a leader in the only round.
            }
       *[other] Voted out a leader in { $count } of the { $rounds } rounds.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] Was in the room when a leader was unseated.
       *[no] No leader was unseated in their presence.
    }
verdict_that_not_leading = Was not a leader at the end.
verdict_that_led_both =
    { $so ->
        [yes] Led { ROOM($room) } at the end, and had led the other.
       *[no] Led { ROOM($room) } at the end, but never led the other.
    }
# $conditions: "a zombie". $count were not.
verdict_that_all_players =
    { $count ->
        [0] { CAPITAL(FORM($conditions, "as")) }, and so was every player.
        [1] { CAPITAL(FORM($conditions, "as")) }, but one player was not.
       *[other] { CAPITAL(FORM($conditions, "as")) }, but { $count } players were not.
    }
verdict_that_all_survivors =
    { $count ->
        [0] { CAPITAL(FORM($conditions, "as")) }, and so was every survivor.
        [1] { CAPITAL(FORM($conditions, "as")) }, but one survivor was not.
       *[other] { CAPITAL(FORM($conditions, "as")) }, but { $count } survivors were not.
    }

## Two reasons in one sentence. The second one's arguments start with then_.
## $contrast is yes if one helps the player and the other does not.
## Only English uses the first three messages: a translation may word each pair in its own way.

verdict_link =
    { $contrast ->
        [yes] but
       *[no] and
    }
verdict_place =
    { $so ->
        [yes] with { FORM($card, "the") }
       *[no] away from { FORM($card, "the") }
    }
verdict_then_place =
    { $then_so ->
        [yes] with { FORM($then_card, "the") }
       *[no] away from { FORM($then_card, "the") }
    }
verdict_pair_with_card_and_with_card = Ended in { ROOM($room) } { verdict_place }, { verdict_link } { verdict_then_place }.
verdict_pair_with_card_and_cards_together = Ended in { ROOM($room) } { verdict_place }, { verdict_link } { FORM($then_second_card, "the") } ended { verdict_then_place }.
verdict_pair_with_card_and_unheld = Ended in { ROOM($room) } { verdict_place }, { verdict_link } nobody held { FORM($then_card, "the") } at the end.
