"""How a game goes from phase to phase, once nothing more is awaited."""

from tworooms.engine import events as ev
from tworooms.engine.aims import has_lost_already, may_lose_early
from tworooms.engine.judging import verdict_of
from tworooms.engine.rules.calls import next_caller, pass_call
from tworooms.engine.rules.checks import whose_turn
from tworooms.engine.rules.leaders import change_leader
from tworooms.engine.rules.showing import pass_for
from tworooms.engine.rules.sight import show_face_up_cards
from tworooms.engine.rules.turn import END_OF_TALK, Turn
from tworooms.engine.state import Game
from tworooms.engine.terms import ROOMS, Clock, Room


def is_ready(game: Game, name: Room) -> bool:
    room = game.rooms[name]
    if game.deal.unrefereed:
        return room.committed
    if game.phase == "leaders":
        return room.leader is not None
    if game.phase == "opening":
        return whose_turn(game, name) is None
    return room.committed


def advance(turn: Turn) -> None:
    while _take_step(turn):
        pass


def _take_step(turn: Turn) -> bool:
    game = turn.game
    if game.phase == "calls":
        return bool(game.players) and _settle_call(turn)
    if game.phase == "opening":
        for room in ROOMS:
            if whose_turn(game, room) in game.away:
                pass_for(turn, room)
                return True
    if game.phase == "over" or not (is_ready(game, "A") and is_ready(game, "B")):
        return False
    if game.phase == "leaders":
        open_round(turn)
    elif game.phase == "opening":
        _start_clock(turn)
    else:
        _exchange(turn)
    return True


def _begin_phase(turn: Turn, began: ev.PhaseBegan) -> None:
    # In an unrefereed game, a room commits to say that it is ready for any phase.
    if any(room.committed for room in turn.game.rooms.values()):
        turn.emit(ev.Cleared(("pick",)))
    turn.emit(began)


def wind_clock(turn: Turn) -> None:
    seconds = turn.game.deal.schedule[turn.game.round - 1].seconds
    if seconds is not None:
        turn.emit(ev.ClockSet(Clock(seconds * 1000, left=seconds * 1000, wait=_wait(turn.game))))


def _wait(game: Game) -> int:
    """An opening reveal gives the hostages a turn, so they have arrived by its end."""
    on_their_way = game.sent and "opening_reveal" not in game.deal.settings.variations
    return game.deal.changeover * 1000 if on_their_way else 0


def run_clock(turn: Turn) -> None:
    clock = turn.game.clock
    if turn.game.phase == "round" and not turn.game.paused and clock and clock.left is not None:
        ends_at = turn.now + clock.wait + clock.left
        turn.emit(ev.ClockSet(Clock(clock.total, ends_at, wait=clock.wait)))


def open_round(turn: Turn) -> None:
    if "opening_reveal" in turn.game.deal.settings.variations:
        _begin_phase(turn, ev.PhaseBegan("opening"))
    else:
        _start_clock(turn)


def _start_clock(turn: Turn) -> None:
    _begin_phase(turn, ev.PhaseBegan("round"))
    if turn.game.in_last_round:
        _hand_over_card_set_aside(turn)
        _give_second_chances(turn)
    run_clock(turn)


def _hand_over_card_set_aside(turn: Turn) -> None:
    game = turn.game
    if game.deal.set_aside:
        card = game.edition.cards[game.deal.set_aside]
        for player in game.players.values():
            if game.card_of(player).takes_set_aside:
                # Masked, or the one who gets a secret to read would stand out.
                turn.emit(ev.CardTaken(player.id, card.id, card.starts, clean=True, masked=True))
                if "blind" in player.conditions:
                    show_face_up_cards(turn)


def _give_second_chances(turn: Turn) -> None:
    """Everyone gets a secret to read, even if nobody has lost, so that nobody stands out."""
    game = turn.game
    if may_lose_early(game):
        losers = (id for id, player in game.players.items() if has_lost_already(game, player))
        turn.emit(ev.LostEarly(tuple(losers)))


def _exchange(turn: Turn) -> None:
    game = turn.game
    turn.emit(ev.Exchanged(game.rooms["A"].pick, game.rooms["B"].pick))
    turn.emit(END_OF_TALK)
    turn.emit(ev.Cleared(("pick", "seizure", "handovers", "doubling", "turns", "holds")))
    show_face_up_cards(turn)
    if game.in_last_round:
        close_rounds(turn)
        return
    turn.emit(ev.RoundOpened(game.round + 1))
    wind_clock(turn)
    if "new_leader" in game.deal.settings.variations:
        for room in ROOMS:
            change_leader(turn, room, None, "term_ended")
        _begin_phase(turn, ev.PhaseBegan("leaders"))
    else:
        open_round(turn)


def close_rounds(turn: Turn) -> None:
    if turn.game.paused:
        turn.emit(ev.Resumed())
    turn.emit(ev.ClockSet())
    _begin_phase(turn, ev.PhaseBegan("calls"))


def _settle_call(turn: Turn) -> bool:
    caller = next_caller(turn.game)
    if caller is None:
        turn.emit(ev.Ended(verdict_of(turn.game)))
    elif caller.id in turn.game.away:
        pass_call(turn, caller)
        return True
    return False
