"""The reconciliation graph: check the books against themselves, the caller's records and Stripe."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Literal

from asyncpg import Record
from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, Field, field_validator

from waypost import Error
from waypost_finance.database import Database, load_queries
from waypost_finance.differences import Difference, Item, compare
from waypost_finance.ledger import to_refund
from waypost_finance.models import Amount, CurrencyCode, PaymentId, Refund
from waypost_finance.money import Currency
from waypost_finance.payouts import Payouts
from waypost_finance.period import Period
from waypost_finance.stripe_api import Stripe, from_units, key_for, key_of, outcome_of

SQL = load_queries("reconciliation.sql")
MAX_ITEMS = 200_000
MAX_DIFFERENCES = 1000
MAX_FAILED = 100


class OutsideRecord(BaseModel):
    kind: Literal["payment", "refund"]
    payment_id: PaymentId
    refund_id: PaymentId | None = Field(
        default=None, description="Without it, a refund is matched by amount."
    )
    amount: Amount
    currency: CurrencyCode

    @field_validator("currency")
    @classmethod
    def is_a_currency(cls, code: str) -> str:
        """Otherwise a record in RMB or cny would be left out of a reconciliation of CNY, unseen."""
        return Currency.from_code(code).code


class ReconciliationRequest(Period):
    records: list[OutsideRecord] | None = Field(
        default=None, description="What a bank or a till says of the period's payments outside Stripe."
    )


class Reconciliation(BaseModel):
    reconciled: bool = Field(default=True, description="Whether no difference was found.")
    checked: list[Literal["books", "records", "stripe"]] = []
    difference_count: int = 0
    differences: list[Difference] = Field(default=[], description=f"The first {MAX_DIFFERENCES:,}.")
    failed_refunds: list[Refund] = Field(
        default=[], description=f"The period's latest {MAX_FAILED}. Their customers have not been paid."
    )


class State(ReconciliationRequest, Reconciliation):
    def found(self, source: str, differences: Iterable[Difference]) -> dict[str, Any]:
        more = list(differences)
        return {
            "reconciled": self.reconciled and not more,
            "checked": [*self.checked, source],
            "difference_count": self.difference_count + len(more),
            "differences": (self.differences + more)[:MAX_DIFFERENCES],
        }


def reconciliation_graph(payouts: Payouts) -> StateGraph[State]:
    async def check_stripe(state: State) -> dict[str, Any]:
        assert payouts.stripe
        await payouts.catch_up(state)
        return state.found("stripe", await _against_stripe(payouts.ledger.database, payouts.stripe, state))

    async def check_records(state: State) -> dict[str, Any]:
        return state.found("records", await _against_records(payouts.ledger.database, state))

    async def check_books(state: State) -> dict[str, Any]:
        rows = await _fetch(payouts.ledger.database, "check_books", state)
        failed = await _fetch(payouts.ledger.database, "failed_refunds", state, MAX_FAILED)
        return state.found("books", map(_misbooked, rows)) | {"failed_refunds": list(map(to_refund, failed))}

    async def next_source(state: State) -> Literal["check_stripe", "check_records", "check_books"]:
        if payouts.stripe and "stripe" not in state.checked:
            return "check_stripe"
        return "check_books" if state.records is None else "check_records"

    builder = StateGraph(State)
    for node in (check_stripe, check_records, check_books):
        builder.add_node(node)
    builder.add_conditional_edges(START, next_source)
    builder.add_conditional_edges("check_stripe", next_source)
    builder.add_edge("check_records", "check_books")
    builder.add_edge("check_books", END)
    return builder


async def _against_records(database: Database, request: ReconciliationRequest) -> Iterable[Difference]:
    theirs = [
        Item(each.kind, each.payment_id, each.refund_id, Decimal(each.amount), each.currency)
        for each in request.records or []
        if request.currency in (None, each.currency)
    ]
    rows = await _items(database, request, [each.payment_id for each in theirs], [])
    ours = [_to_item(row, expected=row["in_period"] and not row["charge"]) for row in rows]
    return compare(ours, theirs, "the records")


async def _against_stripe(database: Database, stripe: Stripe, period: Period) -> Iterable[Difference]:
    charges = {each.id: each for each in await stripe.charges(period.start, period.end, MAX_ITEMS)}
    refunds = {each.id: each for each in await stripe.refunds(period.start, period.end, MAX_ITEMS)}
    named = [*charges, *(str(each.charge) for each in refunds.values())]
    rows = [row for row in await _items(database, period, [], named) if row["charge"]]
    keys = {key_for(row["charge"], row["key"]): row for row in rows if row["refund_id"]}

    # Stripe may date a payment or a refund on the other side of midnight.
    for row in rows:
        unseen = row["in_period"] and not row["refund_id"] and row["charge"] not in charges
        if unseen and (charge := await stripe.charge(row["charge"])):
            charges[charge.id] = charge
    listed = set(map(key_of, refunds.values()))
    for id in {row["charge"] for key, row in keys.items() if row["in_period"] and key not in listed}:
        refunds |= {each.id: each for each in await stripe.refunds_of(id) if key_of(each) in keys}

    payment_ids = {row["charge"]: row["payment_id"] for row in rows}
    refund_ids: dict[str | None, str] = {key: str(row["refund_id"]) for key, row in keys.items()}
    theirs = [
        Item("payment", payment_ids.get(id, id), None, *_money(each.amount_captured, each.currency))
        for id, each in charges.items()
        if each.status == "succeeded" and each.captured
    ] + [
        Item(
            "refund",
            payment_ids.get(str(each.charge), str(each.charge)),
            refund_ids.get(key_of(each), id),
            *_money(each.amount, each.currency),
            outcome_of(each).status,
        )
        for id, each in refunds.items()
    ]
    ours = [_to_item(row, expected=row["in_period"]) for row in rows]
    ours, theirs = (
        [each for each in side if period.currency in (None, each.currency)] for side in (ours, theirs)
    )
    return compare(ours, theirs, "Stripe")


async def _items(database: Database, period: Period, payments: list[str], charges: list[str]) -> list[Record]:
    rows = await _fetch(database, "list_items", period, payments, charges, MAX_ITEMS + 1)
    if len(rows) > MAX_ITEMS:
        raise Error("too_large", f"The period has over {MAX_ITEMS:,} payments and refunds. Take fewer days.")
    return rows


async def _fetch(database: Database, query: str, period: Period, *more: object) -> list[Record]:
    arguments = (period.start, period.end, period.currency, *more)
    return await database.read(lambda connection: connection.fetch(SQL[query], *arguments))


def _to_item(row: Record, *, expected: bool) -> Item:
    return Item(
        "refund" if row["refund_id"] else "payment",
        row["payment_id"],
        row["refund_id"] and str(row["refund_id"]),
        Currency.of(row).to_major(row["amount"]),
        row["currency"],
        row["status"],
        expected and row["status"] != "failed",
    )


def _money(units: int, code: str) -> tuple[Decimal, str]:
    return from_units(units, code), code.upper()


def _misbooked(row: Record) -> Difference:
    booked, due = (Currency.of(row).show(row[name]) for name in ("booked", "due"))
    return Difference(
        kind="books_differ",
        payment_id=row["payment_id"],
        ledger=booked,
        outside=due,
        message=f"The entries of payment {row['payment_id']!r} put {booked} in {row['account']}, "
        f"but it and its refunds come to {due}.",
    )
