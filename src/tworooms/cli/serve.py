"""`tworooms serve`"""

import contextlib
import io
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, NoReturn
from urllib.parse import urlsplit

import typer
from platformdirs import user_data_path

from tworooms.party.occasion import MOST_PLAYERS

if TYPE_CHECKING:
    from tworooms.server.site import Site

DEFAULT_PORT = 8000


def serve(
    host: Annotated[
        str, typer.Option(envvar="TWOROOMS_HOST", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="TWOROOMS_PORT", help="The port; 0 takes any free one.")
    ] = DEFAULT_PORT,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="TWOROOMS_PUBLIC_URL", help="The address for guests, behind a proxy or a tunnel."
        ),
    ] = None,
    store: Annotated[
        str | None,
        typer.Option(
            envvar="TWOROOMS_STORE",
            help="The SQLite file that keeps the games, or a redis:// address.",
            show_default="in your data folder",
        ),
    ] = None,
    max_players: Annotated[
        int, typer.Option(envvar="TWOROOMS_MAX_PLAYERS", min=6, help="The most players in a game.")
    ] = MOST_PLAYERS,
    trust_proxy: Annotated[
        str | None,
        typer.Option(
            envvar="TWOROOMS_TRUST_PROXY",
            help="The addresses or networks, with commas between, whose forwarded headers count.",
        ),
    ] = None,
    log_json: Annotated[
        bool,
        typer.Option("--log-json", envvar="TWOROOMS_LOG_JSON", help="Log a line of JSON an event."),
    ] = False,
) -> None:
    """Serve games to the phones on this network."""
    path = store or str(user_data_path("tworooms", appauthor=False) / "games.sqlite")
    base = _checked_url(public_url) if public_url else None
    welcome = (lambda site: None) if log_json else _welcome
    start_server(host, port, path, welcome, base, max_players, trust_proxy or None, log_json)


def start_server(
    host: str,
    port: int,
    store: str,
    on_ready: Callable[["Site"], None],
    public_url: str | None = None,
    max_players: int = MOST_PLAYERS,
    proxies: str | None = None,
    log_json: bool = False,
) -> None:
    # Imported here, so that the other commands start without loading a web server.
    from tworooms.server.addresses import ListenError, listen
    from tworooms.server.limits import Limits
    from tworooms.server.operations import set_up_logging
    from tworooms.server.run import run
    from tworooms.server.site import Site
    from tworooms.store.base import StoreError
    from tworooms.store.opening import open_store

    set_up_logging(log_json)
    try:
        with listen(host, port) as listener, contextlib.suppress(KeyboardInterrupt):
            site = Site(host, listener.getsockname()[1], public_url)
            limits = Limits(players=max_players)
            run(listener, open_store(store), site, limits, proxies, lambda: on_ready(site))
    except (ListenError, StoreError) as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(1)


def _checked_url(typed: str) -> str:
    with contextlib.suppress(ValueError):
        url = urlsplit(typed.strip())
        bare = url.path in ("", "/") and not (url.query or url.fragment or url.username)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and bare:
            return f"{url.scheme}://{url.netloc}"
    _fail(f"--public-url must look like https://boom.example, with no path. It was {typed!r}.")


def _welcome(site: "Site") -> None:
    first, *others = site.own_bases()
    lines = ["", "Two Rooms and a Boom is ready.", "", f"  Open {first} and choose Host a game."]
    if site.public_url is None:
        lines.append("  Guests on the same Wi-Fi scan the code below, or the one in the lobby.")
    if others:
        lines.append(f"  If phones cannot reach that address, try {' or '.join(others)}.")
    print(*lines, "", _qr_code(site.shortcut), "Press Ctrl+C to stop.", sep="\n", flush=True)


def _qr_code(url: str) -> str:
    import segno

    drawing = io.StringIO()
    code = segno.make_qr(url, error="l")
    code.terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        drawing = io.StringIO()
        code.terminal(drawing, border=2)
        return drawing.getvalue()
    if not sys.stdout.isatty():
        return drawing.getvalue()
    # The blocks are the light squares, so the colours must not follow the terminal's theme.
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in drawing.getvalue().splitlines())
