import pytest

from tests.parties import after, attempt, view_of
from tests.party.test_chat import holder, remote_game, remote_lobby, texts
from tworooms.party.commands import SayPhrase
from tworooms.text.language import language_for


def neighbours(party):
    return [each.id for each in party.game.players.values() if each.room == "A"][:2]


@pytest.mark.parametrize(
    ("phrase", "face", "text"),
    [
        ("is", "red", "{} is red."),
        ("is", "bomber", "{} is the Bomber."),
        ("who_is", "president", "Do you know who the President is?"),
        ("what_about", "", "What do you know about {}?"),
        ("lying", "", "{} is lying. That doesn't fit what I've seen."),
        ("send", "", "Please send {}."),
        ("keep", "", "Don't send {}."),
        ("vote_for", "", "Vote for {}."),
    ],
)
def test_each_hearer_reads_a_phrase_in_their_own_language(phrase, face, text):
    party = remote_game()
    one, two = neighbours(party)
    party = after(party, one, SayPhrase(phrase, two, face, room="A"))
    english = text.format(party.members[two].name)
    assert texts(party, two) == [english]
    (line,) = view_of(party, two).chat.lines.values()
    assert language_for("de").render(line.text) != english
    assert not any(texts(party, p.id) for p in party.game.players.values() if p.room == "B")


@pytest.mark.parametrize(
    "wrong",
    [("is", 1, "zombie"), ("is", 1, ""), ("is", None, "red"), ("who_is", 1, "red"), ("send", 99)],
)
def test_a_phrase_about_nothing_in_this_game_is_refused(wrong):
    party = remote_game()
    assert attempt(party, neighbours(party)[0], SayPhrase(*wrong, room="A")).code == "bad_phrase"


def test_there_are_no_phrases_outside_a_game():
    assert attempt(remote_lobby(), 2, SayPhrase("send", 2)).code == "bad_phrase"


def test_a_mime_has_no_phrases():
    party = remote_game("blue_mime", "red_mime")
    mime = holder(party, "blue_mime")
    assert attempt(party, mime.id, SayPhrase("send", mime.id, room=mime.room)).code == "mute"


def test_a_whispered_phrase_reaches_one_player_within_earshot():
    party = remote_game()
    one, two = neighbours(party)
    far = next(each.id for each in party.game.players.values() if each.room == "B")
    assert attempt(party, one, SayPhrase("send", two, room="B")).code == "other_room"
    assert attempt(party, one, SayPhrase("send", two, to=far)).code == "other_room"
    party = after(party, one, SayPhrase("what_about", two, to=two))
    assert {id for id in party.game.players if texts(party, id)} == {one, two}
    assert texts(party, two) == ["What is your card?"]
