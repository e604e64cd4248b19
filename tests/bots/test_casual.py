import random

import pytest

from tests.parties import HOST, after, dealt, random_setup, view_of
from tworooms.bots.casual import choose
from tworooms.engine import commands as do


@pytest.mark.parametrize("seed", range(20))
def test_bots_act_legally_and_need_only_the_bell_to_finish(seed):
    rng = random.Random(seed)
    party = after(dealt(*random_setup(rng), seed=seed), HOST, do.Begin())
    for second in range(1, 6000):
        for id in party.game.players:
            if command := choose(view_of(party, id), rng):
                party = after(party, id, command)
        if party.game.verdict:
            return
        if second % 15 == 0 and party.game.deadline is not None:
            party = after(party, HOST, do.Bell())
    pytest.fail("The bots are stuck.")
