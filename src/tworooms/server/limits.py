"""How much a server takes, and from whom how fast."""

import time
from dataclasses import dataclass

from tworooms.party.context import MOST_PLAYERS


@dataclass(frozen=True)
class RateLimit:
    per_second: float
    burst: int


@dataclass(frozen=True)
class Limits:
    players: int = MOST_PLAYERS
    parties: int = 10_000
    log_bytes: int = 32 * 1024 * 1024
    log_bytes_a_guest: int = 2 * 1024 * 1024
    message_bytes: int = 32 * 1024
    queued_bytes: int = 1024 * 1024
    connections_a_device: int = 8
    strangers: int = 1024
    actions: RateLimit = RateLimit(per_second=10, burst=100)
    signals: RateLimit = RateLimit(per_second=10, burst=150)
    queued_signals: int = 64
    claims: RateLimit = RateLimit(per_second=0.2, burst=256)
    wrong_codes: RateLimit = RateLimit(per_second=0.5, burst=300)
    new_parties: RateLimit = RateLimit(per_second=0.1, burst=120)
    prints: RateLimit = RateLimit(per_second=0.1, burst=12)
    waiting_prints: int = 4
    print_wait_seconds: float = 10
    recaps: RateLimit = RateLimit(per_second=0.2, burst=30)
    card_checks: RateLimit = RateLimit(per_second=4, burst=200)
    deck_questions: RateLimit = RateLimit(per_second=50, burst=5000)
    card_trials: RateLimit = RateLimit(per_second=0.1, burst=12)
    trials_at_once: int = 3
    trial_seconds: float = 3
    game_file_bytes: int = 2 * 1024 * 1024
    hello_seconds: float = 10
    quiet_seconds: float = 12
    silence_seconds: float = 45
    poll_seconds: float = 25
    doubt_seconds: float = 20
    linger_seconds: float = 4
    idle_seconds: float = 120
    keep_days: int = 7


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: RateLimit) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at = time.monotonic()

    def left(self) -> float:
        now, rate = time.monotonic(), self._rate
        self._left = min(rate.burst, self._left + (now - self._at) * rate.per_second)
        self._at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """An allowance for each key, such as an address."""

    def __init__(self, rate: RateLimit) -> None:
        self._rate = rate
        self._by_key: dict[str, Allowance] = {}

    def take(self, key: str) -> bool:
        if key not in self._by_key:
            self._by_key[key] = Allowance(self._rate)
        return self._by_key[key].take()

    def is_spent(self, key: str) -> bool:
        return key in self._by_key and self._by_key[key].left() < 1

    def forget_the_rested(self) -> None:
        self._by_key = {key: a for key, a in self._by_key.items() if a.left() < self._rate.burst}
