"""The statement, and reconciling with the caller's records."""

import pytest

from finance.books import reconcile, record, refund
from waypost import Error
from waypost_finance import statement
from waypost_finance.reconciliation import ReconciliationRequest
from waypost_finance.statement import StatementRequest


@pytest.fixture
def at(sql):
    async def set_clock(moment):
        for table, column in (
            ("payments", "recorded_at"),
            ("refunds", "refunded_at"),
            ("entries", "booked_at"),
        ):
            await sql.execute(f"ALTER TABLE {table} ALTER {column} SET DEFAULT '{moment}'")

    return set_clock


async def test_a_statement_covers_whole_days_of_its_time_zone(ledger, at, monkeypatch):
    monkeypatch.setattr(statement, "PAGE", 2)
    await at("2026-02-28 23:59:59.9+08")
    await record(ledger, "100")
    await at("2026-03-01 00:00+08")
    await refund(ledger, "30")
    await record(ledger, "500", "JPY", "yen")
    await at("2026-03-31 23:59:59.9+08")
    await record(ledger, "0.05", payment_id="late")
    await at("2026-04-01 00:00+08")
    await refund(ledger, "1", key="april")

    march = {"first_day": "2026-03-01", "last_day": "2026-03-31", "time_zone": "Asia/Shanghai"}
    first = await statement.statement(ledger.database, StatementRequest(**march))
    second = await statement.statement(ledger.database, StatementRequest(**march, after=first.next))
    assert [list(each.model_dump(mode="json").values()) for each in first.currencies] == [
        ["CNY", "100.00", "0.05", "30.00", "0.00", "70.05", "0.00"],
        ["JPY", "0", "500", "0", "0", "500", "0"],
    ]
    assert [(line.kind, str(line.amount), str(line.balance)) for line in first.lines + second.lines] == [
        ("refund", "-30.00", "70.00"),
        ("payment", "500", "500"),
        ("payment", "0.05", "70.05"),
    ]
    assert (first.lines[0].at.isoformat(), second.next) == ("2026-03-01T00:00:00+08:00", None)


def line(kind, amount, payment_id="p", currency="CNY", **fields):
    return {"kind": kind, "payment_id": payment_id, "amount": amount, "currency": currency} | fields


async def test_reconciling_names_each_difference(ledger):
    await record(ledger)
    paid, ten, other_ten, twenty = (
        line("payment", "100"),
        *(line("refund", each) for each in ("10", "10.0", "20")),
    )
    for key, amount in enumerate(("10", "10", "20")):
        last = await refund(ledger, amount, key=str(key))
    named = twenty | {"refund_id": last.refund_id}

    for records, expected in (
        ([twenty, ten, paid, other_ten], []),
        ([paid, ten, ten, named], []),
        ([paid, ten, twenty], [("missing_outside", "10.00 CNY", None)]),
        ([paid, paid, ten, ten, twenty], [("duplicate", None, "100 CNY")]),
        ([paid, ten, ten, named, named], [("duplicate", None, "20 CNY")]),
        ([paid, ten, ten, line("refund", "20.01")], [("amount_differs", "20.00 CNY", "20.01 CNY")]),
        ([line("payment", "99"), ten, ten, twenty], [("amount_differs", "100.00 CNY", "99 CNY")]),
        ([paid | {"currency": "USD"}, ten, ten, twenty], [("currency_differs", "100.00 CNY", "100 USD")]),
        ([paid, ten, ten, twenty, line("payment", "5", "q")], [("missing_in_ledger", None, "5 CNY")]),
        (
            [paid, ten, ten, twenty | {"refund_id": "unknown"}],
            [("missing_outside", "20.00 CNY", None), ("missing_in_ledger", None, "20 CNY")],
        ),
    ):
        result = await reconcile(ledger, records=records)
        assert [(each.kind, each.ledger, each.outside) for each in result.differences] == expected
        assert (result.reconciled, result.difference_count) == (not expected, len(expected))


@pytest.mark.parametrize("code", ["RMB", "cny"])
def test_a_record_with_a_misspelt_currency_is_not_passed_over(code):
    with pytest.raises(Error, match=f"invalid_input: '{code}'"):
        ReconciliationRequest(currency="CNY", records=[line("payment", "5", currency=code)])


async def test_only_the_periods_items_are_missed(ledger, at):
    await at("2026-02-01 12:00Z")
    await record(ledger)
    await refund(ledger, "10", key="february")
    await at("2026-03-01 12:00Z")
    await refund(ledger, "10", key="march")
    march = {"first_day": "2026-03-01", "last_day": "2026-03-31"}
    assert (await reconcile(ledger, **march, records=[line("refund", "10")])).reconciled
    assert (await reconcile(ledger, **march, records=[])).difference_count == 1


async def test_an_entry_that_no_refund_explains_is_named(ledger, sql):
    await record(ledger)
    assert (await reconcile(ledger)).reconciled
    await sql.execute(
        "INSERT INTO entries (payment_id, amount) VALUES ('p', 500);"
        "INSERT INTO postings VALUES (lastval(), 'refunds', 500), (lastval(), 'cash', -500)"
    )
    assert [each.message for each in (await reconcile(ledger)).differences] == [
        "The entries of payment 'p' put 95.00 CNY in cash, but it and its refunds come to 100.00 CNY.",
        "The entries of payment 'p' put 5.00 CNY in refunds, but it and its refunds come to 0.00 CNY.",
    ]
