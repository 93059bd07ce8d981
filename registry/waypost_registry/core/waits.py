"""Waits for a person, an event or a time, and the parking and waking of the tasks that make them."""

import asyncio
import contextlib
from datetime import UTC, datetime

import msgspec

from waypost.errors import Error
from waypost.wire import names, values
from waypost.wire.work import Arrival, Await, Park
from waypost_registry.core.control import Control
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.events import marks_of
from waypost_registry.core.flags import Flags
from waypost_registry.core.questions import Questions
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.records import Record, superseded
from waypost_registry.rules.slots import Hold, Instance
from waypost_registry.store.commits import SharedCommit
from waypost_registry.store.database import Connection, Row, columns, queries

SQL = queries(__file__)

_NEAR_SECONDS = 5
_RECHECK_SECONDS = 1


class Waits(Part):
    def __init__(
        self, replica: Replica, dispatch: Dispatch, questions: Questions, control: Control, flags: Flags
    ) -> None:
        super().__init__(replica)
        self._dispatch = dispatch
        self._questions = questions
        self._control = control
        self._flags = flags
        self._idle: dict[Hold, tuple[Instance, list[str]]] = {}
        self._parkings: SharedCommit[Hold, None] = SharedCommit(self._park)

    async def wait(self, instance: Instance, request: Await) -> Arrival:
        """Record the wait unless an earlier run did, and return when what it awaits has come."""
        hold = instance.holding(request.origin.task, request.origin.attempt)
        record = hold.record
        if request.kind in ("flag", "skip"):
            return await self._note(record, request)
        if not record.attempt or instance.offers.runs[record.action].spec.read_only:
            raise Error(
                "forbidden",
                f"{record.action} is read-only, so it cannot wait for a person, an event or a time.",
            )
        self._limits.check(bytes(request.value), f"The {request.kind}")
        marks = None
        if request.kind == "event":
            scope = f"mesh:subscribe:{names.check_event(request.name)}"
            for grant in (instance.caller, *record.bounding()):
                grant.require(scope, f"Waiting for {request.name}")
            marks = marks_of(self._cipher, request.name, values.decode(request.value), exact=True)
        holds_slot = True
        # Only a new wait must take turns with publishers. A recorded one meets them at its own row.
        is_new = bool(marks) and not (
            record.attempt > 1 and await self._database.one(SQL["exists"], record.id, request.origin.wait)
        )
        with contextlib.ExitStack() as freed, self._signals.watch(record.id) as watch:
            while True:
                async with self._replica.events_turn if is_new else contextlib.nullcontext():
                    row, told = await self._database.atomically(self._look, record, request, marks, is_new)
                is_new = False
                self._signals.settled(told)
                if row["outcome"]:
                    return self._arrival(record, row)
                if row["stopping"]:
                    await self._control.end_stopping([record.id])
                    raise superseded()
                # Only now, or each replayed wait would let one more task in beside its own.
                if holds_slot:
                    holds_slot = False
                    freed.enter_context(self._dispatch.waiting(instance, hold))
                await watch.wait(min(_RECHECK_SECONDS, row["seconds_left"] or _RECHECK_SECONDS))

    async def park(self, instance: Instance, request: Park) -> None:
        """Every step of the attempt waits. Park it as soon as all those waits are distant, unless this is cancelled."""
        hold = instance.holding(request.task, request.attempt)
        idle = self._idle[hold] = instance, request.waits
        try:
            await self._parkings.submit(hold)
            await asyncio.Future()
        finally:
            if self._idle.get(hold) is idle:
                del self._idle[hold]

    async def sweep(self) -> None:
        await self._park(list(self._idle))
        await self._control.wake()

    async def _note(self, record: Record, request: Await) -> Arrival:
        """Record the flag that a step reads, or the call that its breaker skips, so that a second run agrees."""
        origin, arrival = request.origin, Arrival(datetime.now(UTC))
        if request.kind == "flag":
            arrival.value = self._flags.value(record.agent, request.name)
        if not record.attempt:
            return arrival
        wait = (origin.wait, request.kind, origin.step, f"{request.kind} {request.name}")
        sealed = self._cipher.seal(msgspec.json.encode(arrival), f"{record.id}/wait")
        if not (row := await self._database.one(SQL["note"], record.id, origin.attempt, *wait, sealed)):
            raise superseded()
        return self._arrival(record, row)

    def _arrival(self, record: Record, row: Row) -> Arrival:
        return msgspec.json.decode(self._cipher.open(row["outcome"], f"{record.id}/wait"), type=Arrival)

    async def _park(self, holds: list[Hold]) -> list[None]:
        idle = {hold.record.id: (hold, *self._idle[hold]) for hold in holds if hold in self._idle}
        if waits := [
            (id, hold.record.attempt, wait) for id, (hold, _, each) in idle.items() for wait in each
        ]:
            rows = await self._database.fetch(SQL["park"], *columns(waits, 3), _NEAR_SECONDS)
            for row in rows:
                hold, instance, _ = idle[row["id"]]
                self._dispatch.drop(instance, hold)
            self._announce(rows)
            if stopping := [row["id"] for row in rows if row["stop"]]:
                await self._control.end_stopping(stopping)
        return [None] * len(holds)

    async def _look(
        self, connection: Connection, record: Record, request: Await, marks: list[bytes] | None, is_new: bool
    ) -> tuple[Row, list[str]]:
        origin, told = request.origin, list[str]()
        if is_new:
            await connection.execute(SQL["lock_events"])
        if request.kind == "question" and record.parent:
            await self._questions.lock(connection, record.id)
        name = f"{request.kind} {request.name}".strip()
        place = (record.id, origin.attempt, origin.wait)
        if not (
            row := await connection.fetchrow(
                SQL["add"], *place, request.kind, origin.step, name, marks, request.seconds
            )
        ):
            raise superseded()
        if row["outcome"]:
            return row, told
        arrival, event = None, None
        if marks and (
            event := await connection.fetchrow(SQL["next_event"], record.id, origin.wait, request.name)
        ):
            data = self._cipher.open(event["data"], f"{event['id']}/data")
            arrival = Arrival(event["created_at"], msgspec.Raw(data), event["caller"])
        elif row["seconds_left"] is not None and row["seconds_left"] <= 0:
            arrival = Arrival(datetime.now(UTC), timed_out=True)
        if arrival:
            sealed = self._cipher.seal(msgspec.json.encode(arrival), f"{record.id}/wait")
            (row,) = await connection.fetch(
                SQL["arrive"], record.id, origin.wait, sealed, event and event["id"]
            )
        elif request.kind == "question" and not row["stopping"]:
            told = await self._questions.ask(connection, record, request)
        return row, told
