"""What a bot's line means. This is what is stored, and what other bots hear.

Everyone who hears a line gets its meanings, so none may tell a lie from the truth.
"""

from tworooms.engine.terms import CardId, PlayerId, Value


class Utterance(Value, frozen=True, tag_field="is", tag=True):
    pass


class Holds(Utterance, frozen=True):
    """The player holds this card, or is of this colour."""

    player: PlayerId
    face: str


class Aside(Utterance, frozen=True):
    """A claim that the listener is asked to keep to themselves."""

    claim: Holds


class WishToSend(Utterance, frozen=True):
    player: PlayerId


class WishToKeep(Utterance, frozen=True):
    player: PlayerId


class VoteFor(Utterance, frozen=True):
    player: PlayerId


class Challenge(Utterance, frozen=True):
    """The player is lying: they have `changed` their story, or else the speaker saw otherwise."""

    player: PlayerId
    changed: bool = False


class Clash(Utterance, frozen=True):
    """Two players claim a card of which there is one."""

    card: CardId
    first: PlayerId
    second: PlayerId


class Inquiry(Utterance, frozen=True):
    """About a card, a player, or with None whatever the listener knows. `number` is its wording."""

    about: CardId | PlayerId | None
    number: int = 0


class Intention(Utterance, frozen=True):
    """The one or two whom a leader means to send."""

    players: tuple[PlayerId, ...]


class Remark(Utterance, frozen=True):
    """Small talk, which tells other bots nothing: the line with this number on this topic."""

    topic: str
    number: int = 0
    about: PlayerId | None = None


Statement = Holds | WishToSend | WishToKeep | VoteFor
Meaning = Statement | Aside | Challenge | Clash | Inquiry | Intention | Remark

EMOJI_TOPICS = ("mute", "thumbs_up", "sealed_lips", "upside_down")
