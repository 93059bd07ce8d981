"""The connection pool, and named queries from `.sql` files."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import asyncpg

from waypost.errors import Error, Unreachable

Row = asyncpg.Record
if TYPE_CHECKING:
    Connection = asyncpg.pool.PoolConnectionProxy[Row]
else:
    Connection = asyncpg.Connection


_OUTAGES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.TransactionRollbackError,
)
# A replica that freezes or is cut off in mid-transaction must not keep its locks from the others.
_IDLE_LIMIT = "3s"
# Plans are kept, and one made while a table was small must still suit it when it is large.
_SERVER_SETTINGS = {
    "enable_seqscan": "off",
    "jit": "off",
    "plan_cache_mode": "force_generic_plan",
    "idle_in_transaction_session_timeout": _IDLE_LIMIT,
    "default_transaction_isolation": "read committed",
}


def queries(module: str) -> dict[str, str]:
    """The statements beside a module. Each begins with a line `-- name: NAME`."""
    parts = re.split(
        r"^-- name: (\w+)\n", Path(module).with_suffix(".sql").read_text("utf-8"), flags=re.MULTILINE
    )
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def columns(rows: list[tuple[Any, ...]], width: int) -> list[tuple[Any, ...]]:
    """Rows as one array for each column, which is how `unnest` takes them."""
    return list(zip(*rows, strict=True)) or [()] * width


@contextlib.contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except _OUTAGES as error:
        if isinstance(error, ValueError):
            raise
        raise Unreachable(f"The registry cannot use its database ({type(error).__name__}).") from error


class Database:
    def __init__(self, pool: asyncpg.Pool[Row], pooled: bool) -> None:
        self._pool = pool
        self._pooled = pooled

    @classmethod
    async def connect(cls, url: str) -> Database:
        try:
            pooled, corrections = await _examine(url)
            if pooled and corrections:
                remedy = " and ".join(f"{name} to '{value}'" for name, value in corrections.items())
                raise ValueError(f"behind a pooler, its own settings count. Set its {remedy}.")
            options: dict[str, Any] = (
                {"statement_cache_size": 0} if pooled else {"server_settings": _SERVER_SETTINGS | corrections}
            )
            pool = await asyncpg.create_pool(
                url,
                min_size=1,
                max_size=10,
                init=_prepare,
                reset=_keep,
                timeout=5,
                command_timeout=60,
                max_queries=2**62,
                **options,
            )
        except (*_OUTAGES, asyncpg.PostgresError, ValueError) as error:
            raise Error(
                "unavailable", f"The database at WAYPOST_DATABASE_URL cannot be used: {error}"
            ) from None
        return cls(pool, pooled)

    async def fetch(self, query: str, *arguments: Any) -> list[Row]:
        with _outages():
            try:
                return await self._pool.fetch(query, *arguments)
            except asyncpg.ReadOnlySQLTransactionError:
                # After a failover these connections may lead to a standby, for as long as they stay open.
                # Leases are renewed through here, so transactions need not look out for it too.
                await self._pool.expire_connections()
                raise

    async def one(self, query: str, *arguments: Any) -> Row | None:
        rows = await self.fetch(query, *arguments)
        return rows[0] if rows else None

    async def atomically[T](self, act: Callable[..., Awaitable[T]], *arguments: Any) -> T:
        """Run `act(connection, *arguments)` in a transaction, again if PostgreSQL ends it to break a deadlock."""
        while True:
            try:
                async with self.transaction() as connection:
                    return await act(connection, *arguments)
            except Unreachable as error:
                if not isinstance(error.__cause__, asyncpg.DeadlockDetectedError):
                    raise

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        with _outages():
            # Whatever the database's default: a statement after a lock must see what its last holder wrote.
            async with self._pool.acquire() as connection, connection.transaction(isolation="read_committed"):
                if self._pooled:
                    await connection.execute(
                        f"set local idle_in_transaction_session_timeout = '{_IDLE_LIMIT}'"
                    )
                yield connection

    async def close(self) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._pool.close(), 2)


async def _examine(url: str) -> tuple[bool, dict[str, str]]:
    """Whether there is a pooler, and the settings that must differ from the database's defaults.

    A pooler such as PgBouncer gives each transaction any server connection, so nothing may be kept on one.
    """
    connection = await asyncpg.connect(url, statement_cache_size=0, timeout=10)
    try:
        pooled: bool = await connection.fetchval("select pg_backend_pid()") != connection.get_server_pid()
        try:
            await connection.execute("begin")
            await connection.execute("commit")
        except _OUTAGES as error:
            raise ValueError(
                "it refused a transaction. Run its pooler in transaction or session mode."
            ) from error
        corrections = {}
        # Any other value flushes a commit before acknowledging it, and what it asks of standbys is left alone.
        if await connection.fetchval("show synchronous_commit") == "off":
            corrections["synchronous_commit"] = "on"
        if await connection.fetchval("show default_transaction_isolation") != "read committed":
            corrections["default_transaction_isolation"] = "read committed"
        return pooled, corrections
    finally:
        await connection.close()


async def _prepare(connection: asyncpg.Connection[Row]) -> None:
    await connection.set_type_codec(
        "uuid", schema="pg_catalog", encoder=bytes.fromhex, decoder=bytes.hex, format="binary"
    )


async def _keep(connection: asyncpg.Connection[Row]) -> None:
    """Nothing is left on a connection, so the pool's own reset would only cost a round trip."""
