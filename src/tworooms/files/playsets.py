"""A playset as a JSON file: a name, the settings and the special cards."""

import json
import unicodedata
from typing import Any

import msgspec
from msgspec.structs import replace

from tworooms.decks.arithmetic import ALWAYS_DEALT
from tworooms.decks.faults import no_such_card
from tworooms.decks.own_cards import named_by
from tworooms.decks.plan import Choice, edition_of
from tworooms.decks.playset import Playset
from tworooms.files.card_lists import read_card_list
from tworooms.files.card_names import read_cards
from tworooms.files.decoding import Unreadable, text_of
from tworooms.files.document import Node, load
from tworooms.files.layout import lay_out
from tworooms.files.settings import read_choice
from tworooms.text.language import ENGLISH, Language
from tworooms.text.message import Message

VERSION = 1
MAX_BYTES = 64 * 1024
MAX_NAME = 60
MAX_CARDS = 256
TOO_LARGE = Message("files_playset_too_large", kib=MAX_BYTES // 1024)


def read_playset(data: bytes, language: Language = ENGLISH) -> Playset:
    """Reads a file, or a plain list of cards in `language` or in English.

    Raises Unreadable. Whether the deck is legal depends on who plays, so `plan` judges that.
    """
    if len(data) > MAX_BYTES:
        raise Unreadable("", TOO_LARGE)
    if "{" not in (text := text_of(data)) and text.strip():
        title, choice = read_card_list(text, MAX_CARDS, language)
        name = " ".join(title.split())[:MAX_NAME].strip()
        return Playset(name or language.render(Message("names_untitled")), "", choice)
    root = load(data, VERSION)
    if root.has("seats") and not root.has("cards"):
        raise Unreadable("", Message("files_game_not_playset"))
    name, blurb = _name(root["name"]), root.get("blurb")
    choice = read_choice(root)
    edition = edition_of(choice)
    cards = (card for each in root["cards"].items(MAX_CARDS) for card in read_cards(each, edition))
    choice = replace(choice, cards=tuple(card for card in cards if card not in ALWAYS_DEALT))
    _check_named_cards(choice)
    return Playset(name, _one_line(blurb) if blurb else "", choice)


def _check_named_cards(choice: Choice) -> None:
    edition, used = edition_of(choice), {*choice.cards, choice.settings.odd_card}
    for index, own in enumerate(choice.own_cards):
        for place, id in named_by(own):
            if id not in edition.cards and not used.isdisjoint(own.teams):
                cause = no_such_card(edition.id, id, edition.cards)
                raise Unreadable(f"own_cards[{index}].{place}", cause)


def _one_line(node: Node) -> str:
    return " ".join(node.text().split())


def _name(node: Node) -> str:
    name = unicodedata.normalize("NFC", _one_line(node))
    if not name:
        raise node.error(Message("files_blank_name"))
    if len(name) > MAX_NAME:
        raise node.error(Message("files_name_too_long", most=MAX_NAME))
    return name


def write_playset(playset: Playset) -> bytes:
    """UTF-8. The difficulty and player range of a shipped playset are no part of the format."""
    fields: dict[str, Any] = {
        "version": VERSION,
        "name": playset.name,
        **({"blurb": playset.blurb} if playset.blurb else {}),
        **msgspec.to_builtins(playset.choice),
    }
    # Indented like the rest, deep objectives could pass the limit on a file's size.
    own_cards = list(fields.pop("own_cards", ()))
    start = json.dumps(fields, ensure_ascii=False, indent=2).removesuffix("\n}")
    end = f',\n  "own_cards": {lay_out(own_cards)}' if own_cards else ""
    return f"{start}{end}\n}}\n".encode()
