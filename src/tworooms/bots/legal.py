"""The actions that a view offers, spelled out as commands."""

import random
from collections.abc import Iterator

from tworooms.engine import commands as do
from tworooms.engine.terms import PlayerId, Room, What
from tworooms.engine.view_types import Offer
from tworooms.party.view_types import View


def possible(offer: Offer | None) -> bool:
    return offer is not None and offer.why is None


def roommates(view: View) -> list[PlayerId]:
    """Everyone in the viewer's room, the viewer included."""
    return _players_in(view, view.room.name) if view.room else []


def _players_in(view: View, room: Room) -> list[PlayerId]:
    return [id for id, seat in view.game.seats.items() if seat.room == room] if view.game else []


def targets(view: View, offer: Offer | None) -> list[PlayerId]:
    if offer is None or offer.why is not None:
        return []
    within_reach = _players_in(view, offer.target_room) if offer.target_room else roommates(view)
    return [id for id in within_reach if id not in (offer.barred or {})]


def hostages(view: View, offer: Offer, wishes: list[PlayerId]) -> tuple[PlayerId, ...]:
    """The first of `wishes` that the offer allows, as many as it asks for."""
    held = view.room.held if view.room else ()
    allowed = set(targets(view, offer))
    spare_held = [id for id in wishes if id in held][offer.held_places or 0 :]
    return tuple([id for id in wishes if id in allowed and id not in spare_held][: offer.count])


def legal_actions(view: View, rng: random.Random) -> Iterator[do.Command]:
    """A player's actions. Where one names several players, it gives one choice drawn at random."""
    can, hand = view.can, view.hand
    if hand is None:
        return
    yield from map(do.Appoint, targets(view, can.appoint))
    yield from map(do.OfferLead, targets(view, can.offer_lead))
    yield from map(do.Vote, targets(view, can.vote))
    showings: tuple[tuple[What, Offer | None, Offer | None, Offer | None], ...] = (
        ("card", can.ask_card, can.reveal_card, can.reveal_card_to_room),
        ("colour", can.ask_colour, can.reveal_colour, can.reveal_colour_to_room),
    )
    for what, ask, reveal, reveal_to_room in showings:
        yield from (do.Ask(id, what) for id in targets(view, ask))
        yield from (do.Reveal(id, what) for id in targets(view, reveal))
        if possible(reveal_to_room):
            yield do.Reveal(None, what)
    for asker, invitation in hand.asked_by.items():
        if invitation.why is None:
            yield do.Accept(asker)
        if possible(can.decline):
            yield do.Decline(asker)
    plain: tuple[tuple[Offer | None, do.Command], ...] = (
        (can.vote, do.Vote(None)),
        (can.take_lead, do.TakeLead()),
        (can.refuse_lead, do.RefuseLead()),
        (can.withdraw if hand.asking else None, do.Withdraw()),
        (can.pass_turn, do.Pass()),
    )
    yield from (command for offer, command in plain if possible(offer))
    if can.call:
        yield from (do.MakeCall(answer.answer) for answer in can.call.answers)
    if can.power and possible(can.power):
        choices, count = targets(view, can.power), can.power.count or 0
        if len(choices) >= count:
            yield do.UsePower(tuple(rng.sample(choices, count)))
    for offer, command in ((can.pick, do.Pick), (can.send, do.Send)):
        if offer and possible(offer):
            wishes = roommates(view)
            rng.shuffle(wishes)
            yield command(hostages(view, offer, wishes))
