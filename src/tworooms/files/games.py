"""A whole game as a JSON file: the settings, the deal, and what the players did."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ODD_ONE
from tworooms.decks.dealing import IllegalDeal, checked_deal
from tworooms.decks.own_cards import definitions_in
from tworooms.decks.plan import Choice, edition_of
from tworooms.engine.room_names import BadRoomName, checked_room_names
from tworooms.engine.settings import LONGEST_CHANGEOVER, Deal, Seat, Settings
from tworooms.engine.terms import ROOMS, Room
from tworooms.engine.traits import Edition
from tworooms.files.card_names import read_card
from tworooms.files.decoding import Unreadable
from tworooms.files.document import Node, load
from tworooms.files.layout import lay_out
from tworooms.files.roster import exact
from tworooms.files.settings import read_choice
from tworooms.files.steps import MAX_SEATS, Step, StepReader, write_step
from tworooms.text.message import Message, quoted

VERSION = 1
MAX_STEPS = 200_000


class GameFile(NamedTuple):
    deal: Deal
    steps: tuple[Step, ...]


def read_game(data: bytes) -> GameFile:
    """Raises Unreadable for anything that is no legal game. Seats get the ids 1, 2, 3 and so on."""
    root = load(data, VERSION)
    if root.has("cards") and not root.has("seats"):
        raise Unreadable("", Message("files_playset_not_game"))
    choice = read_choice(root)
    deal = replace(
        _read_deal(root, choice),
        room_names=_read_room_names(root.get("room_names")),
        changeover=_read_changeover(root.get("changeover")),
    )
    reader = StepReader(deal, edition_of(choice))
    return GameFile(deal, tuple(map(reader.read, root["steps"].items(MAX_STEPS))))


def _read_deal(root: Node, choice: Choice) -> Deal:
    edition = edition_of(choice)
    seats = tuple(_read_seats(root["seats"], edition))
    buried, sober = (
        read_card(card, edition) if card else None for card in map(root.get, ("buried", "sober"))
    )
    try:
        return checked_deal(choice.settings, seats, buried, sober, choice.own_cards)
    except IllegalDeal as illegal:
        raise Unreadable(illegal.place, illegal.cause) from None


def _read_room_names(node: Node | None) -> dict[Room, str] | None:
    if node is None:
        return None
    typed = {room: name.text() for room in ROOMS if (name := node.get(room))}
    try:
        return checked_room_names(typed) or None
    except BadRoomName as bad:
        raise node[bad.room].error(bad.cause) from None


def _read_changeover(node: Node | None) -> int:
    if node is None:
        return 0
    if (seconds := node.integer()) > LONGEST_CHANGEOVER:
        raise node.error(Message("party_changeover_range", most=LONGEST_CHANGEOVER))
    return seconds


def _read_seats(node: Node, edition: Edition) -> Iterator[Seat]:
    places: dict[str, str] = {}
    for id, seat in enumerate(node.items(MAX_SEATS), start=1):
        name = seat["name"].text()
        if not name:
            raise seat["name"].error(Message("files_blank_name"))
        if (first := places.setdefault(exact(name), seat.place)) != seat.place:
            raise seat["name"].error(Message("files_name_taken", name=quoted(name), seat=first))
        card, room = read_card(seat["card"], edition), seat.get("room")
        yield Seat(id, name, card, room.word("room", ROOMS) if room else None)


def write_game(file: GameFile) -> bytes:
    """UTF-8, with a line to each seat and step, so that a person can read and edit it."""
    deal = file.deal
    names = {seat.id: seat.name for seat in deal.seats}
    fields = {
        "version": VERSION,
        "settings": msgspec.to_builtins(_written_settings(deal)),
        "own_cards": msgspec.to_builtins(list(definitions_in(deal.edition))) or None,
        "room_names": deal.room_names,
        "changeover": deal.changeover or None,
        "seats": [{"name": s.name, "card": s.card, "room": s.room} for s in deal.seats],
        "buried": deal.buried,
        "sober": deal.set_aside,
        "steps": [write_step(step, names) for step in file.steps],
    }
    lines = (f'  "{key}": {lay_out(value)}' for key, value in fields.items() if value is not None)
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _written_settings(deal: Deal) -> Settings:
    """A deal keeps no own card that it did not use, so its file cannot name one."""
    settings = deal.settings
    known = settings.odd_card in {*deal.edition.cards, *EDITIONS[settings.edition].cards}
    return settings if known else replace(settings, odd_card=ODD_ONE)
