"""Shows an agent's contracts and saved work to a version that has yet to ship. No task is taken or changed."""

import msgspec
from msgspec import Raw

from waypost.errors import Error
from waypost.wire.models import Manifest
from waypost.wire.survey import Contracts, ListWork, LoadWork, OfAgent, SavedWork, Work, WorkPage
from waypost_registry.core import audit
from waypost_registry.core.attempts import Attempts
from waypost_registry.core.memory import Threads
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.store.database import queries

SQL = queries(__file__)

_LATEST_USES = 10_000
_PAGE = 1000


class Survey(Part):
    def __init__(self, replica: Replica, attempts: Attempts, threads: Threads) -> None:
        super().__init__(replica)
        self._attempts = attempts
        self._threads = threads

    async def contracts(self, caller: Caller, request: OfAgent) -> Contracts:
        _require(caller, request.agent)
        await self._database.atomically(audit.add, caller.name, "check", request.agent)
        versions = {
            row["version"]: msgspec.json.decode(row["manifest"], type=Manifest)
            for row in await self._database.fetch(SQL["versions"], request.agent)
        }
        actions = {f"{request.agent}.{spec.name}" for each in versions.values() for spec in each.actions}
        events = {taken.event for each in versions.values() for taken in each.subscriptions}
        return Contracts(
            versions, await self._uses("callers", actions), await self._uses("publishers", events)
        )

    async def work(self, caller: Caller, request: ListWork) -> WorkPage:
        _require(caller, request.agent)
        query = SQL["threads" if request.threads else "tasks"]
        rows = await self._database.fetch(query, request.agent, request.after or "0" * 32, _PAGE)
        return WorkPage([Work(*row) for row in rows])

    async def saved(self, caller: Caller, request: LoadWork) -> SavedWork:
        _require(caller, request.agent)
        query = SQL["thread" if request.is_thread else "unfinished"], request.id, request.agent
        if not (row := await self._database.one(*query)):
            return SavedWork(gone=True)
        saved, first = SavedWork(on_thread=bool(row["thread"])), request.after == (0, 0)
        if first and row["thread"]:
            saved.thread = await self._threads.state(row["thread"])
        if request.is_thread:
            return saved
        if first:
            saved.input = Raw(self._cipher.open(row["input"], f"{request.id}/input"))
        page = await self._attempts.log(request.id, request.after)
        saved.checkpoints, saved.next = page.checkpoints, page.next
        # A task that ended meanwhile has advanced its thread, and the two no longer belong together.
        return saved if await self._database.one(*query) else SavedWork(gone=True)

    async def _uses(self, query: str, names: set[str]) -> dict[str, dict[str, int]]:
        uses: dict[str, dict[str, int]] = {}
        for name, caller, count in await self._database.fetch(SQL[query], [*names], _LATEST_USES):
            uses.setdefault(name, {})[caller] = count
        return uses


def _require(caller: Caller, agent: str) -> None:
    """The agent's own token could read the same by taking the work."""
    if caller.agent != agent and not caller.has(ADMIN):
        raise Error("forbidden", f"Checking {agent} needs that agent's token, or the scope {ADMIN!r}.")
