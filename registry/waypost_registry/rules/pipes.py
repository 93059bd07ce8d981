"""A two-way stream, as the replica that admitted it holds it: a few chunks on their way in each direction.

An end may be served by another replica, so no method of one waits for longer than `POLL_SECONDS`.
"""

import asyncio
import contextlib
import time
from collections import deque

from waypost.errors import Error
from waypost.wire.models import Chunk, Limits
from waypost_registry.rules.actions import Action, Schema

POLL_SECONDS = 2
_SILENT_SECONDS = 10
_LANE_CHUNKS = 4


async def poll(event: asyncio.Event) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(POLL_SECONDS):
            await event.wait()
    return event.is_set()


class _Lane:
    def __init__(self, schema: Schema | None, name: str) -> None:
        self.schema = schema
        self.name = name
        self.chunks: deque[Chunk] = deque()
        self.ended = False
        self.changed = asyncio.Event()

    async def change(self) -> None:
        self.changed.clear()
        await poll(self.changed)

    def end(self) -> None:
        self.ended = True
        self.changed.set()


class Pipe:
    def __init__(self, action: Action, limits: Limits) -> None:
        assert action.spec.stream
        self.action = action
        self.mixed = action.spec.stream.mixed
        self.limits = limits
        self.closed = asyncio.Event()
        self.error: Error | None = None
        self._input, self._output = map(_Lane, action.chunks, ("input", "output"), strict=True)
        self.caller = End(self, self._output, self._input)
        self.agent = End(self, self._input, self._output)

    def close(self, error: Error | None) -> None:
        """The first outcome stands. The caller still gets the output that came before it."""
        if not self.closed.is_set():
            self.error = error
            self.closed.set()
            self._input.chunks.clear()
            self._input.end()
            self._output.end()


class End:
    def __init__(self, pipe: Pipe, inbox: _Lane, outbox: _Lane) -> None:
        self._pipe = pipe
        self._inbox = inbox
        self._outbox = outbox
        self._heard = time.monotonic()
        self.joined = asyncio.Event()
        self.left = asyncio.Event()

    @property
    def silent(self) -> bool:
        return time.monotonic() - self._heard > _SILENT_SECONDS

    async def join(self) -> None:
        if self.joined.is_set():
            raise Error("conflict", "This end of the stream has already been joined.")
        self.joined.set()

    async def leave(self) -> None:
        self.left.set()
        # An agent's outcome follows on its socket.
        if self is self._pipe.caller:
            self._pipe.close(Error("canceled", "The caller has left the stream."))

    async def beat(self) -> None:
        self._heard = time.monotonic()

    async def watch(self) -> bool:
        """Whether the stream is over."""
        await self.beat()
        return await poll(self._pipe.closed)

    async def pull(self) -> Chunk | bool:
        """The next chunk, or else whether there will be none. A stream that was cut short raises instead."""
        lane = self._inbox
        if not lane.chunks and not lane.ended:
            await lane.change()
        if lane.chunks:
            lane.changed.set()
            return lane.chunks.popleft()
        if error := self._pipe.error:
            raise Error(error.code, error.message)
        return lane.ended

    async def push(self, chunk: Chunk) -> bool:
        """False if there is no room yet."""
        lane = self._outbox
        if len(lane.chunks) >= _LANE_CHUNKS and not lane.ended:
            await lane.change()
        if not lane.ended:
            if len(lane.chunks) >= _LANE_CHUNKS:
                return False
            self._check(chunk)
            lane.chunks.append(chunk)
            lane.changed.set()
        return True

    async def finish(self) -> None:
        # The output ends only with the outcome, so that a failure is never taken for the end.
        if self is self._pipe.caller:
            self._outbox.end()

    async def close(self, code: str | None, message: str) -> None:
        self._pipe.close(Error(code, message) if code else None)

    def _check(self, chunk: Chunk) -> None:
        schema, what, action = self._outbox.schema, f"An {self._outbox.name} chunk", self._pipe.action.name
        if isinstance(chunk, str) != bool(schema) and not (schema and self._outbox.name in self._pipe.mixed):
            raise Error("invalid_input", f"{what} of {action} must be {'JSON' if schema else 'bytes'}.")
        if schema and isinstance(chunk, str):
            schema.check(self._pipe.limits.check(chunk.encode(), what), what, action)
