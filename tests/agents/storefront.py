"""What the console's tests look at. `NAME` lets a test have an agent of its own to kill."""

import os
from datetime import date
from decimal import Decimal
from typing import Any, Literal, TypedDict

from journal import held, note, noted
from langchain_core.language_models import GenericFakeChatModel
from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, Field

from waypost import Agent, Context, Error, File, context

agent = Agent(os.environ.get("NAME", "storefront"), version=os.environ.get("VERSION", "1.0.0"))


class Line(BaseModel):
    item: str
    count: int = 1


class Order(BaseModel):
    number: int = Field(description="As long as it likes.")
    price: Decimal
    lines: list[Line]
    due: date | None = None
    speed: Literal["slow", "fast"] = "slow"
    gift: bool = False
    replaces: Order | None = None


@agent.action
async def order(order: Order) -> Order:
    """Take an order, <b>as it is</b>."""
    return order


@agent.action(read_only=True)
async def mirror(value: Any) -> Any:
    return value


@agent.action
async def keep(file: File) -> File:
    return file


@agent.action
async def ask(shown: Any, ctx: Context, scope: str | None = None) -> Any:
    await ctx.progress(str(shown))
    return (await ctx.ask(shown, scope=scope)).value


@agent.action(at_most_once=True)
async def mail(tag: str) -> str:
    note(tag, "mailed")
    await held(tag)
    return "sent"


@agent.on(f"{agent.name}.ordered", share=True)
async def restock(tag: str) -> str:
    note(tag, "ran")
    if len(noted(tag)) == 1:
        raise Error("no_stock", f"The warehouse has no {tag}.")
    return "restocked"


class Parcel(TypedDict, total=False):
    tag: str
    weight: int
    box: str


async def weigh(state):
    note(state["tag"], "weigh")
    return {"weight": 2**70 + 1}


async def pack(state):
    note(state["tag"], "pack")
    await GenericFakeChatModel(messages=iter(["Looking for a box"])).ainvoke("Pack it")
    await context().progress("Taping", done=1, total=2)
    await held(state["tag"])
    return {"box": "large"}


parcel = StateGraph(Parcel).add_sequence([weigh, pack]).add_edge(START, "weigh")
agent.graph(
    "ship", parcel.add_conditional_edges("pack", lambda s: END if s["box"] else "weigh", [END, "weigh"])
)
agent.graph("rush", StateGraph(Parcel).add_node(pack).add_edge(START, "pack"), timeout=0.5)
