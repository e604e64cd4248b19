"""What holds of every game at every moment."""


def check_invariants(game):
    held = sorted(player.card for player in game.players.values())
    dealt = sorted(seat.card for seat in game.deal.seats)
    assert held in (dealt, sorted(game.deal.set_aside if c == "drunk" else c for c in dealt))
    at_first = sorted(sum(seat.room == room for seat in game.deal.seats) for room in game.rooms)
    assert sorted(len(room.members) for room in game.rooms.values()) == at_first
    for name, room in game.rooms.items():
        members = [id for id, player in game.players.items() if player.room == name]
        assert list(room.members) == members
        assert {*room.votes, *room.votes.values(), *room.pick, room.leader} <= {*members, None}
        assert room.leader not in (*room.pick, *room.votes.values())
        assert (
            len(room.pick) == game.hostages if room.committed else len(room.pick) <= game.hostages
        )
    for player in game.players.values():
        if request := player.asking:
            other = game.players[request.player]
            assert (other.room, other.asked_by[player.id]) == (player.room, request.what)
        assert all(game.players[id].asking.player == player.id for id in player.asked_by)
        assert (player.partner is None) != bool(player.conditions & {"in_love", "in_hate"})
        assert game.card_of(player).keeps <= player.conditions
        if player.tenure.lost_early:
            assert game.in_last_round
            assert "premature_loss" in game.deal.settings.variations
            assert game.card_of(player).second_chance
        if player.tenure.named is not None:
            assert game.in_last_round
            assert game.card_of(player).power.effect == "foresee"
        if "foolish" in player.conditions:
            assert not player.conditions & {"shy", "coy", "paranoid"}
    if game.verdict and (alone := game.verdict.alone) and alone in held:
        assert [each.card for each in game.verdict.results.values() if each.won] == [alone]
    running = game.phase == "round" and not game.paused and not game.untimed
    assert (game.deadline is not None) == running
