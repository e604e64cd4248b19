"""The evening so far: its games, standings and best moments. It reads only finished games."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import get_args

from tworooms.engine.terms import Outcome, PlayerId, Value
from tworooms.party.evening import Feat, FeatKind, Showing
from tworooms.party.state import Party
from tworooms.text.message import Message, listing

_MOST_FEATS = 4
_MOST_TIED = 3
"""A record that more people share is nobody's."""
_Careers = Mapping[PlayerId, list[Showing]]


class GameSummary(Value, frozen=True):
    """`number` is the one that the game's routes take. A timer's game has no `recap`."""

    number: int
    title: Message
    winning_team: Outcome
    recap: bool = False


class Placing(Value, frozen=True):
    """Those with as many wins have one `rank`."""

    player: PlayerId
    name: str
    rank: int
    wins: int
    games: int
    left: bool = False


class BestMoment(Value, frozen=True):
    """`game` is a place among the finished games, from 1. A record of the evening has none."""

    text: Message
    game: int | None = None


class EveningView(Value, frozen=True):
    games: tuple[GameSummary, ...]
    standings: tuple[Placing, ...]
    moments: tuple[BestMoment, ...]


def evening_view(party: Party) -> EveningView:
    games = party.evening.games
    names = {**party.evening.names, **{id: each.name for id, each in party.members.items()}}
    careers = _careers(party)
    return EveningView(
        tuple(GameSummary(g.number, g.title, g.winning_team, bool(g.players)) for g in games),
        tuple(_standings(party, careers, names)),
        (*_best_feats(party, names), *_records(careers, names)),
    )


def _careers(party: Party) -> _Careers:
    careers = defaultdict(list)
    for game in party.evening.games:
        for id, showing in game.players.items():
            careers[id].append(showing)
    return careers


def _standings(party: Party, careers: _Careers, names: Mapping[PlayerId, str]) -> Iterator[Placing]:
    wins = {id: sum(each.won for each in career) for id, career in careers.items()}
    ranks: dict[int, int] = {}
    for place, id in enumerate(sorted(wins, key=lambda id: (-wins[id], len(careers[id]), id)), 1):
        rank = ranks.setdefault(wins[id], place)
        yield Placing(id, names[id], rank, wins[id], len(careers[id]), id not in party.members)


def _best_feats(party: Party, names: Mapping[PlayerId, str]) -> Iterator[BestMoment]:
    """The latest of each of the most remarkable kinds, in the order of the evening."""
    games = enumerate(party.evening.games, 1)
    latest = {feat.kind: (place, feat) for place, game in games for feat in game.feats}
    best = [latest[kind] for kind in get_args(FeatKind) if kind in latest][:_MOST_FEATS]
    for place, feat in sorted(best, key=lambda each: each[0]):
        yield BestMoment(_told(feat, names), place)


def _told(feat: Feat, names: Mapping[PlayerId, str]) -> Message:
    cards = dict(zip(("card", "other"), feat.cards, strict=False))
    name = "" if feat.player is None else names[feat.player]
    return Message(f"evening_feat_{feat.kind}", named=bool(name), name=name, **cards)


def _records(careers: _Careers, names: Mapping[PlayerId, str]) -> Iterator[BestMoment]:
    measures: dict[str, Callable[[list[Showing]], int]] = {
        "streak": _longest_streak,
        "hostage": lambda career: sum(each.times_hostage for each in career),
        "partners": lambda career: max(each.partners for each in career),
    }
    for record, measure in measures.items():
        counts = {id: measure(career) for id, career in careers.items()}
        most = max(counts.values(), default=0)
        holders = [names[id] for id, count in counts.items() if count == most]
        if most > 1 and len(holders) <= _MOST_TIED:
            who, people = listing(holders), len(holders)
            yield BestMoment(
                Message(f"evening_record_{record}", names=who, people=people, count=most)
            )


def _longest_streak(career: list[Showing]) -> int:
    runs = groupby(each.won for each in career)
    return max((len(list(run)) for won, run in runs if won), default=0)
