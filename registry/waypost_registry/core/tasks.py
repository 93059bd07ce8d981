"""Reading tasks: one, a list or a tree, now or once it has ended."""

import re
import time

import msgspec

from waypost.errors import Unreachable
from waypost.wire import values
from waypost.wire.models import ENDED, ListTasks, Question, StepTime, Task, Tree
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.signals import Watch
from waypost_registry.rules.access import OPERATE, Caller
from waypost_registry.rules.records import Record, no_such
from waypost_registry.store.database import Row, queries

SQL = queries(__file__)

_TREE_TASKS = 10_000
_TREE_BYTES = 16 * 2**20
_questions = values.decoder(Question)
_FIELDS = frozenset(Record.__struct_fields__)


def is_id(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}", text))


class Tasks(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue) -> None:
        super().__init__(replica)
        self._catalogue = catalogue

    def record(self, row: Row) -> Record:
        fields = {name: value for name, value in row.items() if name in _FIELDS}
        for name in ("key", "input", "result"):
            if sealed := fields.get(name):
                fields[name] = self._cipher.open(sealed, f"{fields['id']}/{name}")
        if fields.get("questions"):
            fields["private_questions"] = any(private for _, _, private in fields["questions"])
            fields["questions"] = [self.question(id, data) for id, data, _ in fields["questions"]]
        return Record(**fields)

    def question(self, id: str, sealed: bytes) -> Question:
        question: Question = _questions.decode(self._cipher.open(sealed, id))
        return question

    async def read(self, id: str) -> Record | None:
        row = await self._database.one(SQL["one"], id) if is_id(id) else None
        return self.record(row) if row else None

    async def load(self, caller: Caller, id: str) -> Record:
        if (record := await self.read(id)) and record.shows_shape(caller):
            return record
        raise no_such("task", id)

    async def get(self, caller: Caller, id: str, wait: float | None = 0) -> Task:
        with self._signals.watch(id) as watch:
            return await self.outcome(caller, await self.load(caller, id), watch, wait)

    async def outcome(self, caller: Caller, record: Record, watch: Watch, wait: float | None) -> Task:
        """The task once it has ended. With a `wait`, also once it asks a question or that time is over."""
        watch.wants_questions = wait is not None
        deadline = None if wait is None else time.monotonic() + wait
        while not record.ended:
            left = None if deadline is None else deadline - time.monotonic()
            if self._signals.closing and left is None:
                raise Unreachable("The registry is shutting down.")
            if left is not None and (
                left < 0.002 or self._signals.closing or record.state == "input_required"
            ):
                break
            await watch.wait(left)
            try:
                record = watch.ended or await self.load(caller, record.id)
            except Unreachable:
                # The task is stored, so its last known state tells the caller more than a refusal would.
                continue
        return self.view(caller, record)

    def view(self, caller: Caller, record: Record) -> Task:
        task = record.view(caller)
        if not record.ended:
            task.blocked = self._blocked(record)
        return task

    async def page(self, caller: Caller, query: ListTasks) -> list[Task]:
        filters = (query.before or "f" * 32, query.state, query.action, query.dead, query.limit)
        statement = SQL["page_of_unfinished" if query.state and query.state not in ENDED else "page"]
        async with self._database.transaction() as connection:
            await connection.execute(SQL["plan_each_time"])
            rows = await connection.fetch(statement, *filters, None if caller.has(OPERATE) else caller.name)
        return [self.view(caller, self.record(row)) for row in rows]

    async def tree(self, caller: Caller, id: str) -> Tree:
        top = await self.load(caller, id)
        rows = await self._database.fetch(SQL["tree"], top.root, _TREE_TASKS, _TREE_BYTES)
        nodes: dict[str, Tree] = {}
        # Rows come by depth, so a parent is always there before its children.
        for row in rows:
            record = top if row["id"] == id else self.record(row)
            if record is top or record.parent in nodes:
                node = nodes[record.id] = Tree(**msgspec.structs.asdict(self.view(caller, record)))
                node.steps = [
                    step for text in row["steps"] for step in msgspec.json.decode(text, type=list[StepTime])
                ]
                node.truncated = row["cut"] and record is not top
                if record.parent in nodes:
                    nodes[record.parent].children.append(node)
        tree = nodes.get(id) or Tree(**top.fields(caller))
        tree.truncated = len(rows) == _TREE_TASKS
        return tree

    async def poll(self, ids: list[str]) -> None:
        """Wake the watchers of tasks that have changed on another replica."""
        for row in await self._database.fetch(SQL["progress"], ids):
            if row["state"] is None or row["state"] in ENDED:
                self._signals.wake(row["id"])
            else:
                self._signals.seen(row["id"], row["updates"], asking=row["state"] == "input_required")

    def _blocked(self, record: Record) -> str | None:
        if record.state == "input_required":
            scopes = " and ".join(
                sorted({f"a holder of {each.scope}" for each in record.questions if each.scope})
            )
            return f"It is waiting for an answer{scopes and ' from '}{scopes}."
        if record.state == "running":
            return "It was asked to stop, and goes on to its end or its next wait." if record.stop else None
        if record.blocked:
            return record.blocked
        if not self._catalogue.is_running(record.agent):
            return f"No instance of {record.agent} is running."
        if self._catalogue.runs_only_withdrawn(record.agent):
            return (
                f"The only version of {record.agent} that is running was rolled back. See `waypost rollout`."
            )
        if not self._catalogue.replicas(record.action):
            return f"No connected instance of {record.agent} offers {record.action}."
        return f"It is waiting for {'its turn on the thread, or for ' if record.thread else ''}a free slot."
