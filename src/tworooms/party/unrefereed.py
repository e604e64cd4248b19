"""Parties without a phone each: a timer for paper cards, or one phone that goes round."""

from tworooms.engine.terms import PlayerId, Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lobby import Ruling, too_many, why_full
from tworooms.party.name_lists import read_names
from tworooms.party.names import distinct_names
from tworooms.party.state import Party
from tworooms.text.message import Message

_MOST_TIMERS = 8


def why_not_link_timer(party: Party) -> Refusal | None:
    if party.locked or len(party.members) >= _MOST_TIMERS:
        return Refusal("locked", Message("party_timer_closed"))
    return None


def link_timer(party: Party, sender: Sender, command: do.Join, context: Context) -> Ruling:
    """A timer has no names and no secrets, so a device that joins can work it too."""
    if sender.id is not None:
        return []
    id = party.last_id + 1
    return why_not_link_timer(party) or [ev.Joined(id, f"Timer {id}", sender.device)]


def why_not_set_players(party: Party) -> Refusal | None:
    return Refusal("in_game", Message("party_count_before_game")) if party.game else None


def set_players(party: Party, sender: Sender, command: do.SetPlayers, context: Context) -> Ruling:
    if refusal := why_not_set_players(party):
        return refusal
    if not 1 <= command.count <= context.most_players:
        return Refusal("count", too_many(context.most_players))
    return [ev.PlayersSet(command.count)]


def why_not_set_names(party: Party) -> Refusal | None:
    return Refusal("in_game", Message("party_names_before_game")) if party.game else None


def set_names(party: Party, sender: Sender, command: do.SetNames, context: Context) -> Ruling:
    if refusal := why_not_set_names(party):
        return refusal
    kept = distinct_names(command.names)
    if isinstance(kept, Refusal):
        return kept
    read = read_names(command.text, beside=kept)
    if isinstance(read, Refusal):
        return read
    names = kept + read
    present = {member.name: member.id for member in party.playing}
    if refusal := why_full(party, len(names) - len(present), context.most_players):
        return refusal
    if not read and len(kept) == len(present):
        changed = [(old, new) for old, new in zip(present, kept, strict=True) if old != new]
        # Someone whose name is corrected keeps their place and their wins.
        if len(changed) == 1 and party.evening.who_left_as(changed[0][1], party.members) is None:
            return [ev.Rejoined(present[old], new) for old, new in changed]
    wanted = set(names)
    added = (name for name in names if name not in present)
    return [
        *(ev.Removed(id) for name, id in present.items() if name not in wanted),
        *(ev.Joined(id, name) for id, name in enumerate(added, party.last_id + 1)),
    ]


def why_not_look(party: Party, id: PlayerId) -> Refusal | None:
    if party.running and party.is_dealt_in(id):
        return None
    return Refusal("not_dealt_in", Message("party_no_card_to_look_at"))


def look(party: Party, sender: Sender, command: do.Look, context: Context) -> Ruling:
    if command.player is not None and (refusal := why_not_look(party, command.player)):
        return refusal
    return [] if command.player == party.looking else [ev.Looked(command.player)]
