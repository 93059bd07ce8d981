"""Read-only calls, which go to an instance and back without touching the database."""

import asyncio
import contextlib
import random
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from weakref import WeakValueDictionary

import msgspec

from waypost.errors import FAULTS, Error, Unreachable
from waypost.wire import methods
from waypost.wire.models import Update
from waypost.wire.work import NewUpdate
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.records import Record
from waypost_registry.rules.slots import Instance

_TRIES = 2
_ABSENT_SECONDS = 3
_BUS_SECONDS = 10
_WAITING_BYTES = 96 * 2**20
_LINE_BYTES = 48 * 2**20
_FRONT_CALLS = 16
_CALL_BYTES = 2048
_FOLLOWER_SECONDS = 5

OnUpdate = Callable[[Update], Awaitable[None]]
_Told = tuple[str, list[tuple[str, bytes]]]


class _Line:
    """One caller's calls that wait for a slot. Only the first few compete with other callers'."""

    def __init__(self) -> None:
        self.front = asyncio.Semaphore(_FRONT_CALLS)
        self.bytes = 0


class Relay(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue, dispatch: Dispatch) -> None:
        super().__init__(replica)
        self._catalogue = catalogue
        self._dispatch = dispatch
        self._waiting_bytes = 0
        self._lines: WeakValueDictionary[tuple[str, str, int], _Line] = WeakValueDictionary()
        self._followers: dict[str, tuple[Record, OnUpdate]] = {}
        replica.bus.on(f"relay.{replica.id}", self._serve_other)
        replica.bus.on(
            f"told.{replica.id}", lambda data: self._tell(msgspec.msgpack.decode(data, type=_Told))
        )

    async def call(self, record: Record, on_update: OnUpdate | None) -> Record | None:
        """The ended call. None if its instances are on other replicas and the bus cannot reach them."""
        if on_update:
            record.follower, self._followers[record.id] = self._replica.id, (record, on_update)
        try:
            if (replica := await self.locate(record)) == self._replica.id:
                with contextlib.suppress(Unreachable):
                    return await self.call_here(record)
                # The last instance here has left, as in a rolling update. Its successor may be on any replica.
                if (replica := await self.locate(record)) == self._replica.id:
                    return await self.call_here(record)
            request = msgspec.msgpack.encode(record)
            reply = await self._replica.bus.request(f"relay.{replica}", request, _BUS_SECONDS)
            return msgspec.msgpack.decode(reply, type=Record) if reply else None
        finally:
            if on_update:
                record.follower = None
                self._followers.pop(record.id, None)

    async def pass_on(self, record: Record, updates: list[NewUpdate]) -> None:
        """Give a running call's updates to its caller."""
        told: _Told = record.id, [(each.kind, bytes(each.data)) for each in updates]
        if record.follower == self._replica.id:
            await self._tell(told)
        elif record.follower:
            await self._replica.bus.request(
                f"told.{record.follower}", msgspec.msgpack.encode(told), _BUS_SECONDS
            )

    async def locate(self, record: Record) -> str:
        """A replica with an instance that can run the call: this one if possible."""
        agent, seen = record.agent, time.monotonic()
        while agent in self._catalogue.steering or not self._is_here(record):
            here = self._dispatch.versions_here(record)
            others = [each for each in self._catalogue.replicas(record.action) if each[0] != self._replica.id]
            elsewhere = {version for _, version in others}
            serving = here | (elsewhere & self._catalogue.serving(agent).keys())
            takers = self._dispatch.takers(record, serving or elsewhere)
            if not here.isdisjoint(takers):
                break
            if takers:
                return random.choice([replica for replica, version in others if version in takers])
            if time.monotonic() - seen > _ABSENT_SECONDS:
                raise Error(
                    "unavailable", f"No instance of {agent} is running, and {record.action} does not queue."
                )
            await asyncio.sleep(0.1)
        return self._replica.id

    async def _tell(self, told: _Told) -> None:
        id, updates = told
        try:
            async with asyncio.timeout(_FOLLOWER_SECONDS):
                for kind, data in updates:
                    if follower := self._followers.get(id):
                        record, on_update = follower
                        record.updates += 1
                        await on_update(Update(record.updates, kind, msgspec.Raw(data)))
        except TimeoutError:
            # A caller that has stopped reading must not hold the instance's slot.
            self._followers.pop(id, None)

    async def _serve_other(self, request: bytes) -> bytes | None:
        record = msgspec.msgpack.decode(request, type=Record)
        try:
            async with asyncio.timeout(_BUS_SECONDS):
                return msgspec.msgpack.encode(await self.call_here(record))
        except Error, TimeoutError:
            return None

    def _is_here(self, record: Record) -> bool:
        if record.agent in self._catalogue.steering:
            return bool(self._dispatch.takers(record, self._dispatch.versions_here(record)))
        return any(
            record.action in each.offers.runs and not each.draining
            for each in self._dispatch.instances[record.agent]
        )

    async def call_here(self, record: Record) -> Record:
        agent = record.agent
        for _ in range(1 if record.stream else _TRIES):
            instance = self._dispatch.pick(agent, record, jump=True) or await self._next_free(agent, record)
            hold = instance.hold(record)
            record.version, record.started_at = instance.version, record.created_at
            try:
                result = methods.RELAY.result(await instance.peer.request(methods.RELAY, record.run()))
            except Unreachable:
                continue
            except asyncio.CancelledError:
                # Its deadline has passed or its caller has given up. For a stream, that is an ordinary end.
                self._dispatch.tallies.count(instance, hold, failed=not record.stream)
                raise
            finally:
                self._dispatch.release(instance, hold)
            record.end(result, self._limits)
            self._dispatch.tallies.count(instance, hold, failed=record.error_code in FAULTS)
            record.ended_at = datetime.now(UTC)
            record.input = None
            return record
        raise Error("unavailable", f"The instance of {agent} went away while running {record.action}.")

    async def _next_free(self, agent: str, record: Record) -> Instance:
        # By depth too, or calls that wait for room would keep out the deeper ones that make room.
        line = self._lines.get(key := (agent, record.owner, record.depth)) or self._lines.setdefault(
            key, _Line()
        )
        if line.bytes > _LINE_BYTES or self._waiting_bytes > _WAITING_BYTES:
            raise Error("overloaded", f"Too many read-only calls are waiting for {agent}. Try again shortly.")
        size = len(record.input or b"") + _CALL_BYTES
        line.bytes += size
        self._waiting_bytes += size
        try:
            async with line.front:
                while not (instance := self._dispatch.pick(agent, record, jump=True)):
                    if not self._is_here(record):
                        raise Unreachable(f"The instance of {agent} on this replica has gone.")
                    freed = asyncio.get_running_loop().create_future()
                    self._dispatch.slot_waiters[agent].append(freed)
                    with contextlib.suppress(TimeoutError):
                        async with asyncio.timeout(1):
                            await freed
        finally:
            line.bytes -= size
            self._waiting_bytes -= size
        if instance.free > 1:
            self._dispatch.wake(agent)
        return instance
