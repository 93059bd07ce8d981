"""The record from which a task is replayed. It holds the values of the task's children too, so it is for admins."""

import msgspec
from msgspec import Raw

from waypost.wire import values
from waypost.wire.models import Published
from waypost.wire.recordings import Exchange, Exchanges, ListExchanges, ReadLog, Recording
from waypost.wire.work import Arrival, Checkpoints
from waypost_registry.core.files import Files
from waypost_registry.core.history import History
from waypost_registry.core.memory import joined
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.rules.records import Record, no_such
from waypost_registry.store.database import Row, queries

SQL = queries(__file__)

_FILES = 10_000
_PAGE_WAITS = 500
_PAGE_BYTES = 4 * 2**20


class Recordings(Part):
    def __init__(self, replica: Replica, tasks: Tasks, history: History, files: Files) -> None:
        super().__init__(replica)
        self._tasks = tasks
        self._history = history
        self._files = files

    async def get(self, caller: Caller, id: str) -> Recording:
        await self._load(caller, id)
        if not (row := await self._database.one(SQL["start"], id, _FILES)):
            raise no_such("task", id)
        task = self._tasks.record(row)
        files = await self._files.readable(caller, id, row["files"])
        return Recording(
            task.view(caller),
            task.run(),
            task.effect is not None,
            joined(self._cipher, task.thread, "state", row["parts"]),
            [file.reference for file in files.values()],
        )

    async def log(self, caller: Caller, query: ReadLog) -> Checkpoints:
        task = await self._load(caller, query.id)
        entries = await self._history.log(task.id, query.after)
        return Checkpoints([Raw(data) for _, data in entries], entries[-1][0] if entries else None)

    async def exchanges(self, caller: Caller, query: ListExchanges) -> Exchanges:
        task = await self._load(caller, query.id)
        rows = await self._database.fetch(SQL["waits"], task.id, query.after, _PAGE_WAITS, _PAGE_BYTES)
        exchanges = (self._exchange(caller, task, row) for row in rows)
        return Exchanges([each for each in exchanges if each], rows[-1]["wait"] if rows else None)

    async def _load(self, caller: Caller, id: str) -> Record:
        caller.require(ADMIN, "Reading a task's record")
        return await self._tasks.load(caller, id)

    def _exchange(self, caller: Caller, task: Record, row: Row) -> Exchange | None:
        """None if the child or the event belonged to another tree, which is gone."""
        kind, open = row["kind"], self._cipher.open
        name = row["name"] if kind == "call" else row["name"].partition(" ")[2]
        exchange = Exchange(row["wait"], row["position"], kind, name)
        if kind == "call":
            if not row["id"]:
                return None
            child = self._tasks.record(row)
            exchange.request, exchange.at = Raw(child.input or b""), child.created_at
            exchange.terms = {"has_key": bool(child.key), "has_thread": bool(child.thread)}
            if child.parent == task.id:
                exchange.terms["as_caller"] = child.bounds != task.bounds
            if child.ended:
                exchange.reply = Raw(values.encode(child.view(caller)))
        elif kind == "publish":
            if not (event := row["published"]):
                return None
            exchange.request = Raw(open(row["data"], f"{event}/data"))
            exchange.reply = Raw(values.encode(Published(event, row["tasks"].split())))
        else:
            if question := row["question"]:
                exchange.request = Raw(values.encode(self._tasks.question(question, row["data"]).value))
                exchange.terms = {"scope": row["scope"]}
            if row["outcome"]:
                exchange.reply = Raw(open(row["outcome"], f"{task.id}/wait"))
                exchange.at = msgspec.json.decode(exchange.reply, type=Arrival).at
        return exchange
