"""Instances and their leases: joining, leaving, and what becomes of the tasks that they held."""

import contextlib
import logging
import random
from collections.abc import Callable, Iterable

from waypost.errors import Error, Unreachable
from waypost.telemetry import trace_id
from waypost.wire import methods
from waypost.wire.models import new_id
from waypost.wire.rpc import Peer
from waypost.wire.work import Heartbeat, Held, Leave, Register, Release
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.access import Caller
from waypost_registry.rules.records import MAX_LOSSES
from waypost_registry.rules.slots import Instance
from waypost_registry.store.database import columns, queries

SQL = queries(__file__)
log = logging.getLogger("waypost.registry")

LEASE_SECONDS = 15
GRACE_SECONDS = 3
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.5, 300


class Instances(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue, tasks: Tasks, dispatch: Dispatch) -> None:
        super().__init__(replica)
        self._catalogue = catalogue
        self._tasks = tasks
        self._dispatch = dispatch
        self._doubted: set[tuple[str, Held]] = set()

    def here(self) -> list[Instance]:
        return self._dispatch.everyone()

    async def register(
        self, caller: Caller, request: Register, peer: Peer, hang_up: Callable[[], None]
    ) -> Instance:
        """Admit an instance, new or back on another socket, and agree with it on what it holds."""
        agent = request.manifest.name
        if caller.agent != agent:
            raise Error(
                "forbidden",
                f"This token may not serve {agent!r}. Make one with `waypost token --agent {agent}`.",
            )
        for subscription in request.manifest.subscriptions:
            caller.require(f"mesh:subscribe:{subscription.event}", f"Subscribing to {subscription.event}")
        version, offers = await self._catalogue.add(request.manifest)
        instance = Instance(
            request.instance,
            new_id(),
            agent,
            version,
            offers,
            request.concurrency,
            caller,
            peer,
            hang_up,
            request.draining,
        )
        lease = (instance.id, agent, version, self._replica.id, instance.socket, LEASE_SECONDS)
        if not await self._database.one(SQL["lease"], *lease):
            raise Error("conflict", "Another agent or version already has an instance with this id.")
        for earlier in list(self._dispatch.instances[agent]):
            if earlier.id == instance.id:
                self._cut_off(earlier)
        records = map(self._tasks.record, await self._database.fetch(SQL["held_by"], instance.id))
        assigned = {Held(record.id, record.attempt): record for record in records}
        for held in request.held:
            if record := assigned.pop(held, None):
                instance.hold(record).sent = True
            else:
                peer.notify(methods.DROP, held)
        await self._requeue(assigned)
        await self._catalogue.refresh()
        self._dispatch.add(instance)
        log.info("Instance %s of %s %s joined", instance.id, agent, version)
        return instance

    async def beat(self, caller: Caller, instance: Instance | None, heartbeat: Heartbeat) -> None:
        """Without an `instance`, it comes from beside the instance's own socket, while its event loop is blocked."""
        if not instance:
            await self._database.fetch(SQL["extend"], heartbeat.instance, caller.agent, LEASE_SECONDS)
        elif heartbeat.held is not None:
            named, gone = {held.task for held in heartbeat.held}, []
            for hold in list(instance.holds.values()):
                hold.missed = 0 if hold.record.id in named or not hold.sent else hold.missed + 1
                # One miss may be a task that was on its way there.
                if hold.missed > 1 and instance.peer.unsent_bytes == 0:
                    gone.append(hold)
            attempts = (Held(hold.record.id, hold.record.attempt) for hold in gone)
            await self._requeue(attempts, interrupted=True, lost=True)
            # Only now: without its hold, an attempt whose loss was not stored would pass for one that never started.
            for hold in gone:
                self._dispatch.drop(instance, hold)

    async def release(self, instance: Instance, request: Release) -> None:
        """An attempt gives its task back: to hand it over, to be tried again later, or because it cannot go on."""
        hold = instance.holding(request.task, request.attempt)
        pause = None
        if request.failed:
            pause = min(_FIRST_RETRY_SECONDS * 2 ** min(hold.record.failures, 20), _LONGEST_RETRY_SECONDS)
            pause *= random.uniform(0.5, 1)
            self._dispatch.tallies.count(instance, hold, failed=True)
        reason = (
            request.declined and f"Version {instance.version} cannot go on from its state: {request.declined}"
        )
        rows = await self._database.fetch(
            SQL["release"], request.task, request.attempt, new_id(), pause, reason
        )
        self._dispatch.release(instance, hold)
        self._announce(rows)

    async def closed(self, instance: Instance) -> None:
        """Its socket has closed. Unless this replica is the cause, it has only a short grace to come back."""
        if self._remove(instance) and not self._signals.closing:
            self._dispatch.tallies.count_death(instance)
            with contextlib.suppress(Unreachable):
                await self._database.fetch(SQL["close"], instance.id, instance.socket, GRACE_SECONDS)

    async def leave(self, instance: Instance, request: Leave) -> None:
        """It is stopping on purpose, so what it still holds moves on at once and counts no loss."""
        instance.left = True
        self._remove(instance)
        held = {
            Held(row["id"], row["attempt"]) for row in await self._database.fetch(SQL["held_by"], instance.id)
        }
        await self._requeue(held.intersection(request.interrupted), interrupted=True)
        await self._requeue(held.difference(request.interrupted))
        await self._database.fetch(SQL["leave"], instance.id, instance.socket)

    async def renew(self) -> None:
        """Extend the leases of those heard from, and settle where memory and the database disagree."""
        instances = {each.socket: each for each in self._dispatch.everyone()}
        heard = [(each.id, each.socket, each.draining) for each in instances.values() if each.heard]
        for instance in instances.values():
            instance.heard = False
        if not instances:
            return
        rows = await self._database.fetch(SQL["renew"], *columns(heard, 3), LEASE_SECONDS, self._replica.id)
        assigned = {(row["socket"], Held(row["task"], row["attempt"])) for row in rows if row["task"]}
        for socket in instances.keys() - {row["socket"] for row in rows}:
            self._cut_off(instances.pop(socket))
        await self._reconcile(instances, {each for each in assigned if each[0] in instances})

    async def expire(self, contact_seconds: float) -> None:
        """End the leases that ran out while their instances could have renewed them, and queue their tasks again."""
        if contact_seconds >= GRACE_SECONDS:
            rows = await self._database.fetch(SQL["expire"], contact_seconds >= LEASE_SECONDS)
            await self._requeue((Held(*row) for row in rows), interrupted=True, lost=True)

    def cut_off_all(self) -> None:
        for instance in self._dispatch.everyone():
            self._cut_off(instance)

    async def _reconcile(self, instances: dict[str, Instance], assigned: set[tuple[str, Held]]) -> None:
        holds = {
            (socket, Held(id, hold.record.attempt)): hold
            for socket, instance in instances.items()
            for id, hold in instance.holds.items()
            if hold.record.attempt
        }
        doubted = (assigned - holds.keys()) | {
            key for key, hold in holds.items() if hold.sent and key not in assigned
        }
        # A commit in flight looks the same for a moment, so only what is seen twice counts.
        confirmed, self._doubted = doubted & self._doubted, doubted
        for socket, held in confirmed:
            if hold := holds.get((socket, held)):
                self._dispatch.drop(instances[socket], hold)
        await self._requeue((held for _, held in confirmed - holds.keys()))

    async def _requeue(
        self, attempts: Iterable[Held], *, interrupted: bool = False, lost: bool = False
    ) -> None:
        """Unless `interrupted`, the attempts never started."""
        if not (given := [(each.task, each.attempt) for each in attempts]):
            return
        rows = await self._database.fetch(
            SQL["requeue"], *columns(given, 2), interrupted, int(lost), MAX_LOSSES
        )
        for row in rows:
            ids = {"task_id": row["id"], "trace_id": trace_id(row["traceparent"])}
            log.info("Task %s is %s after attempt %d", row["id"], row["state"], row["attempt"], extra=ids)
        self._announce(rows)

    def _cut_off(self, instance: Instance) -> None:
        # One that is leaving has no lease either, and is still owed its reply.
        if self._remove(instance):
            instance.hang_up()

    def _remove(self, instance: Instance) -> bool:
        instances = self._dispatch.instances[instance.agent]
        if present := instance in instances:
            instances.remove(instance)
        instance.draining = True
        return present
