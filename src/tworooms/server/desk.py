"""Where long work is done, away from the event loop."""

import asyncio
import sys
from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from tworooms.text.language import Language

T = TypeVar("T")
_LOADING = Lock()


class Desk:
    """One job at a time, so that those who ask a lot cannot take all the threads from the games."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def do(self, job: Callable[[], T]) -> T:
        async with self._turn:
            return await asyncio.to_thread(job)


async def learn(language: Language) -> None:
    """The site has no threads and no other party to hold up, so it parses only what it needs."""
    if not language.loaded and sys.platform != "emscripten":
        await asyncio.to_thread(_load_in_turn, language)


def _load_in_turn(language: Language) -> None:
    with _LOADING:
        language.load()
