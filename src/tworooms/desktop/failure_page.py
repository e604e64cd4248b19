"""Shows why the app could not start. It is served, since there may be nowhere to write a file."""

import html
import threading
import webbrowser
from collections.abc import Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_urlsafe
from socketserver import TCPServer

from tworooms.desktop.ports import LOOPBACK
from tworooms.text.language import Language, language_for
from tworooms.text.message import Message

PATIENCE_SECONDS = 30
_PAGE = """<!DOCTYPE html>
<html lang="{tag}" dir="{direction}"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
body {{ background: #190e20; color: #f8eed8; font: 1.1rem/1.45 system-ui, sans-serif }}
main {{ max-width: 36em; margin: 18vh auto 0; padding: 0 16px; overflow-wrap: anywhere }}
h1 {{ color: #ffb627; font-size: 1.7rem; line-height: 1.15 }}
</style>
<main><h1>{title}</h1>{paragraphs}</main></html>"""


def _page(language: Language, paragraphs: Sequence[Message]) -> bytes:
    title = html.escape(language.render(Message("desktop_cannot_start")))
    body = "".join(f"<p>{html.escape(language.render(each))}</p>" for each in paragraphs)
    page = _PAGE.format(
        tag=language.tag, direction=language.direction, title=title, paragraphs=body
    )
    return page.encode(errors="replace")


class _Server(ThreadingHTTPServer):
    # HTTPServer's own looks up the computer's name, which can take many seconds with no network.
    server_bind = TCPServer.server_bind


def show_failure(paragraphs: Sequence[Message]) -> None:
    """Returns once a browser has the page, or none is going to."""
    path, done = f"/{token_urlsafe(12)}", threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path != path:
                return self.send_error(404)
            page = _page(language_for(self.headers["accept-language"]), paragraphs)
            self.send_response(200)
            self.send_header("content-type", "text/html; charset=utf-8")
            self.send_header("content-length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)
            return done.set()

        def log_message(self, format: str, *args: object) -> None:
            pass

    def browse(url: str) -> None:
        if not webbrowser.open(url):
            done.set()

    with _Server((LOOPBACK, 0), Handler) as server:
        url = f"http://{LOOPBACK}:{server.socket.getsockname()[1]}{path}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        threading.Thread(target=browse, args=(url,), daemon=True).start()
        done.wait(PATIENCE_SECONDS)
        server.shutdown()
