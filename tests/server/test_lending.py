"""A phone is lent to a guest who has none, over real sockets and plain HTTP."""

import asyncio
import logging
import secrets

import pytest

from tests.parties import SECRET, WRONG
from tests.server.harness import in_room, synced
from tworooms.party.lending import LOAN_LASTS_MS
from tworooms.party.secret import TRIES_A_PHONE
from tworooms.server.limits import RateLimit
from tworooms.store.base import StoreError

pytestmark = pytest.mark.anyio
GUS = 7
LOAN_SECONDS = LOAN_LASTS_MS // 1000


async def game_with_gus(server):
    """Those in Gus's room, and everyone with a phone."""
    host, *_ = clients = await server.lobby()
    await host.do("add_guest", name="Gus", secret=SECRET)
    await host.do("deal")
    await host.do("begin")
    await synced(clients)
    return in_room(clients, host.view["game"]["seats"][str(GUS)]["room"]), clients


def wish(secret=SECRET):
    return {"player": GUS, "secret": secret, "token": secrets.token_urlsafe(32)}


def is_a_strangers(view):
    return view["me"] == {} and "hand" not in view and "room" not in view


async def test_a_guest_shares_with_the_phones_owner_and_hands_it_back(server):
    (lender, *_), _ = await game_with_gus(server)
    gus = await server.borrower(lender, GUS)
    assert (gus.id, gus.view["me"]["lent_by"]) == (GUS, lender.id)
    await gus.do("ask", player=lender.id, what="card")
    await gus.do("hand_back")
    assert is_a_strangers(gus.view)
    assert (await gus.act("vote", player=GUS))["code"] == "no_seat"
    await lender.do("accept", player=GUS)
    gus = await server.borrower(lender, GUS)
    assert gus.view["hand"]["seen"] == {str(lender.id): [lender.view["hand"]["card"]]}
    assert lender.view["hand"]["seen"] == {str(GUS): [gus.view["hand"]["card"]]}


async def test_nobody_is_sent_a_byte_about_a_loan(server):
    (lender, *_), clients = await game_with_gus(server)
    await synced(clients := [*clients, await server.connect(lender.code)])
    for client in clients:
        client.heard.clear()
    await lender.act("borrow", **wish(WRONG))
    await (await server.borrower(lender, GUS)).do("hand_back")
    gus = await server.borrower(lender, GUS)
    await server.pass_time(LOAN_SECONDS)
    await gus.close()
    await synced(clients)
    assert [client for client in clients if client.heard] == [lender]
    assert not [message for message in lender.heard if '"view"' in message]


async def test_a_token_that_was_never_handed_back_stops_working(server):
    (lender, *_), _ = await game_with_gus(server)
    gus = await server.borrower(lender, GUS)
    await server.pass_time(LOAN_SECONDS - 1)
    await gus.sync()
    assert "hand" in gus.view
    await server.pass_time(1)
    await gus.sync()
    assert is_a_strangers(gus.view)
    assert is_a_strangers((await server.reconnect(gus)).view)
    assert (await gus.act("vote", player=GUS))["code"] == "no_seat"


async def test_a_loan_runs_out_while_the_store_is_away(server, monkeypatch):
    (lender, *_), _ = await game_with_gus(server)
    gus = await server.borrower(lender, GUS)

    async def fail(*arguments, **options):
        raise StoreError("Away.")

    monkeypatch.setattr(server.store, "beat", fail)
    monkeypatch.setattr(server.store, "append", fail)
    server.time += LOAN_LASTS_MS
    with pytest.raises(StoreError):
        await server.registry.tend()
    await gus.until(is_a_strangers)


@pytest.mark.parametrize(("away_ms", "lasts"), [(10_000, True), (LOAN_LASTS_MS, False)])
async def test_a_loan_outlives_a_short_stop_of_the_server_only(server, away_ms, lasts):
    (lender, *_), _ = await game_with_gus(server)
    gus = await server.borrower(lender, GUS)
    await server.restart(away_ms)
    view = (await server.reconnect(gus)).view
    assert view["hand"] == gus.view["hand"] if lasts else is_a_strangers(view)


async def test_a_resent_borrow_does_not_bring_a_loan_back(server):
    (lender, *_), _ = await game_with_gus(server)
    borrow = wish()
    await lender.do("borrow", id="once", **borrow)
    await lender.do("hand_back")
    await lender.do("borrow", id="once", **borrow)
    assert (await lender.act("borrow", **borrow))["code"] == "used_token"
    assert is_a_strangers((await server.connect(lender.code, borrow["token"])).view)


async def test_wrong_guesses_are_counted_once_each_and_across_restarts(server):
    (lender, other, *_), _ = await game_with_gus(server)
    first = wish(WRONG)
    refusal = await lender.act("borrow", id="first", **first)
    assert (refusal["t"], refusal["code"]) == ("refused", "wrong_secret")
    for _ in range(TRIES_A_PHONE - 1):
        await server.restart()
        lender = await server.reconnect(lender)
        assert await lender.act("borrow", id="first", **first) == refusal
        assert (await lender.act("borrow", **wish(WRONG)))["code"] == "wrong_secret"
    assert (await lender.act("borrow", **wish()))["code"] == "no_tries_left"
    gus = await server.borrower(await server.reconnect(other), GUS)
    told = f"5 wrong secrets were typed for you on the phone of P{lender.id}."
    assert gus.view["me"]["wrong_guesses"] == told


async def test_a_loan_works_over_plain_http(server):
    (lender, other, *_), _ = await game_with_gus(server)
    path, borrow = f"/api/parties/{lender.code}", wish()
    gus = {"authorization": f"Bearer {borrow['token']}"}

    async def act(headers, do, **fields):
        message = {"t": "act", "id": secrets.token_hex(8), "action": {"do": do, **fields}}
        return await server.http.post(f"{path}/act", json=message, headers=headers)

    async def poll(known=""):
        return (await server.http.get(f"{path}/view?known={known}", headers=gus)).json()

    wrong = await act(lender.bearer, "borrow", **wish(WRONG))
    assert (wrong.status_code, wrong.json()["code"]) == (409, "wrong_secret")
    assert (await act(lender.bearer, "borrow", **borrow)).json()["t"] == "done"
    assert (await act(gus, "reveal", player=other.id, what="card")).json()["t"] == "done"
    seen = await poll()
    await other.sync()
    assert other.view["hand"]["seen"] == {str(GUS): [seen["view"]["hand"]["card"]]}
    waiting = asyncio.create_task(poll(seen["digest"]))
    await server.pass_time(LOAN_SECONDS)
    assert is_a_strangers((await waiting)["view"])


async def test_a_borrower_gets_in_where_strangers_are_kept_out(idle_server):
    server = await idle_server.start(strangers=7, wrong_codes=RateLimit(1e-9, 1))
    (lender, *_), _ = await game_with_gus(server)
    for _ in range(7):
        await server.connect(lender.code)
    assert (await server.connect(lender.code)).greeting["code"] == "crowded"
    await server.connect("nonsense")
    assert (await server.connect(lender.code)).greeting["code"] == "too_fast"
    assert (await server.borrower(lender, GUS)).id == GUS


async def test_a_dead_phones_socket_loses_its_seat_to_a_secret(server):
    host, helper, dead, *_ = await server.game()
    card = dead.view["hand"]["card"]
    await host.do("claim_seat", player=dead.id, secret=SECRET)
    await dead.do("answer_claim", claim=1, approve=True)
    assert "hand" not in dead.view
    await helper.sync()
    assert helper.view["party"]["members"]["3"] == {"name": "P3", "no_phone": True}
    clients = await synced([client for client in server.clients if client is not dead])
    lender = next(client for client in clients if "borrow" in client.view["can"])
    assert (await server.borrower(lender, 3)).view["hand"]["card"] == card


async def test_neither_a_secret_nor_a_lent_token_is_ever_written_down(server, caplog):
    caplog.set_level(logging.DEBUG, "tworooms")
    (lender, *_), (host, *_) = await game_with_gus(server)
    gus = await server.borrower(lender, GUS)
    await host.do("claim_seat", player=2, secret=SECRET)
    for bad in (int(SECRET), [SECRET], {SECRET: SECRET}, f"{SECRET}x", f"{SECRET}1"):
        replies = [
            await host.act("add_guest", name="Hal", secret=bad),
            await host.act("claim_seat", player=2, secret=bad),
            await lender.act("borrow", **wish(bad)),
            await lender.act("borrow", player=GUS, secret=SECRET, token=bad),
        ]
        assert {reply["code"] for reply in replies} <= {"malformed", "bad_secret"}
    await synced(server.clients)
    stored = b"".join(await server.store.read(host.code)).decode()
    written = "".join([stored, caplog.text, *(m for each in server.clients for m in each.heard)])
    assert SECRET not in written
    assert gus.token not in written
