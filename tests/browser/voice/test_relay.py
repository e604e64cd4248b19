"""coturn with the settings that the Compose file gives it."""

import subprocess
import time
from pathlib import Path

import pytest

from tests.browser.voice.stage import RELAY, RELAY_SECRET, ip
from tooling import programs
from tworooms.server.turn import CREDENTIAL_SECONDS, Turn

PRIVATE = ("10.1.2.3", "100.64.0.9", "172.18.0.2", "192.168.1.5", "169.254.7.7")


@pytest.mark.needs(programs.UNSHARE, programs.IP, programs.COTURN)
def test_the_relay_refuses_private_addresses_and_old_credentials(stage):
    stage.start_relay()
    client = Path(programs.find(programs.COTURN)).with_name("turnutils_uclient")

    def attempt(peer, age=0):
        turn = Turn((f"turn:{RELAY}",), RELAY_SECRET)
        [access] = turn.access("someone", time.time() - age).ice_servers
        login = ["-u", access.username, "-w", access.credential]
        command = [client, *login, "-n", "1", "-c", "-e", peer, RELAY]
        return subprocess.run(command, capture_output=True, text=True, timeout=120).stdout

    for address in PRIVATE:
        ip("address", "add", f"{address}/32", "dev", "lo")
    for address in (*PRIVATE, "127.0.0.1"):
        assert "error 403" in attempt(address), address
    assert "Cannot complete Allocation" in attempt(RELAY, age=CREDENTIAL_SECONDS + 60)
