"""The graph that Waypost and stock LangGraph both run."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    text: str
    count: int


async def add_one(state):
    return {"count": state["count"] + 1}


builder = StateGraph(State).add_sequence([(name, add_one) for name in "abc"]).add_edge(START, "a")
