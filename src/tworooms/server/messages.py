"""Reading what a client sends, and answering an action. Both transports go through here."""

import re
import time
from typing import Any, TypeVar

import msgspec

from tworooms.engine.terms import Refusal
from tworooms.party.state import Device
from tworooms.server.faults import report
from tworooms.server.protocol import Act, ActionId, Done, Pending, Refused
from tworooms.server.registry import ActionCounts
from tworooms.server.stored_party import StoredParty
from tworooms.text.message import Message

T = TypeVar("T")
_LONGEST_REASON = 200


class _Envelope(msgspec.Struct):
    id: ActionId | None = None


def refused(refusal: Refusal, id: str | None = None) -> Refused:
    return Refused(refusal.code, refusal.message, id)


def read(decoder: "msgspec.json.Decoder[T]", data: bytes | str) -> T | Refused:
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        reason = Message("server_invalid_message", cause=_cause(error))
        return Refused("malformed", reason, _id_in(data))
    except RecursionError:
        return Refused("malformed", Message("party_nests_too_deep"))
    except (msgspec.DecodeError, UnicodeError):
        return Refused("malformed", Message("server_not_json"))


def _cause(error: Any) -> str:
    return re.sub(r"[\x00-\x1f\x7f]", " ", str(error))[:_LONGEST_REASON]


def _id_in(data: bytes | str) -> str | None:
    try:
        return msgspec.json.decode(data, type=_Envelope).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


async def answer(
    counts: ActionCounts, live: StoredParty, device: Device, act: Act
) -> Done | Refused | Pending:
    began = time.perf_counter()
    try:
        result = await live.act(device, act)
        kind = "failed" if isinstance(result, Pending) else "refused" if result else "done"
    except Exception as error:
        result, kind = report(error), "failed"
    counts.results[kind] += 1
    counts.seconds += time.perf_counter() - began
    return refused(result, act.id) if isinstance(result, Refusal) else result or Done(act.id)
