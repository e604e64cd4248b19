"""After the boom: the same again, one step up, or the builder."""

from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import skip_to_verdict
from tests.browser.harness.unrefereed import host_unrefereed
from tests.browser.harness.webkit import eventually

SHY_GUYS = {"blue_shy_guy", "red_shy_guy"}
ENDERS = {"cards": ["tuesday_knight", "dr_boom"]}


def after_a_full_game(server):
    party = Party(server, players=8)
    party.choose("doctor", "engineer", "intern", "victim", *sorted(SHY_GUYS), hostages=[1])
    party.start()
    party.exchange()
    return party


def deck_of(guest):
    return set(guest.view()["plan"]["deck"])


def deal_to_sleepers(party, phone, button):
    """These guests have no socket, so the host is asked about them."""
    eventually(lambda: party.host.view()["party"]["members"]["2"].get("offline"), "an absence")
    phone.tap(button, "Deal anyway", "Got it")
    expect(phone.button("Start the game")).to_be_visible()


def test_the_lobby_offers_the_step_between_games(server, phone):
    party = Party(server, players=8)
    party.start()
    party.seat(party.host, phone)
    party.host.act("abandon")
    phone.audit("lobby-step-up", "One step up adds the Doctor and the Engineer.")
    phone.tap("One step up")
    expect(phone.text("One step up adds the Intern and the Victim.")).to_be_visible()
    assert deck_of(party.host) >= {"doctor", "engineer"}


def test_the_deck_follows_the_guests_and_then_steps_up(server, phone):
    party = after_a_full_game(server)
    skip_to_verdict(party.seat(party.host, phone))
    for guest in party.guests[-2:]:
        guest.act("sit_out")
    phone.audit("results-fitted", "The deck loses the Blue Shy Guy and the Red Shy Guy.")
    deal_to_sleepers(party, phone, "Same again")
    phone.audit("dealt-fitted", "The deck is fitted to 6 players.")
    assert deck_of(party.host).isdisjoint(SHY_GUYS)

    party.host.act("abandon")
    for guest in party.guests[-2:]:
        guest.act("join", name=guest.name)
    phone.audit("lobby-fitted", "It gains the Blue Shy Guy and the Red Shy Guy.")
    party.start()
    party.exchange()
    skip_to_verdict(phone)
    phone.audit("results-step-up", "One step up adds the Agoraphobe and the Traveler.")
    deal_to_sleepers(party, phone, "One step up")
    assert deck_of(party.host) >= {"agoraphobe", "traveler", *SHY_GUYS}


def test_the_builder_is_one_tap_from_the_results_and_opens_once(server, phone):
    party = after_a_full_game(server)
    skip_to_verdict(party.seat(party.host, phone))
    phone.tap("Cards & rules")
    expect(phone.text("Playsets")).to_be_visible()
    phone.tap("Done")
    party.start()
    phone.clock.wait_for()
    party.host.act("abandon")
    expect(phone.button("Deal")).to_be_visible()
    expect(phone.page.locator("dialog")).to_have_count(0)


def end_at_once(table, phone):
    table.act("choose", choice=ENDERS)
    table.act("deal")
    table.act("begin")
    table.act("end_early", card="dr_boom")
    phone.tap("Skip")


def test_a_timer_steps_up_to_the_cards_to_gather(server, phone):
    table = host_unrefereed(server, phone, "timer")
    end_at_once(table, phone)
    phone.audit("timer-next-game", "One step up adds the Doctor and the Engineer.")
    phone.tap("One step up", "One more")
    phone.audit("timer-fitted", "The deck is fitted to 11 players. It gains the Gambler.")
    assert deck_of(table) >= {"doctor", "engineer"}


def test_one_phone_steps_up_to_cards_that_it_can_play(server, phone):
    table = host_unrefereed(server, phone, "one_phone")
    table.act("set_names", text="Ann, Bo, Cy, Di, Ed, Flo, Gus, Ivy")
    end_at_once(table, phone)
    phone.audit("one-phone-next-game", "One step up adds the Intern and the Victim.")
    phone.tap("One step up")
    expect(phone.text("Pass the phone to Ann")).to_be_visible()
    assert deck_of(table) >= {"intern", "victim"}
