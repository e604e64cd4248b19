"""What a viewer can do now, from the very checks that `decide` makes."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from tworooms.engine.rules import calls, clock, hostages, leaders, powers, rescue, showing
from tworooms.engine.rules.checks import why_not_other, why_not_play, why_not_take_part
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import PlayerId, Refusal, What, other_room
from tworooms.engine.traits import Power
from tworooms.engine.view_types import Offer, Offers
from tworooms.text.message import Message

_POSSIBLE = Offer()
_Listing = dict[str, Offer]
_TargetCheck = Callable[[Game, Player, PlayerId], Refusal | None]


def offers(game: Game, me: Player | None, hosting: bool) -> Offers:
    if game.phase == "over":
        return Offers()
    listing = _for_player(game, me) if me else {}
    if hosting:
        listing |= _for_the_clock(game) | ({} if game.deal.unrefereed else _for_rescue(game))
    if game.phase != "dealt" and (hosting or (me and clock.may_pause(game, me))):
        listing["resume" if game.paused else "pause"] = _POSSIBLE
    return Offers(**listing)


def _plain(refusal: Refusal | None) -> Offer:
    return Offer(why=refusal.message) if refusal else _POSSIBLE


def _singled_out(game: Game, me: Player) -> Iterable[PlayerId]:
    """Those in the room whom a target check may bar. Trying only them keeps big rooms quick."""
    room = game.room_of(me)
    if me.invited_by:
        return room.members
    givers = (giver for _, giver in room.handovers)
    ids = {me.id, room.leader, room.last_leader, *givers, *game.away, *game.held}
    return sorted(id for id in ids if id is not None and game.players[id].room == me.room)


def _for_player(game: Game, me: Player) -> _Listing:
    if me.id in game.away:
        return {"mark_back": _POSSIBLE}
    if game.phase == "dealt" or why_not_take_part(game, me):
        return {}
    if game.phase == "calls":
        return _for_caller(game, me)
    suspects = _singled_out(game, me)

    def aimed(refusal: Refusal | None, check: _TargetCheck) -> Offer:
        if refusal:
            return Offer(why=refusal.message)
        return Offer(barred={id: no.message for id in suspects if (no := check(game, me, id))})

    room = game.room_of(me)
    listing = {
        "vote": aimed(leaders.why_not_vote(game, me), leaders.why_not_candidate),
        "decline": _plain(why_not_play(game)),
        "withdraw": _plain(why_not_play(game)),
    }
    whats: tuple[What, ...] = ("card", "colour") if game.deal.showing == "colour" else ("card",)
    for what in whats:
        may_ask = partial(showing.why_not_ask_of, what=what)
        listing[f"ask_{what}"] = aimed(showing.why_not_ask(game, me, what), may_ask)
        in_private = showing.why_not_reveal(game, me, what, to_room=False)
        listing[f"reveal_{what}"] = aimed(in_private, why_not_other)
        in_public = showing.why_not_reveal(game, me, what, to_room=True)
        listing[f"reveal_{what}_to_room"] = _plain(in_public)
    if game.phase == "opening":
        listing["pass_turn"] = _plain(showing.why_not_take_turn(game, me))
    if room.leader is None:
        listing["appoint"] = aimed(leaders.why_not_appoint(game, me), leaders.why_not_appointee)
    if room.offer and room.offer.to == me.id:
        answer = _plain(leaders.why_not_answer_offer(game, me))
        listing |= {"take_lead": answer, "refuse_lead": answer}
    if room.leader == me.id:
        may_hand_over = leaders.why_not_offer_lead(game, me)
        listing["offer_lead"] = aimed(may_hand_over, leaders.why_not_successor)
        places = hostages.held_places(game, me.place) or None
        for verb, check in (("pick", hostages.why_not_pick), ("send", hostages.why_not_send)):
            offer = aimed(check(game, me), hostages.why_not_hostage)
            listing[verb] = replace(offer, count=game.hostages, held_places=places)
        listing["pick"] = replace(listing["pick"], text=_how_to_pick(game))
    if any(game.edition.cards[card].power for card in game.deck):
        offer = aimed(powers.why_not_use_power(game, me), why_not_other)
        power = game.card_of(me).power
        listing["power"] = _describe_power(game, me, power, offer) if power else offer
    return listing


def _describe_power(game: Game, me: Player, power: Power, offer: Offer) -> Offer:
    def warning(*ids: PlayerId) -> Message | None:
        hitch = powers.hitch(game, me, power, ids)
        return Message("offers_hitch", hitch=hitch) if hitch else None

    offer = replace(offer, count=power.targets, text=power.text)
    if offer.why:
        return offer
    if power.across:
        # Anyone there may be named, and with no warning, which would tell of that room.
        return replace(offer, barred={}, target_room=other_room(me.place))
    if not power.targets:
        return replace(offer, warning=warning())
    others = (id for id in game.room_of(me).members if id != me.id)
    return replace(offer, warnings={id: text for id in others if (text := warning(id))} or None)


def _how_to_pick(game: Game) -> Message:
    if game.untimed:
        return Message("offers_pick_and_send")
    if game.phase == "round" and game.edition.bell_commits_pick:
        return Message("offers_pick_by_bell")
    return Message("offers_pick")


def _for_caller(game: Game, me: Player) -> _Listing:
    if calls.why_not_call(game, me):
        return {}
    return {"call": Offer(text=game.card_of(me).question, answers=calls.offered_answers(game, me))}


def _for_the_clock(game: Game) -> _Listing:
    if not clock.why_not_begin(game):
        return {"begin": _POSSIBLE}
    if not clock.why_not_add_time(game):
        return {"add_time": _POSSIBLE, "bell": _plain(clock.why_not_ring(game))}
    return {}


def _for_rescue(game: Game) -> _Listing:
    listing = {"mark_away": _POSSIBLE, "mark_back": _POSSIBLE}
    if rooms := rescue.rooms_to_draw_for(game):
        listing["draw_leader"] = Offer(text=Message("offers_draw_leader"), rooms=rooms)
    if game.phase == "calls":
        listing["move_on"] = Offer(text=Message("offers_skip_call"))
    elif rooms := rescue.rooms_awaited(game):
        listing["move_on"] = Offer(text=Message("offers_move_on", phase=game.phase), rooms=rooms)
    return listing
