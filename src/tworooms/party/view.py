"""The one way out of a party. The parts that viewers share are built once for all of them."""

from collections.abc import Container
from functools import lru_cache

from tworooms.cards.deck import plan
from tworooms.engine.offers import offers
from tworooms.engine.terms import ROOMS
from tworooms.engine.view import hand_view, public_view, room_view
from tworooms.engine.views import Offers
from tworooms.party.claims import may_answer
from tworooms.party.occasion import Sender
from tworooms.party.state import Device, Party
from tworooms.party.views import ClaimView, MemberView, PartyView, SelfView, View

_cached_plan = lru_cache(maxsize=256)(plan)


class Views:
    """Every viewer's view of one state of a party."""

    def __init__(self, party: Party, present: Container[Device]) -> None:
        game = party.game
        self.party = party
        self.present = present
        self.roster = party_view(party, present)
        self.plan = _cached_plan(party.choice, len(game.players if game else party.playing))
        self.game = public_view(game) if game else None
        self.rooms = {name: room_view(game, name) for name in ROOMS} if game else {}

    def of(self, viewer: Sender) -> View:
        party, game = self.party, self.party.game
        me = game.players.get(viewer.id) if game and viewer.id is not None else None
        return View(
            party=self.roster,
            plan=self.plan,
            me=self_view(party, viewer, self.present),
            can=offers(game, me, hosting=viewer.id == party.host) if game else Offers(),
            game=self.game,
            room=self.rooms[me.room] if me and me.room else None,
            hand=hand_view(game, me) if game and me else None,
        )


def party_view(party: Party, present: Container[Device]) -> PartyView:
    return PartyView(
        code=party.code,
        host=party.host,
        game=party.deals,
        members={
            id: MemberView(
                member.name,
                sits_out=member.sits_out,
                bot=member.device is None,
                offline=member.device is not None and member.device not in present,
                wins=member.wins,
            )
            for id, member in party.members.items()
        },
        claims={n: ClaimView(c.kind, c.player, c.pin) for n, c in party.claims.items()},
        notes=dict(party.notes),
        locked=party.locked,
    )


def self_view(party: Party, viewer: Sender, present: Container[Device]) -> SelfView:
    id, claims = viewer.id, party.claims.items()
    own = next((n for n, claim in claims if claim.device == viewer.device), None)
    if id is None:
        return SelfView(gone=party.farewells.get(viewer.device or ""), claim=own)
    approves = tuple(n for n, claim in claims if may_answer(party, id, claim, present))
    return SelfView(id, claim=own, approves=approves)
