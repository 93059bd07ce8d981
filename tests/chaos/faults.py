"""The faults. Each does its harm, puts back what it broke, and says what it hit."""

import asyncio
import signal
from collections.abc import Callable
from typing import NamedTuple

# Long enough for a lease of 15 s to run out, and for other attempts to get ahead.
_PAST_THE_LEASE = 19


async def kill_agent(cluster, random):
    return await _restart(random.choice(cluster.agents))


async def freeze_agent(cluster, random):
    return await _freeze(random.choice(cluster.agents), _PAST_THE_LEASE)


async def kill_replica(cluster, random):
    return await _restart(_replica_in_use(cluster, random))


async def freeze_replica(cluster, random):
    return await _freeze(_replica_in_use(cluster, random), 25)


async def crash_postgres(cluster, random):
    cluster.crash_postgres()
    await cluster.start_postgres()
    return "postgres"


async def stop_nats(cluster, random):
    return await _restart(cluster.nats, after=2)


async def cut_database_replies(cluster, random):
    return await _cut(cluster.database_links, every=8)


async def cut_registry_replies(cluster, random):
    return await _cut(cluster.doors, every=25)


async def delay_writes(cluster, random):
    """An instance's last writes reach the database only after it has died and others have taken its tasks."""
    shop = random.choice(cluster.agents[:2])
    index = cluster.replica_of(shop)
    link = cluster.database_links[index]
    link.flowing.clear()
    await asyncio.sleep(0.5)
    asyncio.get_running_loop().call_later(_PAST_THE_LEASE, link.flowing.set)
    await asyncio.gather(_restart(shop), link.flowing.wait())
    return f"{shop.name} on replica-{index}"


async def crash_together(cluster, random):
    faults = (kill_agent, kill_replica, crash_postgres, stop_nats)
    return ", ".join(await asyncio.gather(*(fault(cluster, random) for fault in faults)))


class Fault(NamedTuple):
    inject: Callable
    times: int
    """In a run of 10,000 tasks."""
    seconds: float
    """About how long it and the recovery take, which sets the pace of the load."""


FAULTS = {
    "kill agent": Fault(kill_agent, 6, 4),
    "freeze agent": Fault(freeze_agent, 2, 19),
    "kill replica": Fault(kill_replica, 3, 2),
    "freeze replica": Fault(freeze_replica, 2, 25),
    "crash postgres": Fault(crash_postgres, 3, 3),
    "stop nats": Fault(stop_nats, 2, 3),
    "cut database replies": Fault(cut_database_replies, 5, 2),
    "cut registry replies": Fault(cut_registry_replies, 5, 2),
    "delay writes": Fault(delay_writes, 1, 20),
    "crash together": Fault(crash_together, 2, 6),
}


def plan(random, tasks):
    """The names of a run's faults, in order: each kind at least once."""
    names = [name for name, fault in FAULTS.items() for _ in range(max(1, fault.times * tasks // 10_000))]
    random.shuffle(names)
    return names


def _replica_in_use(cluster, random):
    return cluster.replicas[cluster.replica_of(random.choice(cluster.agents))]


async def _restart(node, after=0):
    node.kill()
    await asyncio.sleep(after)
    await node.start()
    return node.name


async def _freeze(node, seconds):
    node.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(seconds)
    node.process.send_signal(signal.SIGCONT)
    return node.name


async def _cut(proxies, every):
    """For a second, and until one is cut, closes a connection in place of one acknowledgement in `every`."""
    seen, cut = 0, asyncio.Event()

    def should_cut():
        nonlocal seen
        seen += 1
        if seen % every == 0:
            cut.set()
        return seen % every == 0

    for proxy in proxies:
        proxy.should_cut = should_cut
    await asyncio.sleep(1)
    await asyncio.wait_for(cut.wait(), 30)
    for proxy in proxies:
        proxy.should_cut = None
    return f"{seen // every} connections"
