"""Deleting: on request, for a whole subject, and when the time to keep things has passed."""

import contextlib
import time

from waypost.errors import Error, Unreachable
from waypost.wire.models import Erased, ThreadName
from waypost_registry.core import audit
from waypost_registry.core.control import Control
from waypost_registry.core.memory import Threads
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks, is_id
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.rules.records import no_such
from waypost_registry.store.database import Connection, queries
from waypost_registry.store.objects import Objects

SQL = queries(__file__)

_BATCH = 500
_AUDIT_SECONDS = 366 * 86_400


class Erasure(Part):
    def __init__(
        self, replica: Replica, objects: Objects, tasks: Tasks, threads: Threads, control: Control
    ) -> None:
        super().__init__(replica)
        self._objects = objects
        self._tasks = tasks
        self._threads = threads
        self._control = control

    async def delete_task(self, caller: Caller, id: str) -> None:
        """Delete an ended tree whole, with its keys and the files that it made."""
        record = await self._tasks.load(caller, id)
        if caller.name != record.owner and not caller.has(ADMIN):
            raise Error(
                "forbidden", f"Only the caller of its root or a holder of {ADMIN!r} may delete a task."
            )
        if record.root != id:
            raise Error("conflict", f"A tree of tasks is deleted whole. Delete its root, {record.root}.")

        async def act(connection: Connection) -> None:
            if not await self._delete_trees(connection, [id], 0):
                raise Error(
                    "conflict",
                    "Part of its tree has not ended, or is needed by another task. Cancel that first.",
                )
            await audit.add(connection, caller.name, "delete", record.action, id)

        await self._database.atomically(act)
        await self._try_collecting()

    async def delete_thread(self, caller: Caller, name: ThreadName) -> None:
        id = self._threads.id_of(caller, name.agent, name.id)
        async with self._database.transaction() as connection:
            if not (action := await connection.fetchval(SQL["lock_thread"], id)):
                raise no_such("thread", name.id)
            if not await connection.fetchval(SQL["delete_thread"], id):
                raise Error(
                    "conflict", "This thread has a task that has not ended. Wait for it, or cancel it."
                )
            await audit.add(connection, caller.name, "delete", f"thread of {action}")

    async def delete_file(self, caller: Caller, id: str) -> None:
        async with self._database.transaction() as connection:
            if not is_id(id) or not await connection.fetchval(
                SQL["lock_file"], id, caller.name, caller.has(ADMIN)
            ):
                raise no_such("file", id)
            if not await connection.fetch(SQL["delete_files"], [id]):
                raise Error(
                    "conflict",
                    "A task that has not ended may still read this file. Wait for it, or cancel it.",
                )
            await audit.add(connection, caller.name, "delete", f"file {id}")
        await self._try_collecting()

    async def erase(self, caller: Caller, subject: str) -> Erased:
        """Cancel and delete all that a subject has in the mesh. The audit record keeps only names and ids."""
        caller.require(ADMIN, "Erasing a subject")
        erased, after = Erased(), "0" * 32
        async with self._database.transaction() as connection:
            await audit.add(connection, caller.name, "erase", subject)
        while roots := [
            row["id"] for row in await self._database.fetch(SQL["roots_of"], subject, after, _BATCH)
        ]:
            await self._control.cancel_all(
                [row["id"] for row in await self._database.fetch(SQL["unended"], roots)]
            )
            deleted = await self._database.atomically(self._delete_trees, roots, 0)
            erased.trees += deleted
            erased.remaining += len(roots) - deleted
            after = roots[-1]
        async with self._database.transaction() as connection:
            files = [row["id"] for row in await connection.fetch(SQL["files_of"], subject)]
            erased.files = len(await connection.fetch(SQL["delete_files"], files))
            (counts,) = await connection.fetch(SQL["erase_rest"], subject)
        erased.threads, erased.items, erased.events, busy_threads = counts
        erased.remaining += len(files) - erased.files + busy_threads
        await self._try_collecting()
        return erased

    async def expire(self) -> None:
        seconds, after = self._limits.retention_days * 86_400, "0" * 32
        # Ids begin with their time, so old rows are found through the primary key.
        before = _first_id_at(time.time() - seconds)
        while roots := [
            row["id"] for row in await self._database.fetch(SQL["old_roots"], after, before, _BATCH)
        ]:
            await self._database.atomically(self._delete_trees, roots, seconds)
            after = roots[-1]
        while files := [row["id"] for row in await self._database.fetch(SQL["old_files"], seconds, _BATCH)]:
            if not await self._database.fetch(SQL["delete_files"], files):
                break
        await self._database.fetch(
            SQL["expire_rest"], before, _first_id_at(time.time() - max(seconds, _AUDIT_SECONDS))
        )
        await self._collect_garbage()

    async def _delete_trees(self, connection: Connection, roots: list[str], idle_seconds: float) -> int:
        await connection.execute(SQL["lock_trees"], roots)
        if roots := [row["root"] for row in await connection.fetch(SQL["deletable"], roots, idle_seconds)]:
            made = [row["file"] for row in await connection.fetch(SQL["delete_trees"], roots)]
            unused = await connection.fetch(SQL["unused_files"], made)
            await connection.execute(SQL["delete_files"], [row["id"] for row in unused])
            self._signals.settled(roots)
        return len(roots)

    async def _try_collecting(self) -> None:
        """The deletion is committed. If the file store is down, `expire` removes the bytes later."""
        with contextlib.suppress(Unreachable):
            await self._collect_garbage()

    async def _collect_garbage(self) -> None:
        while objects := [row["object"] for row in await self._database.fetch(SQL["garbage"], _BATCH)]:
            for object in objects:
                await self._objects.delete(object)
            await self._database.fetch(SQL["forget_garbage"], objects)


def _first_id_at(timestamp: float) -> str:
    return f"{max(0, int(timestamp * 1000)):012x}".ljust(32, "0")
