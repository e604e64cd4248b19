"""What a player is playing for now: their card's objective, or whatever has replaced it."""

from tworooms.engine import objectives as want
from tworooms.engine.conditions import BOND_OF
from tworooms.engine.objectives import Objective
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import CardId, Condition
from tworooms.engine.traits import Call, Card


def new_objective(game: Game, player: Player) -> Objective | None:
    """The one that a condition of the player's carries, which replaces their card's."""
    carried = game.edition.carried.items()
    return next((each for condition, each in carried if condition in player.conditions), None)


def conversions(game: Game) -> tuple[Condition, ...]:
    """What a player can become in this deck, which replaces their card's objective."""
    cards = [game.edition.cards[id] for id in game.deck]
    effects = {card.power.effect for card in cards if card.power}
    possible = {condition for card in cards for condition in card.starts}
    possible |= {bond for effect, bond in BOND_OF.items() if effect in effects}
    return tuple(condition for condition in game.edition.carried if condition in possible)


def card_objective(game: Game, player: Player) -> Objective | None:
    return want.CalledOutcome() if player.tenure.lost_early else game.card_of(player).objective


def call_of(game: Game, player: Player) -> Call | None:
    """The call that the player makes after the last exchange."""
    card = game.card_of(player)
    return card.second_chance if player.tenure.lost_early else card.call


def stand_in(game: Game, role: CardId) -> CardId:
    """The card that plays this role: its own, unless that is buried and has a stand-in."""
    if role != game.deal.buried:
        return role
    cards = game.edition.cards
    return next((card for card in game.deck if cards[card].stands_in_for == role), role)


def may_lose_early(game: Game) -> list[Card]:
    """The deck's cards that can get a second chance. In a game of one round, none has the time."""
    if "premature_loss" not in game.deal.settings.variations or len(game.deal.schedule) == 1:
        return []
    cards = game.edition.cards.values()
    return [card for card in cards if card.second_chance and card.id in game.deck]


def has_lost_already(game: Game, player: Player) -> bool:
    """Whether the holder of a card with a second chance needs it, with one round to go."""
    card, record, rounds = game.card_of(player), player.record, len(game.deal.schedule)
    match card.objective if card.second_chance else None:
        case want.Stayed():
            return record.moves > 0
        case want.Not(want.SawUnseating()):
            return record.saw_unseating
        case want.Not(want.Met(cards, "any")):
            return any(stand_in(game, role) in player.tenure.met for role in cards)
        case want.MostlyHostage():
            return 2 * (record.times_hostage + 1) <= rounds
        case want.MostlyUnseating():
            return 2 * (len(record.rounds_unseating) + 1) <= rounds
    return False
