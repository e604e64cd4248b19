"""What makes a group's own hostages or round lengths illegal."""

from collections.abc import Iterator

from tworooms.decks.arithmetic import Draft, Finding
from tworooms.decks.plan import Fix
from tworooms.decks.schedule import (
    LONGEST_ROUND,
    MOST_ROUNDS,
    SHORTEST_ROUND,
    fitted,
    fitted_hostages,
    most_hostages,
    rounds_of,
)
from tworooms.text.message import Message, listing


def schedule_faults(draft: Draft) -> Iterator[Finding]:
    yield from _hostages(draft)
    yield from _timing(draft)


def _hostages(draft: Draft) -> Iterator[Finding]:
    counts, most = draft.settings.hostages, most_hostages(draft.players)
    if counts is None:
        return
    nearest = tuple(min(count, most) for count in fitted_hostages(counts))
    if counts == nearest:
        return
    place = "settings.hostages"
    if len(counts) != len(nearest):
        text = Message("decks_hostage_rounds", most=MOST_ROUNDS, count=len(counts))
    elif min(counts) < 1:
        text, place = Message("decks_no_hostage"), f"{place}[{counts.index(min(counts))}]"
    else:
        text = Message("decks_too_many_hostages", players=draft.players, most=most)
        place = f"{place}[{counts.index(max(counts))}]"
    label = Message("decks_fix_hostages", counts=listing(nearest, "commas"))
    fixes = (draft.setting(label, hostages=nearest), _usual_hostages(draft))
    yield Finding(("hostages",), text, fixes, place)


def _usual_hostages(draft: Draft) -> Fix:
    timing = draft.settings.timing
    timing = timing if isinstance(timing, str) else fitted(timing, 3)
    label = Message("decks_fix_usual_hostages")
    return draft.setting(label, hostages=None, rounds=3, timing=timing)


def _timing(draft: Draft) -> Iterator[Finding]:
    lengths, rounds = draft.settings.timing, rounds_of(draft.settings)
    if isinstance(lengths, str) or lengths == (nearest := fitted(lengths, rounds)):
        return
    text = (
        Message("decks_round_length", shortest=str(SHORTEST_ROUND), longest=str(LONGEST_ROUND))
        if len(lengths) == rounds
        else Message("decks_round_count", rounds=rounds, count=len(lengths))
    )
    label = Message("decks_fix_lengths", lengths=listing(map(str, nearest), "commas"))
    classic = draft.setting(Message("decks_fix_classic_times"), timing="classic")
    fixes = (draft.setting(label, timing=nearest), classic)
    yield Finding(("timing",), text, fixes, "settings.timing")
