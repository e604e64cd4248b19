"""`tworooms replay`: referees game files, and tells what happened."""

import sys
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from json import dumps
from pathlib import Path
from typing import Annotated

import typer

from tworooms.cards.wording import counted
from tworooms.engine.terms import Phase
from tworooms.files import replaying
from tworooms.files.decoding import MAX_BYTES, Unreadable
from tworooms.files.games import read_game
from tworooms.files.report import report
from tworooms.files.story import story

_STANDING: dict[Phase, str] = {
    "dealt": "the cards are dealt",
    "leaders": "round {} is waiting for new leaders",
    "opening": "round {} is in its opening reveal",
    "round": "round {} is under way",
    "choosing": "round {} is waiting for its hostages",
    "calls": "a call is still to be made",
}
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def replay(
    files: Annotated[list[Path], typer.Argument(help="Game files, as JSON.", readable=False)],
    json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a file.")] = False,
) -> None:
    """Referee game files, and tell each game's story and result."""
    failed = False
    for path in files:
        try:
            played = replaying.replay(read_game(_read(path)))
        except Unreadable as error:
            failed = True
            message = f"{path}: {error}"
            if json:
                typer.echo(dumps({"error": message}))
            else:
                _say(message, err=True)
        else:
            if json:
                typer.echo(dumps(report(played)))
            else:
                _print_story(path, played)
    if failed:
        raise typer.Exit(2)


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable("", "This is a folder. Name the game files in it.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable("", f"The file cannot be read: {error.strerror}.") from None


def _print_story(path: Path, played: replaying.Replay) -> None:
    game = played.game
    _say(str(path), bold=True)
    rounds = counted(len(game.deal.schedule), "round")
    _say(f"{game.edition.name} edition, {len(game.players)} players, {rounds}")
    lines = story(played)
    for round, told in groupby(
        (line for line in lines if line.kind != "ending"), lambda x: x.round
    ):
        _print_section(f"Round {round}" if round else "The deal", (line.text for line in told))
    if game.verdict:
        _print_section("The end", iter(game.verdict.steps))
        _print_section("Winners", _results(played, won=True))
        _print_section("Losers", _results(played, won=False))
    else:
        standing = _STANDING[game.phase].format(game.round)
        _say("")
        _say(f"Not finished: {standing}{', and the game is paused' if game.paused else ''}.")
    _say("")


def _results(played: replaying.Replay, won: bool) -> Iterator[str]:
    game = played.game
    for id, result in game.verdict.results.items() if game.verdict else ():
        if result.won == won:
            card = game.edition.cards[result.card].name
            yield f"{game.players[id].name} ({card}): {result.reason}"


def _print_section(heading: str, lines: Iterator[str]) -> None:
    _say("")
    _say(heading, bold=True)
    for line in list(lines) or ["Nobody."]:
        _say(f"  {line}")


def _say(text: str, bold: bool = False, err: bool = False) -> None:
    """Names come from strangers' files: none may steer the terminal, or break its encoding."""
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "ascii"
    plain = "".join(map(_harmless, text)).encode(encoding, "backslashreplace").decode(encoding)
    typer.echo(typer.style(plain, bold=True) if bold else plain, err=err)


def _harmless(character: str) -> str:
    unsafe = (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _REORDERING
    )
    return character.encode("unicode_escape").decode() if unsafe else character
