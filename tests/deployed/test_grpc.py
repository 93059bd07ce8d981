"""Streams and gRPC channels across replicas."""

import asyncio
import contextlib
import itertools
import json
import re
from pathlib import Path

import grpc
import pytest

from chaos.proxy import Proxy, RegistryCommits
from deployed.servers import HOST, free_ports, wait_for_log
from harness import until
from waypost import Error
from waypost.v1.tasks_pb2 import CallRequest, GetRequest
from waypost.v1.tasks_pb2_grpc import TaskServiceStub

pytestmark = pytest.mark.outside


def grpc_port(replica):
    return int(wait_for_log(replica, r"with gRPC on port (\d+)")[1])


async def echoed(client, action, chunks, input=None):
    return [chunk async for chunk in client.pipe(action, chunks, input)]


async def held_open(client, tag):
    async def source():
        yield b"a"
        await asyncio.Event().wait()

    output = client.pipe("piper.echo", source(), {"tag": tag})
    assert await anext(output) == b"a"
    return output


async def test_a_stream_crosses_three_replicas_and_needs_nats_for_it(deploy, nats, tag):
    # As behind a load balancer, everyone's gRPC requests reach another replica than their sockets do.
    (port,) = free_ports(1)
    mesh = await deploy(2, WAYPOST_NATS_URL=nats.url, WAYPOST_GRPC_URL=f"http://{HOST}:{port}")
    mesh.env["WAYPOST_GRPC_PORT"] = str(port)
    one, other, _ = [*mesh.replicas, *mesh.add_replicas(1)]
    for replica in mesh.replicas:
        wait_for_log(replica, "Connected to NATS")
    mesh.agent("piper", "piper", other)
    mesh.agent("piper", "near", one)
    chunks = [b"", bytes(10**6), *(b"%d" % number for number in range(300))]
    async with mesh.at(one) as client:
        assert await echoed(client, "piper.echo", chunks) == chunks
        assert (
            await echoed(client, "piper.through", chunks, {"actions": ["near.echo", "piper.echo"]}) == chunks
        )
        assert (await echoed(client, "piper.shout", [{"text": "中", "number": 2**70}]))[0]["number"] == 2**70
        with pytest.raises(Error, match="太吵"):
            await echoed(client, "piper.shout", [{"text": "refuse"}])
        with pytest.raises(Error, match=r"too_large: .*NATS"):
            await echoed(client, "piper.shout", [], {"mark": "!" * 2**21})

        await (await held_open(client, tag)).aclose()
        assert await until(lambda: mesh.journal(tag)) == ["left"]

        output = await held_open(client, f"{tag}-cut")
        nats.stop()
        with pytest.raises(Error, match="unavailable"):
            await anext(output)
        assert await until(lambda: mesh.journal(f"{tag}-cut")) == ["left"]
        with pytest.raises(Error, match=r"unavailable: .*NATS"):
            await echoed(client, "piper.echo", chunks)


async def test_a_stream_fails_when_its_agents_replica_is_killed(deploy, nats, tag):
    mesh = await deploy(2, WAYPOST_NATS_URL=nats.url)
    one, other = mesh.replicas
    for replica in mesh.replicas:
        wait_for_log(replica, "Connected to NATS")
    mesh.agent("piper", "piper", other)
    async with mesh.at(one) as client:
        output = await held_open(client, tag)
        other.kill()
        with pytest.raises(Error, match="unavailable"):
            await anext(output)
    assert await until(lambda: mesh.journal(tag)) == ["left"]


async def test_a_documented_channel_finds_new_replicas_and_outlives_the_first(deploy, tag):
    mesh = await deploy(1)
    first = mesh.replicas[0]
    page = (Path(__file__).parents[2] / "docs" / "grpc.md").read_text()
    options = [("grpc.service_config", re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])]
    dialled, turns, tasks = [], itertools.count(), []

    async def dial():
        """Stands in for a Service, which gives each new connection to the next ready replica."""
        dialled.append(mesh.replicas[next(turns) % len(mesh.replicas)])
        return await asyncio.open_connection(HOST, grpc_port(dialled[-1]))

    async def call(name, **input):
        request = CallRequest(
            action="probe.record", input=json.dumps({"tag": name} | input), key=name, wait=120
        )
        return (await stub.Call(request, metadata=mesh.metadata())).task

    async def keep_calling():
        for number in itertools.count():
            tasks.append(await call(f"{tag}-{number}"))
            await asyncio.sleep(0.05)

    async with (
        Proxy(dial, RegistryCommits) as service,
        grpc.aio.insecure_channel(service.address, options) as channel,
    ):
        stub = TaskServiceStub(channel)
        mesh.agent("probe", "probe")
        slow, calling = asyncio.create_task(call(tag, hold=True)), asyncio.create_task(keep_calling())
        await until(lambda: mesh.journal(tag))
        await asyncio.to_thread(mesh.add_replicas, 2)
        await asyncio.to_thread(mesh.agent, "probe", "probe", mesh.replicas[1])
        await until(lambda: dialled[-1] is not first, 35)
        assert not slow.done()

        mesh.replicas.remove(first)
        first.terminate()
        task, count = await slow, len(tasks)
        mesh.release(tag)
        await until(lambda: len(tasks) > count + 20 or calling.done())
        task = (await stub.Get(GetRequest(task_id=task.id, wait=60), metadata=mesh.metadata())).task
        calling.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await calling
    assert task.state == "completed"
    assert all(mesh.journal(f"{tag}-{number}") == ["ran"] for number in range(len(tasks)))
