"""The site has a page for each language, and keeps those that this device has used."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.speaker import OFFERED, Speaker
from tests.site.harness import FOLDER, built_site, started, visit


@pytest.mark.parametrize("tag", OFFERED)
def test_every_language_is_there_whole(tag):
    page = (built_site() / ("index.html" if tag == "en" else f"index.{tag}.html")).read_text(
        "utf-8"
    )
    assert f'<html lang="{tag}"' in page
    files = re.search('<meta name="files" content="([^"]+)"', page)[1].split()
    assert [file for file in files if not (built_site() / file).is_file()] == []


def test_a_language_is_chosen_in_a_game_and_kept_for_use_offline(browser, host):
    phone = Speaker(browser, host.origin, locale="de-CH")
    phone.tolerate("ERR_|fetching the script")
    phone.page.goto(FOLDER, wait_until="commit")
    phone.page.wait_for_url("**/index.de.html")
    expect(started(phone).saying("site_works_offline", installed="no")).to_be_visible()
    phone.tap("home_timer_only", "timer_only_have_cards", "fewer_phones_start")

    def open_list():
        started(phone).tap("fewer_phones_menu", "languages_title")

    open_list()
    phone.pick("ja")
    expect(started(phone).clock).to_be_visible()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.context.set_offline(True)
    host.up = False

    open_list()
    phone.tap(phone.topmost.get_by_role("button", name="Русский"))
    expect(phone.saying("languages_not_fetched")).to_be_visible()
    phone.pick("de")
    open_list()
    phone.pick("ja")
    expect(started(phone).clock).to_be_visible()

    phone.page.goto(FOLDER, wait_until="commit")
    phone.page.wait_for_url("**/index.ja.html")
    expect(started(phone).saying("site_works_offline", installed="no")).to_be_visible()
    phone.tap("languages_own_name")
    phone.pick("en")
    expect(started(phone).button("home_timer_only")).to_be_visible()
    expect(visit(phone).button("home_timer_only")).to_be_visible()
    phone.context.close()
    assert phone.complaints == []
