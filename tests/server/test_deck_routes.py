import pytest

pytestmark = pytest.mark.anyio


async def ask(server, route, choice, players, **more):
    body = {"choice": choice, "players": players, **more}
    return await server.http.post(f"/api/{route}", json=body)


async def test_the_steps_can_be_followed_to_their_end(server):
    choice, said = {"settings": {"edition": "parlour"}}, []
    while (answer := await ask(server, "next", choice, 12)).status_code == 200:
        choice = answer.json()["choice"]
        said.append(answer.json()["adds"])
        assert (await ask(server, "plan", choice, 12)).json()["problems"] == []
    assert said[0].startswith("One step up adds the Doctor and the Engineer.")
    assert len(said) == 7
    assert (answer.status_code, answer.json()["code"]) == (409, "no_step")
    assert "no further step" in answer.json()["reason"]


async def test_the_mode_is_heeded(server):
    step = (await ask(server, "next", {}, 12, mode="one_phone")).json()
    assert step["choice"]["cards"] == ["blue_spy", "red_spy"]
    doctors = {"cards": ["doctor", "engineer"]}
    assert (await ask(server, "plan", doctors, 12, mode="one_phone")).json()["problems"]
    assert not (await ask(server, "plan", doctors, 12, mode="timer")).json()["problems"]


async def test_a_deck_is_previewed_for_any_number(server):
    made = (await ask(server, "plan", {"cards": ["intern"]}, 40)).json()
    assert (made["players"], made["deck"]["blue_team"], made["deck"]["gambler"]) == (40, 18, 1)


@pytest.mark.parametrize("route", ["next", "plan"])
@pytest.mark.parametrize(
    ("choice", "players", "more", "cause"),
    [
        ({}, 0, {}, "players"),
        ({}, 10**9, {}, "players"),
        ({}, "ten", {}, "$.players"),
        (None, 10, {}, "$.choice"),
        ({}, 10, {"mode": "paper"}, "$.mode"),
        ({"cards": ["docter"]}, 10, {}, "docter"),
        ({"cards": ["intern"] * 1025}, 10, {}, "cards"),
        ({"settings": {"rounds": 4}}, 10, {}, "$.choice.settings.rounds"),
        ({"own_cards": [{"id": "x", "name": "X", "colour": "grey", "text": "X"}]}, 10, {}, "own_"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(server, route, choice, players, more, cause):
    answer = await ask(server, route, choice, players, **more)
    assert answer.status_code in (400, 409)
    assert cause in answer.json()["reason"]


async def test_five_people_have_no_next_game(server):
    answer = await ask(server, "next", {}, 5)
    assert (answer.status_code, "from 6 to" in answer.json()["reason"]) == (400, True)
