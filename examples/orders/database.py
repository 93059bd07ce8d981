"""The orders agent's own PostgreSQL."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg

from waypost import Error, setting

_pool: asyncpg.Pool


@asynccontextmanager
async def opened() -> AsyncIterator[None]:
    global _pool
    if not (url := setting("ORDERS_DATABASE_URL")):
        raise Error(
            "invalid_input", "Set WAYPOST_ORDERS_DATABASE_URL to a PostgreSQL database for the orders."
        )
    async with asyncpg.create_pool(url, min_size=1, max_size=8) as _pool:
        async with transaction() as database:
            # Instances may start at the same moment.
            await database.execute("select pg_advisory_xact_lock(1)")
            await database.execute(Path(__file__).with_name("schema.sql").read_text())
        yield


@asynccontextmanager
async def transaction() -> AsyncIterator[asyncpg.Connection]:
    async with _pool.acquire() as connection, connection.transaction():
        yield connection
