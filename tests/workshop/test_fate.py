"""A warning that a card can never win, or never lose, is true of every game that is played."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from tests.inventing import invented_setup, random_wins
from tests.parties import HOST, after, lobby, random_step
from tests.workshop.drafting import draft, every, no, some
from tworooms.cards.catalogue import STANDARD
from tworooms.decks.own_cards import Goal, cards_of
from tworooms.engine.aims import new_objective
from tworooms.engine.explosion import Ending
from tworooms.engine.judging import verdict_of
from tworooms.party.commands import DealCards
from tworooms.text.language import ENGLISH
from tworooms.workshop.drafts import DraftCard

PRESIDENT, BOMBER = {"with": "president"}, {"with": "bomber"}
TOGETHER = {"together": ["president", "bomber"]}
RED, BLUE, NEITHER = ({"outcome": side} for side in ("red", "blue", "neither"))
MET = {"shared": "president"}
MET_BOTH = every(MET, {"shared": "bomber"})
PARLOUR = {"edition": "parlour"}


@pytest.mark.parametrize(
    ("wins", "traits", "reason"),
    [
        (every("alive", no("alive")), {}, "contradict"),
        (every(PRESIDENT, BOMBER, no(TOGETHER)), {}, "only two rooms"),
        (every(no(PRESIDENT), no(BOMBER), no(TOGETHER)), {}, "only two rooms"),
        (no({"with": "mine"}), {}, "same room as itself"),
        (no({"together": ["bomber", "bomber"]}), {}, "same room as itself"),
        ({"shared": "mine"}, {}, "with themselves"),
        (every(RED, BLUE), {}, "just one outcome"),
        (NEITHER, {"cards": "dr_boom"}, "one of the teams wins"),
        (every(BLUE, TOGETHER), {}, "the President and the Bomber"),
        (every("alive", BOMBER), {}, "who dies"),
        (every("alive", BOMBER, RED), {"cards": "doctor"}, "who dies"),
        (every("alive", PRESIDENT, RED), {"settings": PARLOUR}, "the VIP"),
        (every("stayed", {"hostage": 2}), {}, "changes rooms"),
        (every(no("stayed"), no({"hostage": 1})), {}, "only hostages"),
        (every({"hostage": 3}, no({"hostage": 2})), {}, "more often"),
        ({"hostage": 4}, {}, "has 3 rounds"),
        ({"hostage": 2}, {"settings": {"hostages": [1]}}, "has one round"),
        (every("leader", {"hostage": 3}), {}, "last exchange"),
        (MET, {"starts": ["coy"]}, "The Stray may not share"),
        (MET, {"starts": ["shy"], "power": "agent", "cards": "red_medic"}, "may not share"),
        (MET_BOTH, {"starts": ["paranoid"]}, "only once"),
        ({"shared": "hot_potato"}, {}, "gives their own card away"),
        ({"shared": "illuminati"}, {}, "wins alone"),
        (no({"with": "drunk"}), {}, "Nobody holds the Drunk"),
    ],
)
def test_a_card_that_never_wins_is_told_why(wins, traits, reason):
    fate, warning = draft(wins, **traits).foregone
    assert fate == "never_wins"
    assert reason in ENGLISH.render(warning)


@pytest.mark.parametrize(
    "wins",
    [
        some("leader", no("leader")),
        some(RED, BLUE),
        some("alive", BOMBER),
        some("stayed", {"hostage": 1}),
        no({"hostage": 4}),
        {"with": "mine"},
    ],
)
def test_a_card_that_never_loses_is_found(wins):
    assert draft(wins).foregone.fate == "never_loses"


@pytest.mark.parametrize(
    ("wins", "traits"),
    [
        ("honour", {}),
        (None, {"colour": "blue"}),
        (NEITHER, {"cards": "doctor"}),
        (every("alive", BOMBER), {"cards": "doctor"}),
        (every("alive", BOMBER), {"cards": "dr_boom"}),
        (some("alive", BOMBER), {"cards": "martyr", "settings": PARLOUR}),
        (every(no("stayed"), no({"hostage": 1})), {"cards": "red_tentaclese"}),
        (every("leader", {"hostage": 3}), {"settings": {"rounds": 5}}),
        (MET, {"starts": ["shy"], "cards": "red_agent"}),
        (MET, {"starts": ["shy"], "cards": "red_psychologist"}),
        (MET_BOTH, {"starts": ["paranoid"], "cards": "red_medic"}),
        ({"shared": "hot_potato"}, {"starts": ["immune"]}),
        ({"shared": "leprechaun"}, {}),
        ({"with": "drunk"}, {"cards": "dr_boom"}),
        (some({"with": "queen"}, no({"with": "queen"})), {"settings": {"bury": True}}),
    ],
)
def test_a_card_with_a_chance_either_way_gets_no_warning(wins, traits):
    assert draft(wins, **traits).foregone is None


def test_the_warning_names_what_else_could_decide_the_game():
    warning = ENGLISH.render(draft({"with": "mine"}, "cupid nuclear_tyrant").foregone.warning)
    assert "another card wins alone" in warning
    assert "love, hate" in warning


def test_a_large_objective_is_judged_too():
    cards = [id for id, card in STANDARD.cards.items() if not card.deck.repeatable][:45]
    chain = [{"together": pair} for pair in pairwise(cards)]
    wins = every(*chain, no({"together": [cards[0], cards[-1]]}))
    assert draft(wins).foregone.fate == "never_wins"


def played(seed):
    rng = Random(seed)
    telling = ("dr_boom", "doctor", "drunk", "hot_potato", "red_bouncer", "red_agent", "daughter")
    favourite = rng.choice([None, None, None, *((STANDARD, card) for card in telling)])
    people, choice = invented_setup(rng, favourite)
    party = after(lobby(people, choice), HOST, DealCards(), seed=seed)
    while party.game.verdict is None:
        party = after(party, *random_step(party, rng))
    return choice, party.game


def wins_with(game, player, own):
    """How the referee judges the same ending, had the player's card been defined so."""
    edition = replace(game.edition, cards=game.edition.cards | {c.id: c for c in cards_of(own)})
    verdict, early = game.verdict, None
    if verdict.early:
        spared = "president" if verdict.outcome == "blue" else None
        early = Ending(verdict.outcome, (), verdict.blasts, spared=spared)
    changed = replace(game, deal=replace(game.deal, edition=edition))
    return verdict_of(changed, early).results[player.id].won


def simple_parts(cards, rounds):
    yield from ("alive", "leader", "stayed")
    yield from (Goal(outcome=side) for side in ("red", "blue", "neither"))
    yield from (Goal(hostage=times) for times in range(1, rounds + 2))
    yield from (part for card in cards for part in (Goal(with_=card), Goal(shared=card)))
    yield from (Goal(together=pair) for pair in combinations(cards[:4], 2))


def check_holder(rng, choice, game, player, own, seen):
    def judged(wins):
        card = replace(own, wins=wins)
        foregone = DraftCard(choice, card).foregone
        return wins_with(game, player, card), foregone and foregone.fate

    assert wins_with(game, player, own) == game.verdict.results[player.id].won
    cards = game.edition.cards.values()
    single = [card.id for card in cards if card.id in game.deck and not card.deck.repeatable]
    for wins in (own.wins, *(random_wins(rng, single) for _ in range(15))):
        won, fate = judged(wins)
        assert fate != ("never_wins" if won else "never_loses"), wins
        seen[fate] += 1
    # All that happened in this game, said at once, puts every fact to the test.
    parts = simple_parts(single, len(game.deal.schedule))
    either = (each for part in parts for each in (part, Goal(not_=part)))
    true = [each for each in either if wins_with(game, player, replace(own, wins=each))]
    assert judged(Goal(all=tuple(true[:48]))) == (True, None)


@pytest.mark.slow
def test_no_game_belies_a_warning():
    seen = Counter()
    for seed in range(60):
        choice, game = played(seed)
        for own in choice.own_cards:
            for player in game.players.values():
                overruled = game.verdict.alone or new_objective(game, player)
                if player.card in own.teams and own.wins != "honour" and not overruled:
                    check_holder(Random(seed), choice, game, player, own, seen)
                    seen["early"] += game.verdict.early
    assert min(seen["never_wins"], seen["never_loses"]) > 30
    assert seen["early"]
