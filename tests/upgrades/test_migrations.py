"""Saved work goes on under a version with other names and another state, and loses and repeats nothing."""

import operator
from typing import Annotated

import pytest
from langgraph.channels.delta import DeltaChannel
from langgraph.channels.transcript import TranscriptChannel
from langgraph.func import task as functional_task
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.types import Send, interrupt
from pydantic import create_model
from typing_extensions import TypedDict

from upgrades.handover import RENAMES, Log, add_batches, chain, doubled, in_cents, never, refund
from waypost import Agent, Migration, context
from waypost.client.connection import Connection
from waypost.runtime.checking import check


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
