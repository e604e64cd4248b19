from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from tests.parties import HOST, STRANGER, after, attempt, lobby, view_of
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.engine.terms import Refusal
from tworooms.party import commands as ask
from tworooms.party import log
from tworooms.party.chat import LONGEST_MESSAGE, MOST_CODE_POINTS
from tworooms.party.context import Sender
from tworooms.party.meanings import Holds, Remark, VoteFor
from tworooms.server.limits import Limits
from tworooms.server.protocol import Act
from tworooms.text.language import ENGLISH, language_for

VOICE = {"A": "https://meet.example/a", "B": "https://meet.example/b"}


def remote_lobby(*cards, **settings):
    return after(lobby(10, Choice(Settings(**settings), cards)), HOST, ask.SetRemote(True, VOICE))


def remote_game(*cards, **settings):
    return after(after(remote_lobby(*cards, **settings), HOST, ask.DealCards()), HOST, do.Begin())


def texts(party, id):
    return [ENGLISH.render(line.text) for line in view_of(party, id).chat.lines.values()]


def hearers(party, text):
    return {id for id in party.members if text in texts(party, id)}


def holder(party, card):
    return next(player for player in party.game.players.values() if player.card == card)


def test_there_is_no_chat_until_the_host_turns_it_on():
    assert view_of(lobby(6), 2).chat is None
    assert attempt(lobby(6), 2, ask.Say("Hi")).code == "no_chat"
    assert attempt(lobby(6), 2, ask.SetRemote(True)).code == "host_only"


def test_the_lobby_has_one_chat_for_all_its_members():
    party = after(remote_lobby(), 2, ask.Say("<b>Hi</b>"))
    assert hearers(party, "<b>Hi</b>") == set(party.members)
    assert view_of(party, STRANGER).chat is None


def test_a_room_hears_its_own_talk_and_two_hear_a_whisper():
    party = remote_game()
    a, b, *_ = members = party.game.rooms["A"].members
    party = after(after(party, a, ask.Say("Hi", "A")), a, ask.Say("Psst", to=b))
    assert (hearers(party, "Hi"), hearers(party, "Psst")) == (set(members), {a, b})
    far = party.game.rooms["B"].members[0]
    for command in (ask.Say("Hi", "B"), ask.Say("Hi"), ask.Say("Hi", to=far)):
        assert attempt(party, a, command).code == "other_room"


def test_a_hostage_hears_the_new_room_from_arrival_and_gets_its_link():
    party = remote_game()
    for room in "AB":
        party = after(party, party.game.rooms[room].members[0], ask.Say(f"Before {room}", room))
    for command in (do.Bell(), do.MoveOn("A"), do.MoveOn("B")):
        party = after(party, HOST, command)
    for room in "AB":
        party = after(party, party.game.rooms[room].leader, ask.Say(f"After {room}", room))
    hostage = party.game.players[max(party.game.sent)]
    old = "A" if hostage.room == "B" else "B"
    assert texts(party, hostage.id) == [f"Before {old}", f"After {hostage.room}"]
    assert view_of(party, hostage.id).chat.voice == {hostage.room: VOICE[hostage.room]}
    assert attempt(party, hostage.id, ask.Say("Late", old)).code == "other_room"


def test_a_line_says_where_each_hearer_was():
    party = remote_game("blue_ambassador", "red_ambassador")
    envoy, local = holder(party, "blue_ambassador").id, party.game.rooms["B"].members[0]
    party = after(party, envoy, ask.Say("Psst", to=local))
    assert [view_of(party, id).chat.lines[1].heard_in for id in (envoy, local)] == [None, "B"]


@pytest.mark.parametrize("variations", [(), ("public_talk",), ("opening_reveal",)])
def test_a_view_has_in_earshot_exactly_those_whom_a_whisper_reaches(variations):
    party = remote_game("blue_ambassador", "red_ambassador", variations=variations)
    party = after(party, STRANGER, ask.Join("Late"))
    for id in party.members:
        tried = {to: attempt(party, id, ask.Say("Psst", to=to)) for to in party.members}
        reached = {to for to, result in tried.items() if not isinstance(result, Refusal)}
        assert set(view_of(party, id).chat.earshot) - {id} == reached


def test_public_talk_has_no_whispers():
    party = remote_game(variations=("public_talk",))
    a, b, *_ = party.game.rooms["A"].members
    refusal = attempt(party, a, ask.Say("Psst", to=b))
    assert (refusal.code, refusal.message) == (
        "public_talk",
        view_of(party, a).chat.why_not_whisper,
    )


def test_the_opening_reveal_is_silent():
    party = remote_game(variations=("opening_reveal",))
    a, b, *_ = party.game.rooms["A"].members
    assert attempt(party, a, ask.Say("Hi", "A")).code == "silence"
    assert attempt(party, a, ask.Say("Hi", to=b)).code == "silence"


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("\U0001f44d\U0001f3fd \u2764\ufe0f", True),
        ("1\ufe0f\u20e3", True),
        ("ok \U0001f44d", False),
        ("42", False),
    ],
)
def test_the_mime_sends_only_emoji(text, allowed):
    party = remote_game("blue_mime", "red_mime")
    mime = holder(party, "blue_mime")
    result = attempt(party, mime.id, ask.Say(text, mime.room))
    assert view_of(party, mime.id).chat.emoji_only
    assert getattr(result, "code", None) == (None if allowed else "mute")


def test_the_cursed_send_only_emoji():
    party = remote_game("blue_mummy", "red_mummy")
    mummy = holder(party, "red_mummy")
    victim = next(id for id in party.game.rooms[mummy.room].members if id != mummy.id)
    party = after(after(party, mummy.id, do.Ask(victim, "card")), victim, do.Accept(mummy.id))
    assert attempt(party, victim, ask.Say("Help", mummy.room)).code == "mute"


def test_an_ambassador_talks_and_listens_in_both_rooms():
    party = remote_game("blue_ambassador", "red_ambassador")
    envoy, local = holder(party, "blue_ambassador").id, party.game.rooms["B"].members[0]
    party = after(after(party, envoy, ask.Say("To A", "A")), local, ask.Say("In B", "B"))
    party = after(party, local, ask.Say("Psst", to=envoy))
    assert texts(party, envoy) == ["To A", "In B", "Psst"]
    assert local not in hearers(party, "To A")
    assert view_of(party, envoy).chat.voice == VOICE


def test_a_late_arrival_hears_no_room():
    party = after(remote_game(), Sender(None, "device11"), ask.Join("Late"))
    party = after(party, party.game.rooms["A"].members[0], ask.Say("Hi", "A"))
    assert (texts(party, 11), view_of(party, 11).chat.voice) == ([], {})
    assert attempt(party, 11, ask.Say("Hi")).code == "not_dealt_in"


@pytest.mark.parametrize("text", ["", " \u200b", "x" * 501])
def test_an_empty_or_endless_message_is_refused(text):
    assert attempt(remote_lobby(), 2, ask.Say(text)).code == "bad_text"


FAMILY = "\u200d".join("👨👩👧👦")
KISS = "\u200d".join(["👩🏻", "❤\ufe0f", "💋", "👨🏿"])


@pytest.mark.parametrize("character", ["x", "👍🏽", "🇯🇵", "e\u0301", FAMILY, KISS])
def test_a_message_is_counted_in_characters(character):
    assert texts(after(remote_lobby(), 2, ask.Say(character * 500)), 3)
    refusal = attempt(remote_lobby(), 2, ask.Say(character * 499 + "!?"))
    assert ENGLISH.render(refusal.message) == "A message can have 500 characters at most."


def test_a_message_and_all_that_was_heard_are_bounded_in_bytes():
    party = remote_lobby()
    refusal = attempt(party, 2, ask.Say("👩\u200d" * 2501))
    assert ENGLISH.render(refusal.message) == "That is too much for one message."
    for text in ["👩" * 500] * 200 + [("👩" + "🏽" * 9) * 500] * 100:
        party = after(party, 2, ask.Say(text))
    assert len(ENGLISH.encode(view_of(party, 3))) < Limits().queued_bytes
    assert texts(party, 3)[-1] == text


def test_the_client_knows_the_same_limits():
    source = (Path(__file__).parents[2] / "client/screens/chat/length.ts").read_text("utf-8")
    assert f"LONGEST_MESSAGE = {LONGEST_MESSAGE};" in source
    assert f"MOST_CODE_POINTS = {MOST_CODE_POINTS};" in source


def test_links_are_kept_until_they_are_replaced_or_erased():
    def links(party):
        chat = view_of(party, HOST).chat
        return chat.voice, chat.lobby_voice

    hall = "https://meet.example/hall"
    party = after(remote_lobby(), HOST, ask.SetRemote(True, lobby_voice=f" {hall} "))
    party = after(after(party, HOST, ask.SetRemote(False)), HOST, ask.SetRemote(True))
    assert links(party) == (VOICE, hall)
    assert view_of(party, 2).chat.lobby_voice == hall
    assert links(after(party, HOST, ask.SetRemote(True, {}))) == ({}, hall)
    assert links(after(party, HOST, ask.SetRemote(True, lobby_voice=""))) == (VOICE, None)


def test_only_the_latest_lines_are_kept():
    party = remote_lobby()
    for number in range(205):
        party = after(party, 2, ask.Say(str(number)))
    assert texts(party, 3) == [str(number) for number in range(5, 205)]


def test_fewer_bulky_lines_are_kept_and_the_small_ones_between_them_stay():
    party, bulk = remote_lobby(), FAMILY * 100
    said = [text for number in range(23) for text in (f"{number} {bulk}", str(number))]
    for text in said:
        party = after(party, 2, ask.Say(text))
    assert texts(party, 3) == texts(party, 4) == ["0", "1", "2", *said[6:]]


@pytest.mark.parametrize(
    "link",
    [
        "http://x.example",
        "javascript:alert(1)",
        "https://",
        "https://a@b.example",
        "https://[",
        "x",
    ],
)
def test_a_voice_link_must_be_https(link):
    assert attempt(lobby(6), HOST, ask.SetRemote(True, {"A": link})).code == "bad_link"
    assert attempt(lobby(6), HOST, ask.SetRemote(True, lobby_voice=link)).code == "bad_link"


def test_a_line_is_stored_with_its_hearers_in_a_few_bytes():
    party = after(after(remote_lobby(), HOST, ask.AddBots(190)), HOST, ask.DealCards())
    room = party.game.players[2].room
    decision = attempt(party, 2, ask.Say("Hi", room))
    (said,) = decision.events
    assert set(party.members_in(said.hearers)) == set(party.game.rooms[room].members)
    assert len(log.encode(log.Entry(0, decision.events))) < 150


def with_a_bot(*cards):
    """Player 2 has become one, in a game that has begun."""
    party = remote_game(*cards)
    id = holder(party, cards[0]).id if cards else 2
    members = {**party.members, id: replace(party.members[id], device=None)}
    return replace(party, members=members), party.game.players[id]


def test_a_bots_line_is_stored_as_its_meaning_and_worded_for_each_reader():
    party, bot = with_a_bot()
    decision = attempt(party, Sender(2), ask.Tell((Holds(3, "bomber"), VoteFor(2)), bot.room))
    stored = log.encode(log.Entry(0, decision.events))
    assert b"Bomber" not in stored
    assert log.restore(log.decode([stored]), party) == decision.party
    (line,) = view_of(decision.party, 2).chat.lines.values()
    assert ENGLISH.plain(line)["text"] == "P3 is the Bomber. Vote for me."
    assert "Vote" not in language_for("en-XA").plain(line)["text"]


def test_a_silent_bot_can_send_only_emoji():
    party, mime = with_a_bot("red_mime", "blue_mime")
    assert attempt(party, Sender(mime.id), ask.Tell((VoteFor(2),), mime.room)).code == "mute"
    party = after(party, Sender(mime.id), ask.Tell((Remark("thumbs_up"),), mime.room))
    assert texts(party, mime.id) == ["👍"]


@pytest.mark.parametrize("verb", [{"do": "say", "text": "Hi"}, {"do": "tell"}])
def test_no_connection_can_send_a_meaning(verb):
    action = {**verb, "meanings": [{"is": "VoteFor", "player": 2}]}
    with pytest.raises(msgspec.ValidationError, match=r"`meanings`|'tell'"):
        msgspec.convert({"id": "1", "action": action}, Act)
