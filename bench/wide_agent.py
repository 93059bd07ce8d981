"""The jobs of wide.py and features.py. `ACTIONS` and `SUBSCRIBERS` say how many of each to offer besides."""

import asyncio
import operator
import os
from typing import Annotated, TypedDict

from langchain_core.language_models import GenericFakeChatModel
from langgraph.graph import END, START, MessagesState, StateGraph

from waypost import Agent, Context, Error, File

agent = Agent(os.environ.get("NAME", "wide"), version=os.environ.get("VERSION", "1"))


class Steps(TypedDict):
    steps: int
    seen: Annotated[list[str], operator.add]


async def step(state):
    return {"seen": [f"This is what step {len(state['seen'])} found."]}


async def reply(state):
    return {"messages": [{"role": "assistant", "content": str(len(state["messages"]))}]}


async def speak(state):
    words = " ".join(["word"] * (int(state["messages"][-1].content) // 2))
    return {"messages": [await GenericFakeChatModel(messages=iter([words + " "])).ainvoke("")]}


async def keep(state, runtime):
    keys = list(map(str, range(state["steps"])))
    for key in keys:
        await runtime.store.aput(("notes",), key, {"text": key})
    return {"seen": [(await runtime.store.aget(("notes",), key)).value["text"] for key in keys]}


agent.graph("keep", StateGraph(Steps).add_node(keep).add_edge(START, "keep"))
loop = StateGraph(Steps).add_node(step).add_edge(START, "step")
loop.add_conditional_edges("step", lambda state: END if len(state["seen"]) == state["steps"] else "step")
agent.graph("loop", loop.compile().with_config(recursion_limit=10**6))
for node in (reply, speak):
    agent.graph(node.__name__, StateGraph(MessagesState).add_node(node).add_edge(START, node.__name__))


@agent.action
async def fan_out(count: int, ctx: Context) -> int:
    return len(set(await asyncio.gather(*(ctx.call("bench.echo", {"text": str(n)}) for n in range(count)))))


@agent.action
async def each(action: str, count: int, ctx: Context) -> int:
    for outcome in await asyncio.gather(*(ctx.call(action) for _ in range(count)), return_exceptions=True):
        if isinstance(outcome, Error):
            raise outcome
    return count


failed = set()


@agent.action
async def fail_once(ctx: Context) -> None:
    if (key := ctx.key("try")) not in failed:
        failed.add(key)
        raise Error("not_yet", "Try again.")


@agent.action(at_most_once=True)
async def get_lost() -> None:
    raise ConnectionError


@agent.resource("wide://letters/{count}")
async def letters(count: int) -> str:
    return "x" * count


@agent.prompt()
async def quote(text: str) -> str:
    return text


@agent.action
async def nap(ctx: Context) -> None:
    await ctx.sleep(0.1)


@agent.action
async def expect(ctx: Context) -> None:
    await ctx.wait_for("wide.go")


@agent.action
async def ask(ctx: Context) -> bool:
    return (await ctx.ask("May I?", answer=bool)).value


@agent.action
async def copy(file: File, ctx: Context) -> dict[str, File]:
    return {"file": await ctx.files.write(await ctx.files.read(file), "copy.bin")}


for number in range(int(os.environ.get("ACTIONS", 0))):
    schema = {"type": "object", "properties": {f"field{number}": {"type": "string"}}}
    about = f"Look up item{number} in a catalogue."
    agent.action(lambda input: input, name=f"action{number}", input=schema, output=schema, description=about)

for number in range(int(os.environ.get("SUBSCRIBERS", 0))):

    async def hear(text: str) -> str:
        return text

    hear.__name__ = f"hear{number}"
    agent.on(f"{agent.name}.news", share=True)(hear)
