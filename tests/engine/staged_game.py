"""A game for rules tests, played in short lines such as "Ann ask Pat card".

Six regulars always play, and Lea and Lou lead. Each extra card gets a player of the same name,
or of another with "Zed:zombie". The deck is not checked, so a test names only the cards it needs.
Where a command takes a null, a line says "nobody", "room" or "call", whichever reads best.
"""

from functools import reduce
from typing import get_args

from msgspec import Struct, convert, to_builtins
from msgspec.structs import asdict, replace

from tests.engine.invariants import check_invariants
from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.own_cards import OwnCard, cards_of
from tworooms.decks.schedule import schedule
from tworooms.engine import commands as do
from tworooms.engine.decide import decide, open_game
from tworooms.engine.events import Event
from tworooms.engine.evolve import evolve
from tworooms.engine.offers import offers
from tworooms.engine.settings import Deal, Seat, Settings
from tworooms.engine.terms import Refusal
from tworooms.engine.view import hand_view, public_view, room_view
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message

REGULARS = {
    "A": "Ann:president Lea:blue_team Pat:red_team",
    "B": "Bo:bomber Lou:red_team Pia:blue_team",
    None: "",
}
COMMANDS = {command.__struct_config__.tag: command for command in get_args(do.Command)}
NO_PLAYER = {"host": None, "room": None, "nobody": None, "call": None, "stranger": 999}


def in_english(value):
    """The same shapes, with each message as its English text."""
    match value:
        case Message():
            return ENGLISH.render(value)
        case Struct():
            return replace(value, **in_english(asdict(value)))
        case dict():
            return {key: in_english(item) for key, item in value.items()}
        case tuple():
            return tuple(map(in_english, value))
    return value


def seats(extras, set_aside):
    entries = [
        (entry.split(":")[0], entry.split(":")[-1], room)
        for room, regulars in REGULARS.items()
        for entry in f"{regulars} {extras[room]}".split()
    ]
    # A regular whose card is set aside stays, as an ordinary player.
    ordinary = {"president": "blue_team", "bomber": "red_team"}
    return tuple(
        Seat(id, name, ordinary.get(card, card) if card in set_aside else card, room)
        for id, (name, card, room) in enumerate(entries, start=1)
    )


def own_card(id, colour="grey", **traits):
    """A group's own card, with its traits as a file has them."""
    words = {"id": id, "name": id.title(), "colour": colour, "text": "Made up."}
    usual = {"wins": "alive"} if colour in ("grey", "green") else {}
    return convert(words | usual | traits, OwnCard)


class StagedGame:
    def __init__(
        self, a="", b="", *, roaming="", buried=None, sober=None, stage="led", own=(), **settings
    ):
        """`stage` is how far the game has come: "dealt", "begun", or "led" by Lea and Lou."""
        settings = Settings(**{"showing": "colour", "bury": bool(buried), **settings})
        seated = seats({"A": a, "B": b, None: roaming}, (buried, sober))
        rounds = schedule(settings, sum(seat.room is not None for seat in seated))
        edition = EDITIONS[settings.edition]
        added = {card.id: card for each in own for card in cards_of(each)}
        edition = replace(edition, cards={**edition.cards, **added})
        deal = Deal(edition, settings, settings.showing, rounds, seated, buried, sober)
        self.ids = {seat.name: seat.id for seat in seated}
        self.now = 0
        self.game, self.events = open_game(deal)
        if stage != "dealt":
            self.play("host begin")
        if stage == "led":
            self.play("Pat appoint Lea", "Pia appoint Lou")

    def _decide(self, line):
        words = line.split()
        command = COMMANDS[words.pop(1)]
        known = NO_PLAYER | self.ids
        by, *values = (known.get(word, word) for word in words)
        if "players" in command.__struct_fields__:
            first = command.__struct_fields__.index("players")
            values = [*values[:first], tuple(values[first:])]
        return decide(self.game, by, command(*values), self.now)

    def play(self, *lines):
        """Each line must be accepted, with events that can be stored and give the same game."""
        for line in lines:
            decision = self._decide(line)
            assert not isinstance(decision, Refusal), f"{line}: {decision}"
            assert reduce(evolve, decision.events, self.game) == decision.game
            assert convert(to_builtins(decision.events), tuple[Event, ...]) == decision.events
            check_invariants(decision.game)
            self.game, self.events = decision
        return self

    def refusal(self, line):
        """The code with which the line would be refused, or None. The game stays as it is."""
        result = self._decide(line)
        if not isinstance(result, Refusal):
            return None
        assert result.reason.endswith(".")
        return result.code

    def why(self, line):
        return self._decide(line).reason

    def share(self, one, two, what="card"):
        self.play(f"{one} ask {two} {what}")
        return self.play(f"{two} accept {one}") if self[one].asking else self

    def vote(self, candidate, voters):
        return self.play(*(f"{voter} vote {candidate}" for voter in voters.split()))

    def hand_over(self, giver, taker):
        return self.play(f"{giver} offer_lead {taker}", f"{taker} take_lead")

    def exchange(self, from_a=None, from_b=None):
        """Ends the round. Where no hostage is named, Pat or Pia goes, or else the last seated."""
        if self.game.phase == "round" and not self.game.untimed:
            self.play("host bell")
        sends = [
            f"{self.leader(room)} send {named or self._stand_by(room)}"
            for room, named in (("A", from_a), ("B", from_b))
        ]
        return self.play(*sends)

    def _stand_by(self, room):
        others = reversed([name for name in self.ids if name != self.leader(room)])
        return next(name for name in ("Pat", "Pia", *others) if self[name].room == room)

    def to_last_round(self):
        while not self.game.in_last_round:
            self.exchange()
        return self

    def finish(self, from_a=None, from_b=None):
        """Plays on through the last exchange. Blue wins, unless that brings Ann and Bo together."""
        return self.to_last_round().exchange(from_a, from_b)

    def __getitem__(self, name):
        return self.game.players[self.ids[name]]

    def name(self, id):
        return None if id is None else self.game.players[id].name

    def names(self, ids):
        return [self.name(id) for id in ids]

    def leader(self, room="A"):
        return self.name(self.room(room).leader)

    def votes(self, room="A"):
        return {self.name(by): self.name(to) for by, to in self.room(room).votes.items()}

    def pick(self, room="A"):
        return self.names(self.room(room).pick)

    def seen(self, name):
        return {self.name(id): list(faces) for id, faces in self.hand(name).seen.items()}

    def shared(self, name):
        return {self.name(id): what for id, what in self.hand(name).shared.items()}

    def conditions(self, name):
        return {condition.id for condition in self.hand(name).conditions}

    def notes(self, name=None):
        """What one player was told, or else what everyone was."""
        return [note.text for note in (self.hand(name) if name else self.public).notes.values()]

    @property
    def public(self):
        return in_english(public_view(self.game))

    def room(self, name="A"):
        view = room_view(self.game, name)
        assert view.name == name
        return view

    def hand(self, name):
        return in_english(hand_view(self.game, self[name]))

    def can(self, name):
        return in_english(offers(self.game, None if name == "host" else self[name], name == "host"))

    @property
    def verdict(self):
        return self.public.verdict

    def result(self, name):
        result = self.verdict.results[self.ids[name]]
        assert isinstance(result.won, bool)
        return result

    @property
    def winners(self):
        return {name for name in self.ids if self.result(name).won}

    @property
    def dead(self):
        return {name for name in self.ids if self.result(name).dead}


BLUES = {"Ann", "Lea", "Pia"}
REDS = {"Bo", "Lou", "Pat"}
