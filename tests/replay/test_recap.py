import pytest

from tests.files.small_games import BLUE_WINS, LEADERS, exchange, game, play, share
from tworooms.replay.recap import recap
from tworooms.text.language import ENGLISH


def recap_of(document):
    played = play(document)
    return recap(played.file.deal, [*played.opening, *sum(played.events, ())])


def decisive(looked_back):
    return [
        (moment.round, ENGLISH.render(moment.text))
        for moment in looked_back.moments
        if moment.decisive
    ]


def test_the_deciding_exchange_is_the_last_that_joined_or_parted_them():
    steps = [*LEADERS, *exchange("Pat", "Pia"), *exchange("Pia", "Bo"), *exchange("Bo", "Pia")]
    assert {round for round, _ in decisive(recap_of(game(steps)))} == {3}
    steps = [*LEADERS, *exchange("Pat", "Bo"), *exchange("Ann", "Pia"), *exchange("Pia", "Pat")]
    looked_back = recap_of(game(steps))
    exchanged = "Room A sent Ann (President).\nRoom B sent Pia (Blue Team)."
    assert decisive(looked_back) == [(2, exchanged)]
    why = ENGLISH.render(looked_back.turning_point)
    assert why == "Without this, and with all else the same, Red would have won."
    stages = [looked_back.positions[index] for index in looked_back.stages]
    assert ["A" if stage.bomber in stage.rooms["A"] else "B" for stage in stages] == [*"BAAA"]


def test_an_early_ending_is_decided_by_its_share():
    looked_back = recap_of(game(share("dr_boom", "Ann"), a="dr_boom", b="tuesday_knight"))
    assert decisive(looked_back) == [(1, "dr_boom (Dr. Boom) and Ann (President) shared cards.")]


def test_a_win_at_once_is_decided_by_its_share_even_in_the_only_round():
    steps = share("the_black", "Ann", "colour")
    looked_back = recap_of(game(steps, a="the_black", settings={"hostages": [1]}))
    assert decisive(looked_back) == [
        (1, "the_black (The Black) and Ann (President) shared colours.")
    ]
    assert looked_back.verdict.at_once


def test_a_swap_is_one_moment_and_moves_the_role_to_its_new_holder():
    steps = [*LEADERS, *exchange("Pat", "Bo")]
    steps += [*share("hot_potato", "Ann"), *exchange("Ann", "Pia"), *exchange("Pia", "Ann")]
    looked_back = recap_of(game(steps, a="hot_potato", b="mi6"))
    [swap] = (moment for moment in looked_back.moments if moment.kind == "change")
    assert {looked_back.names[id] for id in swap.players} == {"hot_potato", "Ann"}
    assert looked_back.names[looked_back.positions[swap.position].president] == "hot_potato"
    assert all(position.president is not None for position in looked_back.positions)
    assert [round for round, _ in decisive(looked_back)] == [1]


def test_a_bite_is_a_highlight_and_shows_in_the_position():
    steps = [*LEADERS, *share("Lou", "Pia"), *share("zombie", "Pat"), *BLUE_WINS]
    looked_back = recap_of(game(steps, a="zombie", b="mi6"))
    idle, _, bite = (m for m in looked_back.moments if m.kind in ("share", "change"))
    assert (idle.highlight, bite.highlight) == (False, True)
    bitten = looked_back.positions[bite.position].zombies
    assert {looked_back.names[id] for id in bitten} == {"zombie", "Pat"}


def test_an_unfinished_game_has_no_recap():
    assert recap_of(game([*LEADERS, *BLUE_WINS[:-1]])) is None


@pytest.mark.parametrize(
    ("a", "b", "cause"),
    [
        ("doctor", "engineer", "The President never shared cards with the Doctor, and died."),
        ("nuclear_tyrant", "mi6", "The Nuclear Tyrant won by what never happened: a card share"),
    ],
)
def test_a_game_decided_by_what_never_happened_names_no_moment(a, b, cause):
    steps = [*LEADERS, *exchange("Pat", "Bo"), *exchange("Ann", "Pia"), *exchange("Pia", "Pat")]
    looked_back = recap_of(game(steps, a=a, b=b))
    assert decisive(looked_back) == []
    assert cause in ENGLISH.render(looked_back.turning_point)


def why_of(steps, a="", b="", edition="standard"):
    """Only plain cards are ever sent."""
    settings = {"edition": edition, "showing": "card"}
    looked_back = recap_of(game([*LEADERS, *steps, *BLUE_WINS], a=a, b=b, settings=settings))
    why = ENGLISH.render(looked_back.turning_point).removeprefix("No one moment stands out.")
    return ENGLISH.render(looked_back.verdict.title), why.strip()


def test_a_pair_that_never_met_is_the_reason_only_where_it_settled_the_game():
    apart = "The President and the Bomber were apart from the deal to the end."
    assert why_of([]) == ("Blue wins", apart)
    assert why_of([], a="martyr", b="spouse", edition="parlour") == ("Red wins", "")


def test_a_missed_share_is_no_reason_for_the_win_of_the_team_that_it_hurt():
    mended = share("engineer", "Bo")
    cards = {"a": "spouse doctor", "b": "martyr engineer", "edition": "parlour"}
    assert why_of([], **cards) == (
        "Blue wins",
        "The Bomber never shared cards with the Engineer, so the bomb was a dud.",
    )
    assert why_of(mended, **cards) == ("Blue wins", "")


def test_a_missed_share_is_no_reason_for_a_win_of_the_zombies():
    in_a = [step for name in ("Ann", "Lea", "Pat", "doctor") for step in share("zombie", name)]
    in_b = [step for name in ("Bo", "Lou", "engineer", "mi6") for step in share("Pat", name)]
    steps = [*LEADERS, *in_a, *exchange("Pat", "Pia"), *in_b, *share("zombie", "Pia")]
    steps += [*exchange("Pia", "Pat"), *exchange("Pat", "Pia")]
    looked_back = recap_of(game(steps, a="zombie doctor", b="engineer mi6"))
    assert ENGLISH.render(looked_back.verdict.title) == "The zombies win"
    assert "never shared" in " ".join(map(ENGLISH.render, looked_back.verdict.steps))
    assert "never shared" not in ENGLISH.render(looked_back.turning_point)
