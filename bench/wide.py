"""Each feature at a size that it was not tuned for, and at ten times that size."""

import argparse
import asyncio
import json
import os
import shutil
import socket
import statistics
import subprocess
import time
from functools import partial
from pathlib import Path

import aiohttp
import grpc
import uvloop

import callers
from load import measure
from rig import HERE, WAYPOST, Rig, cpu_seconds, resident, table
from waypost import Client, SyncClient
from waypost.v1.tasks_pb2_grpc import TaskServiceStub


async def timed(act, times=1):
    """The median, in ms."""
    spans = []
    for _ in range(times):
        start = time.perf_counter()
        await act()
        spans.append(time.perf_counter() - start)
    return statistics.median(spans) * 1000


async def payloads(rig, mesh):
    http = await rig.enter_async_context(
        aiohttp.ClientSession(headers={"authorization": f"Bearer {mesh.token}"})
    )
    address, options = mesh.info["grpc"].rpartition("/")[2], [("grpc.max_receive_message_length", -1)]
    stub = TaskServiceStub(await rig.enter_async_context(grpc.aio.insecure_channel(address, options)))
    blocking, path = rig.enter_context(SyncClient(mesh.url, mesh.token)), Path(mesh.home, "input.json")

    def by_command(text):
        path.write_text(json.dumps({"text": text}))
        return json.loads(mesh.cli("call", "bench.echo", f"--input=@{path}", "--json"))["output"]

    interfaces = {
        "`Client`": lambda text: mesh.client.call("bench.echo", {"text": text}),
        "`SyncClient`": lambda text: asyncio.to_thread(blocking.call, "bench.echo", {"text": text}),
        "HTTP": partial(callers.over_http, http, mesh.url),
        "MCP": partial(callers.over_mcp, http, mesh.url, "bench_echo"),
        "A2A": partial(callers.over_a2a, http, f"{mesh.url}/a2a/bench"),
        "gRPC": partial(callers.over_grpc, stub, mesh.token),
        "`waypost call`": lambda text: asyncio.to_thread(by_command, text),
    }

    async def echo(call, text):
        text = text[:-32] + os.urandom(16).hex()
        assert await call(text) == text

    texts, rows = [os.urandom(size // 2).hex() for size in (100, 10**5, 4 * 10**6)], []
    for name, call in interfaces.items():
        rows.append([name, *[f"{await timed(partial(echo, call, text), 7):.1f}" for text in texts]])
    table(["A durable echo, ms", "100 B", "100 KB", "4 MB"], rows)


async def jobs(mesh, only):
    client, pids = mesh.client, [*mesh.pids]

    async def serve(name, **settings):
        pids.append((await mesh.serve(HERE / "wide_agent.py", NAME=name, **settings)).pid)

    async def steps(count):
        assert len((await client.call("wide.loop", {"steps": count}))["seen"]) == count

    async def turn(thread, count=1):
        said = [{"role": "user", "content": "Some thirty words of a conversation. " * 5}] * count
        return int(
            (await client.call("wide.reply", {"messages": said}, thread=thread))["messages"][0]["content"]
        )

    async def conversation(count):
        for _ in range(min(count // 2, 100)):
            await turn(str(count), max(count // 100, 2) - 1)
        assert await turn(str(count)) == count + 1
        return partial(turn, str(count))

    async def fan_out(count):
        assert await client.call("wide.fan_out", {"count": count}) == count

    async def tokens(count):
        updates = client.stream("wide.speak", {"messages": [{"role": "user", "content": str(count)}]})
        assert sum([update.kind == "token" async for update in updates]) == count

    async def subscribers(count):
        await serve(f"hearers{count}", SUBSCRIBERS=str(count))

        async def publish():
            published = await client.publish(f"hearers{count}.news", {"text": "news"})
            assert [task.output for task in await asyncio.gather(*map(client.wait, published.tasks))] == [
                "news"
            ] * count

        return publish

    async def catalogue(count):
        await serve(f"many{count}", ACTIONS=str(count))

        async def find_and_call():
            (found, *_) = await client.actions(f"item{count - 1}")
            assert await client.call(found.name, {"a": 1}) == {"a": 1}

        return find_and_call

    async def plain(job, count):
        return partial(job, count)

    await serve("wide")
    rows = []
    for name, prepare, sizes, times in [
        ("A graph of {:,} steps", partial(plain, steps), (200, 2000), 1),
        ("A turn after {:,} messages", conversation, (10, 1000, 10_000), 5),
        ("A fan-out of {:,} children", partial(plain, fan_out), (1000, 10_000), 1),
        ("{:,} streamed tokens", partial(plain, tokens), (10_000, 100_000), 1),
        ("An event with {:,} subscribers, to their results", subscribers, (100, 1000), 3),
        ("Searching {:,} actions and calling one", catalogue, (5000, 50_000), 3),
    ]:
        for size in sizes if any(word in name for word in only or [""]) else ():
            act = await prepare(size)
            before = cpu_seconds(pids)
            took = await timed(act, times)
            cpu = (cpu_seconds(pids) - before) * 1000 / times
            memory = map(resident, (mesh.info["pids"]["registry"], pids[-1]))
            rows.append([name.format(size), *(f"{each:,.0f}" for each in (took, cpu, *memory))])
    table(["", "ms", "CPU ms", "Registry MB", "Agent MB"], rows)


async def across_replicas():
    """The agent is on one replica and the caller on another."""
    rows = []
    for bus in (True, False) if shutil.which("nats-server") else (False,):
        async with Rig() as rig:
            settings = {"WAYPOST_NATS_URL": f"nats://127.0.0.1:{(port := free_port())}"} if bus else {}
            if bus:
                rig.start("nats-server", "-a", "127.0.0.1", "-p", str(port), stderr=subprocess.DEVNULL)
            mesh = await rig.mesh(**settings)
            replica = {
                "WAYPOST_PORT": str(port := free_port()),
                "WAYPOST_GRPC_PORT": "0",
                "WAYPOST_DATABASE_URL": mesh.info["database_url"],
                "WAYPOST_FILES_URL": Path(mesh.home, "files").as_uri(),
                "WAYPOST_MASTER_SECRET_FILE": f"{mesh.home}/master.secret",
                "WAYPOST_SIGNING_SECRET_FILE": f"{mesh.home}/signing.secret",
            }
            log = rig.start(*WAYPOST, "registry", env=mesh.env | replica, stderr=subprocess.PIPE).stderr
            next(line for line in log if "Listening" in line)
            client = await rig.enter_async_context(Client(f"http://127.0.0.1:{port}", mesh.token))
            for name, action in (("Read-only", mesh.peek), ("Durable", mesh.echo)):
                call = partial(action, client=client)
                many, one = await measure(call, 3, callers=32), await measure(call, 1.5, callers=1)
                rows.append(
                    [
                        f"{name}, {'with' if bus else 'without'} NATS",
                        f"{many['rate']:,.0f}",
                        f"{one['median'] * 1000:.1f}",
                    ]
                )
    table(["Across replicas", "Calls/s, 32 callers", "Median ms, 1 caller"], rows)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def main(only):
    async with Rig() as rig:
        mesh = await rig.mesh()
        if not only or "payloads" in only:
            await payloads(rig, mesh)
        await jobs(mesh, only)
    if not only or "replicas" in only:
        await across_replicas()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="*", help="`payloads`, `replicas`, or words from the names of the jobs to run"
    )
    uvloop.run(main(**vars(parser.parse_args())))
