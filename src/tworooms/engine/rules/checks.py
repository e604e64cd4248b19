"""Checks that several kinds of action share."""

from tworooms.engine.state import Game, Player
from tworooms.engine.terms import Phase, PlayerId, Refusal, Room
from tworooms.text.message import Message

OUT_OF_PHASE: dict[Phase, Refusal] = {
    "dealt": Refusal("not_now", Message("refusals_not_started")),
    "leaders": Refusal("not_now", Message("refusals_leaders_first")),
    "opening": Refusal("not_now", Message("refusals_in_opening")),
    "round": Refusal("not_now", Message("refusals_in_round")),
    "choosing": Refusal("not_now", Message("refusals_after_bell")),
    "calls": Refusal("not_now", Message("refusals_after_last_exchange")),
    "over": Refusal("not_now", Message("refusals_game_over")),
}
PAUSED = Refusal("paused", Message("refusals_paused"))
TOO_LATE = Refusal("too_late", Message("refusals_too_late"))
NO_SUCH_PLAYER = Refusal("no_such_player", Message("refusals_no_such_player"))
_IN_NO_ROOM = Refusal("out_of_play", Message("refusals_in_no_room"))
_YOU_ARE_AWAY = Refusal("away", Message("refusals_you_are_away"))
_HOSTAGES_FINAL = Refusal("committed", Message("refusals_hostages_final"))
_YOURSELF = Refusal("yourself", Message("refusals_yourself"))
_REPEATED = Refusal("repeated", Message("refusals_repeated"))


def whose_turn(game: Game, name: Room) -> PlayerId | None:
    """The opening reveal goes round each room in seat order."""
    if game.phase != "opening":
        return None
    room = game.rooms[name]
    return next((id for id in room.members if id not in room.had_turn), None)


def why_not_take_part(game: Game, me: Player) -> Refusal | None:
    if me.room is None:
        return _IN_NO_ROOM
    if me.id in game.away:
        return _YOU_ARE_AWAY
    return None


def why_not_in_phase(game: Game, phase: Phase) -> Refusal | None:
    return None if game.phase == phase else OUT_OF_PHASE[game.phase]


def why_not_play(game: Game) -> Refusal | None:
    """Showing, voting, hand-overs and powers need a round that is under way."""
    if game.phase != "round":
        return OUT_OF_PHASE[game.phase]
    return PAUSED if game.paused else None


def why_not_prepare_exchange(game: Game) -> Refusal | None:
    """An exchange can be completed during a pause."""
    if game.phase == "choosing" or (game.phase == "round" and game.untimed):
        return None
    return why_not_play(game)


def why_frozen(game: Game, me: Player) -> Refusal | None:
    if game.room_of(me).committed:
        return _HOSTAGES_FINAL
    return None


def why_not_here(game: Game, me: Player, id: PlayerId) -> Refusal | None:
    other = game.players.get(id)
    if other is None:
        return NO_SUCH_PLAYER
    if other.room != me.room:
        return Refusal("other_room", Message("refusals_other_room", name=other.name))
    return None


def why_not_other(game: Game, me: Player, id: PlayerId) -> Refusal | None:
    if id == me.id:
        return _YOURSELF
    return why_not_here(game, me, id)


def why_not_across(game: Game, me: Player, id: PlayerId) -> Refusal | None:
    other = game.players.get(id)
    if other is None:
        return NO_SUCH_PLAYER
    if other.room in (me.room, None):
        return Refusal("not_across", Message("refusals_not_across", name=other.name))
    return None


def why_absent(game: Game, id: PlayerId) -> Refusal | None:
    if id in game.away:
        return Refusal("away", Message("refusals_is_away", name=game.players[id].name))
    return None


def why_repeated(players: tuple[PlayerId, ...]) -> Refusal | None:
    if len(set(players)) < len(players):
        return _REPEATED
    return None
