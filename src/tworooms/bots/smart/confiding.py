"""What a bot volunteers, in a whisper, to a person whom it takes for a friend."""

from collections.abc import Iterator

from tworooms.bots.smart.hostages import DRAFT_MS, choose
from tworooms.bots.smart.mind import Mind
from tworooms.bots.smart.phrases import Claim, phrasebook
from tworooms.engine.terms import PlayerId

_OVERTURES = (
    "I think we're on the same side. Show me your card and I'll tell you what I know.",
    "You look like one of ours. Let me see your card, and we can talk.",
    "Friends, I hope? Your card would settle it.",
)
_GREETINGS = (
    "Good, a friend. I'll pass on whatever I find.",
    "Glad you're with us. Ask me anything.",
    "It's you and me, then. I'll tell you what turns up.",
)
_MOST_A_ROUND = 2


def confidence(mind: Mind, to: PlayerId | None) -> str | None:
    if to is None or to not in mind.people or not (mind.aim.team and mind.is_friend(to)):
        return None
    confided = mind.memory.confided
    rounds = [round for (id, _), round in confided.items() if id == to]
    if mind.has("liar") or rounds.count(mind.game.round) >= _MOST_A_ROUND:
        return None
    return next((text for text in _confidences(mind, to) if (to, text) not in confided), None)


def _confidences(mind: Mind, to: PlayerId) -> Iterator[str]:
    if not mind.trusts(to):
        if not mind.in_the_dark:
            yield _OVERTURES[mind.me % len(_OVERTURES)]
        return
    pick, members = mind.view.can.pick, mind.view.party.members
    if pick and pick.why is None and DRAFT_MS < mind.time_left < mind.round_length * 0.6:
        going = ["you" if id == to else members[id].name for id in choose(mind, pick)[:2]]
        if going:
            yield f"Between us, I plan to move {' and '.join(going)} across."
    for id, card in mind.beliefs.cards.items():
        claim = Claim(id, card)
        if id not in (to, mind.me) and (to, claim) not in mind.memory.told:
            yield f"For your ears only: {phrasebook(mind.view).write(claim, mind.me)}"
    leader = mind.view.room.leader if mind.view.room else None
    if leader is not None and mind.is_enemy(leader):
        yield f"I want {members[leader].name} out of that chair. We need the votes."
    if not any(id == to for id, _ in mind.memory.confided):
        yield _GREETINGS[mind.me % len(_GREETINGS)]
