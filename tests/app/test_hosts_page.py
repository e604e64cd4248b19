"""The page on the computer that runs the app."""

import pytest
from playwright.sync_api import expect

from tests.app.harness import ending
from tests.browser.harness import Phone

LAPTOP = {"width": 1280, "height": 720}
AWAY = "ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket"


@pytest.fixture
def laptop(browser, computer):
    computer.environment["WAKEPY_FAKE_SUCCESS"] = "1"
    laptops = []

    def laptop(**options):
        laptops.append(Phone(browser, computer.origin, **{"viewport": LAPTOP} | options))
        return laptops[-1].open()

    yield laptop
    for each in laptops:
        each.context.close()
        assert each.complaints == []


def fits(host):
    return host.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_host_sees_the_address_plays_and_stops(computer, laptop):
    app, host = computer.open(), laptop()
    host.audit("app-home", f"Phones open 127.0.0.1:{computer.port}")
    expect(host.page.get_by_alt_text("QR code of this computer's address")).to_be_visible()
    host.tap("Address and help")
    host.audit("app-details", "listen to its own computer alone")
    host.tap("Close", "Stop")
    host.audit("app-stop", "Every phone loses its connection")
    expect(host.text("being played")).to_have_count(0)
    host.tap("Keep it running")
    host.enter_name("Ada", "Host a game")
    host.audit("app-lobby", "Add a QR code for the Wi-Fi")
    host.tap("Fill with bots", "Deal", "Start the game")
    expect(host.button("My card")).to_be_visible()
    host.audit("app-game", "Ada")
    assert fits(host)
    host.tap("Stop")
    host.audit("app-stop-in-a-game", "A game is being played")
    assert app.poll() is None
    host.tolerate(AWAY)
    host.tap("Stop the app")
    host.audit("app-stopped", "The app has stopped")
    assert ending(app)[0] == 0


def test_store_trouble_shows_while_it_lasts_and_so_does_a_crash(computer, laptop):
    app, host = computer.open(), laptop(viewport={"width": 360, "height": 640})
    host.audit("app-home-narrow", "Phones open")
    aside = computer.store.rename(computer.store.with_name("aside"))
    host.audit("app-store-trouble", f"{computer.store} was deleted, moved or replaced")
    aside.rename(computer.store)
    expect(host.text("Games cannot be saved")).to_have_count(0)
    host.tap("Address and help")
    host.audit("app-details-narrow", "The store works again")
    host.tap("Close")
    host.tolerate(AWAY)
    computer.crash(app)
    host.audit("app-lost", "The app is not running")
    del computer.environment["TWOROOMS_PORT"]
    computer.open()
    expect(host.button("Stop")).to_be_visible()


def test_a_computer_that_cannot_be_kept_awake_says_so_once(computer, laptop):
    computer.environment["WAKEPY_FORCE_FAILURE"] = "1"
    computer.open()
    host = laptop()
    host.host("Ada")
    host.audit("app-may-sleep", "cannot be kept awake")
    host.tap("Got it")
    host.reload()
    expect(host.button("Stop")).to_be_visible()
    expect(host.text("cannot be kept awake")).to_have_count(0)


def test_a_guest_gets_none_of_it(computer, browser):
    computer.open()
    guest, asked = Phone(browser, f"http://party.test:{computer.port}"), []
    guest.page.on("request", lambda request: asked.append(request.url))
    guest.host("Ada")
    expect(guest.button("Stop")).to_have_count(0)
    assert [url for url in asked if "Computer" in url or "desktop" in url] == []
    guest.context.close()
