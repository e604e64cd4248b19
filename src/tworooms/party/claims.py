"""Getting a seat back on another device, and passing on the hosting."""

from collections.abc import Container

from tworooms.engine.terms import PlayerId, Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.lobby import NO_SUCH_MEMBER, Outcome
from tworooms.party.occasion import Occasion, Sender, device_of
from tworooms.party.state import Claim, Device, Party

_MOST_OPEN = 16


def may_answer(party: Party, id: PlayerId, claim: Claim, present: Container[Device]) -> bool:
    """Nobody vouches for their own claim, so the host cannot quietly take a look at a card."""
    if claim.kind == "hosting":
        host_is_here = party.members[party.host].device in present
        return id == party.host or (id != claim.player and not host_is_here)
    if claim.from_hosts_device and claim.player != party.host:
        return id != party.host
    return id == party.host or claim.player == party.host


def _why_not_a_person(party: Party, id: PlayerId) -> Refusal | None:
    if id not in party.members:
        return NO_SUCH_MEMBER
    if party.members[id].device is None:
        return Refusal("is_bot", f"{party.members[id].name} is a bot.")
    return None


def _open(party: Party, claim: Claim) -> Outcome:
    replaced = [number for number, old in party.claims.items() if old.device == claim.device]
    if not replaced and len(party.claims) >= _MOST_OPEN:
        replaced = [min(party.claims)]
    return [*map(ev.ClaimClosed, replaced), ev.Claimed(claim)]


def _pin(occasion: Occasion) -> str:
    return f"{occasion.rng.randrange(1000):03}"


def claim_seat(party: Party, sender: Sender, command: do.ClaimSeat, occasion: Occasion) -> Outcome:
    if sender.id is not None or sender.device is None:
        return Refusal("seated", "This tab has a seat. Join as someone else to ask for another.")
    if refusal := _why_not_a_person(party, command.player):
        return refusal
    hosts = command.beside is not None and party.seats.get(device_of(command.beside)) == party.host
    return _open(party, Claim("seat", command.player, sender.device, _pin(occasion), hosts))


def claim_hosting(
    party: Party, sender: Sender, command: do.ClaimHosting, occasion: Occasion
) -> Outcome:
    if sender.id is None or sender.id == party.host or sender.device is None:
        return Refusal("is_host", "You are the host already.")
    return _open(party, Claim("hosting", sender.id, sender.device, _pin(occasion)))


def answer(party: Party, sender: Sender, command: do.AnswerClaim, occasion: Occasion) -> Outcome:
    claim = party.claims.get(command.claim)
    if claim is None:
        return Refusal("no_claim", "That request has been answered already.")
    if sender.device == claim.device and not command.approve:
        return [ev.ClaimClosed(command.claim)]
    if sender.id is None or not may_answer(party, sender.id, claim, occasion.present):
        return Refusal("not_yours", "Someone else has to answer that request.")
    if not command.approve:
        return [ev.ClaimClosed(command.claim, denied=claim.kind == "seat")]
    if claim.kind == "hosting":
        return _hand_over(party, claim.player)
    return [ev.ClaimClosed(command.claim), ev.SeatMoved(claim.player, claim.device)]


def pass_hosting(
    party: Party, sender: Sender, command: do.PassHosting, occasion: Occasion
) -> Outcome:
    if command.player == party.host:
        return Refusal("is_host", "You are the host already.")
    return _why_not_a_person(party, command.player) or _hand_over(party, command.player)


def _hand_over(party: Party, id: PlayerId) -> Outcome:
    settled = [number for number, claim in party.claims.items() if claim.kind == "hosting"]
    return [*map(ev.ClaimClosed, settled), ev.HostChanged(id)]
