"""Which saved work fits another version, and why the rest waits."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated

import msgspec
import pytest
from langchain_core.messages import AnyMessage
from langgraph.channels.delta import DeltaChannel
from langgraph.channels.transcript import TranscriptChannel
from langgraph.graph import START, StateGraph
from langgraph.types import Send, interrupt
from pydantic import AfterValidator, BaseModel, create_model
from typing_extensions import TypedDict

from upgrades.handover import RENAMES, Log, add_batches, chain, doubled, in_cents, never, refund


def holding(kind, value, **options):
    """It pauses with the value in the field `held`."""
    graph = chain(TypedDict("State", {"held": kind}), start=lambda _: {"held": value})
    return graph.add_node("approve", lambda _: interrupt("Approve?") and {}, **options).add_edge(
        "start", "approve"
    )


def sending(field):
    def approve(state):
        return {"log": [interrupt("Approve?"), state[field]]}

    graph = StateGraph(TypedDict("State", {"amount": int, "log": Log}))
    graph.add_node(approve, input_schema=TypedDict("Item", {field: int}))
    return graph.add_conditional_edges(START, lambda _: Send("approve", {field: 5}))


def nesting():
    return chain(TypedDict("State", {"amount": int, "log": list}), refund=refund().compile())


def strict_about_held():
    state = create_model("State", held=(Annotated[str, AfterValidator(never)], ""))
    return chain(state, start=lambda _: {}, approve=lambda _: {})


DELTAS = Annotated[list, DeltaChannel(add_batches)]
SNAPSHOTS = Annotated[list[int], DeltaChannel(add_batches, snapshot_frequency=1)]


def aliased(kind):
    type When = kind
    return list[When]


MISFITS = {
    "behind an alias": (holding(aliased(str), ["2030-01-02"]), holding(aliased(date), None), [], "date_type"),
    "inside a TypedDict": (
        holding(TypedDict("Box", {"item": str}), {"item": "2030-01-02"}),
        holding(TypedDict("Box", {"item": date}), None),
        [],
        "(held: date_type)",
    ),
    "text for a date": (holding(str, "2030-01-02"), holding(date, None), [], "(held: date_type)"),
    "a bad key": (holding(dict, {"secret": "x"}), holding(dict[str, int], None), [], "(held: int_type)"),
    "a validator": (holding(str, "secret"), strict_about_held(), [], "(held: value_error)"),
    "retyped deltas": (
        holding(DELTAS, [1]),
        holding(Annotated[list[str], DeltaChannel(add_batches)], None),
        [],
        "(held: string_type)",
    ),
    "no more deltas": (holding(DELTAS, [1]), holding(list, None), [], "the deltas of the state field 'held'"),
    "nor after a migration": (holding(DELTAS, [1]), holding(list, None), [RENAMES], "the deltas of"),
    "nor their snapshot": (holding(SNAPSHOTS, [1]), holding(list, None), [], "the deltas of"),
    "deferred": (holding(int, 1), holding(int, 1, defer=True), [], "defer= of its node 'approve'"),
    "a Send's field": (sending("item"), sending("entry"), [], "no state field 'item'"),
    "a Send left as it was": (sending("amount"), sending("amount"), [doubled], "needs sends= for 'approve'"),
    "a subgraph left as it was": (nesting(), nesting(), [doubled], "its subgraph 'refund' holds 'amount'"),
}


@pytest.mark.parametrize("misfit", MISFITS)
async def test_a_task_that_would_go_wrong_waits_and_the_reason_holds_no_value(desk, misfit):
    older, newer, migrate, reason = MISFITS[misfit]
    async with desk.serving("1", older):
        task = await desk.pause({"amount": 5} if "amount" in older.channels else {})
    await desk.answer(task)
    async with desk.serving("2", newer, migrate=migrate):
        blocked = await desk.blocked(task)
    assert reason in blocked
    assert "secret" not in blocked


async def test_a_retyped_field_makes_a_new_version_even_if_the_schemas_hide_it(desk):
    async with desk.serving("1", holding(str, "2030-01-02"), input=dict, output=dict):
        task = await desk.pause({})
    await desk.answer(task)
    async with desk.serving("1", holding(date, None), input=dict, output=dict):
        assert "(held: date_type)" in await desk.blocked(task)


async def test_a_log_from_a_later_sdk_is_left_to_a_version_that_can_read_it(desk, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("waypost.graph.runner.Paused", msgspec.defstruct("New", [], array_like=True, tag="new"))
        async with desk.serving("2", refund()):
            task = await desk.pause({"amount": 5})
    await desk.answer(task)
    async with desk.serving("1", refund()):
        assert "a later release of Waypost" in await desk.blocked(task)


TRANSCRIPT = Annotated[list[AnyMessage], TranscriptChannel]


@pytest.mark.parametrize(
    ("older", "newer", "value"),
    [
        (SNAPSHOTS, SNAPSHOTS, [1]),
        (SNAPSHOTS, Log, [1]),
        (DELTAS, Log, [1]),
        (TRANSCRIPT, TRANSCRIPT, [("user", "Hi")]),
        (Decimal, Decimal, "1"),
        (list[Decimal], aliased(Decimal), ["1"]),
    ],
)
async def test_a_field_that_still_fits_goes_on(desk, older, newer, value):
    async with desk.serving("1", holding(older, value)):
        task = await desk.pause({})
    await desk.answer(task)
    async with desk.serving("2", holding(newer, None)):
        (item,) = (await desk.output(task))["held"]
    assert item in (1, "1") or item["content"] == "Hi"


async def test_a_subgraph_keeps_its_place_when_a_join_to_it_is_removed(desk):
    ran = []

    def graph():
        inner = refund().add_node("first", lambda _: ran.append(1)).add_edge(START, "first").compile()
        return chain(TypedDict("State", {"amount": int, "log": list}), refund=inner)

    async with desk.serving("1", graph().add_node("a", lambda _: {}).add_edge(["a"], "refund")):
        task = await desk.pause({"amount": 5})
    await desk.answer(task)
    async with desk.serving("2", graph()):
        assert (await desk.output(task))["log"] == [True, "amount 5"]
    assert ran == [1]


async def test_an_older_version_does_not_start_again_from_an_input_that_it_would_ignore(desk):
    async with desk.serving("2", refund("cents"), migrate=in_cents):
        task = await desk.pause({"cents": 500})
    await desk.answer(task)
    async with desk.serving("1", refund("total")):
        assert "it does not take the task's input" in await desk.blocked(task)


@pytest.mark.parametrize("base", ["dataclass", "model"])
@pytest.mark.parametrize(("default", "reason"), [({}, "no 'total'"), ({"total": 0}, "'amount', which")])
async def test_an_object_whose_class_has_other_fields_needs_a_migration(desk, base, default, reason):
    def graph(field, defaults):
        body = {"__annotations__": {field: int}, "__module__": __name__, **defaults}
        order = type("Order", (BaseModel,), body) if base == "model" else dataclass(type("Order", (), body))

        def approve(state):
            return {"log": [interrupt("Approve?"), getattr(state["order"], field)]}

        # Saving one makes this the class of that name, as it is in a process of its own.
        start = lambda _: {"order": order(**{field: 5})}  # noqa: E731
        return order, chain(TypedDict("State", {"order": object, "log": Log}), start=start, approve=approve)

    async with desk.serving("1", graph("amount", {})[1]):
        task = await desk.pause({})
    order, newer = graph("total", default)
    async with desk.serving("2", newer):
        await desk.pause({})
        await desk.answer(task)
        assert f"holds an instance of Order with {reason}" in await desk.blocked(task)
    async with desk.serving(
        "3", newer, migrate=lambda state: state | {"order": order(total=state["order"].amount)}
    ):
        assert (await desk.output(task))["log"] == [True, 5]
