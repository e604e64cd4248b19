"""Which way a bot takes to an objective that offers several."""

from collections.abc import Mapping
from typing import NamedTuple

from tworooms.engine import objectives as want
from tworooms.engine.objectives import Objective, leaves
from tworooms.engine.terms import CardId

_Wishes = Mapping[Objective, bool]
_LIKELY, _EVEN, _UNLIKELY, _REMOTE = 0.8, 0.5, 0.2, 0.05


class Progress(NamedTuple):
    """A view counts a player's `moves`, which a bot takes for their turns as a hostage."""

    rounds_left: int
    moves: int = 0
    met: frozenset[CardId] = frozenset()


class _Way(NamedTuple):
    prospect: float
    course: Objective
    wishes: _Wishes


def course_for(objective: Objective, progress: Progress) -> Objective:
    """The objective with the likeliest of each set of alternatives.

    A choice among rooms alone stays open, since a forecast weighs that better.
    """
    return _best(objective, True, progress, {}).course


def _best(part: Objective, wanted: bool, progress: Progress, wishes: _Wishes) -> _Way:
    if isinstance(part, want.Not):
        return _best(part.part, not wanted, progress, wishes)
    as_wanted = part if wanted else want.Not(part)
    if not isinstance(part, want.AllOf | want.AnyOf):
        prospect = _prospect(part, wanted, progress) * (not _clashes(part, wanted, wishes))
        return _Way(prospect, as_wanted, {**wishes, part: wanted})
    if isinstance(part, want.AllOf) != wanted:
        if all(isinstance(leaf, want.With) for leaf, _ in leaves(part)):
            return _Way(_LIKELY, as_wanted, wishes)
        ways = (_best(each, wanted, progress, wishes) for each in part.parts)
        return max(ways, key=lambda way: way.prospect)
    prospect, courses = 1.0, []
    # What leaves no choice comes first, so that the choices can fit in with it.
    for each in sorted(part.parts, key=lambda each: len([*leaves(each)]) > 1):
        chance, course, wishes = _best(each, wanted, progress, wishes)
        prospect *= chance
        courses.append(course)
    return _Way(prospect, want.AllOf(tuple(courses)), wishes)


def _clashes(part: want.Simple, wanted: bool, wishes: _Wishes) -> bool:
    kinds = {type(each) for each, wished in (*wishes.items(), (part, wanted)) if wished}
    return wishes.get(part, wanted) != wanted or kinds >= {want.Stayed, want.WasHostage}


def _prospect(part: want.Simple, wanted: bool, progress: Progress) -> float:
    chance = _EVEN
    match part:
        case want.Stayed():
            chance = 0 if progress.moves else _LIKELY
        case want.WasHostage(times):
            lacking = max(0, times - progress.moves)
            chance = _EVEN**lacking if lacking <= progress.rounds_left else 0
        case want.Met(cards):
            chance = 1 if progress.met.issuperset(cards) else _UNLIKELY
        case want.Leads():
            chance = _UNLIKELY
        case want.OutcomeIs("neither"):
            chance = _REMOTE
    return chance if wanted else 1 - chance
