"""What a host with only a phone does, on the site as a plain file server gives it."""

import base64
import io
import json
import re
from unicodedata import normalize

import pdfplumber
from playwright.sync_api import expect

from tests.browser.harness.plots import skip_to_verdict
from tests.site.harness import (
    FOLDER,
    NAMES,
    go_offline,
    reload,
    seconds_left,
    start_timer,
    started,
    upload,
    visit,
)
from tworooms.files.games import read_game

OTHER = {"A": "B", "B": "A"}
SECOND_DEVICE = re.compile(
    "room screen|second clock|scan|remote play|voice call|help someone", re.I
)

SEAT = """() => {
  const code = new URLSearchParams(location.search).get("party");
  return [code, JSON.parse(localStorage[`tworooms.v1.token.${code}`])];
}"""
# The host rings each bell and waits for nobody.
PLAY_OUT = """async ([code, token]) => {
  const headers = JSON.stringify({ Authorization: `Bearer ${token}` });
  const call = async (method, path, message) => {
    const body = new TextEncoder().encode(JSON.stringify(message));
    const reply = await host.request(method, `/api/parties/${code}/${path}`, headers, body);
    return JSON.parse(new TextDecoder().decode(reply.toJs()[2]));
  };
  for (let step = 0; step < 60; step++) {
    const { game, can } = (await call("GET", "view")).view;
    if (game.verdict) return;
    const name = ["move_on", "bell", "draw_leader"].find((each) => can[each] && !can[each].why);
    const action = { do: name, room: can[name]?.rooms?.[0] };
    await call("POST", "act", { t: "act", id: `step${step}`, action });
  }
}"""
# As the page would ask, but that the reply stays here.
PRINT = """(order) => new Promise((resolve) => {
  const base64 = (bytes) => btoa(Array.from(bytes, (each) => String.fromCharCode(each)).join(""));
  self.postMessage = ({ t, reply }) => t === "progress" || resolve(base64(reply?.body ?? []));
  const body = new TextEncoder().encode(JSON.stringify(order));
  const headers = { "Content-Type": "application/json" };
  const call = { method: "POST", address: "/api/print", headers, body };
  self.onmessage({ data: { t: "request", id: 0, call } });
})"""


def expect_nothing_for_a_second_device(phone):
    expect(phone.page.get_by_text(SECOND_DEVICE)).to_have_count(0)
    expect(phone.page.locator(".ticket, .code-field, img")).to_have_count(0)


def look(phone, name):
    phone.tap(f"I am {name}")
    with phone.holding("Hold to see your room") as peek:
        seen = (
            peek.locator(".my-room").text_content()[-1],
            peek.locator(".card-name").text_content(),
        )
    phone.tap("Done, hide it")
    return seen


def test_one_phone_plays_to_the_verdict_through_a_reload_and_a_closed_tab(phone, host):
    visit(phone).audit("site-home", "Ready to play with no network")
    expect_nothing_for_a_second_device(phone)
    phone.tap("Play on one phone")
    phone.field("Who is playing?").fill("\n".join(f"\U0001f389 {name}" for name in NAMES))
    phone.tap("Check the names")
    phone.audit("site-names", "6 players")
    expect_nothing_for_a_second_device(phone)
    phone.tap("Deal")
    seen = {name: look(phone, name) for name in NAMES}
    rooms = {name: room for name, (room, _) in seen.items()}
    holder = {card: name for name, (_, card) in seen.items()}

    phone.tap("Start round 1")
    expect(phone.clock).to_have_text(re.compile("2:[0-5]"))
    before = seconds_left(phone)
    reload(phone)
    phone.audit("site-round", "Round 1 of 3")
    assert 0 < seconds_left(phone) <= before
    expect(phone.button("Pause")).to_be_visible()

    for number in (1, 2, 3):
        if number == 2:
            closing, phone.page = phone.page, phone.context.new_page()
            closing.close()
            visit(phone).audit("site-home-in-play", "Back to your game")
            phone.tap("Back to your game")
        expect(phone.text(f"Round {number} of 3")).to_be_visible()
        phone.choose("Menu", "Ring the bell")
        sent = {room: next(name for name in NAMES if rooms[name] == room) for room in OTHER}
        for room, name in sent.items():
            phone.tap(f"I lead room {room}")
            phone.page.get_by_label(name, exact=True).check()
            phone.tap("Lock in")
            rooms[name] = OTHER[room]
        phone.tap("They have moved")

    winner = "Red" if rooms[holder["Bomber"]] == rooms[holder["President"]] else "Blue"
    phone.tap("Skip")
    phone.audit("site-verdict", f"{winner} wins")
    phone.tap("See the recap")
    expect(phone.page.locator(".paths")).to_be_visible()
    phone.tap("The evening so far")
    phone.audit("site-evening", "1 game")
    assert [path for path in host.asked if not path.startswith(FOLDER)] == []
    assert [path for path in host.asked if "printing" in path] == []


def test_bots_play_with_the_network_off_and_their_game_opens_as_a_file(phone, host):
    go_offline(visit(phone), host)
    reload(phone)
    phone.tap("Try it with bots")
    phone.read_card()
    phone.tap("Start the game")
    # Only a bot can have made anyone a leader.
    expect(phone.text("Round 1")).to_be_visible()
    expect(phone.text("No leader yet")).to_have_count(0, timeout=60_000)
    phone.audit("site-bots", "Round 1")
    phone.tap("Menu")
    expect_nothing_for_a_second_device(phone)
    phone.tap("Who is where")
    expect_nothing_for_a_second_device(phone)
    phone.tap("Close")

    phone.page.workers[-1].evaluate(PLAY_OUT, phone.page.evaluate(SEAT))
    skip_to_verdict(phone)
    phone.tap("See the recap")
    with phone.page.expect_download() as download:
        phone.tap("Download this game")
    file = download.value.path().read_bytes()
    assert len(read_game(file).deal.seats) == 8

    visit(phone)
    upload(phone, "Open a game file", file)
    phone.audit("site-recap", "The picture in words")
    phone.tap("Close")
    upload(phone, "Open a game file", b"[1, 2")
    expect(phone.text("line 1")).to_be_visible()


def printed(phone):
    with phone.page.expect_download(timeout=120_000) as download:
        phone.tap("Download the PDF")
    with pdfplumber.open(io.BytesIO(download.value.path().read_bytes())) as pdf:
        return pdf.pages[0].extract_text().lower()


def test_printing_is_fetched_on_demand_and_then_works_offline(phone, host):
    phone.tolerate("ERR_")
    go_offline(visit(phone), host)
    phone.tap("Print cards", "Download the PDF")
    phone.audit("site-print-offline", "Printing needs the network the first time.")

    host.up = True
    phone.context.set_offline(False)
    first = printed(phone)
    assert "president" in first
    go_offline(visit(phone), host)
    reload(phone)
    phone.tap("Print cards")
    assert printed(phone) == first
    assert [path for path in host.asked if "/fonts-" in path] == []


def test_only_the_fonts_that_a_printout_needs_are_fetched(phone, host):
    visit(phone)
    order = {"choice": {}, "players": 6, "room_names": {"A": "مطبخ", "B": "花园"}}
    data = base64.b64decode(phone.page.workers[-1].evaluate(PRINT, order))
    assert data.startswith(b"%PDF"), data
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        leaders = normalize("NFKC", pdf.pages[-3].extract_text())
    assert "مطبخ"[::-1] in leaders
    assert "花园" in leaders
    assert re.findall(r"/fonts-([\w-]+)-", " ".join(host.asked)) == ["ar", "zh-Hans"]


def test_a_playset_is_built_saved_shared_and_timed(phone, host):
    visit(phone).tap("Timer only")
    phone.audit("site-timer", "10 cards for 10 players")
    expect_nothing_for_a_second_device(phone)
    phone.tap("Cards & rules", phone.page.get_by_role("button", name="Saved", exact=True))
    playset = {
        "name": "Friday",
        "cards": ["Doctor", "engineer"],
        "settings": {"timing": [61, 45, 30]},
    }
    upload(phone, "Import a file", json.dumps(playset).encode("utf-16"))
    phone.tap("Share")
    link = phone.page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{host.origin}{FOLDER}#playset=")

    phone.page.goto(link)
    started(phone).audit("site-shared-playset", "Shared with you")
    phone.tap("Timer only")
    expect(phone.text("Engineer")).to_be_visible()
    phone.tap("We have the cards")
    phone.audit("site-dealing", "Read this aloud")
    expect_nothing_for_a_second_device(phone)
    phone.tap("Start round 1")
    assert seconds_left(phone) <= 61
    phone.tap("Menu")
    expect_nothing_for_a_second_device(phone)


def test_a_link_is_used_in_the_open_game(phone):
    visit(phone).tap("Timer only", "Cards & rules", "Use Running Repairs", "Done")
    expect(phone.text("Engineer")).to_be_visible()
    game = phone.page.url
    playset = base64.urlsafe_b64encode(b'{"name": "Z", "cards": ["intern", "victim"]}').decode()
    visit(phone, f"#playset={playset}").tap("Use it in your open game")
    expect(started(phone).text("Intern")).to_be_visible()
    expect(phone.page).to_have_url(game)


def test_the_clock_runs_on_while_the_phone_sleeps(phone):
    def sleep(seconds):
        """Only the date moves, as on a phone that is locked."""
        phone.sleep()
        skip = "(ms) => { const now = Date.now; Date.now = () => now() + ms; }"
        for side in (phone.page.workers[-1], phone.page):
            side.evaluate(skip, 1000 * seconds)
        phone.wake()

    start_timer(visit(phone))
    sleep(100)
    expect(phone.clock).to_have_text(re.compile("1:[01]|0:[1-5]"))
    expect(phone.button("Pause")).to_be_visible()
    sleep(3600)
    expect(phone.button("Ready in room A")).to_be_visible()
