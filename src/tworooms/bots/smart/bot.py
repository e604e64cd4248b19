"""The order in which a bot attends to things, and its pace."""

from collections.abc import Callable
from random import Random

from tworooms.bots.smart import answering, calls, hostages, leading, powers, sharing, talking
from tworooms.bots.smart.chatter import Chatter, last_word
from tworooms.bots.smart.mind import Mind
from tworooms.bots.smart.wits import SMART, Wits
from tworooms.engine.commands import Command
from tworooms.party.commands import Tell
from tworooms.party.view_types import View

Move = Command | Tell
_Concern = Callable[[Mind], Move | None]

_BETWEEN_ROUNDS: tuple[_Concern, ...] = (
    calls.make_call,
    sharing.take_opening_turn,
    leading.answer_offer,
    hostages.send_or_draft,
    leading.appoint,
    answering.reply,
)
_IN_A_ROUND: tuple[_Concern, ...] = (
    hostages.send_or_draft,
    leading.answer_offer,
    leading.appoint,
    sharing.stand_for_leader,
    answering.reply,
    sharing.answer_request,
    sharing.withdraw_stale_request,
    powers.use_power,
    leading.vote,
    leading.hand_over,
    talking.speak_up,
    sharing.approach_someone,
)
_WITHOUT_A_ROOM: tuple[_Concern, ...] = (answering.reply, talking.speak_up)
_GLANCE_MS = (1000, 3500)
_LONGEST_DOZE_MS = 12_000
SUSPENSE_MS = 7000
"""A little longer than a phone takes to count down to the boom and show it."""


class SmartBot:
    """It is given nothing but its own views and the time, and lasts for one game."""

    def __init__(self, rng: Random, wits: Wits = SMART) -> None:
        self.next_look = 0
        self._rng = rng
        self._wits = wits
        self._ended: int | None = None
        self._mind: Mind | None = None
        self._chatter: Chatter | None = None
        self._doze: tuple[View, int] | None = None

    @property
    def sociable(self) -> bool:
        """Whether it has been chatting with a person, and has yet to have its last word."""
        return self._chatter is not None

    def look(self, view: View, now: int) -> Move | None:
        soonest, latest = _GLANCE_MS
        self.next_look = now + soonest + int(self._rng.random() * (latest - soonest))
        if self._doze and now < self._doze[1] and view == self._doze[0]:
            return None
        if self._chatter and view.game and view.game.phase == "over":
            self._ended = self._ended or now
            if now < self._ended + SUSPENSE_MS:
                return None
            self._chatter = None
            return last_word(view)
        if view.game is None or view.hand is None or view.game.phase in ("dealt", "over"):
            return None
        newcomer = self._mind is None
        mind = self._mind = self._mind or Mind(view, self._rng, self._wits)
        mind.take_in(view, now)
        self._doze = None
        if view.chat and not self._chatter and any(map(mind.is_person, mind.game.seats)):
            self._chatter = Chatter(mind)
        remark = self._chatter.remark() if self._chatter else None
        # Small talk comes first, so that how busy a card keeps the bot does not show in it.
        if remark:
            return remark
        # The first look is for taking stock, or every bot would act in the same second.
        if newcomer:
            return None
        for concern in _concerns(mind):
            if move := concern(mind):
                mind.memory.round.done.add(move)
                return move
        self._doze = view, _next_thought(mind)
        return None


def _concerns(mind: Mind) -> tuple[_Concern, ...]:
    if mind.game.seats[mind.me].away:
        return ()
    if mind.view.room is None:
        return _WITHOUT_A_ROOM
    return _IN_A_ROUND if mind.game.phase == "round" else _BETWEEN_ROUNDS


def _next_thought(mind: Mind) -> int:
    """Until when there is nothing to think about, unless the view changes."""
    if mind.people or mind.memory.unanswered or mind.hand.asking or mind.view.can.appoint:
        return mind.now
    moments = [mind.now + _LONGEST_DOZE_MS, *mind.memory.timers.values()]
    if mind.leading:
        moments.append(mind.now + max(1, mind.time_left - hostages.DRAFT_MS))
    return min(moment for moment in moments if moment > mind.now)
