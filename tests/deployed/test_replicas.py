"""Two replicas on one database, with NATS between them and without."""

import asyncio
import signal
from types import SimpleNamespace

import asyncpg
import pytest

from deployed.features import start_agents, tour
from deployed.servers import HOST, PgBouncer, wait_for_log
from harness import until

pytestmark = pytest.mark.outside


async def stored_reads(mesh):
    return len(await mesh.sql("select id from tasks where action = 'probe.peek'"))


async def test_replicas_that_start_together_share_one_schema_and_secret(deploy):
    mesh = await deploy(4)
    mesh.agent("probe", "probe", mesh.replicas[0])
    tasks = set()
    for replica in mesh.replicas:
        async with mesh.at(replica) as client:
            task = await client.submit("probe.echo", {"value": "same"}, key="k", wait=None)
            tasks.add((task.id, task.output))
    assert [output for _, output in tasks] == ["same"]


async def test_every_feature_crosses_replicas_without_nats(deploy):
    mesh = await deploy(2)
    one, other = mesh.replicas
    start_agents(mesh, one, other)
    async with mesh.at(one) as near, mesh.at(other) as far:
        await tour(mesh, near, far)


async def test_every_feature_crosses_replicas_while_nats_comes_and_goes(deploy, nats):
    mesh = await deploy(2, WAYPOST_NATS_URL=nats.url)
    one, other = mesh.replicas
    start_agents(mesh, one, other)
    async with mesh.at(one) as near, mesh.at(other) as far:

        async def relayed():
            before = await stored_reads(mesh)
            assert await near.call("probe.peek", {"value": 1}) == 1
            return await stored_reads(mesh) == before

        await until(relayed)
        await tour(mesh, near, far)

        # Frozen, it swallows what the replicas take for sent.
        nats.process.send_signal(signal.SIGSTOP)
        touring = asyncio.create_task(tour(mesh, near, far))
        await asyncio.sleep(1)
        nats.stop()
        await touring
        assert not await relayed()

        nats.start()
        await until(relayed)


async def test_replicas_that_started_before_nats_join_it(deploy, nats):
    nats.stop()
    mesh = await deploy(2, WAYPOST_NATS_URL=nats.url)
    one, other = mesh.replicas
    mesh.agent("probe", "probe", other)
    async with mesh.at(one) as client:
        assert await client.call("probe.peek", {"value": 1}) == 1
        nats.start()
        for replica in mesh.replicas:
            wait_for_log(replica, "Connected to NATS")
        assert await client.call("probe.peek", {"value": 2}) == 2
    assert await stored_reads(mesh) == 1


@pytest.mark.parametrize("bus", [True, False], ids=["nats", "database"])
async def test_twenty_repeats_across_replicas_are_one_task_and_one_run(deploy, nats, bus):
    mesh = await deploy(2, WAYPOST_NATS_URL=nats.url if bus else "")
    for replica in mesh.replicas:
        mesh.agent("probe", "probe", replica)
    async with mesh.http_at(mesh.replicas[0]) as one, mesh.http_at(mesh.replicas[1]) as other:
        request = {"json": {"tag": "a", "hold": True}, "headers": {"idempotency-key": "k"}}
        asyncio.get_running_loop().call_later(5, mesh.release, "a")
        replies = await asyncio.gather(
            *(http.post("/v1/actions/probe.record", **request) for http in (one, other) * 10)
        )
    first, *repeats = [reply.json() for reply in replies]
    assert first["state"] == "completed"
    assert repeats == [first] * 19
    assert mesh.journal("a") == ["ran"]


async def test_an_agent_that_moved_is_not_harmed_when_its_old_link_closes(deploy):
    mesh = await deploy(2)
    old, new = mesh.replicas
    links = []

    async def pump(reader, writer):
        while data := await reader.read(2**16):
            writer.write(data)

    async def forward(reader, writer):
        replies, upstream = await asyncio.open_connection(HOST, old.url.rpartition(":")[2])
        pumps = asyncio.gather(pump(reader, upstream), pump(replies, writer), return_exceptions=True)
        links.append((writer, upstream, pumps))

    async with await asyncio.start_server(forward, HOST, 0) as proxy, mesh.at(old) as client:
        through = SimpleNamespace(url=f"http://{HOST}:{proxy.sockets[0].getsockname()[1]}")
        agent = await asyncio.to_thread(mesh.agent, "flow", "flow", through, new)
        task = await client.submit("flow.wait", {"tag": "a"})
        await until(lambda: mesh.journal("a"))
        ((agent_side, replica_side, _),) = links
        agent_side.close()
        await until(lambda: f" is serving on {new.url}" in agent.log.read_text())
        replica_side.close()

        # Past the grace that a closed link would start.
        assert (await client.wait(task.id, 5)).state == "running"
        mesh.release("a")
        mesh.release("b")
        assert (await client.wait(task.id)).attempt == 1
        assert await client.call("flow.wait", {"tag": "b"}) == agent.pid
        assert mesh.journal("a") == [str(agent.pid)]


async def test_a_replica_that_freezes_or_dies_costs_no_attempt(deploy, nats):
    mesh = await deploy(2, WAYPOST_NATS_URL=nats.url)
    one, other = mesh.replicas
    agent = mesh.agent("probe", "probe")
    async with mesh.client() as client:
        call = asyncio.create_task(client.submit("probe.record", {"tag": "a", "hold": True}, wait=None))
        counting = await client.submit("probe.count", {"to": 10, "tag": "a"})
        updates = client.updates(counting.id)
        seen = [await anext(updates) for _ in range(4)]

        async def read_on():
            return [update async for update in updates]

        reading = asyncio.create_task(read_on())
        one.send_signal(signal.SIGSTOP)
        await until(lambda: f" is serving on {other.url}" in agent.log.read_text())
        mesh.release("a")
        assert (await call).attempt == 1
        seen += await asyncio.wait_for(reading, 30)
        assert [each.data["done"] for each in seen if each.kind == "progress"] == list(range(1, 11))

        one.send_signal(signal.SIGCONT)
        call = asyncio.create_task(client.submit("probe.record", {"tag": "b", "hold": True}, wait=None))
        await until(lambda: mesh.journal("b"))
        other.kill()
        mesh.release("b")
        assert (await call).attempt == 1
        assert mesh.journal("a") == mesh.journal("b") == ["ran"]


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "pooled"])
async def test_a_replica_that_freezes_in_a_transaction_loses_its_locks(
    deploy, new_database, tmp_path, pooled
):
    url = await new_database()
    with PgBouncer(tmp_path, url) as pooler:
        mesh = await deploy(2, url, WAYPOST_DATABASE_URL=pooler.url if pooled else url)
        one, other = mesh.replicas
        async with mesh.at(one) as near, mesh.at(other) as far:
            # The replica is frozen while it waits for the lock on events, and is then given it.
            holder = await asyncpg.connect(url)
            await holder.execute("begin; select lock_events()")
            publishing = asyncio.create_task(near.publish("first"))
            await until(
                lambda: mesh.sql("select 1 from pg_locks where locktype = 'advisory' and not granted")
            )
            one.send_signal(signal.SIGSTOP)
            await holder.close()
            await asyncio.wait_for(far.publish("second"), 30)
            one.send_signal(signal.SIGCONT)
            await publishing
    assert [row[0] for row in await mesh.sql("select name from events order by position")] == [
        "second",
        "first",
    ]


async def test_a_frozen_owners_checkpoints_are_refused_after_another_replica_takes_over(deploy):
    mesh = await deploy()
    (one,) = mesh.replicas
    mesh.agent("probe", "probe", one)
    owner = mesh.agent("flow", "flow", one)
    async with mesh.at(one) as client:
        task = await client.submit("flow.steps", {"tag": "a"})
        await until(lambda: len(mesh.journal("a")) == 2)
        owner.send_signal(signal.SIGSTOP)
        # The owner's own replica ends the lease, and must not hand the task straight back to it.
        await until(lambda: "is queued after attempt 1" in one.log.read_text(), 40)
        heir = mesh.agent("flow", "flow", *mesh.add_replicas(1))
        await until(lambda: len(mesh.journal("a")) == 3)
        heir.send_signal(signal.SIGSTOP)
        old_checkpoints = "select number from checkpoints where task = $1 and attempt = 1"
        before = await mesh.sql(old_checkpoints, task.id)
        mesh.release("a")
        owner.send_signal(signal.SIGCONT)
        await until(lambda: owner.log.read_text().count(" is serving on ") == 2)
        assert (await client.wait(task.id, 0.5)).state == "running"
        heir.send_signal(signal.SIGCONT)
        ended = await client.wait(task.id)
        assert (ended.attempt, ended.output["log"]) == (2, ["first", "second", "third"])
        assert await mesh.sql(old_checkpoints, task.id) == before
        assert mesh.journal("a-child") == ["ran", "ran"]
