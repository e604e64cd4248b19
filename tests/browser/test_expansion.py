"""The Necroboomicon cards: the colour black, a win at once, and powers aimed at the other room."""

from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.eyes_shut import asked, hears, listen, shut_eyes
from tests.browser.harness.plots import (
    deal_until,
    expect_every_reason,
    seat_in_place,
    share,
    skip_to_verdict,
    start_together,
    use_power,
)
from tests.browser.harness.unrefereed import host_unrefereed

OTHER = {"A": "B", "B": "A"}


def test_black_has_a_word_a_symbol_and_its_colour_when_colours_are_forced(party, phone, new_phone):
    party.choose("the_black")
    party.seat(party.host, phone).tap("Black The Black")
    phone.audit("black-card", "The Black")
    marks = phone.page.locator(".deck .colour-mark")
    symbols = marks.locator("path").evaluate_all("all => all.map((it) => it.getAttribute('d'))")
    assert len(set(symbols)) == len(set(marks.all_text_contents())) == 3

    holder, other = start_together(party, "the_black", "president")
    holder.act("reveal", player=other.id, what="colour")
    with party.seat(other, phone).holding("Seen") as peek:
        expect(peek.locator(".colour-mark")).to_have_text("Black")
        phone.audit("black-seen", holder.name)
    forced = party.seat(other, new_phone(forced_colors="active"))
    with forced.holding("Hold to see") as peek:
        mark = peek.locator(".card .colour-mark")
        expect(mark).to_have_css("background-color", "rgb(0, 0, 0)")
        expect(mark).to_have_css("color", "rgb(255, 255, 255)")
        forced.photograph("black-forced")


def test_a_win_at_once_has_no_boom(party, phone, new_phone):
    party.choose("the_black")
    holder, other = start_together(party, "the_black", "president")
    screen = new_phone(viewport={"width": 1280, "height": 720}).open(f"/{party.code}/screen")
    party.seat(holder, phone)
    for each in (phone, screen):
        expect(each.text("1 of 3")).to_be_visible()
    with phone.lingering(), screen.lingering():
        share(other, holder, "colour")
        phone.audit("at-once", "nothing blows up")
        screen.audit("at-once-screen", "nothing blows up")
    skip_to_verdict(phone)
    phone.audit("at-once-verdict", "You won!")
    expect_every_reason(party, phone)
    expect(phone.page.locator(".stamp.won")).to_have_count(1)
    screen.audit("at-once-reveal", "Nobody dies")
    expect(screen.page.locator(".unmasked.black")).to_contain_text(holder.name)
    for each in (phone, screen):
        expect(each.page.locator(".banner")).to_have_css("background-color", "rgb(0, 0, 0)")
    phone.tap("See the recap")
    phone.audit("at-once-recap", "shared colours")
    expect(phone.page.locator(".blown")).to_have_count(0)


def test_the_timer_asks_for_a_room_only_if_the_share_kills_it(server, phone):
    table = host_unrefereed(server, phone, "timer")
    table.act("set_players", count=11)
    table.act("choose", choice={"cards": ["illuminati", "tuesday_knight", "dr_boom"]})
    phone.tap("We have the cards", "Start round 1", "Menu", "A share ended the game")
    phone.page.get_by_role("radio", name="Dr. Boom").check()
    expect(phone.button("It was in room A")).to_be_visible()
    phone.page.get_by_role("radio", name="Illuminati").check()
    with phone.lingering():
        phone.tap("End the game")
        phone.audit("at-once-timer", "nothing blows up")
    phone.audit("at-once-timer-verdict", "Nobody dies")


def start_with_a_tentaclese(party):
    """Returns its holder, who is in the smaller room, and the players of the other."""
    party.choose("blue_tentaclese", "red_tentaclese")
    deal_until(party, lambda: len(party.roommates(party.holder("blue_tentaclese"))) == 2)
    party.host.act("begin")
    me = party.holder("blue_tentaclese")
    return me, party.room(OTHER[me.room])


def test_the_tentaclese_pulls_a_player_from_the_other_room(party, phone, new_phone):
    me, across = start_with_a_tentaclese(party)
    pulled = party.seat(across[0], new_phone())
    party.seat(me, phone).tap("Power")
    phone.audit("tentaclese", f"Choose 1 in room {OTHER[me.room]}")
    expect(phone.page.locator(".option bdi")).to_have_text([guest.name for guest in across])
    phone.tap("Close")
    use_power(phone, across[0])
    pulled.audit("pulled", f"Go to room {me.room}")
    expect(phone.player(across[0].name)).to_be_visible()
    pulled.tap("I'm in room")
    with pulled.holding("Hold to see") as peek:
        expect(peek.locator(".card-name")).to_have_text("Blue Tentaclese")


def test_a_player_with_eyes_shut_is_told_where_to_go_and_not_by_what(party, phone):
    me, across = start_with_a_tentaclese(party)
    listen(phone)
    shut_eyes(party.seat(across[0], phone))
    me.act("power", players=[across[0].id])
    hears(phone, f"Go to room {me.room}")
    asked(phone, f"Go to room {me.room}")
    assert "Tentaclese" not in phone.page.locator("html").get_attribute("data-said")


def test_the_telepath_names_a_hostage_of_the_other_room(server, phone):
    party = Party(server, players=7)
    party.choose("telepath", hostages=[1, 1])
    party.start()
    me = party.holder("telepath")
    party.seat(me, phone).tap("Power")
    phone.audit("telepath-early", "last round")
    expect(phone.button("Use my power")).to_have_count(0)
    party.exchange()
    named = party.room(OTHER[me.room])[-1]
    use_power(seat_in_place(party, me, phone), named)
    with phone.holding("My card") as peek:
        expect(peek.locator(".memo")).to_contain_text(named.name)
        phone.audit("telepath-named", "Telepath")
    sent = party.exchange()
    skip_to_verdict(phone)
    expect(phone.text("You won!" if named in sent else "You lost")).to_be_visible()
    expect_every_reason(party, phone)
