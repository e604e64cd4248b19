"""All that a bot has to go on at one look: its view, its memory and what follows from them."""

from dataclasses import replace
from random import Random

from tworooms.bots.smart.aims import RIVAL, Aim, aim_of
from tworooms.bots.smart.beliefs import OWN_WORD, Beliefs
from tworooms.bots.smart.doubts import Findings, weigh
from tworooms.bots.smart.lore import lore_of
from tworooms.bots.smart.memory import Memory
from tworooms.bots.smart.story import choose_story, plain_truth
from tworooms.bots.smart.tells import snubs, tells
from tworooms.bots.smart.wits import Wits
from tworooms.engine.commands import Action
from tworooms.engine.terms import PlayerId
from tworooms.engine.view_types import GameView, HandView, Offer, RoomView
from tworooms.party.view_types import View

_LIKELY = 0.7
_PROVEN = 0.97
_WORD_WITHOUT_PROOF = 0.6
"""How far a player's word on their own team is taken, where they could have shown a card."""
_TURN_WITH_A_PERSON_MS = 8000
_UNTIMED_ROUND_MS = 120_000


class Mind:
    """It lasts for one game. `others` are the rest of the bot's room, and `people` not bots.

    `seen` is what it would believe if nobody had spoken.
    """

    view: View
    game: GameView
    hand: HandView
    seen: Beliefs
    beliefs: Beliefs
    aim: Aim
    _heard: Beliefs

    def __init__(self, view: View, rng: Random, wits: Wits) -> None:
        assert view.me.id is not None
        self.me = view.me.id
        self.rng = rng
        self.lore = lore_of(view.plan)
        self.memory = Memory()
        self.wits = wits
        self.findings = Findings()
        self.wary = rng.random() < 0.5
        self.now = 0
        self.others: list[PlayerId] = []
        self.people: list[PlayerId] = []
        self._revision: object = None
        self._seats: object = None

    def take_in(self, view: View, now: int) -> None:
        assert view.game is not None
        assert view.hand is not None
        self.view, self.game, self.hand, self.now = view, view.game, view.hand, now
        self.memory.observe(view, self.lore, now)
        if self.game.phase not in ("round", "choosing"):
            self.memory.round.began = now
        if self._seats is not self.game.seats:
            self._seats = seats = self.game.seats
            here = seats[self.me].room
            self.others = [id for id, seat in seats.items() if seat.room == here and id != self.me]
            self.people = [id for id in self.others if self.is_person(id)]
        if self._revision != (
            revision := (self.memory.revision, len(self.memory.holding.shown_to))
        ):
            self._revision = revision
            self._rethink()

    def _rethink(self) -> None:
        """Whose word counts is settled by first-hand knowledge, before any hearsay."""
        lore, memory, seats = self.lore, self.memory, self.game.seats
        faces = [(id, seat.card) for id, seat in seats.items() if seat.card]
        faces += ((id, face) for id, face in memory.faces.items() if not self._outdated(face))
        professed = {
            id: lore.cards[face].team if face in lore.cards else face
            for (speaker, id), face in memory.hearsay.items()
            if speaker == id and self.in_the_dark
        }
        self.seen = Beliefs(lore, seats, faces, memory.suspects, professed)
        self.beliefs = self._heard = self.seen
        self.aim = aim_of(self.view, lore, memory, self.beliefs)
        if self.wits.cunning:
            self._take_up_a_story()
        word = OWN_WORD if self.in_the_dark else _WORD_WITHOUT_PROOF
        if memory.claims and self.wits.credence == "weighed":
            self.findings = weigh(lore, memory, self.seen, self.trusts, self._is_reliable)
            heard, professed = self.findings.facts, self.findings.professed
        else:
            said = reversed(memory.hearsay.items())
            heard = [(id, face) for (by, id), face in said if self.believes(by)]
        if memory.claims:
            self.beliefs = Beliefs(lore, seats, faces + heard, memory.suspects, professed, word)
        self._heard = self.beliefs
        if self.wits.cunning:
            if cold := snubs(lore, memory, self.aim, self.beliefs):
                faces += heard + cold
                self.beliefs = Beliefs(lore, seats, faces, memory.suspects, professed, word)
            given_away = tells(lore, memory, self.beliefs)
            self.beliefs = self.beliefs.following(given_away, self.findings.rumours)

    def _take_up_a_story(self) -> None:
        """A team player with a false one keeps their card as close as a principal does."""
        holding, card = self.memory.holding, self.lore.cards[self.hand.card]
        if holding.story is None:
            holding.story = choose_story(
                self.lore, card, self.aim, self.view.plan.showing, self.rng
            )
        if self.aim.team and self.bluffs and not (self.aim.sly or self.aim.seeks):
            self.aim = replace(self.aim, guarded=True)

    @property
    def story(self) -> str:
        card, story = self.lore.cards[self.hand.card], self.memory.holding.story
        return (
            story if story and self.wits.cunning and not self.has("honest") else plain_truth(card)
        )

    @property
    def bluffs(self) -> bool:
        return self.story not in (self.hand.card, self.lore.cards[self.hand.card].team)

    @property
    def sure(self) -> Beliefs:
        """What the bot may pass on: no guess, and no hearsay if it is sworn to the truth."""
        return self.seen if self.wits.cunning and self.has("honest") else self._heard

    def has_shown_card(self, to: PlayerId | None) -> bool:
        public = self.game.seats[self.me].card or (self.view.room and self.me in self.room.face_up)
        return bool(public) or to in self.memory.holding.shown_to

    def _outdated(self, face: str) -> bool:
        card = self.lore.cards.get(face)
        return self.last_round and (face == "unknown" or bool(card and card.takes_set_aside))

    @property
    def room(self) -> RoomView:
        assert self.view.room is not None
        return self.view.room

    @property
    def leading(self) -> bool:
        return self.view.room is not None and self.view.room.leader == self.me

    @property
    def last_round(self) -> bool:
        return self.game.round == len(self.view.plan.schedule)

    @property
    def in_the_dark(self) -> bool:
        """The bot can see no cards, and has only words to go by."""
        return self.view.plan.showing == "none" or self.view.room is None or self.has("blind")

    @property
    def round_length(self) -> int:
        return self.game.clock.total if self.game.clock else _UNTIMED_ROUND_MS

    @property
    def time_left(self) -> int:
        """In an untimed round, until the bot would like it to end."""
        clock = self.game.clock
        if clock is None:
            return self.memory.round.began + _UNTIMED_ROUND_MS - self.now
        left = (clock.left or 0) if clock.ends_at is None else clock.ends_at - self.now
        # The clock may wait for hostages to change calls before it runs.
        return min(left, clock.total)

    @property
    def time_spent(self) -> int:
        return self.round_length - self.time_left

    def has(self, condition: str) -> bool:
        return any(own.id == condition for own in self.hand.conditions)

    def is_person(self, id: PlayerId) -> bool:
        member = self.view.party.members.get(id)
        return member is not None and not member.bot

    def friendliness(self, id: PlayerId) -> float:
        if id == self.me:
            return 1
        if self.aim.team:
            return self.beliefs.on_team(id, self.aim.team)
        return self.aim.zombie and id in self.memory.holding.bitten

    def is_friend(self, id: PlayerId) -> bool:
        return self.friendliness(id) >= _LIKELY

    def trusts(self, id: PlayerId) -> bool:
        """A guess from how others behave makes a friend, but proves none."""
        team = self.aim.team if id != self.me else None
        return (self._heard.on_team(id, team) if team else self.friendliness(id)) >= _PROVEN

    def is_enemy(self, id: PlayerId) -> bool:
        team = self.aim.team
        return team is not None and self.beliefs.on_team(id, RIVAL[team]) >= _LIKELY

    def believes(self, id: PlayerId) -> bool:
        if self.wits.credence == "everyone":
            return True
        card = self.lore.cards.get(self.beliefs.cards.get(id, ""))
        lies = id in self.findings.liars or bool(card and "liar" in card.starts)
        return not lies and self._is_reliable(id)

    def _is_reliable(self, id: PlayerId) -> bool:
        """A bot on no team has no enemies, and believes whoever has shown it their card."""
        if self.aim.team is None:
            return id in self.beliefs.cards
        return self.is_friend(id) if self.in_the_dark else self.trusts(id)

    def may_aim(self, offer: Offer | None, id: PlayerId) -> bool:
        return offer is not None and offer.why is None and id not in (offer.barred or ())

    def is_new(self, action: Action) -> bool:
        """Whether the bot has not yet done just this in this round."""
        return action not in self.memory.round.done

    def whim(self, topic: object) -> float:
        """A number from 0 to 1 that holds for a round, so that the bot does not dither."""
        whims = self.memory.round.whims
        if topic not in whims:
            whims[topic] = self.rng.random()
        return whims[topic]

    def rested(self, timer: str) -> bool:
        return self.now >= self.memory.timers.get(timer, 0)

    def rest(self, timer: str, least: float, most: float) -> None:
        self.memory.timers[timer] = self.now + int(1000 * self.rng.uniform(least, most))

    def may_approach(self, id: PlayerId) -> bool:
        """Bots cannot see a person's screen, so they take turns by the clock to address one."""
        if not self.is_person(id):
            return True
        bots = [bot for bot in sorted([self.me, *self.others]) if bot not in self.people]
        turn = (self.now // _TURN_WITH_A_PERSON_MS + id) % len(bots)
        return bots[turn] == self.me and self.rested(f"person {id}")

    def approached(self, id: PlayerId) -> None:
        if self.is_person(id):
            pause = _TURN_WITH_A_PERSON_MS / 1000
            self.rest(f"person {id}", pause, pause)
