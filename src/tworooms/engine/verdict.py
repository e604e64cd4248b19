"""How a game ended, as it is stored: facts, which `verdict_view` puts into words."""

from typing import Literal, get_args

from tworooms.engine.terms import CardId, Condition, Outcome, PlayerId, Room, Team, Value, What

OUTCOMES: dict[str, Outcome] = {outcome: outcome for outcome in get_args(Outcome)}
"""By the answer that calls each."""

DetailKind = Literal[
    # Headlines.
    "outcome",
    "won_alone",
    "contagion_won",
    # Steps.
    "passed_call",
    "called_player",
    "called_card",
    "called_side",
    "called_honour",
    "stood_in",
    "treated",
    "mended",
    "held_back",
    "blew_up",
    "lived",
    "in_blast",
    "players_ended_it",
    "room_died",
    "player_won_it",
    "only_infected",
    "overruled",
    "came_out_ahead",
    # Steps of a game that the players referee.
    "cards_ended_it",
    "card_won_it",
    "toll",
    "avoided",
    "infected_lose",
    "bonds_count",
    "no_calls",
    "bet_settled",
    "bet_judged",
    # Reasons.
    "team_won",
    "unheld",
    "with_card",
    "cards_together",
    "with_partner",
    "met",
    "no_share",
    "circular",
    "partner_won",
    "no_call",
    "guessed_outcome",
    "guessed_buried",
    "guessed_holder",
    "was_picked",
    "on_honour",
    "lost_early",
    "won_at_once",
    "named_nobody",
    "named_hostage",
    "outcome_was",
    "alive",
    "leading",
    "held",
    "moved",
    "hostage",
    "unseated",
    "saw_unseating",
    "not_leading",
    "led_both",
    "all_players",
    "all_survivors",
    "as_written",
]


class Detail(Value, frozen=True):
    """That something of this `kind` was `so`, or was not. verdict.ftl says what each is about.

    In a reason, it `helps` the player or does not. `as_written` has the `text` of a version 1 log.
    """

    kind: DetailKind
    so: bool = True
    cards: tuple[CardId, ...] = ()
    players: tuple[PlayerId, ...] = ()
    room: Room | None = None
    sides: tuple[Outcome | Team, ...] = ()
    conditions: tuple[Condition, ...] = ()
    count: int = 0
    because: tuple["Detail", ...] = ()
    helps: bool = False
    text: str = ""
    what: What | None = None

    @property
    def is_a_missed_share(self) -> bool:
        return self.kind in ("treated", "mended") and not self.so


class ResultFacts(Value, frozen=True):
    card: CardId
    won: bool
    reason: tuple[Detail, ...]
    dead: bool = False
    conditions: tuple[Condition, ...] = ()


class VerdictFacts(Value, frozen=True):
    """A timer knows no players, so its verdict has no `results`."""

    outcome: Outcome
    headline: Detail
    steps: tuple[Detail, ...]
    blasts: tuple[Room, ...]
    results: dict[PlayerId, ResultFacts]
    buried: CardId | None = None
    early: bool = False

    @property
    def alone(self) -> CardId | None:
        """The card whose holder is the only winner."""
        return self.headline.cards[0] if self.headline.kind == "won_alone" else None

    @property
    def winning_team(self) -> Outcome:
        """Neither, if the headline went to someone else."""
        return self.outcome if self.headline.kind == "outcome" else "neither"
