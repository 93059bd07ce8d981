"""The mesh under strain: crowded, overloaded and for a long time. Also how quickly it starts, and its cost at rest."""

import argparse
import asyncio
import contextlib
import itertools
import statistics
import subprocess
import sys
import time
from collections import Counter
from functools import partial

import uvloop

import interfaces
from load import arrivals, checked, measure, measure_in, summary, texts, timed
from rig import HERE, Mesh, Rig, cpu_seconds, frozen, resident, table
from waypost import Client, Error

_HISTORY = """
with made as (
    insert into tasks (
        id, key_hash, action, caller, scopes, bounds, owner, root, depth, shared, traceparent, input, state, attempt,
        ended_at
    )
    select id, sha256(uuid_send(id)), $1, caller, '', '', caller, id, 0, false, t.traceparent,
        t.input, $2, 0, case when $2 = 'completed' then now() end
    from (select traceparent, input from tasks limit 1) as t, generate_series($3::integer, $4) as n,
        lateral (select (lpad(to_hex(n), 12, '0') || left(md5(n::text), 20))::uuid as id,
            'caller' || n % 2 * (n % 200) as caller) as made_up
    returning id, owner, state
)
insert into runnable (task, agent, owner) select id, 'absent', owner from made where state = 'queued'
"""


async def crowd(rig):
    """A million stored tasks, 100,000 queued and 1,000 instances, taking turns with an empty mesh."""
    empty, full = await rig.mesh(), await rig.mesh()
    await checked(full.echo)
    await full.sql(_HISTORY, "bench.old", "completed", 1, 10**6)
    await full.sql(_HISTORY, "absent.work", "queued", 10**6 + 1, 11 * 10**5)
    await full.sql("vacuum analyze")
    await full.sql("checkpoint")
    token = full.cli("token", "--agent=idle")
    idle = rig.start(
        sys.executable, HERE / "idle_instances.py", full.url, token, "1000", stdout=subprocess.PIPE
    )
    assert idle.stdout.readline() == "ready\n"
    rows = []
    for name, action in (("Durable calls/s", Mesh.echo), ("Read-only calls/s", Mesh.peek)):
        rates = {empty: [], full: []}
        for mesh in [*rates] * 3:
            # The other mesh is frozen meanwhile, or its upkeep would be taken from both.
            with frozen([full.info["pids"]["registry"], idle.pid] if mesh is empty else []):
                rates[mesh].append((await measure(partial(action, mesh), 2, callers=32))["rate"])
        before, after = map(statistics.median, rates.values())
        rows.append([name, f"{before:,.0f}", f"{after:,.0f} ({after / before:.0%})"])
    rows.append(["Registry MB", *(f"{resident(mesh.info['pids']['registry']):.0f}" for mesh in rates)])
    admins = [await rig.enter_async_context(Client(mesh.url, mesh.info["token"])) for mesh in rates]
    filters = [{}, {"action": "bench.old"}, {"action": "bench.none"}, {"dead": True}]
    filters += [{"state": state} for state in ("queued", "running", "waiting", "input_required", "failed")]
    for query in filters:
        name = "".join(f", {name} {value}" for name, value in query.items())
        rows.append(
            [
                f"Listing tasks{name}, ms",
                *[f"{await timed(partial(each.tasks, **query), 3):.1f}" for each in admins],
            ]
        )
    table(["", "Empty", "Crowded"], rows)

    async def page(way):
        assert len(await way.tasks()) == interfaces.PAGE

    ways = await interfaces.connect(full, full.token_of("caller0"))
    cells = await interfaces.cells(ways, page, "tasks", 3)
    table(["ms", *interfaces.NAMES], [["Listing a page of one caller's 550,000 tasks", *cells]])


async def overload(_):
    """One caller sends twice what the mesh can serve, while another makes a call every 50 ms."""
    rows = []
    for name, action, flooder in (
        ("Durable call", Mesh.echo, awaiting),
        ("Durable call, not awaited", Mesh.echo, submitting),
        ("Read-only call", Mesh.peek, awaiting),
        ("Read-only call, 4 clients", Mesh.peek, partial(awaiting, clients=4)),
    ):
        async with Rig() as rig:
            mesh = await rig.mesh()
            arguments = (mesh.url, mesh.token_of("other"), action.__name__)
            other = rig.start(
                sys.executable,
                HERE / "bystander.py",
                *arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            )
            best = max(
                [(await measure(partial(action, mesh), 2, callers))["rate"] for callers in (32, 64, 512)]
            )
            rows.append([name, *await flood(mesh, *await flooder(mesh, action), other, best)])
    head = [
        "Best/s",
        "Offered/s",
        "Served/s",
        "Refused by",
        "Refusal, median ms",
        "Other caller, median / p99 ms",
    ]
    table(["", *head, "Registry MB"], rows)


async def awaiting(mesh, action, clients=1):
    """How to send one call, and how to count those that have been served."""
    turns = itertools.cycle(
        [await mesh.rig.enter_async_context(Client(mesh.url, mesh.token)) for _ in range(clients)]
    )
    replies = 0

    async def send():
        nonlocal replies
        await checked(partial(action, mesh, client=next(turns)))
        replies += 1

    async def served():
        return replies

    return send, served


async def submitting(mesh, _):
    """Nothing holds this caller back before the queue is full."""

    async def served():
        return (await mesh.sql("select count(*) from tasks where state = 'completed'"))[0][0]

    return lambda: mesh.client.submit("bench.echo", {"text": (text := next(texts))}, key=text), served


async def flood(mesh, send, served, bystander, best, seconds=7):
    """Measured from `seconds` after the first refusal."""
    offered, refusals, refusers = 0, [], Counter()

    async def offer(_):
        nonlocal offered
        offered += 1
        sent = time.perf_counter()
        try:
            await send()
        except Error as error:
            assert error.code == "overloaded", error
            refusals.append(time.perf_counter() - sent)
            refusers["`Client`" if "open requests" in error.message else "Registry"] += 1

    flooding = asyncio.create_task(arrivals(offer, 300, 2 * best))
    while not refusals and not flooding.done():
        await asyncio.sleep(0.1)
    await asyncio.sleep(seconds)
    before = await served()
    offered, refusals, refusers, start = 0, [], Counter(), time.perf_counter()
    other = await measure_in(bystander, seconds, rate=20)
    took = time.perf_counter() - start
    offered_rate, rate = offered / took, (await served() - before) / took
    memory = resident(mesh.info["pids"]["registry"])
    flooding.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await flooding
    return (
        f"{best:,.0f}",
        f"{offered_rate:,.0f}",
        f"{rate:,.0f} ({rate / best:.0%})",
        ", ".join(f"{name} {count / refusers.total():.0%}" for name, count in refusers.most_common()),
        f"{summary(refusals, 1)['median'] * 1000:.0f}" if refusals else "none refused",
        f"{other['median'] * 1000:.0f} / {other['p99'] * 1000:.0f}",
        f"{memory:.0f}",
    )


async def soak(rig, minutes=15):
    """500 durable calls and 20 graphs a second, with tasks kept for one minute."""
    mesh = await rig.mesh(WAYPOST_RETENTION_DAYS=str(1 / 24 / 60))

    rows = []
    for minute in range(1, minutes + 1):
        calls, _ = await asyncio.gather(measure(mesh.echo, 60, rate=500), measure(mesh.graph, 60, rate=20))
        ((size, audit, tasks),) = await mesh.sql(
            "select pg_database_size(current_database()), pg_total_relation_size('audit'), count(*) from tasks"
        )
        # The audit record outlives retention, by a year.
        sizes = ((size - audit) / 1e6, audit / 1e6)
        memory = (resident(pid) for pid in (mesh.info["pids"]["registry"], mesh.agent.pid))
        latency = f"{calls['median'] * 1000:.1f} / {calls['p99'] * 1000:.1f}"
        rows.append([minute, latency, f"{tasks:,}", *(f"{each:.0f}" for each in (*sizes, *memory))])
    head = ["Median / p99 ms", "Tasks", "Database MB, less audit", "Audit MB", "Registry MB", "Agent MB"]
    table(["Minute", *head], rows)


async def start(rig):
    mesh = await rig.mesh()

    async def seconds(*arguments, before=lambda: None):
        spans = []
        for _ in range(5):
            before()
            spans.append(await timed(partial(asyncio.to_thread, mesh.cli, *arguments)))
        return f"{statistics.median(spans) / 1000:.2f} s"

    began = time.perf_counter()
    plain = await mesh.serve(HERE / "plain_agent.py")
    ready = time.perf_counter() - began
    await asyncio.sleep(2)
    before = cpu_seconds(mesh.pids)
    await asyncio.sleep(60)
    rows = [
        ["An idle mesh with one agent", f"{(cpu_seconds(mesh.pids) - before) / 60:.2%} of a core", "1%"],
        ["The idle registry", f"{resident(mesh.info['pids']['registry']):.0f} MB", "200 MB"],
        ["An agent without graphs", f"{resident(plain.pid):.0f} MB, ready in {ready:.2f} s", "80 MB, 1 s"],
        ["`waypost --help`", await seconds("--help"), "0.4 s"],
        ["`waypost call`", await seconds("call", "bench.echo", '--input={"text": ""}'), "0.4 s"],
        ["A second `waypost up`", await seconds("up", before=partial(mesh.cli, "down")), "3 s"],
    ]
    table(["", "Measured", "Target: under"], rows)


async def main(parts):
    for part in parts:
        async with Rig() as rig:
            await PARTS[part](rig)


PARTS = {each.__name__: each for each in (start, crowd, overload, soak)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(PARTS)}; by default all but the soak")
    uvloop.run(main(parser.parse_args().parts or ["start", "crowd", "overload"]))
