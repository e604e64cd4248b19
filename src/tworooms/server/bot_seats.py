"""Plays the bots of a party, each from its own view."""

import random

from tworooms.bots.casual import choose
from tworooms.party.occasion import Sender
from tworooms.server.live import LiveParty

_rng = random.Random()


def needs_bots(live: LiveParty) -> bool:
    """Bots wait while nobody is watching."""
    party = live.party
    has_bots = party.mode == "phones" and len(party.seats) < len(party.members)
    return has_bots and party.running and bool(live.audience.present)


async def give_bots_a_look(live: LiveParty) -> None:
    bots = [Sender(id) for id, member in live.party.members.items() if live.party.is_bot(member)]
    _rng.shuffle(bots)
    for bot in bots:
        view = live.audience.views.of(bot)
        if view.game and (command := choose(view, _rng)):
            await live.submit(bot, command, (view.party.game, view.game.round))
