"""A task's live feed. Readers page through the stored updates, so a slow one holds nothing up."""

from collections.abc import AsyncGenerator

from msgspec import Raw

from waypost.errors import Unreachable
from waypost.wire.models import Update
from waypost_registry.core.auth import Auth
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.access import Caller
from waypost_registry.store.database import Row, queries

SQL = queries(__file__)

_PAGE_UPDATES = 500
_PAGE_BYTES = 2**20
_QUIET_SECONDS = 15


class Updates(Part):
    def __init__(self, replica: Replica, auth: Auth, tasks: Tasks) -> None:
        super().__init__(replica)
        self._auth = auth
        self._tasks = tasks

    async def follow(self, caller: Caller, id: str, after: int) -> AsyncGenerator[list[Update]]:
        """Pages of the updates after a number, until the task ends. The first comes at once; any may be empty."""
        with self._signals.watch(id, live=True) as watch:
            while True:
                self._auth.check(caller)
                record = await self._tasks.load(caller, id)
                page = []
                if after < 1:
                    first = "running" if record.started_at == record.created_at else "queued"
                    page, after = [Update(1, "state", {"state": first})], 1
                while after < record.updates:
                    rows = await self._database.fetch(SQL["page"], id, after, _PAGE_UPDATES, _PAGE_BYTES)
                    after = rows[-1]["number"] if rows else record.updates
                    shown = record.shows_values(caller)
                    yield page + [self._update(id, row) for row in rows if shown or row["data"] is None]
                    page = []
                if record.ended and after <= record.updates:
                    page.append(
                        Update(record.updates + 1, "state", {"state": record.state}, record.view(caller))
                    )
                yield page
                if record.ended:
                    return
                if self._signals.closing:
                    raise Unreachable("The registry is shutting down.")
                watch.seen = after
                await watch.wait(_QUIET_SECONDS)

    def _update(self, task: str, row: Row) -> Update:
        if row["data"] is None:
            return Update(row["number"], row["kind"], {"state": row["state"]})
        return Update(row["number"], row["kind"], Raw(self._cipher.open(row["data"], f"{task}/update")))
