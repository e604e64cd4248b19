"""Where the players who matter will end up, and what moving one of them is worth."""

from collections.abc import Iterable, Sequence
from math import prod

from tworooms.bots.smart.aims import Aim, Piece
from tworooms.bots.smart.lore import Placement
from tworooms.bots.smart.mind import Mind
from tworooms.bots.smart.tells import last_majority
from tworooms.engine.terms import CardId, PlayerId, other_room


def chance(placements: Iterable[Placement], here: Sequence[float]) -> float:
    """Of any of the placements, given each piece's chance of ending here."""
    return sum(
        prod(odds if near else 1 - odds for near, odds in zip(places, here, strict=True))
        for places in placements
    )


def who_is(mind: Mind, piece: Piece) -> dict[PlayerId, float]:
    return {piece: 1.0} if isinstance(piece, int) else mind.beliefs.acting(piece)


def is_here(mind: Mind, piece: Piece) -> float:
    seats, holders = mind.game.seats, who_is(mind, piece)
    total = sum(holders.values())
    near = sum(odds for id, odds in holders.items() if seats[id].room == mind.room.name)
    return near / total if total else 0.5


def gains_from_sending(
    mind: Mind, aim: Aim, gone: Sequence[PlayerId] = ()
) -> dict[PlayerId, float]:
    """How much each player's leaving in the last exchange adds to the chance of meeting the aim."""
    holders = [who_is(mind, piece) for piece in aim.pieces]
    here = []
    for piece, odds in zip(aim.pieces, holders, strict=True):
        near = is_here(mind, piece)
        leaving = sum(odds.get(id, 0) for id in gone)
        here.append(max(0, near - leaving) + (1 - near) * _will_come(mind, piece))
    gains: dict[PlayerId, float] = {}
    for at, odds in enumerate(holders):
        away, kept = (chance(aim.wins, [*here[:at], end, *here[at + 1 :]]) for end in (0, 1))
        for id, share in odds.items():
            gains[id] = gains.get(id, 0) + share * (away - kept)
    return gains


def _will_come(mind: Mind, piece: Piece) -> float:
    """The chance that the other room sends this piece, if it is there."""
    hostages = mind.view.plan.schedule[-1].hostages
    by_lot = min(0.4, hostages / max(1, len(mind.others)))
    if mind.aim.team is None or not isinstance(piece, str):
        return by_lot
    ours = _other_room_is_ours(mind)
    # If both rooms moved a principal they would only change places, so it is the bomb that moves.
    by_friends = mind.aim.team == "red" and mind.lore.cards[piece].bomb is not None
    by_enemies = _guess_at_the_enemy(mind, piece) if is_contested(mind) else by_lot
    return ours * by_friends + (1 - ours) * by_enemies


def _guess_at_the_enemy(mind: Mind, piece: CardId) -> float:
    """By chance, so as not to be read.

    A President tends to flee and the rest to stay put, but a team that lies may do anything.
    """
    guess = mind.whim("bluff")
    if not mind.wits.cunning or mind.findings.liars:
        return guess
    flees = mind.aim.team == "red" and mind.lore.cards[piece].life is not None
    return 1 - guess**3 if flees else guess**3


def is_contested(mind: Mind) -> bool:
    """Whether the other team has shown that it is organised."""
    memory = mind.memory
    active = memory.voters | memory.refusers | (memory.revealers if mind.wits.cunning else set())
    return any(map(mind.is_enemy, active))


def _other_room_is_ours(mind: Mind) -> float:
    there, seats = other_room(mind.room.name), mind.game.seats
    beyond = [id for id, seat in seats.items() if seat.room == there]
    friends = sum(map(mind.friendliness, beyond))
    if friends > len(beyond) // 2 + 0.75:
        return 0.95
    if is_contested(mind) and len(beyond) - friends > len(beyond) // 2 + 0.75:
        return 0.05
    leader = mind.memory.leaders.get(there)
    if leader in beyond and leader in mind.beliefs.colours:
        return 0.1 + 0.8 * mind.friendliness(leader)
    if mind.wits.cunning and mind.memory.led_by:
        if holder := last_majority(mind.memory.rooms_at, there, mind.beliefs):
            return 0.95 if holder == mind.aim.team else 0.05 if is_contested(mind) else 0.5
        # An even room stays with the team that was quicker, as this one has.
        if all(id is not None and mind.is_friend(id) for id in mind.memory.led_by):
            return 0.8
    if is_contested(mind):
        return 0.2
    # Unopposed, a friendly leader sends friends across in the early rounds.
    odds = prod(0.15 + 1.7 * mind.friendliness(id) for id in mind.memory.arrivals[-4:])
    return odds / (1 + odds)
