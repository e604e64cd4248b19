"""Real browsers against a real server. `conftest.py` offers these as fixtures."""

from tests.browser.harness.chromium import launch_chromium
from tests.browser.harness.party import Party
from tests.browser.harness.phone import Phone
from tests.browser.harness.server import Guest, Server

__all__ = ["Guest", "Party", "Phone", "Server", "launch_chromium"]
