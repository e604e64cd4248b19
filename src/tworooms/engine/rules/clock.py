"""Starting, pausing and lengthening a round, and its bell."""

from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.rules.checks import OUT_OF_PHASE, why_not_in_phase, why_not_play
from tworooms.engine.rules.flow import open_round, run_clock
from tworooms.engine.rules.hostages import commit, is_complete
from tworooms.engine.rules.turn import END_OF_TALK, Turn
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import Clock, Refusal
from tworooms.text.message import Message

EXTRA_SECONDS = 30
_UNTIMED = Refusal("untimed", Message("refusals_untimed"))
_STARTED = Refusal("not_now", Message("refusals_started"))
_CANNOT_PAUSE = Refusal("not_leader", Message("refusals_cannot_pause"))


def why_not_begin(game: Game) -> Refusal | None:
    return None if game.phase == "dealt" else _STARTED


def begin(turn: Turn, command: do.Begin) -> Refusal | None:
    if refusal := why_not_begin(turn.game):
        return refusal
    open_round(turn)
    return None


def why_not_ring(game: Game) -> Refusal | None:
    return _UNTIMED if game.untimed else why_not_play(game)


def ring(turn: Turn, command: do.Bell) -> Refusal | None:
    game = turn.game
    if refusal := why_not_ring(game):
        return refusal
    assert game.clock is not None
    assert game.deadline is not None
    turn.emit(ev.BellRang(early=turn.now < game.deadline))
    turn.emit(END_OF_TALK)
    turn.emit(ev.ClockSet(Clock(game.clock.total, left=0)))
    if game.edition.bell_commits_pick:
        for name, room in game.rooms.items():
            if is_complete(game, name):
                commit(turn, name, room.pick)
    return None


def why_not_add_time(game: Game) -> Refusal | None:
    return _UNTIMED if game.untimed else why_not_in_phase(game, "round")


def add_time(turn: Turn, command: do.AddTime) -> Refusal | None:
    if refusal := why_not_add_time(turn.game):
        return refusal
    clock, extra = turn.game.clock, EXTRA_SECONDS * 1000
    assert clock is not None
    ends_at = None if clock.ends_at is None else clock.ends_at + extra
    left = None if clock.left is None else clock.left + extra
    turn.emit(ev.TimeAdded(EXTRA_SECONDS))
    turn.emit(ev.ClockSet(Clock(clock.total + extra, ends_at, left, clock.wait)))
    return None


def may_pause(game: Game, me: Player | None) -> bool:
    """No player means the host."""
    return me is None or (me.room is not None and game.room_of(me).leader == me.id)


def why_not_set_pause(game: Game, me: Player | None, paused: bool) -> Refusal | None:
    if game.phase in ("dealt", "over"):
        return OUT_OF_PHASE[game.phase]
    if not may_pause(game, me):
        return _CANNOT_PAUSE
    if game.paused == paused:
        return Refusal(
            "no_change", Message("refusals_already_paused" if paused else "refusals_not_paused")
        )
    return None


def set_pause(turn: Turn, me: Player | None, paused: bool) -> Refusal | None:
    if refusal := why_not_set_pause(turn.game, me, paused):
        return refusal
    turn.emit(ev.Paused() if paused else ev.Resumed())
    clock = turn.game.clock
    if not paused:
        run_clock(turn)
    elif clock and clock.ends_at is not None:
        to_go = min(clock.wait + clock.total, max(0, clock.ends_at - turn.now))
        left = min(clock.total, to_go)
        turn.emit(ev.ClockSet(Clock(clock.total, left=left, wait=to_go - left)))
    return None
