"""Where a replayed game stands, as data with names for identifiers."""

from tworooms.replay.replaying import Replay


def report(replay: Replay) -> dict[str, object]:
    game, verdict = replay.game, replay.game.verdict
    names = {id: player.name for id, player in game.players.items()}
    return {
        "phase": game.phase,
        "round": game.round,
        "paused": game.paused,
        "showing": game.deal.showing,
        "schedule": [[each.seconds, each.hostages] for each in game.deal.schedule],
        **({"room_names": game.deal.room_names} if game.deal.room_names else {}),
        "leaders": {
            name: None if room.leader is None else names[room.leader]
            for name, room in game.rooms.items()
        },
        "refused": [
            {"step": step, "code": refusal.code, "reason": refusal.message}
            for step, refusal in replay.refused.items()
        ],
        "players": {
            player.name: {
                "card": player.card,
                "room": player.room,
                "conditions": sorted(player.conditions),
                "seen": {names[id]: list(seen) for id, seen in player.seen.items()},
            }
            for player in game.players.values()
        },
        "outcome": verdict.outcome if verdict else None,
        "winners": (
            [names[id] for id, result in verdict.results.items() if result.won] if verdict else None
        ),
    }
