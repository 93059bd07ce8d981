"""The ledger's PostgreSQL: its pool, its migrations, and transactions that outlast a lost connection."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

import asyncpg
from tenacity import (
    AsyncRetrying,
    RetryError,
    retry_if_exception_type,
    stop_after_delay,
    wait_random_exponential,
)

from waypost import Error

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

type Connection = PoolConnectionProxy[asyncpg.Record]
Isolation = Literal["read_committed", "repeatable_read"]

PACKAGE = files("waypost_finance")
ATTEMPT_SECONDS = 10
# Seconds to keep trying a database that is out of reach. Giving up on a write leaves its outcome in doubt.
WRITE_PATIENCE = 120
READ_PATIENCE = 10
CONNECTION_FAULTS = (
    OSError,  # includes TimeoutError
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,  # shutting down, starting up, or the session was ended
    asyncpg.TooManyConnectionsError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,  # a failover is under way
    # The driver raises these two when a connection dies between statements.
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


def load_queries(filename: str) -> dict[str, str]:
    """Split a file at its `-- name:` lines."""
    _, *parts = re.split(r"^-- name: (\w+)\n", (PACKAGE / filename).read_text("utf-8"), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


SQL = load_queries("database.sql")


class Database:
    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    async def write[T](self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """A commit can succeed and its reply be lost, so `work` must be safe to repeat."""
        # Under read committed, a statement after a lock sees what the last holder wrote.
        return await self._transact(work, "read_committed", WRITE_PATIENCE)

    async def read[T](self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """All of `work`'s statements see the books as of one moment."""
        return await self._transact(work, "repeatable_read", READ_PATIENCE)

    async def _transact[T](
        self, work: Callable[[Connection], Awaitable[T]], isolation: Isolation, patience: float
    ) -> T:
        """Run `work` in a transaction, starting again for `patience` seconds while connections fail."""
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(CONNECTION_FAULTS),
            wait=wait_random_exponential(multiplier=0.05, max=1),
            stop=stop_after_delay(patience),
        )
        try:
            return await retrying(self._attempt, work, isolation)
        except RetryError as error:
            fault = error.last_attempt.exception()
            raise Error(
                "unavailable",
                f"The ledger's database was out of reach for {patience:g} s ({type(fault).__name__}). "
                "A payment or refund may have been booked: once it is back, finance.payment shows which.",
            ) from fault

    async def _attempt[T](self, work: Callable[[Connection], Awaitable[T]], isolation: Isolation) -> T:
        async with self._pool.acquire(timeout=ATTEMPT_SECONDS) as connection:
            # Cut, not cancelled: a rollback would wait on the same silent connection.
            cutoff = asyncio.get_running_loop().call_later(ATTEMPT_SECONDS, connection.terminate)
            try:
                async with connection.transaction(isolation=isolation):
                    await connection.execute(SQL["begin_safely"])
                    return await work(connection)
            except asyncpg.ReadOnlySQLTransactionError:
                # After a failover these connections may lead to a standby, for as long as they stay open.
                await self._pool.expire_connections()
                raise
            finally:
                cutoff.cancel()


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Connect, and bring the schema up to date."""
    # Behind a pooler in transaction mode, a statement prepared on one connection is missing on the next.
    async with asyncpg.create_pool(
        url, min_size=0, max_size=8, init=_keep_text_in_bytea, statement_cache_size=0
    ) as pool:
        async with pool.acquire() as connection:
            await _migrate(connection)
        yield Database(pool)


async def _keep_text_in_bytea(connection: asyncpg.Connection[asyncpg.Record]) -> None:
    await connection.set_type_codec(
        "bytea", schema="pg_catalog", encoder=str.encode, decoder=bytes.decode, format="binary"
    )


async def _migrate(connection: Connection) -> None:
    migrations = {
        file.name: file for file in (PACKAGE / "migrations").iterdir() if file.name.endswith(".sql")
    }
    async with connection.transaction(isolation="read_committed"):
        await connection.execute(SQL["begin_safely"])
        await connection.execute(SQL["begin_migrating"])
        for name in sorted(migrations):
            if await connection.fetchval(SQL["claim_migration"], name):
                await connection.execute(migrations[name].read_text("utf-8"))
