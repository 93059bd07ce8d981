"""One agent in any `VERSION`, with the `FLAW` that a test gives it."""

import asyncio
import os
from typing import TypedDict

from journal import held, note

from waypost import Agent, Context, Error

VERSION, FLAW = os.environ["VERSION"], os.environ.get("FLAW")
agent = Agent(os.environ["NAME"], version=VERSION, concurrency=int(os.environ.get("SLOTS", 16)))


async def behave(number):
    if FLAW == "fails" and number % 5 == 0:
        raise RuntimeError
    if FLAW == "refuses" and number % 2 == 0:
        raise Error("declined", "Not today.")
    if FLAW == "dies":
        os._exit(1)
    if FLAW == "hangs":
        await asyncio.Future()
    if FLAW == "slow":
        await asyncio.sleep(2.5)
    return VERSION


@agent.action()
async def work(number: int = 1) -> str:
    return await behave(number)


@agent.action(retries=1)
async def stubborn() -> None:
    raise RuntimeError


@agent.action(read_only=True)
async def read(number: int = 1) -> str:
    return await behave(number)


@agent.action()
async def confirm(ctx: Context) -> str:
    await ctx.ask("Sure?")
    return VERSION


@agent.action()
async def switch(tag: str, ctx: Context) -> list:
    first = await ctx.flag("fast")
    note(tag, first)
    await held(tag)
    return [first, await ctx.flag("fast")]


@agent.action(read_only=True)
def settings(ctx: Context) -> list:
    return [ctx.flag("fast"), ctx.flag("limit", 1.5), ctx.flag("any", None)]


if FLAW == "novel":

    @agent.action()
    async def novelty() -> str:
        return VERSION


if os.environ.get("GRAPHS"):
    from langgraph.graph import START, StateGraph
    from langgraph.types import interrupt

    class State(TypedDict, total=False):
        version: str

    def one_node(name, node):
        return StateGraph(State).add_node(name, node).add_edge(START, name)

    def ask(state):
        interrupt("Sure?")
        return {"version": VERSION}

    agent.graph("turn", one_node("turn", lambda state: {"version": VERSION}))
    agent.graph("own_way", one_node(f"ask_{VERSION}", ask))
