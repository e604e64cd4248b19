"""The few English sentences that bots understand when a person types them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from tworooms.bots.smart.lore import Lore, lore_of
from tworooms.cards.catalogue import EDITIONS
from tworooms.engine.terms import CardId, PlayerId
from tworooms.party.meanings import Holds, Inquiry, Meaning, VoteFor, WishToKeep, WishToSend
from tworooms.party.view_types import View
from tworooms.text.language import ENGLISH

_Words = tuple[str, ...]
_T = TypeVar("_T")
_WORD = re.compile(r"[.,!?;:]|[^\s.,!?;:]+")
_CONTRACTIONS = re.compile(r"'s\b|'m\b|n't\b|\bim\b|\bdont\b")
_SPELLED_OUT = {"'s": " is", "'m": " am", "n't": " not", "im": "i am", "dont": "do not"}
_DOUBTS = {"if", "maybe", "perhaps", "unless", "whether", "not", "never", "doubt"}
_ASKING = {"who", "where", "what", "which", "any", "anyone", "anything"}
_LONGEST_PHRASE = 12
_ARTICLES = (("the",), ("a",), ("an",), ("our",))


def _words(text: str) -> _Words:
    plain = text.casefold().replace("\u2019", "'")
    return tuple(_WORD.findall(_CONTRACTIONS.sub(lambda found: _SPELLED_OUT[found[0]], plain)))


def _starting(words: _Words, at: int, phrases: Mapping[_Words, _T]) -> _T | None:
    longest = min(len(words), at + _LONGEST_PHRASE)
    found = (words[at:end] for end in range(longest, at, -1))
    return next((phrases[phrase] for phrase in found if phrase in phrases), None)


def _ending(words: _Words, at: int, phrases: Mapping[_Words, _T]) -> _T | None:
    found = (words[start:at] for start in range(max(0, at - _LONGEST_PHRASE), at))
    return next((phrases[phrase] for phrase in found if phrase in phrases), None)


class Phrasebook:
    def __init__(self, names: Mapping[PlayerId, str], lore: Lore) -> None:
        self._lore = lore
        self._players = {_words(name): id for id, name in names.items()}
        # An own card may be named like a colour or a boxed card, which then keeps the name.
        own = {id: card for id, card in lore.cards.items() if card.own}
        faces = {ENGLISH.render(card.name): id for id, card in own.items()}
        faces |= {colour: colour for colour in ("blue", "red", "grey", "green", "black")}
        faces["gray"] = "grey"
        boxed = {id: card for id, card in lore.cards.items() if id not in own}
        # People call a card by the name that it has in the edition that they know.
        known = (card for edition in EDITIONS.values() for card in edition.cards.values())
        faces |= {ENGLISH.render(card.name): card.id for card in known if card.id in boxed}
        faces |= {ENGLISH.render(card.name): id for id, card in boxed.items()}
        self._faces = {_words(name): face for name, face in faces.items()}
        # "On the red team" names a side, whatever the card.
        self._faces |= {
            (*lead, side, "team"): side
            for side in ("blue", "red")
            for lead in (("on",), ("on", "the"))
        }

    def mentions(self, text: str, player: PlayerId) -> bool:
        """Whether the text opens or closes with the player's name, as when it addresses them."""
        words = _words(text.rstrip(".!? "))
        opens = _starting(words, 0, self._players) == player and "is" not in words[1:2]
        return opens or ("," in words and _ending(words, len(words), self._players) == player)

    def read(self, text: str, speaker: PlayerId) -> list[Meaning]:
        words = _words(text)
        meanings: list[Meaning] = []
        start = 0
        for at, word in enumerate((*words, ".")):
            if word in ".!?;" and not self._inside_a_name(words, at):
                meanings += self._read_sentence(words[start:at], word == "?", speaker)
                start = at + 1
        return meanings

    def _inside_a_name(self, words: _Words, at: int) -> bool:
        """As the full stop of "Dr. Boom" is."""
        return any(
            words[start:end] in self._faces or words[start:end] in self._players
            for start in range(max(0, at - 3), at)
            for end in range(at + 1, min(len(words), at + 3) + 1)
        )

    def _read_sentence(self, words: _Words, asked: bool, speaker: PlayerId) -> Iterator[Meaning]:
        def named_at(at: int) -> PlayerId | None:
            own = speaker if words[at : at + 1] in (("me",), ("myself",)) else None
            return own or _starting(words, at, self._players)

        asked = asked or bool(_ASKING.intersection(words[:1]))
        understood = False
        for at, word in enumerate(words):
            doubted = not _DOUBTS.isdisjoint(words[:at])
            meaning: Meaning | None = None
            if word in ("is", "am") and not (asked or doubted):
                player = speaker if word == "am" else _ending(words, at, self._players)
                face = _starting(words, at + 1, self._faces)
                if face is None and words[at + 1 : at + 2] in _ARTICLES:
                    face = _starting(words, at + 2, self._faces)
                meaning = Holds(player, face) if player and face else None
            elif word in ("send", "keep") and (player := named_at(at + 1)):
                meaning = WishToSend(player) if (word == "send") != doubted else WishToKeep(player)
            elif word == "vote" and not doubted:
                player = named_at(at + 1 + (words[at + 1 : at + 2] == ("for",)))
                meaning = VoteFor(player) if player else None
            if meaning:
                understood = True
                yield meaning
        if asked and words and not understood:
            yield Inquiry(self._topic(words))

    def _topic(self, words: _Words) -> CardId | PlayerId | None:
        for at in range(len(words)):
            if (face := _starting(words, at, self._faces)) in self._lore.cards:
                return face
            if words[at - 1 : at] in (("is",), ("about",)) and (
                player := _starting(words, at, self._players)
            ):
                return player
        return None


def phrasebook(view: View) -> Phrasebook:
    seats = view.game.seats if view.game else {}
    names = tuple((id, member.name) for id, member in view.party.members.items() if id in seats)
    return _phrasebook(names, lore_of(view.plan))


@lru_cache(maxsize=64)
def _phrasebook(names: tuple[tuple[PlayerId, str], ...], lore: Lore) -> Phrasebook:
    return Phrasebook(dict(names), lore)
