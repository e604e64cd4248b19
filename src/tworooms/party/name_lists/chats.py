"""A roll call copied from a chat: the last list that was posted, or else those who answered."""

import re
from typing import NamedTuple

from tworooms.party.name_lists import prose
from tworooms.party.name_lists.terms import Person, TypedLine
from tworooms.party.name_lists.words import DATE, TIME, declines, is_remark, says_no, words_of
from tworooms.text.typed import likeness

_DAY = rf"(?:{DATE}|\d\d?/\d\d?|today|yesterday|\w{{3,6}}day|\w{{3,9}} \d\d?\w{{0,2}})"
_STAMP = rf"(?:{_DAY},? (?:at )?)?(?:{TIME})(?:,? {_DAY})?"
_WHO = r"(?P<who>[^:]{1,60}?)"
_STAMPED = re.compile(
    rf"(?:\[{_STAMP}\]|{_DAY},? (?:{TIME}) -|{_STAMP}(?: +from)?(?= +[^\W\d][^:]*+: )) +", re.I
)
_SPEECH = re.compile(rf"<?{_WHO}(?: +to +everyone)? ?(?::|>)(?P<said>.*)", re.I)
_BYLINES = (
    re.compile(rf"{_WHO}(?: \u2014 |  |,? +(?=\[))\[?{_STAMP}\]?", re.I),
    re.compile(rf"{_WHO},? (?:- )?(?:{_DAY} (?:at )?)?\d\d?:\d\d ?[ap]m", re.I),
)
_STAMP_ALONE = re.compile(rf"(?:\u2014 )?\[?{_STAMP}\]?", re.I)
_AGREES = re.compile(r"\b(?:in|me|yes|yep|same|coming|here)\b|\+1|[\U0001f44d\u2705]", re.I)


class _Message(NamedTuple):
    who: str
    lines: list[TypedLine]


def roll_call(lines: list[TypedLine]) -> list[Person] | None:
    messages = _messages([TypedLine(n, text.strip()) for n, text in lines if text.strip()])
    if not messages:
        return None
    listed: list[Person] = []
    speakers: dict[str, bool] = {}
    for who, said in messages:
        text = " ".join(line.text for line in said)
        if len(names := prose.names_among(said)) > 2 or (len(names) > 1 and prose.is_marked(said)):
            listed, speakers = [entry for _, entry in names], {}
        elif declines(text) or (says_no(text) and who not in speakers):
            speakers[who] = False
        elif _AGREES.search(text) or not (listed or who in speakers):
            speakers[who] = True
    return _merged(listed, speakers)


def _merged(listed: list[Person], speakers: dict[str, bool]) -> list[Person]:
    """Ann on the list and Ann Lee in the chat are one person."""
    on_the_list = {likeness(entry.name) for entry in listed}
    gone: set[str] = set()
    added: list[Person] = []
    for who, comes in speakers.items():
        known_as = {likeness(who), *map(likeness, words_of(who)[:1])}
        if not comes:
            gone |= known_as
        elif on_the_list.isdisjoint(known_as):
            added.append(Person(who))
    return [entry for entry in listed if likeness(entry.name) not in gone] + added


def _messages(lines: list[TypedLine]) -> list[_Message]:
    messages: list[_Message] = []
    stamped = False
    for place, line in enumerate(lines):
        following = lines[place + 1].text if place + 1 < len(lines) else ""
        if stamp := _STAMPED.match(line.text):
            # With no speaker it is the app's own notice.
            if speech := _SPEECH.match(line.text, stamp.end()):
                said = TypedLine(line.number, speech["said"])
                messages.append(_Message(speech["who"].strip("~ "), [said]))
                stamped = True
        elif _STAMP_ALONE.fullmatch(line.text):
            continue
        elif who := _byline(line.text, following):
            messages.append(_Message(who, []))
        elif messages:
            messages[-1].lines.append(line)
    # Names with their times of arrival look like bylines, but nobody says anything under them.
    spoken = len(messages) > 1 and all(message.lines for message in messages[:-1])
    posted = len(messages) == 1 and bool(messages[0].lines)
    return messages if stamped or spoken or (posted and _opens(lines)) else []


def _opens(lines: list[TypedLine]) -> bool:
    """Whether a single message is all that was copied."""
    return bool(_BYLINES[0].fullmatch(lines[0].text) or _STAMP_ALONE.fullmatch(lines[1].text))


def _byline(text: str, following: str) -> str | None:
    found = next(filter(None, (byline.fullmatch(text) for byline in _BYLINES)), None)
    who = found["who"] if found else text if _STAMP_ALONE.fullmatch(following) else None
    return None if who is None or is_remark(who) else who.strip()
