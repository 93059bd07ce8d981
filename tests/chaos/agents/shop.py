"""What callers ask for. Each `draw` differs from run to run, so a step that counts twice leaves two values."""

import asyncio
import operator
import uuid
from typing import Annotated, TypedDict

from effects import effect
from langgraph.graph import START, StateGraph

from waypost import Agent, Context, Error, context

agent = Agent("shop", version="1.0.0")


class Order(TypedDict):
    request: str
    value: str


async def draw(state):
    return {"value": uuid.uuid4().hex}


async def reserve(state):
    await asyncio.gather(
        *(context().call("stock.take", {**state, "name": name}) for name in ("left", "right"))
    )


async def ship(state):
    await effect(state["request"], "ship", state["value"])
    await context().publish("shipped", state)
    return {"value": (await context().wait_for("packed", {"request": state["request"]}))["value"]}


agent.graph("order", StateGraph(Order).add_sequence([draw, reserve, ship]).add_edge(START, "draw"))


@agent.action
async def approval(request: str, ctx: Context) -> list:
    return (await ctx.call("stock.review", {"request": request, "answers": []}))["answers"]


@agent.action
async def refund(payment_id: str, amount: str, reason: str, ctx: Context) -> dict:
    input = {"payment_id": payment_id, "amount": amount, "reason": reason}
    return await ctx.call("finance.refund", input, key=ctx.key("refund"))


@agent.action
async def quote(request: str, ctx: Context) -> str | None:
    """Each run sends another input, so only the fence keeps two attempts from starting two children."""
    await asyncio.sleep(0.3)
    try:
        return await ctx.call("stock.take", {"request": request, "name": "quote", "value": uuid.uuid4().hex})
    except Error as error:
        if error.code != "conflict":
            raise
        return None


@agent.action(at_most_once=True)
async def mail(request: str) -> str:
    await asyncio.sleep(0.05)
    await effect(request, "mail")
    return "sent"


class Tally(TypedDict):
    count: Annotated[int, operator.add]


async def linger(state):
    await asyncio.sleep(0.03)


agent.graph("tally", StateGraph(Tally).add_node(linger).add_edge(START, "linger"))
