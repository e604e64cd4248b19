import pytest

from tests.server.harness import in_room

pytestmark = pytest.mark.anyio


async def finish(host):
    for _ in range(3):
        await host.do("bell")
        for room in "AB":
            await host.do("move_on", room=room)


async def get(server, host, path):
    return await server.http.get(f"/api/parties/{host.code}/games/{path}", headers=host.bearer)


@pytest.mark.parametrize("part", ["recap", "file"])
async def test_an_unfinished_or_abandoned_game_is_given_to_nobody(server, part):
    host, *_ = await server.game()
    for number in (0, 1, 2):
        assert (await get(server, host, f"{number}/{part}")).json()["code"] == "not_finished"
    await host.do("abandon")
    await host.do("deal")
    await host.do("begin")
    await finish(host)
    assert (await get(server, host, f"1/{part}")).json()["code"] == "not_finished"
    assert (await get(server, host, f"2/{part}")).status_code == 200


async def test_a_finished_game_downloads_and_opens_again_without_its_chat(server):
    clients = await server.game()
    host, (a, b, _) = clients[0], in_room(clients, "A")
    await host.do("set_remote", remote=True)
    await a.do("say", text="Between us", to=b.id)
    await finish(host)
    verdict = host.view["game"]["verdict"]
    await host.do("deal")

    recap, file = await get(server, host, "1/recap"), await get(server, host, "1/file")
    assert recap.json()["verdict"] == verdict
    assert "attachment" in file.headers["content-disposition"]
    assert "Between us" not in recap.text + file.text
    assert (await server.http.post("/api/recap", content=file.content)).json() == recap.json()


@pytest.mark.parametrize(
    ("content", "status"), [(b"{", 400), (b" " * 3_000_000, 413)], ids=["broken", "huge"]
)
async def test_a_file_that_is_no_game_is_explained(server, content, status):
    response = await server.http.post("/api/recap", content=content)
    assert (response.status_code, response.json()["t"]) == (status, "refused")


async def test_the_evening_tells_of_finished_games_alone(server):
    host, *others = await server.game()

    async def evening():
        return (await server.http.get(f"/api/parties/{host.code}/evening")).json()

    assert await evening() == {"games": [], "standings": [], "moments": []}
    await finish(host)
    title, told = host.view["game"]["verdict"]["title"], await evening()
    assert [game["title"] for game in told["games"]] == [title]
    assert len(told["standings"]) == 1 + len(others)
    await host.do("deal")
    assert await evening() == told
