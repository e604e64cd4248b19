"""A card that a group makes itself, as it is written in files and messages, and as it is played."""

from collections.abc import Iterator
from typing import Literal, Union, cast, get_args

from msgspec import field

from tworooms.cards.catalogue import STANDARD
from tworooms.engine import objectives as engine
from tworooms.engine.terms import CardId, Outcome, Team, Value
from tworooms.engine.traits import (
    HONOUR_CALL,
    Card,
    Cleanses,
    DeckRules,
    Edition,
    Gives,
    Power,
    ShareEffect,
    Written,
)

MOST_OWN_CARDS = 32
LONGEST_ID = 40
LONGEST_NAME = 40
LONGEST_TEXT = 500
DEEPEST_OBJECTIVE = 8
MOST_OBJECTIVE_PARTS = 100
MOST_TIMES_HOSTAGE = 99
MOST_OWN_BYTES = 20_000
"""Of all the cards as JSON, so that they fit one message beside a full deck."""
PLAIN_EMBLEM = "card-random"

OwnColour = Literal["blue", "red", "both", "grey", "green"]
OwnCondition = Literal[
    "shy", "coy", "savvy", "paranoid", "foolish", "immune", "blind", "cursed", "honest", "liar"
]
OwnPower = Literal[
    "agent", "bouncer", "cupid", "enforcer", "eris", "mayor", "security", "tentaclese", "usurper"
]
GoalWord = Literal["alive", "leader", "stayed", "honour"]
_WORDS: dict[GoalWord, engine.Objective] = {
    "alive": engine.Alive(),
    "leader": engine.Leads(),
    "stayed": engine.Stayed(),
    "honour": engine.CalledYes(),
}


class Goal(Value, frozen=True, forbid_unknown_fields=True):
    """An objective that is more than a word. Exactly one field is given."""

    with_: CardId | None = field(default=None, name="with")
    together: tuple[CardId, CardId] | None = None
    shared: CardId | None = None
    outcome: Outcome | None = None
    hostage: int | None = None
    all: tuple["Wins", ...] | None = None
    any: tuple["Wins", ...] | None = None
    not_: Union["Wins", None] = field(default=None, name="not")


Wins = GoalWord | Goal


class OwnCard(Value, frozen=True, forbid_unknown_fields=True):
    """`both` makes a pair, `blue_` and `red_` before the `id`. `emblem` names a drawing."""

    id: CardId
    name: str
    colour: OwnColour
    text: str
    emblem: str | None = None
    starts: tuple[OwnCondition, ...] = ()
    gives: OwnCondition | None = None
    cleanses: bool = False
    power: OwnPower | None = None
    wins: Wins | None = None

    @property
    def teams(self) -> dict[CardId, Team]:
        """The team of each card that this defines."""
        if self.colour == "both":
            return {f"blue_{self.id}": "blue", f"red_{self.id}": "red"}
        return {self.id: self.colour}


def parts_of(wins: Wins | None) -> Iterator[tuple[str, int, Wins]]:
    """Every part of an objective, the whole first, with its place and how many enclose it."""
    waiting = [] if wins is None else [("wins", 0, wins)]
    while waiting:
        yield (found := waiting.pop())
        place, depth, part = found
        if isinstance(part, Goal):
            inner = [(f"all[{index}]", each) for index, each in enumerate(part.all or ())]
            inner += [(f"any[{index}]", each) for index, each in enumerate(part.any or ())]
            inner += [("not", part.not_)] if part.not_ else []
            waiting += [(f"{place}.{step}", depth + 1, each) for step, each in reversed(inner)]


def named_by(own: OwnCard) -> Iterator[tuple[str, CardId]]:
    """Each card that the objective names, after its place."""
    for place, _, part in parts_of(own.wins):
        if isinstance(part, Goal):
            named = {"with": part.with_, "shared": part.shared}
            named |= {f"together[{index}]": id for index, id in enumerate(part.together or ())}
            yield from ((f"{place}.{key}", id) for key, id in named.items() if id is not None)


def power_of(kind: OwnPower) -> Power:
    power = (STANDARD.cards.get(kind) or STANDARD.cards[f"blue_{kind}"]).power
    assert power is not None
    return power


def cards_of(own: OwnCard) -> tuple[Card, ...]:
    """The one card, or the blue and the red one."""
    objective = None if own.wins is None else _objective(own.wins)
    effects: tuple[ShareEffect, ...] = (
        *([Cleanses()] if own.cleanses else []),
        *([Gives(own.gives)] if own.gives else []),
    )
    met = (part for part, _ in engine.leaves(objective) if isinstance(part, engine.Met))
    watched = tuple(dict.fromkeys(card for part in met for card in part.cards))
    shown = bool(own.starts or effects or own.power or watched)
    written = Written(own.name, own.text, proper_name=own.name.casefold().startswith("the "))
    return tuple(
        Card(
            id=id,
            team=team,
            colour=team,
            emblem=own.emblem or PLAIN_EMBLEM,
            entry="own",
            written=written,
            difficulty=2 if shown else 1,
            deck=DeckRules(
                repeatable=own.colour == "both",
                counterpart=next((twin for twin in own.teams if twin != id), None),
                needs_showing=shown,
            ),
            objective=objective,
            starts=frozenset(own.starts),
            on_share=effects,
            power=power_of(own.power) if own.power else None,
            call=HONOUR_CALL if own.wins == "honour" else None,
            watches=watched,
        )
        for id, team in own.teams.items()
    )


def _objective(wins: Wins) -> engine.Objective:
    match wins:
        case str():
            return _WORDS[wins]
        case Goal(with_=str(card)):
            return engine.With(card)
        case Goal(together=(who, card)):
            return engine.With(card, who)
        case Goal(shared=str(card)):
            return engine.Met((card,))
        case Goal(outcome=outcome) if outcome:
            return engine.OutcomeIs(outcome)
        case Goal(hostage=int(times)):
            return engine.WasHostage(times)
        case Goal(not_=part) if part:
            return engine.Not(_objective(part))
        case Goal(all=tuple(parts)):
            return engine.AllOf(tuple(map(_objective, parts)))
    return engine.AnyOf(tuple(map(_objective, wins.any or ())))


def definitions_in(edition: Edition) -> tuple[OwnCard, ...]:
    """The own cards of a deal, as they are written. It undoes `cards_of`."""
    return tuple(dict.fromkeys(_definition(card) for card in edition.cards.values() if card.own))


def _definition(card: Card) -> OwnCard:
    assert card.written is not None
    pair = card.deck.repeatable
    given = (effect.condition for effect in card.on_share if isinstance(effect, Gives))
    effect = card.power and (card.power.effect, card.power.targets)
    powers = {(power_of(kind).effect, power_of(kind).targets): kind for kind in get_args(OwnPower)}
    return OwnCard(
        id=card.id.partition("_")[2] if pair else card.id,
        name=card.written.name,
        colour="both" if pair else card.team,
        text=card.written.text,
        emblem=None if card.emblem == PLAIN_EMBLEM else card.emblem,
        starts=tuple(each for each in get_args(OwnCondition) if each in card.starts),
        gives=cast(OwnCondition | None, next(given, None)),
        cleanses=Cleanses() in card.on_share,
        power=powers[effect] if effect else None,
        wins=_wins(card.objective) if card.objective else None,
    )


def _wins(objective: engine.Objective) -> Wins:
    match objective:
        case engine.With(card, who):
            return Goal(together=(who, card)) if who else Goal(with_=card)
        case engine.Met((card,)):
            return Goal(shared=card)
        case engine.OutcomeIs(outcome):
            return Goal(outcome=outcome)
        case engine.WasHostage(times):
            return Goal(hostage=times)
        case engine.Not(part):
            return Goal(not_=_wins(part))
        case engine.AllOf(parts):
            return Goal(all=tuple(map(_wins, parts)))
        case engine.AnyOf(parts):
            return Goal(any=tuple(map(_wins, parts)))
    return next(word for word, meaning in _WORDS.items() if meaning == objective)
