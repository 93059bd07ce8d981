"""An agent with one of each thing that A2A can carry."""

import asyncio
import sys
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parents[1] / "agents"))

from journal import held, note

from waypost import Agent, Context, Error, File

agent = Agent("desk", version="1.2.0", description="A help desk.")


@agent.action(tags=["text"])
async def greet(name: str, times: int = 1) -> str:
    """Say hello."""
    return f"Hello, {name}" * times


@agent.action
async def echo(value: Any = None) -> Any:
    return value


@agent.action
async def show(count: int, id: int, rest: Any = None) -> str:
    return repr((count, id, rest))


@agent.action
async def measure(text: str) -> int:
    return len(text)


@agent.action
async def record(tag: str, value: Any = None) -> Any:
    note(tag, "ran")
    return value


@agent.action(require_key=True, scopes=["money:move"])
async def pay(tag: str, amount: int, ctx: Context) -> str:
    note(tag, "paid")
    return ctx.idempotency_key


@agent.action
async def fail() -> None:
    raise Error("out_of_stock", "There are none left.")


@agent.action(read_only=True)
async def look(steps: int, ctx: Context) -> int:
    for done in range(steps):
        await ctx.progress("Looking", done=done)
        await asyncio.sleep(0.01)
    return steps


@agent.action
async def work(tag: str, ctx: Context) -> str:
    await ctx.progress("Started")
    note(tag, "started")
    await held(tag)
    note(tag, "finished")
    return "done"


@agent.action
async def interview(tag: str, ctx: Context) -> dict:
    name = await ctx.ask("Your name?", answer=str)
    note(tag, "answered")
    age = await ctx.ask({"for": name.value, "need": "age"}, answer=int)
    return {"name": name.value, "age": age.value}


@agent.action
async def shout(file: File, ctx: Context) -> File:
    return await ctx.files.write((await ctx.files.read(file)).upper(), "loud.txt")


@agent.action
async def join(first: File, second: File, ctx: Context, between: str = "") -> dict:
    data = between.encode().join([await ctx.files.read(first), await ctx.files.read(second)])
    return {"size": len(data), "joined": await ctx.files.write(data, "joined.txt")}
