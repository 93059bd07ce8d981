"""Graphs and functions whose past is read."""

import operator
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel, SecretStr

from waypost import Agent, Error

agent = Agent("historian", "1.0.0")


def chain(state, *nodes, **schemas):
    return StateGraph(state, **schemas).add_sequence(nodes).add_edge(START, nodes[0][0])


class Price(BaseModel):
    amount: Decimal
    on: date
    password: SecretStr


class Words(TypedDict, total=False):
    text: str
    notes: Annotated[list[str], operator.add]


class Typed(Words, total=False):
    kept: Any


def typed(state):
    price = Price(amount="1.10", on="2026-01-02", password="hunter2")
    return {"kept": {"price": price, "tags": {"b", "a"}, "by": {1: (2, 10**30)}, "$": "sign"}}


def check(state):
    if state["text"] == "bad":
        raise Error("refused", "No.")
    return {"notes": [interrupt("Sure?")]}


inner = chain(Words, ("shout", lambda state: {"text": state["text"].upper()})).compile()
agent.graph(
    "story",
    chain(Typed, ("typed", typed), ("check", check), ("inner", inner), output_schema=Words),
)
agent.graph("large", chain(Words, *[(name, lambda _: {"text": "x" * 3 * 2**20}) for name in "abc"]))


@agent.action
async def double(number: int) -> int:
    return 2 * number
