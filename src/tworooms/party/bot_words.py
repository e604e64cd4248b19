"""The messages for what a bot or a chosen phrase means."""

from tworooms.engine.terms import PlayerId
from tworooms.party import meanings as means
from tworooms.party.events import Said
from tworooms.party.plans import plan_of
from tworooms.party.state import Party
from tworooms.text.message import Message, listing


def worded(party: Party, said: Said, meaning: means.Meaning) -> Message:
    def name(id: PlayerId) -> str:
        return party.members[id].name

    match meaning:
        case means.Holds(id, face):
            kind, what = _face(party, face)
            return Message(
                "bots_i_am" if id == said.by else "bots_they_are",
                name=name(id),
                kind=kind,
                what=what,
            )
        case means.Aside(claim):
            return Message("bots_aside", claim=worded(party, said, claim))
        case means.WishToSend(id):
            return Message("bots_send", own=id == said.by, name=name(id))
        case means.WishToKeep(id):
            return Message("bots_keep", own=id == said.by, name=name(id))
        case means.VoteFor(id):
            return Message("bots_vote", own=id == said.by, name=name(id))
        case means.Challenge(id, changed):
            return Message("bots_challenge", name=name(id), changed=changed)
        case means.Clash(card, first, second):
            return Message(
                "bots_clash", card=_face(party, card)[1], first=name(first), second=name(second)
            )
        case means.Inquiry(int(id)):
            return Message("phrases_what_about", own=id == said.to, name=name(id))
        case means.Inquiry(about, number):
            assert isinstance(about, str), "Only a typed question can be about nothing."
            return Message("bots_inquiry", card=_face(party, about)[1], number=number)
        case means.Intention(ids):
            others = [name(id) for id in ids if id != said.to]
            place = "alone" if not others else "first" if ids[0] == said.to else "last"
            return Message(
                "bots_intention", you=place if said.to in ids else "absent", names=listing(others)
            )
        case means.Remark(topic, number, about):
            return Message(f"bots_remark_{topic}", number=number, name=name(about or said.by))


def _face(party: Party, face: str) -> tuple[str, Message]:
    card = party.game.edition.cards.get(face) if party.game else None
    if card is None:
        return "colour", Message("terms_colour", colour=face)
    return "copy" if plan_of(party).deck.get(face, 0) > 1 else "card", card.name
