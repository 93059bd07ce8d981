"""An agent that uses all of the mesh, to be replayed. `CHANGES` makes it a candidate that behaves otherwise."""

import asyncio
import operator
import os
import time
from typing import Annotated, TypedDict

from journal import note
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Send, interrupt

import waypost
from waypost import Agent, Breaker, Context, Error, File, Migration

CHANGES = os.environ.get("CHANGES", "").split()
agent = Agent("shopkeeper", "2.0.0" if CHANGES else "1.0.0")


def chain(state, *nodes):
    return StateGraph(state).add_sequence(nodes).add_edge(START, nodes[0][0])


@agent.action
async def reserve(tag: str, count: int) -> int:
    note(tag, "reserved")
    return count


@agent.action(read_only=True)
async def price() -> int:
    return time.time_ns() % 10**6


@agent.action(require_key=True)
async def pay(tag: str) -> str:
    note(tag, "paid")
    return "paid"


@agent.action(at_most_once=True)
async def mail(tag: str) -> None:
    note(tag, "mailed")


class Order(TypedDict, total=False):
    tag: str
    counts: list[int]
    reserved: Annotated[list[int], operator.add]
    total: int
    signed: bool
    carrier: str


def fan_out(state):
    return [Send("reserve", {"tag": state["tag"], "count": count}) for count in state["counts"]]


async def reserve_one(item):
    if "count" in CHANGES and item["count"] == 2:
        item = item | {"count": 20}
    try:
        return {"reserved": [await waypost.context().call("shopkeeper.reserve", item)]}
    except Exception:
        return {"reserved": [0]}


def total(state):
    print("Adding up")
    note(state["tag"], "total")
    amount = sum(state["reserved"]) * waypost.context().call("shopkeeper.price")
    return {"total": amount + ("fee" in CHANGES) + waypost.context().flag("tip", 0)}


def sign(state):
    return {"signed": interrupt(f"Sign for {sum(state['reserved'])}?")}


async def ship(state):
    ctx = waypost.context()
    await ctx.sleep(3600 if CHANGES else 0)
    await ctx.publish("shop_shipped" if "event" in CHANGES else "shop_ordered", {"tag": state["tag"]})
    picked = await ctx.wait_for("shop_picked", {"tag": state["tag"]})
    await ctx.call("shopkeeper.pay", {"tag": state["tag"]}, key=ctx.key("pay"))
    return {"carrier": picked["carrier"]}


class Desk(TypedDict, total=False):
    tag: str
    signed: bool


def stamp(state):
    note(state["tag"], "stamp")
    return {}


async def confirm(state):
    return {"signed": (await waypost.context().ask("Really?", answer=bool)).value}


desk = chain(Desk, ("stamp", stamp), ("confirm", confirm)).compile()
nodes = [("total", total), ("sign", sign), ("desk", desk), ("ship", ship)]
if "audit" in CHANGES:
    nodes.insert(1, ("audit", lambda _: {}))
order = StateGraph(Order).add_node("reserve", reserve_one).add_sequence(nodes)
agent.graph("order", order.add_conditional_edges(START, fan_out).add_edge("reserve", "total"))


async def reply(state, runtime):
    visits = await runtime.store.aget(("visits",), "all")
    count = (visits.value["count"] if visits else 0) + 1
    await runtime.store.aput(("visits",), "all", {"count": count})
    (seen,) = await runtime.store.asearch(("visits",))
    said = " ".join(each.content for each in state["messages"] if each.type == "human")
    return {"messages": [("assistant", f"visit {seen.value['count']}: {said}")], "scratch": said * 500}


class Chat(MessagesState):
    scratch: str


agent.graph("chat", chain(Chat, ("reply", reply)))


FIELD, NODE = ("amount", "add_tax") if "renamed" in CHANGES else ("sum", "tax")
bill = chain(
    TypedDict("Bill", {FIELD: int}),
    ("start", lambda _: {FIELD: 100}),
    (NODE, lambda state: {FIELD: state[FIELD] + interrupt("How much tax?")}),
)
renames = Migration("2", nodes={"tax": "add_tax"}, fields={"sum": "amount"})
agent.graph("bill", bill, input=dict, migrate=renames if "migrated" in CHANGES else ())


@agent.action
async def shout(file: File, ctx: Context) -> dict:
    text = await ctx.files.read(file)
    made = await ctx.files.write(text.upper() + b"!" * ("bang" in CHANGES), "loud.txt")
    return {"file": made, "size": len(await ctx.files.read(made))}


@agent.action(retries=1)
async def errands(tag: str, ctx: Context) -> dict:
    try:
        await ctx.call("nobody.home")
    except Error as error:
        refused = error.code
    never = asyncio.create_task(ctx.wait_for("shop_never"))
    prices = [await ctx.call("shopkeeper.price") for _ in range(2)]
    never.cancel()
    if "wait" in CHANGES:
        await ctx.wait_for("shop_never")
    if "crash" in CHANGES:
        note(tag, "crash")
        raise KeyError
    found = [each.name for each in await ctx.actions("price")]
    return {"refused": refused, "prices": prices, "found": found, "at": time.time()}


@agent.action
def refuse() -> str:
    if "fixed" in CHANGES:
        return "fine"
    raise Error("closed", "Come back tomorrow.")


@agent.action(read_only=True)
def broken() -> None:
    raise KeyError


breaker = Breaker(failures=1, seconds=3600)


@agent.action
async def careful(ctx: Context) -> list[str]:
    codes = []
    for _ in range(2):
        try:
            await ctx.call("shopkeeper.broken", breaker=breaker)
        except Error as error:
            codes.append(error.code)
    return codes
