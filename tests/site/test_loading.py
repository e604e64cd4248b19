"""The first visit: the page before the engine, the download, and the home screen."""

import gzip
import struct
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Phone
from tests.browser.harness.chromium import HOST
from tests.browser.harness.speaker import Speaker
from tests.site.harness import (
    APP_URL,
    FOLDER,
    StaticHost,
    built_site,
    reload,
    start_timer,
    started,
    visit,
)
from tooling.uv import ROOT

MOST_BYTES = 8_000_000


def downloaded_from(host):
    paths = {path.removeprefix(FOLDER).partition("?")[0] or "index.html" for path in host.asked}
    files = [(built_site() / path).read_bytes() for path in paths]
    return sum(min(len(file), len(gzip.compress(file, 6))) for file in files)


def test_a_first_visit_is_small_in_the_wordiest_language_too(browser, host):
    phone = Speaker(browser, host.origin, locale="ru")
    phone.page.goto(FOLDER, wait_until="commit")
    phone.page.wait_for_url("**/index.ru.html")
    expect(started(phone).saying("site_works_offline", installed="no")).to_be_visible()
    phone.context.close()
    assert downloaded_from(host) < MOST_BYTES


def test_the_page_comes_first_and_a_failed_download_is_tried_again(phone, host):
    phone.tolerate("ERR_")
    host.flowing.clear()
    phone.open(FOLDER)
    phone.page.wait_for_function("() => document.querySelector('progress')?.value > 0.7")
    phone.audit("site-loading", "Loading the game")
    assert phone.page.get_by_role("progressbar").evaluate("(bar) => bar.value") < 0.9
    phone.tap("How to play", "Close", "Everyone on their own phone")
    phone.audit("site-own-phones", "you need the app on a laptop, or a server.")
    phone.tap("Show me how")
    phone.audit("site-own-phones-page", "With the app")
    expect(phone.page.get_by_role("link", name="Get the app")).to_have_attribute("href", APP_URL)

    phone.tap("Home", "Timer only", "Close", "Play on one phone")
    phone.audit("site-waiting", "One moment")
    host.up = False
    host.flowing.set()
    phone.audit("site-failed", "The game could not be downloaded.")
    host.up = True
    phone.tap("Try again")
    expect(started(phone).field("Who is playing?")).to_be_visible()


def test_a_first_visit_is_small_and_leaves_an_app_for_the_home_screen(phone, host):
    expect(visit(phone).text("Ready to play with no network")).to_be_visible()
    assert downloaded_from(host) < MOST_BYTES

    inspector = phone.context.new_cdp_session(phone.page)
    errors = inspector.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = inspector.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == host.origin + FOLDER
    icon = built_site() / phone.page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    assert struct.unpack(">2I", icon.read_bytes()[16:24]) == (180, 180)


def test_plain_http_works_online(browser):
    with StaticHost(built_site(), HOST) as host:
        phone = Phone(browser, host.origin)
        start_timer(visit(phone))
        assert not phone.page.evaluate("isSecureContext")
        reload(phone)
        expect(phone.text("Round 1 of 3")).to_be_visible()
        phone.context.close()
    assert phone.complaints == []


def test_the_folder_suits_any_host_and_has_its_licences():
    site = built_site()
    assert (site / ".nojekyll").exists()
    assert list(site.rglob("_*")) == []
    licences = (site / "licenses.txt").read_text(encoding="utf-8")
    for name in ("Pyodide", "Python", "idb", "preact", "msgspec", "fpdf2", "starlette"):
        assert f"## {name}" in licences


@pytest.mark.parametrize(
    ("options", "complaint"),
    [([], "holds other files"), (["--app-url", "example.org"], "does not begin with https://")],
)
def test_the_build_refuses_to_do_harm(tmp_path, options, complaint):
    (tmp_path / "thesis.txt").touch()
    command = [sys.executable, ROOT / "scripts/build-site", tmp_path, *options]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, complaint in result.stderr) == (2, True)
