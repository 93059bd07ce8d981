"""What every part of the core shares."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field

from waypost.wire.models import Limits
from waypost_registry.core.signals import Signals
from waypost_registry.store.bus import Bus
from waypost_registry.store.cipher import Cipher
from waypost_registry.store.database import Database, Row


@dataclass(frozen=True)
class Replica:
    id: str
    database: Database
    cipher: Cipher
    bus: Bus
    signals: Signals
    limits: Limits
    events_turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held around `lock_events`. If this replica freezes, only one of its transactions then stands in others' way."""


class Part:
    def __init__(self, replica: Replica) -> None:
        self._replica = replica
        self._database = replica.database
        self._cipher = replica.cipher
        self._signals = replica.signals
        self._limits = replica.limits

    def _announce(self, moved: Iterable[Row]) -> None:
        """Tell watchers and dispatchers of tasks whose state a commit has changed."""
        for row in moved:
            self._signals.settled([row["id"]])
            # A task that ends may let the next on its thread start.
            if row["state"] == "queued" or row["thread"]:
                self._signals.queued(row["action"].partition(".")[0])
