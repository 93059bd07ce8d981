"""Hands work to the instances on this replica: at once where a slot is free, and otherwise from the queue."""

import asyncio
import contextlib
import logging
import math
import random
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator
from typing import Any

from waypost.errors import Unreachable
from waypost.telemetry import waited
from waypost.wire import methods
from waypost.wire.work import Held
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tallies import Tallies
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.records import Record
from waypost_registry.rules.slots import SUSPECT_LOSSES, Hold, Instance
from waypost_registry.store.database import columns, queries

SQL = queries(__file__)
log = logging.getLogger("waypost.registry")

_COMPARED = 16
_COUNTED_A_ROUND = 10_000
_CLAIM_TASKS = 256
_SHORT_QUEUE = 1000
_CLAIM_BYTES = 16 * 2**20
_CLAIMS_A_VACUUM = 10_000


class Dispatch(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue, tasks: Tasks) -> None:
        super().__init__(replica)
        self._signals.on_queued = self._enqueued
        self._catalogue = catalogue
        self._tasks = tasks
        self.tallies = Tallies(replica.database, catalogue)
        self._claimers: dict[str, asyncio.Task[None]] = {}
        self._unclaimed: Counter[str] = Counter()
        self._woken: set[str] = set()
        self._sated: defaultdict[str, set[str]] = defaultdict(set)
        """By agent, the versions that found nothing for them in the queue as it is."""
        self._rounds_uncounted = 0
        self._claimed_since_vacuum = 0
        self._vacuum_due = asyncio.Event()
        self.instances: defaultdict[str, list[Instance]] = defaultdict(list)
        self.queued: Counter[str] = Counter()
        """About how many tasks each agent has in the queue."""
        self.arriving: Counter[str] = Counter()
        """How many more are on their way to it, in commits that have not ended."""
        self.spare_places = self._limits.max_queued_tasks // 100
        """A full queue takes this many more from owners who have fewer, or one flood would shut out everyone."""
        self.owned: Counter[tuple[str, str]] = Counter()
        """By agent and owner, about how many. A count below `spare_places` may be left out."""
        self.slot_waiters: defaultdict[str, deque[asyncio.Future[None]]] = defaultdict(deque)

    def everyone(self) -> list[Instance]:
        return [instance for instances in self.instances.values() for instance in instances]

    def add(self, instance: Instance) -> None:
        agent = instance.agent
        self.instances[agent].append(instance)
        # What no instance could take until now need not wait for the next recount.
        self._unclaimed[agent] = max(self._unclaimed[agent], self.queued[agent])
        self._sated.pop(agent, None)
        self.wake(agent)

    def takers(self, record: Record, live: Collection[str]) -> Collection[str]:
        """Those of the `live` versions that may start a task."""
        plan = self._catalogue.steering.get(record.agent)
        return plan.takers(plan.is_for_canary(record.id), live) if plan else live

    def versions_here(self, record: Record) -> set[str]:
        """Those that can run the task on this replica."""
        instances = self.instances.get(record.agent, ())
        return {each.version for each in instances if record.action in each.offers.runs and not each.draining}

    def pick(self, agent: str, record: Record, *, jump: bool = False) -> Instance | None:
        """The least busy instance with a slot that no queued task is owed, unless told to `jump` the queue."""
        best, most, total, owed = None, 0, 0, 0 if jump else self._unclaimed[agent]
        instances = self.instances.get(agent, [])
        if agent in self._catalogue.steering:
            # A call that jumps the queue was brought to this replica for the best version that it could get.
            serving = self._catalogue.serving(agent).items()
            anywhere = [version for version, offers in serving if record.action in offers.runs]
            takers = self.takers(record, self.versions_here(record) if jump else anywhere)
            instances = [each for each in instances if each.version in takers]
        # Among very many, the least busy of a few will do.
        if len(instances) > _COMPARED:
            start = random.randrange(len(instances))
            instances = instances[start:] + instances[:start]
        for seen, instance in enumerate(instances):
            if seen >= _COMPARED and total > owed:
                break
            free = instance.free
            if free > 0 and record.action in instance.offers.runs and not instance.is_full_at(record.depth):
                total += free
                if free > most:
                    best, most = instance, free
        return best if total > owed else None

    def send(self, instance: Instance, hold: Hold) -> None:
        instance.peer.notify(methods.RUN, hold.record.run())
        hold.sent = True
        hold.record.input = None

    def release(self, instance: Instance, hold: Hold) -> None:
        instance.release(hold)
        self.wake(instance.agent)

    def drop(self, instance: Instance, hold: Hold) -> None:
        """Tell the instance that an attempt is over."""
        instance.peer.notify(methods.DROP, Held(hold.record.id, hold.record.attempt))
        self.release(instance, hold)

    def drop_tasks(self, states: dict[str, str]) -> None:
        """They have been stopped: `canceled`, or `failed` by their deadline."""
        for instance in self.everyone():
            for id in states.keys() & instance.holds.keys():
                self.tallies.count(instance, instance.holds[id], failed=states[id] == "failed")
                self.drop(instance, instance.holds[id])

    @contextlib.contextmanager
    def waiting(self, instance: Instance, hold: Hold) -> Iterator[None]:
        instance.count_waits(hold, 1)
        self.wake(instance.agent)
        try:
            yield
        finally:
            instance.count_waits(hold, -1)

    def _enqueued(self, agent: str, count: int) -> None:
        self.queued[agent] += count
        if self.instances.get(agent):
            self._unclaimed[agent] += count
            # To find nothing, a claim reads the whole queue. For a long one, once a recount is enough.
            if self.queued[agent] < _SHORT_QUEUE:
                self._sated.pop(agent, None)
        self.wake(agent)

    def wake(self, agent: str) -> None:
        """A slot may have come free."""
        queue_waits = self._unclaimed[agent] and self.instances.get(agent)
        waiters = self.slot_waiters.get(agent)
        # Read-only calls and the queue each get half of the slots, so that neither can starve the other.
        if waiters and not (queue_waits and random.random() < 0.5):
            while waiters:
                if not (waiter := waiters.popleft()).done():
                    waiter.set_result(None)
                    return
        if queue_waits:
            self._woken.add(agent)
            if agent not in self._claimers:
                self._claimers[agent] = asyncio.create_task(self._keep_claiming(agent))

    async def recount(self) -> None:
        """Learn of the tasks that were queued by other replicas, or queued again."""
        # Counting a long queue is costly, and it changes little in a round.
        self._rounds_uncounted += 1
        if self._rounds_uncounted <= min(self.queued.total() // _COUNTED_A_ROUND, 3):
            return
        self._rounds_uncounted = 0
        before = self.queued.copy()
        rows = await self._database.fetch(SQL["backlog"], self.spare_places)
        counted = Counter({row["agent"]: row["tasks"] for row in rows})
        for agent in counted.keys() | self.queued.keys():
            # The count may or may not hold what came and went meanwhile. Within that doubt, our own stands.
            own, change = self.queued[agent], self.queued[agent] - before[agent]
            least = counted[agent] + min(change, 0) - self.arriving[agent]
            self.queued[agent] = min(max(own, least), counted[agent] + max(change, 0))
        self.queued = +self.queued
        self.owned = Counter({(row["agent"], owner): n for row in rows for owner, n in row["owners"] or ()})
        self._sated.clear()
        for agent, tasks in counted.items():
            # While a claim is under way the count already holds what it is taking.
            if agent not in self._claimers:
                self._unclaimed[agent] = tasks
            self.wake(agent)

    async def keep_vacuuming(self) -> None:
        """Each claim reads past the dead rows of earlier ones, and autovacuum comes only once a minute."""
        while await self._vacuum_due.wait():
            self._claimed_since_vacuum = 0
            try:
                await self._database.fetch(SQL["vacuum"])
            except Exception as error:
                log.warning("The queue was not vacuumed: %r", error)
            self._vacuum_due.clear()

    async def _keep_claiming(self, agent: str) -> None:
        try:
            while agent in self._woken and not self._signals.closing:
                self._woken.remove(agent)
                await self._share_out(agent)
        except Unreachable as error:
            log.warning("Queued tasks of %s wait: %s", agent, error.message)
        finally:
            del self._claimers[agent]

    async def _share_out(self, agent: str) -> None:
        instances, sated = self.instances[agent], self._sated[agent]
        ready = [each for each in instances if each.free > 0 and each.version not in sated]
        ready.sort(key=lambda each: -each.free)
        expected, claimed = self._unclaimed[agent], Counter[str]()
        for index, instance in enumerate(ready):
            share = math.ceil((expected - claimed.total()) / (len(ready) - index))
            # With half of its slots at a time, the instance runs one claim's tasks while the next are claimed.
            if (slots := min(instance.free, share, math.ceil(instance.concurrency / 2), _CLAIM_TASKS)) > 0:
                claimed[instance.version] += await self._claim(instance, slots)
        sated.update(version for version, tasks in claimed.items() if not tasks)
        if taken := claimed.total():
            self._unclaimed[agent] -= taken
            self.wake(agent)
        elif ready and all(each.draining or each.version in sated for each in instances):
            # The count was stale, or what is queued must wait. The next recount tries again.
            self._unclaimed[agent] -= expected
            sated.clear()

    def _precedence(self, instance: Instance) -> tuple[Any, ...]:
        """The agent's rollout, as a claim takes it."""
        if not (plan := self._catalogue.steering.get(instance.agent)):
            return None, None, 0, (), (), ()
        rivals = [
            (version, action, for_canary)
            for version, offers in self._catalogue.serving(instance.agent).items()
            for for_canary in (False, True)
            if plan.place(version, for_canary) < plan.place(instance.version, for_canary)
            for action in offers.runs
        ]
        return plan.withdrawn, plan.canary, plan.canary_lots, *columns(rivals, 3)

    async def _claim(self, instance: Instance, slots: int) -> int:
        instance.reserved += slots
        try:
            rows = await self._database.fetch(
                SQL["claim"],
                instance.id,
                instance.agent,
                instance.version,
                list(instance.offers.runs),
                instance.full_depths(),
                SUSPECT_LOSSES,
                0 if instance.runs_suspect() else 1,
                slots,
                _CLAIM_BYTES,
                *self._precedence(instance),
            )
        finally:
            instance.reserved -= slots
        for row, record in zip(rows, map(self._tasks.record, rows), strict=True):
            waited(f"queue {record.action}", record.traceparent, record.id, row["since"])
            self.send(instance, instance.hold(record))
            self._signals.updated(record.id, record.updates)
        self.queued[instance.agent] -= len(rows)
        self._claimed_since_vacuum += len(rows)
        if self._claimed_since_vacuum > _CLAIMS_A_VACUUM:
            self._vacuum_due.set()
        return len(rows)
