"""Conversations on each kind of channel, which can also change what was said before."""

import os
from typing import Annotated

from journal import held
from langchain_core.messages import RemoveMessage
from langgraph.channels.delta import DeltaChannel
from langgraph.channels.transcript import TranscriptChannel
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from typing_extensions import TypedDict

from waypost import Agent

agent = Agent(os.environ.get("NAME", "rememberer"), version=os.environ.get("VERSION", "1"))


def add_batch_of_messages(messages, writes):
    return add_messages(messages, [message for write in writes for message in write])


async def reply(state):
    first, command = state["messages"][0], state["messages"][-1].content
    if command == "edit":
        first.content = "edited"
    removed = [RemoveMessage(first.id)] if command == "forget" else []
    answer = {"role": "assistant", "content": f"{len(state['messages'])} from {first.content}"}
    return {"messages": [*removed, answer], "note": command * 20}


async def linger(state):
    if (command := state["messages"][-2].content).startswith("hold"):
        await held(command)


for name, channel in {
    "plain": add_messages,
    "delta": DeltaChannel(add_batch_of_messages, snapshot_frequency=5),
    "transcript": TranscriptChannel,
}.items():
    channel = add_messages if agent.version == "plain" else channel
    state = TypedDict("State", {"messages": Annotated[list, channel], "note": str})  # noqa: UP013
    agent.graph(name, StateGraph(state).add_sequence([reply, linger]).add_edge(START, "reply"))
