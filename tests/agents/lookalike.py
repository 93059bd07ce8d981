"""With `CHANGES`, a candidate that takes the same path as before and differs in one small way for each case."""

import asyncio
import contextlib
import os
from typing import Any, TypedDict

from langgraph.graph import START, StateGraph

import waypost
from waypost import Agent, Client, Context, Error, SyncClient

NEW = bool(os.environ.get("CHANGES"))
agent = Agent("lookalike", "2.0.0" if NEW else "1.0.0")


@agent.action
async def child() -> None:
    pass


@agent.action
async def slow(ctx: Context) -> None:
    await ctx.publish("lookalike_started")
    await ctx.sleep(3600)


class Shown(TypedDict, total=False):
    case: str
    shown: Any


class State(Shown, total=False):
    hidden: bool


async def act(state, runtime):
    ctx, store = waypost.context(), runtime.store
    match state["case"].split():
        case ["put"]:
            await store.aput(("notes",), "one", {"new": NEW})
        case ["thread"]:
            return {"hidden": NEW}
        case ["number"]:
            return {"shown": 1.0 if NEW else 1}
        case ["file_id"]:
            return {"shown": {"file_id": "7", "approved": NEW}}
        case ["code"]:
            raise Error("new" if NEW else "old", "No.")
        case ["event"]:
            await ctx.publish("lookalike_told", {"new": NEW})
        case ["key"]:
            await ctx.call("lookalike.child", key=None if NEW else ctx.key("child"))
        case ["as_caller"]:
            await ctx.call("lookalike.child", as_caller=not NEW)
        case ["scope"]:
            with contextlib.suppress(Error):
                await ctx.ask("May I?", scope=None if NEW else "boss:approve", timeout=0.01)
        case ["timeout"]:
            with contextlib.suppress(Error):
                await ctx.ask("May I?", timeout=None if NEW else 0.01)
        case ["unawaited"] if not NEW:
            call = asyncio.create_task(ctx.call("lookalike.slow"))
            await ctx.wait_for("lookalike_started")
            call.cancel()
        case ["client"] if NEW:
            with contextlib.suppress(Exception):
                async with Client() as client:
                    await client.call("lookalike.child")
        case ["upload"] if NEW:
            await asyncio.to_thread(upload)
        case ["keep", name]:
            await store.aput(("people", name), "diary", {"name": name, "text": f"secret of {name}"})
        case ["find", name]:
            found = await store.asearch(("people",), filter={"name": name})
            names = await store.alist_namespaces(prefix=("people", name))
            return {"shown": [[each.value["text"] for each in found], names]}
    return {}


def upload():
    with contextlib.suppress(Exception), SyncClient() as client:
        client.files.write(b"hello", "hello.txt")


agent.graph("act", StateGraph(State, output_schema=Shown).add_node(act).add_edge(START, "act"))
