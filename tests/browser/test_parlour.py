"""The parlour edition's cards, each on its holder's phone."""

from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import (
    expect_every_reason,
    seat_in_place,
    share,
    skip_to_verdict,
    start_together,
)

PAIRS = [f"{team}_{card}" for card in ("negotiator", "blind", "spy") for team in ("blue", "red")]
SPECIALS = [
    *PAIRS,
    *("spouse", "martyr", "doctor", "engineer", "agoraphobe", "hot_potato", "zombie", "gambler"),
]


def test_a_game_with_every_special_card(server, phone, new_phone):
    party = Party(server, players=16)
    party.choose(*SPECIALS, edition="parlour")
    vip, doctor = start_together(party, "president", "doctor")
    party.seat(vip, phone)
    with phone.holding("My card"):
        phone.audit("vip", "To do: Share cards with the Doctor")
    doctor.act("ask", player=vip.id, what="card")
    phone.tap("Accept")
    expect(phone.button("Hold to see")).to_be_visible()
    for guest, other in ((vip, "Doctor"), (doctor, "VIP")):
        with party.seat(guest, phone).holding("My card") as peek:
            expect(peek).to_contain_text(f"Done: Share cards with the {other}")

    for _ in range(3):
        party.exchange()
    gambler = seat_in_place(party, party.holder("gambler"), new_phone())
    expect(gambler.page.get_by_role("radio")).to_have_count(2)
    gambler.tap(gambler.page.get_by_role("radio", name="Blue"), "Make the call")
    skip_to_verdict(gambler)
    gambler.audit("parlour-verdict", "The VIP shared cards with the Doctor.")
    expect_every_reason(party, gambler)


def test_the_bitten_are_told_at_once_and_under_cover(party, phone):
    party.choose("zombie", edition="parlour")
    me, zombie = start_together(party, "president", "zombie")
    party.seat(me, phone)
    zombie.act("ask", player=me.id, what="card")
    phone.tap("Accept")
    expect(phone.prompt).to_contain_text("For your eyes only")
    assert "zombie" not in phone.page.locator("#app").inner_html().lower()
    with phone.holding("Hold to see") as peek:
        phone.audit("bitten", "You were bitten!")
        expect(peek.locator(".memo").last).to_be_in_viewport(ratio=1)
    with phone.holding("My card"):
        phone.audit("zombie-objective", "You win only if every player is a zombie")


def test_a_swap_that_a_sleeping_phone_missed_is_still_news(party, phone):
    party.choose("hot_potato", edition="parlour")
    me, potato = start_together(party, "bomber", "hot_potato")
    share(potato, me)
    with party.seat(me, phone).holding("Hold to see") as peek:
        phone.audit("swapped", "you are now the Hot Potato")
        expect(peek.locator(".card-name")).to_have_text("Hot Potato")
    phone.reload()
    assert phone.read_card() == "Hot Potato"
    expect(phone.button("Hold to see")).to_have_count(0)


def test_only_negotiators_show_secret_cards(party, phone):
    party.choose("blue_negotiator", "red_negotiator", edition="parlour")
    blue, red = start_together(party, "blue_negotiator", "red_negotiator")
    other = next(guest for guest in party.roommates(blue) if guest is not red)
    party.seat(other, phone).tap(phone.player(blue.name))
    phone.audit("secret-cards", "unless yours says otherwise")
    phone.tap("Share cards")
    expect(phone.page.locator(".notice")).to_have_text("Cards stay secret in this game.")

    party.seat(blue, phone).choose(phone.player(red.name), "Share cards")
    red.act("accept", player=blue.id)
    with phone.holding("Hold to see") as peek:
        expect(peek.locator(".card-name")).to_have_text("Red Negotiator")


def test_a_spy_shows_the_other_colour(party, phone):
    party.choose("blue_spy", "red_spy", edition="parlour", showing="colour")
    party.start()
    spy = party.holder("blue_spy")
    me = party.roommates(spy)[0]
    party.seat(me, phone).choose(phone.player(spy.name), "Share colours")
    spy.act("accept", player=me.id)
    with phone.holding("Hold to see") as peek:
        expect(peek.locator(".card")).to_have_text("Red")
    with party.seat(spy, phone).holding("My card") as peek:
        phone.audit("spy", "Spy")
        expect(peek.locator(".card-text")).to_contain_text("Blue")


def test_the_bell_commits_the_pick(party, phone, new_phone):
    party.choose(edition="parlour")
    party.start()
    me, hostage, *_ = party.room("A")
    hostage.act("appoint", player=me.id)
    party.seat(me, phone).audit("pick-by-the-bell", "the bell sends your pick")
    phone.tap(f"Hostage: {hostage.name}")
    expect(party.seat(hostage, new_phone()).player(hostage.name)).to_contain_text("hostage")
    party.host.act("bell")
    expect(phone.prompt).to_contain_text("Waiting for hostages from room B")
    phone.audit("pick-committed", "hostages are final")
