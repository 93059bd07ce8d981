"""Memory does not grow with backlog, file size or a slow reader. `pytest -s` prints the figures."""

import asyncio
import contextlib
import hashlib
import itertools
import json
import os
import re
import threading

import grpc
import psutil
import pytest

from deployed.servers import BULK, HOST, wait_for_log
from harness import until
from waypost import Error
from waypost.v1 import files_pb2
from waypost.v1.files_pb2_grpc import FileServiceStub

pytestmark = pytest.mark.outside

MIB = 2**20


def megabytes(process):
    return psutil.Process(process.pid).memory_info().rss / 1e6


@contextlib.contextmanager
def extra_memory(what, cap, **processes):
    """Fails if a process's resident memory ever rises by `cap` MB."""
    start = {name: megabytes(process) for name, process in processes.items()}
    extra, done = dict.fromkeys(processes, 0), threading.Event()

    def sample():
        while not done.wait(0.02):
            for name, process in processes.items():
                extra[name] = max(extra[name], round(megabytes(process) - start[name]))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield
    finally:
        done.set()
        sampler.join()
    print(f"\n{what}: extra MB {extra}")
    assert max(extra.values()) < cap, extra


async def test_ten_thousand_parked_tasks_cost_an_agent_no_memory(deploy):
    mesh = await deploy()
    (registry,) = mesh.replicas
    agent = mesh.agent(BULK, "bulk")

    async def count(state):
        return (await mesh.sql("select count(*) from tasks where state = $1", state))[0][0]

    async def park(batches):
        for _ in range(batches):
            tasks = await asyncio.gather(
                *(client.submit("bulk.keep", {"text": "x" * 4096}) for _ in range(500))
            )
            while await count("queued") + await count("running"):
                await asyncio.sleep(0.2)
        return tasks[0]

    async with mesh.client() as client:
        # The first ones grow the heap to what a batch needs while it runs.
        await park(2)
        with extra_memory("10,000 parked tasks", 10, agent=agent, registry=registry):
            task = await park(20)
        assert await count("waiting") == 11_000
        await client.answer(task.id, (await client.get(task.id)).questions[0].id, True)
        assert (await client.wait(task.id)).output == 4096


@pytest.mark.parametrize("store", ["folder", "s3"])
async def test_a_file_of_one_gibibyte_passes_in_little_memory(deploy, seaweed, store):
    mesh = await deploy(**seaweed.settings if store == "s3" else {})
    agent = mesh.agent(BULK, "bulk")
    block, sent, received = os.urandom(MIB), hashlib.sha256(), hashlib.sha256()

    async def parts():
        for number in range(1024):
            sent.update(part := number.to_bytes(4) + block[4:])
            yield part

    async with mesh.client() as client, mesh.http() as http:
        processes = {"registry": mesh.replicas[0], "agent": agent, "caller": psutil.Process()}
        with extra_memory(f"1 GiB file, {store}", 100, **processes):
            file = (await http.post("/v1/files", content=parts())).json()
            # The agent takes it down and up again over gRPC, with the same code as a caller.
            copy = await client.call("bulk.copy", {"file": file})
            async with http.stream("GET", f"/v1/files/{copy['file_id']}") as reply:
                async for part in reply.aiter_raw():
                    received.update(part)
        assert (copy["size"], received.digest()) == (2**30, sent.digest())
        for each in (file, copy):
            await client.files.delete(each)


async def test_stalled_readers_hold_up_nobody_and_catch_up_later(deploy):
    mesh = await deploy()
    agent = mesh.agent(BULK, "bulk")

    async def over_http(reply):
        async for line in reply.aiter_lines():
            if line.startswith("data:"):
                yield json.loads(line[5:])["number"]

    async def over_grpc(client):
        async for update in client.updates(task.id):
            yield update.number

    async with mesh.client() as client, mesh.client() as slow, mesh.http() as http:
        # 200 MB in all, which is far more than the sockets hold.
        with extra_memory("20,000 updates", 60, registry=mesh.replicas[0], agent=agent):
            task = await client.submit("bulk.chatter", {"updates": 20_000, "size": 10_000})
            async with http.stream("GET", f"/v1/tasks/{task.id}/updates") as reply:
                stalled = [over_http(reply), over_grpc(slow)]
                assert [await anext(each) for each in stalled] == [1, 1]
                numbers = [number async for number in over_grpc(client)]
                assert numbers == list(range(1, 20_003))
                assert (await client.get(task.id)).state == "completed"
                for reader in stalled:
                    assert [number async for number in reader] == numbers[1:]


@pytest.mark.parametrize("door", ["websocket", "http"])
async def test_waiting_calls_do_not_keep_their_inputs_in_the_registry(deploy, door):
    mesh = await deploy()
    mesh.agent("probe", "probe").terminate()
    await until(lambda: mesh.processes[-1].poll() is not None)
    input, calls = {"value": "x" * 3 * MIB}, []

    async def stored():
        return len(await mesh.sql("select id from tasks")) == len(calls) // 2

    async with mesh.client() as client, mesh.http() as http:

        def call(key):
            if door == "http":
                return http.post(
                    "/v1/actions/probe.echo?wait=600", json=input, headers={"idempotency-key": key}
                )
            return client.call("probe.echo", input, key=key)

        with extra_memory(f"80 waiting calls of 3 MiB, {door}", 80, registry=mesh.replicas[0]):
            for key in range(40):
                # A repeat waits in another place.
                calls += [asyncio.create_task(call(str(key))) for _ in range(2)]
                await until(stored)
        assert not any(call.done() for call in calls)
        for call in calls:
            call.cancel()


async def test_input_past_each_limit_is_refused_with_the_limit_named(deploy):
    limits = {"FILE_BYTES": MIB, "CHECKPOINT_BYTES": MIB, "QUEUED_TASKS": 20, "CONNECTIONS": 5}
    mesh = await deploy(**{f"WAYPOST_MAX_{name}": str(limit) for name, limit in limits.items()})
    mesh.agent("probe", "probe").terminate()
    mesh.agent(BULK, "bulk")
    (registry,) = mesh.replicas

    async def endless_upload(path):
        """A client that streams with no end, and stops only when it is answered."""
        reader, writer = await asyncio.open_connection(*registry.url.removeprefix("http://").split(":"))
        head = f"POST {path} HTTP/1.1\r\nhost: mesh\r\nauthorization: Bearer {mesh.token()}\r\n"
        writer.write(f"{head}transfer-encoding: chunked\r\n\r\n".encode())
        reply = asyncio.create_task(reader.readuntil(b"}}"))
        while not reply.done():
            writer.write(b"10000\r\n%b\r\n" % bytes(2**16))
            await writer.drain()
            await asyncio.sleep(0)
        writer.close()
        return reply.result().decode()

    def endless_grpc_upload():
        """Without the SDK, which would refuse the file itself."""
        parts = itertools.repeat(files_pb2.UploadRequest(name="a.bin", data=bytes(2**18)))
        port = wait_for_log(registry, r"gRPC on port (\d+)")[1]
        with grpc.insecure_channel(f"{HOST}:{port}") as channel, pytest.raises(grpc.RpcError) as refusal:
            FileServiceStub(channel).Upload(parts, metadata=[("authorization", f"Bearer {mesh.token()}")])
        return refusal.value.details()

    async with asyncio.timeout(30), mesh.client(patience=0) as client:
        with extra_memory("Past the limits", 50, registry=registry):
            assert re.search("too_large.*1,048,576", await endless_upload("/v1/files"))
            assert re.search("too_large.*4,194,304", await endless_upload("/v1/actions/bulk.keep"))
            with pytest.raises(Error, match=r"too_large.*1,048,576"):
                await client.files.write(bytes(MIB + 1), "a.bin")
            assert "1,048,576" in await asyncio.to_thread(endless_grpc_upload)
            for _ in range(20):
                with pytest.raises(Error, match=r"invalid_input.*255 characters"):
                    await client.files.write(bytes(MIB), "n" * 256)
            assert (await client.files.write(bytes(MIB), "a.bin")).size == MIB

            with pytest.raises(Error, match=r"too_large.*1,048,576"):
                await client.call("bulk.hoard", {"size": 20 * MIB})
            assert (await client.call("bulk.hoard", {"size": MIB // 4}))["text"] == ""

            first = await client.submit("probe.echo", key="first")
            burst = await asyncio.gather(
                *(client.submit("probe.echo") for _ in range(500)), return_exceptions=True
            )
            refusals = [str(each) for each in burst if isinstance(each, Error)]
            # A replica recounts the queue twice a second, and may be one commit out in between.
            assert 460 <= len(refusals) < 500
            assert all(re.search("overloaded.*limit of 20 queued tasks", each) for each in refusals)
            assert (await client.submit("probe.echo", key="first")).id == first.id

            async with contextlib.AsyncExitStack() as stack, mesh.http("bob") as http:
                for _ in range(5):
                    await stack.enter_async_context(mesh.client("bob"))
                with pytest.raises(Error, match=r"overloaded.*limit of 5 connections"):
                    await stack.enter_async_context(mesh.client("bob"))
                assert (await http.get("/v1/agents")).status_code == 429
                assert await client.agents()
                await stack.aclose()

                async def served():
                    return (await http.get("/v1/agents")).status_code == 200

                await until(served)


async def test_calls_past_the_rate_are_refused_for_that_caller_alone(deploy):
    mesh = await deploy(WAYPOST_MAX_CALLS_PER_SECOND="50")
    mesh.agent("probe", "probe")
    async with asyncio.timeout(30), mesh.client() as client, mesh.client("bob") as bob:
        with extra_memory("Past the rate", 50, registry=mesh.replicas[0]):
            burst = [client.call("probe.peek") for _ in range(5000)] + [bob.call("probe.peek")]
            *alices, bobs = await asyncio.gather(*burst, return_exceptions=True)
    refusals = [str(each) for each in alices if each]
    assert 0 < len(refusals) <= 4950
    assert all(re.search("overloaded.*limit of 50 calls a second", each) for each in refusals)
    assert bobs is None
