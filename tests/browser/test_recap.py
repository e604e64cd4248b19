"""Looking back on a game: the picture, the timeline, the score and the game file."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.phone import LAPTOP
from tests.browser.harness.plots import skip_to_verdict
from tests.files.small_games import LEADERS, encode, exchange, game, share, step

MARKUP = "<b>Zed</b>"

EVENTFUL = game(
    [
        *LEADERS,
        *share("zombie", "Pat"),
        *share("Lou", "Pia"),
        *exchange("Pat", "Pia"),
        *(step(voter, "vote", player="Pia") for voter in ("Ann", "Pia", "zombie")),
        *share("hot_potato", "Bo"),
        *exchange("Lea", "hot_potato", leaders=("Pia", "Lou")),
        *exchange("zombie", "Bo", leaders=("Pia", "Lou")),
    ],
    a="zombie",
    b="hot_potato",
)


def open_file(phone, content):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Open a game file")
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})


def finish(party):
    while "verdict" not in party.host.view()["game"]:
        party.exchange()
    return party.host.view()["game"]["verdict"]


def open_recap(party, guest, phone):
    skip_to_verdict(party.seat(guest, phone))
    phone.tap("See the recap")
    expect(phone.page.locator(".paths")).to_be_visible()


def test_the_picture_follows_the_bomb_from_hand_to_hand(phone):
    phone.open().audit("home-with-files", "Open a game file")
    open_file(phone, encode(EVENTFUL))
    phone.audit("recap-picture", "Turning point")
    bombers = phone.page.locator(".principal.bomber bdi")
    expect(bombers).to_have_text(["Bo", "hot_potato", "hot_potato", "hot_potato"])
    expect(phone.page.locator(".blown .principal")).to_have_count(2)

    phone.tap(phone.text("The picture in words"))
    phone.audit("recap-words", "Round 2: hot_potato, in room B. Round 3: hot_potato, in room A.")
    phone.tap("See it happen")
    phone.audit("recap-turning-point", "all else the same, Blue would have won")
    expect(phone.page.locator(".room-A .involved")).to_contain_text("hot_potato")
    expect(phone.button("Next")).to_be_in_viewport()


def test_the_timeline_steps_by_button_key_and_tap_and_filters(phone):
    open_file(phone.open(), encode(EVENTFUL))
    phone.tap("Step by step")
    caption = phone.page.locator(".timeline .caption")
    phone.audit("recap-deal", "1 of 13")
    phone.tap("Next", "Next", "Back")
    expect(caption).to_contain_text("Pat appointed Lea")
    for _ in range(3):
        phone.page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("became a zombie")
    expect(phone.page.locator(".involved")).to_contain_text("bitten")

    phone.page.get_by_label("Show").select_option("Highlights")
    phone.tap("List")
    timeline = phone.page.get_by_role("list", name="Timeline")
    expect(timeline).not_to_contain_text("appointed")
    phone.audit("recap-list", "unseating Lea")
    phone.tap(timeline.get_by_text("unseating Lea"))
    leader = phone.page.locator(".room-A li", has=phone.page.get_by_role("img", name="leader"))
    expect(leader).to_contain_text("Pia")

    phone.page.get_by_label("Show").select_option("Lou")
    expect(caption).to_contain_text("Lou (Red Team) and Pia (Blue Team) shared cards.")


def test_a_laptop_shows_the_rooms_beside_the_timeline(new_phone):
    laptop = new_phone(viewport=LAPTOP)
    open_file(laptop.open(), encode(EVENTFUL))
    laptop.audit("recap-picture-laptop", "Turning point")
    laptop.tap("See it happen")
    laptop.audit("recap-timeline-laptop", "unseating Lea")
    expect(laptop.page.get_by_role("group", name="The rooms")).to_be_in_viewport()
    laptop.page.keyboard.press("End")
    expect(laptop.page.locator(".scene-room.blown")).to_contain_text("Ann")


def test_a_downloaded_game_replays_and_opens_again_without_its_whispers(party, phone, tmp_path):
    whisperer = party.join(MARKUP)
    party.host.act("set_remote", remote=True)
    party.choose("blue_spy", "red_spy")
    party.start()
    whisperer.act("say", text="Between us", to=party.roommates(whisperer)[0].id)
    verdict = finish(party)
    open_recap(party, whisperer, phone)
    recap = phone.page.get_by_role("dialog")
    expect(phone.page.locator(".paths")).to_contain_text(MARKUP)
    expect(phone.page.locator(".score")).to_contain_text(MARKUP)
    picture = phone.page.locator(".paths").inner_text()
    with phone.page.expect_download() as download:
        phone.tap(recap.get_by_role("link", name="Download this game"))
    expect(phone.text("If the browser blocked it as insecure")).to_be_visible()
    phone.tap("Step by step", "List")
    expect(recap).to_contain_text(verdict["steps"][-1])
    expect(recap).not_to_contain_text("Between us")

    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert b"Between us" not in file.read_bytes()
    command = [Path(sys.executable).with_name("tworooms"), "replay", file, "--json"]
    replayed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert replayed["outcome"] == verdict["outcome"]
    winners = {g.name for g in party.guests if verdict["results"][str(g.id)]["won"]}
    assert set(replayed["winners"]) == winners

    open_file(phone.open(), file.read_bytes())
    expect(phone.page.locator(".paths")).to_have_text(picture, use_inner_text=True)


def test_a_rematch_is_announced_to_a_reader_and_adds_to_the_score(server, phone):
    party = Party(server, players=6)
    party.start()
    verdicts = [finish(party)]
    open_recap(party, party.guests[1], phone)
    party.host.act("deal")
    phone.audit("recap-rematch", "A new game has been dealt.")
    party.host.act("begin")
    expect(phone.text("A new game has begun!")).to_be_in_viewport()
    expect(phone.page.locator(".paths")).to_be_visible()
    phone.tap("Go to it")
    expect(phone.text("1 of 3")).to_be_visible()

    verdicts.append(finish(party))
    open_recap(party, party.guests[1], phone)
    for guest in party.guests:
        wins = sum(verdict["results"][str(guest.id)]["won"] for verdict in verdicts)
        row = phone.page.locator(".score li", has_text=guest.name)
        expect(row).to_contain_text(f"{wins} win")
    phone.page.locator(".score").scroll_into_view_if_needed()
    phone.audit("recap-score", "The evening's score")


@pytest.mark.parametrize("players", [40, 200])
def test_a_crowd_still_shows_both_paths(phone, players):
    seats = game()["seats"] + [
        {"name": f"Guest {n}", "card": ("blue_team", "red_team")[n % 2], "room": "AB"[n // 2 % 2]}
        for n in range(players - 8)
    ]
    seats += [
        {"name": "dr_boom", "card": "dr_boom", "room": "A"},
        {"name": "knight", "card": "tuesday_knight", "room": "B"},
    ]
    open_file(phone.open(), encode({"seats": seats, "steps": share("dr_boom", "Ann")}))
    phone.audit(f"recap-picture-{players}", "Turning point")
    expect(phone.page.locator(".principal bdi")).to_have_text(["Ann", "Bo"])
    expect(phone.page.locator(".paths .team-token")).to_have_count(players - 2)
    phone.tap("See it happen")
    phone.audit(f"recap-timeline-{players}", "ended the game on the spot")
    expect(phone.page.locator(".involved bdi")).to_have_text(["Ann", "dr_boom"])


@pytest.mark.parametrize(
    ("content", "reason"), [(b"{", "JSON"), (encode(game(LEADERS)), "played to its end")], ids=len
)
def test_a_file_that_is_no_finished_game_is_explained(phone, content, reason):
    phone.tolerate("status of 4")
    open_file(phone.open(), content)
    phone.audit("recap-refused", reason)
    phone.tap("Close")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
