"""Time for hostages to change rooms, or calls, before a round's clock runs. A deal keeps it."""

from tworooms.engine.settings import LONGEST_CHANGEOVER
from tworooms.engine.terms import Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lobby import Ruling
from tworooms.party.state import Party
from tworooms.text.message import Message


def why_not_set_changeover(party: Party) -> Refusal | None:
    return Refusal("in_game", Message("party_changeover_between_games")) if party.running else None


def set_changeover(
    party: Party, sender: Sender, command: do.SetChangeover, context: Context
) -> Ruling:
    if not 0 <= command.seconds <= LONGEST_CHANGEOVER:
        return Refusal("bad_count", Message("party_changeover_range", most=LONGEST_CHANGEOVER))
    return why_not_set_changeover(party) or [ev.ChangeoverSet(command.seconds)]
