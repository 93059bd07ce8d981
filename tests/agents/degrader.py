"""Nodes that fall back, and calls behind a breaker."""

import asyncio
import contextlib
import operator
import os
from typing import Annotated, TypedDict

import httpx
from journal import held, note, noted
from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.types import RetryPolicy

from waypost import Agent, Breaker, Context, Error, context, fallback

NAME = os.environ["NAME"]
agent = Agent(NAME)


class State(TypedDict, total=False):
    tag: str
    how: str
    ask: bool
    give_up: bool
    log: Annotated[list, operator.add]


async def best(state):
    note(state["tag"], "best")
    how = "fine" if "mended" in noted(state["tag"]) else state["how"]
    if how == "hangs":
        await asyncio.Future()
    if how == "raises":
        raise httpx.ConnectError("Nobody is there.")
    if how != "fine":
        raise Error(how, "No.")
    return {"log": ["best"]}


def second_best(state, error: NodeError):
    if state.get("give_up"):
        raise error.error
    answer = [context().ask("What now?").value] if state.get("ask") else []
    return {"log": [f"instead of {error.node}", *answer]}


def logging(name):
    return lambda state: {"log": [name]}


def with_fallback(seconds):
    twice = RetryPolicy(max_attempts=2, initial_interval=0.01, jitter=False, retry_on=httpx.ConnectError)
    builder = StateGraph(State).add_node("last", logging("last")).add_edge(START, "best")
    return builder.add_node(best, timeout=seconds, retry_policy=twice, error_handler=fallback(second_best))


for graph, seconds in (("alone", 600), ("hasty", 0.2)):
    routed = with_fallback(seconds).add_conditional_edges(
        "best", lambda state: "last" if state["log"] else END
    )
    agent.graph(graph, routed)
joined = with_fallback(600).add_node("beside", logging("beside")).add_edge(START, "beside")
agent.graph("joined", joined.add_edge(["best", "beside"], "last"))


def reraises(state, error: NodeError):
    if "mended" not in noted(state["tag"]):
        raise error.error
    return {"log": ["handled"]}


async def beside(state):
    return {"log": ["beside"]}


plain = StateGraph(State).add_node(best, timeout=0.2, error_handler=reraises).add_node(beside)
plain.add_node("last", lambda state: note(state["tag"], "last") or {"log": ["last"]})
agent.graph("plain", plain.add_edge(START, "best").add_edge(START, "beside").add_edge("beside", "last"))


@agent.action(require_key=True)
async def pay(tag: str) -> str:
    note(tag, "paid")
    await held(tag)
    return "paid"


async def pays(state):
    paying = asyncio.ensure_future(context().call(f"{NAME}.pay", {"tag": state["tag"]}, key=state["tag"]))
    while not noted(state["tag"]):
        await asyncio.sleep(0.01)
    if "mended" not in noted(state["tag"]):
        paying.cancel()
        raise TimeoutError
    return {"log": [await paying]}


async def pays_and_asks(state):
    await context().call(f"{NAME}.pay", {"tag": state["tag"]}, key=state["tag"])
    return {"log": [(await context().ask("What now?")).value]}


for graph, node, stand_in in (("paying", pays, second_best), ("paying_instead", best, pays_and_asks)):
    builder = StateGraph(State).add_node("node", node, error_handler=fallback(stand_in))
    agent.graph(graph, builder.add_edge(START, "node"))

twice = with_fallback(600).compile()


async def calls_twice(state):
    return {"log": [each for _ in range(2) for each in (await twice.ainvoke(state))["log"]]}


agent.graph("twice", StateGraph(State).add_node(calls_twice).add_edge(START, "calls_twice"))

breakers = {}


@agent.action()
async def shaky(tag: str, how: str) -> str:
    return (await best({"tag": tag, "how": how}))["log"][0]


@agent.action()
async def guarded(tag: str, how: str, ctx: Context, seconds: float = 3600, hold: str = "") -> str:
    breaker = breakers.setdefault(tag, Breaker(failures=2, seconds=seconds))
    try:
        outcome = await ctx.call(f"{NAME}.shaky", {"tag": tag, "how": how}, breaker=breaker)
    except Error as error:
        if not hold:
            raise
        outcome = error.code
    if hold:
        note(hold, outcome)
        await held(hold)
    return outcome


@agent.action()
def trip(tag: str) -> None:
    breaker = breakers[tag] = Breaker(failures=1, seconds=3600)
    with breaker.guard(f"{NAME}.shaky"):
        raise ConnectionError


if tripped := os.environ.get("TRIPPED"):
    with contextlib.suppress(ConnectionError):
        trip(tripped)
