"""What one caller may take of a replica."""

import contextlib
import time
from collections import Counter
from collections.abc import Iterator

from waypost.errors import Error
from waypost.wire.models import Limits


class Quotas:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._second = 0
        self._calls: Counter[str] = Counter()
        self._connections: Counter[str] = Counter()

    def count_call(self, caller: str) -> None:
        if (second := int(time.monotonic())) != self._second:
            self._second = second
            self._calls.clear()
        self._calls[caller] += 1
        if self._calls[caller] > (limit := self._limits.max_calls_per_second):
            raise Error("overloaded", f"{caller} is past the limit of {limit:,} calls a second. Slow down.")

    @contextlib.contextmanager
    def connection(self, caller: str) -> Iterator[None]:
        """Counts a WebSocket, a gRPC stream or an open HTTP request."""
        if self._connections[caller] >= (limit := self._limits.max_connections):
            raise Error("overloaded", f"{caller} has reached the limit of {limit:,} connections. Close some.")
        self._connections[caller] += 1
        try:
            yield
        finally:
            self._connections[caller] -= 1
            if not self._connections[caller]:
                del self._connections[caller]
