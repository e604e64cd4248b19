"""A reload, a sleep, a restart or a poor network puts each player back where they were."""

from playwright.sync_api import expect

OUTAGE = "WebSocket connection|net::ERR_"


def test_a_reload_keeps_the_seat_the_card_and_what_was_seen(party, phone):
    party.start()
    me, friend, *_ = party.room("A")
    friend.act("reveal", player=me.id, what="card")
    card = party.seat(me, phone).read_card()
    phone.page.reload()
    assert (phone.read_card(), phone.room) == (card, "A")
    with phone.holding("Seen") as peek:
        expect(peek).to_contain_text(friend.name)
    phone.open().tap(f"Back to party {party.code}")
    expect(phone.player(me.name)).to_contain_text("you")


def test_a_hostage_who_was_gone_is_told_to_move_until_they_have(party, phone):
    party.start()
    party.seat(party.room("A")[-1], phone).open("about:blank")
    party.exchange()
    phone.open(f"/{party.code}")
    expect(phone.text("Go to room B")).to_be_visible()
    phone.page.reload()
    phone.tap("I'm in room B")
    phone.page.reload()
    assert phone.room == "B"
    expect(phone.text("Go to room B")).to_be_hidden()


def test_a_restart_hides_the_card_and_then_puts_the_player_back(party, phone, server):
    party.start()
    me, friend, *_ = party.room("A")
    phone.tolerate(OUTAGE)
    card = party.seat(me, phone).read_card()
    phone.page.wait_for_load_state("networkidle")

    server.kill()
    try:
        expect(phone.text("Reconnecting")).to_be_visible()
        with phone.holding("My card") as peek:
            expect(peek).to_have_text("Reconnecting…")
    finally:
        server.start()

    expect(phone.text("Reconnecting")).to_be_hidden()
    assert (phone.read_card(), phone.room) == (card, "A")
    expect(phone.player(friend.name)).to_be_visible()


def test_a_tap_whose_answer_was_lost_counts_once(party, phone):
    sent = []

    def lose_the_first_answer(page_side):
        server_side = page_side.connect_to_server()

        def forward(message):
            server_side.send(message)
            if "add_bots" in message:
                sent.append(message)
                if len(sent) == 1:
                    server_side.on_message(lambda _: page_side.close())

        page_side.on_message(forward)

    phone.page.route_web_socket("**/api/socket", lose_the_first_answer)
    party.seat(party.host, phone).tap("Add a bot")
    expect(phone.text("8 players")).to_be_visible()
    phone.tap("Lock")
    expect(phone.button("Unlock")).to_be_visible()
    assert len(sent) == 2
    assert len(party.host.view()["party"]["members"]) == 8


def test_plain_http_carries_a_game_when_no_socket_opens(party, phone):
    phone.page.route_web_socket("**/api/socket", lambda socket: socket.close())
    party.start()
    me, friend, *_ = party.room("A")
    party.seat(me, phone).choose(phone.player(friend.name), "Share cards")
    friend.act("accept", player=me.id)
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{friend.name} shared")


def test_a_phone_whose_clock_is_ten_minutes_fast_counts_with_the_rest(party, phone):
    phone.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 600_000; }")
    party.start()
    party.seat(party.host, phone)
    expect(phone.clock).to_contain_text("2:")
    expect(phone.page.locator(".bell")).to_have_count(0)


def test_a_second_tab_shares_the_seat_until_it_joins_as_someone_else(party, phone):
    phone.join(party.code, "Zed")
    first_tab, phone.page = phone.page, phone.context.new_page()
    phone.open(f"/{party.code}")
    expect(phone.player("Zed")).to_contain_text("you")
    phone.tap("Menu", "Join as someone else")
    phone.enter_name("Yara", "Join")
    expect(phone.player("Yara")).to_contain_text("you")

    phone.page = first_tab
    phone.page.reload()
    expect(phone.player("Zed")).to_contain_text("you")


def test_a_browser_without_storage_can_host(phone):
    phone.context.add_init_script(
        """for (const area of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, area, { get() { throw new Error("Storage is off."); } });
        }"""
    )
    phone.host("Ada")
    expect(phone.player("Ada")).to_contain_text("you · host")
