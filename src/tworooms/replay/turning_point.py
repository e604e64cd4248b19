"""Which moment decided a game: the last one without which the headline would be another.

A moment is undone in the last position, with all else left as it was, and the engine judges again.
One whose undoing would reach into later play, such as a bite that was passed on, is never named.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tworooms.decks.arithmetic import PRINCIPALS
from tworooms.engine import events as ev
from tworooms.engine.aims import stand_in
from tworooms.engine.edits import edit_player, edit_tenure
from tworooms.engine.evolve import dealt
from tworooms.engine.judging import verdict_of
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import CardId, Outcome, PlayerId, other_room
from tworooms.engine.verdict import Detail, VerdictFacts
from tworooms.engine.verdict_view import tell
from tworooms.text.message import Message, listing, sentences

Deed = ev.Shared | ev.Exchanged | ev.Bounced | ev.CardTaken
NO_TURNING_POINT = Message("story_no_turning_point")
_HURT_BY_A_MISS: dict[str, Outcome] = {"treated": "blue", "mended": "red"}


class Mark(NamedTuple):
    """Something that was done, the game just after it, and its place among the recap's moments."""

    moment: int
    deed: Deed
    game: Game


class TurningPoint(NamedTuple):
    moment: int | None
    why: Message


def turning_point(game: Game, marks: Sequence[Mark]) -> TurningPoint:
    verdict = game.verdict
    assert verdict is not None
    early = game.exchanges < len(game.deal.schedule)
    if verdict.alone and (shunned := game.edition.cards[verdict.alone].watches):
        cards = game.edition.cards
        others = listing((cards[stand_in(game, role)].name for role in shunned), "or")
        return _no_moment(Message("story_kept_clear", card=cards[verdict.alone].name, cards=others))
    if early:
        shares = [mark.moment for mark in marks if isinstance(mark.deed, ev.Shared)]
        if shares:
            return TurningPoint(shares[-1], Message("story_decided_by_share"))
        return TurningPoint(None, tell(game.deal, verdict.steps[0]))
    missed = [tell(game.deal, step) for step in _telling_misses(verdict)]
    # A game that was judged under other rules cannot be judged again under these.
    if verdict_of(game).headline == verdict.headline:
        for moment, undone in _undoings(game, marks):
            if (otherwise := verdict_of(undone).headline) != verdict.headline:
                return TurningPoint(
                    moment, sentences(_without(verdict.headline, otherwise), *missed)
                )
    return _no_moment(*(missed or _never_turned(game, verdict, marks)))


def _telling_misses(verdict: VerdictFacts) -> list[Detail]:
    """A missed share explains how the teams fared, unless the team that it hurt won anyway."""
    misses = (step for step in verdict.steps if step.is_a_missed_share)
    of_teams = verdict.headline.kind == "outcome"
    return [miss for miss in misses if of_teams and _HURT_BY_A_MISS[miss.kind] != verdict.outcome]


def _never_turned(game: Game, verdict: VerdictFacts, marks: Sequence[Mark]) -> Iterator[Message]:
    """That the pair never met or parted, if that is what settled it."""
    pairs = [_pair(each) for each in (dealt(game.deal), *(mark.game for mark in marks), game)]
    if not all(len(pair) == 2 for pair in pairs):
        return
    quarry, hunter = pairs[-1]
    together = quarry.room == hunter.room
    if (
        all((one.room == two.room) == together for one, two in pairs)
        and verdict.winning_team == ("red" if together else "blue")
        and verdict.results[quarry.id].dead == together
        and not any(step.is_a_missed_share for step in verdict.steps)
    ):
        names = listing(game.card_of(each).name for each in (quarry, hunter))
        yield Message("story_never_turned", pair=names, together=together)


def _pair(game: Game) -> list[Player]:
    """Whoever plays the President and the Bomber. One of them may still be set aside."""
    cards = [stand_in(game, role) for role in PRINCIPALS]
    return [player for card in cards for player in game.players.values() if player.card == card]


def _no_moment(*causes: Message) -> TurningPoint:
    return TurningPoint(None, sentences(NO_TURNING_POINT, *causes) if causes else NO_TURNING_POINT)


def _without(headline: Detail, otherwise: Detail) -> Message:
    if headline.kind == otherwise.kind == "outcome":
        return Message("story_otherwise_outcome", outcome=otherwise.sides[0])
    return Message("story_otherwise")


def _undoings(game: Game, marks: Sequence[Mark]) -> Iterator[tuple[int, Game]]:
    """The last position without each moment that could have mattered, the latest first."""
    contagion, weighty = game.edition.contagion, _weighty_cards(game)
    meetings = Counter(meeting for mark in marks for meeting in _meetings(mark))
    shared_since: set[PlayerId] = set()
    took_a_card: set[PlayerId] = set()
    swapped_a_role: set[PlayerId] = set()
    for mark in reversed(marks):
        undone = game
        match mark.deed:
            case ev.CardTaken(player=id, giver=giver):
                took_a_card |= {id, id if giver is None else giver}
                if giver is not None and weighty & {mark.game.players[p].card for p in (id, giver)}:
                    swapped_a_role |= {id, giver}
            case ev.Exchanged() | ev.Bounced():
                movers = _movers(mark.deed)
                for id in movers if swapped_a_role.isdisjoint(movers) else ():
                    undone = edit_player(undone, id, room=other_room(game.players[id].place))
            case ev.Shared(players=pair, what=what):
                for id, card in _meetings(mark):
                    player = game.players[id]
                    only = meetings[id, card] == 1 and took_a_card.isdisjoint(pair)
                    if only and {player.card, card} <= weighty:
                        undone = edit_tenure(undone, id, met=player.tenure.met - {card})
                for id in set(pair) - shared_since - took_a_card:
                    now = game.players[id].conditions
                    if contagion.condition in now - mark.game.players[id].conditions:
                        undone = edit_player(undone, id, conditions=now - {contagion.condition})
                if what in contagion.on:
                    shared_since.update(pair)
        if undone is not game:
            yield mark.moment, undone


def _weighty_cards(game: Game) -> set[CardId]:
    """Those whose place or meetings a headline can depend on."""
    roles: set[CardId | None] = set()
    for card in game.edition.cards.values():
        if trait := card.life or card.bomb:
            roles |= {card.id, trait.needs}
        if card.wins_alone:
            roles.add(card.id)
    return {stand_in(game, role) for role in roles if role}


def _movers(move: ev.Exchanged | ev.Bounced) -> tuple[PlayerId, ...]:
    return (move.player,) if isinstance(move, ev.Bounced) else move.from_a + move.from_b


def _meetings(mark: Mark) -> list[tuple[PlayerId, CardId]]:
    """For a card share, each player and the card that they met."""
    if not isinstance(mark.deed, ev.Shared) or mark.deed.what != "card":
        return []
    one, two = mark.deed.players
    return [(one, mark.game.players[two].card), (two, mark.game.players[one].card)]
