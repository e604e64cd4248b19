"""What the app is waiting to hear from the players."""

from tworooms.engine.aims import may_lose_early
from tworooms.engine.rules import calls
from tworooms.engine.state import Game
from tworooms.engine.terms import CardId
from tworooms.engine.unrefereed import sudden
from tworooms.engine.unrefereed.interview import interview
from tworooms.engine.unrefereed.view_types import Parley, Question
from tworooms.engine.view_types import Answer
from tworooms.text.message import Message, listing, sentences

_NEW_LEADER = Parley(
    Message("unrefereed_leader"),
    (Message("unrefereed_leader.stand_down"), Message("unrefereed_leader.appoint")),
)
_OPENING = Parley(
    Message("unrefereed_opening"),
    (Message("unrefereed_opening.line_up"), Message("unrefereed_opening.show")),
)


def parley(game: Game) -> Parley | None:
    if game.phase == "choosing" or (game.phase == "round" and game.untimed):
        return _exchange(game)
    return {"leaders": _NEW_LEADER, "opening": _OPENING}.get(game.phase)


def _exchange(game: Game) -> Parley:
    count, settled = game.hostages, game.edition.bell_commits_pick and not game.untimed
    steps = (
        Message("unrefereed_pick_stands" if settled else "unrefereed_pick", count=count),
        Message("unrefereed_leaders_meet"),
        Message("unrefereed_change_rooms"),
    )
    title = Message("unrefereed_talk_and_send" if game.untimed else "unrefereed_send", count=count)
    return Parley(title, steps, count if game.players else 0)


def question(game: Game) -> Question | None:
    if game.phase != "calls":
        return None
    if not game.players:
        found = interview(game)
        return found if isinstance(found, Question) else None
    caller = calls.next_caller(game)
    assert caller is not None
    card = game.card_of(caller)
    text = Message("unrefereed_step_forward", card=card.name, question=card.question)
    if card.deck.repeatable:
        text = Message(
            "unrefereed_step_forward_by_name",
            name=caller.name,
            card=card.name,
            question=card.question,
        )
    return Question(len(game.calls), text, calls.offered_answers(game, caller))


def sudden_ends(game: Game) -> tuple[Answer, ...]:
    """A share is reported after it was made, so neither the bell nor a pause shuts it out."""
    return sudden.shares(game) if game.phase in ("round", "choosing") else ()


def reminder(game: Game) -> Message | None:
    """It is the same whoever holds the cards, and whatever they have done."""
    if game.phase != "round" or not game.in_last_round:
        return None
    lines = [
        Message("unrefereed_take_card_aside", card=card.name)
        for card in game.edition.cards.values()
        if card.takes_set_aside and card.id in game.deck
    ]
    if names := [card.name for card in may_lose_early(game)]:
        lines.append(Message("unrefereed_second_chance", cards=listing(names, "or")))
    return sentences(*lines) if lines else None


def may_show_colour(game: Game) -> bool:
    return game.deal.showing == "colour" and game.phase != "dealt"


def unjudged(game: Game) -> tuple[CardId, ...]:
    """A timer never learns who held the cards with their own goals. A lone winner beats all."""
    if game.players or game.verdict is None or game.verdict.alone:
        return ()
    cards = (game.edition.cards[id] for id in game.deal.cards)
    return tuple(card.id for card in cards if card.objective or card.team not in ("blue", "red"))


def can_take_back(game: Game) -> bool:
    """A share that stopped the clock is two answers, its card and its room, and those stand."""
    played_out = game.exchanges == len(game.deal.schedule)
    return len(game.answers) > (0 if played_out else 2)
