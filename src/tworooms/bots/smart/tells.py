"""What players give away by what they do."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from tworooms.bots.smart.aims import RIVAL, Aim
from tworooms.bots.smart.beliefs import Beliefs, Leads
from tworooms.bots.smart.lore import Lore
from tworooms.bots.smart.memory import Memory
from tworooms.bots.smart.story import principal_of
from tworooms.engine.terms import CardId, PlayerId, Room

_SENT_BY_THEIR_OWN = 0.1
_KEPT_THE_LEAD = 0.2
_CLOSE_AMONG_THE_OPEN = 4
_CLEAR_MARGIN = 0.6


def snubs(lore: Lore, memory: Memory, aim: Aim, seen: Beliefs) -> list[tuple[PlayerId, str]]:
    """Who has seen the bot's card and still hides theirs is no friend, unless shares are risky."""
    if aim.team is None or aim.shuns.get("card") or lore.fatal["card"]:
        return []
    cold = sorted(memory.refusers & memory.holding.shown_to)
    return [(id, RIVAL[aim.team]) for id in cold if id not in seen.colours]


def tells(lore: Lore, memory: Memory, seen: Beliefs) -> Leads:
    """A leader keeps the team's principal and is seldom it, and a principal shows no card."""
    leads: defaultdict[tuple[PlayerId, CardId], float] = defaultdict(lambda: 1)
    for at, leader in enumerate(memory.led_by):
        before, after = memory.rooms_at[at : at + 2]
        for room in filter(None, set(before.values())):
            if leader is not None and before[leader] == room:
                card = principal_of(lore, _side_of(seen, [leader]))
            else:
                card = principal_of(lore, last_majority(memory.rooms_at[: at + 1], room, seen))
            for id in (id for id in before if before[id] == room):
                if card and after[id] != room:
                    leads[id, card] *= _SENT_BY_THEIR_OWN
                elif card and id == leader:
                    leads[id, card] *= _KEPT_THE_LEAD
    open_teams = {lore.cards[seen.cards[id]].team for id in memory.revealers if id in seen.cards}
    for card in filter(None, (principal_of(lore, team) for team in open_teams)):
        for id in memory.suspects:
            leads[id, card] *= _CLOSE_AMONG_THE_OPEN
    return dict(leads)


def last_majority(
    rounds: Sequence[Mapping[PlayerId, Room | None]], room: Room, seen: Beliefs
) -> str | None:
    """The team that last had the votes in a room, and so probably leads it still."""
    crowds = ([id for id in rooms if rooms[id] == room] for rooms in reversed(rounds))
    return next(filter(None, (_side_of(seen, crowd) for crowd in crowds if crowd)), None)


def _side_of(seen: Beliefs, players: list[PlayerId]) -> str | None:
    needed = len(players) / 2 + min(_CLEAR_MARGIN, len(players) / 4)
    counts = {team: sum(seen.on_team(id, team) for id in players) for team in RIVAL}
    return next((team for team in RIVAL if counts[team] > needed), None)
