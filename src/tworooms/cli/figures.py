"""What `tworooms simulate` prints, for people and for programs."""

from rich.cells import cell_len, set_cell_size

from tworooms.cli.console import Terminal
from tworooms.decks.plan import edition_of
from tworooms.engine.terms import Outcome
from tworooms.engine.traits import Card
from tworooms.simulation.tally import GREY_POLICY, CardTally, Rate, Tally, Trial
from tworooms.text.message import Message, sentences

_OUTCOMES: tuple[Outcome, ...] = ("red", "blue", "neither")
_CAVEAT = Message("cli_bot_caveat")


def _by_card(trial: Trial, tally: Tally) -> list[tuple[Card, CardTally]]:
    cards = edition_of(trial.choice).cards
    return [(card, tally.cards[id]) for id, card in cards.items() if id in tally.cards]


def _rounded(rate: Rate) -> dict[str, float]:
    return {name: round(value, 4) for name, value in rate._asdict().items()}


def report(trial: Trial, playset: str | None, tally: Tally) -> dict[str, object]:
    return {
        "note": _CAVEAT,
        "players": trial.players,
        "playset": playset,
        "seed": trial.seed,
        "chat": trial.chat,
        "policies": {"blue": trial.blue, "red": trial.red, "grey": GREY_POLICY},
        "games": tally.games,
        "stuck": tally.stuck,
        "outcomes": {outcome: tally.outcomes[outcome] for outcome in _OUTCOMES},
        "rates": {outcome: _rounded(tally.rate(outcome)) for outcome in _OUTCOMES},
        "cards": {
            card.id: {"games": each.games, "wins": round(each.wins, 2), **_rounded(each.rate)}
            for card, each in _by_card(trial, tally)
        },
    }


def print_figures(out: Terminal, trial: Trial, playset: str | None, tally: Tally) -> None:
    deck = playset or Message("cli_basic_deck")
    title = Message("cli_bot_play", games=tally.games, players=trial.players, deck=deck)
    out.paragraph(title, bold=True)
    blue, red, grey = (
        Message("cli_policy", policy=p) for p in (trial.blue, trial.red, GREY_POLICY)
    )
    out.paragraph(
        sentences(
            Message("cli_policies", blue=blue, red=red, grey=grey),
            Message("cli_chat", on=trial.chat),
            Message("cli_seed", seed=str(trial.seed)),
        )
    )
    tables = {
        Message("cli_winner"): [(Message("terms_side", side=s), tally.rate(s)) for s in _OUTCOMES],
        Message("cli_card_dealt"): [(card.name, of.rate) for card, of in _by_card(trial, tally)],
    }
    render = out.language.render
    names = [*tables, *(name for rows in tables.values() for name, _ in rows)]
    width = max(cell_len(render(name)) for name in names)
    wins = render(Message("cli_wins")).rjust(6)

    def row(name: Message, rate: str, interval: Message, bold: bool = False) -> None:
        out.say(f"{set_cell_size(render(name), width)}  {rate}  {render(interval)}", bold)

    for heading, rows in tables.items():
        out.say()
        row(heading, wins, Message("cli_interval"), bold=True)
        for name, (rate, low, high) in rows:
            interval = Message("cli_between", low=f"{low:.1%}", high=f"{high:.1%}")
            row(name, f"{rate:{cell_len(wins)}.1%}", interval)
    out.say()
    if tally.stuck:
        out.paragraph(Message("cli_stuck", games=tally.stuck), bold=True)
    out.paragraph(_CAVEAT)
