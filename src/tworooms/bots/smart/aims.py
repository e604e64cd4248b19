"""What a bot wants now, read from the traits and the objective of its card."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import product
from typing import Literal

from tworooms.bots.smart.beliefs import Beliefs
from tworooms.bots.smart.courses import Progress, course_for
from tworooms.bots.smart.lore import Lore, Placement
from tworooms.bots.smart.memory import Memory
from tworooms.engine import objectives as want
from tworooms.engine.objectives import Objective, leaves
from tworooms.engine.terms import CardId, Condition, PlayerId, What
from tworooms.engine.traits import (
    Card,
    Cleanses,
    EndsGame,
    Gives,
    ShowsAll,
    Swaps,
    Treats,
    WinsAtOnce,
)
from tworooms.party.view_types import View

Piece = CardId | PlayerId
RIVAL = {"blue": "red", "red": "blue"}
_PARTNER = ""
_MOST_PIECES = 7
"""Each one doubles the placements to weigh. An objective's further ones are left to luck."""
_AILMENTS: frozenset[Condition] = frozenset({"shy", "coy", "paranoid", "cursed", "blind"})


@dataclass(frozen=True)
class Aim:
    """`wins` are the placements of `pieces` in which the bot wins.

    It wants a card share with whoever it `seeks`, none with a card that it `avoids`, and, if it
    can be helped, no share with what it `shuns`. It `spreads` a bite, a bad card or its own victory
    by those kinds of share. A `guarded` card is for proven friends only; a `sly` one
    works best on those who have not seen it, and a `harmful` one is kept off friends.
    """

    team: str | None = None
    pieces: tuple[Piece, ...] = ()
    wins: tuple[Placement, ...] = ()
    seeks: frozenset[CardId] = frozenset()
    avoids: frozenset[CardId] = frozenset()
    shuns: Mapping[What, frozenset[CardId]] = field(default_factory=dict)
    spreads: tuple[What, ...] = ()
    zombie: bool = False
    hides: bool = False
    guarded: bool = False
    sly: bool = False
    harmful: bool = False
    travel: Literal[-1, 0, 1] = 0
    politics: Literal["rebel", "loyal", "ambitious", "aspiring", "retiring"] | None = None

    @property
    def shirks_the_lead(self) -> bool:
        """A leader cannot be sent."""
        return self.travel > 0 or self.politics == "retiring"

    @property
    def wants_the_lead(self) -> bool:
        return self.politics in ("ambitious", "aspiring") and not self.shirks_the_lead


def aim_of(view: View, lore: Lore, memory: Memory, beliefs: Beliefs) -> Aim:
    hand, me = view.hand, view.me.id
    assert hand is not None
    assert me is not None
    card, conditions = lore.cards[hand.card], {condition.id for condition in hand.conditions}
    if "zombie" in conditions:
        return Aim(spreads=lore.edition.contagion.on[::-1], zombie=True)
    if hand.partner is not None:
        carried = next(each for id, each in lore.edition.carried.items() if id in conditions)
        return _placing(lore, carried, me, {_PARTNER: hand.partner})
    if hand.lost_early:
        return Aim(shuns=aim_of_card(lore, card.id, me).shuns)
    rounds_left = lore.rounds - memory.round.number + 1
    progress = Progress(rounds_left, hand.moves, frozenset(memory.holding.met))
    aim = aim_of_card(lore, card.id, me, progress if card.objective else None)
    first = memory.holding.first_partner
    for part, wanted in leaves(card.objective):
        if first and isinstance(part, want.FirstPartner):
            team = max(RIVAL, key=partial(beliefs.on_team, first))
            if beliefs.on_team(first, team) > 0.6:
                aim = _for_team(lore, team if part.wins == wanted else RIVAL[team])
    seeks = aim.seeks - memory.holding.met
    if hand.tasks and all(task.done for task in hand.tasks):
        seeks -= set(card.watches)
    if ailments := (conditions & _AILMENTS) - card.keeps:
        seeks |= {id for id, other in lore.cards.items() if _cures(other, ailments)}
    return aim if seeks == aim.seeks else replace(aim, seeks=seeks)


def _has(card: Card, *kinds: type) -> bool:
    return any(isinstance(effect, kinds) for effect in card.on_share)


def _for_team(lore: Lore, team: str) -> Aim:
    wins = tuple(places for places, outcome in lore.outcomes.items() if outcome == team)
    return Aim(team, lore.principals, wins)


def _cures(card: Card, ailments: set[Condition]) -> bool:
    treatments = (effect for effect in card.on_share if isinstance(effect, Treats))
    return _has(card, Cleanses) or any(ailments & effect.conditions for effect in treatments)


def _placing(lore: Lore, objective: Objective, me: PlayerId, names: Mapping[Piece, Piece]) -> Aim:
    """Where the objective wants people to end, supposing that the rest of it goes well.

    `names` says whom the bot knows to be meant by a card, or by `_PARTNER`.
    """

    def concerned(part: Objective) -> tuple[Piece, ...]:
        match part:
            case want.With(card, who):
                return tuple(names.get(each, each) for each in (who or me, card))
            case want.WithPartner():
                return me, names[_PARTNER]
            case want.OutcomeIs():
                return lore.principals
            case want.Alive():
                return me, *lore.principals
        return ()

    def holds(part: Objective, here: Mapping[Piece, bool], wanted: bool = True) -> bool:
        match part:
            case want.AllOf(parts):
                return all(holds(each, here, wanted) for each in parts)
            case want.AnyOf(parts):
                return any(holds(each, here, wanted) for each in parts)
            case want.Not(inner):
                return not holds(inner, here, not wanted)
        places = tuple(here.get(piece) for piece in concerned(part))
        if not places or None in places:
            return wanted
        if isinstance(part, want.OutcomeIs):
            return lore.outcomes[tuple(map(bool, places))] == part.outcome
        if isinstance(part, want.Alive):
            return tuple(place == places[0] for place in places[1:]) in lore.survivable
        return len(set(places)) == 1

    every = dict.fromkeys(piece for part, _ in leaves(objective) for piece in concerned(part))
    pieces = tuple(every)[:_MOST_PIECES]
    placements = product((True, False), repeat=len(pieces)) if pieces else ()
    wins = (each for each in placements if holds(objective, dict(zip(pieces, each, strict=True))))
    return Aim(pieces=pieces, wins=tuple(wins))


def _for_course(lore: Lore, card: Card, course: Objective, me: PlayerId, moves: int) -> Aim:
    aim = _placing(lore, course, me, {card.id: me})
    for part, wanted in leaves(course):
        match part:
            case want.Met(cards) if wanted:
                aim = replace(aim, seeks=aim.seeks.union(cards))
            case want.Met(cards) if not card.wins_alone:
                stand_ins = filter(None, map(lore.stand_ins.get, cards))
                aim = replace(aim, avoids=aim.avoids.union(cards, stand_ins))
            case want.Fated(won) if won != wanted:
                aim = replace(aim, spreads=_shares_that(card, Swaps))
            case want.WonAtOnce():
                aim = replace(aim, spreads=_shares_that(card, WinsAtOnce))
            case want.Met() | want.Fated():
                aim = replace(aim, hides=True)
            case want.CalledBy():
                aim = replace(aim, guarded=True)
            case want.WasHostage(times) if moves < times and (wanted or moves + 1 == times):
                aim = replace(aim, travel=1 if wanted else -1)
            case want.Stayed() if not moves or wanted:
                aim = replace(aim, travel=-1 if wanted else 1)
            case want.MostlyHostage():
                aim = replace(aim, travel=1 if wanted else -1)
            case want.MostlyUnseating() | want.SawUnseating():
                aim = replace(aim, politics="rebel" if wanted else "loyal")
            case want.LedBothRooms() if wanted:
                aim = replace(aim, politics="ambitious")
            case want.Leads():
                aim = replace(aim, politics="aspiring" if wanted else "retiring")
            case want.OutcomeIs(outcome) if outcome in RIVAL:
                aim = replace(aim, team=outcome if wanted else RIVAL[outcome])
    # Only a bot that wants nothing for itself can throw in its lot with a team.
    selfish = me in aim.pieces or aim.travel or aim.politics
    return replace(aim, team=None) if selfish else aim


def _shares_that(card: Card, kind: type[Swaps | WinsAtOnce]) -> tuple[What, ...]:
    effects = (effect for effect in card.on_share if isinstance(effect, kind))
    return tuple(what for effect in effects for what in effect.on[::-1])


@lru_cache(maxsize=4096)
def aim_of_card(lore: Lore, id: CardId, me: PlayerId, progress: Progress | None = None) -> Aim:
    """What a player wants, as far as their card tells, and how far they have come if known."""
    card, progress = lore.cards[id], progress or Progress(lore.rounds)
    if card.objective:
        aim = _for_course(lore, card, course_for(card.objective, progress), me, progress.moves)
    else:
        aim = _for_team(lore, card.team)
    guarded = aim.guarded or id in lore.secret
    return replace(
        aim,
        seeks=(aim.seeks | frozenset(() if aim.hides else _sought(lore, card))) - aim.avoids,
        shuns={
            what: frozenset(o.id for o in lore.cards.values() if _harms(lore, o, card, what))
            for what in ("card", "colour")
        },
        guarded=guarded,
        sly=_has(card, EndsGame, Gives, ShowsAll)
        or (card.team in RIVAL and card.team != card.colour),
        harmful=_has(card, Gives),
    )


def _sought(lore: Lore, card: Card) -> Iterator[CardId]:
    for role in card.watches:
        if role in lore.cards:
            yield from filter(None, (role, lore.stand_ins.get(role)))
    yield from (effect.meets for effect in card.on_share if isinstance(effect, EndsGame))
    for other in lore.cards.values():
        foiled = any(not wanted and card.id in p.named for p, wanted in leaves(other.objective))
        if foiled and other.wins_alone:
            yield other.id


def _harms(lore: Lore, other: Card, mine: Card, what: What) -> bool:
    if "immune" in mine.starts:
        return False
    if "zombie" in other.starts:
        return what in lore.edition.contagion.on
    for effect in other.on_share:
        match effect:
            case Swaps() if what in effect.on and other.objective == want.Fated(won=False):
                return True
            case Gives() if what == "card":
                return True
            case EndsGame() if what == "card" and effect.meets == mine.id:
                return True
            case ShowsAll() if mine.id in lore.secret and other.team != mine.team:
                return True
    return False
