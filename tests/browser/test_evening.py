"""The whole evening: its recaps, its score and its picture, between games and during one."""

import os
import re
import shutil
import struct
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.chat import Chat
from tests.browser.harness.plots import skip_to_verdict
from tests.browser.harness.unrefereed import host_unrefereed
from tests.browser.harness.webkit import eventually

OPEN = "The evening so far"
NAMES = ["<b>Zed</b>", "ليلى", "王小明", "🎉 Noor", "Wolfeschlegelsteinhausen"]
NOTE_WHAT_IS_DRAWN = """() => {
  const draw = CanvasRenderingContext2D.prototype.fillText;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
    if (y < this.canvas.height) drawn.push(text.replace(/[\\u2068\\u2069]/g, ""));
    draw.call(this, text, x, y, width);
  };
}"""


def play(party):
    party.start()
    return play_out(party)


def play_out(party):
    for _ in range(3):
        party.host.act("bell")
        for room in "AB":
            party.host.act("move_on", room=room)
    for guest in party.guests:
        if "call" in guest.view()["can"]:
            guest.act("call", answer="red")
    return party.host.view()["game"]["verdict"]


def play_at_the_table(host):
    host.act("deal")
    host.act("begin")
    while "verdict" not in (view := host.view())["game"]:
        table, game = view["table"], view["game"]
        if question := table.get("question"):
            host.act("reply", question=question["number"], answer=question["answers"][0]["answer"])
        elif parley := table.get("parley"):
            for room in "AB":
                here = [int(id) for id, seat in game["seats"].items() if seat["room"] == room]
                sent = here[: parley.get("names", 0)]
                host.act("ready", room=room, phase=game["phase"], players=sent)
        else:
            host.act("bell")
    host.act("abandon")
    return view["game"]["verdict"]


def save_picture(phone, name):
    """What is written on the picture that is downloaded."""
    phone.page.evaluate(NOTE_WHAT_IS_DRAWN)
    with phone.page.expect_download() as download:
        phone.tap("Save as a picture")
    png = Path(download.value.path()).read_bytes()
    width, height = struct.unpack(">II", png[16:24])
    assert (png[1:4], width) == (b"PNG", 1080)
    assert 600 < height < 16_000_000 / width
    expect(phone.page.get_by_alt_text("The evening as a picture")).to_be_visible()
    if folder := os.environ.get("TWOROOMS_SCREENSHOTS"):
        shutil.copy(download.value.path(), Path(folder, f"{name}.png"))
    return set(phone.page.evaluate("drawn"))


def deal_and_play(party, phone, button, *, news):
    """The host deals and starts by taps. The guests have no socket, so they seem to be asleep."""
    newest = str(len(party.guests))
    eventually(lambda: party.host.view()["party"]["members"][newest].get("offline"), "an absence")
    phone.tap(button, "Deal anyway")
    if news:
        expect(phone.topmost.locator(".kinds strong")).to_have_text(news)
        phone.tap("Got it")
    phone.tap("Start the game")
    expect(phone.button("Start the game")).to_have_count(0)
    verdict = play_out(party)
    skip_to_verdict(phone)
    return verdict


def test_an_evening_of_three_games_needs_no_builder_and_outlasts_a_restart(server, phone):
    party = Party(server, players=8)
    party.seat(party.host, phone)
    verdicts = [deal_and_play(party, phone, "Deal", news=[])]
    party.join("Ines")
    for news in ["Gambler", "Doctor", "Engineer"], ["Intern", "Victim"]:
        phone.reload()
        verdicts.append(deal_and_play(party, phone, "One step up", news=news))
    assert [len(verdict["results"]) for verdict in verdicts] == [8, 9, 9]
    names = {str(guest.id): guest.name for guest in party.guests}
    phone.tolerate("WebSocket|ERR_")
    with server.down():
        pass
    phone.reload()

    phone.tap(OPEN)
    expect(phone.text("3 games, 9 players")).to_be_visible()
    wins = Counter(id for each in verdicts for id, its in each["results"].items() if its["won"])
    rows = phone.page.locator(".score li")
    expect(rows).to_have_count(9)
    expect(rows.first.locator(".rank")).to_have_text("1st")
    for id, name in names.items():
        score = rows.filter(has_text=name).locator("b")
        expect(score).to_have_text(f"{wins[id]} win{'s' * (wins[id] != 1)}")
    expect(rows.filter(has_text="played")).to_contain_text(["Ines played 2"])
    for place, verdict in enumerate(verdicts, 1):
        phone.tap(phone.page.get_by_role("button", name=f"Game {place} {verdict['title']}"))
        expect(phone.page.locator(".recap-head small")).to_have_text(verdict["headline"])
        picture = phone.page.locator(".paths")
        holders = {its["card"]: names[id] for id, its in verdict["results"].items()}
        for card in "President", "Bomber":
            expect(picture).to_contain_text(re.compile(rf"{card}\W*{holders[card.lower()]}"))
        assert ("Ines" in picture.text_content()) == (place > 1)
        phone.tap("Close")


def test_the_results_tell_the_host_why_without_scrolling(server, phone):
    party = Party(server, players=8)
    play(party)
    skip_to_verdict(party.seat(party.host, phone))
    phone.audit("results-of-a-first-game", "One step up adds")
    first_room = phone.page.locator(".room-title").first.bounding_box()
    assert first_room["y"] + first_room["height"] < phone.page.locator("footer").bounding_box()["y"]


def test_odd_names_and_those_who_left_are_in_the_score_and_its_picture(server, phone):
    party = Party(server, players=6)
    verdicts = [play(party)]
    party.host.act("deal")
    party.host.act("abandon")
    for name in NAMES:
        party.join(name)
    party.choose("doctor", "engineer")
    verdicts.append(play(party))
    party.host.act("abandon")
    party.choose()
    verdicts.append(play(party))
    party.host.act("abandon")
    names = {str(guest.id): guest.name for guest in party.guests}
    party.host.act("remove", player=party.guests[2].id)
    with server.down():
        pass

    party.seat(party.guests[1], phone).tap(OPEN)
    phone.audit("evening", "3 games, 11 players")
    wins = Counter(id for each in verdicts for id, its in each["results"].items() if its["won"])
    phone.tap(phone.text("1 more"))
    for id, name in names.items():
        row = phone.page.locator(".score li", has=phone.page.get_by_text(name, exact=True))
        expect(row.locator("b")).to_have_text(f"{wins[id]} win{'s' * (wins[id] != 1)}")
    expect(phone.page.locator(".score li", has_text="Cleo")).to_contain_text("played 3, and left")
    phone.audit("evening-score", "played 2")
    for place, verdict in enumerate(verdicts, 1):
        phone.tap(phone.page.get_by_role("button", name=f"Game {place} {verdict['title']}"))
        expect(phone.page.locator(".recap-head small")).to_have_text(verdict["headline"])
        expect(phone.page.locator(".paths")).to_be_visible()
        phone.tap("Close")
    assert save_picture(phone, "evening-picture") >= set(names.values())
    phone.audit("evening-saved", "press and hold the picture")


def test_looking_back_hides_neither_the_chat_nor_the_running_game(server, phone):
    party = Party(server, players=8)
    party.host.act("set_remote", remote=True)
    play(party)
    party.start()
    me = party.guests[1]
    mate = party.roommates(me)[0]
    party.seat(me, phone).tap("Menu", OPEN)
    phone.tap(phone.page.get_by_role("button", name="Game 1"))
    phone.audit("evening-in-a-game", "A game is being played.")
    expect(phone.topmost.get_by_role("timer")).to_contain_text("2:")

    chat = Chat(phone).unfold()
    chat.say("Still here")
    phone.tap("Step by step")
    chat.field.fill("there")
    chat.field.press("Home")
    chat.field.press_sequentially("Hi ")
    expect(chat.field).to_have_value("Hi there")
    phone.audit("evening-with-chat", "Still here")
    mate.act("ask", player=me.id, what="card")
    expect(phone.page.locator(".recap-news")).to_contain_text(mate.name)
    with phone.lingering():
        party.host.act("bell")
        expect(phone.page.locator(".bell p")).to_be_visible()
    phone.tap("Go to it")
    expect(phone.page.locator("dialog")).to_have_count(0)
    expect(phone.prompt).to_be_visible()


def test_a_hundred_on_one_phone_are_all_in_the_picture(server, phone):
    host = host_unrefereed(server, phone, "one_phone")
    names = [*NAMES, *(f"Guest {number}" for number in range(95))]
    host.act("set_names", text="", names=names)
    for _ in range(2):
        play_at_the_table(host)
    phone.reload()
    phone.tap(OPEN)
    phone.audit("evening-of-a-hundred", "2 games, 100 players")
    assert save_picture(phone, "evening-picture-100") >= set(names)


def test_a_timer_keeps_the_teams_score(server, phone):
    host = host_unrefereed(server, phone, "timer")
    verdict = play_at_the_table(host)
    phone.reload()
    phone.audit("timer-set-up-after-a-game", "Gather these cards")
    phone.tap(OPEN)
    phone.audit("evening-of-a-timer", "A timer knows no names")
    blue, red = (int(verdict["outcome"] == team) for team in ("blue", "red"))
    written = save_picture(phone, "evening-picture-timer")
    assert written >= {verdict["title"], f"Blue {blue}, Red {red}"}
