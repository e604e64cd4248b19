"""A playset as a JSON file: a name, the settings and the special cards."""

import json
import unicodedata

import msgspec

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ALWAYS_DEALT
from tworooms.decks.plan import Choice
from tworooms.decks.playset import Playset
from tworooms.files.card_lists import read_card_list
from tworooms.files.card_names import read_cards
from tworooms.files.decoding import Unreadable, text_of
from tworooms.files.document import Node, load
from tworooms.files.settings import read_settings
from tworooms.text.language import ENGLISH, Language
from tworooms.text.message import Message

VERSION = 1
MAX_BYTES = 64 * 1024
MAX_NAME = 60
MAX_CARDS = 256
TOO_LARGE = Message("files_playset_too_large", kib=MAX_BYTES // 1024)


def read_playset(data: bytes, language: Language = ENGLISH) -> Playset:
    """Reads a file, or a plain list of cards, which it names in `language` if it has no title.

    Raises Unreadable. Whether the deck is legal depends on who plays, so `plan` judges that.
    """
    if len(data) > MAX_BYTES:
        raise Unreadable("", TOO_LARGE)
    if "{" not in (text := text_of(data)) and text.strip():
        title, choice = read_card_list(text, MAX_CARDS)
        name = " ".join(title.split())[:MAX_NAME].strip()
        return Playset(name or language.render(Message("names_untitled")), "", choice)
    root = load(data, VERSION)
    if root.has("seats") and not root.has("cards"):
        raise Unreadable("", Message("files_game_not_playset"))
    name, blurb = _name(root["name"]), root.get("blurb")
    settings = read_settings(root.get("settings"))
    edition = EDITIONS[settings.edition]
    cards = (card for each in root["cards"].items(MAX_CARDS) for card in read_cards(each, edition))
    special = tuple(card for card in cards if card not in ALWAYS_DEALT)
    return Playset(name, _one_line(blurb) if blurb else "", Choice(settings, special))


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
    fields = {
        "version": VERSION,
        "name": playset.name,
        **({"blurb": playset.blurb} if playset.blurb else {}),
        **msgspec.to_builtins(playset.choice),
    }
    return (json.dumps(fields, ensure_ascii=False, indent=2) + "\n").encode()
