"""What the tests of rollouts share."""

import asyncio
from collections import Counter

from harness import until


async def run_versions(mesh, name, *flaws, **settings):
    """Versions 1, 2 and so on of the agent `shipped`, one for each flaw or None."""
    return [
        await asyncio.to_thread(
            mesh.run, "shipped", NAME=name, VERSION=str(number), FLAW=flaw or "", **settings
        )
        for number, flaw in enumerate(flaws, 1)
    ]


def declared(version):
    return version.partition("+")[0]


async def spread(client, action, calls=200):
    """How many calls each version got."""
    tasks = await asyncio.gather(*(client.submit(action, {"number": n}, wait=None) for n in range(calls)))
    return Counter(declared(task.version) for task in tasks)


async def standing(admin, name):
    (rollout,) = await admin.rollouts(name)
    return rollout


async def version_status(admin, name, version):
    return next(each for each in (await standing(admin, name)).versions if declared(each.version) == version)


async def call_until_rolled_back(admin, name, action, calls=100):
    async def rolled_back():
        await spread(admin, f"{name}.{action}", calls)
        return (await standing(admin, name)).state == "rolled_back"

    await until(rolled_back, 120)
    return await standing(admin, name)
