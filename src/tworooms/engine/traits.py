"""What a card can be. The engine knows these traits, and no card by name."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from tworooms.engine.objectives import AllAre, Not, Objective, Sight, Tagged, WithPartner, leaves
from tworooms.engine.terms import CardId, Colour, Condition, EditionId, Outcome, Team, Value, What
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message, verbatim


class Gives(Tagged, frozen=True):
    """Whoever card-shares with the holder gains this condition."""

    condition: Condition
    must_see = "shares"


class Cleanses(Tagged, frozen=True):
    """Whoever card-shares with the holder loses all conditions."""

    must_see = "shares"


class Treats(Tagged, frozen=True):
    """Someone shown this card in private may card-share despite these conditions, and lose them."""

    conditions: frozenset[Condition]
    must_see = "shares"


class ShowsAll(Tagged, frozen=True):
    """In a colour share with the holder, both see whole cards."""

    must_see = "shares"


class Swaps(Tagged, frozen=True):
    on: tuple[What, ...]
    never_twice: bool = False
    must_see = "shares"


class EndsGame(Tagged, frozen=True):
    """A card share with that very card, not a stand-in, ends the game and kills the room.

    The players can report it themselves.
    """

    meets: CardId
    outcome: Outcome
    spares: CardId | None = None

    @property
    def named(self) -> tuple[CardId, ...]:
        return (self.meets, self.spares) if self.spares else (self.meets,)


class WinsAtOnce(Tagged, frozen=True):
    """These shares end the game, and the holder wins alone, unless they have a new objective.

    The players can report it themselves.
    """

    on: tuple[What, ...]


ShareEffect = Gives | Cleanses | Treats | ShowsAll | Swaps | EndsGame | WinsAtOnce
PowerEffect = Literal[
    "force_share", "bounce", "pull", "love", "hate", "double_vote", "hold", "usurp", "foresee"
]


class Power(Value, frozen=True, kw_only=True):
    """`force_share` with one target is a share with the user; with two, between the two."""

    effect: PowerEffect
    targets: Literal[0, 1, 2]
    uses: Literal["once", "once_a_round", "unlimited"]
    shows: Literal["targets", "room", "face_up"]
    spoken: bool = False
    in_last_round: bool = True
    before_last_round: bool = True
    across: bool = False
    """Its targets are in the other room."""

    @property
    def text(self) -> Message:
        return Message(f"cards_power.{self.effect}", targets=self.targets)


class Call(Value, frozen=True, kw_only=True):
    """A public guess before the reveal. Calls are made from the lowest `order` up."""

    about: Literal["outcome", "buried_card", "player", "honour"]
    order: int
    outcomes: tuple[Outcome, ...] = ()


HONOUR_CALL = Call(about="honour", order=9)
"""Goes with the objective `CalledYes`, and comes after every other call."""


class Life(Value, frozen=True):
    """Blue wins while a card with this trait lives. It dies unless it met the card it `needs`."""

    needs: CardId | None = None


class Bomb(Value, frozen=True):
    """A dud unless it met the card it `needs`; held back if an earlier blast hit `unless_hit`."""

    needs: CardId | None = None
    unless_hit: CardId | None = None


class DeckRules(Value, frozen=True, kw_only=True):
    """How a card enters a deck. Only deck building reads this."""

    basic: bool = False
    repeatable: bool = False
    counterpart: CardId | None = None
    linked: tuple[CardId, ...] = ()
    needs: tuple[CardId, ...] = ()
    excludes: tuple[CardId, ...] = ()
    needs_bury: bool = False
    needs_showing: bool = False
    needs_colours: bool = False
    prefers_colours: bool = False
    """Automatic showing allows colours, however few play."""
    buriable: bool = True
    expansion: bool = False


class Written(Value, frozen=True):
    """Words that a card carries with it, so that it needs no entry in cards.ftl."""

    name: str
    text: str
    advice: str = ""
    question: str = ""
    proper_name: bool = False


class Card(Value, frozen=True, kw_only=True):
    id: CardId
    team: Team
    colour: Colour
    emblem: str
    entry: str = ""
    """Its name in cards.ftl, after `cards_`, if that is not its id."""
    written: Written | None = None
    difficulty: Literal[1, 2, 3] = 1
    deck: DeckRules = DeckRules()

    objective: Objective | None = None
    """None means that the holder wins with their team."""
    wins_alone: bool = False
    starts: frozenset[Condition] = frozenset()
    keeps: frozenset[Condition] = frozenset()
    """Starting conditions that nothing removes."""
    on_share: tuple[ShareEffect, ...] = ()
    power: Power | None = None
    call: Call | None = None
    second_chance: Call | None = None
    """With `premature_loss`, a holder who has lost already wins by this call of the outcome."""
    life: Life | None = None
    bomb: Bomb | None = None
    stands_in_for: CardId | None = None
    watches: tuple[CardId, ...] = ()
    """The holder is told which of these cards they have card-shared with."""
    envoy: bool = False
    """May show the whole card, and share it with another envoy, when cards are secret."""
    roams: bool = False
    """Face up to all, in no room, and out of play."""
    takes_set_aside: bool = False
    """Exchanged for the card that was set aside, as the last round begins."""
    silent: bool = False

    @property
    def own(self) -> bool:
        """A group made it up, and what is `written` is their text."""
        return self.entry == "own"

    @property
    def rules(self) -> list[Tagged]:
        """What a share with it does, and the simple parts of its objective."""
        return [*self.on_share, *(part for part, _ in leaves(self.objective))]

    @property
    def name(self) -> Message:
        if self.own and self.written and self.deck.repeatable:
            # The colour takes the place of the article in a name such as "The Sheriff".
            name = self.written.name
            bare = name.partition(" ")[2] if self.written.proper_name else name
            return Message("terms_own_pair", team=self.team, name=bare)
        return self._said(Message(f"cards_{self._key}", team=self.team), "name")

    @property
    def text(self) -> Message:
        return self._said(Message(f"cards_{self._key}.text", team=self.team), "text")

    @property
    def advice(self) -> Message:
        return self._said(Message(f"cards_{self._key}.advice", team=self.team), "advice")

    @property
    def question(self) -> Message:
        """What the holder of a card with a `call`, or with a second chance, is asked."""
        if self.call is None:
            return Message("offers_ask_outcome")
        if self.call.about == "honour":
            return Message("offers_ask_honour")
        return self._said(Message(f"cards_{self._key}.question", team=self.team), "question")

    @property
    def _key(self) -> str:
        return self.entry or self.id

    def _said(self, listed: Message, part: str) -> Message:
        """The catalogue's words, which can be translated, while they say what is `written`."""
        if self.written is None:
            return listed
        text: str = getattr(self.written, part)
        if not self.own and ENGLISH.has(listed.key) and ENGLISH.render(listed) == text:
            return listed
        proper = part == "name" and self.written.proper_name
        return Message("text_proper_name", text=text) if proper else verbatim(text)


@lru_cache(maxsize=1024)
def _with_words(card: Card) -> Card:
    if card.own:
        return card
    name, text, advice = map(ENGLISH.render, (card.name, card.text, card.advice))
    question = ENGLISH.render(card.question) if card.call else ""
    proper = ENGLISH.has(f"{card.name.key}.the")
    return replace(card, written=Written(name, text, advice, question, proper))


class Contagion(Value, frozen=True):
    """A condition that is caught `on` these shares. Its bearers win if all `among` have it."""

    condition: Condition
    on: tuple[What, ...]
    among: Literal["everyone", "survivors"]


class Edition(Value, frozen=True, kw_only=True):
    """A catalogue, or that part of it which a deal keeps."""

    id: EditionId
    cards: Mapping[CardId, Card]
    contagion: Contagion
    bell_commits_pick: bool

    def __hash__(self) -> int:
        return hash((self.id, *self.cards))

    def in_play(self, deck: Collection[CardId]) -> "Edition":
        """The deck's cards and those that they name, each with its words, to be stored."""
        named = {id for card in deck for rule in self.cards[card].rules for id in rule.named}
        kept = (card for id, card in self.cards.items() if id in deck or id in named)
        return replace(self, cards={card.id: _with_words(card) for card in kept})

    def changed_in(self, catalogue: "Edition") -> tuple[Card, ...]:
        """The cards of a deal that the catalogue now defines otherwise, or not at all."""
        today = catalogue.cards
        cards = self.cards.values()
        return tuple(c for c in cards if c.id not in today or c != _with_words(today[c.id]))

    @property
    def carried(self) -> dict[Condition, Objective]:
        """The objectives that conditions bring. The first that applies replaces the card's own."""
        return {
            self.contagion.condition: AllAre(self.contagion.condition, self.contagion.among),
            "in_love": WithPartner(),
            "in_hate": Not(WithPartner()),
        }

    def must_see(self, card: Card) -> set[Sight]:
        """What a referee has to follow for this card to work."""
        carried = (each for id, each in self.carried.items() if id in card.starts)
        rules = [*card.rules, *(part for each in carried for part, _ in leaves(each))]
        sights = {rule.must_see for rule in rules if rule.must_see}
        traits = (each.life or each.bomb for each in self.cards.values())
        if any(t and t.needs and t.needs in (card.id, card.stands_in_for) for t in traits):
            sights.add("shares")
        if card.power:
            sights.add("powers")
        if card.takes_set_aside:
            sights.add("secrets")
        return sights
