"""`tworooms print`: writes a PDF of cards and rules."""

import os
import secrets
from pathlib import Path
from typing import Annotated

import typer

from tworooms.cli.console import LanguageOption, Terminal, failure
from tworooms.cli.playsets import edition_and_playset
from tworooms.decks.plan import Choice
from tworooms.engine.settings import Settings
from tworooms.engine.terms import Refusal
from tworooms.files.decoding import Unreadable
from tworooms.files.document import Node
from tworooms.printing.order import PAPERS, Order, printable_plan
from tworooms.text.message import Message


def print_cards(
    players: Annotated[int, typer.Option(metavar="N", help="How many will play.")],
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")
    ],
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="standard (the default) or parlour.")
    ] = None,
    playset: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE|CARDS", help="The special cards and the settings."),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Outlines on white, for any printer.")
    ] = False,
    lang: LanguageOption = "en",
) -> None:
    """Write a PDF of cards, leader cards and rules, to play without phones."""
    out = Terminal(lang)
    try:
        size = Node(paper, "--paper").word("page_size", PAPERS)
        edition_id, chosen = edition_and_playset(edition, playset, out.language)
    except Unreadable as error:
        out.fail(error.message)
    choice = chosen.choice if chosen else Choice(Settings(edition=edition_id))
    plan = printable_plan(choice, players)
    if isinstance(plan, Refusal):
        out.fail(Message("cli_cannot_print", players=str(players), reason=plan.message))

    # Imported late, so that no other command waits for the PDF library.
    from tworooms.printing.document import render

    pdf = render(Order(plan, size, ink_saving, chosen.name if chosen else ""), out.language)
    try:
        _write_whole(out, output, pdf)
    except OSError as error:
        out.fail(Message("cli_cannot_write", file=output, cause=failure(error)))
    for warning in plan.warnings:
        out.say(Message("cli_note", note=warning.text), err=True)
    out.say(Message("cli_wrote", file=output, cards=sum(plan.deck.values())))
    out.say(Message("cli_how_to_print"))


def _write_whole(out: Terminal, output: str, pdf: bytes) -> None:
    """A failure leaves what was there before, and nothing else."""
    target = Path(os.path.realpath(output))
    if output.endswith(("/", os.sep)) or target.is_dir():
        out.fail(Message("cli_output_is_folder", file=output))
    if target.exists() and not target.is_file():
        out.fail(Message("cli_output_is_special", file=output))
    if target.exists() and not os.access(target, os.W_OK):
        out.fail(Message("cli_output_is_read_only", file=output))
    draft = target.with_name(f".tworooms-{secrets.token_hex(4)}")
    try:
        draft.write_bytes(pdf)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
