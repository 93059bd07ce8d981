"""The replica's round: leases, the queue, the catalogue, and news from other replicas."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence

from waypost.errors import Unreachable
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.instances import LEASE_SECONDS, Instances
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks, is_id

log = logging.getLogger("waypost.registry")

_ROUND_SECONDS = 0.5
_LATE_SECONDS = 5
_POLLED_A_ROUND = 1000


class Sweeper(Part):
    def __init__(
        self,
        replica: Replica,
        instances: Instances,
        dispatch: Dispatch,
        tasks: Tasks,
        refreshes: Sequence[Callable[[], Awaitable[None]]],
    ) -> None:
        """`refreshes` run in each round, before the queue is counted."""
        super().__init__(replica)
        self._instances = instances
        self._dispatch = dispatch
        self._tasks = tasks
        self._refreshes = refreshes
        self._watched: set[str] = set()
        self._unpolled: list[str] = []
        self._last_contact = self._contact_since = time.monotonic()
        self.in_contact = True
        self.on_lost: set[Callable[[], None]] = set()
        """Called in each round while the database stays out of reach, so that callers try another replica."""

    async def run(self) -> None:
        while True:
            round = asyncio.create_task(self._round())
            try:
                # Shielded, because cancelling a query waits for the database too, and that may be silent.
                await asyncio.wait_for(asyncio.shield(round), _LATE_SECONDS)
                self.in_contact = True
            except (Unreachable, TimeoutError) as error:
                if self.in_contact:
                    cause = error.__cause__ if isinstance(error, Unreachable) else None
                    log.warning("The database is out of reach: %r", cause or error)
                self.in_contact = False
                # Before their leases end, instances are sent to find a replica that can renew them.
                if time.monotonic() - self._last_contact > LEASE_SECONDS / 3:
                    self._instances.cut_off_all()
                    for hang_up in self.on_lost:
                        hang_up()
            except Exception:
                log.exception("The sweeper's round failed")
            finally:
                round.cancel()
            await asyncio.sleep(_ROUND_SECONDS)

    async def _round(self) -> None:
        await self._instances.renew()
        await self._database.fetch("select")
        now = time.monotonic()
        # After an outage or a freeze, leases may have lapsed through no fault of their instances.
        if not self.in_contact or now - self._last_contact > _LATE_SECONDS:
            self._contact_since = now
        self._last_contact = now
        await self._instances.expire(now - self._contact_since)
        for refresh in self._refreshes:
            await refresh()
        await self._dispatch.recount()
        if not self._unpolled:
            # Most tasks end within a round, and are never asked after.
            watched = set(self._signals.watches)
            here = {id for instance in self._dispatch.everyone() for id in instance.holds}
            self._unpolled, self._watched = list((watched - here) | (watched & self._watched)), watched
        slow: list[str] = []
        while self._unpolled and len(slow) < _POLLED_A_ROUND:
            if (id := self._unpolled.pop()) in self._signals.watches and is_id(id):
                slow.append(id)
        if slow:
            await self._tasks.poll(slow)
