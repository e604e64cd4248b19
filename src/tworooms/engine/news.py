"""The news of an event, for those whom it names. It reads the game as it was before the event."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tworooms.engine import events as ev
from tworooms.engine.conditions import BONDS
from tworooms.engine.judging import call_detail
from tworooms.engine.notes import Note, with_note
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import Condition, PlayerId, other_room
from tworooms.engine.verdict_view import tell
from tworooms.text.message import Message, sentences

_Hearers = Iterable[PlayerId] | None
"""None is everyone, room screens included."""


def spread_news(game: Game, event: ev.Event) -> Game:
    if isinstance(event, ev.Voted | ev.Asked | ev.Shared | ev.Cleared):
        return game
    for audience, note in _news(game, event):
        if audience is None:
            game = replace(game, notes=with_note(game.notes, note))
        else:
            players = dict(game.players)
            for id in audience:
                players[id] = replace(players[id], notes=with_note(players[id].notes, note))
            game = replace(game, players=players)
    return game


def _news(game: Game, event: ev.Event) -> Iterator[tuple[_Hearers, Note]]:
    def name(id: PlayerId) -> str:
        return game.players[id].name

    def told(who: ev.Told) -> _Hearers:
        return None if who == "all" else game.rooms[who].members if who else ()

    match event:
        case ev.Shown():
            yield from _shown(game, event)
        case ev.RequestClosed(declined=True):
            text = Message("news_declined", name=name(event.target))
            yield [event.player], Note("declined", text, player=event.target)
        case ev.ConditionsChanged() if game.phase != "dealt":
            yield [event.player], Note("change", _changes(game, event), secret=True)
        case ev.CardTaken():
            card = game.edition.cards[event.card].name
            taken = Message(
                "news_took_card_aside" if event.giver is None else "news_swapped", card=card
            )
            text = sentences(taken, *_losses(game.players[event.player], event.conditions))
            yield [event.player], Note("change", text, secret=True, player=event.giver)
            if event.masked:
                others = [id for id in game.players if id != event.player]
                yield others, Note("change", Message("news_other_took_card_aside"), True)
        case ev.LostEarly(players=losers):
            yield losers, Note("change", Message("news_lost_early"), secret=True)
            others = [id for id in game.players if id not in losers]
            yield others, Note("change", Message("news_not_lost_early"), secret=True)
        case ev.Named():
            text = Message("news_named", name=name(event.player), named=name(event.target))
            yield event.hearers, Note("power", text, secret=True, player=event.player)
        case ev.LeaderChanged():
            yield told(event.told), Note("leader", _new_leader(game, event))
        case ev.LeadRefused() if offer := game.rooms[event.room].offer:
            yield [offer.by], Note("leader", Message("news_lead_refused", name=name(offer.to)))
        case ev.PowerUsed(hitch=str(hitch)):
            # The other powers with a hitch show their card to the whole room.
            text = Message("news_hitch", hitch=hitch)
            yield [event.player], Note("power", text, secret=hitch == "face_up")
        case ev.Held():
            text = Message("news_held", name=name(event.player))
            yield told(event.told), Note("power", text)
        case ev.Bounced():
            text = Message("news_bounced", name=name(event.player), room=other_room(event.room))
            yield told(event.told), Note("move", text, player=event.player)
        case ev.TurnTaken(passed=True):
            text = Message("news_passed", name=name(event.player))
            yield told(event.told), Note("shown", text)
        case ev.Called():
            text = tell(game.deal, call_detail(game, event.call))
            yield told(event.told), Note("call", text, player=event.call.player)
        case ev.TimeAdded():
            yield None, Note("host", Message("news_time_added", seconds=event.seconds))
        case ev.BellRang(early=True):
            yield None, Note("host", Message("news_early_bell"))
        case ev.WentAway():
            yield None, Note("host", Message("news_away", name=name(event.player)))
        case ev.CameBack():
            yield None, Note("host", Message("news_back", name=name(event.player)))
        case ev.MovedOn(room=str(room), for_leader=True):
            yield None, Note("host", Message("news_leader_ensured", room=room))
        case ev.MovedOn():
            yield None, Note("host", Message("news_moved_on", room=event.room or "none"))


def _shown(game: Game, event: ev.Shown) -> Iterator[tuple[_Hearers, Note]]:
    name = game.players[event.player].name
    face = (
        game.edition.cards[event.card].name
        if event.card
        else Message("terms_colour", colour=event.colour or "unknown")
    )
    note = Note(
        "shared" if event.how == "share" else "shown",
        Message(
            "news_shown_card" if event.card else "news_shown_colour",
            name=name,
            how=event.how,
            face=face,
        ),
        secret=True,
        player=event.player,
        card=event.card,
        colour=event.colour,
    )
    yield [id for id in event.to if id not in event.blind], note
    if event.blind and event.how == "share":
        text = Message("news_shared_blind", name=name)
        yield event.blind, Note("shared", text, secret=True, player=event.player)
    elif event.blind:
        text = Message("news_shown_blind", name=name)
        yield event.blind, Note("shown", text, secret=True, player=event.player)


def _losses(player: Player, kept: frozenset[Condition]) -> list[Message]:
    lost = sorted(player.conditions - kept)
    return [Message("news_lost", condition=Message(f"conditions_{id}")) for id in lost]


def _changes(game: Game, event: ev.ConditionsChanged) -> Message:
    player = game.players[event.player]
    lines = _losses(player, event.conditions)
    for id in sorted(event.conditions - player.conditions - BONDS):
        lines.append(Message("news_gained", id=id, condition=Message(f"conditions_{id}")))
        lines.append(Message(f"conditions_{id}.text"))
    if event.partner is not None and event.partner != player.partner:
        name = game.players[event.partner].name
        lines.append(
            Message("news_love" if "in_love" in event.conditions else "news_hate", name=name)
        )
    return sentences(*lines)


def _new_leader(game: Game, event: ev.LeaderChanged) -> Message:
    if event.leader is None:
        return Message("news_no_leader")
    name = game.players[event.leader].name
    if event.how == "voted" and event.unseated is not None:
        return Message("news_unseated", name=name, unseated=game.players[event.unseated].name)
    return Message("news_leader", name=name, how=event.how)
