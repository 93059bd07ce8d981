"""What one call costs in SQL statements, commits, wake-ups and serialisations."""

import asyncio
import itertools
import os
import re
import signal
from functools import partial
from pathlib import Path

import uvloop

from load import measure
from rig import HERE, Mesh, Rig, table, wake_ups

KINDS = {"Read-only call": Mesh.peek, "Durable call": Mesh.echo, "Durable graph": Mesh.graph}
_STATEMENT = re.compile(rb"LOG:  (execute|statement)")


async def each_call(mesh, kind, callers, totals):
    """How much each of `totals()` grows for one call."""
    before = await totals()
    calls = (await measure(partial(kind, mesh), 2, callers))["calls"]
    return [(after - first) / calls for first, after in zip(before, await totals(), strict=True)]


async def in_the_database(mesh, kind, callers):
    async def totals():
        # Only a transaction that writes takes an id.
        ((commits,),) = await mesh.sql("select txid_current()")
        return len(_STATEMENT.findall(Path(mesh.home, "logs", "postgres.log").read_bytes())), commits

    return await each_call(mesh, kind, callers, totals)


async def in_the_kernel(mesh, kind, callers):
    async def totals():
        return [wake_ups(mesh.pids)]

    return await each_call(mesh, kind, callers, totals)


def codec_counts(mesh):
    asked = itertools.count()

    async def totals():
        number, counts = next(asked), []
        for pid in (mesh.info["pids"]["registry"], mesh.agent.pid):
            os.kill(pid, signal.SIGUSR2)
            told = Path(mesh.home, f"count-{pid}-{number}")
            while not (told.exists() and told.read_text()):
                await asyncio.sleep(0.01)
            counts.append(int(told.read_text()))
        return counts

    return totals


async def main():
    # Logging and counting slow a mesh, which changes what it batches, so each has a mesh of its own.
    async with Rig() as rig:
        plain, logged = await rig.mesh(), await rig.mesh()
        counted = await rig.mesh(PYTHONPATH=str(HERE / "counting"))
        for setting in ("log_statement = 'all'", "log_parameter_max_length = 0"):
            await logged.sql(f"alter system set {setting}")
        await logged.sql("select pg_reload_conf()")
        codecs, rows = codec_counts(counted), []
        for (name, kind), callers in itertools.product(KINDS.items(), (1, 32)):
            counts = [
                *await in_the_database(logged, kind, callers),
                *await in_the_kernel(plain, kind, callers),
                *await each_call(counted, kind, callers, codecs),
            ]
            rows.append([name, callers, *(f"{each:.2f}" for each in counts)])
    head = ["Callers", "Statements", "Commits", "Wake-ups", "Serialisations: registry", "Agent"]
    table(["For each call", *head], rows)


if __name__ == "__main__":
    uvloop.run(main())
