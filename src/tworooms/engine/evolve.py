"""Applies events to a game. It only records; every judgement was made by `decide`."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from tworooms.engine import events as ev
from tworooms.engine.edits import (
    dropping,
    edit_player,
    edit_record,
    edit_room,
    edit_tenure,
    without,
)
from tworooms.engine.news import spread_news
from tworooms.engine.outdating import after_call, after_sight, after_taking, one_of_a_kind
from tworooms.engine.settings import Deal
from tworooms.engine.state import Game, Player, Record, RoomState, Tenure
from tworooms.engine.terms import ROOMS, LeadOffer, PlayerId, Request, Room, other_room

E = TypeVar("E", bound=ev.Fact)
_APPLY: dict[type[ev.Fact], Callable[[Game, Any], Game]] = {}
_BLANK_IN_ROOM: dict[ev.Part, dict[str, object]] = {
    "votes": {"votes": {}},
    "offer": {"offer": None},
    "pick": {"pick": (), "committed": False},
    "seizure": {"usurped": False},
    "handovers": {"handovers": frozenset()},
    "doubling": {"doubled": {}},
    "turns": {"had_turn": frozenset()},
}
_BLANK_IN_HAND: dict[ev.Part, dict[str, object]] = {
    "requests": {"asking": None, "asked_by": {}},
    "invitations": {"invited_by": {}},
}


def dealt(deal: Deal) -> Game:
    """The game that a `Dealt` event starts."""
    players = {
        seat.id: Player(seat.id, seat.name, seat.card, seat.room, Record(frozenset({seat.card})))
        for seat in deal.seats
    }
    rooms = {
        room: RoomState(tuple(seat.id for seat in deal.seats if seat.room == room))
        for room in ROOMS
    }
    cards = [*(seat.card for seat in deal.seats), deal.buried, deal.set_aside, *deal.cards]
    deck = frozenset(filter(None, cards))
    return Game(deal, deck, players, rooms, one_of_a_kind=one_of_a_kind(deal))


def evolve(game: Game, event: ev.Event) -> Game:
    return _APPLY[type(event)](spread_news(game, event), event)


def _on(*kinds: type[E]) -> Callable[[Callable[[Game, E], Game]], Callable[[Game, E], Game]]:
    def register(apply: Callable[[Game, E], Game]) -> Callable[[Game, E], Game]:
        _APPLY.update(dict.fromkeys(kinds, apply))
        return apply

    return register


@_on(ev.Dealt, ev.TimeAdded, ev.MovedOn)
def _only_news(game: Game, event: ev.Fact) -> Game:
    return game


@_on(ev.Cleared)
def _cleared(game: Game, event: ev.Cleared) -> Game:
    in_room = {k: v for part in event.parts for k, v in _BLANK_IN_ROOM.get(part, {}).items()}
    in_hand = {k: v for part in event.parts for k, v in _BLANK_IN_HAND.get(part, {}).items()}
    for name in (event.room,) if event.room else ROOMS:
        room = game.rooms[name]
        draft = {"pick": ()} if "draft" in event.parts and not room.committed else {}
        game = edit_room(game, name, **in_room | draft)
        if "holds" in event.parts:
            game = replace(game, held=game.held.difference(room.members))
        if in_hand:
            blank = {id: replace(game.players[id], **in_hand) for id in room.members}
            game = replace(game, players={**game.players, **blank})
    return game


@_on(ev.Dropped)
def _dropped(game: Game, event: ev.Dropped) -> Game:
    id, name = event.player, game.players[event.player].room
    if name is None:
        return game
    room = game.rooms[name]
    kept = {
        "votes": {by: to for by, to in room.votes.items() if id not in (by, to)},
        "offer": None if room.offer and room.offer.to == id else room.offer,
        "pick": dropping(room.pick, id),
    }
    return edit_room(game, name, **{part: kept[part] for part in event.parts})


@_on(ev.RoundOpened)
def _round_opened(game: Game, event: ev.RoundOpened) -> Game:
    return replace(game, round=event.round)


@_on(ev.PhaseBegan)
def _phase_began(game: Game, event: ev.PhaseBegan) -> Game:
    return replace(game, phase=event.phase)


@_on(ev.ClockSet)
def _clock_set(game: Game, event: ev.ClockSet) -> Game:
    return replace(game, clock=event.clock)


@_on(ev.Paused, ev.Resumed)
def _pause_changed(game: Game, event: ev.Fact) -> Game:
    return replace(game, paused=isinstance(event, ev.Paused))


@_on(ev.BellRang)
def _bell_rang(game: Game, event: ev.BellRang) -> Game:
    return replace(game, phase="choosing", bells=game.bells + 1)


@_on(ev.LeaderChanged)
def _leader_changed(game: Game, event: ev.LeaderChanged) -> Game:
    room = game.rooms[event.room]
    game = edit_room(game, event.room, leader=event.leader)
    if event.how == "term_ended":
        game = edit_room(game, event.room, last_leader=room.leader)
    if event.leader is not None:
        led = game.players[event.leader].record.rooms_led
        game = edit_record(game, event.leader, rooms_led=led | {event.room})
        if event.how == "handed":
            handovers = room.handovers | {(event.leader, event.by[0])}
            game = edit_room(game, event.room, handovers=handovers)
    return game


@_on(ev.UnseatingCounted)
def _unseating_counted(game: Game, event: ev.UnseatingCounted) -> Game:
    for member in game.rooms[event.room].members:
        game = edit_record(game, member, saw_unseating=True)
    for voter in event.credited:
        rounds = game.players[voter].record.rounds_unseating
        game = edit_record(game, voter, rounds_unseating=rounds | {game.round})
    return game


@_on(ev.LeadSecured)
def _lead_secured(game: Game, event: ev.LeadSecured) -> Game:
    return edit_room(game, event.room, usurped=True)


@_on(ev.LeadOffered)
def _lead_offered(game: Game, event: ev.LeadOffered) -> Game:
    return edit_room(game, event.room, offer=LeadOffer(event.by, event.to))


@_on(ev.LeadRefused)
def _lead_refused(game: Game, event: ev.LeadRefused) -> Game:
    return edit_room(game, event.room, offer=None)


@_on(ev.Voted)
def _voted(game: Game, event: ev.Voted) -> Game:
    votes = dict(game.rooms[event.room].votes)
    votes.pop(event.player, None)
    if event.target is not None:
        votes[event.player] = event.target
    return edit_room(game, event.room, votes=votes)


@_on(ev.Asked)
def _asked(game: Game, event: ev.Asked) -> Game:
    game = edit_player(game, event.player, asking=Request(event.target, event.what))
    asked_by = {**game.players[event.target].asked_by, event.player: event.what}
    return edit_player(game, event.target, asked_by=asked_by)


@_on(ev.RequestClosed)
def _request_closed(game: Game, event: ev.RequestClosed) -> Game:
    game = edit_player(game, event.player, asking=None)
    asked_by = without(game.players[event.target].asked_by, event.player)
    return edit_player(game, event.target, asked_by=asked_by)


@_on(ev.Shared)
def _shared(game: Game, event: ev.Shared) -> Game:
    for id, other in (event.players, event.players[::-1]):
        tenure = game.players[id].tenure
        if tenure.first_partner is None:
            tenure = replace(tenure, first_partner=other)
        if event.what == "card":
            tenure = replace(
                tenure,
                met=tenure.met | {game.players[other].card},
                shared_freely=tenure.shared_freely or not event.forced,
            )
        shared = game.players[id].shared
        if shared.get(other) != "card":
            shared = {**shared, other: event.what}
        game = edit_player(game, id, tenure=tenure, shared=shared)
    return game


@_on(ev.Shown)
def _shown(game: Game, event: ev.Shown) -> Game:
    face = event.card or event.colour
    assert face is not None
    players = dict(game.players)
    for id in event.to:
        if id not in event.blind:
            viewer = after_sight(game, players[id], event.player, face)
            faces = (*dropping(viewer.seen.get(event.player, ()), face), face)
            players[id] = replace(viewer, seen={**viewer.seen, event.player: faces})
    return replace(game, players=players)


@_on(ev.Invited)
def _invited(game: Game, event: ev.Invited) -> Game:
    invited_by = {**game.players[event.player].invited_by, event.by: event.waived}
    return edit_player(game, event.player, invited_by=invited_by)


@_on(ev.ConditionsChanged)
def _conditions_changed(game: Game, event: ev.ConditionsChanged) -> Game:
    if "paranoid" in event.conditions - game.players[event.player].conditions:
        game = edit_tenure(game, event.player, shared_freely=False)
    return edit_player(game, event.player, conditions=event.conditions, partner=event.partner)


@_on(ev.CardTaken)
def _card_taken(game: Game, event: ev.CardTaken) -> Game:
    game = after_taking(game, event)
    held = game.players[event.player].record.cards_held | {event.card}
    game = edit_record(game, event.player, cards_held=held)
    if event.clean:
        game = edit_player(game, event.player, partner=None, tenure=Tenure())
    return edit_player(game, event.player, card=event.card, conditions=event.conditions)


@_on(ev.PowerUsed)
def _power_used(game: Game, event: ev.PowerUsed) -> Game:
    return edit_tenure(game, event.player, power_used_in=game.round)


@_on(ev.Named)
def _named(game: Game, event: ev.Named) -> Game:
    return edit_tenure(game, event.player, named=event.target)


@_on(ev.LostEarly)
def _lost_early(game: Game, event: ev.LostEarly) -> Game:
    for id in event.players:
        game = edit_tenure(game, id, lost_early=True)
    return game


@_on(ev.TurnedFaceUp)
def _turned_face_up(game: Game, event: ev.TurnedFaceUp) -> Game:
    return replace(game, face_up=game.face_up | {event.player})


@_on(ev.Held)
def _held(game: Game, event: ev.Held) -> Game:
    return replace(game, held=game.held | {event.player})


@_on(ev.VoteDoubled)
def _vote_doubled(game: Game, event: ev.VoteDoubled) -> Game:
    doubled = {**game.rooms[event.room].doubled, event.player: event.team}
    return edit_room(game, event.room, doubled=doubled)


def _move(game: Game, id: PlayerId, out_of: Room) -> Game:
    into = other_room(out_of)
    game = edit_room(game, out_of, members=dropping(game.rooms[out_of].members, id))
    game = edit_room(game, into, members=tuple(sorted((*game.rooms[into].members, id))))
    game = edit_record(game, id, moves=game.players[id].record.moves + 1)
    return edit_player(game, id, room=into)


@_on(ev.Bounced)
def _bounced(game: Game, event: ev.Bounced) -> Game:
    return _move(game, event.player, event.room)


@_on(ev.Picked)
def _picked(game: Game, event: ev.Picked) -> Game:
    return edit_room(game, event.room, pick=event.players)


@_on(ev.Committed)
def _committed(game: Game, event: ev.Committed) -> Game:
    return edit_room(game, event.room, pick=event.players, committed=True)


@_on(ev.Exchanged)
def _exchanged(game: Game, event: ev.Exchanged) -> Game:
    for room, hostages in zip(ROOMS, (event.from_a, event.from_b), strict=True):
        for id in hostages:
            times = game.players[id].record.times_hostage + 1
            game = _move(edit_record(game, id, times_hostage=times), id, room)
    sent = tuple(sorted(event.from_a + event.from_b))
    return replace(game, sent=sent, exchanges=game.round)


@_on(ev.TurnTaken)
def _turn_taken(game: Game, event: ev.TurnTaken) -> Game:
    return edit_room(game, event.room, had_turn=game.rooms[event.room].had_turn | {event.player})


@_on(ev.Called)
def _called(game: Game, event: ev.Called) -> Game:
    return replace(after_call(game, event), calls=(*game.calls, event.call))


@_on(ev.Answered)
def _answered(game: Game, event: ev.Answered) -> Game:
    return replace(game, answers=event.answers, phase="calls", verdict=None)


@_on(ev.WentAway)
def _went_away(game: Game, event: ev.WentAway) -> Game:
    return replace(game, away=game.away | {event.player})


@_on(ev.CameBack)
def _came_back(game: Game, event: ev.CameBack) -> Game:
    return replace(game, away=game.away - {event.player})


@_on(ev.Ended)
def _ended(game: Game, event: ev.Ended) -> Game:
    return replace(game, phase="over", paused=False, clock=None, verdict=event.verdict)
