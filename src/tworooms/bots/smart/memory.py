"""What a bot keeps from its earlier views. An empty memory catches up from one view."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from tworooms.bots.smart.lore import Lore
from tworooms.bots.smart.phrases import Dilemma, Question, Reading, phrasebook
from tworooms.engine.commands import Action, Vote
from tworooms.engine.notes import Note
from tworooms.engine.terms import CardId, PlayerId, Room, What
from tworooms.engine.traits import ShowsAll
from tworooms.engine.view_types import GameView, HandView
from tworooms.party.chat_line import ChatLine
from tworooms.party.meanings import (
    Aside,
    Challenge,
    Clash,
    Holds,
    Inquiry,
    Meaning,
    Statement,
    VoteFor,
    WishToKeep,
    WishToSend,
)
from tworooms.party.view_types import View

_MOST_WAITING = 8


class Claim(NamedTuple):
    by: PlayerId
    player: PlayerId
    face: str


@dataclass
class Address:
    """Something that a person said. It is `direct` if they whispered it, or named the bot."""

    by: PlayerId
    direct: bool
    understood: bool
    questions: list[Question]


@dataclass
class Holding:
    """What the bot did with its present card. Its `story` is the card or team that it claims."""

    card: CardId = ""
    shared: set[PlayerId] = field(default_factory=set)
    card_shared: set[PlayerId] = field(default_factory=set)
    shown_to: set[PlayerId] = field(default_factory=set)
    colour_shown_to: set[PlayerId] = field(default_factory=set)
    bitten: set[PlayerId] = field(default_factory=set)
    met: set[CardId] = field(default_factory=set)
    first_partner: PlayerId | None = None
    story: str | None = None
    scapegoat: PlayerId | None = None


@dataclass
class Round:
    """`wishes` are by who spoke and of whom: True to send them, False to keep them."""

    number: int = 0
    began: int = 0
    done: set[Action] = field(default_factory=set)
    said: set[tuple[PlayerId | None, Statement]] = field(default_factory=set)
    whims: dict[object, float] = field(default_factory=dict)
    wishes: dict[tuple[PlayerId, PlayerId], bool] = field(default_factory=dict)
    nominations: dict[PlayerId, PlayerId] = field(default_factory=dict)
    introduced: set[PlayerId] = field(default_factory=set)
    remarks: set[object] = field(default_factory=set)
    leader: PlayerId | None = None
    unseated: bool = False
    objections: int = 0


class Memory:
    """A face is a card or a colour. `revision` grows whenever there is something new to weigh.

    `hearsay` is each speaker's last word on each player, and `claims` all that they ever said, with
    the number of the line. `accusations` are by who spoke and whom they called a liar.
    `led_by` has the leader of the bot's room at each exchange.
    """

    def __init__(self) -> None:
        self.revision = 0
        self.faces: dict[PlayerId, str] = {}
        self.hearsay: dict[tuple[PlayerId, PlayerId], str] = {}
        self.claims: dict[Claim, int] = {}
        self.accusations: dict[tuple[PlayerId, PlayerId], None] = {}
        self.disputed: set[CardId] = set()
        self.refusers: set[PlayerId] = set()
        self.suspects: set[PlayerId] = set()
        self.voters: set[PlayerId] = set()
        self.revealers: set[PlayerId] = set()
        self.told: set[tuple[PlayerId | None, Holds]] = set()
        self.unanswered: deque[Address] = deque(maxlen=_MOST_WAITING)
        self.leaders: dict[Room, PlayerId] = {}
        self.rooms_led: set[Room] = set()
        self.arrivals: list[PlayerId] = []
        self.rooms_at: list[dict[PlayerId, Room | None]] = []
        self.led_by: list[PlayerId | None] = []
        self.questioned: set[PlayerId] = set()
        self.confided: dict[tuple[PlayerId, Meaning], int] = {}
        self.could_have_led: set[PlayerId] = set()
        self.last_asked: dict[PlayerId, What] = {}
        self.holding = Holding()
        self.round = Round()
        self.timers: dict[str, int] = {}
        self._watched: dict[str, tuple[object, int]] = {}
        self._seen: dict[PlayerId, tuple[str, ...]] = {}
        self._standing = 0, False
        self._last_note = 0
        self._last_line = 0

    def observe(self, view: View, lore: Lore, now: int) -> None:
        me, game, hand, room = view.me.id, view.game, view.hand, view.room
        assert me is not None
        assert game is not None
        assert hand is not None
        if game.round != self.round.number:
            self._open_round(view, game, now)
        self._read_hand(me, hand, lore)
        if room:
            self.voters.update(room.votes)
            self.round.leader = room.leader
            former = self.leaders.get(room.name)
            if room.leader is not None and room.leader != former:
                self.leaders[room.name] = room.leader
                self.could_have_led.add(room.leader)
                self.round.unseated |= any(isinstance(a, Vote) for a in self.round.done)
            if room.leader == me:
                self.rooms_led.add(room.name)
        if view.chat and next(reversed(view.chat.lines), 0) > self._last_line:
            self._listen(me, view, lore)

    def age(self, topic: str, state: object, now: int) -> int:
        """For how long the bot has seen this topic in this state."""
        watched = self._watched.get(topic)
        if watched is None or watched[0] != state:
            watched = self._watched[topic] = state, now
        return now - watched[1]

    def _open_round(self, view: View, game: GameView, now: int) -> None:
        if self.rooms_at:
            self.led_by.append(self.round.leader)
        self.round = Round(game.round, now)
        self.revision += 1
        self.rooms_at.append({id: seat.room for id, seat in game.seats.items()})
        if view.room and view.me.id not in game.sent:
            self.arrivals += (id for id in game.sent if game.seats[id].room == view.room.name)
        else:
            self.arrivals = []

    def _read_hand(self, me: PlayerId, hand: HandView, lore: Lore) -> None:
        if hand.seen != self._seen:
            for id, faces in hand.seen.items():
                if faces != (before := self._seen.get(id)):
                    for face in faces[-1:] if before else faces:
                        self._see(id, face, lore)
            self._seen = hand.seen
        if (standing := (hand.moves, hand.lost_early)) != self._standing:
            self._standing = standing
            self.revision += 1
        if not self.holding.card:
            self.holding.card = hand.card
        for number, note in hand.notes.items():
            if number > self._last_note:
                self._last_note = number
                self._read_note(note, hand, lore)
        if hand.card != self.holding.card:
            self.holding = Holding(hand.card)
        if self.faces.get(me) != hand.card:
            self._see(me, hand.card, lore)

    def _read_note(self, note: Note, hand: HandView, lore: Lore) -> None:
        id, holding = note.player, self.holding
        if note.kind == "change":
            self.revision += 1
        if id is None:
            return
        if face := note.card or note.colour:
            self._see(id, face, lore)
        if note.kind == "shown":
            self.revealers.add(id)
        if note.kind == "declined" and self.last_asked.get(id) == "card":
            self.refusers.add(id)
            # Anyone refuses the other colour, so that refusal says nothing of their card.
            if self.faces.get(id) in (None, lore.cards[hand.card].colour):
                self.suspects.add(id)
            self.revision += 1
        elif note.kind == "change" and holding.card != hand.card:
            self._see(id, holding.card, lore)
            self.holding = Holding(hand.card)
        elif note.kind == "shared":
            self.revision += 1
            holding.shared.add(id)
            holding.first_partner = holding.first_partner or id
            whole = self._was_card_share(id, note, lore)
            if whole:
                holding.card_shared.add(id)
                holding.met.update(filter(None, [note.card]))
            if whole or note.card:
                holding.shown_to.add(id)
            bites = whole or "colour" in lore.edition.contagion.on
            if bites and any(condition.id == "zombie" for condition in hand.conditions):
                holding.bitten.add(id)

    def _was_card_share(self, id: PlayerId, note: Note, lore: Lore) -> bool:
        """What was seen says so, except to the blind and around a Conman."""
        if note.colour:
            return False
        held = (self.holding.card, note.card)
        plain = all(card and ShowsAll() not in lore.cards[card].on_share for card in held)
        return plain or self.last_asked.get(id, "card") == "card"

    def _see(self, id: PlayerId, face: str, lore: Lore) -> None:
        known = lore.cards.get(self.faces.get(id, ""))
        if self.faces.get(id) == face or (known and known.colour == face):
            return
        if lore.copies.get(face) == 1:
            self.faces = {other: seen for other, seen in self.faces.items() if seen != face}
        self.faces[id] = face
        self.revision += 1

    def _listen(self, me: PlayerId, view: View, lore: Lore) -> None:
        assert view.chat is not None
        book = phrasebook(view)
        for number, line in view.chat.lines.items():
            if number <= self._last_line or line.game != view.party.game or not line.round:
                continue
            speaker = view.party.members.get(line.by)
            by_person = speaker is not None and not speaker.bot
            typed = line.typed if by_person else ""
            listener = line.to or (book.addressee(typed) if typed else None)
            told = (each.claim if isinstance(each, Aside) else each for each in line.meanings)
            meanings: list[Reading] = book.read(typed, line.by, listener, me) if typed else [*told]
            for meaning in meanings:
                self._hear(me, number, line, meaning, lore)
            if line.by == me:
                self._recall_story(me, meanings, lore)
            elif by_person and line.round == self.round.number:
                questions = [each for each in meanings if isinstance(each, Inquiry | Dilemma)]
                if listener == me or (questions and listener is None):
                    address = Address(line.by, listener == me, bool(meanings), questions)
                    self.unanswered.append(address)
        self._last_line = next(reversed(view.chat.lines))

    def _hear(self, me: PlayerId, number: int, line: ChatLine, said: Reading, lore: Lore) -> None:
        by, current = line.by, line.round == self.round.number
        self.round.objections += current and isinstance(said, Challenge | Clash)
        match said:
            case Holds(player, face):
                self.told.add((line.to if by == me else line.to and by, said))
                if by != me:
                    self.claims.pop(Claim(by, player, face), None)
                    self.claims[Claim(by, player, face)] = number
                    if self._adds_to_hearsay(by, said, lore):
                        self.hearsay[by, player] = face
                    self.revision += 1
            case Challenge(player):
                self.accusations[by, player] = None
                self.revision += 1
            case Clash(card):
                self.disputed.add(card)
            case WishToSend(player) | WishToKeep(player) if current and by != me:
                self.round.wishes[by, player] = isinstance(said, WishToSend)
            case VoteFor(player) if current and by != me:
                self.round.nominations[by] = player

    def _recall_story(self, me: PlayerId, said: list[Reading], lore: Lore) -> None:
        """After a restart, a bot keeps to what it told before. Its true card was for friends."""
        holding = self.holding
        match said:
            case [Holds(player, face), *rest] if player == me and face != holding.card:
                holding.story = holding.story or face
                if face == holding.story and face != lore.cards[holding.card].team:
                    framed = (each.player for each in rest if isinstance(each, Holds))
                    holding.scapegoat = holding.scapegoat or next(framed, None)

    def _adds_to_hearsay(self, speaker: PlayerId, claim: Holds, lore: Lore) -> bool:
        earlier = lore.cards.get(self.hearsay.get((speaker, claim.player), ""))
        return not (earlier and earlier.team == claim.face)
