"""A game told from its events, secrets and all. It is for when the game is over."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tworooms.engine import events as ev
from tworooms.engine.conditions import BONDS
from tworooms.engine.settings import Deal
from tworooms.engine.terms import ROOMS, CardId, Condition, PlayerId, Value
from tworooms.engine.verdict_view import verdict_view
from tworooms.replay.replaying import Replay
from tworooms.text.message import Joint, Message, listing

Kind = Literal[
    "deal", "leader", "share", "reveal", "change", "power", "move", "host", "ending", "refused"
]
_Told = Iterator[tuple[Kind, Message]]


class Passage(Value, frozen=True):
    """The deal is told in round 0."""

    round: int
    kind: Kind
    text: Message


def story(replay: Replay) -> list[Passage]:
    """A replayed game, with each refused step in its place."""
    file = replay.file
    teller = Teller(file.deal)
    lines = teller.tell(replay.opening)
    for number, (step, events) in enumerate(zip(file.steps, replay.events, strict=True)):
        if refusal := replay.refused.get(number):
            text = Message(
                "story_refused",
                step=str(number),
                action=str(step.command.__struct_config__.tag),
                by_host=step.by is None,
                name="" if step.by is None else teller.names[step.by],
                reason=refusal.message,
            )
            lines.append(Passage(teller.round, "refused", text))
        lines += teller.tell(events)
    return lines


class Teller:
    """Passes over what came to nothing, such as drafts, open requests and single votes."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.round = 1
        self.names = {seat.id: seat.name for seat in deal.seats}
        self._edition = deal.edition
        self._cards = {seat.id: seat.card for seat in deal.seats}
        self._conditions = {seat.id: self._edition.cards[seat.card].starts for seat in deal.seats}

    def tell(self, events: Iterable[ev.Event]) -> list[Passage]:
        return [
            Passage(0 if kind == "deal" else self.round, kind, text)
            for event in events
            for kind, text in self._tell(event)
        ]

    def outside_the_rooms(self) -> Iterator[Message]:
        """What the deal put in neither room: who roams, and the cards that nobody got."""
        if roaming := [seat.id for seat in self.deal.seats if seat.room is None]:
            yield Message("story_in_no_room", players=self._all(roaming))
        if self.deal.buried:
            yield Message("story_buried", card=self._card(self.deal.buried))
        if self.deal.set_aside:
            yield Message("story_set_aside", card=self._card(self.deal.set_aside))

    def _card(self, card: CardId) -> Message:
        return self._edition.cards[card].name

    def _who(self, id: PlayerId) -> Message:
        return Message("story_player", name=self.names[id], card=self._card(self._cards[id]))

    def _all(self, ids: Iterable[PlayerId]) -> Message:
        return listing(map(self._who, ids))

    def _tell(self, event: ev.Event) -> _Told:
        who = self._who
        match event:
            case ev.Dealt():
                for room in ROOMS:
                    if seated := [seat.id for seat in self.deal.seats if seat.room == room]:
                        yield "deal", Message("story_in_room", room=room, players=self._all(seated))
                yield from (("deal", text) for text in self.outside_the_rooms())
            case ev.RoundOpened():
                self.round = event.round
            case ev.LeaderChanged(how=how) if how != "term_ended":
                yield "leader", self._leader(event)
            case ev.Shared(what=what, forced=forced):
                pair = self._all(event.players)
                yield "share", Message("story_shared", players=pair, what=what, forced=forced)
            case ev.RequestClosed(player=asker, target=asked, declined=True):
                yield "share", Message("story_declined", player=who(asked), asker=who(asker))
            case ev.Shown(how="private" | "public"):
                yield "reveal", self._shown(event)
            case ev.ConditionsChanged():
                yield from (("change", text) for text in self._conditions_changed(event))
            case ev.CardTaken():
                yield "change", self._card_taken(event)
            case ev.PowerUsed(player=id, targets=()):
                yield "power", Message("story_power", player=who(id))
            case ev.PowerUsed(player=id, targets=ids):
                yield "power", Message("story_power_on", player=who(id), targets=self._all(ids))
            case ev.Held():
                yield "power", Message("story_held", player=who(event.player), room=event.room)
            case ev.Named(player=id, target=target):
                yield "power", Message("story_named", player=who(id), named=who(target))
            case ev.LostEarly(players=ids):
                yield from (("change", Message("story_lost_early", player=who(id))) for id in ids)
            case ev.Bounced(player=id, room=room, pulled=True):
                yield "move", Message("story_pulled", player=who(id), room=room)
            case ev.Bounced(player=id, room=room):
                yield "move", Message("story_bounced", player=who(id), room=room)
            case ev.Exchanged():
                for room, sent in zip(ROOMS, (event.from_a, event.from_b), strict=True):
                    yield "move", Message("story_sent", room=room, players=self._all(sent))
            case ev.Ended():
                steps = verdict_view(self.deal, event.verdict).steps
                yield from (("ending", step) for step in steps)
            case _:
                if interruption := self._interruption(event):
                    yield "host", interruption

    def _leader(self, event: ev.LeaderChanged) -> Message:
        if event.leader is None:
            return Message("story_leader_lost", room=event.room)
        return Message(
            "story_leader" if event.unseated is None else "story_leader_replaced",
            how=event.how,
            room=event.room,
            leader=self._who(event.leader),
            by=listing(self.names[id] for id in event.by),
            count=len(event.by),
            unseated="" if event.unseated is None else self._who(event.unseated),
        )

    def _shown(self, event: ev.Shown) -> Message:
        player, what = self._who(event.player), "card" if event.card else "colour"
        if event.how == "public":
            return Message("story_showed_room", player=player, what=what)
        return Message("story_showed", player=player, what=what, to=self._all(event.to))

    def _conditions_changed(self, event: ev.ConditionsChanged) -> Iterator[Message]:
        before, after = self._conditions[event.player], event.conditions
        self._conditions[event.player] = after
        who = self._who(event.player)
        if lost := before - after:
            yield Message("story_no_longer", player=who, conditions=_named(lost, "or"))
        if gained := after - before - BONDS:
            yield Message("story_became", player=who, conditions=_named(gained, "and"))
        if event.partner is not None and (after == before or (after - before) & BONDS):
            partner = self._who(event.partner)
            yield Message("story_bond", player=who, partner=partner, love="in_love" in after)

    def _card_taken(self, event: ev.CardTaken) -> Message:
        self._cards[event.player] = event.card
        self._conditions[event.player] = event.conditions
        name, card = self.names[event.player], self._card(event.card)
        if event.giver is None:
            return Message("story_sobered", name=name, card=card)
        return Message("story_got_card", name=name, card=card, giver=self.names[event.giver])

    def _interruption(self, event: ev.Event) -> Message | None:
        match event:
            case ev.Paused():
                return Message("story_paused")
            case ev.Resumed():
                return Message("story_resumed")
            case ev.TimeAdded():
                return Message("story_time_added", seconds=event.seconds)
            case ev.WentAway():
                return Message("story_away", player=self._who(event.player))
            case ev.CameBack():
                return Message("story_back", player=self._who(event.player))
            case ev.MovedOn(room=str(room), for_leader=True):
                return Message("story_leader_ensured", room=room)
            case ev.MovedOn(room=str(room)):
                return Message("story_moved_room_on", room=room)
            case ev.MovedOn():
                return Message("story_moved_call_on")
            case _:
                return None


def _named(conditions: frozenset[Condition], joint: Joint) -> Message:
    return listing((Message(f"conditions_{id}") for id in sorted(conditions)), joint)
