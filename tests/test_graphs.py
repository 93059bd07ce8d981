import pytest

from harness import until
from waypost import Error


@pytest.fixture(autouse=True)
def flow(mesh, probe):
    mesh.start("flow")


async def test_a_graph_runs_its_nodes_and_shows_them(mesh, client, tag):
    task = await client.submit("flow.steps", {"tag": tag})

    async def at_second():
        return (await client.get(task.id)).step == "second"

    await until(at_second)
    mesh.release(tag)
    assert (await client.wait(task.id)).output == {"tag": tag, "log": ["first", "second", "third"]}
    tree = await client.tree(task.id)
    assert [step.name for step in tree.steps] == ["first", "second", "third"]
    assert sorted(child.action for child in tree.children) == [
        "probe.bill",
        *["probe.record"] * 2,
        "probe.track",
    ]


async def test_a_graphs_input_is_checked_against_its_state(client):
    with pytest.raises(Error, match=r"invalid_input: .*tag"):
        await client.submit("flow.steps", {"tag": 1})


async def test_parallel_runs_of_a_node_have_keys_of_their_own(mesh, client, tag):
    mesh.release(tag)
    assert len(set((await client.call("flow.fan", {"tag": tag}))["log"])) == 3


async def test_a_node_that_its_retry_policy_repeats_replays_its_calls(mesh, client, tag):
    await client.call("flow.retried", {"tag": tag})
    assert mesh.journal(tag) == ["ran"]


async def test_state_that_cannot_be_saved_fails_the_task_by_name(mesh, client, tag):
    with pytest.raises(Error, match=r"invalid_state: .*Lock"):
        await client.call("flow.unsaveable", {"tag": tag})
    assert mesh.journal(tag) == []
