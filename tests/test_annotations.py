"""States that are declared with deferred annotations, `type` aliases and type parameters."""

import operator
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated, ReadOnly, Required, TypedDict

import pytest
from langchain_core.messages import AnyMessage
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.types import interrupt
from pydantic import BaseModel

from harness import parked
from waypost import Agent, Error
from waypost.graph.validation import types_of
from waypost.testing.plugin import mesh as mesh

if TYPE_CHECKING:
    from fractions import Fraction

type When = date
type Pair[T] = tuple[T, T]
type Tree = int | list[Tree]
type Log[T] = Annotated[list[T], operator.add]


class Base[T](TypedDict, total=False):
    first: T
    log: Annotated[list[T], operator.add]


class State(Base[int], total=False):
    id: ReadOnly[Required[int]]
    days: list[When]
    pair: Pair[When]
    tree: Tree
    later: Later[When]
    inner: Base[str]
    share: Share


class Talk(BaseModel):
    messages: Annotated[list[AnyMessage], add_messages]
    later: Later[int]


class Later[T](BaseModel):
    value: T


@dataclass
class Share:
    part: Fraction


def graph_of(state):
    def ask(state):
        return {"log": [interrupt("How many?")], "share": Share(1)}

    def tell(state):
        return {"log": [state["later"].value.year, state["pair"][1].day, state["share"].part]}

    return StateGraph(state).add_sequence([ask, tell]).add_edge(START, "ask")


def agent_of(version, state=State):
    agent = Agent("typed", version)
    agent.graph("run", graph_of(state))
    return agent


async def test_such_a_state_is_checked_at_the_door_and_goes_on_under_a_new_version(mesh):
    day = "2030-01-02"
    given = {
        "id": 1,
        "log": [1],
        "pair": [day, day],
        "tree": [[1]],
        "later": {"value": day},
        "inner": {"log": ["a"]},
    }
    mesh.serve(old := agent_of("1"))
    async with mesh.client() as client:
        for wrong in ({}, *(given | {name: ["x"]} for name in ("first", "log", "days", "tree", "inner"))):
            with pytest.raises(Error) as refused:
                await client.call("typed.run", wrong)
            assert refused.value.code == "invalid_input"
        task = await client.submit("typed.run", given, wait=30)
        await parked(mesh, task)
        mesh.stop(old)
        mesh.serve(agent_of("2"))
        await client.answer(task.id, task.questions[0].id, 5)
        output = (await client.wait(task.id, 30)).result()
    assert output == given | {"log": [1, 5, 2030, 2, 1], "share": {"part": 1}}


async def test_a_model_with_messages_may_name_a_later_class(mesh):
    mesh.serve(agent_of("1", Talk))
    with pytest.raises(Error, match="later"):
        mesh.caller().submit("typed.run", {"messages": [], "later": {"value": "x"}})


def test_the_checksums_that_are_saved_with_a_state_are_the_same_on_every_python():
    saved = {"days": 899683012, "pair": 3051973465, "tree": 1760449169, "inner": 2200780781}
    assert types_of(graph_of(State).compile()).items() >= saved.items()


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (TypedDict("State", {"log": Log[int]}), "the reducer of State.log"),
        (TypedDict("State", {"log": ReadOnly[Annotated[list, operator.add]]}), "the reducer of State.log"),
        (Base[int], "the fields of Base"),
    ],
)
def test_a_reducer_that_langgraph_would_overlook_is_refused(state, message):
    with pytest.raises(TypeError, match=message):
        agent_of("1", state)
