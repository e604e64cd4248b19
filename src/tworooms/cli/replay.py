"""`tworooms replay`: referees game files, and tells what happened."""

from itertools import groupby
from json import dumps
from pathlib import Path
from typing import Annotated

import typer

from tworooms.cli.console import LanguageOption, Terminal, failure
from tworooms.engine.verdict_view import verdict_view
from tworooms.files.decoding import MAX_BYTES, Unreadable
from tworooms.files.games import read_game
from tworooms.replay import replaying
from tworooms.replay.report import report
from tworooms.replay.story import story
from tworooms.text.message import Message


def replay(
    files: Annotated[list[Path], typer.Argument(help="Game files, as JSON.", readable=False)],
    json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a file.")] = False,
    lang: LanguageOption = "en",
) -> None:
    """Referee game files, and tell each game's story and result."""
    out, failed = Terminal(lang), False
    for path in files:
        out.language = out.language.naming(None)
        try:
            played = replaying.replay(read_game(_read(path)))
        except Unreadable as error:
            failed = True
            message = Unreadable(str(path), error.message).message
            if json:
                typer.echo(dumps({"error": out.language.render(message)}))
            else:
                out.say(message, err=True)
        else:
            out.language = out.language.naming(played.game.deal.room_names)
            if json:
                typer.echo(dumps(out.language.plain(report(played))))
            else:
                _print_story(out, path, played)
    if failed:
        raise typer.Exit(2)


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable("", Message("cli_folder_not_game"))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable("", Message("cli_cannot_read", cause=failure(error))) from None


def _print_story(out: Terminal, path: Path, played: replaying.Replay) -> None:
    game = played.game
    out.say(str(path), bold=True)
    edition, rounds = Message("terms_edition", edition=game.edition.id), len(game.deal.schedule)
    out.say(Message("cli_game", edition=edition, players=len(game.players), rounds=rounds))
    if game.deal.room_names:
        out.say(Message("naming_told"))
    passages = (passage for passage in story(played) if passage.kind != "ending")
    for round, told in groupby(passages, lambda passage: passage.round):
        heading = Message("cli_round", round=round) if round else Message("cli_the_deal")
        _print_section(out, heading, [passage.text for passage in told])
    if game.verdict:
        verdict = verdict_view(game.deal, game.verdict)
        _print_section(out, Message("cli_the_end"), list(verdict.steps))
        for heading, won in (Message("cli_winners"), True), (Message("cli_losers"), False):
            results = [
                Message(
                    "cli_result",
                    name=game.players[id].name,
                    card=game.edition.cards[result.card].name,
                    reason=result.reason,
                )
                for id, result in verdict.results.items()
                if result.won == won
            ]
            _print_section(out, heading, results or [Message("cli_nobody")])
    else:
        out.say()
        out.say(
            Message(
                "cli_unfinished_and_paused" if game.paused else "cli_unfinished",
                phase=game.phase,
                round=game.round,
            )
        )
    out.say()


def _print_section(out: Terminal, heading: Message, lines: list[Message]) -> None:
    out.say()
    out.say(heading, bold=True)
    for line in lines:
        out.say(line, indent=2)
