"""Judges each player's objective in a game's last position, and so makes the verdict."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from tworooms.engine import objectives as want
from tworooms.engine.aims import card_objective, new_objective, stand_in
from tworooms.engine.conditions import BONDS
from tworooms.engine.explosion import Ending, conclude
from tworooms.engine.objectives import Objective, leaves
from tworooms.engine.state import Game, MadeCall, Player
from tworooms.engine.terms import CardId, PlayerId, Room
from tworooms.engine.traits import Call
from tworooms.engine.verdict import OUTCOMES, Detail, DetailKind, ResultFacts, VerdictFacts


class _Judgement(NamedTuple):
    won: bool
    reason: tuple[Detail, ...]


def verdict_of(game: Game, early: Ending | None = None) -> VerdictFacts:
    position = _LastPosition(game, early)
    ending, players = position.ending, game.players
    judgements = {id: position.judge(player) for id, player in players.items()}
    winners = [player for id, player in players.items() if judgements[id].won]
    steps = [*(call_detail(game, call) for call in game.calls), *ending.steps]
    headline = Detail("outcome", sides=(ending.outcome,))
    alone = ending.alone
    if not alone and (victor := next((each for each in winners if _wins_alone(game, each)), None)):
        alone = victor.card
        steps.append(Detail("overruled", cards=(alone,), because=judgements[victor.id].reason))
    if alone:
        headline = Detail("won_alone", cards=(alone,))
        beaten = (id for id, player in players.items() if player.card != alone)
        judgements |= dict.fromkeys(beaten, _Judgement(False, (headline,)))
    elif any(isinstance(new_objective(game, player), want.AllAre) for player in winners):
        caught = (game.edition.contagion.condition,)
        headline = Detail("contagion_won", conditions=caught)
        steps.append(Detail("only_infected", conditions=caught))
    results = {
        id: ResultFacts(
            player.card, *judgements[id], id in position.dead, (*sorted(player.conditions),)
        )
        for id, player in players.items()
    }
    return VerdictFacts(
        ending.outcome, headline, (*steps,), ending.blasts, results, game.deal.buried, bool(early)
    )


def _wins_alone(game: Game, player: Player) -> bool:
    replaced = player.tenure.lost_early or new_objective(game, player)
    return game.card_of(player).wins_alone and not replaced


def _telling(reason: tuple[Detail, ...], won: bool) -> tuple[Detail, ...]:
    """Two facts are told together. Of more, or of one twice, only those that decided it."""
    if len(reason) <= 2 and len({replace(each, helps=won) for each in reason}) == len(reason):
        return reason
    unheld = tuple(each for each in reason if each.kind == "unheld")
    return unheld or tuple(each for each in reason if each.helps == won)


def call_detail(game: Game, call: MadeCall) -> Detail:
    players, cards = (call.player,), (call.card,)
    if call.answer is None:
        return Detail("passed_call", cards=cards, players=players)
    if isinstance(call.answer, int):
        return Detail("called_player", cards=cards, players=(*players, call.answer))
    match game.edition.cards[call.card].call:
        case Call(about="buried_card"):
            return Detail("called_card", cards=(*cards, call.answer), players=players)
        case Call(about="honour"):
            return Detail("called_honour", call.answer == "yes", cards, players)
    return Detail("called_side", cards=cards, players=players, sides=(OUTCOMES[call.answer],))


class _LastPosition:
    def __init__(self, game: Game, early: Ending | None) -> None:
        self.game = game
        self._holders = {player.card: player for player in game.players.values()}
        self.ending = early or conclude(game.edition, game.deck, self)

    def _stand_in(self, role: CardId) -> CardId:
        return stand_in(self.game, role)

    def acting(self, role: CardId) -> CardId | None:
        card = self._stand_in(role)
        return card if card in self._holders else None

    def room_of(self, role: CardId) -> Room:
        return self._holders[self._stand_in(role)].place

    def has_met(self, role: CardId, other: CardId) -> bool:
        return self._stand_in(other) in self._holders[self._stand_in(role)].tenure.met

    @cached_property
    def dead(self) -> frozenset[PlayerId]:
        ending = self.ending
        return frozenset(
            player.id
            for player in self.game.players.values()
            if player.card in ending.fallen
            or (player.room in ending.blasts and player.card != ending.spared)
        )

    def judge(self, player: Player) -> _Judgement:
        card, replacement = self.game.card_of(player), new_objective(self.game, player)
        if objective := replacement or card_objective(self.game, player):
            won, reason = self._weigh(objective, player, wanted=True)
            won = won and all(each.kind != "unheld" for each in reason)
            if player.tenure.lost_early and not replacement:
                return _Judgement(won, (Detail("lost_early"), *reason))
            return _Judgement(won, _telling(reason, won))
        won = self.ending.outcome == card.team
        return _Judgement(won, (Detail("team_won", won, sides=(card.team,), helps=won),))

    def _weigh(self, objective: Objective, player: Player, wanted: bool) -> _Judgement:
        """Whether it came out as `wanted`. What helps comes first in the reason."""
        if isinstance(objective, want.Not):
            return self._weigh(objective.part, player, not wanted)
        if isinstance(objective, want.AllOf | want.AnyOf):
            parts = [self._weigh(part, player, wanted) for part in objective.parts]
            enough = all if isinstance(objective, want.AllOf) == wanted else any
            details = dict.fromkeys(detail for part in parts for detail in part.reason)
            reason = sorted(details, key=lambda detail: not detail.helps)
            return _Judgement(enough(part.won for part in parts), (*reason,))
        cards = tuple(map(self._stand_in, objective.named))
        unheld = [card for card in cards if card not in self._holders]
        if unheld and isinstance(objective, want.With | want.Met):
            return _Judgement(False, (Detail("unheld", cards=(unheld[0],)),))
        holds, detail = self._find(objective, player, cards)
        return _Judgement(holds == wanted, (replace(detail, helps=holds == wanted),))

    def _find(
        self, objective: want.Simple, player: Player, cards: tuple[CardId, ...]
    ) -> tuple[bool, Detail]:
        game, record, room = self.game, player.record, player.room
        match objective:
            case want.With(who=None):
                so = room == self.room_of(cards[0])
                return so, Detail("with_card", so, cards, room=room)
            case want.With():
                so = self.room_of(cards[0]) == self.room_of(cards[1])
                return so, Detail("cards_together", so, cards)
            case want.WithPartner():
                assert player.partner is not None
                so, bond = room == game.players[player.partner].room, (*player.conditions & BONDS,)
                return so, Detail("with_partner", so, players=(player.partner,), conditions=bond)
            case want.Met():
                met = [card for card in cards if card in player.tenure.met]
                so = len(met) == len(cards) if objective.of == "all" else bool(met)
                return so, Detail("met", so, tuple(card for card in cards if (card in met) == so))
            case want.FirstPartner(wins):
                detail = self._first_partner(player)
                return detail.kind == "partner_won" and detail.so == wins, detail
            case (
                want.CalledOutcome()
                | want.CalledBuried()
                | want.CalledHolderOf()
                | want.CalledYes()
            ):
                detail = self._guess(objective, player, cards)
                return detail.so, detail
            case want.CalledBy():
                so = any(call.card in cards and call.answer == player.id for call in game.calls)
                return so, Detail("was_picked", so, cards)
            case want.Fated(won):
                return won, Detail("held", cards=(player.card,))
            case want.Stayed():
                return not record.moves, Detail("moved", room=room, count=record.moves)
            case want.OutcomeIs(outcome):
                actual = self.ending.outcome
                return outcome == actual, Detail("outcome_was", sides=(actual,))
            case want.Alive():
                so = player.id not in self.dead
                return so, Detail("alive", so, room=room)
            case want.Leads():
                so = game.room_of(player).leader == player.id
                return so, Detail("leading", room=room) if so else Detail("not_leading")
            case want.WonAtOnce():
                so = self.ending.alone == player.card
                return so, Detail("won_at_once", so)
            case want.NamedHostage():
                if (named := player.tenure.named) is None:
                    return False, Detail("named_nobody")
                so = game.exchanges == len(game.deal.schedule) and named in game.sent
                return so, Detail("named_hostage", so, players=(named,))
            case want.WasHostage(times):
                return record.times_hostage >= times, Detail("hostage", count=record.times_hostage)
            case want.MostlyHostage():
                return self._in_most_rounds(Detail("hostage", count=record.times_hostage))
            case want.MostlyUnseating():
                return self._in_most_rounds(Detail("unseated", count=len(record.rounds_unseating)))
            case want.SawUnseating():
                return record.saw_unseating, Detail("saw_unseating", record.saw_unseating)
            case want.LedBothRooms():
                if game.room_of(player).leader != player.id:
                    return False, Detail("not_leading")
                so = len(record.rooms_led) == len(game.rooms)
                return so, Detail("led_both", so, room=room)
            case want.AllAre(condition, among):
                dead = self.dead if among == "survivors" else ()
                counted = (p for p in game.players.values() if p.room and p.id not in dead)
                rest = sum(condition not in each.conditions for each in counted)
                kind: DetailKind = "all_players" if among == "everyone" else "all_survivors"
                return not rest, Detail(kind, not rest, conditions=(condition,), count=rest)

    def _in_most_rounds(self, detail: Detail) -> tuple[bool, Detail]:
        return 2 * detail.count > len(self.game.deal.schedule), detail

    def _guess(self, objective: want.Simple, player: Player, cards: tuple[CardId, ...]) -> Detail:
        answer = next((call.answer for call in self.game.calls if call.player == player.id), None)
        outcome, buried = self.ending.outcome, self.game.deal.buried
        match objective, answer:
            case want.CalledOutcome(), str(side):
                return Detail("guessed_outcome", side == outcome, sides=(OUTCOMES[side], outcome))
            case want.CalledBuried(), str(card) if buried:
                return Detail("guessed_buried", card == buried, (card, buried))
            case want.CalledHolderOf(), int(id):
                return Detail("guessed_holder", self.game.players[id].card in cards, cards, (id,))
            case want.CalledYes(), str(word):
                return Detail("on_honour", word == "yes")
        return Detail("no_call", False)

    def _first_partner(self, player: Player) -> Detail:
        if (partner := player.tenure.first_partner) is None:
            return Detail("no_share")
        if self._follows_itself(player):
            return Detail("circular", players=(partner,))
        return Detail("partner_won", self.judge(self.game.players[partner]).won, players=(partner,))

    def _follows_itself(self, player: Player) -> bool:
        """Whether first partners lead back to the player, through cards that all follow theirs."""
        follower = player
        for _ in self.game.players:
            partner, parts = follower.tenure.first_partner, self.game.card_of(follower).objective
            follows = any(isinstance(part, want.FirstPartner) for part, _ in leaves(parts))
            if partner is None or not follows:
                break
            if partner == player.id:
                return True
            follower = self.game.players[partner]
        return False
