"""The built client: a page for each language, and the files that the pages refer to."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from tworooms.server.routes.replies import cacheable, language_of
from tworooms.text.language import Language, language_for

STATIC = Path(__file__).parents[1] / "static"

# On Windows the mimetypes module asks the system, which may call scripts plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
_LANGUAGE_COOKIE = "tworooms-language"
_FOR_GOOD = "public, max-age=31536000, immutable"


class ClientFiles(StaticFiles):
    def __init__(self, folder: Path = STATIC) -> None:
        self._english_page = folder / "index.html"
        if not self._english_page.exists():
            raise FileNotFoundError(
                f"The client is missing from {folder}. Run scripts/build-client."
            )
        super().__init__(directory=folder)
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/api/"):
            raise HTTPException(404)
        await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        """The client reads its own paths, such as a game's code. An asset's name has its hash."""
        hashed = scope["path"].startswith("/assets/")
        if not hashed and "." not in scope["path"] and scope["method"] in ("GET", "HEAD"):
            return self._page(Request(scope))
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = _FOR_GOOD if hashed else "no-cache"
        return response

    def _page(self, request: Request) -> Response:
        """Starlette tells files apart by time and size, which two languages' pages can share."""
        language = _page_language(request)
        own = self._english_page.with_suffix(f".{language.tag}.html")
        page = own if own.exists() else self._english_page
        body = page.read_bytes()
        if request.scope.get("at_desktop"):
            # So no other browser fetches the code for the app's own computer, or asks if it should.
            body = body.replace(b"<html ", b"<html data-desktop ", 1)
        response = cacheable(request, body, "text/html")
        response.headers["content-language"] = language.tag
        response.headers.add_vary_header("Cookie")
        return response


def _page_language(request: Request) -> Language:
    """The one in the address, or else the one chosen on this device, or else the browser's."""
    for chosen in request.query_params.get("lang"), request.cookies.get(_LANGUAGE_COOKIE):
        if chosen:
            return language_for(chosen)
    return language_of(request)
