"""A route through a long warning, a preview and a link, on the narrowest phone."""

from tests.browser.harness import Party
from tests.browser.harness.phone import NARROW
from tests.browser.test_planning import LINK


def planning_ahead(walk):
    party = Party(walk.server)
    party.choose("doctor", "engineer", variations=["premature_loss"])
    phone = party.seat(party.host, walk.phone(viewport=NARROW))
    phone.tap("Cards & rules")
    phone.audit("builder-long-warning", "Good for 7 players")
    phone.tap(phone.page.locator(".tray-deck"), "Preview for one more")
    phone.audit("builder-preview", "Good for 8 players")
    phone.open(LINK).audit("shared-playset-open-party", "It changes more than your cards")
    party.choose()
    party.start()
    phone.reload()
    phone.button("Use it in party").tap(force=True)
    phone.audit("shared-playset-playing-party", "That party is in a game")


ROUTES = [planning_ahead]
