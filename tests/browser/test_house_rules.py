"""A group's own rounds, odd card and premature loss, from the builder to the recap."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.builder import Builder
from tests.browser.harness.fit import misfits_of
from tests.browser.harness.phone import NARROW
from tests.browser.harness.plots import (
    deal_until,
    expect_every_reason,
    seat_in_place,
    skip_to_verdict,
)
from tests.browser.harness.unrefereed import host_unrefereed


def test_the_host_sets_house_rules_and_the_lengths_follow(party, phone, new_phone):
    builder = Builder.of(party, phone, "Settings")
    guest = party.seat(party.guests[1], new_phone(viewport=NARROW))
    expect(phone.field("Your own rounds and hostages")).to_be_hidden()
    builder.tick("Your own lengths")
    phone.tap(phone.text("House rules"))
    builder.tick("Your own rounds and hostages", "Premature loss")
    builder.tap(*["One more round"] * 6, "One more hostage in round 2")
    expect(builder.button("One more round")).to_be_disabled()
    phone.field("The odd card").select_option(label="Intern")
    expect(guest.button("Grey Intern")).to_be_visible()
    settings = builder.choice["settings"]
    assert settings["hostages"] == [1, 2, *[1] * 7]
    assert settings["timing"] == [180, 120, *[60] * 7]
    assert settings["variations"] == ["premature_loss"]
    phone.audit("house-rules", "Hostages from each room")
    expect(guest.page.locator(".schedule li")).to_have_count(9)
    guest.page.locator(".rules").scroll_into_view_if_needed()
    guest.audit("house-lobby", "Round 9")
    assert misfits_of(guest.page) == []

    builder.tap("One more hostage in round 2")
    expect(builder.problem).to_contain_text("can send 2 at most")
    builder.tap(*["One round fewer"] * 8)
    expect(builder.button("One round fewer")).to_be_disabled()
    expect(guest.page.locator(".schedule li")).to_have_count(1)
    builder.tick("Three rounds")
    expect(guest.page.locator(".schedule strong")).to_have_text(["3:00"] * 3)
    assert not builder.choice["settings"].get("hostages")


def test_the_odd_card_is_one_that_needs_no_other(party, phone):
    party.choose(odd_card="survivor")
    Builder.of(party, phone, "Settings")
    expect(phone.field("The odd card")).to_have_value("survivor")
    offered = set(phone.field("The odd card").locator("option").all_text_contents())
    assert {"Gambler", "Intern", "Hot Potato"} <= offered
    assert not {"Romeo", "Sniper", "Private Eye", "Zombie", "Doctor", "The Black"} & offered


@pytest.mark.parametrize(
    ("keys", "length", "fields"),
    [
        (["9", "0"], "1:30", ["1", "30"]),
        (["1", "5", "0"], "2:30", ["2", "30"]),
        (["4", "5"], "3:45", ["3", "45"]),
        (["9", "0", "Backspace"], "3:09", ["3", "9"]),
    ],
)
def test_seconds_past_a_minute_are_the_whole_round(party, phone, keys, length, fields):
    builder = Builder.of(party, phone, "Settings")
    builder.tick("Your own lengths")
    phone.field("Round 1 seconds").focus()
    for key in (*keys, "Tab"):
        phone.page.keyboard.press(key)
    expect(phone.page.locator(".columns .schedule strong")).to_have_text([length, "2:00", "1:00"])
    for unit, value in zip(("minutes", "seconds"), fields, strict=True):
        expect(phone.field(f"Round 1 {unit}")).to_have_value(value)


@pytest.mark.parametrize("rounds", [1, 9])
def test_a_game_of_one_round_or_of_nine(server, new_phone, rounds):
    party = Party(server, players=6)
    party.choose(hostages=[2] * rounds)
    party.start()
    phone = party.seat(party.host, new_phone(viewport=NARROW))
    screen = new_phone(viewport={"width": 1280, "height": 720}).open(f"/{party.code}/screen")
    phone.audit(f"rounds-{rounds}-first", f"1 of {rounds}")
    expect(phone.clock).to_contain_text(f"{rounds - 1}:")
    for number in range(1, rounds + 1):
        expect(phone.text(f"{number} of {rounds}")).to_be_attached()
        expect(screen.text(f"Round {number} of {rounds}")).to_be_visible()
        party.exchange()
    skip_to_verdict(phone)
    expect_every_reason(party, phone)
    phone.tap("See the recap")
    titles = [*(f"Round {number}" for number in range(1, rounds + 1)), "The end"]
    expect(phone.page.locator(".path-bends .eyebrow")).to_have_text(titles)
    phone.audit(f"rounds-{rounds}-recap", "Round 1")
    phone.tap("Step by step", "List")
    phone.audit(f"rounds-{rounds}-moments", f"Round {rounds}")


@pytest.mark.parametrize("mode", ["timer", "one_phone"])
def test_nine_rounds_without_a_phone_each(server, phone, mode):
    table = host_unrefereed(server, phone, mode)
    if mode == "one_phone":
        phone.field("Who is playing?").fill("Ann, Bo, Cy, Di, Ed, Flo")
        phone.tap("Check the names")
        expect(phone.text("6 players")).to_be_visible()
    table.act("choose", choice={"settings": {"hostages": [2, *[1] * 8]}})
    table.act("deal")
    table.act("begin")
    phone.reload()
    phone.audit(f"nine-rounds-{mode}", "Round 1 of 9")
    expect(phone.text("Each room sends 2")).to_be_visible()


def test_a_premature_loss_is_told_in_private_and_ends_in_a_call(server, phone, new_phone):
    party = Party(server, players=6)
    party.choose("traveler", "survivor", variations=["premature_loss"])
    # `exchange` sends the last of each room, so a Traveler among the first two players stays.
    deal_until(party, lambda: any(guest.card == "traveler" for guest in party.guests[:2]))
    party.host.act("begin")
    me = party.holder("traveler")
    other = party.roommates(me)[0]
    sent = party.exchange() + party.exchange()
    assert me not in sent
    seat_in_place(party, me, phone)
    bystander = seat_in_place(party, other, new_phone())
    for each in (phone, bystander):
        expect(each.prompt).to_contain_text("Hold to see")
    assert phone.prompt.inner_html() == bystander.prompt.inner_html()
    expect(phone.page.locator("body")).not_to_contain_text("out of reach")
    with bystander.holding("Hold to see") as peek:
        expect(peek).to_contain_text("Yours stays as it was.")
    with phone.holding("Hold to see"):
        phone.audit("lost-early", "so it has a new one")
    with phone.holding("My card") as peek:
        expect(peek.locator(".memo.change")).to_contain_text("call the outcome")

    party.exchange()
    seat_in_place(party, me, phone).tap(phone.page.get_by_role("radio", name="Neither"))
    phone.tap("Make the call")
    skip_to_verdict(phone)
    phone.audit("lost-early-verdict", "Had lost already")


def test_an_own_card_can_be_the_odd_card(party, phone, new_phone):
    poet = {"id": "poet", "name": "Poet", "colour": "grey", "text": "Rhyme.", "wins": "honour"}
    party.choose("poet", own_cards=[poet])
    builder = Builder.of(party, phone, "Cards")
    builder.tap("Remove Poet", "Settings")
    phone.tap(phone.text("House rules"))
    phone.field("The odd card").select_option(label="Poet")
    guest = party.seat(party.guests[1], new_phone())
    expect(guest.text("The Poet takes the place")).to_be_visible()
    assert builder.choice["settings"]["odd_card"] == "poet"
    assert party.host.view()["plan"]["deck"]["poet"] == 1
