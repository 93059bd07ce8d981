"""Stores new tasks and events, and hands tasks to instances, in one shared commit."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from waypost.wire.models import Origin
from waypost_registry.core.control import Control
from waypost_registry.core.conversations import Conversation
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.signals import EVENTS
from waypost_registry.rules.records import Record, superseded
from waypost_registry.rules.slots import Hold, Instance
from waypost_registry.store.commits import SharedCommit
from waypost_registry.store.database import Row, columns, queries

SQL = queries(__file__)


@dataclass(slots=True)
class NewTask:
    record: Record
    files: list[str]
    deadline: float | None = None
    conversation: Conversation | None = None
    placed: tuple[Instance, Hold] | None = None


@dataclass(slots=True)
class NewEvent:
    name: str
    caller: str
    root: str
    data: bytes
    marks: list[bytes]


@dataclass(slots=True)
class Entry:
    """A call with its one task, or an event with a task for each subscriber."""

    id: str
    key_hash: bytes
    name: str
    origin: Origin | None
    tasks: list[NewTask] = field(default_factory=list)
    event: NewEvent | None = None


class Intake(Part):
    def __init__(self, replica: Replica, dispatch: Dispatch, control: Control) -> None:
        super().__init__(replica)
        self._dispatch = dispatch
        self._control = control
        # Events commit one batch at a time across all replicas, and calls need not queue behind that.
        self._calls: SharedCommit[Entry, bool | None] = SharedCommit(self._commit, self._unplace)
        self._events: SharedCommit[Entry, bool | None] = SharedCommit(self._commit, self._unplace)

    async def add(self, entry: Entry) -> bool:
        """False if its key is already in use, or if the attempt that sends a call has been asked to stop."""
        size = len(entry.event.data) if entry.event else 0
        for task in entry.tasks:
            record = task.record
            size += len(record.input or b"")
            if not record.thread and (instance := self._dispatch.pick(record.agent, record)):
                record.state, record.attempt, record.version = "running", 1, instance.version
                task.placed = instance, instance.hold(record)
            else:
                self._dispatch.arriving[record.agent] += 1
                self._dispatch.owned[record.agent, record.owner] += 1
        if (added := await (self._events if entry.event else self._calls).submit(entry, size)) is None:
            raise superseded()
        return added

    async def _commit(self, entries: list[Entry]) -> list[bool | None]:
        seal = self._cipher.seal
        waits, events, tasks, grants, joins, marks = [], [], [], [], [], set()
        for entry in entries:
            origin, event = entry.origin, entry.event
            sender = (origin.task, origin.attempt) if origin else (None, None)
            if origin:
                kind = "publish" if event else "call"
                waits.append((*sender, origin.wait, kind, origin.step, entry.name, entry.key_hash))
            if event:
                about = (
                    entry.id,
                    entry.key_hash,
                    event.name,
                    event.caller,
                    event.root,
                    b"".join(event.marks),
                )
                ids = " ".join(task.record.id for task in entry.tasks)
                events.append((*about, seal(event.data, f"{entry.id}/data"), ids, *sender))
                marks.update(event.marks)
            for task in entry.tasks:
                r = task.record
                who = (r.id, r.key_hash, r.action, r.caller, r.scopes, r.bounds, r.owner)
                where = (r.root, r.depth, r.event, r.shared, r.thread, r.effect, r.traceparent)
                sealed = (
                    seal(r.key, f"{r.id}/key") if r.key else None,
                    seal(r.input or b"", f"{r.id}/input"),
                )
                placing = (r.version, task.placed[0].id if task.placed else None, task.deadline)
                tasks.append((*who, *where, *sealed, *placing, *sender, event and entry.id, r.on_behalf_of))
                grants += [(file, r.id) for file in task.files]
                joins += [task.conversation.row(self._cipher, r)] if task.conversation else []
        arguments = (*columns(waits, 7), *columns(events, 10), *columns(tasks, 23), *columns(grants, 2))
        arguments += tuple(columns(joins, 4))
        rows = await (
            self._publish(arguments, marks) if events else self._database.fetch(SQL["add"], *arguments)
        )
        done = {(row[0], row[1]): row[2] for row in rows}
        return [self._after_commit(entry, done) for entry in entries]

    async def _publish(self, arguments: tuple[Any, ...], marks: set[bytes]) -> list[Row]:
        async with self._replica.events_turn, self._database.transaction() as connection:
            await connection.execute(SQL["lock_events"])
            rows = await connection.fetch(SQL["add"], *arguments)
            told = await connection.fetch(SQL["tell_waits"], list(marks))
        self._signals.settled([EVENTS, *(row["task"] for row in told)])
        if any(row["blocking"] for row in told):
            self._control.wake_soon()
        return rows

    def _after_commit(self, entry: Entry, done: dict[tuple[str, int], datetime]) -> bool | None:
        if not (now := done.get((entry.id, 0))):
            self._unplace(entry)
            return None if entry.origin and (entry.origin.task, entry.origin.attempt) not in done else False
        for task in entry.tasks:
            task.record.created_at = now
            if task.placed:
                task.record.started_at = now
                self._dispatch.send(*task.placed)
            else:
                task.record.input = None
                self._dispatch.arriving[task.record.agent] -= 1
                self._signals.queued(task.record.agent)
        return True

    def _unplace(self, entry: Entry) -> None:
        for task in entry.tasks:
            if task.placed:
                self._dispatch.release(*task.placed)
            else:
                self._dispatch.arriving[task.record.agent] -= 1
