"""What the players of one game do, and who must hear of each action."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from tworooms.engine import commands as do
from tworooms.engine.terms import ROOMS, PlayerId
from tworooms.party.commands import Say

MIX = {"share": 25, "vote": 28, "reveal": 8, "pick": 8, "hand_over": 2, "add_time": 2}
"""Per hundred actions. A share and a hand-over are two actions each."""
TALK = {"say": 30, "whisper": 20}
"""What a remote game adds to each hundred."""
_WORDS = "I have seen a Blue card, so do not send me. Line {}"


class Tap(NamedTuple):
    by: PlayerId
    command: do.Action
    hearers: list[PlayerId]


class Room:
    """Its first member leads. No tap is refused, or leaves its hearers' views as they were."""

    def __init__(self, place: int, members: list[PlayerId], rng: random.Random) -> None:
        self.name = ROOMS[place]
        self.members = members
        self._rng = rng
        self._voted: set[PlayerId] = set()
        self._picked: PlayerId | None = None

    def share(self) -> Iterator[Tap]:
        pair = one, two = self._rng.sample(self.members, 2)
        yield Tap(one, do.Ask(two, "card"), pair)
        yield Tap(two, do.Accept(one), pair)

    def vote(self) -> Iterator[Tap]:
        voter = self._rng.choice(self.members[1:])
        self._voted ^= {voter}
        yield Tap(voter, do.Vote(voter if voter in self._voted else None), self.members)

    def reveal(self) -> Iterator[Tap]:
        pair = one, two = self._rng.sample(self.members, 2)
        yield Tap(one, do.Reveal(two, "card"), pair)

    def pick(self) -> Iterator[Tap]:
        self._picked = self._rng.choice([id for id in self.members[1:] if id != self._picked])
        yield Tap(self.members[0], do.Pick((self._picked,)), self.members)

    def say(self) -> Iterator[Tap]:
        words = _WORDS.format(self._rng.getrandbits(32))
        yield Tap(self._rng.choice(self.members), Say(words, room=self.name), self.members)

    def whisper(self) -> Iterator[Tap]:
        pair = one, two = self._rng.sample(self.members, 2)
        yield Tap(one, Say(_WORDS.format(self._rng.getrandbits(32)), to=two), pair)

    def hand_over(self) -> Iterator[Tap]:
        giver, taker, *others = self.members
        yield Tap(giver, do.OfferLead(taker), self.members)
        self.members, self._voted, self._picked = [taker, *others, giver], set(), None
        yield Tap(taker, do.TakeLead(), self.members)


def mixed(rooms: list[Room], rng: random.Random, remote: bool) -> Iterator[Tap]:
    mix = MIX | TALK if remote else MIX
    everyone = sorted(id for room in rooms for id in room.members)
    while True:
        (kind,) = rng.choices(list(mix), list(mix.values()))
        if kind == "add_time":
            yield Tap(everyone[0], do.AddTime(), everyone)
        else:
            yield from getattr(rng.choice(rooms), kind)()
