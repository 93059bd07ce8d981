"""What a running attempt stores and reads back: updates, checkpoints, its waits and its result."""

import contextlib
import copy
from dataclasses import dataclass

import msgspec

from waypost.errors import FAULTS, Error, Unreachable
from waypost.wire import values
from waypost.wire.models import Failure
from waypost.wire.work import Checkpoints, Held, Load, Result, Wait, Waits, Write
from waypost_registry.core.control import Control
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.files import Files
from waypost_registry.core.memory import sealed_memory
from waypost_registry.core.relay import Relay
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.records import Record, superseded
from waypost_registry.rules.slots import Hold, Instance
from waypost_registry.store.commits import SharedCommit
from waypost_registry.store.database import columns, queries

SQL = queries(__file__)

_PAGE_ENTRIES = 500
_PAGE_BYTES = 4 * 2**20


@dataclass(slots=True)
class _Pending:
    instance: Instance
    hold: Hold
    write: Write
    ended: Record | None
    files: list[str]


class Attempts(Part):
    def __init__(
        self, replica: Replica, files: Files, dispatch: Dispatch, control: Control, relay: Relay
    ) -> None:
        super().__init__(replica)
        self._files = files
        self._dispatch = dispatch
        self._control = control
        self._relay = relay
        self._commits: SharedCommit[_Pending, bool] = SharedCommit(self._commit)

    async def write(self, instance: Instance, write: Write) -> None:
        if not write.attempt:
            self._check_sizes(write)
            await self._relay.pass_on(instance.holding(write.task, 0).record, write.updates)
            return
        if hold := instance.current(write.task, write.attempt):
            try:
                self._check_sizes(write)
            except Error as error:
                write = Write(
                    write.task,
                    write.attempt,
                    write.number,
                    result=Result(error=Failure(error.code, error.message)),
                )
            pending = _Pending(instance, hold, write, None, [])
            size = len(write.checkpoint) + sum(len(update.data) for update in write.updates)
            if write.result:
                ended = pending.ended = copy.copy(hold.record)
                ended.end(write.result, self._limits)
                size += len(write.result.output)
                if not ended.error_code:
                    pending.files = await self._files.shown_in(instance.caller, ended.id, ended.result or b"")
            try:
                with self._slot_during_commit(pending):
                    if await self._commits.submit(pending, size):
                        return
            except Error as error:
                # An attempt's work is never turned away for load: it is sent again.
                raise Unreachable(error.message) from None
        # Either this is a repeat whose acknowledgement was lost, or the attempt is no longer current.
        stored = await self._database.one(
            SQL["was_written"], write.task, write.attempt, write.number, instance.agent
        )
        if hold and (write.result or not stored):
            self._dispatch.release(instance, hold)
            self._signals.settled([write.task])
        if not stored:
            raise superseded()

    async def waits(self, instance: Instance, held: Held) -> Waits:
        instance.holding(held.task, held.attempt)
        return Waits([Wait(*row) for row in await self._database.fetch(SQL["waits"], held.task)])

    async def checkpoints(self, instance: Instance, load: Load) -> Checkpoints:
        instance.holding(load.task, load.attempt)
        return await self.log(load.task, load.after)

    async def log(self, task: str, after: tuple[int, int]) -> Checkpoints:
        rows = await self._database.fetch(SQL["checkpoints"], task, *after, _PAGE_ENTRIES, _PAGE_BYTES)
        entries = [msgspec.Raw(self._cipher.open(row["data"], f"{task}/checkpoint")) for row in rows]
        more = len(rows) == _PAGE_ENTRIES or sum(len(row["data"]) for row in rows) >= _PAGE_BYTES
        return Checkpoints(entries, (rows[-1]["attempt"], rows[-1]["number"]) if more else None)

    def _slot_during_commit(self, pending: _Pending) -> contextlib.AbstractContextManager[None]:
        """Free once the result is here, so that the next task is claimed meanwhile.

        A crash loses the results that are not committed. So they are few, and none is that of an effect.
        """
        instance, hold = pending.instance, pending.hold
        if pending.ended and not hold.record.effect and len(instance.holds) < 2 * instance.concurrency:
            return self._dispatch.waiting(instance, hold)
        return contextlib.nullcontext()

    def _check_sizes(self, write: Write) -> None:
        limits = self._limits
        values.check_size(len(write.checkpoint) - 2, limits.max_checkpoint_bytes, "The checkpoint")
        for update in write.updates:
            values.check_size(len(update.data), limits.max_value_bytes, "An update")
        if write.memory:
            size = max(len(write.memory.state), len(write.memory.values) + len(write.memory.messages))
            values.check_size(size, limits.max_checkpoint_bytes, "The thread's state")

    async def _commit(self, batch: list[_Pending]) -> list[bool]:
        seal = self._cipher.seal
        writes, updates, grants, memories = [], [], [], []
        for index, pending in enumerate(batch, 1):
            write, ended = pending.write, pending.ended
            steps = msgspec.json.encode(write.steps).decode() if write.steps else None
            checkpoint = (
                seal(bytes(write.checkpoint), f"{write.task}/checkpoint") if write.checkpoint else None
            )
            outcome = self._outcome(write, ended) if ended else (None,) * 4
            progress = (
                write.task,
                write.attempt,
                write.number,
                write.step,
                len(write.updates),
                steps,
                checkpoint,
            )
            writes.append((*progress, *outcome))
            for back, update in enumerate(reversed(write.updates)):
                updates.append((index, back, update.kind, seal(bytes(update.data), f"{write.task}/update")))
            grants += [(index, file) for file in pending.files]
            if write.memory and ended and ended.thread and not ended.error_code:
                memories.append((index, *sealed_memory(self._cipher, ended.thread, write.memory)))
        rows = await self._database.fetch(
            SQL["write"],
            *columns(writes, 11),
            *columns(updates, 4),
            *columns(grants, 2),
            *columns(memories, 5),
        )
        written = [False] * len(batch)
        for index, last_update, ended_at, state, _ in rows:
            pending, written[index - 1] = batch[index - 1], True
            if ended := pending.ended:
                ended.ended_at, ended.updates, ended.step = ended_at, last_update, None
                ended.state = state
                self._dispatch.tallies.count(
                    pending.instance, pending.hold, failed=ended.error_code in FAULTS
                )
                self._dispatch.release(pending.instance, pending.hold)
                self._signals.ended(ended)
                if ended.thread:
                    self._signals.queued(ended.agent)
                # Only a task that was parked can have a parent that is parked on it.
                if ended.attempt > 1 and ended.parent:
                    self._control.wake_soon()
            else:
                self._signals.updated(pending.write.task, last_update)
        return written

    def _outcome(self, write: Write, ended: Record) -> tuple[str | bytes | None, ...]:
        result = self._cipher.seal(ended.result or b"", f"{ended.id}/result")
        to_retry = " ".join(write.result.to_retry) if write.result else ""
        return ended.state, result, ended.error_code, to_retry or None
