"""A turning point is a moment without which the verdict is another.

The oracle plays a game's deeds by the rules as written here, card by card, without the engine.
"""

import random
from collections import Counter
from functools import cache

import pytest

from tests.parties import HOST, attempt, lobby
from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.groups import group
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.decide import decide
from tworooms.engine.settings import Settings
from tworooms.engine.terms import Refusal
from tworooms.party import commands as ask
from tworooms.replay import turning_point
from tworooms.replay.recap import recap
from tworooms.text.language import ENGLISH

DECKS = [
    ("standard", ""),
    ("standard", "doctor"),
    ("standard", "doctor nuclear_tyrant"),
    ("standard", "doctor hot_potato"),
    ("standard", "zombie"),
    ("standard", "zombie doctor hot_potato"),
    ("standard", "zombie blue_medic"),
    ("standard", "blue_bouncer blue_tentaclese hot_potato"),
    ("standard", "blue_bouncer"),
    ("standard", "dr_boom nuclear_tyrant"),
    ("standard", "illuminati doctor"),
    ("standard", "daughter doctor nurse"),
    ("standard", "drunk doctor"),
    ("parlour", "spouse"),
    ("parlour", "spouse doctor hot_potato"),
    ("parlour", "zombie"),
]
STAND_INS = {"president": "daughter", "bomber": "martyr", "doctor": "nurse", "engineer": "tinkerer"}
DEEDS = (ev.Shared, ev.Exchanged, ev.Bounced)


def random_game(edition, picks, seed):
    rng = random.Random(f"{picks}{seed}")
    cards = dict.fromkeys(c for pick in picks.split() for c in group(EDITIONS[edition], pick))
    choice = Choice(Settings(edition, showing="card", bury="daughter" in picks), tuple(cards))
    party, events, *_ = attempt(lobby(11, choice), HOST, ask.DealCards(), seed=seed)
    game, events = party.game, list(events)

    def act(who, command):
        nonlocal game
        if not isinstance(decision := decide(game, who, command, 0), Refusal):
            game = decision.game
            events.extend(decision.events)

    act(None, do.Begin())
    talk = rng.choice([1, 6, 20])
    for _ in game.deal.schedule:
        for _ in range(talk):
            one, two = rng.sample(game.rooms[rng.choice("AB")].members, 2)
            act(one, do.Ask(two, "card"))
            act(two, do.Accept(one))
            for id in rng.sample(list(game.players), 4):
                act(id, do.UsePower((rng.choice(list(game.players)),)))
        act(None, do.Bell())
        for room in "AB":
            one, two = game.rooms[room].members[:2]
            act(one, do.Appoint(two))
            members, leader = game.rooms[room].members, game.rooms[room].leader
            sent = rng.sample([id for id in members if id != leader], game.hostages)
            act(leader, do.Send(tuple(sent)))
    for id in game.players:
        act(id, do.MakeCall("red"))
    assert game.verdict
    return game, events


def judged(deal, events):
    """Who takes the headline after these events, or None if the game is left unfinished."""
    parlour = deal.settings.edition == "parlour"
    card = {seat.id: seat.card for seat in deal.seats}
    in_a = {seat.id for seat in deal.seats if seat.room == "A"}
    met = {id: set() for id in card}
    zombies = {id for id in card if card[id] == "zombie"}
    deck = {*card.values(), deal.buried, deal.set_aside}
    role = {name: other if name == deal.buried else name for name, other in STAND_INS.items()}

    def holder(name):
        return next((id for id in card if card[id] == role.get(name, name)), None)

    def room(id):
        return {other for other in card if (other in in_a) == (id in in_a)}

    def headline(outcome, dead):
        tyrant = holder("nuclear_tyrant")
        if tyrant and not met[tyrant] & {role["president"], role["bomber"]}:
            return "nuclear_tyrant"
        return (
            "zombies"
            if zombies and set(card) - (set() if parlour else dead) <= zombies
            else outcome
        )

    for event in events:
        match event:
            case ev.Exchanged():
                in_a ^= {*event.from_a, *event.from_b}
            case ev.Bounced():
                in_a ^= {event.player}
            case ev.CardTaken(giver=None):
                card[event.player], met[event.player] = event.card, set()
            case ev.Shared(players=(one, two)):
                faces = {card[one], card[two]}
                met[one].add(card[two])
                met[two].add(card[one])
                if "illuminati" in faces:
                    return "illuminati"
                if faces == {"dr_boom", "president"}:
                    return headline("red", room(one))
                if faces == {"tuesday_knight", "bomber"}:
                    return headline("blue", room(one))
                biting = zombies & {one, two}
                for me, other in (one, two), (two, one):
                    if card[other].endswith("medic") and card[me] != "zombie":
                        zombies.discard(me)
                    if other in biting:
                        zombies.add(me)
                if "hot_potato" in faces:
                    card[one], card[two], met[one], met[two] = card[two], card[one], set(), set()
                    zombies = zombies - {one, two} | {id for id in card if card[id] == "zombie"}
            case ev.Ended() if event.verdict.early:
                return None
    president, bomber = holder("president"), holder("bomber")
    dud = "engineer" in deck and role["engineer"] not in met[bomber]
    dead = set() if dud else room(bomber)
    if parlour and holder("martyr") and president not in dead:
        dead |= room(holder("martyr"))
    blast = bool(dead)
    if "doctor" in deck and role["doctor"] not in met[president]:
        dead.add(president)
    lives = {president, holder("spouse")} - {None} - dead
    return headline("blue" if lives else "red" if blast else "neither", dead)


@cache
def games():
    return [random_game(*deck, seed) for deck in DECKS for seed in range(14)]


def check(game, events):
    """The kind of deed that the recap names, once it is shown to have mattered."""
    deal, headline = game.deal, game.verdict.headline
    actual = judged(deal, events)
    assert actual == (*headline.cards, *headline.sides, "zombies")[0]
    told = recap(deal, events)
    named = [moment for moment in told.moments if moment.decisive]
    if not named:
        return None
    (moment,) = named
    deeds = [moment for moment in told.moments if moment.kind in ("share", "move")]
    places = [place for place, event in enumerate(events) if isinstance(event, DEEDS)]
    (place,) = (place for deed, place in zip(deeds, places, strict=True) if deed is moment)
    otherwise = judged(deal, events[:place] + events[place + 1 :])
    assert otherwise != actual, "it did not matter"
    for team in "Red", "Blue", "neither team":
        if f"{team} would have won" in ENGLISH.render(told.turning_point):
            assert otherwise == team.split()[0].lower()
    return type(events[place]), headline.kind, game.verdict.early


def test_without_the_turning_point_the_verdict_is_another():
    named = Counter(check(*each) for each in games())
    assert set(named) >= {
        None,
        (ev.Exchanged, "outcome", False),
        (ev.Bounced, "outcome", False),
        (ev.Shared, "outcome", False),
        (ev.Shared, "outcome", True),
        (ev.Shared, "won_alone", True),
        (ev.Shared, "contagion_won", False),
    }


def test_the_property_catches_a_recap_that_always_names_the_last_exchange(monkeypatch):
    def last_exchange(game, marks):
        moves = [mark.moment for mark in marks if isinstance(mark.deed, ev.Exchanged)]
        return turning_point.TurningPoint(max(moves, default=None), turning_point.NO_TURNING_POINT)

    monkeypatch.setattr("tworooms.replay.recap.turning_point", last_exchange)
    with pytest.raises(AssertionError, match="did not matter"):
        Counter(check(*each) for each in games())


def test_a_plain_game_in_which_the_pair_met_or_parted_has_a_turning_point():
    for game, events in games()[:14]:
        places = recap(game.deal, events).positions
        stood = {(p.president in p.rooms["A"]) == (p.bomber in p.rooms["A"]) for p in places}
        assert bool(check(game, events)) == (len(stood) == 2)


def test_no_team_is_said_to_win_under_another_headline():
    overruled = [each for each in games() if each[0].verdict.headline.kind != "outcome"]
    assert {game.verdict.headline.kind for game, _ in overruled} == {"won_alone", "contagion_won"}
    for game, events in overruled:
        told = recap(game.deal, events)
        said = " ".join(map(ENGLISH.render, (*told.verdict.steps, told.moments[-1].text)))
        assert not any(f"{team} wins" in said for team in ("Red", "Blue", "Neither team"))
