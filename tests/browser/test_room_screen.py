import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.unrefereed import audit_and_reload, host_unrefereed

TV = {"width": 1920, "height": 1080}
SCREENS = {
    "tv": TV,
    "tablet": {"width": 768, "height": 1024},
    "phone": {"width": 360, "height": 640},
    "sideways": {"width": 640, "height": 360},
}

LISTEN = """
  window.said = [];
  window.tones = 0;
  speechSynthesis.speak = (utterance) => said.push(utterance.text);
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""
OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll(".fitted")]
  .some((box) => box.scrollHeight > box.clientHeight)"""


def names_in(screen, room):
    return screen.page.get_by_role("list", name=f"In room {room}").locator("bdi")


def expect_rooms(screen, party):
    for room in "AB":
        expect(names_in(screen, room)).to_have_text(sorted(g.name for g in party.room(room)))


def test_a_room_screen_follows_a_game_on_phones(party, new_phone):
    screen = new_phone(viewport=TV).open()
    screen.tap("Room screen")
    screen.page.get_by_label("The game's code").fill(party.code.lower())
    screen.audit("screen-code", "It shows no secrets.")
    screen.tap("Show it")
    expect(screen.page.locator("dialog")).to_have_count(0)
    screen.tap("Set up this screen")
    screen.page.get_by_role("radio", name="Room B").check()
    screen.audit("screen-options", "Keep this screen awake")
    screen.tap("Close")
    audit_and_reload(screen, "screen-lobby", "Scan to join")
    assert screen.code == party.code

    party.host.act("deal")
    audit_and_reload(screen, "screen-dealt", "Go to your rooms")
    expect_rooms(screen, party)
    party.host.act("begin")
    audit_and_reload(screen, "screen-round", "Each room sends 1")
    expect(screen.page.locator(".here")).to_contain_text("Room B")
    party.host.act("pause")
    audit_and_reload(screen, "screen-paused", "Paused")
    party.host.act("resume")

    for number in (1, 2):
        with screen.lingering():
            expect(screen.text(f"Round {number} of 3")).to_be_visible()
            hostage, _ = party.exchange()
            screen.audit("screen-moves", f"{hostage.name} to room B")
        expect_rooms(screen, party)

    party.host.act("bell")
    for room in "AB":
        leader = next(guest for guest in party.room(room) if "send" in guest.view()["can"])
        leader.act("send", players=[party.roommates(leader)[0].id])
        if room == "A":
            audit_and_reload(screen, "screen-parley", "Waiting for hostages from room B.")
            expect(screen.page.locator(".standing")).to_have_text(["Ready", "Not ready"])
    audit_and_reload(screen, "screen-calls", "Keep your cards hidden")
    expect(screen.page.get_by_text("Bomber")).to_have_count(0)

    party.holder("gambler").act("call", answer="red")
    screen.tap("Skip")
    headline = party.host.view()["game"]["verdict"]["headline"]
    audit_and_reload(screen, "screen-reveal", headline.rstrip("."))
    expect(screen.page.locator(".unmasked", has_text="Bomber")).to_contain_text(
        party.holder("bomber").name
    )
    party.host.act("abandon")
    expect(screen.text("Scan to join")).to_be_visible()


def test_the_lobby_leads_to_a_screen_that_does_not_use_the_hosts_seat(party, phone):
    party.seat(party.host, phone).tap("Add a room screen")
    phone.audit("screen-directions", f"{party.code}/screen")
    with phone.context.expect_page() as opened:
        phone.page.get_by_role("link", name="Open it here").tap()
    frames = []
    tab = opened.value
    tab.get_by_text("Scan to join").wait_for()
    tab.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    party.start()
    tab.reload()
    expect(tab.get_by_role("timer")).to_be_visible()
    assert any('"seats"' in frame for frame in frames)
    assert not any('"hand"' in frame for frame in frames)


def test_it_checks_its_sound_rings_and_speaks(party, phone):
    phone.context.add_init_script(LISTEN)
    phone.open(f"/{party.code}/screen").tap("Tap for sound")
    phone.page.wait_for_function("() => tones > 0")
    expect(phone.button("Tap for sound")).to_have_count(0)
    party.start()
    expect(phone.clock).to_be_visible()
    phone.tap("Set up this screen")
    phone.page.get_by_label("Speak the announcements").check()
    phone.tap("Close")
    phone.page.evaluate("tones = 0")

    hostage, _ = party.exchange()
    phone.page.wait_for_function("() => said.includes('Round 2 of 3. Each room sends 1.')")
    said = phone.page.evaluate("said")
    assert said[0] == "Announcements are on."
    assert "Time's up." in said
    assert any(f"To room B: {hostage.name}." in line for line in said)
    assert phone.page.evaluate("tones") > 0


@pytest.mark.parametrize(
    ("size", "players"), [("tv", 200), ("tablet", 30), ("phone", 12), ("sideways", 12)]
)
def test_every_name_fits_beside_a_large_clock(server, new_phone, size, players):
    party = Party(server, players)
    screen = new_phone(viewport=SCREENS[size]).open(f"/{party.code}/screen")
    screen.audit(f"screen-lobby-{size}", f"{players} players")
    assert not screen.page.evaluate(OVERFLOWS)
    party.start()
    screen.audit(f"screen-round-{size}", "Round 1 of 3")
    assert not screen.page.evaluate(OVERFLOWS)
    expect(names_in(screen, "A")).to_have_count(players // 2)
    assert screen.clock.bounding_box()["width"] > min(SCREENS[size].values()) / 2


@pytest.mark.parametrize(("players", "letters"), [(24, 26), (30, 40)])
def test_long_names_all_show_on_a_small_television(server, new_phone, players, letters):
    party = Party(server, 1)
    for number in range(1, players):
        party.join(f"{number} Maximiliana Featherstonehaugh-Wodehouse"[:letters])
    screen = new_phone(viewport={"width": 960, "height": 540}).open(f"/{party.code}/screen")

    def check(name, showing):
        screen.audit(f"screen-long-{players}-{name}", showing)
        screen.page.wait_for_function(f"() => !({OVERFLOWS})()")
        expect(screen.page.locator(".fitted li")).to_have_count(players)

    check("lobby", f"{players} players")
    party.host.act("deal")
    check("dealt", "Go to your rooms")
    party.host.act("begin")
    check("round", "Round 1 of 3")
    with screen.lingering():
        party.exchange()
        check("moves", "3 from each room")
    party.exchange()
    party.exchange()
    screen.reload()
    screen.tap("Skip")
    check("reveal", "Blown up")


def test_a_locked_game_invites_nobody(party, phone):
    phone.open(f"/{party.code}/screen").text("Scan to join").wait_for()
    party.host.act("lock", locked=True)
    phone.audit("screen-locked", "Locked")
    expect(phone.text("Scan to join")).to_have_count(0)
    party.start()
    expect(phone.clock).to_be_visible()
    expect(phone.text("Just arrived?")).to_have_count(0)
    party.host.act("lock", locked=False)
    expect(phone.text("Just arrived?")).to_be_visible()


def test_the_reveal_suits_a_phone_either_way_up(server, phone):
    party = Party(server, 8)
    party.start()
    for _ in range(3):
        party.exchange()
    phone.open(f"/{party.code}/screen").tap("Skip")
    for size in ("phone", "sideways"):
        phone.page.set_viewport_size(SCREENS[size])
        phone.audit(f"screen-reveal-{size}", "Blown up")
    expect(phone.page.locator(".unmasked")).to_have_count(8)


def test_it_follows_a_timer(server, new_phone):
    timer = host_unrefereed(server, new_phone(), "timer")
    screen = new_phone(viewport=TV).open(f"/{timer.view()['party']['code']}/screen")
    screen.audit("screen-timer-lobby", "10 players")
    timer.act("deal")
    timer.act("begin")
    screen.audit("screen-timer", "Round 1 of 3")
    for _ in range(3):
        timer.act("bell")
        for room in "AB":
            timer.act("ready", room=room, phase="choosing")
    screen.audit("screen-timer-question", "Which room is the Bomber in?")
    for number, room in enumerate("AB"):
        timer.act("reply", question=number, answer=room)
    screen.tap("Skip")
    screen.audit("screen-timer-outcome", "Blue wins")
