"""The agent whose work the stored meshes hold. Their states name its module, classes and nodes, so only add to it."""

import operator
import uuid
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.message import add_messages
from langgraph.runtime import Runtime
from langgraph.types import interrupt
from pydantic import BaseModel

from waypost import Agent, Context, File, context

NAP = timedelta(days=365 * 30)

agent = Agent("keeper", version="1")


@agent.action
async def stamp(text: str) -> str:
    """Never the same twice, so an output shows whether it ran again."""
    return f"{text} {uuid.uuid4().hex}"


@agent.action
async def nap(ctx: Context) -> str:
    await ctx.sleep(NAP)
    return "awake"


@agent.action
async def watch(order: int, ctx: Context) -> Any:
    return await ctx.wait_for("keeper.shipped", {"order": order})


class Line(BaseModel):
    price: Decimal
    due: datetime


type Lines = list[Line]


class Claim(TypedDict, total=False):
    scan: File
    lines: Lines
    total: Decimal
    talk: Annotated[list[AnyMessage], add_messages]
    log: Annotated[list[str], operator.add]
    held: dict[str, Any]


class Scan(BaseModel):
    scan: File


class Outcome(BaseModel):
    log: list[str]
    held: dict[str, Any]


def facts():
    return {
        "lines": [Line(price=Decimal("0.10"), due=datetime(2027, 1, 2, tzinfo=UTC))],
        "total": Decimal("12345678901234567890.10"),
        "talk": [HumanMessage("报销", id="1"), AIMessage("Which?", id="2")],
    }


async def read(state: Claim) -> Claim:
    return facts() | {"log": ["read"]}


async def approve(state: Claim) -> Claim:
    ctx = context()
    asked = {"hold": await ctx.call("keeper.stamp", {"text": "hold"}), "key": ctx.key("pay")}
    first, second = interrupt("First?"), interrupt(asked)
    return {"held": asked | {"answers": [first, second]}, "log": ["approve"]}


async def pay(state: Claim) -> Claim:
    changed = [name for name, value in facts().items() if state[name] != value]
    scan = (await context().files.read(state["scan"])).decode()
    return {"held": state["held"] | {"changed": changed, "scan": scan}, "log": ["pay"]}


async def reply(state: MessagesState):
    return {
        "messages": [AIMessage(" ".join(each.text for each in state["messages"] if each.type == "human"))]
    }


class Note(TypedDict, total=False):
    new: str
    old: Any


async def swap(state: Note, runtime: Runtime) -> Note:
    item = await runtime.store.aget(("notes", "alice"), "last")
    await runtime.store.aput(("notes", "alice"), "last", {"text": state["new"]})
    return {"old": item and item.value}


def chain(state, *nodes):
    return StateGraph(state).add_sequence(nodes).add_edge(START, nodes[0].__name__)


agent.graph("claim", chain(Claim, read, approve, pay), input=Scan, output=Outcome)
agent.graph("chat", chain(MessagesState, reply))
agent.graph("note", chain(Note, swap))
