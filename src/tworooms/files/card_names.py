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
from tworooms.text.language import ENGLISH, Language
from tworooms.text.message import Message, quoted, verbatim
from tworooms.text.spelling import closest

TEAM_WORDS: dict[Team, Message] = {team: Message(f"names_team_{team}") for team in get_args(Team)}


class Named(NamedTuple):
    """One card, or the pair that a bare name stands for."""

    cards: tuple[Card, ...]
    plural: bool = False


@cache
def listed(words: Message, language: Language) -> tuple[str, ...]:
    """The words of a list in names.ftl, as far as this language has it."""
    items = language.render(words).split(",") if language.has(words.key) else ()
    return tuple(filter(None, map(str.strip, items)))


def either(words: Message, language: Language) -> tuple[str, ...]:
    return (*listed(words, language), *listed(words, ENGLISH))


@cache
def spelt(words: Message, language: Language) -> frozenset[str]:
    return frozenset(map(letters, either(words, language)))


def letters(text: str) -> str:
    """What is left without case, accents, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold())) or text


def kind_of(card: Card) -> Message:
    return Message("server_card_kind", card=card.name)


def _is_of_pair(card: Card) -> bool:
    return card.deck.repeatable and not card.deck.basic


def _stem(card: Card) -> str:
    return card.id.partition("_")[2] if _is_of_pair(card) else card.id


def _other_names(card: Card) -> tuple[Message, Message]:
    """The singular ones, and the irregular plurals."""
    return Message(f"names_card_{_stem(card)}"), Message(f"names_card_{_stem(card)}.plural")


def search_words(card: Card, language: Language) -> Message:
    """What a host may type to find this card, besides its name and text."""
    burying = [Message("names_burying")] * bool(card.deck.needs_bury or card.stands_in_for)
    lists = [*_other_names(card), TEAM_WORDS[card.team], *burying]
    words = [word for each in lists for word in either(each, language)]
    if (english := ENGLISH.render(card.name)) != language.render(card.name):
        words.append(english)
    return verbatim(", ".join(dict.fromkeys(words)))


def _spellings(edition: Edition, language: Language) -> Iterator[tuple[str, Named]]:
    """Those that come first take precedence."""
    cards = edition.cards.values()
    yield from ((card.id, Named((card,))) for card in cards)
    yield from ((language.render(card.name), Named((card,))) for card in cards)
    for card in cards:
        twin = edition.cards.get(card.deck.counterpart or "") if _is_of_pair(card) else None
        kind = (card, twin) if twin else (card,)
        singular, plural = _other_names(card)
        names = [_stem(card), language.render(kind_of(card)), *listed(singular, language)]
        yield from ((name, Named(kind)) for name in names)
        yield from ((name, Named(kind, True)) for name in listed(plural, language))


def dotted_names(language: Language) -> list[str]:
    """Chinese parts a foreign name with the dot that also stands between the cards of a list."""
    names = {name for each in EDITIONS.values() for name, _ in _spellings(each, language)}
    return sorted(name for name in names if "·" in name)


@lru_cache(maxsize=32)
def _index(edition: Edition, language: Language) -> dict[str, Named]:
    index: dict[str, Named] = {}
    for name, named in _spellings(edition, language):
        index.setdefault(letters(name), named)
    for name, named in list(index.items()):
        for ending in listed(Message("names_plural_endings"), language):
            index.setdefault(name + letters(ending), Named(named.cards, True))
    return index if language is ENGLISH else _index(edition, ENGLISH) | index


def find_named(edition: Edition, text: str, language: Language = ENGLISH) -> Named | None:
    """By a name in this language, or in English."""
    if text in edition.cards:
        return Named((edition.cards[text],))
    first, *rest = re.split("[ ']", text.strip(), maxsplit=1)
    bare = "".join(rest) if letters(first) in spelt(Message("names_articles"), language) else text
    index = _index(edition, language)
    return index.get(letters(text)) or index.get(letters(bare))


def nearest(text: str, language: Language) -> Message | None:
    """The name of the card, in any edition, that this was most likely meant for."""
    known: dict[str, Named] = {}
    for edition in *EDITIONS.values(), EDITIONS["standard"]:
        known |= _index(edition, language)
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
