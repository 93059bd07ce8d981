"""What the database enforces, and what the ledger does when the database fails."""

import asyncio
from decimal import Decimal

import asyncpg
import pytest

from finance.books import LIMITS, record, refund
from waypost import Error
from waypost_finance import database, limits
from waypost_finance.ledger import Ledger
from waypost_finance.models import NeedsApproval


@pytest.fixture
async def relayed(relay):
    """A ledger behind the relay, with one payment."""
    async with Ledger().open(relay.url, LIMITS) as ledger:
        await record(ledger)
        yield ledger


async def test_instances_that_start_together_share_one_schema(database_url, sql):
    async def start():
        async with Ledger().open(database_url, LIMITS) as ledger:
            await record(ledger)

    await asyncio.gather(*(start() for _ in range(6)))
    assert await sql.fetchval("SELECT count(*) FROM entries") == 1


async def test_the_database_refuses_to_change_history(ledger, sql):
    await record(ledger)
    await refund(ledger, "30")
    columns = dict.fromkeys(("payments", "refunds", "entries", "postings"), "amount") | {
        "refund_states": "step"
    }
    for role in ("origin", "replica"):
        await sql.execute(f"SET session_replication_role = {role}")
        for table, column in columns.items():
            for change in ("UPDATE {} SET {} = 1", "DELETE FROM {}", "TRUNCATE {} CASCADE"):
                with pytest.raises(asyncpg.RestrictViolationError, match="append-only"):
                    await sql.execute(change.format(table, column))


async def test_the_database_refuses_refunds_beyond_the_payment(ledger, sql):
    await record(ledger)
    first = await refund(ledger, "30")
    more = (
        "INSERT INTO refunds (payment_id, key, amount, reason, requested_by) VALUES ('p', 'b', 7001, '', '')"
    )
    with pytest.raises(asyncpg.CheckViolationError, match="exceeds its payment"):
        await sql.execute(more)
    state = "INSERT INTO refund_states (refund_id, step, status) VALUES ($1, $2, $3)"
    await sql.execute(state, first.refund_id, 2, "failed")
    await sql.execute(more)
    with pytest.raises(asyncpg.CheckViolationError, match="failed for good"):
        await sql.execute(state, first.refund_id, 3, "succeeded")


@pytest.mark.parametrize(
    ("setting", "free"),
    [
        (limits.DEFAULT, {"CNY": "1000.00", "JPY": "1000", "KWD": "300.000"}),
        ("CNY=500, JPY=20000", {"CNY": "500.00", "JPY": "20000", "USD": "0.00"}),
        ("50 JPY=0", {"USD": "50.00", "JPY": "0"}),
    ],
)
async def test_each_currency_has_its_own_approval_limit(database_url, setting, free):
    async with Ledger().open(database_url, limits.Limits.parse(setting)) as ledger:
        for code, limit in free.items():
            await record(ledger, "90000", code, payment_id=code)
            if Decimal(limit):
                assert (await refund(ledger, limit, payment_id=code)).status == "succeeded"
            least = str(Decimal(1).scaleb(Decimal(limit).as_tuple().exponent))
            held = await refund(ledger, least, key="more", payment_id=code)
            assert (type(held), held.limit, held.currency) == (NeedsApproval, Decimal(limit), code)


@pytest.mark.parametrize(
    "setting", ["1,000", "1 000", "CNY=1,000", "CNY=1 000", "RMB=5", "CNY=1 CNY=2", "CNY=-1"]
)
def test_a_limit_that_could_be_misread_is_refused(setting):
    with pytest.raises(Error, match="invalid_input"):
        limits.Limits.parse(setting)


async def test_the_database_refuses_entries_that_do_not_balance(ledger, sql):
    await record(ledger)
    entry = "INSERT INTO entries (payment_id, amount) VALUES ('p', 5);"
    for statements in (
        entry,
        entry + "INSERT INTO postings VALUES (lastval(), 'cash', 5)",
        entry + "INSERT INTO postings VALUES (lastval(), 'cash', 5), (lastval(), 'sales', -4)",
        "INSERT INTO postings VALUES (1, 'fees', 5), (1, 'refunds', -5)",
    ):
        with pytest.raises(asyncpg.CheckViolationError, match="does not balance"):
            await sql.execute(statements)


async def test_an_approved_refund_names_its_approver_and_leaves_the_limit_unused(ledger):
    await record(ledger, "5000")
    assert isinstance(await refund(ledger, "2000"), NeedsApproval)
    approved = await refund(ledger, "2000", approved_by="bob")
    assert approved.approved_by == "bob"
    assert await refund(ledger, "2000") == approved
    assert (await refund(ledger, "1000", key="small")).approved_by is None
    with pytest.raises(Error, match="exceeds_payment"):
        await refund(ledger, "2000.01", key="too much", approved_by="bob")


async def test_a_refund_outlasts_closed_connections_and_an_outage(relayed, relay, sql):
    await sql.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    await refund(relayed, "10", key="after a closed connection")

    relay.refusing = True
    relay.cut()
    asyncio.get_running_loop().call_later(0.2, setattr, relay, "refusing", False)
    await refund(relayed, "20", key="during an outage")
    assert (await relayed.payment("p")).refunded == 30


@pytest.mark.parametrize("connection", ["dropped", "silent"])
async def test_a_refund_whose_commit_is_not_acknowledged_is_reported_once(
    relayed, relay, monkeypatch, connection
):
    monkeypatch.setattr(database, "ATTEMPT_SECONDS", 1)
    relay.swallow_next_commit = True
    refunding = asyncio.create_task(refund(relayed, "100"))
    await relay.swallowed.wait()
    if connection == "dropped":
        relay.cut()
    paid = await refunding
    assert (await relayed.payment("p")).refunds == [paid]


async def test_giving_up_says_that_the_refund_may_have_been_booked(relayed, relay, monkeypatch):
    monkeypatch.setattr(database, "WRITE_PATIENCE", 0.2)
    relay.refusing = True
    relay.cut()
    with pytest.raises(Error, match=r"unavailable: .*may have been booked"):
        await refund(relayed, "30")


async def test_commits_are_flushed_whatever_the_default(database_url, sql):
    name = await sql.fetchval("SELECT current_database()")
    await sql.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    async with database.open_database(database_url) as books:
        assert await books.write(lambda connection: connection.fetchval("SHOW synchronous_commit")) == "on"


async def test_a_connection_made_to_a_read_only_server_is_replaced(relay, relayed, sql, monkeypatch):
    monkeypatch.setattr(database, "WRITE_PATIENCE", 5)
    name = await sql.fetchval("SELECT current_database()")
    await sql.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    relay.cut()
    assert await relayed.database.read(lambda each: each.fetchval("SHOW transaction_read_only")) == "on"
    await sql.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    assert (await refund(relayed, "30")).status == "succeeded"
