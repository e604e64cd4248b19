"""What makes an own card illegal, whatever the deck. Files, parties and printing all ask here."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, get_args

import msgspec
import regex
from msgspec.structs import astuple, replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ODD_ONE
from tworooms.decks.own_cards import (
    DEEPEST_OBJECTIVE,
    LONGEST_ID,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_OBJECTIVE_PARTS,
    MOST_OWN_BYTES,
    MOST_OWN_CARDS,
    MOST_TIMES_HOSTAGE,
    Goal,
    OwnCard,
    Wins,
    named_by,
    parts_of,
    power_of,
)
from tworooms.decks.plan import Choice
from tworooms.engine.conditions import gain
from tworooms.engine.terms import Colour, EditionId, Outcome
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message, listing, quoted, verbatim
from tworooms.text.typed import is_blank, is_longer, loose, tidy

GOAL_KEYS: tuple[str, ...] = Goal.__struct_encode_fields__
_IDENTIFIER = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}_\-]*")
_EMBLEM = regex.compile(r"[a-z0-9\-]{1,64}")
# What a player saw is a card or a colour, and a call names a card or an outcome.
_SIDES = frozenset((*get_args(Colour), *get_args(Outcome)))
_LONGEST_REFERENCE = len("blue_") + LONGEST_ID
_BOXED = {id: {loose(card): card for card in each.cards} for id, each in EDITIONS.items()}


class Flaw(NamedTuple):
    """`place` is a field of the card, or a path below one: `wins.all[0].with`."""

    place: str
    cause: Message


class IllegalCard(ValueError):
    """`place` is a path from `own_cards` down."""

    def __init__(self, place: str, cause: Message) -> None:
        self.place, self.cause = place, cause
        self.message = Message("files_fault", place=place, cause=cause)
        super().__init__(ENGLISH.render(self.message))


def checked_choice(choice: Choice) -> Choice:
    """A choice from outside, as it is kept. Raises IllegalCard."""
    settings = choice.settings
    if settings.odd_card == ODD_ONE:
        # The encoder leaves a default out only if it is the very same string.
        settings = replace(settings, odd_card=ODD_ONE)
    own_cards = checked_own_cards(settings.edition, choice.own_cards)
    return replace(choice, settings=settings, own_cards=own_cards)


def checked_own_cards(edition: EditionId, cards: Sequence[OwnCard]) -> tuple[OwnCard, ...]:
    """The cards as they are kept. Whether a deck has the cards that they name is for its plan."""
    if len(cards) > MOST_OWN_CARDS:
        raise IllegalCard("own_cards", Message("own_too_many", most=MOST_OWN_CARDS))
    kept = tuple(map(tidied, cards))
    for index, card in enumerate(kept):
        for place, cause in flaws(edition, card, kept[:index], kept[index + 1 :]):
            raise IllegalCard(f"own_cards[{index}].{place}", cause)
    if len(msgspec.json.encode(kept)) > MOST_OWN_BYTES:
        raise IllegalCard("own_cards", Message("own_too_large", most=MOST_OWN_BYTES))
    return kept


def fit_edition(edition: EditionId, cards: Sequence[OwnCard]) -> bool:
    try:
        checked_own_cards(edition, cards)
    except IllegalCard:
        return False
    return True


def tidied(card: OwnCard) -> OwnCard:
    starts = tuple(dict.fromkeys(card.starts))
    return replace(card, name=_tidy(card.name), text=_tidy(card.text), starts=starts)


def _tidy(text: str) -> str:
    """What is far too long is refused anyway, and so the sooner."""
    return text if len(text) > MOST_OWN_BYTES else tidy(text)


def flaws(
    edition: EditionId, card: OwnCard, earlier: Sequence[OwnCard], later: Sequence[OwnCard] = ()
) -> Iterator[Flaw]:
    """Of a tidied card among others. An identifier belongs to the first card that has it."""
    if cause := _why_not_identifier(edition, card, earlier):
        yield Flaw("id", cause)
    yield from _words(card)
    yield from _traits(card)
    if card.wins is None and card.colour in ("grey", "green"):
        yield Flaw("wins", Message("own_needs_objective"))
    elif oversize := why_too_large(card.wins):
        yield oversize
    else:
        for place, depth, part in parts_of(card.wins):
            yield from _part(place, depth, part)
        yield from _references(edition, card, (*earlier, card, *later))


def _why_not_identifier(
    edition: EditionId, card: OwnCard, earlier: Sequence[OwnCard]
) -> Message | None:
    if len(card.id) > LONGEST_ID:
        return Message("own_id_too_long", most=LONGEST_ID)
    if not _IDENTIFIER.fullmatch(card.id):
        return Message("own_id_misshapen", id=quoted(card.id))
    if any(loose(id) in _SIDES for id in card.teams):
        return Message("own_id_is_a_side", id=quoted(card.id))
    # Files are read without regard to case and hyphens, so those cannot tell two cards apart.
    others = {loose(id): id for other in earlier for id in (other.id, *other.teams)}
    for id in (card.id, *card.teams):
        if boxed := _BOXED[edition].get(loose(id)):
            name = EDITIONS[edition].cards[boxed].name
            return Message("own_id_of_boxed_card", id=quoted(id), card=name)
        if loose(id) in others:
            return Message("own_id_taken", id=quoted(id))
    return None


def _words(card: OwnCard) -> Iterator[Flaw]:
    if is_longer(card.name, LONGEST_NAME):
        yield Flaw("name", Message("own_name_too_long", most=LONGEST_NAME))
    elif is_blank(card.name):
        yield Flaw("name", Message("own_name_blank"))
    if is_longer(card.text, LONGEST_TEXT):
        yield Flaw("text", Message("own_text_too_long", most=LONGEST_TEXT))
    elif is_blank(card.text):
        yield Flaw("text", Message("own_text_blank"))
    # Which drawings there are is left open, so that a card from a later release still plays.
    if card.emblem is not None and not _EMBLEM.fullmatch(card.emblem):
        yield Flaw("emblem", Message("own_emblem_misshapen", emblem=quoted(card.emblem)))


def _traits(card: OwnCard) -> Iterator[Flaw]:
    for index, one in enumerate(card.starts):
        for other in card.starts[index + 1 :]:
            if not gain(frozenset({one}), other):
                names = listing(Message(f"conditions_{each}.as") for each in (one, other))
                yield Flaw("starts", Message("own_opposites", conditions=names))
    teamless = card.colour in ("grey", "green")
    if teamless and card.power and power_of(card.power).effect == "double_vote":
        yield Flaw("power", Message("own_power_needs_team"))


def why_too_large(wins: Wins | None) -> Flaw | None:
    """To be asked before anything that follows an objective by recursion."""
    parts = list(islice(parts_of(wins), MOST_OBJECTIVE_PARTS + 1))
    if any(depth > DEEPEST_OBJECTIVE for _, depth, _ in parts):
        return Flaw("wins", Message("own_objective_too_deep", most=DEEPEST_OBJECTIVE))
    if len(parts) > MOST_OBJECTIVE_PARTS:
        return Flaw("wins", Message("own_objective_too_large", most=MOST_OBJECTIVE_PARTS))
    return None


def _part(place: str, depth: int, part: Wins) -> Iterator[Flaw]:
    if not isinstance(part, Goal):
        if part == "honour" and depth:
            yield Flaw(place, Message("own_honour_in_part"))
    elif sum(value is not None for value in astuple(part)) != 1:
        yield Flaw(place, Message("own_one_kind", kinds=listing(map(quoted, GOAL_KEYS), "or")))
    elif () in (part.all, part.any):
        yield Flaw(f"{place}.{'all' if part.any is None else 'any'}", Message("own_no_parts"))
    elif part.hostage is not None and not 1 <= part.hostage <= MOST_TIMES_HOSTAGE:
        yield Flaw(f"{place}.hostage", Message("own_times_hostage", most=MOST_TIMES_HOSTAGE))


def _references(edition: EditionId, card: OwnCard, every: Sequence[OwnCard]) -> Iterator[Flaw]:
    boxed = EDITIONS[edition].cards
    pairs = {id: own.name for own in every if own.colour == "both" for id in (own.id, *own.teams)}
    for place, id in named_by(card):
        if id in boxed and boxed[id].deck.repeatable:
            yield Flaw(place, Message("own_names_repeatable", card=boxed[id].name))
        elif id in pairs:
            yield Flaw(place, Message("own_names_repeatable", card=verbatim(pairs[id])))
        elif len(id) > _LONGEST_REFERENCE or not _IDENTIFIER.fullmatch(id):
            yield Flaw(place, Message("decks_no_such_card", typed=quoted(id)))
