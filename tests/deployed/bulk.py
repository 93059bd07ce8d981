"""Actions that move or keep a lot."""

import operator
import tempfile
from pathlib import Path
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

from waypost import Agent, Context, File

agent = Agent("bulk", version="1.0.0")


@agent.action
async def copy(file: File, ctx: Context) -> File:
    with tempfile.TemporaryDirectory() as folder:
        return await ctx.files.upload(await ctx.files.download(file, Path(folder, "copy.bin")))


@agent.action
async def chatter(updates: int, size: int, ctx: Context) -> None:
    for done in range(1, updates + 1):
        await ctx.progress("x" * size, done=done)


@agent.action
async def keep(text: str, ctx: Context) -> int:
    await ctx.ask("Go on?")
    return len(text)


@agent.action(read_only=True)
async def inflate(size: int) -> str:
    return "x" * size


class Notes(TypedDict):
    notes: Annotated[list[str], operator.add]


agent.graph("remember", StateGraph(Notes).add_node("keep", lambda state: {}).add_edge(START, "keep"))


class Hoard(TypedDict, total=False):
    size: int
    text: str


hoard = StateGraph(Hoard).add_sequence(
    [("fill", lambda state: {"text": "x" * state["size"]}), ("empty", lambda state: {"text": ""})]
)
agent.graph("hoard", hoard.add_edge(START, "fill"))
