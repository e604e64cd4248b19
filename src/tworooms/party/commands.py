"""What people can ask of a party, outside the rules of a game."""

from typing import Annotated, Literal

from msgspec import Meta

from tworooms.decks.plan import Choice
from tworooms.engine.commands import Action
from tworooms.engine.terms import PlayerId, Room
from tworooms.party.meanings import Meaning

Token = Annotated[str, Meta(min_length=32, max_length=128, pattern="^[A-Za-z0-9_-]+$")]


class Join(Action, frozen=True):
    """Take a seat in the next deal. A member who joins again changes their name.

    `beside` is as in `ClaimSeat`.
    """

    name: str
    beside: str | None = None


class SitOut(Action, frozen=True):
    """Stay in the party without being dealt in, as a host who only hosts does."""


class Remove(Action, frozen=True):
    """The host removes someone who is not in a running game; a guest may remove themselves."""

    player: PlayerId


class Lock(Action, frozen=True):
    locked: bool


class AddBots(Action, frozen=True):
    count: int = 1


class AddGuest(Action, frozen=True):
    """The host adds someone who has no phone. The guest types the `secret`: 4 to 8 digits."""

    name: str
    secret: str


class Borrow(Action, frozen=True):
    """Sent from a member's own phone. With the right `secret`, the new `token` is that player."""

    player: PlayerId
    secret: str
    token: Token


class HandBack(Action, frozen=True):
    """Ends the loan of this phone, if there is one. Either of its tokens may send it.

    A borrower may say which note in their hand is the newest that they have `read`.
    """

    read: int = 0


class SetForgetful(Action, frozen=True):
    """The host turns off, or on again, people's lists of what they have seen."""

    forgetful: bool


class Choose(Action, frozen=True):
    """The host sets the settings and the special cards."""

    choice: Choice


class Teach(Action, frozen=True):
    """The host starts the lesson at page 1, or turns to a page. Their device may read `aloud`."""

    page: int = 1
    aloud: bool = False


class EndLesson(Action, frozen=True):
    """The host ends the lesson for everyone, if there is one. So does a deal."""


class ReadNovelty(Action, frozen=True):
    """A player has read what is new in the game that was dealt, if anything is."""


class DealCards(Action, frozen=True, tag="deal"):
    """The host deals, from the lobby or as a rematch. Those `without` sit out from now on.

    With `step_up`, it is the deck that `StepUp` would choose.
    """

    without: tuple[PlayerId, ...] = ()
    step_up: bool = False


class StepUp(Action, frozen=True):
    """Between games, the host takes everyone to the lobby with a deck that is one step richer."""


class Abandon(Action, frozen=True):
    """The host takes everyone back to the lobby, from a running or a finished game."""


class ClaimSeat(Action, frozen=True):
    """Someone with no seat asks for this player's.

    `beside` is another token that the same device has used here. Only its hash is stored.
    With a `secret`, a member asks that another play on with that secret and no phone.
    """

    player: PlayerId
    beside: str | None = None
    secret: str | None = None


class ClaimHosting(Action, frozen=True):
    """A member asks to host, for when the host has gone."""


class AnswerClaim(Action, frozen=True):
    """Approves or denies a claim. Whoever made a claim may deny it, to take it back."""

    claim: int
    approve: bool


class PassHosting(Action, frozen=True):
    player: PlayerId


class SetPlayers(Action, frozen=True):
    """How many play with this timer."""

    count: int


class SetNames(Action, frozen=True):
    """The players whom one phone is passed to, as a list that was typed or pasted.

    `names` play too, ahead of those in `text`, and are taken as they are.
    """

    text: str
    names: tuple[str, ...] = ()


class Look(Action, frozen=True):
    """Puts this player's hand in the view of the one phone, or with null takes it out."""

    player: PlayerId | None


class NameRooms(Action, frozen=True):
    """The host says what the rooms are called. One that is left out, or blank, has no name."""

    names: dict[Room, str]


class SetRemote(Action, frozen=True):
    """The host turns chat on or off, and gives links to voice calls. A field left out is kept."""

    remote: bool
    voice: dict[Room, str] | None = None
    lobby_voice: str | None = None


class SetChangeover(Action, frozen=True):
    """The host says for how long the clock waits after an exchange, from the next deal on."""

    seconds: int


class Say(Action, frozen=True):
    """A whisper has `to`. Otherwise `room` names who is meant to hear it: none outside a game."""

    text: str
    room: Room | None = None
    to: PlayerId | None = None


class SayPhrase(Action, frozen=True):
    """A `Say` that bots understand, and that each hearer reads in their own language.

    `is` needs a `player` and a `face`, which is a card of the deck or a colour. `who_is` needs a
    card as its `face`, and the others a `player`.
    """

    phrase: Literal["is", "who_is", "what_about", "lying", "send", "keep", "vote_for"]
    player: PlayerId | None = None
    face: str = ""
    room: Room | None = None
    to: PlayerId | None = None


class StepAside(Action, frozen=True):
    """Asks this player to talk apart from the room's call, or agrees if they have asked."""

    player: PlayerId


class StepBack(Action, frozen=True):
    """Ends an aside with this player, or declines or takes back a request for one."""

    player: PlayerId


class Visit(Action, frozen=True):
    """Someone who may talk in both rooms goes to this one's call."""

    room: Room


class Tell(Action, frozen=True):
    """A bot's `Say`. It is no `PartyCommand`, so no connection can send one."""

    meanings: tuple[Meaning, ...]
    room: Room | None = None
    to: PlayerId | None = None


PartyCommand = (
    Join
    | SitOut
    | Remove
    | Lock
    | AddBots
    | AddGuest
    | Borrow
    | HandBack
    | SetForgetful
    | Choose
    | Teach
    | EndLesson
    | ReadNovelty
    | DealCards
    | StepUp
    | Abandon
    | ClaimSeat
    | ClaimHosting
    | AnswerClaim
    | PassHosting
    | SetPlayers
    | SetNames
    | Look
    | NameRooms
    | SetRemote
    | SetChangeover
    | Say
    | SayPhrase
    | StepAside
    | StepBack
    | Visit
)
