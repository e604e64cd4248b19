"""A group's own cards, on every screen that shows a card."""

import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.harness.fit import misfits_of
from tests.browser.harness.phone import NARROW
from tests.browser.harness.plots import (
    expect_every_reason,
    seat_in_place,
    share,
    skip_to_verdict,
    start_together,
)
from tests.browser.harness.unrefereed import host_unrefereed
from tworooms.decks.own_cards import LONGEST_NAME, LONGEST_TEXT

TV = {"width": 1280, "height": 720}
BODYGUARD = {
    "id": "bodyguard",
    "name": "Bodyguard",
    "colour": "grey",
    "text": "Finish beside the President, and alive.",
    "wins": {"all": [{"with": "president"}, "alive"]},
}
PHRASES = {
    "markup": ("<b>Keeper</b> of the Wardrobe ", "<img src=x> Mind the coats & hats, all night. "),
    "unbroken": ("W", "m"),
    "arabic": ("حارس الرئيس ", "ابق بجانب الرئيس حتى النهاية! "),
}


def filled(phrase, length):
    return (phrase * length)[: length - 1] + "!"


def longest(kind):
    name, text = PHRASES[kind]
    return BODYGUARD | {"name": filled(name, LONGEST_NAME), "text": filled(text, LONGEST_TEXT)}


def fits(phone, screen, showing):
    phone.audit(screen, showing)
    assert misfits_of(phone.page) == [], screen


@pytest.mark.parametrize("kind", PHRASES)
def test_the_longest_card_fits_from_the_lobby_to_the_recap(party, new_phone, kind):
    card = longest(kind)
    name, direction = card["name"], "rtl" if kind == "arabic" else "ltr"
    party.choose("bodyguard", own_cards=[card], hostages=[1])
    phone = party.seat(party.guests[1], new_phone(viewport=NARROW))
    tile = phone.page.locator(".mini-card", has_text=name)
    tile.scroll_into_view_if_needed()
    fits(phone, f"own-{kind}-lobby", name)
    phone.tap(tile)
    expect(phone.page.locator(".card-text")).to_have_text(card["text"])
    expect(phone.page.locator(".card-text")).to_have_css("direction", direction)
    fits(phone, f"own-{kind}-look-up", "How the referee reads it")

    holder, other = start_together(party, "bodyguard", "bomber")
    with party.seat(holder, phone).holding("My card") as peek:
        expect(peek.locator(".card-name")).to_have_text(name)
        expect(peek.locator(".reading")).to_contain_text("President")
        phone.audit(f"own-{kind}-held", "Slide your finger up")
        if kind != "unbroken":
            expect(peek.locator(".card")).to_be_in_viewport(ratio=1)
    share(holder, other)
    with party.seat(other, phone).holding("Seen") as peek:
        expect(peek.locator(".card-line")).to_be_in_viewport(ratio=1)
        phone.audit(f"own-{kind}-seen", name)

    party.exchange()
    skip_to_verdict(party.seat(holder, phone))
    fits(phone, f"own-{kind}-results", name)
    expect_every_reason(party, phone)
    phone.tap("See the recap", "Step by step")
    expect(phone.page.locator(".recap-scene")).to_contain_text(name)
    assert misfits_of(phone.page) == []
    phone.photograph(f"own-{kind}-recap")
    screen = new_phone(viewport=TV).open(f"/{party.code}/screen")
    screen.audit(f"own-{kind}-screen", name)
    expect(screen.page.locator(".held", has_text=name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("id", ["bodyguard", "constructor"])
def test_guests_follow_an_edit_and_an_old_game_keeps_its_card(party, phone, id):
    first = BODYGUARD | {"id": id}
    second = first | {"text": "Never leave your room.", "wins": "stayed"}
    third = second | {"name": "Hermit"}
    party.choose(id, own_cards=[first], hostages=[1])
    party.seat(party.guests[1], phone).tap("Grey Bodyguard")
    expect(phone.page.locator(".card-text")).to_have_text(first["text"])
    party.choose(id, own_cards=[second], hostages=[1])
    expect(phone.page.locator(".card-text")).to_have_text(second["text"])
    phone.tap("Close")

    party.start()
    party.exchange()
    skip_to_verdict(phone)
    party.host.act("abandon")
    party.choose(id, own_cards=[third], hostages=[1])
    expect(phone.page.locator(".deck")).to_contain_text("Hermit")
    expect(phone.page.locator(".past-ending")).to_contain_text("Bodyguard")
    phone.tap("Go to it")
    party.start()
    phone.tap("Cards in this game")
    expect(phone.page.locator(".deck")).to_contain_text("Hermit")
    expect(phone.page.locator(".deck")).not_to_contain_text("Bodyguard")

    phone.reload()
    phone.tap("Menu", "Last game's result", "Step by step")
    expect(phone.page.locator(".recap-scene")).to_contain_text("Bodyguard")
    expect(phone.page.locator(".recap-scene")).not_to_contain_text("Hermit")


@pytest.mark.parametrize(("answer", "result"), [("Yes", "You won!"), ("No", "You lost")])
def test_a_call_on_honour(party, phone, answer, result):
    poet = BODYGUARD | {"name": "Poet", "text": "Speak only in rhyme.", "wins": "honour"}
    party.choose("bodyguard", own_cards=[poet], hostages=[1])
    party.start()
    party.exchange()
    with seat_in_place(party, party.holder("bodyguard"), phone).holding("My card") as peek:
        phone.audit("own-held", "Speak only in rhyme.")
        expect(peek.locator(".reading")).to_be_in_viewport(ratio=1)
        expect(phone.text("Slide your finger up")).to_be_hidden()
    phone.tap(phone.page.get_by_role("radio", name=answer))
    phone.audit("honour-call", "On your honour")
    phone.tap("Make the call")
    skip_to_verdict(phone)
    expect(phone.text(result)).to_be_visible()


def test_one_phone_shows_the_longest_card_with_its_room(server, new_phone):
    phone, card = new_phone(viewport=NARROW), longest("markup")
    table = host_unrefereed(server, phone, "one_phone")
    table.act("choose", choice={"cards": ["bodyguard"], "own_cards": [card]})
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
    phone.field("Who is playing?").fill(", ".join(names))
    phone.tap("Check the names", "Deal")
    seen = []
    for name in names:
        phone.tap(f"I am {name}")
        with phone.holding("Hold to see your room") as peek:
            seen.append(peek.locator(".card-name").text_content())
            expect(peek.locator(".my-room")).to_be_in_viewport(ratio=1)
            if seen[-1] == card["name"]:
                phone.audit("own-one-phone", "How the referee reads it")
        phone.tap("Done, hide it")
    assert seen.count(card["name"]) == 1


def test_the_timer_lists_prints_and_leaves_the_card_to_its_holder(server, new_phone):
    phone = new_phone(viewport=NARROW)
    table = host_unrefereed(server, phone, "timer")
    table.act("set_players", count=7)
    choice = {"cards": ["bodyguard"], "own_cards": [BODYGUARD], "settings": {"hostages": [1]}}
    table.act("choose", choice=choice)
    expect(phone.button("Grey Bodyguard")).to_be_visible()
    phone.tap("Print cards")
    with phone.page.expect_download() as download:
        phone.tap("Download")
    with pdfplumber.open(io.BytesIO(download.value.path().read_bytes())) as pdf:
        assert "bodyguard" in " ".join(page.extract_text() for page in pdf.pages).lower()
    phone.tap("Close")
    for command in ("deal", "begin", "bell"):
        table.act(command)
    for room in "AB":
        table.act("ready", room=room, phase="choosing")
    while question := table.view()["table"].get("question"):
        table.act("reply", question=question["number"], answer=question["answers"][0]["answer"])
    skip_to_verdict(phone)
    fits(phone, "own-timer", "How the referee reads it")
