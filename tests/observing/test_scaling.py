import asyncio
from collections import Counter

import pytest

from harness import until
from observing.watching import value

pytestmark = pytest.mark.outside


async def test_scaling_down_to_zero_and_up_again_loses_and_repeats_nothing(
    mesh, registry, probe, client, tag
):
    def shows(**figures):
        return all(value(registry, "waypost_tasks", agent="scaled", state=s) == n for s, n in figures.items())

    def steps():
        return [line.split() for line in mesh.journal(tag)]

    mesh.release("nothing")
    instances = [mesh.run("../observing/scaled") for _ in range(3)]
    tasks = [await client.submit("scaled.work", {"tag": tag, "number": n, "steps": ""}) for n in range(40)]
    await until(lambda: shows(running=12, queued=28) and len(steps()) == 24)
    assert Counter(int(pid) for _, _, pid in steps()) == {each.pid: 8 for each in instances}
    assert await client.call("probe.echo", {"value": 1}) == 1, "Another agent is not held up"

    for instance in instances:
        instance.terminate()
        await until(lambda log=instance.log: " is draining" in log.read_text())
        mesh.release(f"{tag}-{instance.pid}")
        assert await asyncio.to_thread(instance.wait) == 0
    await until(lambda: shows(running=0, queued=40))

    mesh.release(f"{tag}-{mesh.run('../observing/scaled').pid}")
    assert [(await client.wait(task.id)).output["steps"] for task in tasks] == ["abc"] * 40
    assert sorted((int(n), name) for n, name, _ in steps()) == [
        (n, name) for n in range(40) for name in "abc"
    ]
