"""What a viewer can do in a party now, from the very checks that `decide` makes."""

from collections.abc import Callable, Iterable, Iterator

from tworooms.engine.commands import Action
from tworooms.engine.room_names import LONGEST_ROOM_NAME
from tworooms.engine.settings import LONGEST_CHANGEOVER
from tworooms.engine.terms import PlayerId, Refusal
from tworooms.party import (
    changeover,
    claims,
    lending,
    lesson,
    lobby,
    next_game,
    room_names,
    unrefereed,
)
from tworooms.party import commands as do
from tworooms.party.context import Sender
from tworooms.party.decide import why_not_theirs
from tworooms.party.plans import next_plan
from tworooms.party.state import Party
from tworooms.party.view_types import PartyOffer

_POSSIBLE = PartyOffer()
_WORTH_TELLING = ("locked", "full", "bad_deck", "no_step")
"""After any other refusal an action has no place on the screen, and is left out."""
_Listing = Iterator[tuple[str, PartyOffer | None]]


def party_offers(party: Party, viewer: Sender, most_players: int) -> dict[str, PartyOffer]:
    def may(kind: type[Action]) -> bool:
        return why_not_theirs(party, viewer, kind) is None

    listings = (_seats, _setting_up) if viewer.id is not None else (_for_a_stranger,)
    listed = (pair for listing in listings for pair in listing(party, viewer, may, most_players))
    return {name: offer for name, offer in listed if offer}


def role_of(party: Party, viewer: Sender) -> object:
    """Viewers in the same role have the same offers, so that they can be worked out once."""
    if viewer.id is None or viewer.id == party.host:
        return viewer.id
    member = party.members[viewer.id]
    player = party.game.players.get(member.id) if party.game else None
    place = (player.room,) if player else None
    return member.sits_out, party.is_bot(member), party.has_no_phone(member.id), place


def _plain(refusal: Refusal | None, most: int | None = None) -> PartyOffer | None:
    if refusal is None:
        return _POSSIBLE if most is None else PartyOffer(most=most)
    return PartyOffer(why=refusal.message) if refusal.code in _WORTH_TELLING else None


def _aimed(
    ids: Iterable[PlayerId], check: Callable[[PlayerId], Refusal | None]
) -> PartyOffer | None:
    players = {id: True for id in ids if not check(id)}
    return PartyOffer(players=players) if players else None


_May = Callable[[type[Action]], bool]


def _for_a_stranger(party: Party, viewer: Sender, may: _May, most: int) -> _Listing:
    if party.mode == "timer":
        yield "join", _plain(unrefereed.why_not_link_timer(party))
    elif may(do.Join):
        yield "join", _plain(lobby.why_not_join(party, viewer, most))
    if may(do.ClaimSeat):
        yield "claim_seat", _aimed(party.members, lambda id: lobby.why_not_a_person(party, id))


def _seats(party: Party, viewer: Sender, may: _May, most: int) -> _Listing:
    me = viewer.id
    assert me is not None
    if may(do.SitOut):
        closed = lobby.why_not_join(party, viewer, most)
        yield ("join", _plain(closed)) if party.members[me].sits_out else ("sit_out", _POSSIBLE)
        yield "rename", None if closed else _plain(lobby.why_not_rename(party, me))
    if may(do.Remove):
        yield "leave", _plain(lobby.why_not_remove(party, viewer, me))
    if may(do.ClaimHosting):
        yield "claim_hosting", _plain(claims.why_not_host(party, me))
    if may(do.Borrow) and not party.is_bot(party.members[me]):
        yield "borrow", _aimed(party.secrets, lambda id: lending.why_not_lend(party, me, id))
        yield "claim_for_guest", _plain(claims.why_not_claim_for_guest(party, viewer))
    if may(do.PassHosting):
        # Trying only those without a card or with a device keeps a big game quick.
        cardless = (id for id in party.members if not party.is_dealt_in(id))
        yield "remove", _aimed(cardless, lambda id: lobby.why_not_remove(party, viewer, id))
        yield (
            "pass_hosting",
            _aimed(party.seats.values(), lambda id: claims.why_not_host(party, id)),
        )
    if may(do.Look):
        yield "look", _aimed(party.members, lambda id: unrefereed.why_not_look(party, id))


def _setting_up(party: Party, viewer: Sender, may: _May, most: int) -> _Listing:
    if may(do.Lock):
        yield "lock", _POSSIBLE
    if may(do.SetRemote):
        yield "set_remote", _POSSIBLE
    if may(do.SetChangeover):
        yield "set_changeover", _plain(changeover.why_not_set_changeover(party), LONGEST_CHANGEOVER)
    if may(do.AddBots):
        yield "add_bots", _plain(lobby.why_full(party, 1, most), lobby.free_places(party, most))
    if may(do.AddGuest):
        yield "add_guest", _plain(lobby.why_full(party, 1, most))
    if may(do.SetForgetful):
        yield "set_forgetful", _plain(lobby.why_not_set_forgetful(party))
    if may(do.Choose):
        yield "choose", _plain(lobby.why_not_choose(party))
    if may(do.NameRooms):
        yield "name_rooms", _plain(room_names.why_not_name_rooms(party), LONGEST_ROOM_NAME)
    if may(do.Teach):
        yield "teach", _plain(lesson.why_not_teach(party))
    if may(do.EndLesson) and party.lesson:
        yield "end_lesson", _POSSIBLE
    if may(do.SetPlayers):
        yield "set_players", _plain(unrefereed.why_not_set_players(party), most)
    if may(do.SetNames):
        yield "set_names", _plain(unrefereed.why_not_set_names(party), most)
    if may(do.DealCards):
        refusal = lobby.why_not_deal(party)
        yield "deal", _plain(refusal) if refusal else PartyOffer(note=next_plan(party).fitted)
    if may(do.StepUp) and party.deals:
        step = next_game.next_step(party)
        yield "step_up", _plain(step) if isinstance(step, Refusal) else PartyOffer(note=step.adds)
    if may(do.Abandon):
        yield "abandon", _plain(lobby.why_not_abandon(party))
