"""A party keeps the own cards and house rules that its host chooses."""

import json

import msgspec
import pytest

from tests.decks.choices import OWN_CARDS, choose, own, written
from tests.parties import HOST, after, attempt, dealt, lobby, view_of
from tests.party.test_unrefereed import next_command, one_phone
from tests.server.harness import Server
from tworooms.decks.plan import Choice
from tworooms.engine.commands import Begin
from tworooms.engine.unrefereed.commands import Reply
from tworooms.party.commands import Choose
from tworooms.text.language import ENGLISH


@pytest.fixture
async def server(tmp_path):
    server = await Server(tmp_path / "games.sqlite").start()
    yield server
    await server.stop()


def test_a_view_has_nothing_of_rules_that_are_not_used():
    usual = '{"settings": {"hostages": null, "odd_card": "gambler"}, "own_cards": []}'
    party = lobby(7, msgspec.json.decode(usual, type=Choice))
    choice = ENGLISH.plain(view_of(party, HOST).plan.choice)
    assert list(choice) == ["settings", "cards"]
    assert " ".join(choice["settings"]) == "edition rounds timing showing variations bury"


def test_a_view_has_each_definition_once():
    assert view_of(dealt(7, choose("star", own_cards=OWN_CARDS)), HOST).plan.definitions == ()


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        (choose(own_cards=(own("a"), own("b", name="x" * 41))), "own_cards[1].name: "),
        (choose("star"), '"star"'),
        (choose(odd_card="star"), '"star"'),
        (choose(hostages=(1,) * 11), "more rounds"),
    ],
)
def test_a_bad_choice_is_refused(choice, words):
    refusal = attempt(lobby(6), HOST, Choose(choice))
    assert refusal.code == "bad_choice"
    assert words in refusal.reason


def test_two_parties_cards_of_one_identifier_are_kept_apart():
    parties = (dealt(7, choose("a", own_cards=(own("a", name=name),))) for name in ("Sun", "Moon"))
    cards = (view_of(party, HOST).plan.edition.cards["a"] for party in parties)
    assert [ENGLISH.render(card.name) for card in cards] == ["Sun", "Moon"]


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_one_phone_judges_an_own_odd_card_after_a_groups_own_rounds(answer):
    poet = own("poet", wins="honour")
    party = one_phone(choose(own_cards=(poet,), odd_card="poet", hostages=(3, 1)))
    party = after(party, HOST, Begin())
    while not (question := view_of(party, HOST).unrefereed.question):
        party = after(party, HOST, next_command(party))
    game = after(party, HOST, Reply(question.number, answer)).game
    (result,) = (each for each in game.verdict.results.values() if each.card == "poet")
    assert (game.round, result.won) == (2, answer == "yes")


@pytest.mark.anyio
@pytest.mark.parametrize(("depth", "words"), [(300, "8 deep"), (3900, "deep")])
async def test_a_deep_objective_is_refused_and_the_party_goes_on(server, depth, words):
    host = await server.host()
    action = {"do": "choose", "choice": {"own_cards": [written("a", wins="WINS")]}}
    wins = '{"not":' * depth + '"alive"' + "}" * depth
    text = json.dumps({"t": "act", "id": "x", "action": action}).replace('"WINS"', wins)
    await host.socket.send(text)
    assert words in (await host.reply("refused"))["reason"]
    await host.do("choose", choice={"own_cards": [written("a")]})
    assert host.view["plan"]["choice"]["own_cards"] == [written("a")]
