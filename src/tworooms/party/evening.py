"""The little that a party remembers of each finished game. The rest stays in its log."""

from collections.abc import Container, Iterator, Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tworooms.decks.arithmetic import PRINCIPALS
from tworooms.engine.aims import stand_in
from tworooms.engine.edits import without
from tworooms.engine.state import Game
from tworooms.engine.terms import Outcome, PlayerId, Value
from tworooms.engine.verdict import VerdictFacts
from tworooms.engine.verdict_view import title_of
from tworooms.text.message import Message
from tworooms.text.typed import likeness

FeatKind = Literal[
    "won_alone",
    "contagion_won",
    "ended_it",
    "delivered",
    "escaped",
    "walked_in",
    "long_shot",
    "dud",
    "untreated",
    "called_it",
]
"""The most remarkable first."""


class Feat(Value, frozen=True):
    """evening.ftl says what each kind means. A timer knows no `player`."""

    kind: FeatKind
    cards: tuple[Message, ...] = ()
    player: PlayerId | None = None


class Showing(NamedTuple):
    won: bool
    times_hostage: int
    partners: int


class PlayedGame(Value, frozen=True):
    """`number` counts the party's deals, so an abandoned game leaves a gap."""

    number: int
    title: Message
    winning_team: Outcome
    players: Mapping[PlayerId, Showing]
    feats: tuple[Feat, ...]

    def renumbered(self, old: PlayerId, new: PlayerId) -> "PlayedGame":
        players = {new if id == old else id: each for id, each in self.players.items()}
        feats = (replace(feat, player=new) if feat.player == old else feat for feat in self.feats)
        return replace(self, players=players, feats=tuple(feats))


class Evening(Value, frozen=True):
    """`names` are those that the players last played under, for when they have left."""

    games: tuple[PlayedGame, ...] = ()
    names: Mapping[PlayerId, str] = {}

    def after(self, number: int, game: Game) -> "Evening":
        """A timer's verdict can be taken back, and then its game is not finished after all."""
        games = tuple(each for each in self.games if each.number != number)
        if (verdict := game.verdict) is None:
            return Evening(games, self.names)
        players = {
            id: Showing(verdict.results[id].won, player.record.times_hostage, len(player.shared))
            for id, player in game.players.items()
            if id in verdict.results
        }
        title, feats = title_of(game.deal, verdict), tuple(_feats(game, verdict))
        played = PlayedGame(number, title, verdict.winning_team, players, feats)
        names = {id: player.name for id, player in game.players.items()}
        return Evening((*games, played), {**self.names, **names})

    def who_left_as(self, name: str, present: Container[PlayerId]) -> PlayerId | None:
        wanted = likeness(name)
        gone = (id for id in reversed(list(self.names)) if id not in present)
        return next((id for id in gone if likeness(self.names[id]) == wanted), None)

    def handed_on(self, old: PlayerId, new: PlayerId) -> "Evening":
        games = tuple(game.renumbered(old, new) for game in self.games)
        return Evening(games, {**without(self.names, old), new: self.names[old]})

    def wins_of(self, id: PlayerId) -> int:
        return sum(game.players[id].won for game in self.games if id in game.players)


def _feats(game: Game, verdict: VerdictFacts) -> Iterator[Feat]:
    holders = {player.card: player for player in game.players.values()}

    def feat(kind: FeatKind, *cards: str) -> Feat:
        holder = holders.get(cards[0])
        names = tuple(game.edition.cards[card].name for card in cards)
        return Feat(kind, names, holder.id if holder else None)

    if verdict.alone:
        yield feat("won_alone", verdict.alone)
    if verdict.headline.kind == "contagion_won":
        yield Feat("contagion_won")
    for step in verdict.steps:
        if step.kind in ("players_ended_it", "cards_ended_it"):
            yield feat("ended_it", *step.cards)
        elif step.is_a_missed_share:
            yield feat("dud" if step.kind == "mended" else "untreated", *step.cards)
        elif step.kind == "bet_settled" and step.so:
            yield feat("called_it", *step.cards)
    for id, result in verdict.results.items():
        right = {each.kind for each in result.reason if each.so and result.won}
        name = (game.edition.cards[result.card].name,)
        if right & {"guessed_buried", "guessed_holder", "named_hostage"}:
            yield Feat("long_shot", name, id)
        elif "guessed_outcome" in right:
            yield Feat("called_it", name, id)

    quarry, hunter = (holders.get(stand_in(game, role)) for role in PRINCIPALS)
    bombers = [step.cards[0] for step in verdict.steps if step.kind == "blew_up"]
    if not (quarry and hunter and hunter.card in bombers):
        return
    together, sent = quarry.room == hunter.room, {quarry.id, hunter.id}.intersection(game.sent)
    if together and sent == {hunter.id}:
        yield feat("delivered", hunter.card, quarry.card)
    elif together and sent == {quarry.id}:
        yield feat("walked_in", quarry.card, hunter.card)
    elif sent == {quarry.id} and not verdict.results[quarry.id].dead:
        yield feat("escaped", quarry.card, hunter.card)
