"""One caller's flood does not starve another."""

import asyncio

import asyncpg
import pytest

from harness import Mesh, parked, until
from waypost import Error


@pytest.fixture(scope="module")
def mesh(tmp_path_factory):
    with Mesh(tmp_path_factory.mktemp("fair"), WAYPOST_MAX_QUEUED_TASKS="300") as mesh:
        mesh.start("single")
        yield mesh


async def test_callers_take_turns_in_a_queue_that_one_has_filled(mesh, client, tag):
    flood = [await client.submit("single.work", {"tag": tag}) for _ in range(301)]
    with pytest.raises(Error, match=r"overloaded: .*300 queued"):
        await client.submit("single.work", {"tag": tag})
    async with mesh.client("bob") as bob:
        for _ in range(3):
            await bob.submit("single.work", {"tag": tag})
        with pytest.raises(Error, match="overloaded"):
            await bob.submit("single.work", {"tag": tag})
    mesh.release(tag)
    await client.wait(flood[-1].id)
    assert mesh.journal(tag)[:9] == ["alice", "alice", *["alice", "bob"] * 3, "alice"]


async def test_a_read_only_call_passes_another_callers_flood(mesh, client, tag):
    flood = asyncio.gather(*(client.call("single.look", {"tag": tag}) for _ in range(500)))
    await until(lambda: mesh.journal(tag))
    await client.agents()
    async with mesh.client("bob") as bob:
        call = asyncio.create_task(bob.call("single.look", {"tag": tag}))
        await asyncio.sleep(0)
        await bob.agents()
        mesh.release(tag)
        await asyncio.gather(call, flood)
    assert mesh.journal(tag).index("bob") < 50


async def test_read_only_calls_that_wait_for_room_let_their_children_pass(client):
    assert await client.call("single.leaves", {"widths": [300, 2]}) == 600


async def test_the_queue_and_read_only_calls_share_the_slots(mesh, client, tag):
    tasks = [await client.submit("single.work", {"tag": tag}) for _ in range(100)]
    async with mesh.client("bob") as bob:
        looks = asyncio.gather(*(bob.call("single.look", {"tag": tag}) for _ in range(100)))
        await asyncio.sleep(0)
        await bob.agents()
        mesh.release(tag)
        await asyncio.gather(looks, client.wait(tasks[-1].id))
    assert set(mesh.journal(tag)[1:80]) == {"alice", "bob"}


async def test_lists_find_tasks_in_every_state(mesh, tag):
    mesh.start("asker")
    mesh.start("styles")
    async with mesh.client(tag) as client, mesh.client("operator", ["mesh:operate"]) as operator:
        sleeping = await client.submit("asker.nap", {"tag": f"{tag}-nap", "seconds": 3600})
        asking = await client.submit("asker.ask", {"tag": f"{tag}-ask"}, wait=30)
        running, queued = [await client.submit("single.work", {"tag": tag}) for _ in range(2)]
        first, in_line = [
            await client.submit("styles.tally", {"tag": tag, "then": "hold", "items": [0]}, thread=tag)
            for _ in range(2)
        ]
        await parked(mesh, sleeping)
        await until(lambda: len(mesh.journal(tag)) == 2)
        expected = {
            "waiting": [sleeping],
            "input_required": [asking],
            "running": [first, running],
            "queued": [in_line, queued],
        }
        for state, tasks in expected.items():
            for viewer in (client, operator):
                assert [each.id for each in await viewer.tasks(state=state)] == [each.id for each in tasks]
        assert [each.id for each in await client.tasks(state="queued", action="single.work")] == [queued.id]
        assert [each.id for each in await client.tasks(state="queued", before=in_line.id)] == [queued.id]
        mesh.release(tag)


async def test_calls_past_a_connections_limit_are_refused_and_the_rest_are_served(mesh, client, tag):
    task = await client.submit("single.work", {"tag": tag})
    waits = [asyncio.create_task(client.wait(task.id)) for _ in range(20_000)]
    await asyncio.sleep(0)
    with pytest.raises(Error, match=r"overloaded: .*20,000 open requests"):
        await client.submit("single.work", {"tag": tag}, key=tag)
    for wait in waits[1:]:
        wait.cancel()
    mesh.release(tag)
    assert (await waits[0]).state == "completed"
    assert (await client.submit("single.work", {"tag": tag}, key=tag, wait=None)).state == "completed"


@pytest.mark.parametrize(("action", "may_run"), [("single.work", 2), ("single.mail", 1)])
async def test_few_tasks_start_while_results_cannot_be_stored(mesh, client, tag, action, may_run):
    tasks = [await client.submit(action, {"tag": tag}) for _ in range(5)]
    await until(lambda: mesh.journal(tag))
    connection = await asyncpg.connect(mesh.info["database_url"])
    async with connection.transaction():
        await connection.execute("select from tasks where id = $1 for update", tasks[0].id)
        mesh.release(tag)
        await until(lambda: len(mesh.journal(tag)) >= may_run)
        await asyncio.sleep(0.5)
        assert len(mesh.journal(tag)) == may_run
    await connection.close()
    assert [(await client.wait(task.id)).state for task in tasks] == ["completed"] * 5
