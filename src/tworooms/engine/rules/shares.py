"""What a share does: both see, someone may win at once, conditions go and come, cards swap."""

from tworooms.engine import events as ev
from tworooms.engine.aims import new_objective
from tworooms.engine.conditions import BONDS, gain
from tworooms.engine.explosion import Ending
from tworooms.engine.judging import verdict_of
from tworooms.engine.rules.sight import show, show_face_up_cards
from tworooms.engine.rules.turn import END_OF_TALK, Turn
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import Condition, PlayerId, What
from tworooms.engine.traits import Cleanses, EndsGame, Gives, ShowsAll, Swaps, Treats, WinsAtOnce
from tworooms.engine.verdict import Detail


def share(turn: Turn, one: PlayerId, two: PlayerId, what: What, forced: bool = False) -> None:
    game = turn.game
    a, b = game.players[one], game.players[two]
    sides = ((a, b), (b, a))
    turn.emit(ev.Shared((one, two), what, forced))
    whole = any(_cons(game, me, other) for me, other in sides)
    for me, other in sides:
        show(turn, me, [other.id], "card" if whole else what, "share")
    for me, other in sides:
        if ending := _win_at_once(game, me, other, what):
            _end(turn, ending)
            return
    after = {me.id: _conditions_after(game, me, other, what) for me, other in sides}
    swapped = "immune" not in after[one] | after[two] and _swaps(game, a, b, what)
    for me, other in sides:
        # A swapped card comes clean, so nobody is told of a condition that the swap undoes.
        if swapped:
            turn.emit(
                ev.CardTaken(me.id, other.card, game.card_of(other).starts, other.id, clean=True)
            )
        elif (conditions := after[me.id]) != me.conditions:
            partner = me.partner if conditions & BONDS else None
            turn.emit(ev.ConditionsChanged(me.id, conditions, partner))
    if "blind" in a.conditions | b.conditions:
        show_face_up_cards(turn)
    for me, other in sides:
        if what == "card" and (ending := _early_ending(game, me, other)):
            _end(turn, ending)


def _end(turn: Turn, ending: Ending) -> None:
    turn.emit(END_OF_TALK)
    turn.emit(ev.Ended(verdict_of(turn.game, ending)))


def treated_by(game: Game, me: Player, other: Player, what: What) -> frozenset[Condition]:
    """The conditions that neither forbid this share nor outlast it."""
    return treats(game, other) if what == "card" and other.id in me.invited_by else frozenset()


def treats(game: Game, player: Player) -> frozenset[Condition]:
    effects = game.card_of(player).on_share
    return next((each.conditions for each in effects if isinstance(each, Treats)), frozenset())


def _cons(game: Game, me: Player, other: Player) -> bool:
    return ShowsAll() in game.card_of(me).on_share and "immune" not in other.conditions


def _conditions_after(game: Game, me: Player, other: Player, what: What) -> frozenset[Condition]:
    if "immune" in me.conditions:
        return me.conditions
    effects = game.card_of(other).on_share if what == "card" else ()
    conditions = me.conditions - treated_by(game, me, other, what)
    if Cleanses() in effects:
        conditions &= game.card_of(me).keeps
    for effect in effects:
        if isinstance(effect, Gives):
            conditions = gain(conditions, effect.condition)
    contagion = game.edition.contagion
    if contagion.condition in other.conditions and what in contagion.on:
        conditions = gain(conditions, contagion.condition)
    return conditions


def _swaps(game: Game, a: Player, b: Player, what: What) -> bool:
    swaps = [
        (effect, me.card in other.record.cards_held)
        for me, other in ((a, b), (b, a))
        for effect in game.card_of(me).on_share
        if isinstance(effect, Swaps)
    ]
    barred = any(effect.never_twice and held_before for effect, held_before in swaps)
    return not barred and any(what in effect.on for effect, _ in swaps)


def _win_at_once(game: Game, me: Player, other: Player, what: What) -> Ending | None:
    effects = game.card_of(me).on_share
    wins = any(isinstance(effect, WinsAtOnce) and what in effect.on for effect in effects)
    if not wins or new_objective(game, me):
        return None
    steps = (
        Detail("player_won_it", cards=(me.card, other.card), players=(me.id, other.id), what=what),
        Detail("won_alone", cards=(me.card,)),
    )
    return Ending("neither", steps, blasts=(), alone=me.card)


def _early_ending(game: Game, me: Player, other: Player) -> Ending | None:
    card = game.card_of(me)
    for effect in card.on_share:
        if isinstance(effect, EndsGame) and effect.meets == other.card:
            present = {game.players[id].card for id in game.room_of(me).members}
            spared = tuple(id for id in present if id == effect.spares)
            steps = (
                Detail("players_ended_it", cards=(me.card, other.card), players=(me.id, other.id)),
                Detail("room_died", cards=spared, room=me.room),
                Detail("outcome", sides=(effect.outcome,)),
            )
            return Ending(effect.outcome, steps, (me.place,), spared=effect.spares)
    return None
