"""Graphs in the styles that people write, none of which mentions the mesh except to note what ran."""

import operator
import os
from dataclasses import dataclass, field
from typing import Annotated, Any, Required, TypedDict

from journal import held, note, noted
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.func import entrypoint, task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, RetryPolicy, interrupt
from pydantic import BaseModel, Field

from waypost import Agent, context

agent = Agent(os.environ.get("NAME", "styles"), version="1.0.0")


def single(state, node, **options):
    return StateGraph(state, **options).add_node("node", node).add_edge(START, "node")


class Scripted(BaseChatModel):
    """Stands in for a language model: it counts the messages, and uses a tool when told to."""

    _llm_type = "scripted"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, **_):
        raise AssertionError("The mesh should make the model stream.")

    def _stream(self, messages, stop=None, run_manager=None, **_):
        if messages[-1].text.startswith("book "):
            call = {"name": "book", "args": f'{{"tag": "{messages[-1].text[5:]}"}}', "id": "call-1"}
            yield ChatGenerationChunk(message=AIMessageChunk("", tool_call_chunks=[call]))
            return
        for word in (f"{len(messages)} ", "messages, ", "last: ", messages[-1].text):
            yield ChatGenerationChunk(message=AIMessageChunk(word))


async def book(tag: str) -> str:
    """Book something, once a person agrees."""
    await context().call("probe.record", {"tag": tag})
    return f"booked {interrupt('Book it?')}"


agent.graph("assistant", create_agent(Scripted(), [book], checkpointer=InMemorySaver()))


async def reply(state):
    return {"messages": [await Scripted().ainvoke(state["messages"])]}


agent.graph("chat", single(MessagesState, reply))


class Tally(BaseModel):
    tag: str = ""
    then: str = ""
    input: dict = {}
    limit: int = 5
    items: Annotated[list[Any], operator.add] = []


async def tally(state):
    if state.then == "hold":
        note(state.tag, state.items[-1])
        await held(state.tag)
    if state.then == "fail":
        raise ValueError
    if state.then == "ask":
        interrupt("Go on?")
    if state.then == "call":
        await context().call(f"{agent.name}.tally", state.input, thread=state.tag)
    return {"then": ""}


agent.graph("tally", single(Tally, tally))
agent.graph("fresh_tally", single(Tally, tally), threads=False)
agent.graph("keyed_tally", single(Tally, tally), require_key=True)
agent.graph("once_tally", single(Tally, tally), at_most_once=True)
agent.graph("typed_tally", single(Tally, tally), input=Tally)
agent.graph("typed_chat", single(MessagesState, reply), input=Tally)
agent.graph("kept_tally", single(Tally, tally), require_key=True, threads=True)
agent.graph("keyed_chat", single(MessagesState, reply), require_key=True)


@dataclass
class Route:
    tag: str
    path: Annotated[list[str], operator.add] = field(default_factory=list)


def leave(state):
    return Command(graph=Command.PARENT, goto="finish", update={"path": ["inner"]})


async def finish(state):
    get_stream_writer()({"reached": "finish"})
    return {"path": ["finish"]}


routed = StateGraph(Route).add_node("start", lambda state: Command(goto="inner", update={"path": ["start"]}))
routed.add_node("inner", single(Route, leave).compile()).add_node(finish).add_edge(START, "start")
agent.graph("routed", routed)


class Tagged(TypedDict):
    tag: Required[str]
    count: Annotated[int, Field(gt=0)]
    keys: Annotated[list[str], operator.add]
    result: Any
    note: str


def effect(state):
    note(state["tag"], "effect")
    return {"keys": [context().key("effect")]}


inner = single(Tagged, effect).compile()


def call_twice(state):
    keys = [inner.invoke({"tag": state["tag"]})["keys"][0] for _ in range(2)]
    return {"keys": [*keys, context().key("effect")], "result": interrupt("Done?"), "note": None}


agent.graph("invoking", single(Tagged, call_twice))


async def slow_at_first(state):
    note(state["tag"], "ran")
    if len(noted(state["tag"])) == 1:
        await held("never")
    return {"result": "in time"}


retry = RetryPolicy(initial_interval=0.01, jitter=False, retry_on=Exception)
timed = (
    StateGraph(Tagged)
    .add_node("node", slow_at_first, timeout=0.2, retry_policy=retry)
    .add_edge(START, "node")
)
agent.graph("timed", timed)


@dataclass
class Settings:
    user: str


def remember(state, runtime: Runtime[Settings]):
    store, place = runtime.store, (state["tag"], runtime.context.user)
    store.put(place, str(state["count"]), {"count": state["count"], "pair": (1, 2**70)})
    store.delete(place, "2")
    return {
        "result": {
            "first": repr(store.get(place, "1").value),
            "large": [item.key for item in store.search(place[:1], filter={"count": {"$gt": 1}})],
            "places": store.list_namespaces(prefix=place[:1]),
        }
    }


agent.graph(
    "remember", single(Tagged, remember, context_schema=Settings), context=lambda ctx: Settings(ctx.caller)
)


@task
async def double(tag: str, number: int) -> int:
    note(tag, number)
    return await context().call("probe.echo", {"value": number * 2})


@entrypoint()
async def functional(input: dict) -> dict:
    doubled = [await each for each in [double(input["tag"], number) for number in (1, 2)]]
    return {"doubled": doubled, "answer": interrupt(doubled), "more": (await context().ask("More?")).value}


agent.graph("functional", functional)


remembering = single(Tagged, lambda state: {"keys": [state["note"]]}).compile(checkpointer=True)


async def ask_then_delegate(state):
    await context().ask("Go on?")
    return {"result": (await remembering.ainvoke({"tag": "", "note": state["note"]}))["keys"]}


agent.graph("delegating", single(Tagged, ask_then_delegate))
