"""Serves an agent's versions in turn, and the graphs that they share."""

import asyncio
import contextlib
import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
from typing_extensions import TypedDict

from harness import parked, until
from waypost import Agent, Migration, context

Log = Annotated[list, operator.add]
RENAMES = Migration("2", nodes={"approve": "review"}, fields={"amount": "total"})


def in_cents(state):
    state["cents"] = state.pop("total") * 100
    return state


def doubled(state):
    return state | {"amount": state["amount"] * 2}


def never(value):
    raise ValueError(f"{value} is not allowed")


class Desk:
    """One agent's versions, each served from this process for as long as a block lasts."""

    def __init__(self, mesh, client, name):
        self.mesh, self.client, self.name = mesh, client, name

    @contextlib.asynccontextmanager
    async def serving(self, version, graph, **options):
        agent, stop = Agent(self.name, version), asyncio.Event()
        agent.graph("run", graph, **options)
        serving = asyncio.create_task(
            agent.serve(self.mesh.url, self.mesh.token(self.name, agent=self.name), stop=stop)
        )
        try:
            await until(lambda: self.mesh.sql("select from instances where agent = $1", self.name))
            await self.client.agents()
            yield
        finally:
            stop.set()
            await serving
            await until(self._has_left)

    async def _has_left(self):
        return not await self.mesh.sql("select from instances where agent = $1", self.name)

    async def call(self, input, **options):
        return await self.client.call(f"{self.name}.run", input, **options)

    async def pause(self, input, **options):
        return await self.asking(await self.client.submit(f"{self.name}.run", input, **options))

    async def asking(self, task):
        task = await self.client.wait(task.id, 30)
        assert task.state == "input_required", task
        await parked(self.mesh, task)
        return await self.client.get(task.id)

    async def answer(self, task, value=True):
        for question in task.questions:
            await self.client.answer(task.id, question.id, value)

    async def output(self, task):
        task = await self.client.wait(task.id, 30)
        assert task.state == "completed", task
        return task.output

    async def blocked(self, task):
        async def reason():
            now = await self.client.get(task.id)
            assert now.state not in ("completed", "failed", "input_required"), now
            return "cannot go on" in (now.blocked or "") and now.blocked

        return await until(reason)


def chain(state, **nodes):
    return StateGraph(state).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))


def refund(field="amount", node="approve", keys=None, questions=("Approve?",)):
    def approve(state):
        if keys is not None:
            keys.append(context().key("hold"))
        return {"log": [interrupt(each) for each in questions]}

    def pay(state):
        return {"log": [f"{field} {state[field]}"]}

    return chain(TypedDict("State", {field: int, "log": Log}), **{node: approve, "pay": pay})


def add_batches(items, writes):
    return sum(writes, items)
