"""Saved work goes on under a version with other names and another state, and loses and repeats nothing."""

import asyncio
import contextlib
import operator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated

import msgspec
import pytest
from langchain_core.messages import AnyMessage
from langgraph.channels.delta import DeltaChannel
from langgraph.channels.transcript import TranscriptChannel
from langgraph.func import task as functional_task
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.types import Send, interrupt
from pydantic import AfterValidator, BaseModel, create_model
from typing_extensions import TypedDict

from harness import parked, until
from waypost import Agent, Migration, context
from waypost.client.connection import Connection
from waypost.runtime.checking import check

Log = Annotated[list, operator.add]
RENAMES = Migration("2", nodes={"approve": "review"}, fields={"amount": "total"})


def in_cents(state):
    state["cents"] = state.pop("total") * 100
    return state


class Desk:
    """One agent's versions, each served from this process for as long as a block lasts."""

    def __init__(self, mesh, client, name):
        self.mesh, self.client, self.name = mesh, client, name

    @contextlib.asynccontextmanager
    async def serving(self, version, graph, **options):
        agent, stop = Agent(self.name, version), asyncio.Event()
        agent.graph("run", graph, **options)
        serving = asyncio.create_task(
            agent.serve(self.mesh.url, self.mesh.token(self.name, agent=self.name), stop=stop)
        )
        try:
            await until(lambda: self.mesh.sql("select from instances where agent = $1", self.name))
            await self.client.agents()
            yield
        finally:
            stop.set()
            await serving
            await until(self._has_left)

    async def _has_left(self):
        return not await self.mesh.sql("select from instances where agent = $1", self.name)

    async def call(self, input, **options):
        return await self.client.call(f"{self.name}.run", input, **options)

    async def pause(self, input, **options):
        return await self.asking(await self.client.submit(f"{self.name}.run", input, **options))

    async def asking(self, task):
        task = await self.client.wait(task.id, 30)
        assert task.state == "input_required", task
        await parked(self.mesh, task)
        return await self.client.get(task.id)

    async def answer(self, task, value=True):
        for question in task.questions:
            await self.client.answer(task.id, question.id, value)

    async def output(self, task):
        task = await self.client.wait(task.id, 30)
        assert task.state == "completed", task
        return task.output

    async def blocked(self, task):
        async def reason():
            now = await self.client.get(task.id)
            assert now.state not in ("completed", "failed", "input_required"), now
            return "cannot go on" in (now.blocked or "") and now.blocked

        return await until(reason)


@pytest.fixture
def desk(mesh, client, tag):
    return Desk(mesh, client, f"m{tag}")


def chain(state, **nodes):
    return StateGraph(state).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))


def refund(field="amount", node="approve", keys=None, questions=("Approve?",)):
    def approve(state):
        if keys is not None:
            keys.append(context().key("hold"))
        return {"log": [interrupt(each) for each in questions]}

    def pay(state):
        return {"log": [f"{field} {state[field]}"]}

    return chain(TypedDict("State", {field: int, "log": Log}), **{node: approve, "pay": pay})


async def test_keys_and_answers_hold_through_several_migrations_at_once(desk):
    keys, questions = [], ("First?", "Second?")
    async with desk.serving("1", refund(keys=keys, questions=questions)):
        task = await desk.pause({"amount": 5})
        await desk.answer(task, "one")
        task = await desk.asking(task)
    await desk.answer(task, "two")
    migrate = [RENAMES, in_cents, Migration("4", nodes={"review": "decide"})]
    async with desk.serving("4", refund("cents", "decide", keys, questions), migrate=migrate):
        assert await desk.output(task) == {"cents": 500, "log": ["one", "two", "cents 500"]}
    assert len(keys) > 2
    assert len(set(keys)) == 1


async def test_a_migration_runs_once_however_many_versions_keep_it(desk):
    def graph():
        nodes = {name: lambda _, name=name: {"log": [interrupt(name)]} for name in "abc"}
        return chain(TypedDict("State", {"amount": int, "log": Log}), **nodes)

    async with desk.serving("1", graph()):
        task = await desk.pause({"amount": 5})
    for version in "23":
        async with desk.serving(version, graph(), migrate=doubled):
            await desk.answer(task, version)
            task = await desk.asking(task)
    async with desk.serving("4", graph(), migrate=doubled):
        await desk.answer(task, "4")
        assert await desk.output(task) == {"amount": 10, "log": ["2", "3", "4"]}


async def test_a_renamed_node_keeps_its_child_and_a_changed_question_is_asked_again(mesh, desk, probe):
    def graph(node, question):
        async def approve(state):
            await context().publish("refund_seen", {"amount": 5})
            await context().call("probe.echo", {"value": 1})
            return {"log": [(await context().ask(each)).value for each in ("Same?", question)]}

        return chain(TypedDict("State", {"log": Log}), **{node: approve})

    async with desk.serving("1", graph("approve", "Pay 5?")):
        task = await desk.pause({})
        await desk.answer(task, "same")
        task = await desk.asking(task)
    await desk.answer(task, "yes to 5")
    async with desk.serving("2", graph("review", "Pay 500?"), migrate=RENAMES):
        task = await desk.asking(task)
        assert [each.value for each in task.questions] == ["Pay 500?"]
        await desk.answer(task, "no to 500")
        assert (await desk.output(task))["log"] == ["same", "no to 500"]
    assert len(await mesh.sql("select from tasks where parent = $1", task.id)) == 1
    assert len(await mesh.sql("select from events where root = $1", task.id)) == 1


async def test_a_failed_migration_says_where_and_loses_nothing(desk):
    def broken(state):
        return {"total": state["a secret"]}

    async with desk.serving("1", refund()):
        task = await desk.pause({"amount": 5})
    await desk.answer(task)
    async with desk.serving("2", refund("total"), migrate=broken):
        reason = await desk.blocked(task)
    assert "the migration 'broken' raised KeyError at test_migrations.py:" in reason
    assert "secret" not in reason
    async with desk.serving("1", refund()):
        assert (await desk.output(task))["log"] == [True, "amount 5"]


async def test_check_knows_that_a_version_is_not_asked_twice(mesh, desk):
    async def reasons(version):
        agent = Agent(desk.name, version)
        agent.graph("run", refund(), migrate=Migration("2", state=doubled))
        connection = Connection(mesh.url, mesh.token(desk.name, agent=desk.name), patience=30)
        await connection.open()
        report = await check(connection, agent._manifest, agent._actions, [])
        await connection.close()
        return [each.reason for each in report.stuck]

    async with desk.serving("1", refund()):
        task = await desk.pause({"amount": 5})
    await desk.answer(task)
    async with desk.serving("2", refund(), migrate=Migration("2", state=never)):
        await desk.blocked(task)
    assert "is not asked again" in (await reasons("2"))[0]
    assert await reasons("2.1") == []


async def test_an_older_version_goes_on_from_the_checkpoint_before_a_migration(desk):
    async with desk.serving("1", refund()):
        task = await desk.pause({"amount": 5})
    await desk.answer(task)
    newer = refund("cents", "review", questions=("Approve?", "Really?"))
    async with desk.serving("2", newer, migrate=[RENAMES, in_cents]):
        task = await desk.asking(task)
    await desk.answer(task, "unheard")
    async with desk.serving("1", refund()):
        assert (await desk.output(task))["log"] == [True, "amount 5"]


def two_steps(field, node, keys):
    def approve(state):
        keys.append(context().key("hold"))
        return {"log": [interrupt("Approve?"), state[field]]}

    state = create_model("State", **{field: int, "log": (Log, [])})
    return chain(state, hold=lambda _: {"log": ["held"]}, **{node: lambda state: approve(vars(state))})


async def test_an_older_version_undoes_the_renames_of_a_task_that_a_newer_one_started(desk):
    keys = []
    async with desk.serving("2", two_steps("total", "review", keys), migrate=RENAMES):
        task = await desk.pause({"total": 5})
    await desk.answer(task)
    async with desk.serving("1", two_steps("amount", "approve", keys)):
        assert await desk.output(task) == {"amount": 5, "log": ["held", True, 5]}
    assert len(set(keys)) == 1


async def test_an_older_version_leaves_a_state_that_a_function_has_changed(desk):
    newer = {"graph": two_steps("amount", "approve", []), "migrate": lambda state: state}
    async with desk.serving("2", **newer):
        task = await desk.pause({"amount": 5})
    await desk.answer(task)
    async with desk.serving("1", two_steps("amount", "approve", [])):
        assert "it lacks the migration '<lambda>'" in await desk.blocked(task)
    async with desk.serving("2", **newer):
        assert (await desk.output(task))["log"] == ["held", True, 5]


async def test_a_queued_input_gets_the_new_names(desk):
    async with desk.serving("1", two_steps("amount", "approve", [])):
        pass
    task = await desk.client.submit(f"{desk.name}.run", {"amount": 5})
    async with desk.serving("2", two_steps("total", "review", []), migrate=RENAMES):
        await desk.answer(await desk.asking(task))
        assert (await desk.output(task))["total"] == 5


def fan_out(node, field, ran, shape=lambda amount: amount):
    def each(state):
        ran.append((state[field], context().key("pay")))
        if state[field] in (2, 200):
            interrupt("Approve?")
        return {"paid": [shape(state[field])]}

    state = TypedDict("State", {field: int, "paid": Log, "noted": str})
    graph = (
        StateGraph(state)
        .add_node(node, each)
        .add_node("note", lambda _: ran.append("note") or {"noted": "yes"})
    )
    graph.add_conditional_edges(START, lambda _: ["note", *(Send(node, {field: n}) for n in (1, 2, 3))])
    return graph.add_node("sum", lambda _: {field: 0}, defer=True).add_edge([node, "note"], "sum")


async def test_finished_branches_stay_finished_and_pending_sends_and_joins_follow(desk):
    def wrapped(state):
        return state | {"paid": [{"cents": each * 100} for each in state.get("paid", [])]}

    ran = []
    async with desk.serving("1", fan_out("approve", "amount", ran)):
        task = await desk.pause({"amount": 9})
    await desk.answer(task)
    before, key = len(ran), dict(each for each in ran if each != "note")[2]
    migrate = [
        RENAMES,
        Migration("3", state=wrapped, sends={"review": lambda arg: {"total": arg["total"] * 100}}),
    ]
    async with desk.serving("3", fan_out("review", "total", ran, lambda n: {"cents": n}), migrate=migrate):
        output = await desk.output(task)
    assert output == {"total": 0, "noted": "yes", "paid": [{"cents": 100}, {"cents": 200}, {"cents": 300}]}
    assert set(ran[before:]) == {(200, key)}


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state | {"paid": [*state.get("paid", []), "migrated"]},
        lambda state: state | {"amount": len(state.get("paid", []))},
    ],
)
async def test_a_function_that_would_miscount_a_finished_branch_is_refused(desk, change):
    async with desk.serving("1", fan_out("approve", "amount", [])):
        task = await desk.pause({"amount": 9})
    await desk.answer(task)
    async with desk.serving("2", fan_out("approve", "amount", []), migrate=change):
        assert "cannot tell what a finished branch's update does to 'paid'" in await desk.blocked(task)


@pytest.mark.parametrize("found", ["as a node", "at run time", "remembering"])
async def test_a_subgraph_is_migrated_under_a_renamed_node(desk, found):
    keys, ran = [], []

    def graph(outer, field, node):
        inner = refund(field, node, keys).add_node("first", lambda _: ran.append(1)).add_edge(START, "first")
        inner = {"graph": inner.compile(checkpointer=found == "remembering" or None)}

        async def delegate(state):
            return await inner["graph"].ainvoke(state)

        state = TypedDict("State", {field: int, "log": list})
        return chain(state, **{outer: delegate if found == "at run time" else inner["graph"]})

    async with desk.serving("1", graph("refund", "amount", "approve")):
        task = await desk.pause({"amount": 5})
    await desk.answer(task)
    migrate = [
        Migration("2", nodes={"refund": "repay"}, fields={"amount": "total"}),
        Migration("2, inside", subgraph="repay", nodes=RENAMES.nodes, fields=RENAMES.fields),
    ]
    async with desk.serving("2", graph("repay", "total", "review"), migrate=migrate[:1]):
        assert "it has no " in await desk.blocked(task)
    async with desk.serving("2", graph("repay", "total", "review"), migrate=migrate):
        assert await desk.output(task) == {"total": 5, "log": [True, "total 5"]}
    assert (len(set(keys)), ran) == (1, [1])


async def test_an_error_handler_that_waits_for_a_person_follows_its_node(desk):
    keys, failures = [], []

    def graph(node):
        def fail(state):
            failures.append(1)
            raise ValueError

        async def hand_over(state):
            keys.append(context().key("ticket"))
            return {"log": [(await context().ask("What now?")).value]}

        graph = StateGraph(TypedDict("State", {"log": Log}))
        return graph.add_node(node, fail, error_handler=hand_over).add_edge(START, node)

    async with desk.serving("1", graph("approve")):
        task = await desk.pause({})
    await desk.answer(task, "skip")
    async with desk.serving("2", graph("review"), migrate=RENAMES):
        assert (await desk.output(task))["log"] == ["skip"]
    assert (len(set(keys)), failures) == (1, [1])


async def test_a_renamed_node_with_a_finished_functional_task_waits(desk):
    @functional_task
    async def charge():
        return "charged"

    async def approve(state):
        return {"log": [await charge(), interrupt("Approve?")]}

    class State(TypedDict):
        log: Log

    async with desk.serving("1", chain(State, approve=approve)):
        task = await desk.pause({})
    await desk.answer(task)
    async with desk.serving("2", chain(State, review=approve), migrate=RENAMES):
        assert "@task, whose result would be lost" in await desk.blocked(task)
    async with desk.serving("3", chain(State, approve=approve), migrate=lambda state: state):
        assert (await desk.output(task))["log"] == ["charged", True]


def add_batch_of_messages(messages, writes):
    return add_messages(messages, [message for write in writes for message in write])


CHANNELS = {
    "plain": add_messages,
    "delta": DeltaChannel(add_batch_of_messages, snapshot_frequency=3),
    "transcript": TranscriptChannel,
}


@pytest.mark.parametrize("kind", CHANNELS)
async def test_a_thread_is_migrated_idle_or_paused_and_goes_back(desk, tag, kind):
    def graph(field, node):
        def reply(state):
            if state["messages"][-1].content == "ask":
                interrupt("Go on?")
            answer = f"{len(state['messages'])} {state.get(field)}"
            return {"messages": [{"role": "assistant", "content": answer}], field: [node]}

        notes = DeltaChannel(add_batches) if kind == "delta" else operator.add
        fields = {"messages": Annotated[list, CHANNELS[kind]], field: Annotated[list, notes]}
        return chain(TypedDict("State", fields), **{node: reply})

    def said(text):
        return {"messages": [{"role": "user", "content": text}]}

    async def say(thread):
        (reply,) = (await desk.call(said("hello"), thread=thread))["messages"]
        return reply["content"]

    async with desk.serving("1", graph("amount", "approve")):
        for thread in ("idle", "idle", "paused"):
            await say(thread)
        task = await desk.pause(said("ask"), thread="paused")
    await desk.answer(task)
    async with desk.serving("2", graph("total", "review"), migrate=RENAMES):
        assert [each["content"] for each in (await desk.output(task))["messages"]] == ["3 ['approve']"]
        assert await say("paused") == "5 ['approve', 'review']"
        assert await say("idle") == "5 ['approve', 'approve']"
        assert await say("idle") == "7 ['approve', 'approve', 'review']"
        assert len((await desk.client.thread(desk.name, "idle")).values["messages"]) == 8
    async with desk.serving("1", graph("amount", "approve")):
        assert await say("idle") == "9 ['approve', 'approve', 'review', 'review']"


async def test_a_task_that_fails_on_a_migrated_thread_leaves_the_thread_as_it_was(desk):
    def graph(field, node):
        return chain(TypedDict("State", {field: int, "add": int}), count=node)

    older = graph("total", lambda state: {"total": state.get("total", 0) + state["add"]})
    async with desk.serving("1", older):
        await desk.call({"add": 1}, thread="t")
    async with desk.serving("2", graph("cents", lambda state: 1 / 0), migrate=in_cents):
        failed = await desk.client.submit(f"{desk.name}.run", {"add": 10}, thread="t", wait=None)
    assert failed.state == "failed"
    async with desk.serving("1", older):
        assert (await desk.output(await desk.client.retry(failed.id)))["total"] == 11
        assert (await desk.call({"add": 100}, thread="t"))["total"] == 111


def add_batches(items, writes):
    return sum(writes, items)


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


def doubled(state):
    return state | {"amount": state["amount"] * 2}


def never(value):
    raise ValueError(f"{value} is not allowed")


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


@pytest.mark.parametrize(
    ("migrate", "message"),
    [
        ({"approve": "review"}, "takes a Migration, a function"),
        ([RENAMES, RENAMES], "Two migrations are named '2'"),
    ],
)
def test_a_wrong_declaration_is_refused_at_once(migrate, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Agent("any").graph("run", refund(), migrate=migrate)
