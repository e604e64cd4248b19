"""The drawings on the cards, which the package's build takes from the game-icons set."""

from functools import cache
from importlib.resources import files

import msgspec

from tworooms.text.language import ENGLISH
from tworooms.text.message import Message


@cache
def _paths() -> dict[str, str]:
    stored = files("tworooms").joinpath("static", "emblems.json").read_bytes()
    return msgspec.json.decode(stored, type=dict[str, str])


def emblem_path(name: str) -> str:
    """SVG path data in a 512 by 512 box. A stored card may name a drawing that has since gone."""
    return _paths().get(name, "")


def offered_emblems() -> dict[str, Message]:
    """Those that emblems.ftl lists for a group's own cards, each with what it shows."""
    labels = {name: Message(f"emblems_{name}") for name in _paths()}
    return {name: label for name, label in labels.items() if ENGLISH.has(label.key)}
