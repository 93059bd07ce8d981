"""Graphs: one of messages, whose model is scripted, and one that gives its output piece by piece."""

import sys
from pathlib import Path
from typing import TypedDict

sys.path.append(str(Path(__file__).parents[1] / "agents"))

from journal import held
from langchain_core.language_models import GenericFakeChatModel
from langgraph.config import get_stream_writer
from langgraph.graph import START, MessagesState, StateGraph

from waypost import Agent, context

agent = Agent("talker")


async def reply(state):
    heard = [message.content for message in state["messages"] if message.type == "human"]
    model = GenericFakeChatModel(messages=iter([f"You said {' then '.join(heard)}"]))
    return {"messages": [await model.ainvoke(state["messages"])]}


class Counting(TypedDict):
    tag: str


async def count(state):
    for number in range(1, 11):
        get_stream_writer()(number)
        await context().progress("Counting", done=number, total=10)
        if number in (3, 5):
            await held(f"{state['tag']}-{number}")


agent.graph("chat", StateGraph(MessagesState).add_node(reply).add_edge(START, "reply"))
agent.graph("count", StateGraph(Counting).add_node(count).add_edge(START, "count"))
