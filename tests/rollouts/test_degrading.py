import asyncio

import pytest

from harness import parked, until
from waypost import Breaker, Error


@pytest.fixture(scope="module")
def degrader(mesh):
    process = mesh.run("degrader", NAME="degrader")
    yield
    process.kill()


def mend(mesh, tag):
    with (mesh.home / "journal" / tag).open("a") as file:
        file.write("mended\n")


@pytest.mark.parametrize(
    ("graph", "how", "tries", "others"),
    [
        ("alone", "raises", 2, ["last"]),
        ("hasty", "hangs", 1, ["last"]),
        ("joined", "raises", 2, ["beside", "last"]),
        ("joined", "unavailable", 1, ["beside", "last"]),
    ],
)
async def test_a_fallback_goes_on_along_its_nodes_edges(
    mesh, degrader, client, tag, graph, others, how, tries
):
    output = await client.call(f"degrader.{graph}", {"tag": tag, "how": how})
    assert sorted(output["log"]) == sorted(["instead of best", *others]) and output["log"][-1] == "last"
    assert mesh.journal(tag) == ["best"] * tries


@pytest.mark.parametrize("graph", ["alone", "joined"])
@pytest.mark.parametrize("code", ["declined", "outcome_unknown"])
async def test_a_refusal_does_not_fall_back(mesh, degrader, client, tag, graph, code):
    task = await client.submit(f"degrader.{graph}", {"tag": tag, "how": code}, wait=None)
    assert task.error.code == code
    if code == "declined":
        mend(mesh, tag)
        await client.retry(task.id)
        assert {"best", "last"} <= set((await client.wait(task.id)).output["log"])


async def test_a_fallback_that_gives_up_fails_the_task_and_a_retry_runs_its_node(mesh, degrader, client, tag):
    task = await client.submit("degrader.joined", {"tag": tag, "how": "raises", "give_up": True}, wait=None)
    assert task.error.code == "internal" and "ConnectError" in task.error.message
    mend(mesh, tag)
    await client.retry(task.id)
    assert sorted((await client.wait(task.id)).output["log"]) == ["beside", "best", "last"]


@pytest.mark.parametrize("how", ["declined", "raises", "hangs"])
async def test_the_graph_does_not_go_past_a_plain_handler_that_raises_its_nodes_exception(
    mesh, degrader, client, tag, how
):
    task = await client.submit("degrader.plain", {"tag": tag, "how": how}, wait=None)
    assert task.state == "failed" and "last" not in mesh.journal(tag)
    mend(mesh, tag)
    await client.retry(task.id)
    assert sorted((await client.wait(task.id)).output["log"]) == ["beside", "handled", "last"]


@pytest.mark.parametrize("threaded", [False, True])
async def test_a_node_that_gave_up_on_a_payment_does_not_fall_back(mesh, degrader, client, tag, threaded):
    thread = tag if threaded else None
    if thread:
        mesh.release(f"first{tag}")
        mend(mesh, f"first{tag}")
        await client.call("degrader.paying", {"tag": f"first{tag}"}, thread=thread)
    task = await client.submit("degrader.paying", {"tag": tag}, thread=thread, wait=None)
    assert task.state == "failed"
    mend(mesh, tag)
    mesh.release(tag)
    await client.retry(task.id)
    assert (await client.wait(task.id)).output["log"][-1] == "paid"
    assert mesh.journal(tag) == ["paid", "mended"]


async def test_a_fallback_that_pays_goes_on_after_a_wait(mesh, degrader, client, tag):
    mesh.release(tag)
    task = await client.submit("degrader.paying_instead", {"tag": tag, "how": "raises"}, wait=30)
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, "done")
    assert (await client.wait(task.id)).output["log"] == ["done"]
    assert mesh.journal(tag) == ["best", "paid"]


async def test_the_fallbacks_in_two_calls_of_a_subgraph_each_ask_for_themselves(degrader, client, tag):
    task = await client.submit("degrader.twice", {"tag": tag, "how": "raises", "ask": True}, wait=30)
    for answer in ("one", "two"):
        await client.answer(task.id, task.questions[0].id, answer)
        task = await client.wait(task.id, 30)
    assert task.output["log"] == ["instead of best", "one", "instead of best", "two"]


@pytest.mark.parametrize(("graph", "how"), [("hasty", "hangs"), ("joined", "raises")])
async def test_a_fallback_asks_a_person_and_its_node_does_not_run_again(
    mesh, degrader, client, tag, graph, how
):
    task = await client.submit(f"degrader.{graph}", {"tag": tag, "how": how, "ask": True}, wait=30)
    await parked(mesh, task)
    tried = mesh.journal(tag)
    await client.answer(task.id, task.questions[0].id, "by hand")
    assert (await client.wait(task.id)).output["log"][-3:] == ["instead of best", "by hand", "last"]
    assert mesh.journal(tag) == tried


async def codes(client, action, hows, **input):
    tasks = [await client.submit(action, input | {"how": how}, wait=None) for how in hows]
    return [task.error.code if task.error else task.output for task in tasks]


async def test_a_breaker_opens_on_failures_in_a_row_and_not_on_refusals(mesh, degrader, client, tag):
    hows = ["declined", "declined", "raises", "fine", "raises", "raises", "fine"]
    expected = ["declined", "declined", "internal", "best", "internal", "internal", "circuit_open"]
    assert await codes(client, "degrader.guarded", hows, tag=tag) == expected
    assert len(mesh.journal(tag)) == 6


async def test_a_breaker_probes_and_closes(mesh, degrader, client, tag):
    assert await codes(client, "degrader.guarded", ["raises"] * 2, tag=tag, seconds=0.3) == ["internal"] * 2

    async def is_back():
        return await codes(client, "degrader.guarded", ["fine"], tag=tag) == ["best"]

    await until(is_back)
    assert await codes(client, "degrader.guarded", ["fine"] * 3, tag=tag) == ["best"] * 3


async def test_a_step_that_runs_again_makes_and_skips_the_same_calls(mesh, client, name, tag):
    first, action = mesh.run("degrader", NAME=name), f"{name}.guarded"
    made, skipped = f"made{tag}", f"skipped{tag}"
    await client.submit(f"{name}.trip", {"tag": skipped}, wait=None)
    failed = await client.submit(action, {"tag": skipped, "how": "fine"}, wait=None)
    tasks = [
        await client.submit(action, {"tag": each, "how": "fine", "hold": f"hold{each}"})
        for each in (made, skipped)
    ]
    await until(lambda: mesh.journal(f"hold{made}") and mesh.journal(f"hold{skipped}"))
    # In the next process each breaker stands the other way.
    first.kill()
    mesh.run("degrader", NAME=name, TRIPPED=made)
    for each in (made, skipped):
        mesh.release(f"hold{each}")
    assert [(await client.wait(task.id)).output for task in tasks] == ["best", "circuit_open"]
    assert (mesh.journal(made), mesh.journal(skipped)) == (["best"], [])

    assert failed.error.code == "circuit_open"
    await client.retry(failed.id)
    assert (await client.wait(failed.id)).output == "best"


async def test_a_call_that_is_given_up_counts_as_a_failure():
    breaker = Breaker(failures=1)

    async def hang():
        with breaker.guard("model"):
            await asyncio.Future()

    with pytest.raises(TimeoutError):
        await asyncio.wait_for(hang(), 0.01)
    with pytest.raises(Error, match="circuit_open"):
        await hang()
