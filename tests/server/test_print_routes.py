import asyncio
import threading

import pytest

from tests.printing.printouts import MM, Printout, words_on
from tests.server.harness import PATIENCE
from tworooms.server.limits import RateLimit
from tworooms.server.routes import printing as print_routes

pytestmark = pytest.mark.anyio


def ask(server, **changes):
    request = {"choice": {}, "players": 6, **changes}
    return server.http.post("/api/print", json=request, timeout=PATIENCE)


@pytest.fixture
def press(monkeypatch):
    """Drawing that lasts until the test lets it end."""

    class Press:
        started, released = threading.Event(), threading.Event()

    def slow(order, language):
        Press.started.set()
        assert Press.released.wait(PATIENCE)
        return b"%PDF"

    monkeypatch.setattr(print_routes, "_render", slow)
    yield Press
    Press.released.set()


async def test_the_pdf_comes_as_an_attachment(server):
    choice = {"settings": {"edition": "parlour"}, "cards": ["doctor", "engineer"]}
    response = await ask(server, choice=choice, players=8, paper="letter", ink_saving=True)
    assert response.headers["content-type"] == "application/pdf"
    assert (
        response.headers["content-disposition"] == 'attachment; filename="tworooms-8-players.pdf"'
    )
    printout = Printout(response.content)
    assert "1 Doctor" in words_on(printout.rule_sheet)
    assert printout.rule_sheet.width / MM == pytest.approx(279.4, abs=0.1)
    assert printout.pages[0].rects == []


async def test_a_bad_request_is_refused_with_its_cause(server):
    for changes, status, cause in [
        ({"players": 5}, 400, "6 to 256"),
        ({"players": 10**15}, 400, "6 to 256"),
        ({"paper": "a5"}, 400, "paper"),
        ({"choice": None}, 400, "choice"),
        ({"choice": {"settings": {"fuses": [1]}}}, 400, "unknown field `fuses`"),
        ({"choice": {"cards": ["doctor"]}}, 409, "The Doctor needs the Engineer"),
        ({"choice": {"cards": ["docter"]}}, 409, 'Did you mean "doctor"?'),
        ({"choice": {"cards": ["blue_spy", "red_spy"] * 200}}, 409, "more players"),
        ({"choice": {"cards": ["doctor"] * 9000}}, 413, "at most"),
    ]:
        response = await ask(server, **changes)
        assert response.status_code == status
        assert cause in response.json()["reason"]


async def test_an_address_may_not_print_without_end(idle_server, press):
    server = await idle_server.start(prints=RateLimit(per_second=0, burst=2))
    press.released.set()
    assert [(await ask(server)).status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize("limits", [{"waiting_prints": 0}, {"print_wait_seconds": 0.01}])
async def test_a_busy_press_refuses_more_and_holds_up_nothing_else(idle_server, press, limits):
    server = await idle_server.start(**limits)
    first = asyncio.create_task(ask(server))
    assert await asyncio.to_thread(press.started.wait, PATIENCE)
    second = await ask(server)
    assert (second.status_code, second.json()["code"]) == (503, "server_full")
    assert (await server.http.get("/api/time")).status_code == 200
    press.released.set()
    assert [(await first).status_code, (await ask(server)).status_code] == [200, 200]


async def test_those_who_wait_are_served_in_turn(idle_server, press):
    server = await idle_server.start(waiting_prints=2)
    answers = asyncio.as_completed([asyncio.create_task(ask(server)) for _ in range(4)])
    assert (await next(answers)).status_code == 503
    press.released.set()
    assert [(await answer).status_code for answer in answers] == [200, 200, 200]


async def test_a_failure_frees_the_press(idle_server, monkeypatch):
    server = await idle_server.start(waiting_prints=0)
    with monkeypatch.context() as patch:
        patch.setattr(print_routes, "_render", lambda order: 1 / 0)
        assert (await ask(server)).status_code == 500
    assert (await ask(server)).status_code == 200
