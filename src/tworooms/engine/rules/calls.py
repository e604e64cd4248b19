"""The public calls between the last exchange and the reveal."""

from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.aims import call_of
from tworooms.engine.burial import can_be_buried
from tworooms.engine.rules.turn import Turn
from tworooms.engine.state import Game, MadeCall, Player
from tworooms.engine.terms import Refusal
from tworooms.engine.view_types import Answer
from tworooms.text.message import Message, sentences, verbatim

_NOT_TIME_TO_CALL = Refusal("not_now", Message("refusals_not_time_to_call"))
_NO_CALL = Refusal("no_call", Message("refusals_no_call"))
_CALL_COMES_LATER = Refusal("not_your_turn", Message("refusals_call_comes_later"))
YES_OR_NO = (Answer("yes", Message("terms_yes")), Answer("no", Message("terms_no")))


def next_caller(game: Game) -> Player | None:
    """A second chance is called after the cards that have the same call of their own."""
    done = {call.player for call in game.calls}
    waiting = [
        (call.order, player.tenure.lost_early, player.id)
        for player in game.players.values()
        if (call := call_of(game, player)) and player.id not in done
    ]
    return game.players[min(waiting)[-1]] if waiting else None


def why_not_call(game: Game, me: Player) -> Refusal | None:
    if game.phase != "calls":
        return _NOT_TIME_TO_CALL
    if call_of(game, me) is None or any(call.player == me.id for call in game.calls):
        return _NO_CALL
    if next_caller(game) != me:
        return _CALL_COMES_LATER
    return None


def offered_answers(game: Game, me: Player) -> tuple[Answer, ...]:
    """Any card of the deck may be called, but one that cannot be buried is not put forward."""
    cards, call = game.edition.cards, call_of(game, me)
    if call and call.about != "buried_card":
        return accepted_answers(game, me)
    hopeless = {id for id in game.deck if not can_be_buried(game.edition, cards[id], game.deck)}
    return tuple(each for each in accepted_answers(game, me) if each.answer not in hopeless)


def accepted_answers(game: Game, me: Player) -> tuple[Answer, ...]:
    call = call_of(game, me)
    assert call is not None
    match call.about:
        case "outcome":
            return tuple(
                Answer(outcome, Message("terms_side", side=outcome)) for outcome in call.outcomes
            )
        case "buried_card":
            cards = game.edition.cards.values()
            return tuple(Answer(card.id, card.name) for card in cards if card.id in game.deck)
        case "honour":
            return YES_OR_NO
        case "player":
            others = (p for p in game.players.values() if p.room and p.id != me.id)
            return tuple(Answer(other.id, verbatim(other.name)) for other in others)


def _hint(possible: tuple[Answer, ...]) -> Message | None:
    if len(possible) > 3:
        return None
    first, second, last = (possible[at].label for at in (0, len(possible) // 2, -1))
    return Message(
        "refusals_possible_calls", count=len(possible), first=first, second=second, last=last
    )


def call(turn: Turn, me: Player, command: do.MakeCall) -> Refusal | None:
    if refusal := why_not_call(turn.game, me):
        return refusal
    possible = accepted_answers(turn.game, me)
    if all(answer.answer != command.answer for answer in possible):
        return Refusal("bad_answer", sentences(Message("refusals_bad_call"), _hint(possible)))
    turn.emit(ev.Called(MadeCall(me.id, me.card, command.answer), told="all"))
    return None


def pass_call(turn: Turn, caller: Player) -> None:
    """Nobody is told, since that would show a card to those who have yet to call."""
    turn.emit(ev.Called(MadeCall(caller.id, caller.card, None)))
