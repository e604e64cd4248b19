"""Talk between people who are far apart. The rules of talk at a table hold here too."""

from collections.abc import Container
from urllib.parse import urlsplit

import regex
from msgspec.structs import replace

from tworooms.engine.rules.checks import why_not_other
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import ROOMS, PlayerId, Refusal, Room
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lobby import Ruling
from tworooms.party.meanings import EMOJI_TOPICS, Remark
from tworooms.party.phrases import meaning_of
from tworooms.party.state import Party
from tworooms.text.message import Message
from tworooms.text.typed import characters_in, is_blank, tidy

Earshots = dict[tuple[Room, ...], tuple[PlayerId, ...]]

LONGEST_MESSAGE = 500
MOST_CODE_POINTS = 5000
"""Enough for a line of the longest emoji, which has ten."""
_LONGEST_LINK = 300
_MUTE = Refusal("mute", Message("party_chat_mute"))
_ONLY_EMOJI = regex.compile(
    r"(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d\ufe0f\U000e0020-\U000e007f ]"
    r"|\p{Regional_Indicator}{2}|[0-9#*]\ufe0f?\u20e3)+"
)


def rooms_of(party: Party, id: PlayerId) -> tuple[Room, ...]:
    """Where a member can talk. Outside a running game there are no rooms, only one chat."""
    player = party.game.players.get(id) if party.game and party.running else None
    if player is None:
        return ()
    return (player.room,) if player.room else ROOMS


def earshots(game: Game) -> Earshots:
    """Who is near enough for a whisper, by the rooms that the speaker can talk in."""
    return {
        rooms: tuple(id for id, each in game.players.items() if not each.room or each.room in rooms)
        for rooms in (ROOMS, *((room,) for room in ROOMS))
    }


def hearers(party: Party, said: ev.Said) -> Container[PlayerId]:
    if said.to is not None:
        return said.by, said.to
    if party.game and party.running:
        return {id for id, player in party.game.players.items() if player.room in (said.room, None)}
    return party.members


def why_not_say(party: Party, id: PlayerId) -> Refusal | None:
    if not party.remote:
        return Refusal("no_chat", Message("party_no_chat"))
    if party.game and party.running:
        if not party.is_dealt_in(id):
            return Refusal("not_dealt_in", Message("party_chat_after_game"))
        if party.game.phase == "opening":
            return Refusal("silence", Message("party_chat_opening_reveal"))
    return None


def why_not_whisper(party: Party, id: PlayerId) -> Refusal | None:
    if not (party.game and party.running):
        return Refusal("not_now", Message("party_whisper_in_game"))
    if "public_talk" in party.game.deal.settings.variations:
        return Refusal("public_talk", Message("party_whisper_public_talk"))
    return why_not_say(party, id)


def is_mute(party: Party, id: PlayerId) -> bool:
    if not (party.game and party.running and party.is_dealt_in(id)):
        return False
    player = party.game.players[id]
    return party.game.card_of(player).silent or "cursed" in player.conditions


def _why_out_of_earshot(game: Game, me: Player, id: PlayerId) -> Refusal | None:
    """Someone who is in no room can whisper with anyone."""
    other = game.players.get(id)
    anywhere = other is not None and other is not me and None in (me.room, other.room)
    return None if anywhere else why_not_other(game, me, id)


def say(party: Party, sender: Sender, command: do.Say, context: Context) -> Ruling:
    id, text = sender.id, tidy(command.text)
    assert id is not None
    refusal = why_not_say(party, id) or _why_not_these_words(party, id, text)
    return refusal or _addressed(party, ev.Said(id, text, command.room, command.to))


def say_phrase(party: Party, sender: Sender, command: do.SayPhrase, context: Context) -> Ruling:
    id = sender.id
    assert id is not None
    if refusal := why_not_say(party, id) or (_MUTE if is_mute(party, id) else None):
        return refusal
    meaning = meaning_of(party, command)
    if meaning is None:
        return Refusal("bad_phrase", Message("phrases_not_of_this_game"))
    return _addressed(party, ev.Said(id, "", command.room, command.to, meanings=(meaning,)))


def tell(party: Party, sender: Sender, command: do.Tell, context: Context) -> Ruling:
    id, meanings = sender.id, command.meanings
    assert id is not None
    assert party.is_bot(party.members[id])
    wordless = all(isinstance(each, Remark) and each.topic in EMOJI_TOPICS for each in meanings)
    refusal = why_not_say(party, id) or (_MUTE if is_mute(party, id) and not wordless else None)
    return refusal or _addressed(
        party, ev.Said(id, "", command.room, command.to, meanings=meanings)
    )


def _addressed(party: Party, said: ev.Said) -> Ruling:
    if said.to is not None:
        if refusal := why_not_whisper(party, said.by):
            return refusal
        assert party.game is not None
        refusal = _why_out_of_earshot(party.game, party.game.players[said.by], said.to)
        return refusal or [replace(said, room=None)]
    if said.room not in (rooms_of(party, said.by) or (None,)):
        return Refusal("other_room", Message("party_chat_out_of_earshot"))
    return [said]


def _why_not_these_words(party: Party, id: PlayerId, text: str) -> Refusal | None:
    if is_blank(text):
        return Refusal("bad_text", Message("party_chat_blank"))
    if len(text) > MOST_CODE_POINTS:
        return Refusal("bad_text", Message("party_chat_too_large"))
    if characters_in(text) > LONGEST_MESSAGE:
        return Refusal("bad_text", Message("party_chat_too_long", most=LONGEST_MESSAGE))
    if is_mute(party, id) and not _ONLY_EMOJI.fullmatch(text):
        return _MUTE
    return None


def set_remote(party: Party, sender: Sender, command: do.SetRemote, context: Context) -> Ruling:
    links = party.voice if command.voice is None else command.voice
    voice = {room: link.strip() for room, link in links.items() if link.strip()}
    for room, link in voice.items():
        if not _is_safe_link(link):
            return Refusal("bad_link", Message("party_bad_link", room=room))
    lobby = party.lobby_voice if command.lobby_voice is None else command.lobby_voice.strip()
    if lobby and not _is_safe_link(lobby):
        return Refusal("bad_link", Message("party_bad_lobby_link"))
    return [ev.RemoteSet(command.remote, voice, lobby)]


def _is_safe_link(link: str) -> bool:
    try:
        url = urlsplit(link)
    except ValueError:
        return False
    plain = link.isprintable() and not set(link) & set(" \\") and len(link) <= _LONGEST_LINK
    return plain and url.scheme == "https" and bool(url.hostname) and "@" not in url.netloc
