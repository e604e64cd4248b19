"""What a phrase means, which a person has chosen in place of typing."""

from tworooms.party import meanings as means
from tworooms.party.commands import SayPhrase
from tworooms.party.plans import plan_of
from tworooms.party.state import Party

_COLOURS = ("blue", "red", "grey", "green", "black")
_ABOUT_A_PLAYER = {
    "what_about": means.Inquiry,
    "lying": means.Challenge,
    "send": means.WishToSend,
    "keep": means.WishToKeep,
    "vote_for": means.VoteFor,
}


def meaning_of(party: Party, said: SayPhrase) -> means.Meaning | None:
    """None unless it is about the running game's players and deck, both of which all know."""
    if not (party.game and party.running):
        return None
    is_card = said.face in plan_of(party).deck
    if said.phrase == "who_is":
        return means.Inquiry(said.face) if is_card else None
    if said.player is None or said.player not in party.game.players:
        return None
    if said.phrase == "is":
        return means.Holds(said.player, said.face) if is_card or said.face in _COLOURS else None
    meaning: means.Meaning = _ABOUT_A_PLAYER[said.phrase](said.player)
    return meaning
