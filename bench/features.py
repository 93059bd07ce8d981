"""Waits, listeners, the store and what operators do, each at a size and at ten times that size."""

import asyncio

import uvloop

from load import timed
from rig import HERE, Rig, table
from waypost import Client


async def main():
    async with Rig() as rig:
        mesh = await rig.mesh()
        await mesh.serve(HERE / "wide_agent.py")
        token = mesh.cli("token", "--subject=wide", "--scope=mesh:admin")
        client = await rig.enter_async_context(Client(mesh.url, token))
        rows = []
        for prepare, size in JOBS:
            spans = [f"{await timed(await prepare(mesh, client, each)):,.0f}" for each in (size, 10 * size)]
            rows.append([prepare.__doc__.format(size), *spans])
        table(["ms", "As named", "Ten times as many"], rows)


async def together(count, act):
    return await asyncio.gather(*map(act, range(count)))


async def parent_of(client, count, action):
    return await client.submit("wide.each", {"action": action, "count": count}, wait=120)


async def sleep(_, client, count):
    """{:,} tasks that each sleep for 0.1 s"""
    return lambda: together(count, lambda _: client.call("wide.nap"))


async def wait_for(_, client, count):
    """An event that {:,} tasks wait for, to their results"""
    tasks = await together(count, lambda _: client.submit("wide.expect"))

    async def act():
        await client.publish("wide.go")
        assert all([(await client.wait(task.id)).state == "completed" for task in tasks])

    return act


async def listen(_, client, count):
    """Publishing {:,} events and listening to them"""

    async def act():
        await together(count, lambda number: client.publish(f"wide.note{count}", {"number": number}))
        heard = set()
        async for event in client.listen(f"wide.note{count}", after=0):
            heard.add(event.data["number"])
            if len(heard) == count:
                return

    return act


async def store(_, client, count):
    """Putting and getting {:,} items of a graph's store"""

    async def act():
        assert len((await client.call("wide.keep", {"steps": count}))["seen"]) == count

    return act


async def cancel(_, client, count):
    """Cancelling a task with {:,} children that ask"""
    task = await parent_of(client, count, "wide.ask")
    while len((await client.tree(task.id)).children) < count:
        await asyncio.sleep(0.5)

    async def act():
        await client.cancel(task.id)
        assert (await client.wait(task.id)).state == "canceled"

    return act


async def retry(_, client, count):
    """Retrying a task with {:,} failed children"""
    task = await parent_of(client, count, "wide.fail_once")
    assert task.state == "failed"

    async def act():
        await client.retry(task.id)
        assert (await client.wait(task.id)).state == "completed"

    return act


async def tree(_, client, count):
    """Reading a tree of {:,} tasks"""
    task = await client.submit("wide.fan_out", {"count": count - 1}, wait=None)

    async def act():
        assert len((await client.tree(task.id)).children) == count - 1

    return act


async def replay(mesh, client, count):
    """`waypost replay` of a graph of {:,} steps"""
    task = await client.submit("wide.loop", {"steps": count}, wait=None)
    return lambda: asyncio.to_thread(mesh.cli, "replay", HERE / "wide_agent.py", task.id)


async def erase(mesh, client, count):
    """Erasing a subject with {:,} tasks"""
    async with Client(mesh.url, mesh.token_of("leaver")) as leaver:
        await together(count, lambda number: mesh.echo(str(number), leaver))

    async def act():
        assert (await client.erase("leaver")).trees == count

    return act


JOBS = [
    *((job, 100) for job in (sleep, wait_for, store, cancel, retry, replay)),
    *((job, 1000) for job in (listen, tree, erase)),
]

if __name__ == "__main__":
    uvloop.run(main())
