"""Starts the server and opens the host's page, or opens the page of the one that runs."""

import contextlib
import os
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from tworooms.desktop.instance import Instance
from tworooms.desktop.ports import LOOPBACK, listen_on_a_free_port
from tworooms.text.message import Message


def launch(
    host: str, port: int | None, store: Path, browser: bool, say: Callable[[Message], None]
) -> None:
    instance = Instance(Path(os.path.realpath(store.expanduser())))
    with contextlib.ExitStack() as stack:
        stack.callback(instance.release)
        if instance.claim():
            _serve(instance, host, port, store, browser, say)
            return
        page = _page_at(instance.last_port())
    say(Message("desktop_already_running", url=page))
    if browser:
        webbrowser.open(page)


def _page_at(port: int | None) -> str:
    """Not `localhost`, which may first mean another program's IPv6 port."""
    return f"http://{LOOPBACK}:{port or 8000}/"


def _serve(
    instance: Instance,
    host: str,
    port: int | None,
    store: Path,
    browser: bool,
    say: Callable[[Message], None],
) -> None:
    # Imported here, so that a second double click need not load a web server.
    from tworooms.server.desktop import Desktop
    from tworooms.server.faults import log
    from tworooms.server.limits import Limits
    from tworooms.server.operations import set_up_logging
    from tworooms.server.run import run
    from tworooms.server.site import Site
    from tworooms.store.sqlite import SqliteStore

    def ready() -> None:
        instance.announce(site.port)
        page = _page_at(site.port)
        if browser:
            # With some browsers, the call returns only when they are closed.
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
        say(Message("desktop_running", url=page))
        if site.listens_for_guests:
            say(Message("desktop_guests", url=site.own_bases()[0]))
        say(Message("desktop_how_to_stop"))

    desktop = Desktop(instance.begin_to_stop)
    set_up_logging(as_json=False)
    log.addHandler(desktop)
    with listen_on_a_free_port(host, instance.last_port() if port is None else port) as listener:
        site = Site(host, listener.getsockname()[1], desktop=desktop)
        run(listener, SqliteStore(store), site, Limits(), None, ready)
