"""`Breaker`: stops calling what keeps failing, and probes for its return."""

import asyncio
import contextlib
import logging
import threading
import time
from collections.abc import Callable, Iterator

from waypost.errors import OUTAGES, Error

log = logging.getLogger("waypost.agent")


class Breaker:
    """After `failures` in a row, calls fail at once as `circuit_open`. One goes through every `seconds`, as a probe.

    Make one for the life of the process. It keeps a count for each action or name. A refusal is no failure.
    """

    def __init__(self, failures: int = 5, seconds: float = 30) -> None:
        if failures < 1 or not seconds > 0:
            raise ValueError(f"A Breaker needs failures >= 1 and seconds > 0, not {failures} and {seconds}.")
        self._limit = failures
        self._seconds = seconds
        self._failing: dict[str, tuple[int, float]] = {}
        """By name, the failures in a row and the time of the next probe."""
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def guard(self, name: str) -> Iterator[None]:
        """For a service outside the mesh: `with breaker.guard("model"): ...`. For an action, see `Context.call`."""
        if not self._admits(name):
            raise self._refusal(name)
        with self._watching(name):
            yield

    def _admits(self, name: str) -> bool:
        with self._lock:
            failures, next_probe = self._failing.get(name, (0, 0))
            if failures < self._limit:
                return True
            if is_probe := time.monotonic() >= next_probe:
                self._failing[name] = failures, time.monotonic() + self._seconds
            return is_probe

    def _refusal(self, name: str) -> Error:
        return Error(
            "circuit_open",
            f"{name} was not called, because it keeps failing. It is tried every {self._seconds:g} s.",
        )

    @contextlib.contextmanager
    def _watching(self, name: str, excused: Callable[[], bool] = lambda: False) -> Iterator[None]:
        """A call that is given up, as when its node times out, has failed unless it is `excused`."""
        try:
            yield
        except asyncio.CancelledError:
            if not excused():
                self._failed(name)
            raise
        except Exception as error:
            if isinstance(error, Error) and error.code not in OUTAGES:
                self._answered(name)
            else:
                self._failed(name)
            raise
        self._answered(name)

    def _failed(self, name: str) -> None:
        with self._lock:
            failures = self._failing.get(name, (0, 0))[0] + 1
            self._failing[name] = failures, time.monotonic() + self._seconds
        if failures == self._limit:
            log.warning("%s is no longer called, after %d failures in a row", name, failures)

    def _answered(self, name: str) -> None:
        with self._lock:
            failures, _ = self._failing.pop(name, (0, 0))
        if failures >= self._limit:
            log.info("%s is back", name)
