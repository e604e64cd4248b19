"""The members' views, rebuilt only when asked for, and only in the parts that can have changed."""

from collections.abc import Iterable, Sequence, Set
from itertools import chain

from msgspec.structs import replace

from tworooms.engine.reach import Reach, reach
from tworooms.engine.terms import PlayerId
from tworooms.engine.view import public_view, room_view
from tworooms.party.context import Sender
from tworooms.party.events import AnyEvent, Lent, LoanEvent, Said
from tworooms.party.state import Device, Party
from tworooms.party.view import Views, hand_of, party_view, self_view
from tworooms.party.view_types import View


class KeptViews:
    def __init__(self, party: Party, most_players: int) -> None:
        self.present: Set[Device] = frozenset()
        self._stalled = False
        self._now = 0
        self._shared = Views(party, self.present, self._stalled, most_players)
        self._kept: dict[PlayerId, View] = {}
        self._stale_hands: set[PlayerId] = set()
        self._stale_chats: set[PlayerId] = set()

    @property
    def members(self) -> int:
        return len(self._shared.party.members)

    def of(self, id: PlayerId) -> View:
        shared, view = self._shared, self._kept.get(id)
        party = shared.party
        if view is None:
            view = shared.of(Sender(id, party.members[id].device))
        else:
            if id in self._stale_hands:
                view = replace(view, hand=hand_of(party, id))
            if id in self._stale_chats:
                view = replace(view, chat=shared.chat_of(id))
        if view.room and view.room is not (room := shared.rooms[view.room.name]):
            view = replace(view, room=room)
        if view.game is not shared.game:
            view = replace(view, game=shared.game)
        if view.party is not shared.roster:
            me = self_view(party, Sender(id, party.members[id].device), shared.roster)
            view = replace(view, party=shared.roster, me=me)
        self._stale_hands.discard(id)
        self._stale_chats.discard(id)
        self._kept[id] = view
        return view

    def on(self, device: Device, *, afresh: bool = False) -> View:
        """A view that is sent whole is built `afresh`, or the order in it could tell its age."""
        party = self._shared.party
        id = party.player_on(device, self._now)
        if id is None:
            return self._shared.of(Sender(None, device))
        if afresh:
            self._kept.pop(id, None)
        view = self.of(id)
        if device in party.seats:
            return view
        return replace(view, me=self_view(party, Sender(id, device), view.party))

    def follow(self, party: Party, events: Sequence[AnyEvent]) -> Iterable[Device | None] | None:
        """Gives the devices whose views can have changed, or None for all."""
        of_loans = [event for event in events if isinstance(event, LoanEvent)]
        hearers = {id for e in events if isinstance(e, Said) for id in party.members_in(e.hearers)}
        others = [event for event in events if not isinstance(event, LoanEvent | Said)]
        changed = _reach(party, others)
        if changed is None:
            self._shared = Views(party, self.present, self._stalled, self._shared.most_players)
            self._kept = {}
            return None
        self._shared.party = party
        ids = changed.players | changed.hands | hearers
        # A new borrower is sent all of a view, so it is built afresh.
        changed.players.update(event.loan.player for event in of_loans if isinstance(event, Lent))
        for name in changed.rooms:
            assert party.game is not None
            self._shared.rooms[name] = room_view(party.game, name)
            ids.update(party.game.rooms[name].members)
        for id in changed.players:
            self._kept.pop(id, None)
        self._stale_hands |= changed.hands
        self._stale_chats |= hearers
        if changed.public:
            assert party.game is not None
            self._shared.game = public_view(party.game)
            return None
        return chain(
            (party.members[id].device for id in ids),
            (device for device, loan in party.loans.items() if loan.player in ids),
            (event.device for event in of_loans),
        )

    def follow_time(self, now: int) -> list[Device]:
        """Gives the devices whose loans have run out since the last call."""
        before, self._now = self._now, max(self._now, now)
        loans = self._shared.party.loans
        return [device for device, loan in loans.items() if before < loan.until <= now]

    def follow_presence(self, present: Set[Device], stalled: bool) -> bool:
        """Whether any view can have changed."""
        party = self._shared.party
        shows = stalled != self._stalled or any(d in party.seats for d in present ^ self.present)
        self.present, self._stalled = present, stalled
        if shows:
            self._shared.roster = party_view(party, present, stalled)
        return shows


def _reach(party: Party, events: Sequence[AnyEvent]) -> Reach | None:
    if not events:
        return Reach(rooms=set(), hands=set(), players=set())
    return reach(party.game, events) if party.game else None
