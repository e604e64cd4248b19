"""What the app is waiting to hear from the table."""

from tworooms.engine.cards import EndsGame
from tworooms.engine.paper.interview import interview
from tworooms.engine.paper.views import Parley, Question
from tworooms.engine.rules import calls
from tworooms.engine.rules.checks import players_text, why_not_play
from tworooms.engine.state import Game
from tworooms.engine.views import Answer


def parley(game: Game) -> Parley | None:
    if game.phase == "leaders":
        steps = ("The leader stands down.", "Appoint someone else, who has to accept.")
        return Parley("Choose a new leader", steps)
    if game.phase == "opening":
        steps = ("Stand in a row, and be silent.", "In turn, show the room your card, or pass.")
        return Parley("The opening reveal", steps)
    if game.phase == "choosing" or (game.phase == "round" and game.untimed):
        return _exchange(game)
    return None


def _exchange(game: Game) -> Parley:
    hostages = players_text(game.hostages)
    if game.edition.bell_commits_pick and not game.untimed:
        choice = f"The leader's pick of {hostages} stands, as it was at the bell."
    else:
        choice = f"The leader names {hostages} to their own room, and cannot go themselves."
    steps = (
        choice,
        "The leaders meet between the rooms, without their hostages.",
        "When both are ready, the hostages change rooms together.",
    )
    title = f"Talk, then send {hostages}" if game.untimed else f"Send {hostages}"
    return Parley(title, steps, game.hostages if game.players else 0)


def question(game: Game) -> Question | None:
    if game.phase != "calls":
        return None
    if not game.players:
        found = interview(game)
        return found if isinstance(found, Question) else None
    caller = calls.next_caller(game)
    assert caller is not None
    card = game.card_of(caller)
    assert card.call is not None
    text = f"{card.name}, step forward. {card.call.question}"
    return Question(len(game.calls), text, calls.answers(game, caller))


def sudden_ends(game: Game) -> tuple[Answer, ...]:
    """The shares that would end the game now."""
    if why_not_play(game):
        return ()
    cards = game.edition.cards
    return tuple(
        Answer(card.id, f"{card.name} shared cards with {cards[effect.meets].title}")
        for card in cards.values()
        if card.id in game.deck
        for effect in card.on_share
        if isinstance(effect, EndsGame)
    )


def can_take_back(game: Game) -> bool:
    return bool(game.answers)
