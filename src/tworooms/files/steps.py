"""A step of a game file is a command, with names where the engine has identifiers."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

import msgspec

from tworooms.engine.commands import Accept, Command, PlayerCommand, Reveal, Vote
from tworooms.engine.settings import Deal
from tworooms.engine.terms import ROOMS, Outcome, PlayerId, Team, What
from tworooms.engine.traits import Edition
from tworooms.files.card_names import find_card, read_card
from tworooms.files.document import Node, match
from tworooms.files.roster import Roster

MAX_SEATS = 2048
COMMANDS: Mapping[str, type[Command]] = {
    kind.__struct_config__.tag: kind for kind in get_args(Command)
}
# In a file, the request that an `accept` answers is the one above it, and cannot change meanwhile.
_NOT_IN_FILES = {(Accept, "what")}
_FIELDS = {
    kind: [f for f in msgspec.structs.fields(kind) if (kind, f.name) not in _NOT_IN_FILES]
    for kind in COMMANDS.values()
}
_SIDES: tuple[str, ...] = (*get_args(Outcome), *get_args(Team), "yes", "no")


class Step(NamedTuple):
    """With no `by` it is the host's. `at` is in milliseconds since the deal."""

    by: PlayerId | None
    command: Command
    at: int | None = None


def answer_word(edition: Edition, text: str) -> str | None:
    """The outcome, the card or the yes or no that a call names, if it names one."""
    return text if text in edition.cards else match(text, _SIDES) or find_card(edition, text)


class StepReader:
    def __init__(self, deal: Deal, edition: Edition) -> None:
        self._edition = edition
        self._roster = Roster(deal.seats)
        self._calls = {seat.id: self._edition.cards[seat.card].call for seat in deal.seats}

    def read(self, node: Node) -> Step:
        kind = COMMANDS[node["do"].word("step", COMMANDS)]
        actor = node["by"] if kind in get_args(PlayerCommand) else node.get("by")
        by = self._roster.read(actor) if actor else None
        given = {
            field.name: node[field.name] if field.required else node.get(field.name)
            for field in _FIELDS[kind]
        }
        values = {name: self._value(kind, by, name, each) for name, each in given.items() if each}
        at = node.get("at")
        command = msgspec.convert(values, kind)
        return Step(by, command, at.integer() if at else None)

    def _value(self, kind: type[Command], by: PlayerId | None, field: str, node: Node) -> object:
        match field:
            case "player":
                nobody = node.value is None and kind in (Vote, Reveal)
                return None if nobody else self._roster.read(node)
            case "players":
                players = [node] if isinstance(node.value, str) else node.items(MAX_SEATS)
                return tuple(map(self._roster.read, players))
            case "what":
                return node.word("shown", get_args(What))
            case "room":
                return node.word("room", ROOMS)
            case _:
                return self._answer(by, node)

    def _answer(self, by: PlayerId | None, node: Node) -> str | PlayerId:
        """A text that is both a player and a word stays as it is, for the replay to settle."""
        text = node.text()
        player, word = self._roster.find(text), answer_word(self._edition, text)
        if player is not None:
            return text if word else player
        if word:
            return word
        call = None if by is None else self._calls[by]
        if call and call.about == "player":
            return self._roster.read(node)
        if call and call.about == "buried_card":
            return read_card(node, self._edition)
        return text


def write_step(step: Step, names: Mapping[PlayerId, str]) -> dict[str, object]:
    """Every number in a command is a player."""

    def named(value: object) -> object:
        if isinstance(value, list | tuple):
            return [named(each) for each in value]
        return names[value] if isinstance(value, int) else value

    fields = {} if step.by is None else {"by": step.by}
    fields |= {
        name: value
        for name, value in msgspec.to_builtins(step.command).items()
        if (type(step.command), name) not in _NOT_IN_FILES
    }
    when = {} if step.at is None else {"at": step.at}
    return {key: named(value) for key, value in fields.items()} | when
