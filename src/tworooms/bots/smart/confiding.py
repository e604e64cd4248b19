"""What a bot volunteers, in a whisper, to a person whom it takes for a friend."""

from collections.abc import Iterator

from tworooms.bots.smart.hostages import DRAFT_MS, choose
from tworooms.bots.smart.mind import Mind
from tworooms.engine.terms import PlayerId
from tworooms.party.meanings import Aside, Holds, Intention, Meaning, Remark

WORDINGS = 3
"""Of an overture, an alliance and an inquiry. Each bot keeps to one."""
_MOST_A_ROUND = 2


def confidence(mind: Mind, to: PlayerId | None) -> Meaning | None:
    if to is None or to not in mind.people or not (mind.aim.team and mind.is_friend(to)):
        return None
    confided = mind.memory.confided
    rounds = [round for (id, _), round in confided.items() if id == to]
    if mind.has("liar") or rounds.count(mind.game.round) >= _MOST_A_ROUND:
        return None
    return next((each for each in _confidences(mind, to) if (to, each) not in confided), None)


def _confidences(mind: Mind, to: PlayerId) -> Iterator[Meaning]:
    if not mind.trusts(to):
        if not mind.in_the_dark:
            yield Remark("overture", mind.me % WORDINGS)
        return
    pick = mind.view.can.pick
    if pick and pick.why is None and DRAFT_MS < mind.time_left < mind.round_length * 0.6:
        going = choose(mind, pick)[:2]
        if going:
            yield Intention(going)
    for id, card in mind.sure.cards.items():
        claim = Holds(id, card)
        if id not in (to, mind.me) and (to, claim) not in mind.memory.told:
            yield Aside(claim)
    leader = mind.view.room.leader if mind.view.room else None
    if leader is not None and mind.is_enemy(leader):
        yield Remark("oust", about=leader)
    if not any(id == to for id, _ in mind.memory.confided):
        yield Remark("alliance", mind.me % WORDINGS)
