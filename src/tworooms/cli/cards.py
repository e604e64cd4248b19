"""`tworooms cards`: lists the cards of an edition or of a playset."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer

from tworooms.cards.catalogue import EDITIONS
from tworooms.cli.console import LanguageOption, Terminal
from tworooms.cli.playsets import edition_and_playset
from tworooms.decks.arithmetic import PRINCIPALS
from tworooms.decks.card_notes import LEVELS, allegiance, deck_needs
from tworooms.decks.plan import edition_of
from tworooms.decks.planning import plan
from tworooms.decks.playset import Playset
from tworooms.decks.schedule import rounds_of
from tworooms.engine.settings import Settings
from tworooms.engine.traits import Card, Edition
from tworooms.files.decoding import Unreadable
from tworooms.text.message import Message, listing, sentences


def cards(
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="standard (the default) or parlour.")
    ] = None,
    playset: Annotated[
        str | None, typer.Option(metavar="NAME|FILE|CARDS", help="List only this playset's cards.")
    ] = None,
    lang: LanguageOption = "en",
) -> None:
    """List the cards, with what each one does."""
    out = Terminal(lang)
    try:
        edition_id, chosen = edition_and_playset(edition, playset, out.language)
    except Unreadable as error:
        out.fail(error.message)
    if chosen:
        _print_playset(out, chosen)
    else:
        _print_edition(out, EDITIONS[edition_id])


def _print_edition(out: Terminal, edition: Edition) -> None:
    name = Message("terms_edition", edition=edition.id)
    out.say(Message("cli_edition", edition=name, cards=len(edition.cards)), bold=True)
    for card in edition.cards.values():
        _print_card(out, card)
        out.paragraph(sentences(*deck_needs(edition, card)), indent=2)


def _print_playset(out: Terminal, playset: Playset) -> None:
    choice = playset.choice
    out.paragraph(playset.name, bold=True)
    out.paragraph(playset.blurb)
    smallest = plan(choice, people=0).players
    out.say()
    if playset.fewest and playset.most:
        sizes = Message("cli_players_between", fewest=playset.fewest, most=playset.most)
    else:
        sizes = Message("cli_players_from", fewest=smallest)
    for line in (sizes, *_settings(choice.settings)):
        out.paragraph(line, indent=2)
    copies = Counter((*PRINCIPALS, *choice.cards))
    for card in edition_of(choice).cards.values():
        if card.id in copies:
            _print_card(out, card, copies[card.id])
    out.say()
    out.say(Message("cli_fillers"))
    for problem in plan(choice, smallest).problems:
        out.paragraph(Message("cli_problem", problem=problem.text), bold=True)


def _settings(settings: Settings) -> list[Message]:
    timing = settings.timing
    kind, seconds = (timing, ()) if isinstance(timing, str) else ("own", timing)
    named = [Message("cli_variation", variation=each) for each in settings.variations]
    return [
        Message("cli_setting_edition", edition=Message("terms_edition", edition=settings.edition)),
        Message("cli_setting_rounds", rounds=rounds_of(settings)),
        Message("cli_setting_timing", timing=kind, seconds=listing(seconds, "commas")),
        Message("cli_setting_showing", showing=settings.showing),
        Message("cli_setting_variations", count=len(named), variations=listing(named, "commas")),
        Message("cli_setting_bury", bury=settings.bury),
        *_house_rules(settings),
    ]


def _house_rules(settings: Settings) -> Iterator[Message]:
    if settings.hostages:
        yield Message("cli_setting_hostages", hostages=listing(settings.hostages, "commas"))
    if settings.odd_card != Settings().odd_card:
        yield Message("cli_setting_odd_card", card=settings.odd_card)


def _print_card(out: Terminal, card: Card, copies: int = 1) -> None:
    team, level = allegiance(card), LEVELS[card.difficulty]
    title = Message("cli_card", copies=copies, card=card.name, team=team, level=level)
    out.say()
    out.paragraph(title, bold=True)
    out.paragraph(card.text, indent=2)
