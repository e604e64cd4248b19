"""Decks that are legal, but in which a card has nothing to do or no way to win."""

from collections.abc import Iterator

from tworooms.decks.arithmetic import FEWEST_FOR_COLOURS, Draft, Finding
from tworooms.decks.plan import Fix
from tworooms.decks.schedule import rounds_of
from tworooms.engine.objectives import LedBothRooms, WasHostage
from tworooms.engine.terms import CardId, Condition
from tworooms.engine.traits import Card, Cleanses, Gives, PowerEffect, ShowsAll, Swaps, Treats
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message
from tworooms.text.typed import loose


def doubts(draft: Draft) -> Iterator[Finding]:
    yield from _colours(draft)
    yield from _hopeless_zombies(draft)
    yield from _idle_stand_ins(draft)
    yield from _idle_healers(draft)
    yield from _idle_powers(draft)
    yield from _short_game(draft)
    yield from _idle_premature_loss(draft)
    yield from _namesakes(draft)


def _conditions(card: Card) -> set[Condition]:
    """Those that this card can bring into the game."""
    found = {effect.condition for effect in card.on_share if isinstance(effect, Gives)}
    if card.power and card.power.effect in ("love", "hate"):
        found.add("in_love" if card.power.effect == "love" else "in_hate")
    return found | card.starts


def _relies_on_colour(card: Card) -> bool:
    disguised = card.team in ("blue", "red") and card.colour != card.team
    return disguised or "coy" in _conditions(card) or ShowsAll() in card.on_share


def _colours(draft: Draft) -> Iterator[Finding]:
    cards = [card.id for card in draft.cards if _relies_on_colour(card)]
    if draft.showing != "colour":
        if cards:
            text = Message("decks_no_colours", cards=draft.names(cards[:2]))
            allow = draft.setting(Message("decks_fix_allow_colours"), showing="colour")
            yield Finding(("no_colours",), text, (allow, draft.dropping(*cards)))
    elif draft.players < FEWEST_FOR_COLOURS and not any(
        c.deck.prefers_colours for c in draft.cards
    ):
        text = Message("decks_few_for_colours", fewest=FEWEST_FOR_COLOURS)
        whole = draft.setting(Message("decks_fix_whole_cards"), showing="card")
        if cards:
            plain = draft.changed_to(whole.choice).dropping(*cards).choice
            whole = Fix(Message("decks_fix_whole_cards_without", cards=draft.names(cards)), plain)
        yield Finding(("few_players",), text, (whole,))


def _hopeless_zombies(draft: Draft) -> Iterator[Finding]:
    zombies = [card.id for card in draft.cards if "zombie" in card.starts]
    swappers = [card.id for card in draft.cards if any(type(e) is Swaps for e in card.on_share)]
    if not zombies or draft.edition.contagion.among != "everyone":
        return
    if immune := [card.id for card in draft.cards if "immune" in card.starts]:
        text = Message("decks_hopeless_with_immune", cards=draft.names(immune))
        yield Finding(("immune",), text, (draft.dropping(*immune), draft.dropping(*zombies)))
    if swappers:
        text = Message("decks_hopeless_zombies", cards=draft.names(swappers))
        yield Finding(("hopeless",), text, (draft.dropping(*swappers), draft.dropping(*zombies)))


def _idle_stand_ins(draft: Draft) -> Iterator[Finding]:
    idle = [card.id for card in draft.cards if card.stands_in_for]
    if idle and not draft.settings.bury:
        text = Message("decks_idle_stand_ins", cards=draft.names(idle))
        bury = draft.setting(Message("decks_fix_bury"), bury=True)
        yield Finding(("stand_ins",), text, (bury, draft.dropping(*idle)))


def _idle_healers(draft: Draft) -> Iterator[Finding]:
    about = {condition for card in draft.cards for condition in _conditions(card)} - {"immune"}
    idle = [
        card.id
        for card in draft.cards
        for effect in card.on_share
        if (isinstance(effect, Cleanses) and not about)
        or (isinstance(effect, Treats) and not about & effect.conditions)
    ]
    if idle:
        text = Message("decks_idle_healers", cards=draft.names(idle))
        yield Finding(("healers",), text, (draft.dropping(*idle),))


def _with_power(draft: Draft, effect: PowerEffect) -> list[CardId]:
    return [card.id for card in draft.cards if card.power and card.power.effect == effect]


def _idle_powers(draft: Draft) -> Iterator[Finding]:
    """An exchange keeps each room's size, so equal rooms stay as they are for the whole game."""
    size, unequal = divmod(draft.players, 2)
    if unequal or draft.people < draft.seats:
        return
    if movers := _with_power(draft, "bounce") + _with_power(draft, "pull"):
        text = Message("decks_equal_rooms", cards=draft.names(movers))
        yield Finding(("equal_rooms",), text, (draft.dropping(*movers),))
    if size % 2 and (mayors := _with_power(draft, "double_vote")):
        text = Message("decks_odd_rooms", cards=draft.names(mayors), size=size)
        yield Finding(("odd_rooms",), text, (draft.dropping(*mayors),))


def _short_game(draft: Draft) -> Iterator[Finding]:
    rounds, cards = rounds_of(draft.settings), draft.cards
    if restless := [card.id for card in cards if _times_hostage(card) > rounds]:
        text = Message("decks_too_few_exchanges", cards=draft.names(restless))
        yield Finding(("exchanges",), text, (draft.dropping(*restless),))
    if rounds > 1:
        return
    if idle := [card.id for card in cards if card.power and not card.power.in_last_round]:
        text = Message("decks_one_round_powers", cards=draft.names(idle))
        yield Finding(("one_round_powers",), text, (draft.dropping(*idle),))
    if hopeless := [card.id for card in cards if card.objective == LedBothRooms()]:
        text = Message("decks_one_round_objective", cards=draft.names(hopeless))
        yield Finding(("one_round_objective",), text, (draft.dropping(*hopeless),))


def _times_hostage(card: Card) -> int:
    return max((rule.times for rule in card.rules if isinstance(rule, WasHostage)), default=0)


def _idle_premature_loss(draft: Draft) -> Iterator[Finding]:
    others = tuple(each for each in draft.settings.variations if each != "premature_loss")
    possible = rounds_of(draft.settings) > 1 and any(card.second_chance for card in draft.cards)
    if others != draft.settings.variations and not possible:
        stop = draft.setting(Message("decks_fix_no_premature_loss"), variations=others)
        yield Finding(("premature_loss",), Message("decks_nobody_loses_early"), (stop,))


def _namesakes(draft: Draft) -> Iterator[Finding]:
    if not any(card.own for card in draft.cards):
        return
    first: dict[str, Card] = {}
    for card in sorted(draft.dealt, key=lambda card: card.own):
        if first.setdefault(loose(ENGLISH.render(card.name)), card) is not card:
            text = Message("decks_namesakes", name=card.name)
            yield Finding(("namesakes", card.id), text, (draft.dropping(card.id),))
