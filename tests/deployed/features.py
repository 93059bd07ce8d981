"""A tour of the mesh's features, for two callers who may be on different replicas."""

import asyncio
import uuid

import pytest

from deployed.servers import BULK
from harness import parked, until
from waypost import Error

LARGE = 3 * 2**20
"""More than one NATS message holds."""


def start_agents(mesh, one, other):
    """So placed that the calls between them cross replicas too."""
    mesh.agent("probe", "probe", other)
    mesh.agent(BULK, "bulk", other)
    mesh.agent("asker", "asker", one)
    mesh.agent("flow", "flow", one)


async def tour(mesh, near, far):
    parts = (calls, updates, questions, cancel, events, graphs, files, deleting)
    async with asyncio.TaskGroup() as group:
        for part in parts:
            group.create_task(part(mesh, near, far, uuid.uuid4().hex))


async def calls(mesh, near, far, tag):
    for action in ("probe.echo", "probe.peek"):
        for value in ({"text": "a\0b", "big": 2**64 + 1}, "x" * LARGE):
            assert await near.call(action, {"value": value}) == value
    assert len(await near.call("bulk.inflate", {"size": LARGE})) == LARGE
    assert await far.call("asker.through", {"action": "probe.peek", "input": {"value": 1}}) == 1
    assert await far.call("asker.flaky", {"tag": tag, "failures": 1}) == 2


async def updates(mesh, near, far, tag):
    seen = []
    async for update in near.stream("probe.count", {"to": 10, "tag": tag}):
        seen.append(update)
        # The task goes no further until this reader has seen it half done.
        if update.kind == "progress" and update.data["done"] == 5:
            mesh.release(tag)
    assert [each.number for each in seen] == list(range(1, len(seen) + 1))
    assert [each.data["done"] for each in seen if each.kind == "progress"] == list(range(1, 11))
    assert seen[-1].task.output == 10


async def questions(mesh, near, far, tag):
    task = await far.submit("probe.forward", {"action": "asker.ask", "input": {"tag": tag}}, wait=60)
    (question,) = task.questions
    await parked(mesh, task)
    assert question.id in [each.id for each in await near.questions()]
    await near.answer(task.id, question.id, "yes")
    assert (await far.wait(task.id)).output == {"value": "yes", "by": "alice"}


async def cancel(mesh, near, far, tag):
    task = await near.submit("probe.forward", {"action": "asker.interruptible", "input": {"tag": tag}})
    await until(lambda: mesh.journal(tag))
    await far.cancel(task.id)
    assert (await near.wait(task.id)).state == "canceled"
    await until(lambda: mesh.journal(tag) == ["started", "interrupted"])


async def events(mesh, near, far, tag):
    mesh.release(tag)
    waiting = await far.submit("asker.listen", {"tag": tag})
    await parked(mesh, waiting)
    await far.publish("reply", {"tag": tag, "number": 7})
    assert (await near.wait(waiting.id)).output == [7]

    async def listen():
        return await anext(
            each async for each in far.listen("parcel.sent", after=0) if each.data["tag"] == tag
        )

    listening = asyncio.create_task(listen())
    published = await near.publish("parcel.sent", {"tag": tag})
    assert [(await near.wait(id)).state for id in published.tasks] == ["completed"] * 2
    assert sorted(mesh.journal(tag)) == ["billed", "tracked for alice"]
    assert (await listening).id == published.id


async def graphs(mesh, near, far, tag):
    mesh.release(tag)
    assert (await far.call("flow.steps", {"tag": tag}))["log"] == ["first", "second", "third"]
    await near.call("bulk.remember", {"notes": ["one"]}, thread=tag)
    assert await far.call("bulk.remember", {"notes": ["two"]}, thread=tag) == {"notes": ["one", "two"]}
    await near.delete_thread("bulk", tag)


async def files(mesh, near, far, tag):
    file = await near.files.write(tag.encode(), "quiet.txt")
    assert await near.files.read(await near.call("probe.shout", {"file": file})) == tag.upper().encode()
    await far.files.delete(file)
    with pytest.raises(Error, match="not_found"):
        await near.files.read(file)


async def deleting(mesh, near, far, tag):
    task = await near.submit("asker.fragile", {"tag": tag}, wait=None)
    assert task.state == "failed"
    await far.retry(task.id)
    assert (await near.wait(task.id)).output == "mended"
    assert (await far.tree(task.id)).state == "completed"
    await far.delete(task.id)
    with pytest.raises(Error, match="not_found"):
        await near.get(task.id)
