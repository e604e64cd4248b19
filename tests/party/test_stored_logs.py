"""Logs as each format version wrote them, with every kind of event. Never rewrite these files."""

import json
from pathlib import Path

import pytest

from tests.parties import HOST, WRONG, after, attempt, borrowing, lent, view_of
from tests.verdicts import worded
from tworooms.engine.unrefereed.commands import Reply
from tworooms.files.games import read_game, write_game
from tworooms.party import log
from tworooms.party.context import Sender
from tworooms.party.history import finished_game
from tworooms.replay.replaying import replay
from tworooms.text.language import ENGLISH

LOGS = Path(__file__).parent / "logs"


def entries(name):
    return log.decode((LOGS / f"{name}.jsonl").read_bytes().splitlines())


def test_an_evening_on_phones_opens_whole():
    stored = entries("v1-phones")
    party = log.restore(stored)
    wins = {member.name: member.wins for member in party.members.values() if member.wins}
    assert wins == {"Ann": 2, "Bo": 2, "Gus": 2, "Hal": 1, "Ivy": 2, "Jo": 1}
    assert (party.host, party.locked, party.seats["stranger"]) == (2, True, 3)
    assert [ENGLISH.render(line.text) for line in view_of(party, 4).chat.lines.values()] == [
        "Hello"
    ]
    assert [finished_game(stored, n).events[-1].verdict.outcome for n in (1, 2)] == ["red", "red"]


def test_a_timer_opens_whole():
    view = view_of(log.restore(entries("v1-timer")), HOST)
    assert (view.plan.players, view.game.verdict.outcome) == (8, "blue")


def test_a_timer_that_stopped_halfway_through_its_questions_goes_on_from_there():
    party = log.restore(entries("v1-timer-halfway"))
    question = view_of(party, HOST).unrefereed.question
    assert (question.number, ENGLISH.render(question.text)) == (3, "Which room is the Daughter in?")
    for number, answer in enumerate(("B", "yes", "no"), start=3):
        party = after(party, HOST, Reply(number, answer))
    verdict = worded(party.game)
    assert (verdict.headline, verdict.blasts) == ("Red wins.", ("B",))
    assert verdict.steps[-1] == "The Gambler called Red, and was right."


def test_a_timer_that_a_share_ended_opens_whole():
    view = view_of(log.restore(entries("v1-timer-sudden-end")), HOST)
    assert (view.game.verdict.outcome, view.game.verdict.early) == ("red", True)
    assert not view.unrefereed.can_take_back


def test_a_game_on_one_phone_opens_whole():
    party = log.restore(entries("v1-one-phone"))
    assert view_of(party, HOST).hand.card == party.game.players[2].card


@pytest.mark.parametrize("path", sorted(LOGS.iterdir()), ids=lambda path: path.stem)
def test_no_stored_field_is_dropped(path):
    for line in path.read_bytes().splitlines():
        assert len(log.encode(*log.decode([line]))) >= len(line)


@pytest.mark.parametrize("name", ["v1-phones", "v1-timer", "v1-timer-sudden-end"])
def test_a_verdict_keeps_its_sentences(name):
    lines = (LOGS / f"{name}.jsonl").read_bytes().splitlines()
    endings = [
        (number, event["verdict"])
        for number, line in enumerate(lines, start=1)
        for event in json.loads(line)["events"]
        if event["e"] == "Ended"
    ]
    assert endings
    for number, stored in endings:
        shown = json.loads(ENGLISH.encode(view_of(log.restore(log.decode(lines[:number])), HOST)))
        assert stored.items() <= shown["game"]["verdict"].items()


@pytest.mark.parametrize(
    ("headline", "fields"),
    [
        ("The zombies win.", {}),
        ("The Gambler wins alone.", {"alone": "gambler"}),
        (
            "The Gambler wins alone.",
            {"results": {"1": {"card": "gambler", "won": True, "reason": "Won."}}},
        ),
    ],
)
def test_a_headline_that_went_to_no_team_is_kept(headline, fields):
    verdict = {"outcome": "red", "headline": headline, "steps": [], "blasts": [], "results": {}}
    ended = {"at": 0, "events": [{"e": "Ended", "verdict": verdict | fields}]}
    stored = entries("v1-timer-halfway") + log.decode([json.dumps(ended).encode()])
    shown = worded(log.restore(stored).game)
    assert (shown.headline, shown.winning_team) == (headline, "neither")


def test_secrets_loans_and_wrong_guesses_open_whole():
    stored = entries("v2-without-a-phone")
    party, now = log.restore(stored), stored[-1].at
    ((device, loan),) = party.loans.items()
    view = view_of(party, Sender(party.player_on(device, now), device))
    assert (view.me.id, view.me.read, view.party.forgetful) == (7, 1, True)
    assert ENGLISH.render(view.me.wrong_guesses).startswith("A wrong secret was typed for you")
    assert [id for id, member in view.party.members.items() if member.no_phone] == [5, 7]
    assert (view.party.members[6].sits_out, view.party.claims[2].asker) == (True, 3)
    assert attempt(party, loan.lender, borrowing(party, 7, WRONG)).events[0].tries_left == 3
    assert lent(party, loan.lender, 7)[0].loans.keys().isdisjoint([device])
    assert party.secrets[5].hash.matches("2468")


def test_a_finished_game_keeps_its_own_cards_after_they_are_edited_or_deleted():
    stored = entries("v2-own-cards")
    assert [card.name for card in log.restore(stored).choice.own_cards] == ["Comet"]
    game = finished_game(stored, 1)
    data = write_game(game.file)
    names = [card["name"] for card in json.loads(data)["own_cards"]]
    assert names == ["Sheriff", "Gossip", "Poet", "Star"]
    for verdict in (game.events[-1].verdict, replay(read_game(data)).game.verdict):
        winners = {result.card for result in verdict.results.values() if result.won}
        assert winners == {"bomber", "red_team", "red_gossip", "poet"}


def test_a_stored_step_that_would_mislead_is_told_anew():
    steps = ["The Bomber blew up room A.", "Red wins."]
    verdict = {"outcome": "red", "headline": "The zombies win.", "steps": steps}
    ended = {"e": "Ended", "verdict": verdict | {"blasts": [], "results": {}}}
    stored = log.decode([json.dumps({"at": 0, "events": [ended]}).encode()])
    shown = worded(log.restore(entries("v1-timer-halfway") + stored).game)
    assert shown.steps == (steps[0], "Of the two teams, Red came out ahead.")
