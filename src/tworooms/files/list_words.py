"""The words of a list of cards, in its reader's language and in English."""

import re
from functools import cache, lru_cache

from tworooms.cards.catalogue import EDITIONS
from tworooms.files.card_names import (
    TEAM_WORDS,
    dotted_names,
    either,
    find_named,
    letters,
    listed,
    spelt,
)
from tworooms.text.language import ENGLISH, Language
from tworooms.text.message import Message

BRACKETED = r"\([^()]*\)"
TIMES = re.compile(r"(?<!\w)(?:(?:\d+\s?[xX]|[xX]\s?\d+)(?!\w)|\d+x(?=[A-Z]))")
_WORD = re.compile(rf"{TIMES.pattern}|[\w'-]+|[^\w\s]")
# Chinese, Japanese and Korean write a count with no space around it.
_BESIDE_A_COUNT = re.compile(r"(?<=\d)(?=[\u3041-\ud7a3])|(?<=[\u3041-\ud7a3])(?=\d)")
_MOST_DIGITS = 4


class ListWords:
    def __init__(self, language: Language) -> None:
        self.language = language
        colours = {w: team for team, words in TEAM_WORDS.items() for w in either(words, language)}
        self._teams = {letters(word): team for word, team in colours.items()}
        self._numbers = {
            letters(word): number
            for each in (ENGLISH, language)
            for number, word in enumerate(listed(Message("names_numbers"), each), start=1)
        }
        details = Message("names_pairs"), Message("names_joints"), Message("names_fillers")
        self._details = {*self._teams}.union(*(spelt(each, language) for each in details))
        self._dotted = dotted_names(language)
        self.is_card = lru_cache(maxsize=512)(self._is_card)
        self.is_detail = lru_cache(maxsize=512)(self._is_detail)
        self.number = lru_cache(maxsize=512)(self._number)

        joint = rf"[/&+]|\b(?:{_any_of(either(Message('names_joints'), language))})\b"
        colour = _any_of(tuple(colours))
        both = rf"\b(?:{colour})\s*(?:{joint})\s*(?:{colour})\b"
        self.between_entries = re.compile(
            rf"{BRACKETED}|{both}|([,;|\t、•·]|{joint})", re.IGNORECASE
        )
        """Its one group is a break. What else it matches stays whole: brackets, and "red/blue"."""
        own_joints = listed(Message("names_joints"), language) * (language is not ENGLISH)
        self.attached_joint = re.compile(_any_of(own_joints) or "(?!)")
        """Arabic, Chinese, Japanese and Korean write "and" with no space around it."""
        people = _any_of(either(Message("names_people"), language))
        self.headcount = re.compile(
            rf"\b\d{{1,3}}(?:(?:\+|\s?-\s?\d{{1,3}})?[ -]?(?:{people})\b|\+(?=\)|$))",
            re.IGNORECASE,
        )
        """As in "11+" or "10-14 players", which counts no cards."""

    def with_names_whole(self, text: str) -> str:
        for name in self._dotted:
            text = text.replace(name, name.replace("·", "-"))
        return text

    def split(self, text: str) -> list[str]:
        words = _WORD.findall(_BESIDE_A_COUNT.sub(" ", text))
        return [w for w in words if any(map(str.isalnum, w)) or w in self._teams]

    def teams(self, words: list[str]) -> frozenset[str]:
        return frozenset(filter(None, (self._teams.get(letters(word)) for word in words)))

    def teams_in(self, heading: str) -> frozenset[str] | None:
        """The teams that a heading names, or None if it says anything else."""
        words = self.split(heading)
        if not all(self.is_detail(word) and self.number(word) is None for word in words):
            return None
        return self.teams(words)

    def teams_counted_in(self, line: str) -> frozenset[str]:
        """The teams of a line that has nothing else but a count."""
        uncounted = " ".join(word for word in self.split(line) if self.number(word) is None)
        return self.teams_in(uncounted) or frozenset()

    def leaves_out(self, heading: str) -> bool:
        return self._has_any(self.split(heading), Message("names_left_out"))

    def counts_pairs(self, words: list[str]) -> bool:
        return self._has_any(words, Message("names_pairs"))

    def _has_any(self, words: list[str], wanted: Message) -> bool:
        return not spelt(wanted, self.language).isdisjoint(map(letters, words))

    def _is_card(self, name: str) -> bool:
        return any(find_named(edition, name, self.language) for edition in EDITIONS.values())

    def _is_detail(self, word: str) -> bool:
        return letters(word) in self._details or self.number(word) is not None

    def _number(self, word: str) -> int | None:
        digits = word.casefold().strip("x ")
        if digits.isdecimal() and len(digits) <= _MOST_DIGITS:
            return int(digits)
        return self._numbers.get(letters(word))


def _any_of(words: tuple[str, ...]) -> str:
    return "|".join(map(re.escape, words))


@cache
def list_words(language: Language) -> ListWords:
    return ListWords(language)
