"""JSON over plain HTTP: reading a request, and replying."""

import hashlib
from typing import TypeVar

import msgspec
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp

from tworooms.engine.terms import Refusal, Room
from tworooms.party.commands import Token
from tworooms.party.context import device_of
from tworooms.party.state import Device
from tworooms.server.door import address_of
from tworooms.server.limits import Allowances
from tworooms.server.messages import read, refused
from tworooms.server.protocol import Pending, Refused
from tworooms.text.language import Language, language_for
from tworooms.text.message import Message

T = TypeVar("T")

_STATUS = {
    "malformed": 400,
    "no_token": 401,
    "foreign_origin": 403,
    "no_such_game": 404,
    "not_found": 404,
    "wrong_method": 405,
    "too_large": 413,
    "too_long": 414,
    "no_upgrade": 426,
    "too_fast": 429,
    "too_many_tabs": 429,
    "crowded": 429,
    "server_error": 500,
    "unreadable": 500,
    "server_full": 503,
    "store_failed": 503,
}
_BY_THE_RULES = 409
_DEMANDED_BY_HTTP = {
    401: {"www-authenticate": "Bearer"},
    426: {"upgrade": "websocket", "connection": "upgrade"},
}


class Rejected(Exception):
    """Ends a request with this refusal."""

    def __init__(self, refusal: Refusal | Refused, headers: dict[str, str] | None = None) -> None:
        super().__init__(refusal.code)
        self.message = refused(refusal) if isinstance(refusal, Refusal) else refusal
        self.headers = headers


def accepted(result: T | Refusal) -> T:
    if isinstance(result, Refusal):
        raise Rejected(result)
    return result


def spend(allowances: Allowances, request: Request, too_fast: Refusal) -> None:
    allowances.forget_the_rested()
    if not allowances.take(address_of(request)):
        raise Rejected(too_fast)


def language_of(request: HTTPConnection) -> Language:
    return language_for(request.headers.get("accept-language"))


def language_headers(language: Language) -> dict[str, str]:
    return {"content-language": language.tag, "vary": "Accept-Language"}


def reply(
    request: HTTPConnection,
    message: object,
    headers: dict[str, str] | None = None,
    room_names: dict[Room, str] | None = None,
) -> Response:
    status = (
        _STATUS.get(message.code, _BY_THE_RULES) if isinstance(message, Refused | Pending) else 200
    )
    language = language_of(request).naming(room_names)
    headers = {
        "cache-control": "no-store",
        **language_headers(language),
        **_DEMANDED_BY_HTTP.get(status, {}),
        **(headers or {}),
    }
    return Response(language.encode(message), status, headers, media_type="application/json")


def cacheable(request: Request, body: bytes, media_type: str = "application/json") -> Response:
    """The body is in the request's language. Its tag is weak, as a compressed copy shares it."""
    tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
    headers = {"cache-control": "no-cache", "etag": f"W/{tag}"}
    headers |= language_headers(language_of(request))
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type=media_type)


def compressed(app: ASGIApp) -> ASGIApp:
    """Only for what is public: a view's compressed size could tell of its secrets."""
    return GZipMiddleware(app, minimum_size=200)


COMPRESSED = [Middleware(compressed)]


async def body_of(request: Request, most_bytes: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                reason = Message("server_body_too_large", most=most_bytes)
                raise Rejected(Refusal("too_large", reason))
    except ClientDisconnect:
        raise Rejected(Refusal("malformed", Message("server_request_cut_off"))) from None
    return bytes(body)


async def message_in(request: Request, decoder: "msgspec.json.Decoder[T]", most_bytes: int) -> T:
    message = read(decoder, await body_of(request, most_bytes))
    if isinstance(message, Refused):
        raise Rejected(message)
    return message


def bearer(request: Request) -> Device | None:
    try:
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        return device_of(msgspec.convert(token, Token))
    except msgspec.ValidationError:
        return None


def required_bearer(request: Request) -> Device:
    return bearer(request) or accepted(Refusal("no_token", Message("server_no_token")))
