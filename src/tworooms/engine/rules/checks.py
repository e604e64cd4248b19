"""Checks that several kinds of action share."""

from tworooms.engine.state import Game, Player
from tworooms.engine.terms import Phase, PlayerId, Refusal

OUT_OF_PHASE: dict[Phase, Refusal] = {
    "dealt": Refusal("not_now", "The game has not started yet."),
    "leaders": Refusal("not_now", "Both rooms need a new leader first."),
    "opening": Refusal("not_now", "Nothing else happens during the opening reveal."),
    "round": Refusal("not_now", "That has no place during a round."),
    "choosing": Refusal("not_now", "The bell has rung."),
    "calls": Refusal("not_now", "The last exchange is done."),
    "over": Refusal("not_now", "The game is over."),
}
PAUSED = Refusal("paused", "The game is paused.")
TOO_LATE = Refusal("too_late", "That came too late: the game has moved on.")
NO_SUCH_PLAYER = Refusal("no_such_player", "There is no such player in this game.")


def why_not_take_part(game: Game, me: Player) -> Refusal | None:
    if me.room is None:
        return Refusal("out_of_play", "You are in no room, so you can only talk.")
    if me.id in game.away:
        return Refusal("away", "You are marked as away. Say that you are back first.")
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
        return Refusal("committed", "This room's hostages are final.")
    return None


def why_not_here(game: Game, me: Player, id: PlayerId) -> Refusal | None:
    other = game.players.get(id)
    if other is None:
        return NO_SUCH_PLAYER
    if other.room != me.room:
        return Refusal("other_room", f"{other.name} is not in your room.")
    return None


def why_not_other(game: Game, me: Player, id: PlayerId) -> Refusal | None:
    if id == me.id:
        return Refusal("yourself", "Choose someone else.")
    return why_not_here(game, me, id)


def why_absent(game: Game, id: PlayerId) -> Refusal | None:
    return Refusal("away", f"{game.players[id].name} is away.") if id in game.away else None


def why_repeated(players: tuple[PlayerId, ...]) -> Refusal | None:
    if len(set(players)) < len(players):
        return Refusal("repeated", "Name each player only once.")
    return None


def players_text(count: int) -> str:
    return "1 player" if count == 1 else f"{count} players"
