"""Whether some statements can all be true, found out in a bounded number of steps."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Is:
    atom: Hashable
    so: bool = True


@dataclass(frozen=True, slots=True)
class _Joined:
    every: bool
    parts: tuple["Formula", ...]


Formula = bool | Is | _Joined


def _joined(every: bool, parts: Iterable[Formula]) -> Formula:
    kept: list[Formula] = []
    for part in parts:
        if isinstance(part, bool):
            if part != every:
                return part
        elif isinstance(part, _Joined) and part.every == every:
            kept += part.parts
        else:
            kept.append(part)
    return _Joined(every, tuple(kept)) if len(kept) > 1 else kept[0] if kept else every


def all_of(parts: Iterable[Formula]) -> Formula:
    return _joined(True, parts)


def any_of(parts: Iterable[Formula]) -> Formula:
    return _joined(False, parts)


def negated(formula: Formula) -> Formula:
    if isinstance(formula, bool):
        return not formula
    if isinstance(formula, Is):
        return Is(formula.atom, not formula.so)
    return _Joined(not formula.every, tuple(map(negated, formula.parts)))


def implies(cause: Formula, effect: Formula) -> Formula:
    return any_of((negated(cause), effect))


def same(one: Formula, other: Formula) -> Formula:
    return all_of((implies(one, other), implies(other, one)))


def at_most_one(parts: Iterable[Formula]) -> Formula:
    denied = list(map(negated, parts))
    return all_of(any_of((one, other)) for at, one in enumerate(denied) for other in denied[:at])


class _OutOfSteps(Exception):
    pass


class Prover:
    """All its proofs share the `steps`. After those, it proves nothing more."""

    def __init__(self, steps: int) -> None:
        self._steps = steps

    def refutes(self, formula: Formula) -> bool:
        waiting = [formula]
        try:
            while waiting:
                case = waiting.pop()
                if case is True:
                    return False
                if case is not False:
                    waiting += (self._given(case, values) for values in _cases(case))
        except _OutOfSteps:
            return False
        return True

    def _given(self, formula: Formula, values: Mapping[Hashable, bool]) -> Formula:
        self._steps -= 1
        if self._steps < 0:
            raise _OutOfSteps
        if isinstance(formula, _Joined):
            return _joined(formula.every, (self._given(part, values) for part in formula.parts))
        if isinstance(formula, Is) and formula.atom in values:
            return values[formula.atom] == formula.so
        return formula


def _cases(formula: Is | _Joined) -> list[dict[Hashable, bool]]:
    """The values that the formula forces, or else both values of its first atom."""
    parts = formula.parts if isinstance(formula, _Joined) and formula.every else (formula,)
    if forced := {part.atom: part.so for part in parts if isinstance(part, Is)}:
        return [forced]
    first: Formula = formula
    while isinstance(first, _Joined):
        first = first.parts[0]
    assert isinstance(first, Is)
    return [{first.atom: not first.so}, {first.atom: first.so}]
