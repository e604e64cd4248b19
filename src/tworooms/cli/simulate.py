"""`tworooms simulate`: plays games between bots, and says who won."""

import json as jsonlib
import secrets
import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from tworooms.cli.console import LanguageOption, Terminal
from tworooms.cli.playsets import load_playset
from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.engine.state import Game
from tworooms.files.decoding import Unreadable
from tworooms.files.document import Node
from tworooms.party.context import MOST_PLAYERS
from tworooms.text.message import Message

_FEWEST_PLAYERS = 6
_POLICIES = "smart, trusting, honest or random."


def simulate(
    players: Annotated[int, typer.Option(metavar="N", help="How many bots play.")],
    playset: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="The cards and settings; else basic.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 200,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same games.")
    ] = None,
    blue: Annotated[str, typer.Option(metavar="POLICY", help=_POLICIES)] = "smart",
    red: Annotated[str, typer.Option(metavar="POLICY", help=_POLICIES)] = "smart",
    chat: Annotated[bool, typer.Option("--chat", help="Let bots talk, as in remote play.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    lang: LanguageOption = "en",
) -> None:
    """Play games between bots, and give the win rates by team and by card.

    Greys are always smart. A player keeps their policy when their card is swapped.
    """
    # Imported late, so that no other command waits for the bots.
    from tworooms.bots.policies import POLICIES
    from tworooms.cli.figures import print_figures, report
    from tworooms.simulation.tally import Tally, Trial, play

    out = Terminal(lang)
    try:
        chosen = None if playset is None else load_playset(playset, out.language)
        trial = Trial(
            players=players,
            choice=chosen.choice if chosen else Choice(),
            games=games,
            seed=secrets.randbelow(1_000_000) if seed is None else seed,
            blue=Node(blue, "--blue").word("policy", POLICIES),
            red=Node(red, "--red").word("policy", POLICIES),
            chat=chat,
        )
        _check(trial.choice, players, games)
    except Unreadable as error:
        out.fail(error.message)
    tally = Tally()
    for game in _with_progress(out, play(trial), games):
        tally.add(game)
    name = chosen.name if chosen else None
    if json:
        typer.echo(jsonlib.dumps(out.language.plain(report(trial, name, tally)), indent=2))
    else:
        print_figures(out, trial, name, tally)
    if tally.stuck:
        raise typer.Exit(1)


def _check(choice: Choice, players: int, games: int) -> None:
    if games < 1:
        raise Unreadable("--games", Message("cli_no_games"))
    if not _FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        cause = Message("cli_choose_players", fewest=_FEWEST_PLAYERS, most=MOST_PLAYERS)
        raise Unreadable("--players", cause)
    for problem in plan(choice, players).problems:
        cause = Message("cli_cannot_deal", players=players, reason=problem.text)
        raise Unreadable("--players", cause)


def _with_progress(out: Terminal, games: Iterable[Game], total: int) -> Iterable[Game]:
    if not sys.stderr.isatty():
        return games
    # Imported late, so that no other command waits for it.
    from rich.console import Console
    from rich.progress import track

    label = out.language.render(Message("cli_playing"))
    return track(games, label, total, console=Console(stderr=True), transient=True)
