"""What the referee will do with an own card, in sentences made from its traits alone."""

from collections.abc import Iterator

from tworooms.engine import objectives as want
from tworooms.engine.objectives import Objective, leaves
from tworooms.engine.terms import CardId, Value
from tworooms.engine.traits import Card, Cleanses, Edition, Gives, Power
from tworooms.text.message import Message, listing, sentences

_ROOM_NEEDED = {"bounce": "larger", "pull": "smaller", "double_vote": "even"}


class ReadingLine(Value, frozen=True):
    """A whole sentence, or the heading of its `parts`."""

    text: Message
    parts: tuple["ReadingLine", ...] = ()


def reading(edition: Edition, card: Card) -> tuple[ReadingLine, ...]:
    return (*winning(edition, card), *traits(card))


def named(objective: Objective | None) -> tuple[CardId, ...]:
    return tuple(dict.fromkeys(id for part, _ in leaves(objective) for id in part.named))


def winning(edition: Edition, card: Card) -> Iterator[ReadingLine]:
    if card.objective is None:
        team = "either" if card.deck.repeatable else card.team
        yield ReadingLine(Message("workshop_wins_with_team", team=team))
        return
    if card.objective == want.CalledYes():
        yield ReadingLine(Message("workshop_on_honour"))
    else:
        needs, parts = _list(edition, card.objective, True)
        yield ReadingLine(Message("workshop_wins_if", needs=needs), parts)
    if card.team in ("blue", "red"):
        yield ReadingLine(Message("workshop_not_with_team"))
    # Someone always plays a life or a bomb, if only as its stand-in.
    sure = {id for id, each in edition.cards.items() if each.life or each.bomb}
    if doubtful := [_name(edition, id) for id in named(card.objective) if id not in sure]:
        yield ReadingLine(Message("workshop_unheld", cards=listing(doubtful, "or")))


def _list(edition: Edition, objective: Objective, so: bool) -> tuple[str, tuple[ReadingLine, ...]]:
    """How many of its lines the objective needs, and those lines. Nothing is denied twice."""
    match objective:
        case want.Not(part):
            return _list(edition, part, not so)
        case want.AllOf((only,)) | want.AnyOf((only,)):
            return _list(edition, only, so)
        case want.AllOf(parts):
            return "all" if so else "not_all", tuple(_line(edition, part) for part in parts)
        case want.AnyOf(parts):
            return "any" if so else "none", tuple(_line(edition, part) for part in parts)
        case _:
            return "this", (ReadingLine(_sentence(edition, objective, so)),)


def _line(edition: Edition, objective: Objective) -> ReadingLine:
    needs, parts = _list(edition, objective, True)
    if needs == "this":
        return parts[0]
    return ReadingLine(Message("workshop_group", needs=needs), parts)


def _sentence(edition: Edition, part: want.Simple, so: bool) -> Message:
    match part:
        case want.With(card, None):
            return Message("workshop_with", so=so, card=_name(edition, card))
        case want.With(card, str(who)):
            one, other = _name(edition, who), _name(edition, card)
            return Message("workshop_together", so=so, card=one, other=other)
        case want.Met((card,)):
            return Message("workshop_shared", so=so, card=_name(edition, card))
        case want.OutcomeIs(outcome):
            return Message("workshop_outcome" if so else "workshop_not_outcome", outcome=outcome)
        case want.WasHostage(times):
            return Message("workshop_hostage" if so else "workshop_not_hostage", count=times)
        case want.Alive():
            return Message("workshop_alive", so=so)
        case want.Leads():
            return Message("workshop_leader", so=so)
        case want.Stayed():
            return Message("workshop_stayed", so=so)
    raise ValueError(f"An own card has no {type(part).__name__}.")


def _name(edition: Edition, id: CardId) -> Message:
    """A card that is not in a deck may still name one that has been deleted."""
    return edition.cards[id].name if id in edition.cards else Message("workshop_absent")


def traits(card: Card) -> Iterator[ReadingLine]:
    for id in sorted(card.starts):
        starts = Message("workshop_starts", condition=Message(f"conditions_{id}"))
        yield ReadingLine(sentences(starts, Message(f"conditions_{id}.text")))
    for effect in card.on_share:
        if isinstance(effect, Cleanses):
            yield ReadingLine(Message("workshop_cleanses"))
        elif isinstance(effect, Gives):
            id = effect.condition
            condition, meaning = Message(f"conditions_{id}"), Message(f"conditions_{id}.text")
            yield ReadingLine(Message("workshop_gives", condition=condition, meaning=meaning))
    if card.power:
        terms = tuple(map(ReadingLine, _terms(card.power)))
        yield ReadingLine(Message("workshop_power"), terms)


def power_in_brief(power: Power) -> Message:
    return sentences(*_terms(power))


def _terms(power: Power) -> Iterator[Message]:
    yield power.text
    yield Message("workshop_power_uses", uses=power.uses)
    if power.effect in _ROOM_NEEDED:
        yield Message("workshop_power_room", room=_ROOM_NEEDED[power.effect])
    if not power.in_last_round:
        yield Message("workshop_power_not_last")
