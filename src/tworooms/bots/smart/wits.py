"""What a bot is capable of. A simulation switches parts off, to measure what they are worth."""

from typing import Literal, NamedTuple


class Wits(NamedTuple):
    """A `cunning` bot bluffs, reads what others do and bargains for the lead.

    Its `credence` is whose claims it takes: everyone's, its friends', or each for what it is worth.
    """

    cunning: bool = True
    credence: Literal["everyone", "friends", "weighed"] = "weighed"


SMART = Wits()
TRUSTING = Wits(credence="everyone")
HONEST = Wits(cunning=False, credence="friends")
"""As the bots of 0.1.0 played."""
