"""Waypost beside its peers, in one run with rounds interleaved and every reply checked."""

import argparse
import os
import statistics
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import aiohttp
import grpc
import uvloop

import callers
import chart
import transfers
from load import measure, measure_in
from rig import Rig, cpu_seconds, megabytes, table
from waypost.v1.tasks_pb2_grpc import TaskServiceStub

LOADS = {"many": {"callers": 32}, "one": {"callers": 1}, "paced": {"rate": 200}}
TARGETS = [
    ("Read-only call", "Official MCP server", 2, None),
    ("Read-only call", "Bare WebSocket relay", None, 0.5),
    ("Durable call", "Official A2A server", 2, None),
    ("Durable call", "Official A2A server, older handler", None, 2),
    ("Durable graph", "LangGraph on PostgreSQL", 2, 3),
    ("Read-only call, MCP door", "FastMCP proxy", 3, None),
    ("Read-only call, MCP door", "Official MCP server", None, 1),
    ("Durable call, A2A door", "Official A2A server", 1, 2),
    ("Durable call, HTTP door", "Official A2A server", None, None),
    ("Durable call, gRPC door", "Official A2A server", None, None),
    ("Durable call, every trace exported", "Durable call", None, None),
]


async def contenders(rig):
    """By name, how to measure each and the processes that serve it."""
    mesh = await rig.mesh()
    traced = await rig.mesh(OTEL_EXPORTER_OTLP_ENDPOINT=rig.peer("collector").url)
    await mesh.sql("create database stock")
    mcp, a2a, older, relay = map(rig.peer, ("mcp", "a2a", "older_a2a", "relay"))
    proxy, worker = rig.peer("proxy", mcp.url), rig.peer("worker", relay.url)
    stock = rig.peer("langgraph", mesh.info["database_url"].replace("/waypost?", "/stock?"))
    enter = rig.enter_async_context
    http = await enter(aiohttp.ClientSession(headers={"authorization": f"Bearer {mesh.token}"}))
    stub = TaskServiceStub(await enter(grpc.aio.insecure_channel(mesh.info["grpc"].rpartition("/")[2])))

    calls = {
        "Read-only call": (mesh.peek, mesh.pids),
        "Bare WebSocket relay": (await enter(callers.through_relay(relay.url)), [relay.pid, worker.pid]),
        "Official MCP server": (partial(callers.over_mcp, http, mcp.url, "echo"), [mcp.pid]),
        "Read-only call, MCP door": (partial(callers.over_mcp, http, mesh.url, "bench_peek"), mesh.pids),
        "FastMCP proxy": (partial(callers.over_mcp, http, proxy.url, "echo"), [proxy.pid, mcp.pid]),
        "Durable call": (mesh.echo, mesh.pids),
        "Durable call, every trace exported": (traced.echo, traced.pids),
        "Durable call, HTTP door": (partial(callers.over_http, http, mesh.url), mesh.pids),
        "Durable call, gRPC door": (partial(callers.over_grpc, stub, mesh.token), mesh.pids),
        "Durable call, A2A door": (partial(callers.over_a2a, http, f"{mesh.url}/a2a/bench"), mesh.pids),
        "Official A2A server": (partial(callers.over_a2a, http, a2a.url), [a2a.pid]),
        "Official A2A server, older handler": (partial(callers.over_a2a, http, older.url), [older.pid]),
        "Durable graph": (mesh.graph, mesh.pids),
    }
    sides = {name: (partial(measure, call), pids) for name, (call, pids) in calls.items()}
    sides["LangGraph on PostgreSQL"] = (
        partial(measure_in, stock),
        [stock.pid, mesh.info["pids"]["postgres"]],
    )
    return mesh, sides


async def take_turns(sides, rounds, seconds):
    """By name and load, the median of each figure over the rounds."""
    measured = defaultdict(list)
    for side, _ in sides.values():
        await side(0.5, callers=32)
    for _ in range(rounds):
        for name, (side, pids) in sides.items():
            for kind, load in LOADS.items():
                before = cpu_seconds(pids) + time.process_time()
                figures = await side(seconds if kind == "many" else seconds / 3, **load)
                figures["cpu"] = (time.process_time() + cpu_seconds(pids) - before) / figures["calls"]
                measured[name, kind].append(figures)
    return {
        key: {name: statistics.median(each[name] for each in all) for name in all[0]}
        for key, all in measured.items()
    }


def latency(figures):
    return f"{figures['median'] * 1000:.1f} / {figures['p99'] * 1000:.1f}"


async def main(rounds, seconds, only, picture):
    async with Rig() as rig:
        mesh, sides = await contenders(rig)
        sides = {name: side for name, side in sides.items() if any(word in name for word in only or [""])}
        results = await take_turns(sides, rounds, seconds)
        print(f"{os.cpu_count()} cores; the median of {rounds} rounds. Latencies are median / p99, in ms.\n")
        table(
            [
                "",
                "Calls/s, 32 callers",
                "Latency",
                "Calls/s, 1 caller",
                "Latency",
                "Latency at 200/s",
                "CPU µs a call",
                "MB",
            ],
            (
                [
                    name,
                    *(
                        cell
                        for kind in ("many", "one")
                        for cell in (f"{results[name, kind]['rate']:,.0f}", latency(results[name, kind]))
                    ),
                    latency(results[name, "paced"]),
                    f"{results[name, 'many']['cpu'] * 1e6:,.0f}",
                    f"{megabytes(pids):,.0f}",
                ]
                for name, (_, pids) in sides.items()
            ),
        )
        table(
            ["Waypost", "Beside", "Ratio", "Target", "Aim"],
            (
                [
                    ours,
                    peer,
                    f"{results[ours, 'many']['rate'] / results[peer, 'many']['rate']:.2f}×",
                    f"{must}×" if must else "",
                    f"{aim}×" if aim else "",
                ]
                for ours, peer, must, aim in TARGETS
                if ours in sides and peer in sides
            ),
        )
        if picture:
            rate = {name: results[name, "many"]["rate"] for name in sides}
            pairs = [(ours, rate[ours], peer, rate[peer]) for ours, peer, must, _ in TARGETS if must]
            picture.write_text(chart.svg(pairs), "utf-8")
        if not only or "transfers" in only:
            await transfers.compare(rig, mesh, rounds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="words from the names of the rows to run, or `transfers`")
    parser.add_argument("--picture", type=Path, help="where to draw the chart, such as docs/speed.svg")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=3)
    uvloop.run(main(**vars(parser.parse_args())))
