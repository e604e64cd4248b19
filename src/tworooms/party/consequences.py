"""What follows from an event, whichever action led to it. `decide` stores it with the event.

A log of version 1 lacks these facts, and gets them from here as it is read. To change one of these
rules, leave its old form in `migrations`.
"""

from msgspec.structs import replace

from tworooms.engine.events import Ended
from tworooms.engine.state import Game
from tworooms.engine.terms import PlayerId
from tworooms.party import events as ev
from tworooms.party.chat import hearers
from tworooms.party.lending import ending_loans_of
from tworooms.party.state import Device, Party
from tworooms.party.voice import untying


def with_consequences(party: Party, event: ev.AnyEvent) -> list[ev.AnyEvent]:
    match event:
        case ev.Said():
            return [replace(event, hearers=party.mask_of(hearers(party, event)))]
        case ev.Abandoned() | Ended() if party.game and party.running:
            return [event, *excused(party.game)]
        case ev.Removed(id, left):
            device = None if left else party.members[id].device
            barred = [ev.Barred(party.browser_of(device), id)] if device else []
            moot = (n for n, claim in party.claims.items() if claim.player == id)
            return [*barred, *map(ev.ClaimClosed, moot), *_on_losing_a_device(party, id), event]
        case ev.SecretSet(id):
            return [*_on_losing_a_device(party, id), event]
        case ev.SeatMoved(id, device, beside, by):
            taking = _on_taking_a_seat(party, device, beside, by)
            return [*_on_losing_a_device(party, id), event, *taking]
        case ev.Joined(device=str(device)):
            return [event, *_on_taking_a_seat(party, device, event.beside, event.by)]
    return [event]


def excused(game: Game) -> list[ev.PartyEvent]:
    """Whoever is away at the end of a game is left out of the next."""
    return [ev.SatOut(id) for id in game.away]


def _on_losing_a_device(party: Party, id: PlayerId) -> list[ev.PartyEvent]:
    """A request for a secret goes too, or its maker could approve it from their next device."""
    device = party.members[id].device
    asked = (n for n, claim in party.claims.items() if claim.secret and claim.device == device)
    return [*map(ev.ClaimClosed, asked), *ending_loans_of(party, id), *untying(party, {id})]


def _on_taking_a_seat(
    party: Party, device: Device, beside: Device | None, by: tuple[PlayerId, ...]
) -> list[ev.PartyEvent]:
    browser = beside if beside and beside != device else party.browser_of(device)
    # Older logs hold returns that nobody had to approve.
    forgiven = (
        [ev.Unbarred(browser)] if browser in party.barred and (party.host in by or not by) else []
    )
    moot = (n for n, claim in party.claims.items() if claim.device == device)
    return [*forgiven, *map(ev.ClaimClosed, moot)]
