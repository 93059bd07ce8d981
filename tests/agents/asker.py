"""Actions that wait, fail and must not be repeated. `NAME` lets each test have an agent of its own to kill."""

import asyncio
import contextlib
import operator
import os
import signal
from typing import Annotated, Any, TypedDict

from journal import held, note, noted
from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt

from waypost import Agent, Context, Error, context

agent = Agent(os.environ.get("NAME", "asker"), version="1.0.0", concurrency=int(os.environ.get("SLOTS", 64)))


@agent.action
async def ask(
    tag: str, ctx: Context, scope: str | None = None, timeout: float | None = None, strict: bool = False
):
    note(tag, "started")
    try:
        shown = {"tag": tag, "price": len(noted(f"{tag}-price"))}
        answer = await ctx.ask(shown, answer=bool if strict else Any, scope=scope, timeout=timeout)
    except Error:
        raise
    except Exception:
        return "swallowed"
    return {"value": answer.value, "by": answer.by}


@agent.action
async def careless(ctx: Context) -> str:
    return "approved" if await ctx.ask("Approve?") else "declined"


@agent.action
def ask_in_a_thread(ctx: Context) -> Any:
    try:
        return ctx.ask("Well?").value
    except Exception:
        return "swallowed"


@agent.action
async def through(
    action: str, input: dict, ctx: Context, as_caller: bool = False, thread: str | None = None
) -> Any:
    return await ctx.call(action, input, as_caller=as_caller, thread=thread)


@agent.action
async def each(action: str, inputs: list[dict], ctx: Context) -> list:
    return await asyncio.gather(*(ctx.call(action, input) for input in inputs))


@agent.action
async def nap(tag: str, seconds: float, ctx: Context) -> str:
    note(tag, "started")
    await ctx.sleep(seconds)
    return "rested"


@agent.action
async def listen(tag: str, ctx: Context, count: int = 1, timeout: float | None = None) -> list:
    await held(tag)
    return [(await ctx.wait_for("reply", {"tag": tag}, timeout=timeout))["number"] for _ in range(count)]


class Rounds(TypedDict):
    tag: str
    answers: Annotated[list, operator.add]


async def notify(state):
    await context().call("probe.record", {"tag": state["tag"]})
    return {"answers": [interrupt("Approve?")]}


rounds = StateGraph(Rounds).add_node(notify).add_edge(START, "notify")
agent.graph(
    "rounds", rounds.add_conditional_edges("notify", lambda s: END if s["answers"][-1] is True else "notify")
)


def asking(name):
    def node(state):
        note(state["tag"], name)
        return {"answers": [[name, interrupt(name)]]}

    return node


both = StateGraph(Rounds)
for side in ("left", "right"):
    both.add_node(side, asking(side)).add_edge(START, side)
agent.graph("both", both)


def twice(state):
    return {"answers": [interrupt("first"), interrupt("second")]}


inner = StateGraph(Rounds).add_node(twice).add_edge(START, "twice").compile()
agent.graph("nested", StateGraph(Rounds).add_node("inner", inner).add_edge(START, "inner"))


async def send(state):
    note(state["tag"], "sent")
    return {}


guarded = StateGraph(Rounds).add_node(send).add_edge(START, "send")
agent.graph("breakpoint", guarded.compile(interrupt_before=["send"]))


@agent.action(retries=2)
async def flaky(tag: str, failures: int) -> int:
    note(tag, "ran")
    if len(noted(tag)) <= failures:
        raise ConnectionError
    return len(noted(tag))


@agent.action
async def fragile(tag: str) -> str:
    note(tag, "ran")
    if len(noted(tag)) == 1:
        raise Error("down", "Not now.")
    return "mended"


async def optional(state):
    note(state["tag"], "optional")
    try:
        await context().call(f"{agent.name}.fragile", {"tag": f"{state['tag']}-handled"})
    except Error:
        return {"answers": ["fallback"]}


async def needed(state):
    return {"answers": [await context().call(f"{agent.name}.fragile", {"tag": f"{state['tag']}-needed"})]}


agent.graph("pipeline", StateGraph(Rounds).add_sequence([optional, needed]).add_edge(START, "optional"))


@agent.on(f"{agent.name}.fragile", share=True)
async def handle(tag: str) -> str:
    return await fragile(tag)


@agent.action
async def interruptible(tag: str) -> None:
    note(tag, "started")
    try:
        await held(tag)
    except asyncio.CancelledError:
        note(tag, "interrupted")
        raise


@agent.action(require_key=True)
async def pay(tag: str, ctx: Context, then: str = "") -> str:
    note(tag, "paying")
    await held(tag)
    if then == "call":
        await ctx.call("probe.record", {"tag": tag})
    if then == "ask":
        await ctx.ask("And now?")
    return "paid"


@agent.action(at_most_once=True)
async def mail(tag: str) -> str:
    note(tag, "mailed")
    await held(tag)
    return "sent"


@agent.action
async def poison(tag: str) -> None:
    note(tag, "ran")
    os.kill(os.getpid(), signal.SIGKILL)


@agent.action
async def race(ctx: Context) -> str:
    work = asyncio.create_task(asyncio.sleep(1.5, "worked"))
    done, _ = await asyncio.wait(
        [work, asyncio.create_task(ctx.wait_for("abort"))], return_when="FIRST_COMPLETED"
    )
    return done.pop().result()


@agent.action
async def impatient(way: str, ctx: Context) -> str:
    try:
        if way == "wait_for":
            await asyncio.wait_for(ctx.ask("Well?"), 1)
        async with asyncio.timeout(1):
            await (
                asyncio.gather(ctx.ask("Well?"), ctx.sleep(60)) if way == "gather" else ctx.wait_for("abort")
            )
    except TimeoutError:
        return "gave up"
    return "answered"


@agent.action
async def swap(tag: str, ctx: Context) -> list:
    async def late():
        await ctx.ask("Go on?")
        return await ctx.call("probe.echo", {"value": 1})

    async def early():
        note(tag, "ran")
        if len(noted(tag)) > 1:
            await asyncio.sleep(1.5)
        return await ctx.call("probe.echo", {"value": 2})

    return await asyncio.gather(late(), early())


@agent.action
async def poll(tag: str, ctx: Context) -> None:
    note(tag, "ran")
    if len(noted(tag)) == 1:
        await ctx.sleep(0)
        await ctx.ask("Ready?")
    await ctx.sleep(86_400)


@agent.action
async def abandon(tag: str, ctx: Context) -> None:
    async def give_up():
        await held(tag)
        raise Error("gave_up", "It gave up.")

    await asyncio.wait(
        [asyncio.create_task(ctx.call("asker.ask", {"tag": tag})), failing := asyncio.create_task(give_up())],
        return_when="FIRST_COMPLETED",
    )
    failing.result()


@agent.action(at_most_once=True)
async def mail_and_crash(tag: str, ctx: Context) -> None:
    with contextlib.suppress(Error):
        await ctx.call("probe.fail", {"how": "refuse"})
    raise ConnectionError


@agent.on(f"{agent.name}.hired")
async def set_salary(ctx: Context) -> bool:
    return (await ctx.ask({"salary": 123}, answer=bool)).value


async def ask_inside(state):
    return {"answers": [["ask", (await context().ask("ask")).value]]}


mixed = StateGraph(Rounds).add_node("left", asking("left")).add_node(ask_inside)
agent.graph("mixed", mixed.add_edge(START, "left").add_edge(START, "ask_inside"))

found_at_run_time = {"guarded": guarded.compile(interrupt_before=["send"])}


async def call_hidden(state):
    with contextlib.suppress(Exception):
        await found_at_run_time["guarded"].ainvoke(state)
    return {}


agent.graph("hidden_breakpoint", StateGraph(Rounds).add_node(call_hidden).add_edge(START, "call_hidden"))
