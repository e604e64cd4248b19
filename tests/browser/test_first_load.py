from playwright.sync_api import expect

BUDGET = 60_000
WORTH_COMPRESSING = 2_000


def test_the_first_load_is_small_compressed_and_cacheable(party, phone, record_property):
    responses = []
    phone.page.on("response", lambda response: responses.append(response))
    with phone.page.expect_response("**/assets/Game-*"):
        phone.join(party.code, "Zed")
    expect(phone.page.get_by_role("button", name="President")).to_be_visible()
    phone.page.wait_for_load_state("networkidle")

    sizes = {response: response.request.sizes()["responseBodySize"] for response in responses}
    record_property("first_load_bytes", sum(sizes.values()))

    assert sum(sizes.values()) <= BUDGET

    for response, size in sizes.items():
        headers = response.headers
        if size > WORTH_COMPRESSING and not response.url.endswith(".woff2"):
            assert headers.get("content-encoding") == "gzip", response.url
        if "/assets/" in response.url:
            assert "immutable" in headers["cache-control"], response.url
    assert "etag" in responses[0].headers
