"""Each feature at a size that it was not tuned for, and at ten times that size."""

import argparse
import asyncio
import json
import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

import uvloop

import interfaces
from load import measure, timed
from rig import HERE, WAYPOST, Rig, cpu_seconds, peaks, table
from waypost_registry.local.lifecycle import reserve_port

_SAID = {"role": "user", "content": "Some thirty words of a conversation. " * 5}
_NOISE = os.urandom(3 * 10**6)


async def echo(action, size, way):
    text = (os.urandom(16) + _NOISE[: size // 2 - 16]).hex()
    assert await way.call(action, {"text": text}) == text


async def through_each_interface(mesh):
    await mesh.serve(HERE / "wide_agent.py")
    ways = await interfaces.connect(mesh, mesh.token)

    async def graph(way):
        assert (await way.call("bench.graph", {"text": "", "count": 0}))["count"] == 3

    async def turn(way):
        assert (await way.call("wide.reply", {"messages": [_SAID]}, thread=type(way).__name__))["messages"]

    async def question(way):
        assert await way.approve("wide.ask") is True

    async def file(way):
        data = os.urandom(16) + _NOISE
        assert await way.pass_file("wide.copy", data) == data

    async def tokens(way):
        assert await way.tokens("wide.speak", {"messages": [{"role": "user", "content": "10000"}]}) == 10_000

    async def steps(way):
        assert len((await way.call("wide.loop", {"steps": 200}))["seen"]) == 200

    async def long_thread(way):
        reply = await way.call("wide.reply", {"messages": [_SAID]}, thread=f"long{ways.index(way)}")
        assert int(reply["messages"][0]["content"]) > 1000

    async def fan_out(way):
        assert await way.call("wide.fan_out", {"count": 1000}) == 1000

    async def event(way):
        ended = await asyncio.gather(
            *map(mesh.client.wait, await way.publish("hearers.news", {"text": "news"}))
        )
        assert [task.output for task in ended] == ["news"] * 100

    async def actions(way):
        assert len(await way.actions("many")) > 5000

    async def bridged(action, way):
        text = os.urandom(50).hex()
        assert text in str(await way.call(action, {"text": text}))

    servers = Path(mesh.home, "mcp.json")
    servers.write_text(json.dumps({"mcpServers": {"tools": {"url": f"{mesh.rig.peer('mcp').url}/mcp"}}}))
    await mesh.serve(servers)
    await mesh.serve(f"{mesh.url}/a2a/bench", "--name=outside", WAYPOST_A2A_TOKEN=mesh.token)
    for index, way in enumerate(ways):
        await way.call("wide.reply", {"messages": [_SAID] * 1000}, thread=f"long{index}")
    await mesh.serve(HERE / "wide_agent.py", NAME="hearers", SUBSCRIBERS="100")
    rows = []
    for name, job, needs, times in [
        ("A read-only echo of 100 B", partial(echo, "bench.peek", 100), "call", 7),
        ("A durable echo of 100 B", partial(echo, "bench.echo", 100), "call", 7),
        ("A durable echo of 100 KB", partial(echo, "bench.echo", 10**5), "call", 7),
        ("A durable echo of 4 MB", partial(echo, "bench.echo", 4 * 10**6), "call", 5),
        ("An outside MCP server's echo", partial(bridged, "tools.echo"), "call", 7),
        ("An outside A2A agent's echo", partial(bridged, "outside.echo"), "call", 7),
        ("A graph of three nodes", graph, "call", 7),
        ("A turn on a thread", turn, "call", 7),
        ("A question and its answer", question, "approve", 7),
        ("A 3 MB file sent, copied and fetched", file, "pass_file", 5),
        ("10,000 streamed tokens", tokens, "tokens", 3),
        ("A graph of 200 steps", steps, "call", 3),
        ("A turn after 1,000 messages", long_thread, "call", 5),
        ("A fan-out of 1,000 children", fan_out, "call", 3),
        ("An event with 100 subscribers, to their results", event, "publish", 3),
    ]:
        rows.append([name, *await interfaces.cells(ways, job, needs, times)])
    await mesh.serve(HERE / "wide_agent.py", NAME="many", ACTIONS="5000")
    rows.append(["Listing 5,000 actions", *await interfaces.cells(ways, actions, "actions", 3)])
    table(["ms", *interfaces.NAMES], rows)


async def jobs(mesh, only):
    wide = await mesh.serve(HERE / "wide_agent.py")
    client, pids = mesh.client, [*mesh.pids, wide.pid]

    async def serve(name, **settings):
        pids.append((await mesh.serve(HERE / "wide_agent.py", NAME=name, **settings)).pid)

    async def steps(count):
        assert len((await client.call("wide.loop", {"steps": count}))["seen"]) == count

    async def turn(thread, count=1):
        output = await client.call("wide.reply", {"messages": [_SAID] * count}, thread=thread)
        return int(output["messages"][0]["content"])

    async def conversation(count):
        for _ in range(min(count // 2, 100)):
            await turn(str(count), max(count // 100, 2) - 1)
        assert await turn(str(count)) == count + 1
        return partial(turn, str(count))

    async def fan_out(count):
        assert await client.call("wide.fan_out", {"count": count}) == count

    async def tokens(count):
        said = {"role": "user", "content": str(count)}
        assert await interfaces.Sdk(client).tokens("wide.speak", {"messages": [said]}) == count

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
            watched = (mesh.info["pids"]["registry"], pids[-1])
            before = cpu_seconds(pids)
            async with peaks(watched) as memory:
                took = await timed(act, times)
            cpu = (cpu_seconds(pids) - before) * 1000 / times
            rows.append([name.format(size), *(f"{each:,.0f}" for each in (took, cpu, *memory))])
    table(["", "ms", "CPU ms", "Registry MB", "Agent MB"], rows)


async def across_replicas():
    """The agent is on one replica and the caller on another."""
    rows = []
    for bus in (True, False) if shutil.which("nats-server") else (False,):
        async with Rig() as rig:
            settings = {"WAYPOST_NATS_URL": f"nats://127.0.0.1:{(port := reserve_port())}"} if bus else {}
            if bus:
                rig.start("nats-server", "-a", "127.0.0.1", "-p", str(port), stderr=subprocess.DEVNULL)
            mesh = await rig.mesh(**settings)
            replica = {
                "WAYPOST_PORT": str(port := reserve_port()),
                "WAYPOST_GRPC_PORT": str(grpc_port := reserve_port()),
                "WAYPOST_DATABASE_URL": mesh.info["database_url"],
                "WAYPOST_FILES_URL": Path(mesh.home, "files").as_uri(),
                "WAYPOST_MASTER_SECRET_FILE": f"{mesh.home}/master.secret",
                "WAYPOST_SIGNING_SECRET_FILE": f"{mesh.home}/signing.secret",
            }
            log = rig.start(*WAYPOST, "registry", env=mesh.env | replica, stderr=subprocess.PIPE).stderr
            next(line for line in log if "Listening" in line)
            ways = await interfaces.connect(
                mesh, mesh.token, f"http://127.0.0.1:{port}", f"127.0.0.1:{grpc_port}"
            )
            for name, action in (("Read-only", mesh.peek), ("Durable", mesh.echo)):
                many = await measure(partial(action, client=ways[0].client), 3, callers=32)
                one = await interfaces.cells(ways, partial(echo, f"bench.{action.__name__}", 100), "call", 5)
                rows.append([f"{name}, {'with' if bus else 'without'} NATS", f"{many['rate']:,.0f}", *one])
    table(["Across replicas, ms", "Calls/s, 32 callers", *interfaces.NAMES], rows)


async def main(only):
    if not only or "interfaces" in only:
        async with Rig() as rig:
            await through_each_interface(await rig.mesh())
    async with Rig() as rig:
        await jobs(await rig.mesh(), only)
    if not only or "replicas" in only:
        await across_replicas()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="*", help="`interfaces`, `replicas`, or words from the names of the jobs to run"
    )
    uvloop.run(main(**vars(parser.parse_args())))
