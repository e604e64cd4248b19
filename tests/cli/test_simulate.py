import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tworooms.cli import app


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", *arguments])


def test_the_json_counts_every_game():
    result = simulate("--players", "7", "--games", "6", "--red", "random", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert set(report["outcomes"]) == {"red", "blue", "neither"}
    assert sum(report["outcomes"].values()) == report["games"] == 6
    assert report["stuck"] == 0
    assert report["policies"] == {"blue": "smart", "red": "random", "grey": "smart"}
    assert report["cards"]["president"]["wins"] == report["outcomes"]["blue"]
    assert report["cards"]["gambler"]["games"] == 6


def test_the_table_is_labelled_as_bot_play():
    result = simulate("--players", "8", "--playset", "hangers-on", "--games", "2", "--chat")
    for words in ("Bot play: 2 games of 8, Hangers-On", "Chat is on", "95% interval", "Intern"):
        assert words in result.stdout


def test_a_playset_may_have_own_cards_and_house_rules(tmp_path):
    sure = {"id": "sure", "name": "[bold]Cert", "colour": "grey", "text": "So."}
    playset = {
        "name": "Ours",
        "settings": {"hostages": [2, 1], "odd_card": "sure", "variations": ["premature_loss"]},
        "cards": ["agoraphobe", "traveler"],
        "own_cards": [sure | {"wins": {"not": {"hostage": 3}}}],
    }
    (file := tmp_path / "ours.json").write_text(json.dumps(playset))
    arguments = "--players", "7", "--games", "3", "--playset", str(file)
    assert json.loads(simulate(*arguments, "--json").stdout)["cards"]["sure"]["wins"] == 3
    assert "[bold]Cert" in simulate(*arguments).stdout


def test_a_seed_gives_the_same_figures_in_any_process():
    command = [sys.executable, "-m", "tworooms", "simulate", "--players", "16", "--games", "3"]
    command += ["--playset", "Lost Property", "--seed", "5", "--chat", "--json"]
    one, two = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": salt}) for salt in "12"
    )
    assert one == two


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--players 5", "Choose from 6 to 256"),
        ("--players 100000", "Choose from 6 to 256"),
        ("--players 6 --games 0", "at least one game"),
        ("--players 6 --blue smrat", "smart"),
        ("--players 6 --playset nowhere.json", "no such file or playset"),
        ("--players 6 --playset Quarantine", "cannot be dealt to 6"),
    ],
)
def test_a_bad_argument_is_explained(arguments, complaint):
    result = simulate(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
