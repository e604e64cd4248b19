"""The same again, or one step up, for whoever is there."""

from tests.decks.choices import choose
from tests.parties import HOST, after, attempt, dealt, lobby, view_of
from tests.party.test_rematch import finished
from tworooms.party import commands as ask
from tworooms.party import log
from tworooms.party.events import Founded
from tworooms.party.evolve import founded
from tworooms.text.language import ENGLISH

FULL = choose("doctor", "engineer", "intern", "victim", "blue_shy_guy", "red_shy_guy")


def played(choice, people):
    return finished(after(after(lobby(people), HOST, ask.Choose(choice)), HOST, ask.DealCards()))


def cards_in(party):
    return {seat.card for seat in party.game.deal.seats}


def stored_and_read(party, command):
    decision = attempt(party, HOST, command)
    entry = log.encode(log.Entry(0, decision.events))
    assert log.restore(log.decode([entry]), party) == decision.party
    return decision.party


def test_one_step_up_deals_what_the_host_was_shown():
    party = finished(dealt(8))
    assert "the Doctor and the Engineer" in ENGLISH.render(view_of(party, HOST).can.step_up.note)
    assert view_of(party, 2).can.step_up is None
    assert attempt(party, 2, ask.StepUp()).code == "host_only"
    party = stored_and_read(party, ask.DealCards(step_up=True))
    assert cards_in(party) >= {"doctor", "engineer"}
    assert view_of(party, HOST).can.step_up is None
    assert attempt(party, HOST, ask.StepUp()).code == "in_game"
    assert cards_in(after(finished(party), HOST, ask.DealCards())) == cards_in(party)


def test_cards_leave_with_the_guests_and_come_back_with_them():
    party = played(FULL, 8)
    assert view_of(party, HOST).can.deal.note is None
    party = after(after(party, 7, ask.SitOut()), 8, ask.SitOut())
    assert ENGLISH.render(view_of(party, HOST).can.deal.note) == (
        "The deck is fitted to 6 players. The deck loses the Blue Shy Guy and the Red Shy Guy."
    )
    assert "adds the Blue Shy Guy" not in ENGLISH.render(view_of(party, HOST).can.step_up.note)
    party = finished(stored_and_read(party, ask.DealCards()))
    assert set(view_of(party, 2).plan.deck) == cards_in(party)
    party = after(after(party, 7, ask.Join("P7")), 8, ask.Join("P8"))
    assert "It gains the Blue Shy Guy" in ENGLISH.render(view_of(party, HOST).can.deal.note)
    in_the_lobby = view_of(after(party, HOST, ask.Abandon()), 2).plan
    assert (in_the_lobby.choice, in_the_lobby.fitted) == (FULL, view_of(party, HOST).can.deal.note)
    assert cards_in(stored_and_read(party, ask.DealCards())) >= set(FULL.cards)


def test_a_deck_that_is_fitted_as_it_is_dealt_says_so():
    party = stored_and_read(played(FULL, 8), ask.DealCards(without=(7, 8)))
    assert "loses the Blue Shy Guy" in ENGLISH.render(view_of(party, HOST).plan.fitted)


def test_a_new_choice_is_left_as_the_host_made_it():
    party = after(after(finished(dealt(6)), HOST, ask.Abandon()), HOST, ask.Choose(FULL))
    assert view_of(party, HOST).plan.choice == FULL
    assert attempt(party, HOST, ask.DealCards()).code == "bad_deck"


def test_the_last_step_says_that_it_is():
    party = after(finished(dealt(8)), HOST, ask.Abandon())
    while not view_of(party, HOST).can.step_up.why:
        party = after(party, HOST, ask.StepUp())
    assert attempt(party, HOST, ask.DealCards(step_up=True)).code == "no_step"


def test_a_timer_steps_up_to_its_set_up_and_follows_the_count():
    party = founded(Founded(2, "BDFGH", "device1", "timer"))
    party = stored_and_read(stored_and_read(party, ask.StepUp()), ask.StepUp())
    party = after(after(party, HOST, ask.StepUp()), HOST, ask.SetPlayers(6))
    plan = view_of(party, HOST).plan
    assert (party.game, plan.problems, len(plan.choice.cards)) == (None, (), 4)
    assert "fitted to 6 players" in ENGLISH.render(plan.fitted)
