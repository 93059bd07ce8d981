"""`waypost.testing`, used as an author would."""

import asyncio
import contextlib
import itertools
import operator
import time
from datetime import timedelta
from typing import Annotated, TypedDict

import pytest
from langgraph.graph import START, StateGraph
from pydantic import BaseModel

import waypost
from waypost import Agent, Context, Error, File, SyncClient
from waypost.testing.plugin import mesh as mesh

DAY = 86_400


@pytest.fixture
def ran():
    return []


@pytest.fixture
def shop(mesh, ran):
    @contextlib.asynccontextmanager
    async def lifespan():
        ran.append("start")
        yield

    agent = Agent("shop", lifespan=lifespan)

    @agent.action
    async def buy(item: str, ctx: Context) -> str:
        paid = await ctx.call("bank.pay", {"item": item}, key=ctx.key("pay"))
        await ctx.publish("bought", {"item": item})
        ran.append("buy")
        return paid

    @agent.on("bought")
    def restock(item: str) -> None:
        time.sleep(0.2)
        ran.append(f"restock {item}")

    @agent.action
    async def remind(days: int, ctx: Context) -> None:
        for day in range(days):
            await ctx.sleep(DAY)
            await ctx.publish("reminded", {"day": day})

    @agent.action
    async def ask(ctx: Context) -> bool:
        return (await ctx.ask("Well?", answer=bool, scope="shop:approve", timeout=DAY)).value

    @agent.action(at_most_once=True)
    async def listen(ctx: Context) -> None:
        await ctx.wait_for("never", timeout=DAY)

    @agent.action
    async def hang() -> None:
        await asyncio.Future()

    @agent.action(at_most_once=True)
    def mail() -> None:
        ran.append("mail")

    mesh.serve(agent)
    return agent


def test_a_stub_replies_raises_or_computes_and_keeps_its_calls(mesh, shop):
    pay, alice = mesh.stub("bank.pay", "r1"), mesh.caller()
    mesh.stub("bank.rate", lambda input: input["n"] * 2, read_only=True)
    assert alice.call("shop.buy", {"item": "tea"}) == "r1"
    assert mesh.caller("bob", ["bank:read"]).call("bank.rate", {"n": 2}) == 4
    pay.reply = Error("declined", "No money.")
    with pytest.raises(Error, match="declined: No money"):
        alice.call("shop.buy", {"item": "rice"})
    assert pay.calls == [{"item": "tea"}, {"item": "rice"}]
    assert len(set(pay.keys) - {None}) == 2
    assert mesh.published("bought") == [{"item": "tea"}]


def test_a_stub_raises_a_class_and_a_caller_may_be_used_in_with(mesh):
    mesh.stub("bank.pay", ConnectionError)
    with mesh.caller() as alice, pytest.raises(Error, match="raised ConnectionError"):
        alice.call("bank.pay")
    with pytest.raises(TypeError, match="name comes first"):
        mesh.caller(["bank:write"])


@pytest.mark.parametrize("turn", range(2))
def test_nothing_is_left_from_another_test(mesh, turn):
    alice = mesh.caller()
    assert (alice.tasks(), alice.agents(), mesh.published("seen")) == ([], [], [])
    with pytest.raises(Error, match="not_found"):
        alice.call("bank.pay")
    mesh.stub("bank.pay", lambda _: [turn, waypost.context().flag("seen")])
    assert alice.call("bank.pay", key="the same") == [turn, False]
    alice.publish("seen")
    mesh.caller("ops", ["mesh:admin"]).set_flag("bank", "seen", True)


def test_a_stub_with_an_input_type_is_given_files(mesh):
    class Scan(BaseModel):
        file: File

    async def read(scan):
        return (await waypost.context().files.read(scan.file)).decode()

    mesh.stub("ocr.read", read, input=Scan)
    alice = mesh.caller()
    assert alice.call("ocr.read", {"file": alice.files.write(b"text", "a.txt")}) == "text"


def test_what_is_served_outside_a_scope_stays(mesh, shop):
    mesh.stub("bank.pay", "outer")
    with mesh.scope():
        mesh.stub("bank.pay", "inner")
        assert mesh.caller().call("shop.buy", {"item": "tea"}, key="k") == "inner"
    assert mesh.caller().call("shop.buy", {"item": "tea"}, key="k") == "outer"


async def test_callers_and_agents_hold_only_the_scopes_given(mesh, shop):
    mesh.stub("bank.pay", "r1")
    async with mesh.client("eve", ["shop:read"]) as eve:
        with pytest.raises(Error, match=r"forbidden.*shop:write"):
            await eve.call("shop.buy", {"item": "tea"})
    mesh.stop(shop)
    mesh.serve(shop, scopes=["mesh:subscribe:bought"])
    with pytest.raises(Error, match=r"forbidden.*bank:write"):
        mesh.caller().call("shop.buy", {"item": "tea"})


def test_a_client_without_an_address_finds_the_tests_mesh(mesh):
    mesh.stub("bank.pay", "r1")
    with SyncClient() as client:
        assert client.call("bank.pay") == "r1"


def test_idle_means_that_subscribers_have_run(mesh, shop, ran):
    mesh.caller().publish("bought", {"item": "tea"})
    mesh.wait_until_idle()
    assert ran == ["start", "restock tea"]
    mesh.caller().submit("shop.hang")
    with pytest.raises(Error, match=r"Still busy.*shop\.hang"):
        mesh.wait_until_idle(0.1)


def test_sleeps_end_one_after_another_and_none_early(mesh, shop):
    task = (alice := mesh.caller()).submit("shop.remind", {"days": 3})
    mesh.advance(timedelta(days=2, hours=23))
    assert mesh.published("reminded") == [{"day": 0}, {"day": 1}]
    mesh.advance(timedelta(hours=1))
    assert alice.get(task.id).state == "completed"


def test_timeouts_and_deadlines_fire_in_their_order(mesh, shop):
    alice = mesh.caller()
    early, late = (alice.submit("shop.ask", deadline=seconds) for seconds in (DAY / 2, 2 * DAY))
    unparked = alice.submit("shop.listen")
    mesh.advance(3 * DAY)
    codes = [alice.get(task.id).error.code for task in (early, late, unparked)]
    assert codes == ["deadline_exceeded", "timeout", "timeout"]
    assert mesh.caller("bob", ["shop:approve"]).questions() == []


def test_the_clock_reaches_a_slow_child_and_the_pause_before_a_retry(mesh, shop):
    tries = itertools.count()

    async def pay(_):
        await waypost.context().sleep(DAY)
        return f"r{1 // next(tries)}"

    mesh.stub("bank.pay", pay, retries=1)
    task = (alice := mesh.caller()).submit("shop.buy", {"item": "tea"})
    mesh.advance(DAY - 600)
    assert alice.get(task.id).state == "waiting"
    mesh.advance(1200)
    assert alice.get(task.id).output == "r1"


def test_a_deadline_stops_a_step_that_hangs(mesh, shop):
    task = (alice := mesh.caller()).submit("shop.hang", deadline=3600)
    mesh.advance(3600, patience=0)
    assert alice.get(task.id).error.code == "deadline_exceeded"


def test_a_crash_after_a_function_replays_its_calls_on_a_new_instance(mesh, shop, ran):
    pay, crash = mesh.stub("bank.pay", "r1"), mesh.crash_after("shop.buy")
    task = mesh.caller().submit("shop.buy", {"item": "tea"}, wait=None)
    assert (task.output, task.attempt, crash.happened) == ("r1", 2, True)
    assert [each for each in ran if " " not in each] == ["start", "buy", "start", "buy"]
    assert pay.calls == mesh.published("bought") == [{"item": "tea"}]


def test_a_crash_leaves_an_at_most_once_action_unknown(mesh, shop, ran):
    mesh.crash_after("shop.mail")
    with pytest.raises(Error, match="outcome_unknown"):
        mesh.caller().call("shop.mail")
    assert ran.count("mail") == 1


class Trail(TypedDict):
    trail: Annotated[list[str], operator.add]


@pytest.mark.parametrize(
    ("node", "saved", "expected"),
    [
        ("a", False, "aabcd"),
        ("a", True, "abcd"),
        ("b", False, "abbcd"),
        ("c", True, "abcd"),
        ("d", False, "abcdd"),
        ("d", True, "abcd"),
    ],
)
def test_a_crash_after_a_node_runs_it_again_unless_it_was_saved(mesh, ran, node, saved, expected):
    def step(name):
        def run(state):
            ran.append((name, waypost.context().key("effect")))
            return {"trail": [name]}

        return name, run

    def chain(*nodes):
        return StateGraph(Trail).add_sequence(nodes).add_edge(START, nodes[0][0]).compile()

    inner, agent = chain(step("b"), step("c")), Agent("line")
    agent.graph("run", chain(step("a"), ("inner", lambda _: inner.invoke({"trail": []})), step("d")))
    mesh.serve(agent)
    mesh.crash_after(node, saved=saved)
    task = mesh.caller().submit("line.run", {"trail": []}, wait=None)
    assert (task.output, task.attempt) == ({"trail": [*"abcd"]}, 2)
    assert "".join(name for name, _ in ran) == expected
    assert len(set(ran)) == 4


@pytest.mark.parametrize(("saved", "runs"), [(False, 2), (True, 1)])
def test_a_crash_after_an_async_node_with_a_sibling(mesh, ran, saved, runs):
    builder, agent = StateGraph(Trail), Agent("fork")
    for name in ("left", "right", "join"):

        async def run(state, name=name):
            ran.append(name)
            return {"trail": [name]}

        builder.add_node(name, run)
    agent.graph(
        "run", builder.add_edge(START, "left").add_edge(START, "right").add_edge(["left", "right"], "join")
    )
    mesh.serve(agent)
    mesh.crash_after("left", saved=saved)
    assert mesh.caller().call("fork.run", {"trail": []}) == {"trail": ["left", "right", "join"]}
    assert (ran.count("left"), ran.count("join")) == (runs, 1)


def test_a_crash_that_never_comes_fails_the_test(mesh, shop):
    with pytest.raises(AssertionError, match=r"'shop\.mial' never happened.*shop\.mail"), mesh.scope():
        mesh.crash_after("shop.mial")
        mesh.caller().call("shop.mail")


def test_mistakes_are_named(mesh, shop):
    @contextlib.asynccontextmanager
    async def broken():
        raise ValueError("no model")
        yield

    for mistake, cause in [
        (lambda: mesh.serve(Agent("broken", lifespan=broken)), "no model"),
        (lambda: mesh.serve(shop, scopes=[]), "mesh:subscribe:bought"),
        (lambda: mesh.serve("shop.py"), r"Use run\(\)"),
        (lambda: mesh.stub("shop.buy"), "either served or stubbed"),
        (lambda: mesh.stub("bank"), r"agent\.action"),
        (lambda: mesh.stub("bank.pay", readonly=True), "no option 'readonly'"),
        (lambda: mesh.advance(-1), "only goes forwards"),
        (lambda: mesh.run("missing.py"), "There is no file"),
    ]:
        with pytest.raises(Exception, match=cause):
            mistake()
