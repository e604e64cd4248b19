"""In the pseudo-language, an unaccented letter is text that no catalogue holds."""

import json
import re
from pathlib import Path

import pytest
from rich.cells import cell_len
from typer.testing import CliRunner

from tests.files.small_games import encode
from tests.printing.printouts import Printout, words_on
from tooling.catalogues import translated
from tworooms.cli import app
from tworooms.decks.shipped import PLAYSETS
from tworooms.text.language import ENGLISH

GAMES = sorted((Path(__file__).parents[1] / "games").glob("*/*.json"))
# Such as seats[1].card, in an error.
PLACE = re.compile(r"(?<=\.json: )[\w.\[\]]+(?=: )")


def run(*arguments, lang="en-XA"):
    command = [*map(str, arguments), "--lang", lang]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def english(text, *allowed):
    for name in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", "", text)
    return re.findall("[A-Za-z]+", text)


@pytest.mark.parametrize("path", GAMES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_replay_has_no_english_left(path):
    game, result = json.loads(path.read_bytes()), run("replay", path)
    assert result.exit_code == (2 if "error" in game["expect"] else 0)
    # A step is named only where it is refused, as in "(appoint, by Ann)".
    steps = "|".join(step["do"] for step in game["steps"])
    told = re.sub(rf"\((?:{steps}),", "", PLACE.sub("", result.output)).replace(str(path), "")
    assert any(map(str.isalpha, told))
    typed = [seat["name"] for seat in game["seats"]]
    typed += [card[field] for card in game.get("own_cards", ()) for field in ("id", "name")]
    assert english(told, "A", "B", *typed) == []


def test_json_changes_only_in_its_sentences():
    lines = (run("replay", "--json", *GAMES, lang=lang).stdout for lang in ("en", "en-XA"))
    for plain, accented in zip(
        *(map(json.loads, each.splitlines()) for each in lines), strict=True
    ):
        if "error" in plain:
            assert accented.pop("error") != plain.pop("error")
        for one, other in zip(plain.get("refused", []), accented.get("refused", []), strict=True):
            assert one.pop("reason") != other.pop("reason")
        assert plain == accented


@pytest.mark.parametrize(
    "arguments",
    [
        ["cards"],
        ["cards", "--edition", "parlour"],
        *(["cards", "--playset", ENGLISH.render(playset.name)] for playset in PLAYSETS),
        ["simulate", "--players", "8", "--games", "1", "--playset", "Hangers-On"],
        ["simulate", "--players", "6", "--games", "1", "--red", "random"],
    ],
    ids=" ".join,
)
def test_a_listing_has_no_english_left(arguments):
    result = run(*arguments)
    assert result.exit_code == 0
    assert len(result.stdout) > 200
    assert english(result.output) == []


@pytest.mark.parametrize(
    "command",
    [
        "replay gone.json",
        "replay .",
        "replay lonely.json",
        "cards --playset gone.json",
        "print --players 5 -o out.pdf",
        "print --players 8 -o out.pdf --playset lonely.json",
        "print --players 8 -o out.pdf --playset lonely.json --edition parlour",
        "print --players 8 -o gone/out.pdf",
        "simulate --players 5",
        "simulate --players 8 --playset lonely.json",
    ],
)
def test_a_refusal_has_no_english_left(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lonely.json").write_bytes(encode({"name": "Lonely", "cards": ["doctor"]}))
    result = run(*command.split())
    assert (result.exit_code, bool(result.stderr)) == (2, True)
    assert (
        english(result.output, *(word for word in command.split() if re.search("[-.]", word))) == []
    )


def test_a_printout_is_in_the_language(tmp_path):
    path = tmp_path / "cards.pdf"
    assert english(run("print", "--players", 6, "-o", path).output, str(path)) == []
    assert "Bomber" not in words_on(Printout(path.read_bytes()).rule_sheet)


@pytest.mark.parametrize("tag", ["EN", "en-GB", "en_US"])
def test_a_region_s_tag_gives_its_language(tag):
    assert run("cards", lang=tag).stdout.startswith("Standard edition")


@pytest.mark.parametrize(
    "command",
    ["replay x.json", "cards", "print --players 6 -o .", "simulate --players 6"],
)
def test_an_unknown_language_is_refused_with_the_known_ones(command):
    result = run(*command.split(), lang="tlh")
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.match(
        "--lang: There is no language 'tlh'. The languages are .*en, .*en-XA", result.stderr
    )


@pytest.mark.parametrize("tag", translated())
def test_a_paragraph_fits_the_terminal_and_loses_nothing(tag, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    wide = run("cards", lang=tag).stdout
    monkeypatch.setenv("COLUMNS", "40")
    narrow = run("cards", lang=tag).stdout
    assert max(map(cell_len, narrow.splitlines()[1:])) <= 40
    assert "".join(narrow.split()) == "".join(wide.split())


@pytest.mark.parametrize(("tag", "name"), [("ar", "Enginer"), ("en", "علي")])
def test_a_name_that_runs_the_other_way_is_printed_bare(tag, name):
    told = run("cards", "--playset", f"Doctor, {name}", lang=tag).stderr
    assert name in told
    assert not re.search(r"\\u|\u2068", told)
