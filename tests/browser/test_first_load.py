import pytest
from playwright.sync_api import expect

from tests.browser.harness.speaker import OFFERED, Speaker

BUDGET_IN_ENGLISH, BUDGET = 60_000, 75_000
WORTH_COMPRESSING = 2_000


@pytest.mark.parametrize("tag", OFFERED)
def test_the_first_load_is_small_compressed_and_cacheable(party, new_phone, tag, record_property):
    phone = new_phone(Speaker, locale=tag)
    responses = []
    phone.page.on("response", lambda response: responses.append(response))
    with phone.page.expect_response("**/assets/Game-*"):
        phone.join(party.code, "Zed")
    expect(phone.page.locator(".mini-card").first).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("lang", tag)
    phone.page.wait_for_load_state("networkidle")

    sizes = {response: response.request.sizes()["responseBodySize"] for response in responses}
    record_property("first_load_bytes", sum(sizes.values()))

    assert sum(sizes.values()) <= (BUDGET_IN_ENGLISH if tag == "en" else BUDGET)

    for response, size in sizes.items():
        headers = response.headers
        if size > WORTH_COMPRESSING and not response.url.endswith(".woff2"):
            assert headers.get("content-encoding") == "gzip", response.url
        if "/assets/" in response.url:
            assert "immutable" in headers["cache-control"], response.url
    assert "etag" in responses[0].headers
