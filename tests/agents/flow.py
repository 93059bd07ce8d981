"""Graphs to be interrupted. `NAME` lets each test have an agent of its own to kill."""

import asyncio
import operator
import os
import random
import time
import urllib.request
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, TypedDict

from journal import held, note
from langgraph.graph import START, StateGraph
from langgraph.types import RetryPolicy, Send, interrupt
from pydantic import BaseModel

from waypost import Agent, Context, context

agent = Agent(os.environ.get("NAME", "flow"), version="1.0.0", concurrency=int(os.environ.get("SLOTS", 64)))


def chain(state, *nodes):
    return StateGraph(state).add_sequence(nodes).add_edge(START, nodes[0].__name__)


class Job(TypedDict):
    tag: str
    value: Any
    log: Annotated[list[str], operator.add]


async def first(state):
    note(state["tag"], "first")
    return {"log": ["first"]}


async def second(state):
    ctx, tag = context(), state["tag"]
    await ctx.call("probe.record", {"tag": f"{tag}-child"})
    await ctx.call("probe.record", {"tag": f"{tag}-child"})
    await ctx.publish("parcel.sent", {"tag": f"{tag}-event"})
    note(tag, f"second {ctx.key('charge')}")
    await held(tag)
    return {"log": ["second"]}


def third(state):
    note(state["tag"], "third")
    return {"log": [context().call("probe.peek", {"value": "third"})]}


agent.graph("steps", chain(Job, first, second, third))


@dataclass
class Line:
    price: Decimal
    sizes: tuple[int, int]


class Basket(BaseModel):
    tag: str
    day: date | None = None
    lines: list[Line] = []
    extra: Any = None
    seen: str = ""


async def fill(state):
    extra = {1: {2}, "$": b"\0", "big": 2**64 + 1, "text": "a\0b"}
    return {"day": date(2024, 2, 29), "lines": [Line(Decimal("1.10"), (1, 2))], "extra": extra}


async def describe(state):
    note(state.tag, "describe")
    await held(state.tag)
    return {"seen": repr((state.day, state.lines, state.extra)), "extra": None}


agent.graph("typed", chain(Basket, fill, describe).compile())


async def branch(state):
    key = context().key("effect")
    note(state["tag"], f"branch {state['value']}")
    if state["value"] == 2:
        await held(state["tag"])
    return {"log": [key]}


fan = StateGraph(Job).add_node(branch)
fan.add_conditional_edges(START, lambda state: [Send("branch", {**state, "value": n}) for n in range(3)])
agent.graph("fan", fan)


async def flaky(state):
    await context().call("probe.record", {"tag": state["tag"]})
    tries.append(state["tag"])
    if tries.count(state["tag"]) < 3:
        raise ConnectionError
    return {}


tries = []
retried = StateGraph(Job).add_node(flaky, retry_policy=RetryPolicy(initial_interval=0.01, jitter=False))
agent.graph("retried", retried.add_edge(START, "flaky"))


async def keep_a_lock(state):
    return {"value": asyncio.Lock()}


agent.graph("unsaveable", chain(Job, keep_a_lock, first))


async def announce(state):
    await context().publish("kept", state["value"])
    interrupt(state["value"])
    return {}


agent.graph("keep", chain(Job, announce))


@agent.action(retries=1)
def refund(url: str, ctx: Context) -> str:
    request = urllib.request.Request(url, b"30.00", {"idempotency-key": ctx.key("refund")})
    with urllib.request.urlopen(request) as reply:
        return reply.read().decode()


@agent.action
async def wobble(tag: str, ctx: Context, keyed: bool = False) -> Any:
    """Sends another input each time it runs."""
    input = {"tag": f"{tag}-child", "value": 0 if keyed else random.random()}
    await ctx.call("probe.record", input, key=tag if keyed else None)
    note(tag, "called")
    await held(tag)


@agent.action
async def wait(tag: str) -> int:
    note(tag, os.getpid())
    await held(tag)
    return os.getpid()


@agent.action
async def block(tag: str, seconds: float, busy: bool) -> str:
    note(tag, "ran")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not busy:
            time.sleep(seconds)
    return "done"


@agent.action
async def bounce(levels: int, ctx: Context) -> int:
    return levels and 1 + await ctx.call(f"{agent.name}.bounce", {"levels": levels - 1})
