"""The few English sentences that bots understand when a person types them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar

from tworooms.bots.smart.lore import Lore, lore_of
from tworooms.cards.catalogue import EDITIONS
from tworooms.engine.terms import PlayerId
from tworooms.party.meanings import (
    Challenge,
    Holds,
    Inquiry,
    Meaning,
    VoteFor,
    WishToKeep,
    WishToSend,
)
from tworooms.party.view_types import View
from tworooms.text.language import ENGLISH

_Words = tuple[str, ...]
_T = TypeVar("_T")
_WORD = re.compile(r"[.,!?;:]|[^\s.,!?;:]+")
_CONTRACTIONS = re.compile(r"'s\b|'m\b|n't\b|'re\b|\bim\b|\bdont\b|\byoure\b")
_SPELLED_OUT = {"'s": " is", "'m": " am", "n't": " not", "im": "i am", "dont": "do not"}
_SPELLED_OUT |= {"'re": " are", "youre": "you are"}
_DOUBTS = {"if", "maybe", "perhaps", "unless", "whether", "not", "never", "doubt"}
_ASKING = {"who", "whom", "where", "what", "which", "why", "any", "anyone", "anything"}
_INVERTING = {"is", "are", "am", "should", "shall", "do", "does", "did", "have", "must", "may"}
_POLITE = {"can", "could", "will", "would"}
_YOU = {"you", "u", "your", "yourself"}
_JOINTS = {",", ":", "and", "but", "so", "also"}
_LIAR = (("lying",), ("bluffing",), ("a", "liar"))
_ORDERS = {"send", "keep", "vote", "trust", "believe"}
_CHOICES: Mapping[str, Literal["send", "keep", "lead"]] = {
    **dict.fromkeys(("send", "sending", "go"), "send"),
    **dict.fromkeys(("keep", "keeping"), "keep"),
    **dict.fromkeys(("vote", "voting", "appoint", "lead"), "lead"),
}
_BEFORE_A_TOPIC = (("is",), ("are",), ("r",), ("about",), ("trust",), ("believe",))
_LONGEST_PHRASE = 12
_ARTICLES = (("the",), ("a",), ("an",), ("our",))


class Dilemma(NamedTuple):
    """A request for advice about a player, or with None for a name."""

    about: Literal["send", "keep", "lead"]
    player: PlayerId | None = None


Question = Inquiry | Dilemma
Reading = Meaning | Dilemma


class _Voices(NamedTuple):
    """Who is meant by "me", by "you" in a statement, and by "you" in a question."""

    speaker: PlayerId
    listener: PlayerId | None
    answerer: PlayerId | None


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

    def addressee(self, text: str) -> PlayerId | None:
        """The player with whose name the text opens or closes, as when it addresses them."""
        words = _words(text.rstrip(".!? "))
        rest = self._after_a_name(words)
        if rest != words and rest[:1] != ("is",):
            return _starting(words, 0, self._players)
        commas = (at for at, word in enumerate(words) if word == ",")
        return next(filter(None, (self._players.get(words[at + 1 :]) for at in commas)), None)

    def read(
        self,
        text: str,
        speaker: PlayerId,
        listener: PlayerId | None = None,
        reader: PlayerId | None = None,
    ) -> list[Reading]:
        """A question to nobody in particular is put to the `reader`."""
        words, voices = _words(text), _Voices(speaker, listener, listener or reader)
        meanings: list[Reading] = []
        start = 0
        for at, word in enumerate((*words, ".")):
            if word in ".!?;" and not self._inside_a_name(words, at):
                meanings += self._read_sentence(words[start:at], word == "?", voices)
                start = at + 1
        return meanings

    def _after_a_name(self, words: _Words) -> _Words:
        ends = range(min(len(words), _LONGEST_PHRASE), 0, -1)
        return next((words[end:] for end in ends if words[:end] in self._players), words)

    def _inside_a_name(self, words: _Words, at: int) -> bool:
        """As the full stop of "Dr. Boom" is."""
        return any(
            words[start:end] in self._faces or words[start:end] in self._players
            for start in range(max(0, at - 3), at)
            for end in range(at + 1, min(len(words), at + 3) + 1)
        )

    def _clauses(self, words: _Words) -> Iterator[tuple[int, _Words]]:
        start = 0
        for at, word in enumerate((*words, ",")):
            if word in _JOINTS and not self._inside_a_name(words, at):
                if at > start:
                    yield start, words[start:at]
                start = at + 1

    def _opens_a_question(self, clause: _Words) -> bool:
        rest = self._after_a_name(clause)
        if not rest or (rest != clause and rest[0] == "is") or rest[:2] == ("do", "not"):
            return False
        inverted = rest[0] in _INVERTING or (rest[0] in _POLITE and rest[1:2] != ("you",))
        return rest[0] in _ASKING or (inverted and len(rest) > 1 and rest[1] not in _ORDERS)

    def _read_sentence(self, words: _Words, marked: bool, voices: _Voices) -> Iterator[Reading]:
        """What comes before its first question is told, and each clause from there on is asked."""
        clauses = list(self._clauses(words))
        first = next((at for at, clause in clauses if self._opens_a_question(clause)), None)
        if first is None and marked:
            polite = "please" in words or any(
                word in _POLITE and then == "you" for word, then in pairwise(words)
            )
            told = self._statements(words, voices) if polite else ()
            if requests := [each for each in told if not isinstance(each, Holds)]:
                yield from requests
                return
            first = 0
        yield from self._statements(words[:first], voices)
        asked = [clause for at, clause in clauses if first is not None and at >= first]
        questions: list[Question] = []
        for clause in asked:
            question = self._question(clause, voices, questions[-1] if questions else None)
            questions += [question] if question else []
        yield from questions or [Inquiry(None)] * bool(asked)

    def _named(self, words: _Words, at: int, me: PlayerId, you: PlayerId | None) -> PlayerId | None:
        word = words[at] if at < len(words) else ""
        if word in ("me", "myself"):
            return me
        return _starting(words, at, self._players) or (you if word in _YOU else None)

    def _statements(self, words: _Words, voices: _Voices) -> Iterator[Meaning]:
        speaker, listener, _ = voices
        for at, word in enumerate(words):
            doubted, then = not _DOUBTS.isdisjoint(words[:at]), at + 1
            then += word == "vote" and words[then : then + 1] == ("for",)
            named = self._named(words, then, speaker, listener) if word in _ORDERS else None
            if word in ("is", "am", "are") and not doubted:
                you = listener if words[at - 1 : at] == ("you",) else None
                player = {"am": speaker, "are": you, "is": _ending(words, at, self._players)}[word]
                face = _starting(words, then, self._faces)
                if face is None and words[then : then + 1] in _ARTICLES:
                    face = _starting(words, then + 1, self._faces)
                if player and face:
                    yield Holds(player, face)
                elif player and any(words[then : then + len(each)] == each for each in _LIAR):
                    yield Challenge(player)
            elif named and word in ("send", "keep"):
                yield WishToSend(named) if (word == "send") != doubted else WishToKeep(named)
            elif named and word == "vote" and not doubted:
                yield VoteFor(named)
            elif named and word in ("trust", "believe") and words[at - 2 : at] == ("do", "not"):
                yield Challenge(named)

    def _question(self, words: _Words, voices: _Voices, before: Question | None) -> Question | None:
        speaker, _, answerer = voices
        players = [self._named(words, at, speaker, answerer) for at in range(len(words) + 2)]
        for at, word in enumerate(words):
            if about := _CHOICES.get(word):
                named = players[at + 1 + (words[at + 1 : at + 2] == ("for",))]
                subject = _ending(words, at, self._players) if word in ("go", "lead") else None
                return Dilemma(about, named or subject)
        for at, word in enumerate(words):
            if (face := _starting(words, at, self._faces)) in self._lore.cards:
                return Inquiry(face)
            if players[at] and (word == "your" or words[at - 1 : at] in _BEFORE_A_TOPIC):
                return Inquiry(players[at])
            supposed = _starting(words, at + 1, self._faces)
            if word in _YOU and supposed and answerer:
                return Inquiry(answerer)
        # "Bo red?", or the second name of "should I send Bo and Cy?"
        if (player := players[0]) and player != answerer and words[0] not in _YOU:
            if isinstance(before, Dilemma) and words in self._players:
                return Dilemma(before.about, player)
            return Inquiry(player)
        return Inquiry(None) if self._opens_a_question(words) else None


def phrasebook(view: View) -> Phrasebook:
    seats = view.game.seats if view.game else {}
    names = tuple((id, member.name) for id, member in view.party.members.items() if id in seats)
    return _phrasebook(names, lore_of(view.plan))


@lru_cache(maxsize=64)
def _phrasebook(names: tuple[tuple[PlayerId, str], ...], lore: Lore) -> Phrasebook:
    return Phrasebook(dict(names), lore)
