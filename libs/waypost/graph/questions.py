"""Puts a graph's interrupts to a person."""

import asyncio
from typing import Any

from langgraph.types import _interrupt_id

from waypost.errors import Error
from waypost.graph.checkpointer import Checkpointer
from waypost.graph.state import pack
from waypost.runtime.attempt import Attempt
from waypost.runtime.context import Context
from waypost.runtime.step import Step


class Interrupts:
    """Each is asked as soon as it is raised, even while other branches still run or wait."""

    def __init__(self, attempt: Attempt, saver: Checkpointer) -> None:
        self._attempt = attempt
        self._saver = saver
        self._asking: dict[str, asyncio.Task[Any]] = {}
        saver.on_interrupts = self._notice

    async def take_answers(self) -> None:
        """Wait until an interrupt has its answer, and record all that have one. The graph must not be running."""
        self._notice()
        if self._asking:
            await asyncio.wait(self._asking.values(), return_when=asyncio.FIRST_COMPLETED)
        for asker in list(self._saver.askers.by_task.values()):
            if asker.open and (task := self._asking[asker.open.id]).done():
                del self._asking[asker.open.id]
                self._saver.append(asker.answered([*asker.answers, pack(task.result())]))

    async def confirm_breakpoint(self, checkpoint_id: str, nodes: list[str]) -> None:
        if not await self._ask(checkpoint_id, {"before": nodes}, {"type": "boolean"}):
            raise Error("declined", f"The answer was not to go on to {', '.join(nodes)}.")

    def _notice(self) -> None:
        if self._attempt.over:
            return
        open = {
            asker.open.id: (asker, asker.open) for asker in self._saver.askers.by_task.values() if asker.open
        }
        for id in self._asking.keys() - open.keys():
            self._asking.pop(id).cancel()
        for id, (asker, each) in open.items():
            if id not in self._asking:
                schema = each.response_schema if isinstance(each.response_schema, dict) else {}
                former = self._saver.formers.get(asker.place.task_id)
                asked_as = _interrupt_id(former.namespace, len(asker.answers)) if former else id
                self._asking[id] = asyncio.create_task(self._ask(asked_as, each.value, schema))

    async def _ask(self, id: str, value: Any, schema: dict[str, Any]) -> Any:
        step = Step(self._attempt, f"interrupt {id}", runs_author_code=False)
        step.start()
        try:
            return (await Context(step).ask_with_schema(value, schema)).value
        finally:
            step.end()
