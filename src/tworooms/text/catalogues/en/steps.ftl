### How the next deck differs from the last: a step up, or a fit to a new number of players.

steps_adds = One step up adds { FORM($cards, "the") }.
steps_none_left = There is no further step from this deck for { $players } players. Play it again, or choose other cards.
steps_too_many_questions = Too many decks were asked about at once. Wait a moment.

# What a step brings to the game. Each follows the sentence above, and serves several cards.
steps_idea =
    .proof = They alone can prove who they are.
    .trust = Each side must now risk one card share to win.
    .disguise = A shared colour is no longer safe.
    .company = Some now play for no team, and care only whose room they end in.
    .second_bomb = Each side gets a second chance.
    .reticence = Refusing a share is no longer proof of guilt.
    .travel = Who is sent now matters for its own sake.
    .force = A share can now be forced.
    .acting = Some players have a part to act.
    .couple = Two players on no team each care where the other ends up.
    .messengers = News can now travel between the rooms.
    .mark = A card share can now leave a mark on you.
    .cure = One card share can leave a mark on you, and another can cure it.
    .hunt = Somebody on no team has others to track down.
    .tyranny = One player beats everyone else, unless found in time.
    .politics = There is more at stake in who leads.
    .swap = A player may end with another card than they were dealt.
    .missing = Nobody knows which card was left out of the deal.
    .partner = Your first share may settle somebody's fate.
    .sudden = One wrong share can end the game.
    .immunity = Two players are safe from every power.
    .passion = Love or hate can replace a player's goal.
    .doors = Leaders no longer have the only say in who moves.
    .plague = A third side spreads with each bite.

steps_fitted = The deck is fitted to { $players } players.
steps_gains = It gains { FORM($cards, "the") }.
steps_drops = The deck loses { FORM($cards, "the") }.
steps_drops_many =
    { $count ->
        [one] The deck loses one card.
       *[other] The deck loses { $count } cards.
    }
steps_fewer_copies = There are fewer copies of { FORM($cards, "the") }.
steps_plain_cards =
    { $count ->
        [0] It has no plain team cards.
        [one] It has one plain team card.
       *[other] It has { $count } plain team cards.
    }
steps_showing =
    { $showing ->
        [none] Cards now stay secret.
        [card] Whole cards may now be shown, but not colours alone.
       *[colour] Colours may now be shown, as well as whole cards.
    }
steps_burying =
    { $bury ->
        [yes] One card is now buried.
       *[no] No card is buried now.
    }
steps_rounds =
    { $count ->
        [one] There is now one round.
       *[other] There are now { $count } rounds.
    }
steps_hostages = The hostages are now { $counts }.
steps_timing = The rounds have new lengths.
steps_no_opening = There is no opening reveal now.
steps_odd_card = An odd place now goes to { FORM($card, "the") }.
