"""What `waypost.testing` does to a mesh of its own that no door allows: move its clock, and empty it."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

import asyncpg

from waypost.errors import Error
from waypost.settings import LocalMesh
from waypost_registry.local import home as layout
from waypost_registry.rules.access import AGENT_SCOPES
from waypost_registry.store.database import queries

SQL = queries(__file__)

_POLL_SECONDS = 0.02
_STEADY_SECONDS = 1
_DUE_SECONDS = 60


class Controls:
    def __init__(self, home: Path) -> None:
        self._home = home

    def token(self, subject: str, scopes: Sequence[str]) -> str:
        return layout.token(self._home, subject, scopes)

    def agent_token(self, agent: str, scopes: Sequence[str] | None) -> str:
        return layout.token(self._home, f"agent:{agent}", AGENT_SCOPES if scopes is None else scopes, agent)

    async def agents(self) -> list[str]:
        async with self._connect() as connection:
            return [row["agent"] for row in await connection.fetch(SQL["agents"])]

    async def bury(self, instance: str) -> None:
        async with self._connect() as connection:
            await connection.execute(SQL["bury"], instance)

    async def empty(self, staying: list[str]) -> None:
        """Delete all data, and all agents but these."""
        async with self._connect() as connection:
            await _rewrite(connection, "emptying")
            await connection.execute(SQL["forget_instances"], staying)
            await connection.execute(SQL["forget_versions"], staying)

    async def advance(self, seconds: float, patience: float) -> None:
        """Leases run on the database's clock too, so that stays, and the stored times move back."""
        async with self._connect() as connection:
            await _rest(connection, patience)
            while seconds > 0:
                step = await connection.fetchval(SQL["next_step"], seconds)
                await _rewrite(connection, "ageing", step)
                seconds -= step
                await _rest(connection, patience)

    async def rest(self, patience: float) -> list[str]:
        """Wait until nothing moves. Gives the actions that are still busy after `patience` seconds."""
        async with self._connect() as connection:
            return await _rest(connection, patience)

    @contextlib.asynccontextmanager
    async def _connect(self) -> AsyncIterator[Any]:
        mesh = LocalMesh.read(self._home)
        assert mesh
        # No trigger is to take these writes for changes of state.
        settings = {"session_replication_role": "replica", "synchronous_commit": "off", "jit": "off"}
        connection = await asyncpg.connect(mesh.database_url, server_settings=settings)
        try:
            yield connection
        finally:
            await connection.close()


async def _rewrite(connection: Any, name: str, *arguments: Any) -> None:
    """Run, as one transaction, the statements that a query writes."""
    statements = await connection.fetchval(SQL[name], *arguments)
    while True:
        with contextlib.suppress(asyncpg.DeadlockDetectedError):
            await connection.execute(statements)
            return


async def _rest(connection: Any, patience: float) -> list[str]:
    began = steady_since = time.monotonic()
    before = None
    while rows := await connection.fetch(SQL["moving"]):
        now = time.monotonic()
        if rows != before:
            before, steady_since = rows, now
        due, busy = ([row["action"] for row in rows if row["doing"] == doing] for doing in ("due", "busy"))
        if due:
            if now - steady_since > _DUE_SECONDS:
                raise Error("unavailable", f"The time of {due[0]} has come, but the registry has not acted.")
        # One that waits and is not parked may have other work under way, or may be one that never parks.
        elif now - began >= patience or (not busy and now - steady_since > _STEADY_SECONDS):
            return busy
        await asyncio.sleep(_POLL_SECONDS)
    return []
