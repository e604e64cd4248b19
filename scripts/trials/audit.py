"""Compares what a game's clients were told with what is stored."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from trials.guest import Guest
from tworooms.engine.commands import Command
from tworooms.party import log
from tworooms.party.occasion import Sender, device_of
from tworooms.party.view import Views


def audit(stored: Sequence[bytes], guests: Sequence[Guest]) -> Counter[str]:
    entries = log.decode(stored)
    party = log.restore(entries)
    times = Counter(entry.key for entry in entries)
    steps = {entry.key: entry.step for entry in entries}
    found: Counter[str] = Counter()
    for guest in guests:
        device = device_of(guest.token)
        for id, act in guest.sent.items():
            key = log.action_key(device, id)
            found["actions_doubled"] += times[key] > 1
            if id in guest.confirmed:
                step = act.action if isinstance(act.action, Command) else None
                found["actions_confirmed"] += 1
                found["confirmed_actions_lost"] += not times[key] or steps[key] != step
        if guest.finished:
            told = guest.view
            true = Views(party, ()).of(Sender(party.seats.get(device), device))
            # Who is online is not stored.
            found["views_wrong"] += told != replace(true, party=told.party)
    return found
