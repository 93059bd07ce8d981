"""An agent whose version 2 breaks one contract of each kind."""

import operator
import os
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

from waypost import Agent, Context, Migration

agent = Agent(os.environ["NAME"], version=os.environ["VERSION"])
OLD = agent.version == "1"

if OLD:

    @agent.action
    def order(item: str) -> int:
        return 1

    @agent.action
    def legacy() -> None:
        pass

else:

    @agent.action
    def order(item: str, count: int) -> str:
        return "1"


@agent.action(read_only=True)
def price() -> int:
    return 1


@agent.action
async def haggle(ctx: Context) -> None:
    await ctx.ask(await ctx.call(f"{agent.name}.price"))


@agent.on(f"{agent.name}_sold")
def sold(item: str if OLD else int) -> None:
    pass


class Step(BaseModel):
    step: int


field = "total" if OLD else "sum"
graph = StateGraph(TypedDict("State", {"step": int, field: Annotated[int, operator.add]}))
graph.add_sequence(
    [("start", lambda _: {field: 1}), ("add", lambda state: {field: state["step"] or interrupt("?")})]
)
migrate = [Migration("2", fields={"total": "sum"})] if "MIGRATE" in os.environ else []
agent.graph(
    "count",
    graph.add_edge(START, "start"),
    input=Step,
    output=Step,
    migrate=migrate,
    threads=not os.environ.get("FRESH"),
)
