"""One graph in several versions, chosen by `CHANGE`."""

import operator
import os
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

from waypost import Agent

CHANGE = os.environ.get("CHANGE", "")
agent = Agent(os.environ["NAME"], version=CHANGE or "1")

field = "sum" if CHANGE == "renamed field" else "amount"
kind = dict if CHANGE == "retyped field" else int
State = TypedDict("State", {field: kind, "log": Annotated[list, operator.add]})


class Request(BaseModel):
    amount: int


def approve(state):
    if CHANGE == "asks first":
        return {"log": [interrupt("Which account?"), interrupt("Approve?")]}
    return {"log": [interrupt("Approve?")]}


name = "review" if CHANGE == "renamed node" else "approve"
inputs = [name, "audit"] if CHANGE == "wider join" else [name]
builder = (
    StateGraph(State)
    .add_node(name, approve)
    .add_node("pay", lambda state: {"log": [f"paid by {CHANGE or 1}"]})
)
if CHANGE == "wider join":
    builder.add_node("audit", lambda state: {})
for each in inputs:
    builder.add_edge(START, each)
agent.graph("refund", builder.add_edge(inputs, "pay"), input=Request)

found_at_run_time = {"refund": builder.compile()}


async def delegate(state):
    return {"log": (await found_at_run_time["refund"].ainvoke({"amount": 5}))["log"]}


agent.graph("delegate", StateGraph(State).add_node(delegate).add_edge(START, "delegate"), input=Request)
