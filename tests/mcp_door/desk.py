"""An agent with one of each thing that the MCP door translates."""

import asyncio
import enum
import hashlib
import operator
import sys
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict

from langgraph.graph import START, StateGraph
from pydantic import BaseModel

from waypost import Agent, Context, Error, File

sys.path.append(str(Path(__file__).parents[1] / "agents"))
from journal import held, note

agent = Agent("desk")


class Kind(enum.Enum):
    OAK = "oak"
    ELM = "elm"


class Seed(BaseModel):
    kind: Kind
    depth: int = 1


class Branch(BaseModel):
    kind: Kind
    branches: list[Branch] = []


class Address(BaseModel):
    street: str
    floor: int | None = None
    kind: Kind = Kind.OAK


@agent.action(read_only=True)
async def greet(name: str) -> str:
    """Say hello."""
    return f"Hello, {name}"


@agent.action(read_only=True)
async def grow(seed: Seed, gardener: str = "") -> Branch:
    tree = Branch(kind=seed.kind)
    for _ in range(seed.depth):
        tree = Branch(kind=seed.kind, branches=[tree])
    return tree


@agent.action(name="peek", read_only=True)
@agent.action
async def echo(value: Any) -> dict:
    return {"value": value}


@agent.action(require_key=True)
async def pay(tag: str, amount: int = 1) -> Seed:
    note(tag, "paid")
    return Seed(kind=Kind.OAK, depth=amount)


@agent.action
async def own_key(idempotency_key: str, ctx: Context) -> list[str | None]:
    return [idempotency_key, ctx.idempotency_key]


@agent.action
async def measure(text: str) -> int:
    return len(text)


@agent.action
async def refuse() -> str:
    raise Error("out_of_stock", "There is none left.")


@agent.action(name="slow_read", read_only=True)
@agent.action
async def slow(tag: str, ctx: Context) -> str:
    note(tag, ctx.task_id)
    try:
        await held(tag)
    except asyncio.CancelledError:
        note(tag, "interrupted")
        raise
    note(tag, "ended")
    return "done"


@agent.action(name="count_read", read_only=True)
@agent.action
async def count(ctx: Context) -> int:
    await ctx.progress("one", done=1, total=2)
    await ctx.progress("two", done=2, total=2)
    await ctx.progress("tidying")
    return 2


@agent.action
async def ask(
    kinds: list[Literal["bool", "address", "list", "any"]], ctx: Context, scope: str | None = None
) -> list:
    types = {"bool": bool, "address": Address, "list": list[int], "any": Any}
    return [(await ctx.ask(f"Which {kind}?", answer=types[kind], scope=scope)).value for kind in kinds]


@agent.action
async def weigh(files: list[File], ctx: Context, label: dict[str, str] | None = None) -> dict:
    digests = [hashlib.sha256(await ctx.files.read(each)).hexdigest() for each in files]
    return {"files": files, "digests": digests, "label": label}


@agent.action
async def make(size: int, ctx: Context) -> File:
    return await ctx.files.write(b"\xff" * size, "large.bin")


class Chat(TypedDict):
    said: Annotated[list[str], operator.add]


agent.graph("chat", StateGraph(Chat).add_node("hear", lambda state: {}).add_edge(START, "hear"))


@agent.resource("desk://notes/{number}", media_type="text/markdown")
async def numbered_note(number: int) -> str:
    """One of the notes."""
    return f"# Note {number + 1}"


@agent.resource("desk://hours", scopes=["desk:staff"])
async def hours() -> dict:
    return {"open": 9}


@agent.action
async def touch(uri: str, ctx: Context) -> None:
    await ctx.publish("resource_updated", {"uri": uri})


@agent.prompt()
async def plant(kind: Kind, count: int = 1) -> list:
    """Plan a planting."""
    return [f"Plant {count + 1} of {kind.value}.", {"role": "assistant", "content": "Where?"}]
