import pytest

from tests.workshop.drafting import draft, no
from tworooms.text.language import ENGLISH
from tworooms.workshop import trial
from tworooms.workshop.trial import MOST_BOTS, Tryout


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(trial, "MOST_GAMES", 3)


def tried(made, players=None):
    tryout = Tryout(made, players)
    for _ in tryout:
        pass
    return tryout.report()


def notes(report):
    return " ".join(map(ENGLISH.render, report.notes))


def test_the_hosts_deck_is_played_with_the_cards_that_the_objective_names():
    report = tried(draft({"with": "romeo"}, "queen"), 8)
    assert report.deck.keys() >= {"mine", "queen", "romeo", "juliet"}
    assert (report.players, report.games) == (8, 3)
    assert "also had Romeo and Juliet" in notes(report)


@pytest.mark.parametrize(
    ("cards", "settings", "players", "bots"),
    [
        ("", {}, 1, 6),
        ("", {}, 10**9, MOST_BOTS),
        ("gambler", {}, 7, 8),
        ("queen rival intern victim survivor", {}, 6, 8),
        ("", {"hostages": [5]}, 6, 12),
    ],
)
def test_the_number_of_bots_fits_the_deck(cards, settings, players, bots):
    report = tried(draft("alive", cards, settings), players)
    assert (report.players, "small one" in notes(report)) == (bots, False)


def test_an_illegal_deck_gives_way_to_a_small_one_that_suits_the_card():
    report = tried(draft({"with": "private_eye"}, "zombie invincible nonsense"))
    assert report.deck.keys() >= {"mine", "private_eye", "daughter"}
    assert ("zombie" in report.deck, "small one" in notes(report)) == (False, True)


def test_a_card_that_fits_no_deck_is_refused_with_the_cause():
    refusal = tried(draft({"together": ["illuminati", "yog_sothoth"]}))
    assert (refusal.code, "Illuminati" in refusal.reason) == ("illegal_card", True)


def test_it_counts_for_whoever_ends_with_the_card():
    assert tried(draft({"hostage": 9}, "leprechaun", starts=["foolish"])).wins == 0
    assert tried(draft(no({"hostage": 9}), "hot_potato", starts=["foolish"])).rate == 1


def test_each_of_a_pair_has_its_own_figure():
    report = tried(draft(None, colour="both"))
    assert (report.rate, notes(report).count("Stray won")) == (0.5, 2)


def test_an_honour_card_gets_no_rate_in_words():
    report = tried(draft("honour"))
    assert (report.honour, "%" in ENGLISH.render(report.summary) + notes(report)) == (True, False)


def test_long_rounds_are_cut():
    assert "cut to 5 minutes" in notes(tried(draft("alive", settings={"timing": [3600] * 3})))
