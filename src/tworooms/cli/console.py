"""Prints text that may come from a stranger's file, on whatever console there is."""

import errno
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterator
from typing import Annotated, NoReturn

import typer
from rich.cells import cell_len, chop_cells

from tworooms.printing import line_breaks
from tworooms.text.direction import without_isolates
from tworooms.text.language import language_for, languages
from tworooms.text.message import Message

LanguageOption = Annotated[str, typer.Option(metavar="TAG", help="The language to print in.")]

_WIDEST, _NARROWEST = 80, 30
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class Terminal:
    """A `str` is printed as it is, so it must be a name or already in the language."""

    def __init__(self, tag: str) -> None:
        self.language = language_for(tag)
        if tag.replace("_", "-").partition("-")[0].lower() != self.language.tag.partition("-")[0]:
            known = ", ".join(each.tag for each in languages().values())
            self.fail(f"--lang: There is no language {tag!r}. The languages are {known}.")

    def say(
        self, text: Message | str = "", bold: bool = False, err: bool = False, indent: int = 0
    ) -> None:
        """Nothing in the text can steer the terminal, or break its encoding."""
        encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "ascii"
        line = " " * indent + "".join(map(_harmless, self._plain(text)))
        line = line.encode(encoding, "backslashreplace").decode(encoding)
        typer.echo(typer.style(line, bold=True) if bold else line, err=err)

    def paragraph(self, text: Message | str, indent: int = 0, bold: bool = False) -> None:
        width = max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns))
        for line in _wrapped(self._plain(text), width - indent):
            self.say(line, bold, indent=indent)

    def fail(self, text: Message | str) -> NoReturn:
        self.say(text, err=True)
        raise typer.Exit(2)

    def _plain(self, text: Message | str) -> str:
        return without_isolates(self.language.plain(text))


def failure(error: OSError) -> Message:
    code = errno.errorcode.get(error.errno or 0, "")
    return Message("cli_failure", code=code, report=error.strerror or code)


def _wrapped(text: str, width: int) -> list[str]:
    """A letter of Chinese, Japanese or Korean takes two columns."""
    if cell_len(text) <= len(text):
        return textwrap.wrap(text, width)
    lines = [""]
    for piece in _unbroken(text, width):
        if cell_len(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


def _unbroken(text: str, width: int) -> Iterator[str]:
    for word in line_breaks.words(" ".join(text.split())):
        yield from chop_cells(word, width)


def _harmless(character: str) -> str:
    unsafe = (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _REORDERING
    )
    return character.encode("unicode_escape").decode() if unsafe else character
