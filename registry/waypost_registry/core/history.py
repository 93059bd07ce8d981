"""A task's past: its steps, with what each changed."""

import asyncio

import msgspec
from msgspec import Raw

from waypost.wire.history import EndedStep, ListSteps, PastStep, Steps, past, writes_in
from waypost_registry.core import attempts
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.rules.records import Record
from waypost_registry.store.database import Row, queries

SQL = queries(__file__)

_PAGE_ENTRIES = 500
_PAGE_BYTES = 4 * 2**20


class History(Part):
    def __init__(self, replica: Replica, tasks: Tasks) -> None:
        super().__init__(replica)
        self._tasks = tasks

    async def steps(self, caller: Caller, query: ListSteps) -> Steps:
        task = await self._tasks.load(caller, query.id)
        rows = await self._database.fetch(SQL["steps"], task.id, query.after, query.limit + 1)
        steps = [
            past(msgspec.json.decode(row["step"], type=EndedStep), number, row["attempt"])
            for number, row in enumerate(rows[: query.limit], query.after + 1)
        ]
        page = Steps(steps, shows_values=task.shows_values(caller), shows_changes=caller.has(ADMIN))
        if steps and page.shows_changes:
            await self._fill_changes(task.id, steps, rows[0])
        if len(steps) < len(rows):
            page.next = steps[-1].number
        if not query.after and (start := await self._database.one(SQL["input"], task.id)):
            if page.shows_values:
                page.input = Raw(self._cipher.open(start["input"], f"{task.id}/input"))
            if not steps:
                steps += _only_step(task, page.shows_changes)
        return page

    async def _fill_changes(self, task: str, steps: list[PastStep], first: Row) -> None:
        """Drops the last steps if their changes do not fit in one page."""
        wanted = {(step.attempt, step.id): step for step in steps if step.id and step.finished}
        size = 0
        # A subgraph that runs in a thread may log a step's writes one entry before the step itself.
        after = first["attempt"], first["number"] - 2
        while wanted and after[0] <= steps[-1].attempt and (entries := await self.log(task, after)):
            after = entries[-1][0]
            for (attempt, _), entry in entries:
                for written in writes_in(entry):
                    if written.is_final and (step := wanted.pop((attempt, written.step), None)):
                        step.change = await asyncio.to_thread(written.change)
                        size += sum(len(data) for _, data in written.writes)
                        if size > _PAGE_BYTES:
                            del steps[step.number - steps[0].number + 1 :]
                            wanted = {key: each for key, each in wanted.items() if each.number < step.number}

    async def log(self, task: str, after: tuple[int, int]) -> list[tuple[tuple[int, int], bytes]]:
        """A page of the log's entries, each with its attempt and number."""
        rows = await self._database.fetch(
            attempts.SQL["checkpoints"], task, *after, _PAGE_ENTRIES, _PAGE_BYTES
        )
        return [
            ((attempt, number), self._cipher.open(data, f"{task}/checkpoint"))
            for attempt, number, data in rows
        ]


def _only_step(task: Record, with_change: bool) -> list[PastStep]:
    """The whole of a function is one step, and its output is what it changed."""
    if not (task.started_at and task.ended_at):
        return []
    seconds = (task.ended_at - task.started_at).total_seconds()
    name = task.action.partition(".")[2]
    step = past(EndedStep(name, task.started_at, seconds, error=task.error_code), 1, task.attempt)
    if with_change and task.result and not task.error_code:
        step.change = {"return": Raw(task.result)}
    return [step]
