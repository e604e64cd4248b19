### Where the host makes a card of the group's own.

## In the list of cards.

editor_make = Make a card
editor_make_like = Make a card like { $name }
editor_carry_on = Carry on with { $name }
editor_carry_on_unnamed = Carry on with your unnamed card
editor_own_card = Own card
editor_edit = Edit
editor_keep_card = Keep a copy
# $why is a whole sentence.
editor_unfit = <b>{ $name }</b> cannot be played as it is. { $why }
editor_differs = This is the deck's version. The one that you saved, { $name }, is different.
editor_use_saved = Use my version
editor_delete_question = Delete this card?
editor_delete_warning =
    { $name } will be gone from this device and this deck. Saved playsets and games that were dealt
    keep their copies.
# $cards is a list of other cards of the group's own.
editor_named_by = It is named in the goal of { $cards }, which you will have to change.
editor_keep_cards =
    { $count ->
        [one] Keep its own card
       *[other] Keep its { $count } own cards
    }
editor_cards_are_kept =
    { $count ->
        [one] Its own card is on this device. You can edit it under Cards.
       *[other] Its own cards are on this device. You can edit them under Cards.
    }

## The editor, and its three tabs.

editor_title = Card editor
editor_face = Look
editor_winning = Goal
editor_abilities = Abilities
editor_preview = Your card
editor_unnamed = New card
editor_reading = The referee reads
editor_nothing_to_read = Choose a goal, and its rules will show here.
editor_fate =
    { $fate ->
        [never_wins] It can never win.
       *[never_loses] It can never lose.
    }
editor_saved_and_added = Saved on this device, and put in the deck.
editor_kept_unfinished = Not saved yet. You can carry on with it under Cards.
editor_not_saved = The card is not saved
editor_deck_keeps_it = It can still be played: the party keeps it for as long as it is in the deck.
editor_use_unsaved = Put it in the deck anyway
editor_discard =
    { $isNew ->
        [yes] Throw this card away
       *[no] Throw my changes away
    }
editor_discard_question =
    { $isNew ->
        [yes] Throw this card away?
       *[no] Throw your changes away?
    }
editor_discard_it = Yes, throw away
editor_go_on = Carry on

## How it looks.

editor_name = Name
editor_text = What the card says
editor_length = { $used } of { $most } characters
editor_emblem = Emblem
editor_choose_emblem = Choose an emblem
editor_colour = Colour
# A blue and a red card.
editor_both_colours = Both
editor_colour_meaning =
    { $colour ->
        [blue] On the Blue team, in place of a plain blue card.
        [red] On the Red team, in place of a plain red card.
        [both] A pair, one for each team, which a deck can repeat.
       *[other] On no team, so it needs a goal of its own.
    }
editor_start_from = Start from a card that exists
editor_start_from_title = Start from which card?

## How it wins.

editor_how_it_wins = How it wins
editor_with_team = With its team
editor_with_team_hint = It wins when its team does.
editor_by_goal = By a goal of its own
editor_by_goal_hint = Build it from sentences, and the referee judges it.
editor_honour = On my honour
editor_honour_hint = For what the referee cannot see. At the end, the holder says whether they did it.
editor_wins_if = You win if…
editor_not = Not: say the opposite
editor_which_card = Which card?
editor_which_other_card = And which other card?
editor_how_often = How often?
editor_in_deck = In the deck
editor_no_such_card = No card here matches.
# Stands between two sentences.
editor_join =
    { $join ->
        [all] and
       *[any] or
    }
editor_add_part =
    { $join ->
        [all] And…
       *[any] Or…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] Not all of these
               *[any] None of these
            }
       *[no]
            { $join ->
                [all] All of these
               *[any] At least one of these
            }
    }
editor_not_this = The opposite of this
editor_rejoin =
    { $join ->
        [all] Change "and" to "or"
       *[any] Change "or" to "and"
    }
editor_replace_part = Choose another sentence
editor_turn_round = Say the opposite
editor_remove_part = Remove it
editor_extend_part = Add to just this part:

## The sentences of a goal. A card comes as "the President", or as one of the next two.

editor_some_card = another card…
editor_missing_card = a card that is not here
editor_with =
    { $not ->
        [yes] You do not end in the same room as { $card }
       *[no] You end in the same room as { $card }
    }
editor_some_together =
    { $not ->
        [yes] Two other cards end in different rooms…
       *[no] Two other cards end in the same room…
    }
editor_together =
    { $not ->
        [yes] At the end, { $one } and { $other } are in different rooms
       *[no] At the end, { $one } and { $other } are in the same room
    }
editor_shared =
    { $not ->
        [yes] You never share cards with { $card }
       *[no] You share cards with { $card }
    }
editor_alive =
    { $not ->
        [yes] You are dead at the end
       *[no] You are alive at the end
    }
editor_leader =
    { $not ->
        [yes] You do not lead a room at the end
       *[no] You lead a room at the end
    }
editor_stayed =
    { $not ->
        [yes] You leave your first room
       *[no] You never leave your first room
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] You are never a hostage
               *[other] You are a hostage fewer than { $times } times
            }
       *[no]
            { $times ->
                [1] You are a hostage at least once
               *[other] You are a hostage at least { $times } times
            }
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] The Blue team does not win
                [red] The Red team does not win
               *[neither] One of the teams wins
            }
       *[no]
            { $outcome ->
                [blue] The Blue team wins
                [red] The Red team wins
               *[neither] Neither team wins
            }
    }

## What it can do.

editor_none = None
editor_starts = Starting conditions
editor_starts_hint = Whoever holds the card begins like this. Choose any, or none.
editor_effect = Effect of a card share
editor_effect_hint = What happens to whoever shares cards with the holder. The lines speak to them.
editor_cleanses = Cured
editor_cleanses_hint = You lose all your conditions.
editor_gives_none = No new condition
editor_gives_none_hint = You catch nothing.
editor_power = Power
editor_power_hint = Something that the holder can do during a round, by showing the card.
editor_no_power = No power
editor_no_power_hint = Most cards have none.

## Bot games.

editor_try = Try it
editor_trial_title = Bot play
editor_trial_running = Bots are playing games with your card…
editor_trial_rate = { $rate } <small>won in bot play</small>
