"""Which fixes are offered. Each shortens the way to a sound deck, so none can undo another."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import msgspec

from tworooms.decks.arithmetic import Draft, Finding, FindingKey
from tworooms.decks.doubts import doubts
from tworooms.decks.faults import faults
from tworooms.decks.one_phone import unplayable
from tworooms.decks.plan import Choice, Fix, Problem

_MOST_SHOWN = 6
MOST_BYTES_OF_FIXES = 48_000


def _distinct(findings: Iterable[Finding]) -> dict[FindingKey, Finding]:
    distinct: dict[FindingKey, Finding] = {}
    for finding in findings:
        distinct.setdefault(finding.key, finding)
    return distinct


class Diagnosis:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.faults = _distinct(faults(draft))

    @cached_property
    def doubts(self) -> dict[FindingKey, Finding]:
        return _distinct(doubts(self.draft))

    @cached_property
    def distance(self) -> tuple[int, ...]:
        """How far the deck is from sound, gravest first.

        A fix may trade a grave fault for lesser ones. As every fix lowers this, any run of them
        ends, and never comes back to a deck.
        """
        draft = self.draft
        left = Counter(kind for kind, *_ in self.faults if kind not in ("unknown", "one_phone"))
        schedule = left.pop("hostages", 0) + left.pop("timing", 0)
        odd_place, _ = left.pop("odd", 0), left.pop("too_few", 0)
        showing = left.pop("showing", 0) + left.pop("colours", 0)
        mild = ("few_players",) in self.doubts
        return (
            len(draft.unknown),
            len(unplayable(draft)),
            left.total(),
            showing,
            draft.seats - draft.people,
            odd_place,
            schedule,
            len(self.doubts) - mild,
            mild,
            len(draft.choice.cards),
        )

    def after(self, choice: Choice) -> "Diagnosis":
        return Diagnosis(self.draft.changed_to(choice))

    def fixes_for(self, finding: Finding) -> tuple[Fix, ...]:
        """Each is tried out. One that raises a new problem is offered only as a last resort."""
        working = self._working(finding, finding.fixes)
        if finding.fixes and not working and finding.key in self.faults:
            working = self._working(finding, [self.draft.starting_over()])
        harmless = [fix for fix, result in working if result.faults.keys() <= self.faults.keys()]
        return tuple(harmless or (fix for fix, _ in working))

    def _working(self, finding: Finding, fixes: Iterable[Fix]) -> list[tuple[Fix, "Diagnosis"]]:
        results = ((fix, self.after(fix.choice)) for fix in dict.fromkeys(fixes))
        return [
            (fix, result)
            for fix, result in results
            if finding.key not in (result.faults | result.doubts)
            and result.distance < self.distance
        ]


def report(draft: Draft) -> tuple[tuple[Problem, ...], tuple[Problem, ...]]:
    """The problems and the warnings.

    Every fix carries the whole choice, so a bulky one gets only the first few.
    """
    diagnosis = Diagnosis(draft)
    problems = list(diagnosis.faults.values())[:_MOST_SHOWN]
    warnings = list(diagnosis.doubts.values())[:_MOST_SHOWN]
    room = max(1, MOST_BYTES_OF_FIXES // len(msgspec.json.encode(draft.choice)))
    told = []
    for finding in (*problems, *warnings):
        fixes = diagnosis.fixes_for(finding)[:room] if room else ()
        room -= len(fixes)
        told.append(Problem(finding.text, fixes))
    return tuple(told[: len(problems)]), tuple(told[len(problems) :])
