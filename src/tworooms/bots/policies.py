"""The ways in which a seat can be played. Each is given its view and the time, and no more."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Protocol

from tworooms.bots import casual
from tworooms.bots.smart.bot import Move, SmartBot
from tworooms.bots.smart.wits import HONEST, TRUSTING
from tworooms.party.view_types import View


class Bot(Protocol):
    next_look: int
    """The time before which it does not want to see its view again."""

    @property
    def sociable(self) -> bool:
        """Whether it may have a last word after the game."""

    def look(self, view: View, now: int) -> Move | None: ...


class RandomBot:
    sociable = False

    def __init__(self, rng: Random) -> None:
        self.next_look = 0
        self._rng = rng

    def look(self, view: View, now: int) -> Move | None:
        return casual.choose(view, self._rng)


Policy = Callable[[Random], Bot]
POLICIES: Mapping[str, Policy] = {
    "smart": SmartBot,
    "trusting": partial(SmartBot, wits=TRUSTING),
    "honest": partial(SmartBot, wits=HONEST),
    "random": RandomBot,
}
