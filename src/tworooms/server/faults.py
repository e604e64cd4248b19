"""Failures on the server's side, told without the secrets that an exception may hold."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from typing import Any

from tworooms.engine.terms import Refusal
from tworooms.party.log import Unreadable
from tworooms.store.base import StoreError

log = logging.getLogger("tworooms")
_running: set[asyncio.Task[None]] = set()


def report(error: Exception) -> Refusal:
    """Logs the failure, and gives what a player is told."""
    if isinstance(error, StoreError):
        log.error("%s", error)
        reason = "The server cannot save just now, so nothing changed. Its log says why."
        return Refusal("store_failed", reason)
    if isinstance(error, Unreadable):
        log.error("A stored game cannot be read. %s", error)
        return Refusal("unreadable", f"This game cannot be opened. {error}")
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("Unexpected %s\n%s", type(error).__name__, frames)
    return Refusal("server_error", "Something went wrong on the server.")


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and isinstance(error := task.exception(), Exception):
        report(error)
