"""What a member may know of the calls. Who has joined one, or is muted, the server never learns."""

import hashlib

from tworooms.engine.terms import PlayerId, Refusal
from tworooms.party import voice
from tworooms.party.state import Device, Party
from tworooms.party.view_types import VoiceView


def mark_of(device: Device) -> str:
    """It changes when a seat moves, so that nobody goes on sending to the old device."""
    return hashlib.blake2b(device.encode(), digest_size=6).hexdigest()


def voice_view(party: Party, id: PlayerId, circles: voice.Circles) -> VoiceView:
    room, near, circle = voice.room_of(party, id), circles.in_room_with(id), circles.of(id)
    if isinstance(circle, Refusal):
        return VoiceView({}, room, why_not=circle.message)
    assert not isinstance(near, Refusal)
    asides, asked = party.voices.asides, party.voices.asked
    no_aside = voice.why_not_step_aside(party, id)
    return VoiceView(
        circle={each: mark_of(party.members[each].device or "") for each in circle},
        room=room,
        why_not_aside=no_aside.message if no_aside else None,
        asides=tuple((one, asides[one]) for one in near if one < asides.get(one, one)),
        asking=asked.get(id),
        asked_by=tuple(one for one in circle if asked.get(one) == id),
    )
