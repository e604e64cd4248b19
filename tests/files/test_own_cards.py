"""Own cards and house rules in game files and playsets."""

import json
import re

import msgspec
import pytest

from tests.decks.choices import OWN_CARDS, choose, own, written
from tests.files.small_games import BLUE_WINS, LEADERS, encode, game, play, step
from tworooms.decks.own_cards import LONGEST_ID, MOST_OWN_BYTES, MOST_OWN_CARDS
from tworooms.decks.own_checks import checked_choice
from tworooms.decks.playset import Playset
from tworooms.files.decoding import Unreadable
from tworooms.files.games import read_game, write_game
from tworooms.files.playsets import MAX_CARDS, read_playset, write_playset
from tworooms.party.commands import Choose
from tworooms.server.limits import Limits
from tworooms.server.protocol import Act

EVERY = msgspec.to_builtins(OWN_CARDS)


def playset(*own_cards, cards=("a",), **fields):
    return read_playset(encode({"name": "x", "cards": cards, "own_cards": own_cards, **fields}))


def test_a_playset_comes_back_as_it_was_written():
    choice = choose("fan", "blue_gossip", own_cards=OWN_CARDS, hostages=(2, 1), odd_card="star")
    assert read_playset(write_playset(Playset("Ours", "", choice))).choice == choice


def test_a_game_comes_back_with_the_cards_that_it_used():
    settings = {"hostages": [2], "odd_card": "star", "variations": ["premature_loss"]}
    document = game(
        a="sheriff deputy star", b="outlaw red_team", own_cards=EVERY, settings=settings
    )
    file = read_game(encode(document))
    data = write_game(file)
    assert read_game(data) == file
    assert [card["id"] for card in json.loads(data)["own_cards"]] == [
        *("sheriff", "deputy", "outlaw", "star")
    ]


def test_a_game_whose_own_odd_card_was_not_needed_still_opens():
    file = read_game(encode(game(own_cards=EVERY, settings={"odd_card": "star"})))
    assert read_game(write_game(file)).deal.seats == file.deal.seats


def test_files_with_none_of_this_have_the_fields_that_the_release_reads():
    usual = {"odd_card": "Gambler", "hostages": None}
    for data in (
        write_game(read_game(encode(game(settings=usual, own_cards=[])))),
        write_playset(playset(cards=[], settings=usual)),
    ):
        fields = json.loads(data)
        assert "own_cards" not in fields
        assert " ".join(fields["settings"]) == "edition rounds timing showing variations bury"


def test_a_card_is_read_as_forgivingly_as_the_rest():
    typed = {
        "ID": " a ",
        "Name": "A",
        "color": "Gray",
        "text": "Made\r\nup.",
        "starts": "Shy",
        "cleanses": "yes",
        "power": None,
        "wins": {"ALL": [{"With": "President's Daughter"}, {"hostage": "2"}, {"with": "The Bee"}]},
    }
    wins = {"all": [{"with": "daughter"}, {"hostage": 2}, {"with": "b"}]}
    pair = written("c", "both", wins="Honor")
    choice = playset(typed, written("b", name="Bee"), pair, cards=["A", "c"]).choice
    assert choice.own_cards[0] == own("a", starts=["shy"], cleanses=True, wins=wins)
    assert (choice.cards, choice.own_cards[2].wins) == (("a", "blue_c", "red_c"), "honour")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"wins": {"all": [{"with": "docter"}]}},
            '.wins.all[0].with: There is no card "docter". Did',
        ),
        ({"wins": {"with": "Agent"}}, ".wins.with: An objective cannot name the Blue Agent"),
        ({"wins": {"together": ["bomber"]}}, ".wins.together: This list names two cards, not 1."),
        ({"wins": {"whit": "bomber"}}, '.wins: There is no objective "whit". Did you mean "with"?'),
        ({"wins": "alife"}, '.wins: There is no objective "alife". Did you mean "alive"?'),
        ({"wins": ["alive"]}, ".wins: Expected an object"),
        ({"wins": {"not": None}}, ".wins.not: Expected an object"),
        ({"wins": {"outcome": "grey"}}, '.wins.outcome: There is no outcome "grey".'),
        ({"wins": {"any": [{"any": ["alive"] * 20}] * 20}}, ".wins: An objective has 100 parts"),
        ({"wins": None}, ".wins: A card on no team must say how it wins."),
        ({"colour": "black"}, '.colour: An own card cannot have the colour "black".'),
        ({"starts": ["zombie"]}, ".starts[0]: An own card cannot have or give the condition"),
        ({"power": "telepath"}, '.power: There is no power "telepath".'),
        ({"effect": "shy"}, ': There is no field "effect".'),
        ({"text": "x" * 30_000}, ".text: A card's text has 500 characters at most."),
        ({"name": "\ud83d"}, ".name: This text holds half"),
        ({"id": "bomber"}, '.id: "bomber" is already the identifier of the Bomber.'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_names_its_place_and_cause_in_both_kinds_of_file(fields, message):
    cards = [written("b"), written("a") | fields]
    for read in (lambda: playset(*cards), lambda: read_game(encode(game(a="a", own_cards=cards)))):
        with pytest.raises(Unreadable) as refusal:
            read()
        place, _, cause = f"own_cards[1]{message}".partition(": ")
        assert str(refusal.value).startswith(f"{place}: ")
        assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"a": "sheriff"}, "seats: The teams must be equal, but Blue has 4 cards and Red has 3."),
        ({"a": "fan"}, "own_cards[5].wins.not.together[0]: The Fan needs the Star in the deck."),
        ({"settings": {"hostages": [1, 3]}}, "settings.hostages[1]: With 6 players"),
        ({"settings": {"hostages": [0]}}, "settings.hostages[0]: This number must be 1 or more."),
        ({"settings": {"hostages": []}}, "settings.hostages: A game has 1 to 9 rounds"),
        ({"settings": {"hostages": [1] * 10}}, "settings.hostages: This list is longer"),
        ({"settings": {"odd_card": "poet"}}, "settings.odd_card: The Poet cannot take the place"),
    ],
)
def test_an_illegal_deal_names_its_place(fields, message):
    with pytest.raises(Unreadable, match=f"^{re.escape(message)}"):
        read_game(encode(game(own_cards=EVERY, **fields)))


def test_rounds_are_ignored_beside_a_list_of_hostages():
    deal = read_game(encode(game(settings={"hostages": [1] * 4, "rounds": 4}))).deal
    assert len(deal.schedule) == 4


@pytest.mark.parametrize(("answer", "won"), [("Yes", True), ("no", False)])
def test_yes_and_no_are_answers_whatever_the_cards_are_called(answer, won):
    poet = written("poet", name=answer, wins="honour")
    steps = [*LEADERS, *BLUE_WINS, step("poet", "call", answer=answer)]
    played = play(game(steps, a="poet", own_cards=[poet]))
    assert (played.refused, played.game.verdict.results[4].won) == ({}, won)


def test_the_largest_choice_fits_a_message_and_a_playset_file():
    def cards(length):
        wins = {"any": [{"not": {"not": "alive"}}] * 10}
        ids = (f"{n:x>{LONGEST_ID}}" for n in range(MOST_OWN_CARDS))
        return tuple(own(id, "both", text="x" * length, wins=wins) for id in ids)

    spare = MOST_OWN_BYTES - len(msgspec.json.encode(cards(0)))
    largest = cards(spare // MOST_OWN_CARDS)
    chosen = (*largest[0].teams,) * (MAX_CARDS // 2)
    choice = checked_choice(choose(*chosen, own_cards=largest, hostages=(1,) * 9))
    assert len(msgspec.json.encode(Act("x" * 32, Choose(choice)))) <= Limits().message_bytes
    assert read_playset(write_playset(Playset("x", "", choice))).choice == choice
