"""A player who keeps the game moving and otherwise acts at random."""

import random

from tworooms.bots.legal import legal_actions
from tworooms.engine import commands as do
from tworooms.party.view_types import View

_WHIM = 0.06
"""The chance, at each look, of starting something that nobody is waiting for."""
_APPOINTING = 0.08


def choose(view: View, rng: random.Random) -> do.Command | None:
    if view.game is None or view.room is None:
        return None

    def any_of(*kinds: type[do.Command]) -> do.Command | None:
        fitting = [action for action in legal_actions(view, rng) if isinstance(action, kinds)]
        return rng.choice(fitting) if fitting else None

    addressed = view.can.take_lead or view.can.call or (view.hand and view.hand.asked_by)
    if addressed and (awaited := any_of(do.Accept, do.TakeLead, do.MakeCall) or any_of(do.Decline)):
        return awaited
    if view.game.phase == "opening":
        return any_of(do.Pass, do.Reveal)
    if view.game.phase != "round":
        return any_of(do.Send) or (None if view.room.offer else any_of(do.Appoint))
    if view.can.appoint and rng.random() < _APPOINTING and (appointment := any_of(do.Appoint)):
        return appointment
    if rng.random() < _WHIM:
        return any_of(do.Ask, do.UsePower, do.Send if view.room.pick else do.Pick)
    return None
