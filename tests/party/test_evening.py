"""The standings and best moments of an evening."""

import random

import pytest

from tests.engine.staged_game import StagedGame
from tests.parties import HOST, after, attempt, dealt, lobby, random_setup, random_step, view_of
from tests.party.test_stored_logs import entries
from tests.party.test_unrefereed import NINE, next_command, one_phone, timer
from tworooms.engine import commands as do
from tworooms.engine.unrefereed.commands import Reply, TakeBack
from tworooms.party import commands as ask
from tworooms.party import log
from tworooms.party.context import Sender
from tworooms.party.evening_view import evening_view
from tworooms.party.evolve import with_game, with_new_game
from tworooms.text.language import ENGLISH


def played_out(party, seed=0):
    rng = random.Random(seed)
    while party.running:
        party = after(party, *random_step(party, rng))
    return party


def played_out_at_the_table(party):
    while party.running:
        question = view_of(party, HOST).unrefereed.question
        if question:
            command = Reply(question.number, question.answers[0].answer)
        else:
            command = do.Begin() if party.game.phase == "dealt" else next_command(party)
        party = after(party, HOST, command)
    return party


def winners(party):
    return {id for id, result in party.game.verdict.results.items() if result.won}


def test_people_come_go_and_are_renamed_and_a_game_is_abandoned():
    party = played_out(dealt(8))
    first = winners(party)
    party = after(after(party, HOST, ask.DealCards()), HOST, ask.Abandon())
    party = after(party, 2, ask.Join("Renamed"))
    party = after(party, HOST, ask.Remove(3))
    party = after(party, Sender(None, "device9"), ask.Join("Late"))
    party = played_out(after(party, HOST, ask.DealCards(), seed=1), seed=1)
    second, dealt_in = winners(party), party.game.players

    evening = evening_view(party)
    assert [game.number for game in evening.games] == [1, 3]
    assert view_of(party, HOST).party.finished == 2
    rows = {row.player: row for row in evening.standings}
    assert {id: (row.wins, row.games) for id, row in rows.items()} == {
        id: ((id in first) + (id in second), (id < 9) + (id in dealt_in)) for id in range(1, 10)
    }
    assert [(rows[id].name, rows[id].left) for id in (2, 3, 9)] == [
        ("Renamed", False),
        ("P3", True),
        ("Late", False),
    ]
    for row in rows.values():
        assert row.rank == 1 + sum(other.wins > row.wins for other in rows.values())


@pytest.mark.parametrize("seed", range(8))
def test_a_running_game_changes_nothing_and_the_log_gives_the_same_evening(seed):
    rng, stored = random.Random(seed), []
    party = start = lobby(*random_setup(rng))
    before = ENGLISH.encode(evening_view(party))
    step = HOST, ask.DealCards()
    while step:
        assert ENGLISH.encode(evening_view(party)) == before
        party, events, *_ = attempt(party, *step, seed=seed)
        stored.append(log.encode(log.Entry(0, events)))
        step = party.running and random_step(party, rng)
    assert ENGLISH.encode(evening_view(party)) != before
    assert log.restore(log.decode(stored), start).evening == party.evening


def test_a_timers_result_that_is_taken_back_counts_once():
    party = played_out_at_the_table(timer())
    party = after(party, HOST, TakeBack())
    assert evening_view(party).games == ()
    evening = evening_view(played_out_at_the_table(party))
    assert [(game.number, game.recap) for game in evening.games] == [(1, False)]
    assert evening.standings == ()


@pytest.mark.parametrize("seed", range(5))
def test_someone_who_leaves_and_joins_again_has_one_row_and_keeps_their_wins(seed):
    party = after(played_out(dealt(8), seed), HOST, ask.Abandon())
    before = evening_view(party)
    for id in range(2, 9):
        party = after(party, id, ask.Remove(id))
        party = after(party, Sender(None, f"another{id}"), ask.Join(f"p{id}"))
        party = after(party, party.last_id, ask.Join(f"P{id}"))
    again = evening_view(party)
    wins = {row.name: row.wins for row in before.standings}
    assert [(row.name, row.wins, row.left) for row in again.standings] == [
        (*each, False) for each in wins.items()
    ]
    assert again.moments == before.moments
    assert {each.name: each.wins for each in view_of(party, HOST).party.members.values()} == wins
    party = played_out(after(party, HOST, ask.DealCards()))
    assert [row.games for row in evening_view(party).standings] == [2] * 8


def test_so_does_someone_who_mistypes_their_name_on_coming_back():
    party = after(played_out(dealt(8)), HOST, ask.Abandon())
    party = after(after(party, 2, ask.Remove(2)), Sender(None, "another"), ask.Join("Typo"))
    party = after(party, party.last_id, ask.Join("P2"))
    evening = evening_view(played_out(after(party, HOST, ask.DealCards())))
    assert [(row.games, row.left) for row in evening.standings if row.name == "P2"] == [(2, False)]


def test_a_name_put_back_in_anothers_place_is_not_a_correction():
    party = after(played_out_at_the_table(one_phone()), HOST, ask.Abandon())
    party = after(party, HOST, ask.SetNames(NINE.replace("Ann, ", "")))
    leaver, *others = (member.name for member in party.playing)
    party = after(party, HOST, ask.SetNames("", ("Ann", *others)))
    rows = evening_view(party).standings
    assert sorted(row.name for row in rows) == sorted(NINE.split(", "))
    assert [row.name for row in rows if row.left] == [leaver]


def test_a_name_put_back_on_one_phones_list_is_the_same_person():
    party = after(played_out_at_the_table(one_phone()), HOST, ask.Abandon())
    for names in NINE.replace("Ann, ", ""), NINE:
        party = after(party, HOST, ask.SetNames(names))
    evening = evening_view(played_out_at_the_table(after(party, HOST, ask.DealCards())))
    assert [(row.games, row.left) for row in evening.standings] == [(2, False)] * 9


def test_an_evening_stored_by_the_release_has_its_games_and_score():
    party = log.restore(entries("v1-phones"))
    evening = evening_view(party)
    assert [ENGLISH.render(game.title) for game in evening.games] == ["Red wins"] * 2
    wins = {row.name: row.wins for row in evening.standings if row.wins}
    assert wins == {"Ann": 2, "Bo": 2, "Gus": 2, "Hal": 1, "Ivy": 2, "Jo": 1}


def feats_of(staged):
    party = lobby(len(staged.game.players))
    party = with_game(with_new_game(party, StagedGame().game), staged.game)
    return [ENGLISH.render(each.text) for each in evening_view(party).moments if each.game]


def test_the_best_moments_are_those_that_happened():
    ann, bo = (f"P{StagedGame()[name].id}" for name in ("Ann", "Bo"))
    assert feats_of(StagedGame().finish()) == []
    assert feats_of(StagedGame().finish(from_b="Bo")) == [
        f"In the very last exchange, {bo} carried the bomb to the President."
    ]
    assert feats_of(StagedGame().finish(from_a="Ann")) == [
        f"In the very last exchange, {ann}, the President, was sent straight to the Bomber."
    ]
    (dud,) = feats_of(StagedGame("doctor", "engineer").share("Ann", "doctor").finish(from_b="Bo"))
    assert dud.endswith("the Bomber, ended with a dud, for want of a share with the Engineer.")
