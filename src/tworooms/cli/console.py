"""Prints text that may come from a stranger's file, on whatever console there is."""

import shutil
import sys
import textwrap
import unicodedata

import typer

_WIDEST, _NARROWEST = 80, 30
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def say(text: str = "", bold: bool = False, err: bool = False) -> None:
    """Nothing in the text can steer the terminal, or break its encoding."""
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "ascii"
    plain = "".join(map(_harmless, text)).encode(encoding, "backslashreplace").decode(encoding)
    typer.echo(typer.style(plain, bold=True) if bold else plain, err=err)


def paragraph(text: str, indent: int = 0, bold: bool = False) -> None:
    width = max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns))
    for line in textwrap.wrap(text, width - indent):
        say(" " * indent + line, bold)


def _harmless(character: str) -> str:
    unsafe = (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _REORDERING
    )
    return character.encode("unicode_escape").decode() if unsafe else character
