### A game told after it is over, in `tworooms replay` and in the recap.
### $player, $leader and their like are each a story_player, and $players is a list of them.
### $name is a bare name. $room is A or B.

# A player, with the card that they held at the time.
story_player = { $name } ({ $card })

## The deal

story_dealt = The cards were dealt.
story_in_room = { ROOM($room, "opening") }: { $players }.
story_in_no_room = In no room: { $players }.
story_buried = Buried: { FORM($card, "the") }.
# The card that the Drunk gets on sobering up.
story_set_aside = Set aside: { FORM($card, "the") }.

## Leaders. $by is a list of $count names.

story_leader =
    { $how ->
        [appointed] { $by } appointed { $leader } to lead { ROOM($room) }.
        [handed] { $by } handed the lead of { ROOM($room) } to { $leader }.
        [voted] { $by } voted { $leader } leader of { ROOM($room) }.
        [usurped] { $leader } seized the lead of { ROOM($room) }.
       *[drawn] { $leader } was drawn by lot to lead { ROOM($room) }.
    }
story_leader_replaced =
    { $how ->
        [voted] { $by } voted { $leader } leader of { ROOM($room) }, unseating { $unseated }.
        [usurped] { $leader } seized the lead of { ROOM($room) }, unseating { $unseated }.
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room, "opening") } lost its leader.

## Showing

story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players } were forced to share cards.
               *[colour] { $players } were forced to share colours.
            }
       *[no]
            { $what ->
                [card] { $players } shared cards.
               *[colour] { $players } shared colours.
            }
    }
story_declined = { $player } declined to share with { $asker }.
story_showed =
    { $what ->
        [card] { $player } showed { $to } their card.
       *[colour] { $player } showed { $to } their colour.
    }
story_showed_room =
    { $what ->
        [card] { $player } showed the room their card.
       *[colour] { $player } showed the room their colour.
    }

## Powers, and what they changed

story_power = { $player } used their power.
story_power_on = { $player } used their power on { $targets }.
# They could not be sent as a hostage.
story_held = { $player } was held in { ROOM($room) }.
story_named = { $player } foresaw that { $named } would be sent.
story_lost_early = { $player } had lost already, and was to call the outcome instead.
story_no_longer = { $player } was no longer { FORM($conditions, "as") }.
story_became = { $player } became { FORM($conditions, "as") }.
story_bond =
    { $love ->
        [yes] { $player } fell in love with { $partner }.
       *[no] { $player } came to hate { $partner }.
    }
story_sobered = { $name } sobered up, and got the { $card } card.
story_got_card = { $name } got the { $card } card from { $giver }.

## Moves

story_bounced = { $player } was thrown out of { ROOM($room) }.
story_pulled = { $player } was pulled out of { ROOM($room) }.
story_sent = { ROOM($room, "opening") } sent { $players }.

## Interruptions

story_paused = The game was paused.
story_resumed = The game went on.
story_time_added =
    { $seconds ->
        [one] The host added { $seconds } second.
       *[other] The host added { $seconds } seconds.
    }
story_away = { $player } was marked away.
story_back = { $player } came back.
# The room may have had one already.
story_leader_ensured = The host made sure that { ROOM($room) } had a leader.
story_moved_room_on = The host stepped in for { ROOM($room) }.
# A "call" is a guess made at the end, such as the Gambler's.
story_moved_call_on = The host stepped in for a call.
# $action is the step as the game file names it, and $reason is a whole sentence.
story_refused =
    { $by_host ->
        [yes] Step { $step } ({ $action }, by the host) was refused: { $reason }
       *[no] Step { $step } ({ $action }, by { $name }) was refused: { $reason }
    }

## Why the decisive moment mattered, or what decided a game without one.

story_decided_by_share = This share ended the game on the spot.
story_otherwise_outcome =
    { $outcome ->
        [blue] Without this, and with all else the same, Blue would have won.
        [red] Without this, and with all else the same, Red would have won.
       *[neither] Without this, and with all else the same, neither team would have won.
    }
story_otherwise = Without this, and with all else the same, the game would have had other winners.
story_no_turning_point = No one moment stands out.
# $cards is a list with "or".
story_kept_clear = { CAPITAL(FORM($card, "the")) } won by what never happened: a card share with { FORM($cards, "the") }.
# $pair is the President and the Bomber.
story_never_turned =
    { $together ->
        [yes] { CAPITAL(FORM($pair, "the")) } were together from the deal to the end.
       *[no] { CAPITAL(FORM($pair, "the")) } were apart from the deal to the end.
    }
