"""Applies events to a party, and hands those of a game on to the engine."""

from typing import Any

from msgspec.structs import replace

from tworooms.engine import evolve as engine
from tworooms.engine.edits import without
from tworooms.engine.events import Dealt
from tworooms.engine.notes import Note, with_note
from tworooms.engine.state import Game
from tworooms.engine.terms import PlayerId
from tworooms.party import events as ev
from tworooms.party.bot_words import worded
from tworooms.party.chat_line import ChatLine, with_line
from tworooms.party.plans import setup_of
from tworooms.party.secret import Secret, Use
from tworooms.party.state import Bookmark, Device, Member, Party, Voices
from tworooms.text.message import Message, listing, sentences, verbatim

_KEPT_FAREWELLS = 512
_KEPT_LOAN_TOKENS = 512


def founded(event: ev.Founded) -> Party:
    host = Member(1, event.host_name, event.device, sits_out=True)
    return Party(event.code, host.id, {host.id: host}, {event.device: host.id}, host.id, event.mode)


def evolve(party: Party, event: ev.AnyEvent) -> Party:
    if isinstance(event, ev.Founded):
        return founded(event)
    if isinstance(event, ev.PartyEvent):
        return _evolve_party(party, event)
    if isinstance(event, Dealt):
        return with_new_game(party, engine.dealt(event.deal))
    assert party.game is not None
    return with_game(party, engine.evolve(party.game, event))


def with_new_game(party: Party, game: Game) -> Party:
    seen = {
        id: replace(member, unseen=False)
        for id, member in party.members.items()
        if member.unseen and id in game.players
    }
    party = replace(party, members={**party.members, **seen}, lesson=None, voices=Voices())
    people = party.heads if party.mode == "timer" else len(game.players)
    party = replace(party, wanted=party.wanted or party.choice, fitted_to=people)
    party = replace(party, caught_up=frozenset())
    return replace(
        party, deals=party.deals + 1, game=game, looking=None, looks={}, loans={}, read={}
    )


def with_game(party: Party, game: Game) -> Party:
    """The party once its game has moved on to this."""
    if party.game and party.game.phase == "dealt" and game.phase != "dealt":
        setup = setup_of(party)
        played = (*(each for each in party.played if each != setup), setup)
        party = replace(party, played=played, briefed=max(game.players, default=0))
    if game.verdict and party.running:
        for id, result in game.verdict.results.items():
            party = _edit(party, id, wins=party.members[id].wins + result.won)
    if bool(game.verdict) == party.running:
        party = replace(party, evening=party.evening.after(party.deals, game))
    return replace(party, game=game)


def _evolve_party(party: Party, event: ev.PartyEvent) -> Party:
    if isinstance(event, ev.VoiceEvent):
        return replace(party, voices=_evolve_voices(party.voices, event))
    match event:
        case ev.Joined(id, name, device, beside, unseen, by):
            members = {**party.members, id: Member(id, name, device, unseen=unseen)}
            party = _carry_on(replace(party, members=members, last_id=id), id)
            if by:
                party = _tell(party, Message("party_is_back", name=name), by)
            return _seat(party, id, device, beside) if device else party
        case ev.Rejoined(id, name):
            return _carry_on(_edit(party, id, name=name, sits_out=False), id)
        case ev.SatOut(id):
            return _edit(party, id, sits_out=True)
        case ev.Removed(id, left):
            party = _unseat(
                party, id, Message("party_you_left" if left else "party_you_were_removed")
            )
            return replace(
                party,
                members=without(party.members, id),
                heard=without(party.heard, id),
                secrets=without(party.secrets, id),
            )
        case ev.Barred(browser, id):
            return replace(party, barred={**party.barred, browser: id})
        case ev.Unbarred(browser):
            return replace(party, barred=without(party.barred, browser))
        case ev.LockSet(locked):
            return replace(party, locked=locked)
        case ev.Chosen(choice):
            return replace(party, choice=choice, wanted=None)
        case ev.Adjusted(choice, wanted, people):
            return replace(party, choice=choice, wanted=wanted, fitted_to=people)
        case ev.PageTurned(page, reader):
            if party.lesson is None:
                party = replace(party, lessons=party.lessons + 1, briefed=party.last_id)
            return replace(party, lesson=Bookmark(page, reader))
        case ev.LessonEnded():
            return replace(party, lesson=None)
        case ev.NoveltyRead(id):
            return replace(party, caught_up=party.caught_up | {id})
        case ev.PlayersSet(count):
            return replace(party, heads=count)
        case ev.Looked(whose):
            looks = {} if whose is None else {whose: party.looks.get(whose, 0) + 1}
            return replace(party, looking=whose, looks={**party.looks, **looks})
        case ev.RoomsNamed(names):
            return replace(party, room_names=names or None)
        case ev.RemoteSet(remote, voice, lobby_voice):
            return replace(party, remote=remote, voice=voice, lobby_voice=lobby_voice)
        case ev.ChangeoverSet(seconds):
            return replace(party, changeover=seconds)
        case ev.Said():
            return _hear(party, event)
        case ev.Abandoned():
            if party.running:
                party = _tell(party, Message("party_abandoned"))
            return replace(party, game=None, voices=Voices())
        case ev.Claimed(claim):
            number = party.last_claim + 1
            return replace(party, claims={**party.claims, number: claim}, last_claim=number)
        case ev.Approved(number, approvals):
            claim = replace(party.claims[number], approvals=approvals)
            return replace(party, claims={**party.claims, number: claim})
        case ev.ClaimClosed(number, denied):
            if denied:
                party = _bid_farewell(
                    party, party.claims[number].device, Message("party_you_were_denied")
                )
            return replace(party, claims=without(party.claims, number))
        case ev.SeatMoved(id, device, beside, by):
            party = _unseat(party, id, _approved(party, Message("party_your_seat_moved"), by))
            news = Message(
                "party_on_a_phone" if party.has_no_phone(id) else "party_on_another_device",
                name=party.members[id].name,
            )
            party = replace(party, secrets=without(party.secrets, id))
            return _tell(_seat(party, id, device, beside), news, by)
        case ev.SecretSet():
            return _set_secret(party, event)
        case ev.GuessedWrong(id, device, phone):
            name = party.members[phone.owner].name
            return _after_a_try(party, id, device, party.secrets[id].after_a_miss(phone, name))
        case ev.Lent(device, loan, phone):
            use = Use(party.members[phone.owner].name, loan.until)
            secret = party.secrets[loan.player].after_a_hit(phone, use)
            party = _after_a_try(party, loan.player, device, secret)
            return replace(party, loans={**party.loans, device: loan})
        case ev.LoanExtended(device, until):
            loan = replace(party.loans[device], until=until)
            return replace(party, loans={**party.loans, device: loan})
        case ev.LoanEnded(device, read):
            if read:
                party = replace(party, read={**party.read, party.loans[device].player: read})
            return replace(party, loans=without(party.loans, device))
        case ev.ForgetfulSet(forgetful):
            return replace(party, forgetful=forgetful)
        case ev.HostChanged(id, by):
            news = Message("party_new_host", name=party.members[id].name)
            return _tell(replace(party, host=id), news, by)
        case ev.Interrupted():
            return _tell(party, Message("party_interrupted"))


def _carry_on(party: Party, id: PlayerId) -> Party:
    """Someone with no score yet, who takes the name of one who left, is taken to be them."""
    old = party.evening.who_left_as(party.members[id].name, party.members)
    if old is None or id in party.evening.names:
        return party
    evening = party.evening.handed_on(old, id)
    return _edit(replace(party, evening=evening), id, wins=evening.wins_of(id))


def _evolve_voices(voices: Voices, event: ev.VoiceEvent) -> Voices:
    match event:
        case ev.AsideAsked(id, other):
            return replace(voices, asked={**voices.asked, id: other})
        case ev.AsideDropped(id):
            return replace(voices, asked=without(voices.asked, id))
        case ev.SteppedAside(id, other):
            return replace(voices, asides={**voices.asides, id: other, other: id})
        case ev.SteppedBack(id, other):
            return replace(voices, asides=without(without(voices.asides, id), other))
        case ev.Visited(id, room):
            return replace(voices, standing={**voices.standing, id: room})


def _set_secret(party: Party, event: ev.SecretSet) -> Party:
    id, by = event.player, event.by
    if by:
        name, asker = party.members[id].name, party.members[event.asker].name
        party = _tell(party, Message("party_new_secret", name=name, asker=asker), by)
        farewell = Message("party_your_seat_has_a_secret", asker=asker)
        party = _edit(_unseat(party, id, _approved(party, farewell, by)), id, device=None)
    secret = Secret(event.secret, frozenset({event.asker}))
    return replace(party, secrets={**party.secrets, id: secret})


def _after_a_try(party: Party, id: PlayerId, device: Device, secret: Secret) -> Party:
    tokens = (*party.loan_tokens, device)[-_KEPT_LOAN_TOKENS:]
    return replace(party, secrets={**party.secrets, id: secret}, loan_tokens=tokens)


def _hear(party: Party, said: ev.Said) -> Party:
    game = party.game if party.running else None
    words = [worded(party, said, meaning) for meaning in said.meanings]
    text, round = sentences(*words) if words else verbatim(said.text), game.round if game else 0
    line = ChatLine(said.by, text, party.deals, round, said.room, said.to, meanings=said.meanings)
    hearers = {id: game.players[id].room if game else None for id in party.members_in(said.hearers)}
    return replace(party, heard=with_line(party.heard, line, hearers))


def _edit(party: Party, id: PlayerId, **changes: Any) -> Party:
    return replace(party, members={**party.members, id: replace(party.members[id], **changes)})


def _tell(party: Party, news: Message, by: tuple[PlayerId, ...] = ()) -> Party:
    return replace(party, notes=with_note(party.notes, Note("host", _approved(party, news, by))))


def _approved(party: Party, news: Message, by: tuple[PlayerId, ...]) -> Message:
    names = listing(party.members[id].name for id in by)
    return sentences(news, Message("party_approved", names=names, count=len(by))) if by else news


def _seat(party: Party, id: PlayerId, device: Device, beside: Device | None) -> Party:
    if beside and beside != device:
        party = replace(party, browsers={**party.browsers, device: beside})
    return replace(
        _edit(party, id, device=device),
        seats={**party.seats, device: id},
        farewells=without(party.farewells, device),
    )


def _unseat(party: Party, id: PlayerId, why: Message) -> Party:
    device = party.members[id].device
    if device is None:
        return party
    return _bid_farewell(replace(party, seats=without(party.seats, device)), device, why)


def _bid_farewell(party: Party, device: Device, why: Message) -> Party:
    kept = list(party.farewells.items())[1 - _KEPT_FAREWELLS :]
    return replace(party, farewells={**dict(kept), device: why})
