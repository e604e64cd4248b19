import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.builder import Builder
from tests.browser.harness.phone import LAPTOP
from tests.browser.harness.unrefereed import host_unrefereed

TAP_ALL_AT_ONCE = """(labels) => {
  for (const label of labels) document.querySelector(`[aria-label="${label}"]`).click();
}"""


def test_settings_reach_every_guest_in_plain_words(server, new_phone):
    party = Party(server, players=12)
    guest = party.seat(party.guests[1], new_phone())
    builder = Builder.of(party, new_phone(), "Settings")
    builder.phone.audit("builder-settings", "The boxed game")

    builder.tick("Parlour edition", "Five rounds", "Equal rounds", "Whole cards")
    builder.tick("Public talk", "New leader", "Opening reveal")

    for words in (
        "parlour edition",
        "Five rounds of 3 minutes each.",
        "but not its colour alone",
        "No whispering",
        "must choose a different leader",
        "everyone in turn shows the room",
    ):
        expect(guest.text(words)).to_be_visible()
    expect(guest.button("Cards & rules")).to_have_count(0)
    builder.tick("No clock")
    expect(guest.text("Five rounds with no clock")).to_be_visible()
    builder.tap("Done")
    builder.phone.audit("lobby-of-the-host", "Deal when everyone is in")


def test_own_lengths_follow_the_number_of_rounds(server, phone):
    builder = Builder.of(Party(server, players=11), phone, "Settings")
    builder.tick("Your own lengths")
    phone.page.get_by_label("Round 3 seconds").fill("45")
    phone.audit("builder-lengths", "Round 3")
    builder.tick("Five rounds")
    expect(builder.problem).to_contain_text("Five rounds, of 180, 120, 105, 105 and 105 seconds.")

    phone.page.get_by_label("Round 1 minutes").fill("0")
    expect(builder.problem).to_contain_text("A round lasts from 10 to 3600 seconds.")


def test_the_other_edition_sets_cards_aside_and_gives_them_back(party, phone):
    cards = ["doctor", "engineer", "daughter", "martyr", "intern"]
    party.choose(*cards, bury=True)
    builder = Builder.of(party, phone, "Settings")

    builder.tick("Parlour edition")
    expect(phone.text("Set aside until you switch back: 3 cards and burying.")).to_be_visible()
    builder.expect_places("3 places left")
    assert builder.choice["cards"] == ["doctor", "engineer"]
    assert party.host.view()["plan"]["problems"] == []

    phone.reload()
    builder.open("Settings")
    builder.tick("Standard edition")
    builder.expect_places("1 place left")
    assert (builder.choice["cards"], builder.choice["settings"]["bury"]) == (cards, True)


def test_sets_enter_and_leave_whole_and_nothing_moves(server, phone):
    builder = Builder.of(Party(server, players=12), phone, "Cards")
    builder.expect_places("Deck for 12 · 10 places left")
    phone.audit("builder-cards", "Ready to deal")

    builder.tap("Add Nurse + Tinkerer")
    builder.expect_places("6 places left")
    builder.tap("Remove Doctor + Engineer")
    builder.expect_places("10 places left")

    builder.tap("Add Spy")
    place = builder.button("Add Spy").bounding_box()
    builder.tap("Add Spy", "Add Spy", "Remove Spy")
    builder.expect_places("6 places left")
    assert builder.button("Add Spy").bounding_box() == place
    phone.audit("builder-cards-chosen", "In the deck 2 times")

    builder.tap("Add Sniper + Target + Decoy")
    builder.expect_places("3 places left")
    builder.tap("Undo")
    builder.expect_places("6 places left")


@pytest.mark.parametrize("sockets", [True, False], ids=["socket", "plain HTTP"])
def test_taps_made_before_any_answer_all_count(server, phone, sockets):
    if not sockets:
        phone.page.route_web_socket("**/api/socket", lambda socket: socket.close())
    builder = Builder.of(Party(server, players=12), phone, "Cards")
    taps = ["Add Spy", "Add Doctor + Engineer", "Add Spy", "Add Intern"]
    phone.page.evaluate(TAP_ALL_AT_ONCE, taps)
    builder.expect_places("3 places left")
    spies = ["blue_spy", "red_spy"] * 2
    assert sorted(builder.choice["cards"]) == sorted(["doctor", "engineer", "intern", *spies])


def test_cards_are_found_filtered_and_read(party, phone):
    party.choose("intern", "victim")
    builder = Builder.of(party, phone, "Cards")
    search = phone.page.get_by_label("Find a card")

    search.fill(" DOCTOR")
    expect(builder.offers.first).to_have_text("Doctor + Engineer")
    phone.tap(builder.offers.first)
    expect(phone.page.locator(".card-name")).to_have_text(["Doctor", "Engineer"])
    phone.audit("builder-reading", "Doctor")
    builder.tap("Close")

    search.fill("xyzzy")
    expect(phone.text("No special card of the standard edition matches.")).to_be_visible()
    builder.tap("Show all cards")
    phone.page.get_by_label("Which cards").select_option("Green")
    expect(builder.offers).to_have_text(["Leprechaun", "Yog-Sothoth", "Zombie"])
    phone.page.get_by_label("Which cards").select_option("In the deck")
    builder.tap("Remove Intern")
    builder.expect_places("4 places left")
    expect(builder.offers).to_have_text(["Intern", "Victim"])
    phone.page.get_by_label("Difficulty").select_option("Hard")
    expect(builder.offers).to_have_count(0)


def test_problems_and_warnings_come_with_their_fixes(party, phone):
    builder = Builder.of(party, phone, "Settings")
    builder.tick("Bury a card")
    phone.audit("builder-problem", "Variations")
    expect(builder.problem).to_contain_text("Burying a card needs")
    phone.tap(builder.problem.locator(".button"))
    expect(builder.problem).to_contain_text("Ready to deal")
    assert builder.choice["cards"] == ["daughter", "martyr"]

    builder.tap("Cards", "Add Spy")
    expect(builder.problem).to_contain_text("Warning: Colours are never shown alone")
    phone.tap(builder.problem.get_by_text("More"))
    phone.audit("builder-deck", "Playsets")
    phone.tap("Drop")
    builder.expect_places("4 places left")

    builder.tap("Close")
    party.choose("private_eye")
    expect(builder.problem).to_contain_text("needs a buried card")
    phone.audit("builder-long-fix", "Playsets")
    phone.tap("Bury a card, and add")
    expect(builder.problem).to_contain_text("Ready to deal")


def test_a_laptop_shows_the_whole_deck_beside_the_cards(party, new_phone):
    party.choose("doctor", "blue_spy", "red_spy")
    laptop = new_phone(viewport=LAPTOP)
    builder = Builder.of(party, laptop)
    laptop.audit("builder-laptop-playsets", "Good for 7 players")
    builder.tap("Cards")
    deck = laptop.page.get_by_role("region", name="The deck")
    deck.get_by_role("button", name="Add the Engineer").click()
    expect(deck.locator(".mini-card", has_text="Engineer")).to_be_visible()
    laptop.audit("builder-laptop-cards", "Warning")


def test_one_phone_offers_only_what_it_can_referee(server, phone):
    table = host_unrefereed(server, phone, "one_phone")
    table.act("set_names", text="Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy")
    builder = Builder(table, phone)
    expect(phone.text("Good for 9 players")).to_be_visible()
    expect(builder.button("Use Running Repairs")).to_be_disabled()
    builder.tap("Hard")
    expect(phone.text("Surprise:")).to_be_visible()
    expect(builder.problem).to_contain_text("Ready to deal")

    builder.tap("Cards")
    phone.page.get_by_label("Find a card").fill("doctor")
    expect(builder.button("Add Doctor + Engineer")).to_be_disabled()
    phone.audit("builder-one-phone", "The Doctor needs the app to see each share")


def test_a_timer_builds_for_its_number_of_players(server, phone):
    table = host_unrefereed(server, phone, "timer")
    table.act("set_players", count=14)
    expect(phone.text("for 14 players")).to_be_visible()
    builder = Builder(table, phone)
    expect(phone.text("Good for 14 players")).to_be_visible()
    builder.tap("Use False Colours")
    builder.expect_places("Deck for 14 · 6 places left")


def test_a_host_can_prepare_before_the_guests_come(phone):
    phone.host("Ada")
    phone.tap("Cards & rules")
    phone.audit("builder-alone", "Good for 6 players")
    phone.tap("Use Running Repairs", "Done", "Fill with bots")
    expect(phone.text("Engineer")).to_be_visible()
    expect(phone.text("Deal when everyone is in")).to_be_visible()
