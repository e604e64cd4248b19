"""`tworooms serve`"""

import contextlib
import io
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, NoReturn
from urllib.parse import urlsplit

import typer
from platformdirs import user_data_path

from tworooms.cli.console import LanguageOption, Terminal
from tworooms.party.context import MOST_PLAYERS
from tworooms.text.message import Message, listing

if TYPE_CHECKING:
    from tworooms.server.site import Site
    from tworooms.server.turn import Turn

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
    turn: Annotated[
        str | None,
        typer.Option(
            envvar="TWOROOMS_TURN",
            help="The turn:, turns: or stun: addresses for voice, with commas between.",
        ),
    ] = None,
    turn_secret: Annotated[
        str | None,
        typer.Option(envvar="TWOROOMS_TURN_SECRET", help="The TURN server's shared secret."),
    ] = None,
    relay_only: Annotated[
        bool,
        typer.Option(
            "--relay-only",
            envvar="TWOROOMS_RELAY_ONLY",
            help="Send all voice through TURN, so that no player learns another's address.",
        ),
    ] = False,
    log_json: Annotated[
        bool,
        typer.Option("--log-json", envvar="TWOROOMS_LOG_JSON", help="Log a line of JSON an event."),
    ] = False,
    lang: LanguageOption = "en",
) -> None:
    """Serve games to the phones on this network."""
    out = Terminal(lang)
    path = store or usual_store()
    base = _checked_url(public_url) if public_url else None
    proxies = _checked_proxies(trust_proxy or "")
    relays = _checked_turn(turn or "", turn_secret or "", relay_only)
    welcome = (lambda site: None) if log_json else partial(_welcome, out)
    start_server(host, port, path, welcome, base, max_players, proxies, log_json, relays)


def usual_store() -> str:
    return str(user_data_path("tworooms", appauthor=False) / "games.sqlite")


def start_server(
    host: str,
    port: int,
    store: str,
    on_ready: Callable[["Site"], None],
    public_url: str | None = None,
    max_players: int = MOST_PLAYERS,
    proxies: str | None = None,
    log_json: bool = False,
    turn: "Turn | None" = None,
) -> None:
    # Imported here, so that the other commands start without loading a web server.
    from tworooms.server.addresses import ListenError, listen
    from tworooms.server.limits import Limits
    from tworooms.server.operations import set_up_logging
    from tworooms.server.run import run
    from tworooms.server.site import Site
    from tworooms.server.turn import Turn
    from tworooms.store.base import StoreError
    from tworooms.store.opening import open_store

    set_up_logging(log_json)
    try:
        with listen(host, port) as listener, contextlib.suppress(KeyboardInterrupt):
            site = Site(host, listener.getsockname()[1], public_url, turn=turn or Turn())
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


def _checked_proxies(typed: str) -> str | None:
    from tworooms.server.proxies import trusted_proxies

    try:
        return trusted_proxies(typed)
    except ValueError as error:
        _fail(
            "--trust-proxy takes addresses such as 10.0.0.2, networks such as 10.0.0.0/8, "
            f"localhost or *, with commas between. {error}"
        )


def _checked_turn(typed: str, secret: str, relay_only: bool) -> "Turn":
    from tworooms.server.turn import checked_turn

    try:
        return checked_turn(typed, secret, relay_only)
    except ValueError as error:
        _fail(str(error))


def _welcome(out: Terminal, site: "Site") -> None:
    first, *others = site.own_bases()
    out.say()
    out.say(Message("cli_ready"))
    out.say()
    # Unlike print, echo makes Windows' old console understand colour codes.
    typer.echo("\n".join(_qr_code(site.shortcut)), color=True)
    # The address follows the code, so that both stay in view in a terminal of 24 lines.
    out.say(Message("cli_open", url=first), indent=2)
    if site.public_url is None and site.listens_for_guests:
        out.say(Message("cli_scan"), indent=2)
    if others:
        out.say(Message("cli_other_addresses", urls=listing(others, "or")), indent=2)
    out.say(Message("cli_how_to_stop"))


def _qr_code(url: str) -> list[str]:
    import segno

    drawing = io.StringIO()
    code = segno.make_qr(url, error="l")
    code.terminal(drawing, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        drawing = io.StringIO()
        code.terminal(drawing)
        return drawing.getvalue().splitlines()
    lines = drawing.getvalue().splitlines()
    # The blocks are the light squares, so the colours must not follow the terminal's theme.
    return [f"\x1b[97;40m{line}\x1b[0m" for line in lines] if sys.stdout.isatty() else lines
