"""Browsers in a call, with made-up microphones, on a network that has only loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import Party, Phone, Server
from tests.browser.harness.chromium import chromium_options
from tooling import programs
from tooling.uv import ROOT

APART = "TWOROOMS_APART"
PATIENCE_SECONDS = 120
FLAGS = (
    "--use-fake-device-for-media-stream",
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
)
# The relay's shipped settings refuse 127.0.0.1, so loopback gets an address that looks public.
RELAY = "203.0.113.1"
RELAY_SECRET = "known to the server and the relay"
THROUGH_THE_RELAY = ("--turn", f"turn:{RELAY}:3478", "--turn-secret", RELAY_SECRET, "--relay-only")
AUDIBLE = 1e-4
LISTEN_SECONDS = 1.2
"""The made-up microphone beeps twice a second."""


def run_apart(*arguments, **options):
    """Runs Python in a network namespace of its own."""
    command = [programs.find(programs.UNSHARE), *programs.NO_NETWORK, sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | {APART: "1"}, **options)


def ip(*arguments):
    subprocess.check_call([programs.find(programs.IP), *arguments])


def wait_for(condition):
    """`condition` gives what is still amiss, or nothing."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while amiss := condition():
        assert time.monotonic() < deadline, amiss
        time.sleep(0.3)


class Stage(ExitStack):
    def __init__(self, folder):
        super().__init__()
        assert Path("/proc/net/route").read_text().count("\n") <= 1, "There is a way out."
        ip("link", "set", "lo", "up")
        self.folder, self.phones, self._owners = folder, [], {}

    def start_relay(self):
        ip("address", "add", f"{RELAY}/32", "dev", "lo")
        command = [programs.find(programs.COTURN), "-c", ROOT / "deploy/turnserver.conf"]
        command += ["--realm=party.test", f"--static-auth-secret={RELAY_SECRET}"]
        command += [f"--listening-ip={RELAY}", f"--relay-ip={RELAY}", "--relay-threads=1"]
        command += [f"--pidfile={self.folder}/turn.pid", f"--db={self.folder}/turn.sqlite"]
        relay = self.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        self.callback(relay.kill)

        def refusal():
            with socket.socket() as probe:
                return probe.connect_ex((RELAY, 3478))

        wait_for(refusal)

    def open(self, players, server_flags=(), browser_flags=()):
        """A remote party in its lobby."""
        self.server = self.enter_context(Server(self.folder, flags=server_flags))
        self._chromium = self.enter_context(sync_playwright()).chromium
        self._options = chromium_options()
        self._options["args"] += [*FLAGS, *browser_flags]
        self.party = Party(self.server, players)
        self.party.host.act("set_remote", remote=True)
        return self.party

    def phone(self, guest, *scripts, secure=True, allowed=True):
        """Each has a browser to itself: a busy system shares its time out by browser."""
        browser = self._chromium.launch(**self._options)
        self.callback(browser.close)
        origin = f"http://localhost:{self.server.port}" if secure else self.server.origin
        phone = Phone(browser, origin, permissions=["microphone"] * (secure and allowed))
        phone.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        phone.context.add_init_script(path=Path(__file__).with_name("ears.js"))
        for script in scripts:
            phone.context.add_init_script(script)
        phone.guest = guest
        self.phones.append(self.party.seat(guest, phone))
        return phone

    def caller(self, guest, *scripts, **options):
        phone = self.phone(guest, *scripts, **options)
        phone.tap("Join voice")
        return phone

    def rooms(self):
        return [[phone for phone in self.phones if phone.guest.room == name] for name in "AB"]

    def links(self):
        """Each link that a phone has had, by listener, speaker and the link's own name."""
        read = {phone.name: phone.page.evaluate("readLinks()") for phone in self.phones}
        self._owners |= {link["own"]: name for name, links in read.items() for link in links}
        return {
            (name, self._owners.get(link["far"], "someone"), link["own"]): link
            for name, links in read.items()
            for link in links
        }

    def expect_calls(self, *calls, silent=()):
        """Waits for a stretch in which each phone plays sound from all the others in its call, and
        gets no packet from anyone else. From those who are `silent` it must play nothing."""
        linked = {(a.name, b.name) for call in calls for a in call for b in call if a is not b}
        quiet = {phone.name for phone in silent}
        wanted = {pair for pair in linked if pair[1] not in quiet}
        before = self.links()

        def amiss():
            nonlocal before
            now = self.links()

            def grown(figure, by):
                was = {key: link[figure] for key, link in before.items()}
                keys = (key for key, link in now.items() if link[figure] - was.get(key, 0) > by)
                return {key[:2] for key in keys}

            heard = grown("energy", AUDIBLE)
            if stray := (grown("packets", 0) - linked) | (heard - wanted):
                before = now
                return f"Of these pairs the first still hears the second: {sorted(stray)}"
            unheard = wanted - (heard & grown("seconds", LISTEN_SECONDS))
            return (
                unheard and f"Of these pairs the first does not hear the second: {sorted(unheard)}"
            )

        wait_for(amiss)
