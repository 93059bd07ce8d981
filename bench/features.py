"""Waits, listeners, streams and what operators do: through each interface, at a size and at ten times that size."""

import argparse
import asyncio
import os
import time
from functools import partial

import uvloop
from aiohttp import web
from aiohttp.test_utils import RawTestServer

import interfaces
from rig import HERE, Rig, table
from waypost import Client, Error

JOBS = []


def job(needs, size=None):
    """A job prepares, yields, does what is timed, yields again and checks the result."""
    return lambda function: JOBS.append((function, needs, size))


async def main(only):
    rows = []
    for function, needs, size in JOBS:
        if only and function.__name__ not in only:
            continue
        async with Rig() as rig:
            mesh = await rig.mesh(WAYPOST_PUSH_HOSTS="http://127.0.0.1:*")
            await mesh.serve(HERE / "wide_agent.py")
            token = mesh.cli("token", "--subject=wide", "--scope=mesh:admin")
            client = await rig.enter_async_context(Client(mesh.url, token))
            ways = await interfaces.connect(mesh, token)
            for way in ways:
                await way.call("bench.echo", {"text": "warm"})
            for count in (size, 10 * size) if size else (None,):
                run = partial(function, mesh, client, count)
                cells = [await span(run(way)) if interfaces.has(way, needs) else "" for way in ways]
                rows.append([function.__doc__.format(count), *cells])
    table(["ms", *interfaces.NAMES], rows)


async def span(stages):
    await anext(stages)
    start = time.perf_counter()
    await anext(stages)
    took = time.perf_counter() - start
    await anext(stages, None)
    return f"{took * 1000:,.0f}"


async def together(count, act):
    return await asyncio.gather(*map(act, range(count)))


async def parent_of(client, count, action):
    return await client.submit("wide.each", {"action": action, "count": count}, wait=120)


async def asking(client, count):
    task = await parent_of(client, count, "wide.ask")
    while [each.state for each in (await client.tree(task.id)).children] != ["input_required"] * count:
        await asyncio.sleep(0.2)
    return task


async def conversation(client, count):
    thread = os.urandom(8).hex()
    await client.call(
        "wide.reply", {"messages": [{"role": "user", "content": "said"}] * count}, thread=thread
    )
    return thread


async def two_versions(mesh):
    name = f"pair{os.urandom(4).hex()}"
    for version in "12":
        await mesh.serve(HERE / "wide_agent.py", NAME=name, VERSION=version)
    return name


async def refusal(request):
    try:
        await request
    except Error as error:
        return error.code


@job("call", 100)
async def sleep(_, client, count, way):
    """{:,} children that each sleep for 0.1 s"""
    yield
    output = await way.call("wide.each", {"action": "wide.nap", "count": count})
    yield
    assert output == count


@job("publish", 100)
async def wait_for(_, client, count, way):
    """An event that {:,} tasks wait for, to their results"""
    tasks = await together(count, lambda _: client.submit("wide.expect"))
    for task in tasks:
        while (await client.get(task.id)).state != "waiting":
            await asyncio.sleep(0.05)
    yield
    await way.publish("wide.go", {})
    ended = await asyncio.gather(*(client.wait(task.id) for task in tasks))
    yield
    assert {task.state for task in ended} == {"completed"}


@job("call", 100)
async def store(_, client, count, way):
    """Putting and getting {:,} items of a graph's store"""
    yield
    output = await way.call("wide.keep", {"steps": count})
    yield
    assert len(output["seen"]) == count


@job("listen", 1000)
async def listen(_, client, count, way):
    """Listening to {:,} stored events"""
    name = f"wide.note{os.urandom(4).hex()}"
    await together(count, lambda number: client.publish(name, {"number": number}))
    yield
    heard = await way.listen(name, count)
    yield
    assert len({each["number"] for each in heard}) == count


@job("pipe", 1000)
async def pipe(_, client, count, way):
    """{:,} chunks of 4 KiB through a two-way stream"""
    chunks = [os.urandom(4096) for _ in range(count)]
    yield
    mirrored = await way.pipe("bench.mirror", chunks)
    yield
    assert mirrored == chunks


@job("resource", 100_000)
async def resource(_, client, count, way):
    """Reading a resource of {:,} letters"""
    yield
    text = await way.resource(f"wide://letters/{count}")
    yield
    assert text == "x" * count


@job("prompt", 100_000)
async def prompt(_, client, count, way):
    """Getting a prompt of {:,} letters"""
    yield
    text = await way.prompt("wide_quote", {"text": "x" * count})
    yield
    assert text == "x" * count


@job("push", 100)
async def push(_, client, count, way):
    """{:,} tasks, to the pushes of their results"""
    ended, all_ended = set(), asyncio.Event()

    async def receive(request):
        if (task := (await request.json())["task"])["status"]["state"] == "TASK_STATE_COMPLETED":
            ended.add(task["artifacts"][0]["parts"][0]["text"])
        if len(ended) == count:
            all_ended.set()
        return web.Response()

    async with RawTestServer(receive) as hook:
        yield
        await together(
            count, lambda number: way.push("bench.echo", {"text": str(number)}, str(hook.make_url("/")))
        )
        await all_ended.wait()
        yield
    assert ended == set(map(str, range(count)))


@job("check", 100)
async def check(_, client, count, way):
    """Checking a version against {:,} waiting children"""
    task = await asking(client, count)
    yield
    reply = await way.operate("check", HERE / "wide_agent.py")
    yield
    assert f"Of {count + 1:,} unfinished tasks" in reply, reply
    await client.cancel(task.id)


@job("cancel", 100)
async def cancel(_, client, count, way):
    """Cancelling a task with {:,} children that ask"""
    task = await asking(client, count)
    yield
    await way.operate("cancel", task.id)
    task = await client.wait(task.id)
    yield
    assert task.state == "canceled"


@job("questions", 100)
async def questions(_, client, count, way):
    """Listing 100 of {:,} questions"""
    task = await asking(client, count)
    yield
    reply = await way.operate("questions")
    yield
    assert str(reply).count("May I?") == 100
    await client.cancel(task.id)


@job("retry", 100)
async def retry(_, client, count, way):
    """Retrying a task with {:,} failed children"""
    task = await parent_of(client, count, "wide.fail_once")
    assert task.state == "failed"
    yield
    await way.operate("retry", task.id)
    task = await client.wait(task.id)
    yield
    assert task.state == "completed"


@job("get", 100)
async def get(_, client, count, way):
    """Getting a task that has {:,} children"""
    task = await client.submit("wide.fan_out", {"count": count}, wait=None)
    yield
    reply = await way.operate("get", task.id)
    yield
    assert "completed" in str(reply).lower()


@job("tree", 1000)
async def tree(_, client, count, way):
    """Reading a tree of {:,} tasks"""
    task = await client.submit("wide.fan_out", {"count": count - 1}, wait=None)
    yield
    reply = await way.operate("tree", task.id)
    yield
    assert str(reply).count("bench.echo") >= count - 1


@job("delete", 1000)
async def delete(_, client, count, way):
    """Deleting a tree of {:,} tasks"""
    task = await client.submit("wide.fan_out", {"count": count - 1}, wait=None)
    yield
    await way.operate("delete", task.id)
    yield
    assert await refusal(client.get(task.id)) == "not_found"


@job("steps", 100)
async def steps(_, client, count, way):
    """Reading the steps of a graph of {:,}"""
    task = await client.submit("wide.loop", {"steps": count}, wait=None)
    yield
    after = 0
    while after is not None:
        page = await way.operate("steps", task.id, after)
        # The CLI prints all pages at once.
        after = page.get("next") if isinstance(page, dict) else getattr(page, "next", None)
    yield
    assert f"step {count - 1} found" in str(page)


@job("replay", 100)
async def replay(_, client, count, way):
    """Replaying a graph of {:,} steps"""
    task = await client.submit("wide.loop", {"steps": count}, wait=None)
    yield
    reply = await way.operate("replay", HERE / "wide_agent.py", task.id)
    yield
    assert "same" in reply


@job("thread", 1000)
async def thread(_, client, count, way):
    """Reading a thread of {:,} messages"""
    id = await conversation(client, count)
    yield
    reply = await way.operate("thread", id)
    yield
    assert str(reply).count("said") == count


@job("delete_thread", 1000)
async def delete_thread(_, client, count, way):
    """Deleting a thread of {:,} messages"""
    id = await conversation(client, count)
    yield
    await way.operate("delete_thread", id)
    yield
    assert await refusal(client.thread("wide", id)) == "not_found"


@job("erase", 1000)
async def erase(mesh, client, count, way):
    """Erasing a subject with {:,} tasks"""
    async with Client(mesh.url, mesh.token_of("leaver")) as leaver:
        await together(count, lambda number: mesh.echo(str(number), leaver))
        yield
        await way.operate("erase", "leaver")
        yield
        assert not await leaver.tasks()


@job("audit", 1000)
async def audit(mesh, client, count, way):
    """Reading the audit record after {:,} more calls"""
    await together(count, lambda _: mesh.echo(os.urandom(8).hex()))
    yield
    reply = await way.operate("audit")
    yield
    assert str(reply).count("bench.echo") == 100


@job("settle")
async def settle(_, client, count, way):
    """Settling a task"""
    task = await client.submit("wide.get_lost", wait=None)
    yield
    await way.operate("settle", task.id)
    yield
    assert (await client.get(task.id)).state == "completed"


@job("revoke")
async def revoke(mesh, client, count, way):
    """Revoking a subject's tokens"""
    token = mesh.token_of(subject := os.urandom(8).hex())
    yield
    await way.operate("revoke", subject)
    yield
    assert await refusal(Client(mesh.url, token).__aenter__()) == "unauthenticated"


@job("flag")
async def flag(_, client, count, way):
    """Setting a flag"""
    yield
    await way.operate("flag", name := f"flag{os.urandom(4).hex()}")
    yield
    assert name in [each.name for each in await client.flags("wide")]


@job("promote")
async def promote(_, client, count, way):
    """Promoting a version"""
    await client.clear_rollout("bench")
    yield
    await way.operate("promote", "1.0.0")
    yield
    assert (await client.rollouts("bench"))[0].stable


@job("canary")
async def canary(mesh, client, count, way):
    """Starting a canary"""
    agent = await two_versions(mesh)
    yield
    await way.operate("canary", agent)
    yield
    assert (await client.rollouts(agent))[0].share == 10


@job("roll_back")
async def roll_back(mesh, client, count, way):
    """Rolling a canary back"""
    await client.start_rollout(agent := await two_versions(mesh), "2", share=10)
    yield
    await way.operate("roll_back", agent)
    yield
    assert (await client.rollouts(agent))[0].state == "rolled_back"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help=f"some of {', '.join(each[0].__name__ for each in JOBS)}")
    uvloop.run(main(**vars(parser.parse_args())))
