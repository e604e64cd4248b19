"""How long each round lasts, and how many hostages follow it."""

from tworooms.engine.settings import RoundPlan, Settings

FEWEST_PLAYERS = {3: 6, 5: 11}
SHORTEST_ROUND, LONGEST_ROUND = 10, 3600
MOST_ROUNDS = 9
_BEYOND_ANY_ROOM = 9999
_EQUAL_ROUND = 180

# By number of rounds, then by the fewest players that a row applies to.
_HOSTAGES: dict[int, dict[int, tuple[int, ...]]] = {
    3: {6: (1, 1, 1), 11: (2, 1, 1), 22: (3, 2, 1)},
    5: {11: (2, 2, 1, 1, 1), 14: (3, 2, 2, 1, 1), 18: (4, 3, 2, 1, 1), 22: (5, 4, 3, 2, 1)},
}


def schedule(settings: Settings, players: int) -> tuple[RoundPlan, ...]:
    """Of a group's own list that is not legal, it is that of the nearest legal one."""
    if settings.hostages is None:
        rows = _HOSTAGES[settings.rounds]
        hostages = rows[max(fewest for fewest in rows if fewest <= players)]
    else:
        hostages = fitted_hostages(settings.hostages)
    return tuple(map(RoundPlan, hostages, _lengths(settings)))


def rounds_of(settings: Settings) -> int:
    return settings.rounds if settings.hostages is None else len(fitted_hostages(settings.hostages))


def fewest_players(settings: Settings) -> int:
    """Whatever the numbers in a group's own list of hostages."""
    return FEWEST_PLAYERS[settings.rounds if settings.hostages is None else 3]


def most_hostages(players: int) -> int:
    """The smaller room keeps its leader."""
    return players // 2 - 1


def fitted_hostages(counts: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(min(max(count, 1), _BEYOND_ANY_ROOM) for count in counts[:MOST_ROUNDS]) or (1,)


def fitted(lengths: tuple[int, ...], rounds: int) -> tuple[int, ...]:
    """The nearest legal list: cut or filled out with classic lengths, and each within bounds."""
    filled = (*lengths[:rounds], *_classic(rounds)[len(lengths) :])
    return tuple(min(max(seconds, SHORTEST_ROUND), LONGEST_ROUND) for seconds in filled)


def _classic(rounds: int) -> tuple[int, ...]:
    return tuple(60 * minutes for minutes in range(rounds, 0, -1))


def _lengths(settings: Settings) -> tuple[int | None, ...]:
    rounds = rounds_of(settings)
    match settings.timing:
        case "classic":
            return _classic(rounds)
        case "equal":
            return (_EQUAL_ROUND,) * rounds
        case "untimed":
            return (None,) * rounds
        case lengths:
            return fitted(lengths, rounds)
