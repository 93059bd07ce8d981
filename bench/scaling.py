"""How an agent scales, what its backlog does to another, and what one task costs each process."""

import asyncio
import time

import uvloop

from load import measure
from rig import HERE, Rig, cpu_seconds, table

BACKLOG = 20_000
SECONDS = 10


async def scale(mesh):
    async def completed():
        return len(await mesh.sql("select from tasks where action = 'waiter.wait' and state = 'completed'"))

    async def row(name):
        before, began = await completed(), time.perf_counter()
        other = await measure(mesh.echo, SECONDS, rate=50)
        rate = (await completed() - before) / (time.perf_counter() - began)
        return [name, round(rate, 1), *(f"{other[figure] * 1000:.1f} ms" for figure in ("median", "p99"))]

    await mesh.serve(HERE / "waiter.py")
    rows = [await row("Idle")]
    for _ in range(BACKLOG // 200):
        await asyncio.gather(*(mesh.client.submit("waiter.wait", {"text": "a"}) for _ in range(200)))
    rows.append(await row("One instance, with a backlog"))
    for _ in range(3):
        await mesh.serve(HERE / "waiter.py")
    rows.append(await row("Four instances, with a backlog"))
    table(["The waiting agent", "Its tasks/s", "Another agent's median", "p99"], rows)
    print(f"Four instances do {rows[2][1] / rows[1][1]:.2f} times the work of one.\n")


async def costs(mesh, note=""):
    async def used():
        (sizes,) = await mesh.sql(
            "select pg_current_wal_insert_lsn() - '0/0', pg_database_size(current_database()), txid_current()"
        )
        pids = mesh.info["pids"]
        return [*(cpu_seconds([pid]) for pid in (pids["registry"], pids["postgres"], mesh.agent.pid)), *sizes]

    rows = []
    for name, call in (("Durable call", mesh.echo), ("Three-node graph", mesh.graph)):
        await measure(call, 1, callers=32)
        before = await used()
        calls = (await measure(call, SECONDS / 2, callers=32))["calls"]
        *cpu, log, stored, commits = (
            float(new - old) / calls for old, new in zip(before, await used(), strict=True)
        )
        rows.append(
            [
                name + note,
                *(f"{each * 1e6:,.0f} µs" for each in cpu),
                *(f"{each / 1000:.1f} kB" for each in (log, stored)),
                f"{commits:.2f}",
            ]
        )
    return rows


async def main():
    async with Rig() as rig:
        await scale(await rig.mesh())
    async with Rig() as rig:
        rows = await costs(await rig.mesh())
        rows += await costs(
            await rig.mesh(OTEL_EXPORTER_OTLP_ENDPOINT=rig.peer("collector").url), ", every span exported"
        )
    table(["One task", "Registry", "PostgreSQL", "Agent", "Write-ahead log", "Stored", "Commits"], rows)


if __name__ == "__main__":
    uvloop.run(main())
