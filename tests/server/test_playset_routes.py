import msgspec
import pytest

from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.decks.playset import Playset
from tworooms.decks.shipped import PLAYSETS
from tworooms.text.language import ENGLISH

pytestmark = pytest.mark.anyio


async def test_the_shipped_playsets_are_listed(server):
    response = await server.http.get("/api/playsets")
    shipped = [playset.worded(ENGLISH) for playset in PLAYSETS]
    assert msgspec.json.decode(response.content, type=list[Playset]) == shipped


async def test_a_file_is_read_from_its_raw_bytes(server):
    file = '{"name": "Café", "cards": ["Doctor", "ENGINEER"]}'.encode("utf-16")
    read = (await server.http.post("/api/playsets/read", content=file)).json()
    assert (read["name"], read["blurb"]) == ("Café", "")
    assert read["choice"]["cards"] == ["doctor", "engineer"]


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (b'{"name": "x", "cards": ["docter"]}', 400, 'Did you mean "doctor"?'),
        (b'{"name": "x", "cards": ["\\ud800"]}', 400, "half of a Unicode character"),
        (b"", 400, "empty"),
        (b" " * 70_000, 413, "64 KiB at most"),
    ],
    ids=["misspelt", "surrogate", "empty", "large"],
)
async def test_a_bad_file_is_refused_with_its_cause(server, file, status, cause):
    response = await server.http.post("/api/playsets/read", content=file)
    assert (response.status_code, response.json()["t"]) == (status, "refused")
    assert cause in response.json()["reason"]


async def test_a_surprise_fits_what_was_asked(server):
    response = await server.http.get("/api/surprise?players=256&difficulty=3&edition=Parlor")
    choice = msgspec.json.decode(response.content, type=Choice)
    assert choice.settings.edition == "parlour"
    assert choice.cards
    assert plan(choice, 256).problems == ()


async def test_a_surprise_for_one_phone_can_be_played_on_one(server):
    response = await server.http.get("/api/surprise?players=40&difficulty=3&mode=one_phone")
    choice = msgspec.json.decode(response.content, type=Choice)
    assert choice.cards
    assert plan(choice, 40, one_phone=True).problems == ()


async def test_bad_parameters_are_refused_by_name(server):
    for query, cause in {
        "": '"players" must be a number from 6 to 256.',
        "players=5": '"players"',
        "players=257": '"players"',
        "players=ten": '"players"',
        f"players={'9' * 5000}": '"players"',
        "players=9&difficulty=0": '"difficulty" must be a number from 1 to 3.',
        "players=9&edition=deluxe": "The editions are standard and parlour.",
    }.items():
        response = await server.http.get(f"/api/surprise?{query}")
        assert response.status_code == 400
        assert cause in response.json()["reason"]


async def test_a_list_is_answered_as_a_file_is(server):
    file = b'{"name": "Friday", "cards": ["doctor", "engineer", "blue_spy", "red_spy"]}'
    as_file = await server.http.post("/api/playsets/read", content=file)
    listed = b"Friday:\nPresident, Bomber, Doctor, Engineer, Spies"
    assert (await server.http.post("/api/playsets/read", content=listed)).json() == as_file.json()
    refused = await server.http.post("/api/playsets/read", content=b"Docter")
    assert (refused.status_code, refused.json()["code"]) == (400, "malformed")
    assert "The nearest is Doctor." in refused.json()["reason"]
