"""Two-way streams. The caller, the agent's socket and the agent's gRPC request may each be on any replica."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any

import msgspec
from opentelemetry.trace import SpanKind

from waypost.errors import Error
from waypost.telemetry import Span
from waypost.wire import values
from waypost.wire.models import Call, Chunk, Opened, check_chunk
from waypost_registry.core.admission import Admission
from waypost_registry.core.auth import Auth
from waypost_registry.core.relay import Relay
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import is_id
from waypost_registry.rules.access import Caller
from waypost_registry.rules.pipes import POLL_SECONDS, End, Pipe, poll
from waypost_registry.rules.records import Record
from waypost_registry.rules.slots import Instance

_BUS_SECONDS = POLL_SECONDS + 4


class Joined:
    """One end of a stream, as the door that serves it sees it."""

    def __init__(self, ask: Callable[..., Coroutine[Any, Any, Any]]) -> None:
        self._ask = ask

    async def chunks(self) -> AsyncIterator[Chunk]:
        while (chunk := await self._ask("pull")) is not True:
            if chunk is not False:
                yield chunk

    async def send(self, chunk: Chunk) -> None:
        """Waits while the other end is behind. A chunk that is refused ends the stream."""
        try:
            check_chunk(chunk)
            while not await self._ask("push", chunk):
                pass
        except Error as error:
            await self._ask("close", error.code, error.message)

    async def finish(self) -> None:
        await self._ask("finish")


class Streams(Part):
    def __init__(self, replica: Replica, auth: Auth, admission: Admission, relay: Relay) -> None:
        super().__init__(replica)
        self._auth = auth
        self._admission = admission
        self._relay = relay
        self._ends: dict[str, End] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        replica.bus.on(f"stream.{replica.id}", self._answer)
        replica.bus.on(f"start.{replica.id}", self._start_for_other)

    async def open(self, caller: Caller, call: Call, instance: Instance | None = None) -> Opened:
        """Admit a stream. Its action starts once the caller has joined."""
        action = await self._admission.action(caller, call.name)
        span = Span(f"call {action.name}", call.traceparent, SpanKind.SERVER)
        try:
            admitted = self._admission.admit(caller, call, bytes(call.arguments), action, instance)
            if not action.chunks:
                raise Error("invalid_input", f"{action.name} is not a two-way stream. Call it instead.")
        except Error as error:
            span.end(error.code)
            raise
        record = admitted.record(action, admitted.key_hash, span.traceparent)
        span.describe(record.id, 0)
        pipe = Pipe(action, self._limits)
        # Whoever holds a handle is that end, so it is a secret.
        handle, record.stream = (f"{self._replica.id}.{secrets.token_hex(16)}" for _ in range(2))
        self._ends |= {handle: pipe.caller, record.stream: pipe.agent}

        async def carry(handles: list[str]) -> None:
            try:
                with admitted.waiting:
                    await self._see_through(pipe, record, call.deadline)
                span.end(pipe.error.code if pipe.error else None)
                while not (await poll(pipe.caller.left) or pipe.caller.silent):
                    pass
            finally:
                for each in handles:
                    del self._ends[each]

        self._spawn(carry([handle, record.stream]))
        return Opened(handle)

    @contextlib.asynccontextmanager
    async def join(self, caller: Caller, handle: str) -> AsyncIterator[Joined]:
        async def keep_beating() -> None:
            with contextlib.suppress(Error):
                try:
                    while True:
                        await self._ask(handle, "beat")
                        await asyncio.sleep(POLL_SECONDS / 2)
                        self._auth.check(caller)
                except Error as error:
                    await self._ask(handle, "close", error.code, error.message)

        await self._ask(handle, "join")
        beating = asyncio.create_task(keep_beating())
        try:
            yield Joined(lambda *request: self._ask(handle, *request))
        finally:
            beating.cancel()
            self._spawn(self._ask(handle, "leave"))

    async def _see_through(self, pipe: Pipe, record: Record, deadline: float | None) -> None:
        try:
            async with asyncio.timeout(deadline):
                while not await poll(pipe.caller.joined):
                    self._check_ends(pipe)
                await pipe.agent.beat()
                if (replica := await self._relay.locate(record)) == self._replica.id:
                    self._spawn(self._run(record))
                else:
                    await self._over_bus(f"start.{replica}", record)
                while not await poll(pipe.closed):
                    self._check_ends(pipe)
        except TimeoutError:
            pipe.close(Error("deadline_exceeded", "The stream did not end before its deadline."))
        except Error as error:
            pipe.close(error)

    def _check_ends(self, pipe: Pipe) -> None:
        if pipe.caller.silent or pipe.agent.silent:
            raise Error(
                "unavailable", f"The stream's {'caller' if pipe.caller.silent else 'agent'} was lost."
            )

    async def _run(self, record: Record) -> None:
        """Have an instance on this replica run the action, for as long as the stream is open."""
        handle = record.stream or ""

        async def relay() -> None:
            try:
                await self._relay.call_here(record)
                outcome = record.error_code, (record.result or b"").decode()
            except Error as error:
                outcome = error.code, error.message
            await self._ask(handle, "close", *outcome)

        relaying = self._spawn(relay())
        try:
            while not await self._ask(handle, "watch"):
                pass
        finally:
            relaying.cancel()

    async def _start_for_other(self, request: bytes) -> bytes:
        self._spawn(self._run(msgspec.msgpack.decode(request, type=Record)))
        return msgspec.msgpack.encode((None, None))

    async def _ask(self, handle: str, method: str, *arguments: object) -> Any:
        """Call a method of an `End`, on whichever replica holds it."""
        if end := self._ends.get(handle):
            return await getattr(end, method)(*arguments)
        replica = handle.partition(".")[0]
        if replica == self._replica.id or not is_id(replica):
            raise Error("unavailable", "The stream is over.")
        return await self._over_bus(f"stream.{replica}", (handle, method, *arguments))

    async def _over_bus(self, subject: str, request: object) -> Any:
        bus, message = self._replica.bus, msgspec.msgpack.encode(request)
        if bus.connected:
            values.check_size(len(message), bus.max_bytes, "What a stream sends to another replica over NATS")
        reply = await bus.request(subject, message, _BUS_SECONDS)
        if not reply:
            raise Error(
                "unavailable", "The stream's other end is on another replica, which NATS does not reach."
            )
        code, value = msgspec.msgpack.decode(reply)
        if code:
            raise Error(code, value)
        return value

    async def _answer(self, request: bytes) -> bytes:
        try:
            return msgspec.msgpack.encode((None, await self._ask(*msgspec.msgpack.decode(request))))
        except Error as error:
            return msgspec.msgpack.encode((error.code, error.message))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def run() -> None:
            # A stream that cannot be reached ends by its own silence.
            with contextlib.suppress(Error):
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
