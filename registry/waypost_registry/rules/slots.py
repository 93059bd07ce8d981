"""An instance as the replica that holds its socket sees it: what it runs, and what more it may take."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from waypost.wire.rpc import Peer
from waypost_registry.rules.access import Caller
from waypost_registry.rules.actions import Version
from waypost_registry.rules.records import Record, superseded

SUSPECT_LOSSES = 2
"""A task that lost this many instances may be what kills them. Two such never run side by side."""

_HELD_PER_SLOT = 16


@dataclass(slots=True, eq=False)
class Hold:
    record: Record
    sent: bool = False
    waits: int = 0
    missed: int = 0
    """Heartbeats in a row in which the instance did not name it."""
    since: float = field(default_factory=time.monotonic)


@dataclass(slots=True, eq=False)
class Instance:
    id: str
    socket: str
    agent: str
    version: str
    offers: Version
    concurrency: int
    caller: Caller
    peer: Peer
    hang_up: Callable[[], None]
    draining: bool = False
    left: bool = False
    heard: bool = False
    reserved: int = 0
    holds: dict[str, Hold] = field(default_factory=dict)
    _waiting: int = 0
    _by_depth: Counter[int] = field(default_factory=Counter)

    @property
    def free(self) -> int:
        """A task that waits holds no slot, so calls that lead back to this instance cannot deadlock."""
        return 0 if self.draining else self.concurrency - len(self.holds) + self._waiting - self.reserved

    def is_full_at(self, depth: int) -> bool:
        """Waiting tasks are bounded too, but by depth, so that their children can always start."""
        return self._by_depth[depth] >= max(self.concurrency * _HELD_PER_SLOT, 256)

    def full_depths(self) -> list[int]:
        return list(filter(self.is_full_at, self._by_depth))

    def runs_suspect(self) -> bool:
        return any(hold.record.losses >= SUSPECT_LOSSES and not hold.waits for hold in self.holds.values())

    def hold(self, record: Record) -> Hold:
        if earlier := self.holds.get(record.id):
            self.release(earlier)
        hold = self.holds[record.id] = Hold(record)
        self._by_depth[record.depth] += 1
        return hold

    def release(self, hold: Hold) -> None:
        if self.holds.get(hold.record.id) is hold:
            del self.holds[hold.record.id]
            self._by_depth[hold.record.depth] -= 1
            self._waiting -= hold.waits > 0

    def count_waits(self, hold: Hold, change: int) -> None:
        was_waiting = hold.waits > 0
        hold.waits += change
        if self.holds.get(hold.record.id) is hold:
            self._waiting += (hold.waits > 0) - was_waiting

    def current(self, task: str, attempt: int) -> Hold | None:
        hold = self.holds.get(task)
        return hold if hold and hold.record.attempt == attempt else None

    def holding(self, task: str, attempt: int) -> Hold:
        if not (hold := self.current(task, attempt)):
            raise superseded()
        return hold
