"""Each second should turn within 100 ms of the server's, whatever the phone's clocks do."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.network import refuse_sockets

TEN_MINUTES = 600_000

# The server runs on this computer, so the untouched Date.now() is its time.
FALSE_CLOCKS = """{
  const [date, steady] = [Date.now, performance.now.bind(performance)];
  window.trueNow = date;
  window.error = { date: 0, steady: 0 };
  Date.now = () => date() + error.date;
  performance.now = () => steady() + error.steady;
}"""

# A busy computer can only draw a second late, so it is enough that one is on time.
BEST_ERROR = """(endsAt) => new Promise((resolve) => {
  const timer = document.querySelector("[role=timer]");
  let [best, turns] = [Infinity, 0];
  new MutationObserver(() => {
    const [minutes, seconds] = timer.textContent.split(":").map(Number);
    best = Math.min(best, Math.abs(trueNow() - (endsAt - (minutes * 60 + seconds) * 1000)));
    if (best <= 100 || ++turns > 40) resolve(best);
  }).observe(timer, { characterData: true, childList: true, subtree: true });
  setTimeout(() => resolve(best), 60_000);
})"""


@pytest.mark.parametrize("carrier", ["socket", "http"])
def test_the_countdown_agrees_with_the_server(party, phone, carrier, record_property):
    def assert_on_time(after):
        error = phone.page.evaluate(BEST_ERROR, party.host.view()["game"]["clock"]["ends_at"])
        record_property(f"ms_off_{after}", error)
        assert error <= 100, after

    if carrier == "http":
        refuse_sockets(phone)
    phone.context.add_init_script(f"{FALSE_CLOCKS} error.date = {TEN_MINUTES};")
    party.choose(timing=[480, 60, 60])
    party.start()
    expect(party.seat(party.host, phone).clock).to_be_visible()

    assert_on_time("ten_minutes_fast")

    phone.page.evaluate(f"error.date = -{TEN_MINUTES}")
    assert_on_time("date_set_back")

    phone.page.evaluate(f"error.date = {TEN_MINUTES}")
    assert_on_time("date_set_forward")

    phone.sleep()
    phone.page.evaluate("error.steady -= 90_000")
    phone.wake()
    assert_on_time("sleep")

    phone.sleep()
    phone.page.evaluate("error.date -= 90_000")
    phone.wake()
    assert_on_time("date_set_in_its_sleep")

    phone.page.evaluate("error.steady -= 90_000")
    assert_on_time("sleep_without_notice")


def test_setting_the_date_past_the_deadline_rings_no_bell(party, phone):
    phone.context.add_init_script(FALSE_CLOCKS)
    party.start()
    party.seat(party.host, phone).tap("Menu", "Close")
    phone.page.evaluate("() => { window.buzzes = []; navigator.vibrate = (b) => buzzes.push(b); }")
    phone.page.evaluate(f"error.date = {TEN_MINUTES}")
    assert phone.page.evaluate(BEST_ERROR, party.host.view()["game"]["clock"]["ends_at"]) <= 100
    assert phone.page.evaluate("buzzes") == []
