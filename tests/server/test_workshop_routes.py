import asyncio
import json
from pathlib import Path

import pytest

from tests.server.harness import PATIENCE
from tworooms.decks.own_cards import LONGEST_NAME, PLAIN_EMBLEM
from tworooms.server.limits import RateLimit
from tworooms.server.routes import workshop as routes
from tworooms.workshop import trial

pytestmark = pytest.mark.anyio
GAMES = Path(__file__).parents[1] / "games"
GUARD = {
    "id": "guard",
    "name": "Bodyguard",
    "colour": "grey",
    "text": "Stay close.",
    "wins": {"all": [{"with": "president"}, "alive"]},
}


def post(server, route, choice=None, players=None, headers=None, **changes):
    body = {"card": GUARD | changes, "choice": choice or {}, "players": players}
    return server.http.post(f"/api/cards/{route}", json=body, headers=headers, timeout=PATIENCE)


async def check(server, **changes):
    return (await post(server, "check", **changes)).json()


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(trial, "MOST_GAMES", 4)


async def test_a_draft_is_shown_and_read(server):
    reply = await check(server, name="  <b>Body</b>   guard ")
    (card,) = reply["cards"]
    assert card["name"] == card["as_own"]["name"] == "<b>Body</b> guard"
    assert (card["own"], card["group"], bool(card["emblem"])) == (True, ["guard"], True)
    parts = [{"text": "You are in the same room as the President."}, {"text": "You are alive."}]
    heading = "You win if all of these are true at the end:"
    assert reply["reading"] == card["reading"] == [{"text": heading, "parts": parts}]
    assert (reply["problems"], reply["warnings"], reply.get("fate")) == ([], [], None)
    assert all(each["works"] for each in reply["works"])


async def test_a_draft_is_read_in_the_requests_language(server):
    reply = await check(server, headers={"accept-language": "en-XA"})
    assert "You" not in reply["reading"][0]["text"]
    assert reply["cards"][0]["text"] == GUARD["text"]


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"name": ""}, "name"),
        ({"name": "x" * 20_000}, "name"),
        ({"text": "x" * 20_000}, "text"),
        ({"wins": {"with": "x" * 20_000}}, "wins.with"),
        ({"text": " "}, "text"),
        ({"id": ""}, "id"),
        ({"id": "president"}, "id"),
        ({"wins": None}, "wins"),
        ({"wins": {}}, "wins"),
        ({"wins": {"any": []}}, "wins.any"),
        ({"wins": {"not": "honour"}}, "wins.not"),
        ({"wins": {"all": [{"hostage": 0}]}}, "wins.all[0].hostage"),
        ({"wins": {"with": "nobody"}}, "wins.with"),
        ({"wins": {"shared": "red_team"}}, "wins.shared"),
        ({"wins": {"all": ["alive"] * 2000}}, "wins"),
        ({"starts": ["shy", "foolish"]}, "starts"),
        ({"power": "mayor"}, "power"),
    ],
)
async def test_a_half_made_card_is_still_shown_but_not_tried(server, changes, place):
    reply = await check(server, **changes)
    assert [(each["field"], each["place"]) for each in reply["problems"]] == [
        (place.partition(".")[0], place)
    ]
    assert len(reply["cards"]) == 1
    refusal = (await post(server, "try", **changes)).json()
    assert (refusal["code"], f"card.{place}" in refusal["reason"]) == ("illegal_card", True)


async def test_a_deleted_card_is_not_called_by_its_identifier(server):
    reply = await check(server, wins={"with": "own_x7"})
    assert "x7" not in json.dumps([reply["problems"], reply["reading"], reply["warnings"]])
    reply = await check(server, wins={"with": "spouse"})
    assert "parlour" in reply["problems"][0]["text"]


async def test_a_draft_replaces_its_earlier_self_and_is_counted_with_the_others(server):
    others = [GUARD | {"id": f"other{number}"} for number in range(31)]
    reply = await check(server, choice={"own_cards": [*others, GUARD | {"name": "Old"}]})
    assert (reply["cards"][0]["name"], reply["problems"]) == ("Bodyguard", [])
    reply = await check(server, choice={"own_cards": [*others, GUARD | {"id": "last"}]})
    assert [each["field"] for each in reply["problems"]] == ["own_cards"]


async def test_a_fault_in_another_own_card_is_refused_by_its_place(server):
    others = [GUARD, GUARD | {"id": "other", "name": ""}]
    reply = await check(server, choice={"own_cards": others})
    assert (reply["code"], "own_cards[1].name" in reply["reason"]) == ("illegal_card", True)


async def test_a_draft_says_what_it_needs_and_where_it_works(server):
    reply = await check(server, wins={"with": "doctor"})
    assert reply["cards"][0]["group"] == ["doctor", "engineer", "guard"]
    assert reply["warnings"] == ["A deck with this card also needs the Doctor and the Engineer."]
    assert [each["mode"] for each in reply["works"] if not each["works"]] == ["one_phone"]


async def test_a_hopeless_card_is_warned_of_and_wins_no_bot_game(server, few_games):
    wins = {"all": ["stayed", {"hostage": 1}]}
    reply = await check(server, wins=wins)
    assert reply["fate"] == "never_wins"
    assert reply["warnings"] == ["This card can never win. A hostage changes rooms."]
    tried = (await post(server, "try", wins=wins, players=7)).json()
    assert (tried["games"], tried["wins"], tried["players"], tried["low"]) == (4, 0, 7, 0)
    assert tried["summary"].startswith("Bot play: it won 0% of 4 games between 7 bots")


async def test_trials_are_rationed(idle_server, few_games):
    server = await idle_server.start(card_trials=RateLimit(0.001, 1))
    assert [(await post(server, "try")).status_code for _ in range(2)] == [200, 429]


async def test_checks_are_rationed(idle_server):
    server = await idle_server.start(card_checks=RateLimit(0.001, 1))
    assert [(await post(server, "check")).status_code for _ in range(2)] == [200, 429]


async def test_a_trial_that_has_no_time_says_so(idle_server):
    server = await idle_server.start(trial_seconds=0)
    response = await post(server, "try")
    assert (response.status_code, "in time" in response.json()["reason"]) == (503, True)


async def test_parties_play_on_during_a_trial_and_another_must_wait(idle_server, monkeypatch):
    server = await idle_server.start(trials_at_once=1, trial_seconds=PATIENCE)
    begun, enough = asyncio.Event(), asyncio.Event()

    class Endless(trial.Tryout):
        def __iter__(self):
            while not (enough.is_set() and self.tally.games):
                for _ in super().__iter__():
                    begun.set()
                    if enough.is_set() and self.tally.games:
                        return
                    yield

    monkeypatch.setattr(routes, "Tryout", Endless)
    first = asyncio.ensure_future(post(server, "try"))
    await begun.wait()
    await server.game()
    assert (await post(server, "try")).json()["code"] == "server_full"
    assert not first.done()
    enough.set()
    assert (await first).json()["games"] > 0


async def test_the_emblems_and_parts_are_listed(server):
    emblems = (await server.http.get("/api/emblems")).json()
    assert (emblems[0]["id"], len(emblems) > 60) == (PLAIN_EMBLEM, True)
    assert all(each["path"] for each in emblems)
    assert len({each["name"] for each in emblems}) == len(emblems)
    parts = (await server.http.get("/api/cards/parts")).json()
    assert (parts["longest_name"], len(parts["conditions"])) == (LONGEST_NAME, 10)
    powers = {each["id"]: each["text"] for each in parts["powers"]}
    assert "smaller" in powers["tentaclese"]


async def test_a_recap_reads_an_own_card_as_its_own_game_defined_it(server):
    game = json.loads((GAMES / "own/an-own-objective-fails.json").read_bytes())
    game.pop("expect")

    async def reading(wins):
        game["own_cards"][0]["wins"] = wins
        cards = (await server.http.post("/api/recap", json=game)).json()["cards"]
        return next(card["reading"][0]["parts"] for card in cards if card.get("own"))

    assert await reading("alive") == [{"text": "You are alive."}]
    assert await reading("leader") == [{"text": "You lead a room."}]


async def test_each_party_gets_its_own_present_definition(server):
    async def choose(host, **changes):
        await host.do("choose", choice={"cards": [], "own_cards": [GUARD | changes]})

    async def fetch(host, **headers):
        address = f"/api/cards/standard?ids=guard&party={host.code}"
        return await server.http.get(address, headers=headers)

    one, two = await server.host(), await server.host()
    await choose(one)
    await choose(two, wins="leader")
    first = await fetch(one)
    assert first.json()[0]["as_own"] == GUARD
    assert (await fetch(two)).json()[0]["reading"][0]["parts"] == [{"text": "You lead a room."}]
    assert first.headers["cache-control"] == "no-cache"
    await choose(one, name="Minder")
    again = await fetch(one, **{"if-none-match": first.headers["etag"]})
    assert again.json()[0]["name"] == "Minder"
    assert (await server.http.get("/api/cards/standard?ids=guard")).json() == []
