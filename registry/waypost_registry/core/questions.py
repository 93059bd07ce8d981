"""Questions to people: asking, listing and answering them."""

from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Raw

from waypost.errors import Error
from waypost.telemetry import waited
from waypost.wire import values
from waypost.wire.models import NULL, Answer, Inbox, ListQuestions, Question, Task
from waypost.wire.work import Arrival, Await
from waypost_registry.core import audit
from waypost_registry.core.control import Control
from waypost_registry.core.files import named_in
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks, is_id
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.rules.actions import Schema
from waypost_registry.rules.records import Record, no_such
from waypost_registry.store.database import Connection, Row, queries

SQL = queries(__file__)

_PAGE_BYTES = 16 * 2**20


class Questions(Part):
    def __init__(self, replica: Replica, tasks: Tasks, control: Control) -> None:
        super().__init__(replica)
        self._tasks = tasks
        self._control = control

    async def lock(self, connection: Connection, task: str) -> None:
        """A question is told to the task's ancestors too. Like a cancel, this locks from the top, or they deadlock."""
        await connection.execute(SQL["chain"], task)

    async def ask(self, connection: Connection, record: Record, request: Await) -> list[str]:
        """Open the question of a wait, unless it is open already. Gives the tasks on which it now shows."""
        id = self._cipher.hash("question", record.id, request.origin.wait).hex()
        if await connection.fetchval(SQL["is_open"], id):
            return []
        Schema(request.schema, "The answer's schema")
        chain = (await connection.fetch(SQL["chain"], record.id))[::-1]
        # The publisher of an event does not wait for its subscribers, so the question stops there.
        top = next((index for index, row in enumerate(chain) if row["event"]), len(chain) - 1)
        lineage = [row["id"] for row in chain[: top + 1]]
        question = Question(
            id,
            request.value,
            request.schema,
            request.scope,
            lineage[-1],
            record.action,
            record.owner,
            datetime.now(UTC),
        )
        data = msgspec.json.encode(question)
        private = chain[top]["event"] and not chain[top]["shared"]
        about = (
            record.id,
            request.origin.wait,
            record.root,
            record.action,
            None if private else record.owner,
        )
        # A stream is no stored task, so its caller is not in the chain.
        callers = [record.owner, *(row["caller"] for row in chain)]
        sealed, files = self._cipher.seal(data, id), named_in(data)
        await connection.execute(SQL["open"], id, *about, lineage, callers, request.scope, sealed, files)
        await connection.execute(
            SQL["tell"], lineage, "question", [self._cipher.seal(data, f"{t}/update") for t in lineage]
        )
        return lineage

    async def inbox(self, caller: Caller, query: ListQuestions) -> Inbox:
        """The open questions that the caller may answer, oldest first."""
        scopes = [scope for (scope,) in await self._database.fetch(SQL["scopes"]) if caller.approves(scope)]
        whose = (caller.name, caller.has(ADMIN), scopes)
        rows = await self._database.fetch(SQL["inbox"], *whose, query.after, query.limit, _PAGE_BYTES)
        return Inbox([self._tasks.question(row["id"], row["data"]) for row in rows])

    async def one(self, caller: Caller, task: str, id: str) -> Question:
        """For a caller who may answer it. It may be closed."""
        return self._tasks.question(id, (await self._find(caller, Answer(task, id, NULL)))["data"])

    async def can_be_answered(self, id: str) -> bool:
        return bool(await self._database.fetch(SQL["can_be_answered"], id))

    async def answer_of(self, caller: Caller, task: str, id: str) -> Raw:
        """What the caller answered to a question that is closed."""
        question = await self._find(caller, Answer(task, id, NULL))
        async with self._database.transaction() as connection:
            first = await self._first_answer(connection, question)
        if first.by != caller.name:
            raise _answered(first)
        return first.value

    async def answer(self, caller: Caller, request: Answer) -> Task:
        question = await self._find(caller, request)
        value = self._limits.check(bytes(request.value), "The answer")
        schema: dict[str, Any] = self._tasks.question(question["id"], question["data"]).schema
        Schema(schema, "The answer's schema").check(value, "The answer", "the question")
        if await self._database.atomically(self._record, caller, question, value):
            waited(
                f"ask {question['action']}", question["traceparent"], question["task"], question["asked_at"]
            )
            self._signals.settled(question["lineage"])
            await self._control.wake()
        record = await self._tasks.read(request.task)
        assert record
        if record.shows_shape(caller):
            return self._tasks.view(caller, record)
        # An approver sees the question, the action and the requester, and no more.
        return Task(
            id=record.id,
            action=record.action,
            state=record.state,
            trace_id="",
            created_at=question["asked_at"],
        )

    async def _find(self, caller: Caller, request: Answer) -> Row:
        if request.question is None:
            open = (
                ", ".join(each.id for each in (await self._tasks.load(caller, request.task)).questions)
                or "none"
            )
            raise Error(
                "invalid_input", f"An answer that names no question is ambiguous. The open ones are: {open}."
            )
        question = await self._database.one(SQL["one"], request.question) if is_id(request.question) else None
        if not question or request.task not in (question["root"], *question["lineage"]):
            raise no_such("question", request.question)
        scope, involved = question["scope"], caller.name in question["callers"]
        if scope and involved:
            raise Error("forbidden", f"This needs a holder of {scope!r} who had no part in the request.")
        if caller.approves(scope) if scope else caller.name == question["owner"] or caller.has(ADMIN):
            return question
        if involved:
            raise Error("forbidden", f"Only {question['owner'] or 'an admin'} may answer this.")
        raise no_such("question", request.question)

    async def _record(self, connection: Connection, caller: Caller, question: Row, value: bytes) -> bool:
        task = question["task"]
        await self.lock(connection, task)
        sealed = self._cipher.seal(
            msgspec.json.encode(Arrival(datetime.now(UTC), Raw(value), caller.name)), f"{task}/wait"
        )
        if await connection.fetchval(SQL["answer"], question["id"], sealed):
            await connection.execute(SQL["tell"], question["lineage"], "state", None)
            await audit.add(connection, caller.name, "answer", f"{question['action']} {question['id']}", task)
            return True
        first = await self._first_answer(connection, question)
        if first.by == caller.name and values.same(values.decode(first.value), values.decode(value)):
            return False
        raise _answered(first)

    async def _first_answer(self, connection: Connection, question: Row) -> Arrival:
        task = question["task"]
        if outcome := await connection.fetchval(SQL["outcome"], task, question["wait"]):
            first = msgspec.json.decode(self._cipher.open(outcome, f"{task}/wait"), type=Arrival)
            if not first.timed_out:
                return first
        raise Error(
            "conflict", "This question is no longer open: it timed out or changed, or its task has ended."
        )


def _answered(first: Arrival) -> Error:
    return Error("conflict", f"This question has already been answered, by {first.by}.")
