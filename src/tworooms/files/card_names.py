"""Finds cards by the names that people know them by."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.faults import no_such_card
from tworooms.engine.terms import CardId, Team
from tworooms.engine.traits import Card, Edition
from tworooms.files.document import Node
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message, listing, quoted
from tworooms.text.spelling import closest

TEAM_WORDS: dict[Team, Message] = {team: Message(f"names_team_{team}") for team in get_args(Team)}


class Named(NamedTuple):
    """One card, or the pair that a bare name stands for."""

    cards: tuple[Card, ...]
    plural: bool = False


@cache
def listed(words: Message) -> tuple[str, ...]:
    return tuple(word.strip() for word in ENGLISH.render(words).split(","))


def letters(text: str) -> str:
    """What is left without case, accents, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold())) or text


def kind_of(card: Card) -> Message:
    return Message("server_card_kind", card=card.name)


def _is_of_pair(card: Card) -> bool:
    return card.deck.repeatable and not card.deck.basic


def _stem(card: Card) -> str:
    return card.id.partition("_")[2] if _is_of_pair(card) else card.id


def _other_names(card: Card) -> tuple[list[Message], list[Message]]:
    """The singular ones, and the irregular plurals."""
    names, plural = (
        Message(f"names_card_{_stem(card)}"),
        Message(f"names_card_{_stem(card)}.plural"),
    )
    if ENGLISH.has(plural.key):
        return [], [plural]
    return [names] * ENGLISH.has(names.key), []


def search_words(card: Card) -> Message:
    """What a host may type to find this card, besides its name and text."""
    singular, plural = _other_names(card)
    burying = [Message("names_burying")] * bool(card.deck.needs_bury or card.stands_in_for)
    return listing([*singular, *plural, TEAM_WORDS[card.team], *burying], "commas")


def _spellings(edition: Edition) -> Iterator[tuple[str, Named]]:
    """Those that come first take precedence."""
    cards = edition.cards.values()
    yield from ((card.id, Named((card,))) for card in cards)
    yield from ((ENGLISH.render(card.name), Named((card,))) for card in cards)
    for card in cards:
        twin = edition.cards.get(card.deck.counterpart or "") if _is_of_pair(card) else None
        kind = (card, twin) if twin else (card,)
        singular, plural = _other_names(card)
        names = [
            _stem(card),
            ENGLISH.render(kind_of(card)),
            *(n for s in singular for n in listed(s)),
        ]
        yield from ((name, Named(kind)) for name in names)
        yield from ((name, Named(kind, True)) for each in plural for name in listed(each))


@lru_cache(maxsize=32)
def _index(edition: Edition) -> dict[str, Named]:
    index: dict[str, Named] = {}
    for name, named in _spellings(edition):
        index.setdefault(letters(name), named)
    for name, named in list(index.items()):
        for ending in listed(Message("names_plural_endings")):
            index.setdefault(name + ending, Named(named.cards, True))
    return index


def find_named(edition: Edition, text: str) -> Named | None:
    if text in edition.cards:
        return Named((edition.cards[text],))
    first, _, rest = text.strip().partition(" ")
    bare = rest if letters(first) in listed(Message("names_articles")) else text
    return _index(edition).get(letters(text)) or _index(edition).get(letters(bare))


def nearest(text: str) -> Message | None:
    """The name of the card, in any edition, that this was most likely meant for."""
    known = {name: named for each in EDITIONS.values() for name, named in _index(each).items()}
    known |= _index(EDITIONS["standard"])
    meant = closest(letters(text), known)
    if meant is None:
        return None
    card, *twin = known[meant].cards
    return kind_of(card) if twin else card.name


def _find_cards(edition: Edition, text: str) -> tuple[Card, ...]:
    """A colour may stand before or after the name, as in "Coy Boy (red)"."""
    if named := find_named(edition, text):
        return named.cards
    words = re.findall(r"\w+", text)
    for colour, name in (words[:1], words[1:]), (words[-1:], words[:-1]):
        if named := find_named(edition, " ".join(name)):
            return tuple(card for card in named.cards if [card.team] == [*map(letters, colour)])
    return ()


def find_card(edition: Edition, text: str) -> CardId | None:
    cards = _find_cards(edition, text)
    return cards[0].id if len(cards) == 1 else None


def read_cards(node: Node, edition: Edition) -> tuple[CardId, ...]:
    """One card, or a pair."""
    text = node.text()
    if cards := _find_cards(edition, text):
        return tuple(card.id for card in cards)
    elsewhere = (card.id for other in EDITIONS.values() for card in _find_cards(other, text))
    foreign = next((card for card in elsewhere if card not in edition.cards), text)
    raise node.error(no_such_card(edition.id, foreign))


def read_card(node: Node, edition: Edition) -> CardId:
    card, *twin = read_cards(node, edition)
    if twin:
        typed = quoted(node.text())
        raise node.error(Message("names_which_colour", typed=typed, blue=card, red=twin[0]))
    return card
