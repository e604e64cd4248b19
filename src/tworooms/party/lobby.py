"""Who is in a party, and what they will play."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.own_checks import IllegalCard, checked_choice
from tworooms.decks.plan import Choice, edition_of
from tworooms.engine.decide import HOST_ONLY
from tworooms.engine.terms import PlayerId, Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.names import clean_name
from tworooms.party.plans import next_plan
from tworooms.party.secret import hashed
from tworooms.party.state import Member, Party
from tworooms.text.message import Message, quoted
from tworooms.text.typed import likeness

Ruling = list[ev.PartyEvent] | Refusal

NO_SEAT = Refusal("no_seat", Message("party_no_seat"))
WRONG_MODE = Refusal("wrong_mode", Message("party_wrong_mode"))
NO_SUCH_MEMBER = Refusal("no_such_player", Message("party_no_such_member"))
_CHOOSE_IN_LOBBY = Refusal("in_game", Message("party_choose_in_lobby"))
_UNDER_WAY = Refusal("in_game", Message("party_game_under_way"))
MOST_CHOSEN_CARDS = 1024
_LONGEST_SETTING = 10
_BOT_NAMES = (
    "Bolt",
    "Cog",
    "Dynamo",
    "Fuse",
    "Gizmo",
    "Piston",
    "Rivet",
    "Spark",
    "Ticker",
    "Volt",
)


def why_not_a_person(party: Party, id: PlayerId) -> Refusal | None:
    if id not in party.members:
        return NO_SUCH_MEMBER
    if party.is_bot(party.members[id]):
        return Refusal("is_bot", Message("party_is_bot", name=party.members[id].name))
    return None


def too_many(most: int) -> Message:
    return Message("party_full", most=most)


def free_places(party: Party, most: int) -> int:
    return most - len(party.members) + party.members[party.host].sits_out


def why_full(party: Party, newcomers: int, most: int) -> Refusal | None:
    return Refusal("full", too_many(most)) if newcomers > free_places(party, most) else None


def why_not_join(party: Party, sender: Sender, most: int) -> Refusal | None:
    """Whatever the name. A guest who sits out keeps their place, and the host does not."""
    if sender.id is None and party.locked:
        return Refusal("locked", Message("party_locked"))
    placeless = sender.id is None or (sender.id == party.host and party.members[sender.id].sits_out)
    return why_full(party, 1, most) if placeless else None


def why_not_rename(party: Party, id: PlayerId) -> Refusal | None:
    return Refusal("in_game", Message("party_rename_in_lobby")) if party.is_dealt_in(id) else None


_likeness_of_name = lru_cache(maxsize=4096)(likeness)


def _namesake(party: Party, name: str, besides: PlayerId | None = None) -> Member | None:
    wanted = likeness(name)
    others = (member for member in party.members.values() if member.id != besides)
    return next((member for member in others if _likeness_of_name(member.name) == wanted), None)


def _why_name_taken(party: Party, sender: Sender, name: str) -> Refusal | None:
    member = _namesake(party, name, besides=sender.id)
    if member is None:
        return None
    theirs = sender.id is None and not party.is_bot(member)
    taken = Message("party_name_maybe_yours" if theirs else "party_name_taken", name=member.name)
    return Refusal("name_taken", taken)


def join(party: Party, sender: Sender, command: do.Join, context: Context) -> Ruling:
    name = clean_name(command.name)
    if isinstance(name, Refusal):
        return name
    closed = why_not_join(party, sender, context.most_players)
    # Someone who finds a party full may be in it already, and should hear so first.
    if not (closed and closed.code == "locked"):
        closed = _why_name_taken(party, sender, name) or closed
    if closed:
        return closed
    if sender.id is None:
        return [ev.Joined(party.last_id + 1, name, sender.device)]
    me = party.members[sender.id]
    if name != me.name:
        return why_not_rename(party, me.id) or [ev.Rejoined(me.id, name)]
    return [ev.Rejoined(me.id, name)] if me.sits_out else []


def sit_out(party: Party, sender: Sender, command: do.SitOut, context: Context) -> Ruling:
    assert sender.id is not None
    return [ev.SatOut(sender.id)]


def why_not_remove(party: Party, sender: Sender, id: PlayerId) -> Refusal | None:
    if sender.id not in (party.host, id):
        return HOST_ONLY
    if id not in party.members:
        return NO_SUCH_MEMBER
    if id == party.host:
        return Refusal("is_host", Message("party_host_cannot_leave"))
    if party.is_dealt_in(id):
        name = party.members[id].name
        return Refusal("in_game", Message("party_has_a_card", name=name, running=party.running))
    return None


def remove(party: Party, sender: Sender, command: do.Remove, context: Context) -> Ruling:
    id = command.player
    return why_not_remove(party, sender, id) or [ev.Removed(id, left=sender.id == id)]


def lock(party: Party, sender: Sender, command: do.Lock, context: Context) -> Ruling:
    return [ev.LockSet(command.locked)]


def _bot_names() -> Iterator[str]:
    yield from _BOT_NAMES
    for number in count(2):
        yield from (f"{name} {number}" for name in _BOT_NAMES)


def add_bots(party: Party, sender: Sender, command: do.AddBots, context: Context) -> Ruling:
    if command.count < 1:
        return Refusal("count", Message("party_too_few_bots"))
    if refusal := why_full(party, command.count, context.most_players):
        return refusal
    taken = {likeness(member.name) for member in party.members.values()}
    names = islice((name for name in _bot_names() if likeness(name) not in taken), command.count)
    return [ev.Joined(id, name) for id, name in enumerate(names, party.last_id + 1)]


def add_guest(party: Party, sender: Sender, command: do.AddGuest, context: Context) -> Ruling:
    assert sender.id is not None
    name = clean_name(command.name)
    if isinstance(name, Refusal):
        return name
    if namesake := _namesake(party, name):
        return Refusal("name_taken", Message("party_name_repeated", name=namesake.name))
    secret = why_full(party, 1, context.most_players) or hashed(command.secret, context.rng)
    if isinstance(secret, Refusal):
        return secret
    id = party.last_id + 1
    return [ev.Joined(id, name, unseen=party.game is not None), ev.SecretSet(id, secret, sender.id)]


def why_not_set_forgetful(party: Party) -> Refusal | None:
    return _UNDER_WAY if party.running else None


def set_forgetful(
    party: Party, sender: Sender, command: do.SetForgetful, context: Context
) -> Ruling:
    return why_not_set_forgetful(party) or [ev.ForgetfulSet(command.forgetful)]


def why_not_choose(party: Party) -> Refusal | None:
    return _CHOOSE_IN_LOBBY if party.game else None


def choose(party: Party, sender: Sender, command: do.Choose, context: Context) -> Ruling:
    choice = why_not_choose(party) or choosable(command.choice, context.most_players)
    return choice if isinstance(choice, Refusal) else [ev.Chosen(choice)]


def choosable(wish: Choice, most_players: int) -> Choice | Refusal:
    """It is within the limits and names only real cards, though its deck may be illegal."""
    cards, settings = wish.cards, wish.settings
    if len(cards) > max(MOST_CHOSEN_CARDS, most_players):
        return Refusal("bad_choice", Message("party_too_many_cards"))
    if (
        max(len(settings.timing), len(settings.variations), len(settings.hostages or ()))
        > _LONGEST_SETTING
    ):
        return Refusal("bad_choice", Message("party_too_many_settings"))
    try:
        choice = checked_choice(wish)
    except IllegalCard as illegal:
        return Refusal("bad_choice", illegal.message)
    editions = (edition_of(choice), *EDITIONS.values())
    for card in (*cards, settings.odd_card):
        if all(card not in edition.cards for edition in editions):
            return Refusal("bad_choice", Message("party_no_such_card", card=quoted(card)))
    return choice


def why_not_deal(party: Party) -> Refusal | None:
    if party.running:
        return _UNDER_WAY
    problems = next_plan(party).problems
    return Refusal("bad_deck", problems[0].text) if problems else None


def leave_out(party: Party, ids: Iterable[PlayerId]) -> Ruling:
    """A bot could never come back in, so it is removed instead."""
    absent = sorted(set(ids))
    refusal = next(filter(None, (why_not_a_person(party, id) for id in absent)), None)
    return refusal or [ev.SatOut(id) for id in absent if not party.members[id].sits_out]


def why_not_abandon(party: Party) -> Refusal | None:
    return None if party.game else Refusal("no_game", Message("party_nothing_to_abandon"))


def abandon(party: Party, sender: Sender, command: do.Abandon, context: Context) -> Ruling:
    return why_not_abandon(party) or [ev.Abandoned()]
