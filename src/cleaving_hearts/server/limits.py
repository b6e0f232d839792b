"""Limits on size, rate and number. docs/hosting.md lists them."""

import time
from collections import OrderedDict
from dataclasses import dataclass
from http import HTTPStatus

from cleaving_hearts.server.errors import Refusal


@dataclass(frozen=True)
class Rate:
    """So many at once, and then so many a second."""

    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Each is well above what people playing a game need."""

    message_bytes: int = 4096
    body_bytes: int = 1_000_000
    backlog_bytes: int = 2_000_000
    """Unsent to one connection, before it is dropped as too slow."""
    messages: Rate = Rate(200, 25)
    """On one connection."""
    chat: Rate = Rate(8, 0.5)
    nudges: Rate = Rate(1, 0.1)
    arrivals: Rate = Rate(300, 5)
    """New tables, invitations opened and connections made, from one address."""
    traffic: Rate = Rate(3000, 200)
    """Requests and messages of any kind, from one address. See `Presence.audience`."""
    http_connections: int = 1000
    connections: int = 5000
    connections_per_address: int = 200
    connections_per_member: int = 8
    members: int = 32
    tables_in_memory: int = 2500
    unfinished_per_person: int = 1000


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._counted = time.monotonic()

    def spend(self, message: str = "Too many requests: wait a moment") -> None:
        """Use one, or refuse with `message`."""
        self._refill()
        if self._left < 1:
            raise Refusal("too_fast", message, HTTPStatus.TOO_MANY_REQUESTS)
        self._left -= 1

    def borrow(self, count: int = 1) -> float:
        """Use some even if none is left, and return the seconds until the debt is paid."""
        self._refill()
        self._left -= count
        return max(0, -self._left / self._rate.per_second)

    def _refill(self) -> None:
        now = time.monotonic()
        earned = (now - self._counted) * self._rate.per_second
        self._left, self._counted = min(self._left + earned, self._rate.burst), now


class Allowances:
    """An allowance for each of the keys most recently seen."""

    def __init__(self, rate: Rate, keys_kept: int = 10_000) -> None:
        self._rate = rate
        self._keys_kept = keys_kept
        self._by_key: OrderedDict[object, Allowance] = OrderedDict()

    def __getitem__(self, key: object) -> Allowance:
        allowance = self._by_key.pop(key, None) or Allowance(self._rate)
        self._by_key[key] = allowance
        if len(self._by_key) > self._keys_kept:
            self._by_key.popitem(last=False)
        return allowance
