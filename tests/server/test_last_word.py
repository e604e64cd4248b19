"""A server lets its bots look once more after the end."""

from random import Random

import pytest

from tests.server.test_bot_seats import let_bots_play
from tworooms.bots import casual
from tworooms.party.context import Sender

pytestmark = pytest.mark.anyio
COUNTDOWN_SECONDS = 6
"""A phone counts down from three, and then shows the blast."""


async def test_three_bots_have_a_last_word_after_the_countdown_and_then_all_rest(server):
    (host,) = await server.lobby(1)
    await host.do("add_bots", count=7)
    await host.do("set_remote", remote=True)
    await host.do("deal")
    await host.do("begin")
    live = server.registry.parties[host.code]
    person = Sender(live.party.host)
    for _ in range(30):
        for _ in range(5):
            if live.party.running:
                await let_bots_play(server, host, 1)
        game = live.party.game
        if game.verdict:
            break
        if game.phase == "round":
            await host.act("bell")
        elif move := casual.choose(live.views.of(person.id), Random(0)):
            await live.submit(person, move, None)

    def last_words():
        return sum(line.round == 0 for line in live.party.heard[person.id].values())

    await let_bots_play(server, host, COUNTDOWN_SECONDS)
    assert last_words() == 0
    await let_bots_play(server, host, 10)
    assert last_words() == 3
    assert not live.needs_bots
