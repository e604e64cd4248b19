"""Decides what someone asks of a party or of its game."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from tworooms.decks.dealing import deal
from tworooms.engine import commands as play
from tworooms.engine import decide as engine
from tworooms.engine.rules.checks import TOO_LATE
from tworooms.engine.settings import Deal
from tworooms.engine.terms import PlayerId, Refusal
from tworooms.engine.unrefereed import decide as unrefereed_game
from tworooms.engine.unrefereed.commands import UnrefereedCommand
from tworooms.party import (
    changeover,
    chat,
    claims,
    lending,
    lesson,
    lobby,
    next_game,
    room_names,
    unrefereed,
    voice,
)
from tworooms.party import commands as do
from tworooms.party.consequences import excused, with_consequences
from tworooms.party.context import Context, Sender
from tworooms.party.events import AnyEvent, Interrupted, PartyEvent
from tworooms.party.evolve import evolve, with_game, with_new_game
from tworooms.party.lobby import NO_SEAT, WRONG_MODE
from tworooms.party.plans import next_plan
from tworooms.party.state import Mode, Party
from tworooms.text.message import Message

AnyCommand = play.Command | UnrefereedCommand | do.PartyCommand | do.Tell
_Rules = dict[type[play.Action], Callable[[Party, Sender, Any, Context], lobby.Ruling]]

_IN_EVERY_MODE: _Rules = {
    do.Teach: lesson.teach,
    do.EndLesson: lesson.end_lesson,
    do.Choose: lobby.choose,
    do.NameRooms: room_names.name_rooms,
    do.Abandon: lobby.abandon,
    do.StepUp: next_game.step_up,
}
_WITH_MANY_DEVICES: _Rules = {
    do.Join: claims.join,
    do.Remove: lobby.remove,
    do.Lock: lobby.lock,
    do.ClaimSeat: claims.claim_seat,
    do.ClaimHosting: claims.claim_hosting,
    do.AnswerClaim: claims.answer,
    do.PassHosting: claims.pass_hosting,
}
_WITH_A_PHONE_EACH: _Rules = {
    do.SitOut: lobby.sit_out,
    do.ReadNovelty: lesson.read_novelty,
    do.AddBots: lobby.add_bots,
    do.AddGuest: lobby.add_guest,
    do.Borrow: lending.borrow,
    do.HandBack: lending.hand_back,
    do.SetForgetful: lobby.set_forgetful,
    do.SetRemote: chat.set_remote,
    do.SetChangeover: changeover.set_changeover,
    do.Say: chat.say,
    do.SayPhrase: chat.say_phrase,
    do.Tell: chat.tell,
    do.StepAside: voice.step_aside,
    do.StepBack: voice.step_back,
    do.Visit: voice.visit,
}
_WITH_A_TIMER: _Rules = {do.SetPlayers: unrefereed.set_players}
_WITH_ONE_PHONE: _Rules = {do.SetNames: unrefereed.set_names, do.Look: unrefereed.look}
_RULES: dict[Mode, _Rules] = {
    "phones": _IN_EVERY_MODE | _WITH_MANY_DEVICES | _WITH_A_PHONE_EACH,
    "timer": _IN_EVERY_MODE | _WITH_MANY_DEVICES | _WITH_A_TIMER,
    "one_phone": _IN_EVERY_MODE | _WITH_ONE_PHONE,
}
_OUTSIDE_A_GAME = do.PartyCommand | do.Tell
_FOR_STRANGERS = (do.Join, do.ClaimSeat, do.AnswerClaim, do.HandBack)
_FOR_ANY_TIMER = (do.DealCards, do.StepUp, do.Abandon, do.Teach, do.EndLesson)
_FOR_THE_HOST = (
    do.Lock,
    do.AddBots,
    do.AddGuest,
    do.SetForgetful,
    do.Choose,
    do.NameRooms,
    do.Teach,
    do.EndLesson,
    do.DealCards,
    do.StepUp,
    do.Abandon,
    do.PassHosting,
    do.SetPlayers,
    do.SetRemote,
    do.SetChangeover,
)


class PartyDecision(NamedTuple):
    """`by` and `step` are the command as a game file holds it, when it was part of a game."""

    party: Party
    events: tuple[AnyEvent, ...]
    by: PlayerId | None = None
    step: play.Command | None = None


def decide(
    party: Party,
    sender: Sender,
    command: AnyCommand,
    context: Context,
    at: tuple[int, int] | None = None,
) -> PartyDecision | Refusal:
    """`at` is the deal and the round that the sender was looking at."""
    decision = _decide(party, sender, command, context, at)
    if isinstance(decision, Refusal) or not party.loans:
        return decision
    return _followed(decision, lending.extension(decision.party, sender, context.now))


def _decide(
    party: Party, sender: Sender, command: AnyCommand, context: Context, at: tuple[int, int] | None
) -> PartyDecision | Refusal:
    if not isinstance(command, _OUTSIDE_A_GAME):
        return NO_SEAT if sender.id is None else _play(party, sender, command, context, at)
    if refusal := why_not_theirs(party, sender, type(command)):
        return refusal
    if isinstance(command, do.DealCards | do.StepUp | do.Abandon) and at and at[0] != party.deals:
        return TOO_LATE
    if isinstance(command, do.DealCards):
        return _deal_as_asked(party, command, context)
    events = _RULES[party.mode][type(command)](party, sender, command, context)
    return events if isinstance(events, Refusal) else _followed(PartyDecision(party, ()), events)


def why_not_theirs(party: Party, sender: Sender, kind: type[play.Action]) -> Refusal | None:
    """Why this kind of party action is not for this sender, whatever the state of the party."""
    if sender.id is None and kind not in _FOR_STRANGERS:
        return NO_SEAT
    for_any_timer = party.mode == "timer" and kind in _FOR_ANY_TIMER
    if kind in _FOR_THE_HOST and sender.id != party.host and not for_any_timer:
        return engine.HOST_ONLY
    return None if kind is do.DealCards or kind in _RULES[party.mode] else WRONG_MODE


def _followed(decision: PartyDecision, more: Iterable[PartyEvent]) -> PartyDecision:
    party, events = decision.party, list(decision.events)
    for cause in more:
        for event in with_consequences(party, cause):
            party = evolve(party, event)
            events.append(event)
    return decision._replace(party=party, events=tuple(events))


def _deal_as_asked(party: Party, asked: do.DealCards, context: Context) -> PartyDecision | Refusal:
    ids = asked.without
    left_out = WRONG_MODE if ids and party.mode != "phones" else lobby.leave_out(party, ids)
    if isinstance(left_out, Refusal):
        return left_out
    rest = _followed(PartyDecision(party, ()), left_out)
    if refusal := lobby.why_not_deal(rest.party):
        return refusal
    adjustment = next_game.adjustment(rest.party, up=asked.step_up)
    if isinstance(adjustment, Refusal):
        return adjustment
    rest = _followed(rest, adjustment)
    dealt = _deal(rest.party, context)
    # A game is found in the log by the entry that starts with its deal.
    return dealt._replace(events=(*dealt.events, *rest.events))


def _deal(party: Party, context: Context) -> PartyDecision:
    plan = next_plan(party)
    settings = plan.choice.settings
    if party.mode == "timer":
        dealt = Deal(
            plan.edition.in_play(plan.deck),
            settings,
            plan.showing,
            plan.schedule,
            (),
            unrefereed=True,
            cards=tuple(plan.deck),
        )
    else:
        names = {member.id: member.name for member in party.playing}
        dealt = replace(deal(plan, names, context.rng), unrefereed=party.mode == "one_phone")
    dealt = replace(dealt, room_names=party.room_names, changeover=party.changeover)
    game, events = engine.open_game(dealt)
    return PartyDecision(with_new_game(party, game), events)


def _play(
    party: Party,
    sender: Sender,
    command: play.Command | UnrefereedCommand,
    context: Context,
    at: tuple[int, int] | None,
) -> PartyDecision | Refusal:
    game = party.game
    if game is None:
        return Refusal("no_game", Message("party_not_dealt"))
    if at and at != (party.deals, game.round):
        return TOO_LATE
    if game.deal.unrefereed:
        told = unrefereed_game.decide(game, command, context.now)
        return (
            told
            if isinstance(told, Refusal)
            else PartyDecision(with_game(party, told.game), told.events)
        )
    if isinstance(command, UnrefereedCommand):
        return WRONG_MODE
    by = sender.id
    if by == party.host and not isinstance(command, play.PlayerCommand):
        by = None
    elif by not in game.players:
        return Refusal("not_dealt_in", Message("party_not_in_game"))
    if by is None and isinstance(command, play.DrawLeader | play.MoveOn):
        lot = context.rng.sample(list(game.players), len(game.players))
        command = replace(command, players=tuple(lot))
    return _step(party, by, command, context.now)


def _step(
    party: Party, by: PlayerId | None, step: play.Command, now: int
) -> PartyDecision | Refusal:
    assert party.game is not None
    result = engine.decide(party.game, by, step, now)
    if isinstance(result, Refusal):
        return result
    decision = PartyDecision(with_game(party, result.game), result.events, by, step)
    decision = _followed(decision, voice.partings(decision.party, party.game))
    return _followed(decision, excused(result.game)) if result.game.verdict else decision


def ring_bell(party: Party, now: int) -> PartyDecision:
    """For a party whose clock is running."""
    decision = _step(party, None, play.Bell(), now)
    assert isinstance(decision, PartyDecision)
    return decision


def interrupt(party: Party, now: int) -> PartyDecision:
    """Stops a running clock as of the moment when the server went away."""
    paused = _step(party, None, play.Pause(), now)
    assert isinstance(paused, PartyDecision)
    return _followed(paused, [Interrupted()])
