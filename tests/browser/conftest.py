import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import Party, Phone, Server, launch_chromium


# Playwright keeps an event loop running, which must be gone before other modules' async tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(autouse=True)
def same_deals_every_time(request):
    if "server" in request.fixturenames:
        request.getfixturevalue("server").seed(request.node.name)


@pytest.fixture
def new_phone(browser, server):
    """Makes phones, and fails the test if any logs an error or calls another host."""
    phones = []

    def new_phone(kind=Phone, **options):
        phones.append(kind(browser, server.origin, **options))
        return phones[-1]

    yield new_phone
    complaints = [complaint for phone in phones for complaint in phone.complaints]
    for phone in phones:
        phone.context.close()
    assert complaints == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def party(server):
    """Seven players in a lobby."""
    return Party(server)
