"""The record of who called, answered, cancelled and erased what. It holds names and ids, and no payload."""

from waypost.wire.models import Audit, AuditEntry, ListAudit, new_id
from waypost_registry.rules.access import OPERATE, Caller
from waypost_registry.store.database import Connection, Database, queries

SQL = queries(__file__)


async def add(connection: Connection, actor: str, act: str, what: str, task: str | None = None) -> None:
    """Call it in the transaction that does the act."""
    await connection.execute(SQL["add"], new_id(), actor, act, what, task)


async def page(database: Database, caller: Caller, query: ListAudit) -> Audit:
    caller.require(OPERATE, "Reading the audit record")
    async with database.transaction() as connection:
        await connection.execute(SQL["plan_each_time"])
        rows = await connection.fetch(SQL["page"], query.before or "f" * 32, query.actor, query.limit)
    return Audit([AuditEntry(*row) for row in rows])
