"""Changes of a task's course from outside its attempt: waking, cancel, deadlines, retry and settle."""

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Settle, Task
from waypost_registry.core import audit
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.rules.records import Record
from waypost_registry.store.commits import SharedCommit
from waypost_registry.store.database import Connection, Row, queries

SQL = queries(__file__)

_BATCH = 500


class Control(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue, tasks: Tasks, dispatch: Dispatch) -> None:
        super().__init__(replica)
        self._catalogue = catalogue
        self._tasks = tasks
        self._dispatch = dispatch
        self._wakings: SharedCommit[None, None] = SharedCommit(self._wake)

    async def wake(self) -> None:
        """Queue the parked tasks whose waits are due."""
        await self._wakings.submit(None)

    def wake_soon(self) -> None:
        # If it fails, the sweeper's next round does the same.
        self._wakings.submit(None).cancel()

    async def cancel(self, caller: Caller, id: str) -> Task:
        record = await self._controlled(caller, id, "cancel")

        async def act(connection: Connection) -> list[Row]:
            if not record.ended:
                await audit.add(connection, caller.name, "cancel", record.action, id)
            return await self._stop(connection, [id], "canceled")

        self._stopped(await self._database.atomically(act))
        return await self._tasks.get(caller, id)

    async def cancel_all(self, ids: list[str]) -> None:
        self._stopped(await self._database.atomically(self._stop, ids, "canceled"))

    async def enforce_deadlines(self) -> None:
        async def act(connection: Connection) -> list[Row]:
            overdue = [row["id"] for row in await connection.fetch(SQL["take_overdue"], _BATCH)]
            return await self._stop(connection, overdue, "deadline_exceeded")

        while await self._database.one(SQL["any_overdue"]):
            self._stopped(await self._database.atomically(act))

    async def end_stopping(self, ids: list[str]) -> None:
        """End tasks that were asked to stop, were let go on, and have now come to a wait."""
        self._stopped(await self._database.fetch(SQL["end_stopping"], ids))

    async def retry(self, caller: Caller, id: str) -> Task:
        """Resume a failed task at its last checkpoint, with the children that made it fail."""
        record = await self._controlled(caller, id, "retry")
        if record.unsettled:
            raise Error("conflict", "Its effect may have happened. Find out, then tell `waypost settle`.")
        return await self._revive(caller, record, "retry")

    async def settle(self, caller: Caller, request: Settle) -> Task:
        """A person says what became of an effect whose attempt was lost."""
        record = await self._controlled(caller, request.task, "settle")
        if caller.agent:
            raise Error("forbidden", "Only a person may settle a task, and this is an agent's token.")
        if not record.unsettled:
            raise Error(
                "conflict",
                "Only the task whose own attempt was lost as outcome_unknown is settled. See `waypost trace`.",
            )
        if not request.happened:
            return await self._revive(caller, record, "settle")
        output = self._limits.check(bytes(request.output), "The output")
        values.outline(output, "The output")
        if action := self._catalogue.actions.get(record.action):
            action.output.check(output, "The output", record.action)
        async with self._database.transaction() as connection:
            rows = await connection.fetch(
                SQL["confirm"], record.id, self._cipher.seal(output, f"{record.id}/result")
            )
            await audit.add(connection, caller.name, "settle", record.action, record.id)
        self._announce(rows)
        return await self._tasks.get(caller, record.id)

    async def _revive(self, caller: Caller, record: Record, act_name: str) -> Task:
        if (
            caller.name == record.caller
            and (action := self._catalogue.actions.get(record.action))
            and not record.event
        ):
            for scope in action.scopes:
                caller.require(scope, action.name)

        async def act(connection: Connection) -> list[Row]:
            children = await connection.fetch(SQL["to_retry"], [record.id])
            if not (revived := await connection.fetch(SQL["revive"], [record.id], record.unsettled, False)):
                why = "its thread has moved on since" if record.state == "failed" else f"it is {record.state}"
                raise Error("conflict", f"Only a failed task can run again from where it stopped, and {why}.")
            await audit.add(connection, caller.name, act_name, record.action, record.id)
            while level := [row["id"] for row in children]:
                children = await connection.fetch(SQL["to_retry"], level)
                revived += await connection.fetch(SQL["revive"], level, False, True)
            return revived

        self._announce(await self._database.atomically(act))
        return await self._tasks.get(caller, record.id)

    async def _controlled(self, caller: Caller, id: str, act: str) -> Record:
        record = await self._tasks.load(caller, id)
        if caller.name not in (record.caller, record.owner) and not caller.has(ADMIN):
            raise Error("forbidden", f"Only its caller or a holder of {ADMIN!r} may {act} a task.")
        return record

    async def _stop(self, connection: Connection, level: list[str], code: str) -> list[Row]:
        # Level by level: once a parent is locked, the next statement sees every child that it has started.
        asked, seen = [], set[str]()
        while level:
            asked += await connection.fetch(SQL["stop"], level, code)
            seen.update(level)
            # Also below a task that has failed, which may have left children running.
            children = await connection.fetch(SQL["children"], level)
            level, code = [row["id"] for row in children if row["id"] not in seen], "canceled"
        return asked

    def _stopped(self, rows: list[Row]) -> None:
        # One that goes on is announced too: if it is at a wait, that is where it ends.
        self._announce(rows)
        if ended := {row["id"]: row["state"] for row in rows if row["ended_at"]}:
            self._dispatch.drop_tasks(ended)
            self.wake_soon()

    async def _wake(self, requests: list[None]) -> list[None]:
        while True:
            rows = await self._database.fetch(SQL["wake"], _BATCH)
            self._announce(rows)
            if len(rows) < _BATCH:
                return requests
