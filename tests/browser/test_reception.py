"""Help for a host whose guests cannot connect, and the Wi-Fi's QR code."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Guest, Phone, Server

A_WHILE = 41_000
HOME = "http://192.168.1.5:8000"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), public_url=False) as server:
        yield server


def on_a_network(phone, **network):
    """A test's server has only loopback. tests/app/ holds these answers to real networks."""
    network = {"local": True, "bases": [HOME], "system": "linux", "state": "unreached"} | network
    phone.context.route("**/api/network", lambda route: route.fulfill(json=network))
    return network


def hosting(phone):
    phone.page.clock.install()
    with phone.page.expect_response("**/api/network"):
        return phone.host("Ada")


def wait(phone, milliseconds=A_WHILE):
    """A jump in time makes the socket look dead, so the clock runs through it in steps."""
    for _ in range(milliseconds // 1000):
        phone.page.clock.run_for(1000)


def walkthrough(phone):
    return phone.page.get_by_role("region", name="If a phone can't connect")


def test_after_a_while_alone_the_host_is_walked_through_until_someone_comes(phone, server):
    on_a_network(phone, system="windows", bases=[HOME, "http://10.8.0.2:8000"])
    code = hosting(phone)
    picture = phone.page.get_by_alt_text("QR code to join this party")
    wait(phone, 20_000)
    expect(walkthrough(phone)).to_have_count(0)
    place = picture.bounding_box()
    wait(phone, 21_000)
    phone.audit("walkthrough-wifi", "No other device has reached")
    assert picture.bounding_box() == place
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.tap("Still stuck")
    phone.audit("walkthrough-firewall", "Allow an app through Windows Firewall")
    phone.tap("Still stuck", phone.page.get_by_role("radio", name="10.8.0.2"))
    phone.audit("walkthrough-address", "Step 3 of 4")
    expect(phone.page.locator(".party-link")).to_have_text(f"10.8.0.2:8000/{code}")
    phone.tap("Still stuck")
    phone.audit("walkthrough-hotspot", "Turn on one phone's hotspot")
    phone.tap("Back", "Still stuck", "Start again")
    expect(phone.text("Step 1 of 4")).to_be_visible()
    Guest(server, code).act("join", name="Bruno")
    expect(walkthrough(phone)).to_have_count(0)


def test_once_a_device_got_through_the_firewall_is_not_blamed_and_not_now_is_final(phone):
    on_a_network(phone, state="reached")
    hosting(phone)
    wait(phone)
    phone.tap("Still stuck")
    expect(walkthrough(phone)).to_contain_text("Use a hotspot Step 2 of 2")
    phone.tap("Not now")
    phone.reload()
    expect(phone.button("Add a QR code")).to_be_visible()
    wait(phone)
    expect(walkthrough(phone)).to_have_count(0)


def test_no_network_is_said_at_once_and_the_code_follows_to_a_hotspot(new_phone):
    laptop = new_phone(viewport={"width": 1280, "height": 720})
    network = on_a_network(laptop, state="offline", bases=["http://localhost:8000"])
    code = laptop.host("Ada")
    laptop.audit("walkthrough-offline", "is on no network")
    with laptop.page.expect_request("**/qr.svg*172.20.10.2*"):
        network.update(state="unreached", bases=["http://172.20.10.2:8000"])
    expect(laptop.page.locator(".party-link")).to_have_text(f"172.20.10.2:8000/{code}")
    laptop.audit("new-address", "Have everyone scan it again")


@pytest.mark.parametrize("case", ["public", "remote", "bots"])
def test_nobody_is_walked_through_who_has_no_use_for_it(phone, case):
    on_a_network(phone, local=case != "public")
    hosting(phone)
    if case == "remote":
        phone.tap(phone.page.get_by_role("checkbox"))
        expect(phone.button("Add a QR code")).to_have_count(0)
    elif case == "bots":
        phone.tap("Fill with bots")
        expect(phone.text("6 players")).to_be_visible()
    wait(phone)
    expect(phone.button("Can't connect?")).to_be_visible()
    expect(walkthrough(phone)).to_have_count(0)


def test_the_wifis_code_stands_by_the_games_and_stays_in_this_tab(browser, server):
    laptop, asked = Phone(browser, server.origin, viewport={"width": 1280, "height": 720}), []
    laptop.page.on("request", lambda request: asked.append(request.url))
    laptop.host("Ada")
    laptop.tap("Add a QR code")
    laptop.field("Wi-Fi name").fill("<b>Flat 3</b>")
    laptop.field("Password").fill("hunter2")
    laptop.tap("Show the code")
    laptop.audit("wifi-form", "from 8 to 64 characters")
    laptop.field("Password").fill("hunter222")
    laptop.page.keyboard.press("Enter")
    laptop.audit("wifi-code", "<b>Flat 3</b>")
    laptop.reload()
    for name in ("QR code to join the Wi-Fi", "QR code to join this party"):
        picture = laptop.page.get_by_alt_text(name)
        expect(picture).to_be_in_viewport(ratio=1)
        picture.evaluate("picture => picture.decode()")
    laptop.page.set_viewport_size({"width": 360, "height": 640})
    laptop.audit("wifi-code-narrow", "Scan for Wi-Fi")
    assert "hunter2" not in " ".join([*asked, laptop.page.evaluate("JSON.stringify(localStorage)")])
    assert "Flat" not in laptop.page.evaluate("JSON.stringify(localStorage)")
    laptop.tap("Remove")
    expect(laptop.button("Add a QR code")).to_be_visible()
    assert "Flat" not in laptop.page.evaluate("JSON.stringify(sessionStorage)")
    laptop.context.close()
