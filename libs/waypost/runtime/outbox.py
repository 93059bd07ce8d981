"""What one attempt has to store, sent in order with one write in flight."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from msgspec import Raw

from waypost.client.connection import Connection
from waypost.errors import Error
from waypost.wire import methods, values
from waypost.wire.history import EndedStep
from waypost.wire.work import Memory, NewUpdate, Result, Run, Write

_MAX_UNSENT_BYTES = 2**18


class Outbox:
    def __init__(self, connection: Connection, run: Run, superseded: Callable[[], None]) -> None:
        self._connection = connection
        self._run = run
        self._superseded = superseded
        self._number = 0
        self._next: asyncio.Future[None] | None = None
        self._writer: asyncio.Task[None] | None = None
        self.items: deque[bytes | NewUpdate] = deque()
        """Checkpoint records and updates. Any thread may append."""
        self.steps: deque[EndedStep] = deque()
        self.notes: deque[bytes] = deque()
        """Records that only a replay reads. They go with the next write, and never cause one."""
        self.step: str | None = None
        self.step_sent: str | None = None
        self._told_bytes = 0

    def tell(self, kind: Any, data: Any) -> None:
        """Add an update to the task's feed. It leaves with the next write."""
        what = f"The {kind} update"
        encoded = self._connection.info.limits.check(values.encode(data, what), what)
        self._told_bytes += len(encoded)
        self.items.append(NewUpdate(kind, Raw(encoded)))

    async def keep_up(self) -> None:
        """Send what has gathered, and wait for that only if it is much."""
        self.send()
        if self._told_bytes > _MAX_UNSENT_BYTES:
            await self.flush()

    def send(self) -> asyncio.Future[None]:
        """Start to store what has gathered. The future is shared: shield it."""
        if not self._next:
            self._next = asyncio.get_running_loop().create_future()
            if not self._writer:
                self._writer = asyncio.create_task(self._keep_writing())
        return self._next

    async def flush(self) -> None:
        if self.items or self._writer:
            await asyncio.shield(self.send())

    async def finish(self, result: Result | None, memory: Memory | None) -> None:
        """Store the rest together with the result."""
        if self._writer:
            await asyncio.wait([self._writer])
        if result or self.items:
            await self._write(result, memory)

    def close(self) -> None:
        if self._writer:
            self._writer.cancel()

    async def _keep_writing(self) -> None:
        done = None
        try:
            while done := self._next:
                self._next = None
                await self._write(None, None)
                done.set_result(None)
            self._writer = None
        except Error:
            self._superseded()
        finally:
            for waiting in (done, self._next):
                if waiting:
                    waiting.cancel()

    async def _write(self, result: Result | None, memory: Memory | None) -> None:
        self.items += self.notes
        self.notes.clear()
        remaining, self._told_bytes, self.step_sent = len(self.items), 0, self.step
        while True:
            self._number += 1
            write = Write(self._run.task, self._run.attempt, self._number, self.step)
            write.steps = [self.steps.popleft() for _ in range(len(self.steps))]
            records: list[bytes] = []
            room = self._connection.info.limits.max_checkpoint_bytes
            while remaining:
                item = self.items[0]
                room -= len(item) + 1 if isinstance(item, bytes) else len(item.data) + 32
                if room < 0 and (records or write.updates):
                    break
                self.items.popleft()
                remaining -= 1
                if isinstance(item, bytes):
                    records.append(item)
                else:
                    write.updates.append(item)
            if records:
                write.checkpoint = Raw(b"[%b]" % b",".join(records))
            if not remaining:
                write.result, write.memory = result, memory
            await self._connection.request(methods.WRITE, write)
            if not remaining:
                return
