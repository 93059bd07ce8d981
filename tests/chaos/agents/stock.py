"""What the shop calls, and the subscriber to its events."""

import operator
from typing import Annotated, TypedDict

from effects import effect
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

from waypost import Agent, Context, context

agent = Agent("stock", version="1.0.0")


@agent.action
async def take(request: str, name: str, value: str) -> str:
    await effect(request, name, value)
    return value


@agent.on("shipped", share=True)
async def pack(request: str, value: str, ctx: Context) -> str:
    await effect(request, "pack", value)
    await ctx.publish("packed", {"request": request, "value": value})
    return value


@agent.on("packed")
async def label(request: str, value: str) -> None:
    await effect(request, "label", value)


class Review(TypedDict):
    request: str
    answers: Annotated[list, operator.add]


def first(state):
    return {"answers": [interrupt("first")]}


async def second(state):
    answers = [(await context().ask("second")).value]
    await effect(state["request"], "review", state["answers"] + answers)
    return {"answers": answers}


agent.graph("review", StateGraph(Review).add_sequence([first, second]).add_edge(START, "first"))
