"""The parts of the docs that are written from the definitions of cards and playsets."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import get_args

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.card_notes import LEVELS, allegiance, deck_needs
from tworooms.decks.playset import Playset
from tworooms.decks.shipped import PLAYSETS
from tworooms.engine.settings import Settings
from tworooms.engine.terms import Condition
from tworooms.engine.traits import Card, Edition
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message

DOCS = Path(__file__).resolve().parents[2] / "docs"
MARK = "<!-- scripts/write-reference writes the rest of this page. -->\n"


def pages() -> dict[Path, str]:
    """Each page as it should be: its own text down to the mark, and then the tables."""
    tables = {DOCS / "cards.md": _cards(), DOCS / "playsets.md": _playsets()}
    return {
        path: path.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "".join(lines)
        for path, lines in tables.items()
    }


def _table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    yield f"\n{title}\n\n"
    for row in (head, ["---"] * len(head), *rows):
        yield f"| {' | '.join(row)} |\n"


def _cards() -> Iterator[str]:
    for edition in EDITIONS.values():
        head = ("Card", "Team", "Level", "Text", "Advice")
        yield from _table(f"## {edition.id.title()} edition", head, _card_rows(edition))
    conditions = map(_condition_row, get_args(Condition))
    yield from _table("## Conditions", ("Condition", "What its bearer is told"), conditions)


def _condition_row(id: Condition) -> Sequence[str]:
    name, text = Message(f"conditions_{id}"), Message(f"conditions_{id}.text")
    return f"**{ENGLISH.render(name)}** `{id}`", ENGLISH.render(text)


def _card_rows(edition: Edition) -> Iterator[Sequence[str]]:
    for card in edition.cards.values():
        text = " ".join(
            (
                ENGLISH.render(card.text),
                *(f"*{ENGLISH.render(need)}*" for need in deck_needs(edition, card)),
            )
        )
        name = f"**{ENGLISH.render(card.name)}** `{card.id}`"
        team, level = map(ENGLISH.render, (allegiance(card), LEVELS[card.difficulty]))
        yield name, team, level, text, ENGLISH.render(card.advice)


def _playsets() -> Iterator[str]:
    head = ("Playset", "Players", "Why play it", "Special cards", "Settings")
    for difficulty, level in LEVELS.items():
        rows = (
            _playset_row(each.worded(ENGLISH)) for each in PLAYSETS if each.difficulty == difficulty
        )
        yield from _table(f"### {ENGLISH.render(level).title()}", head, rows)


def _playset_row(playset: Playset) -> Sequence[str]:
    settings = playset.choice.settings
    cards = [EDITIONS[settings.edition].cards[card] for card in playset.choice.cards]
    names = dict.fromkeys(map(_kind, cards))
    players = f"{playset.fewest} to {playset.most}"
    return f"**{playset.name}**", players, playset.blurb, ", ".join(names), _unusual(settings)


def _kind(card: Card) -> str:
    kind = ENGLISH.render(Message("server_card_kind", card=card.name))
    return f"{kind} (both)" if card.deck.repeatable else kind


def _unusual(settings: Settings) -> str:
    usual = Settings()
    words = (
        settings.edition != usual.edition and settings.edition,
        settings.rounds != usual.rounds and f"{settings.rounds} rounds",
        settings.hostages and f"hostages {'-'.join(map(str, settings.hostages))}",
        settings.timing != usual.timing and f"{settings.timing} rounds",
        settings.showing != usual.showing and f"{settings.showing} showing",
        settings.bury and "a buried card",
        *(variation.replace("_", " ") for variation in settings.variations),
    )
    return ", ".join(word for word in words if word)
