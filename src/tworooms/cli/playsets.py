"""Finds the playset and the edition that a command's options name."""

import os
import re
from pathlib import Path

from tworooms.cards.catalogue import EDITIONS
from tworooms.cli.console import failure
from tworooms.decks.playset import Playset
from tworooms.decks.shipped import PLAYSETS
from tworooms.engine.terms import EditionId
from tworooms.files.card_lists import names_a_card
from tworooms.files.decoding import Unreadable
from tworooms.files.document import Node, did_you_mean, match
from tworooms.files.playsets import MAX_BYTES, MAX_CARDS, read_playset
from tworooms.text.language import ENGLISH, Language
from tworooms.text.message import Message, listing, sentences

_PATH = re.compile(r"^[.~/]|\.(json|txt|csv|md)$", re.IGNORECASE)


def load_playset(text: str, language: Language) -> Playset:
    """A shipped playset, by its name here or in English; a file; or else a list of cards.

    Raises Unreadable.
    """
    shipped = {language.render(each.name): each for each in PLAYSETS}
    known = {ENGLISH.render(each.name): each for each in PLAYSETS} | shipped
    if name := match(text, known):
        return known[name].worded(language)
    if (
        not os.path.lexists(text)
        and not _PATH.search(text)
        and names_a_card(text, MAX_CARDS, language)
    ):
        return read_playset(text.encode(errors="replace"), language)
    try:
        if Path(text).is_dir():
            raise Unreadable("", Message("cli_folder_not_playset"))
        with Path(text).open("rb") as file:
            return read_playset(file.read(MAX_BYTES + 1), language)
    except FileNotFoundError:
        advice = did_you_mean(text, known) or Message("cli_playsets", names=listing(shipped))
        raise Unreadable(text, sentences(Message("cli_no_playset"), advice)) from None
    except OSError as error:
        raise Unreadable(text, Message("cli_cannot_read", cause=failure(error))) from None
    except Unreadable as error:
        raise Unreadable(text, error.message) from None


def edition_and_playset(
    edition: str | None, playset: str | None, language: Language
) -> tuple[EditionId, Playset | None]:
    asked = None if edition is None else Node(edition, "--edition").word("edition", EDITIONS)
    if playset is None:
        return asked or "standard", None
    chosen = load_playset(playset, language)
    if asked not in (None, own := chosen.choice.settings.edition):
        name = Message("terms_edition", edition=own)
        raise Unreadable("--edition", Message("cli_other_edition", edition=name))
    return own, chosen
