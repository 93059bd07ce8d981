"""What the books say: the trial balance, and a statement of the cash account."""

from datetime import datetime
from decimal import Decimal
from itertools import groupby
from typing import Literal
from zoneinfo import ZoneInfo

from asyncpg import Record
from pydantic import BaseModel, Field

from waypost_finance.database import Connection, Database, load_queries
from waypost_finance.money import Currency
from waypost_finance.period import Period

SQL = load_queries("statement.sql")
# So that a page of the longest ids still fits in one output.
PAGE = 2000


class AccountTotal(BaseModel):
    account: str
    debits: Decimal
    credits: Decimal


class CurrencyTotal(BaseModel):
    currency: str
    debits: Decimal
    credits: Decimal
    accounts: list[AccountTotal]


class TrialBalance(BaseModel):
    balanced: bool = Field(description="Whether debits equal credits in every currency.")
    currencies: list[CurrencyTotal]


class StatementRequest(Period):
    after: int = Field(default=0, ge=0, lt=2**63, description="The `next` of the page before.")


class Summary(BaseModel):
    currency: str
    opening: Decimal
    received: Decimal
    refunded: Decimal
    returned: Decimal = Field(description="Refunds that came back after they were paid.")
    closing: Decimal
    owed: Decimal = Field(description="Refunds booked but not yet paid when the period ends.")


class Line(BaseModel):
    entry: int
    at: datetime
    kind: Literal["payment", "refund", "returned"]
    payment_id: str
    refund_id: str | None
    currency: str
    amount: Decimal = Field(description="Negative for money that went out.")
    balance: Decimal


class Statement(BaseModel):
    currencies: list[Summary] = Field(description="For the whole period, on every page.")
    lines: list[Line]
    next: int | None = Field(description="If there are more lines, pass this as `after`.")


async def trial_balance(database: Database) -> TrialBalance:
    rows = await database.read(lambda connection: connection.fetch(SQL["sum_accounts"]))
    totals = [_to_total(list(accounts), currency) for currency, accounts in groupby(rows, Currency.of)]
    return TrialBalance(balanced=all(total.debits == total.credits for total in totals), currencies=totals)


async def statement(database: Database, request: StatementRequest) -> Statement:
    period = (request.start, request.end, request.currency)

    async def read(connection: Connection) -> tuple[list[Record], list[Record]]:
        sums = await connection.fetch(SQL["sum_cash"], *period)
        return sums, await connection.fetch(SQL["list_cash"], *period, request.after, PAGE + 1)

    sums, rows = await database.read(read)
    openings = {Currency.of(row): row["opening"] for row in sums}
    lines = [_to_line(row, openings[Currency.of(row)], ZoneInfo(request.time_zone)) for row in rows[:PAGE]]
    return Statement(
        currencies=list(map(_to_summary, sums)), lines=lines, next=lines[-1].entry if rows[PAGE:] else None
    )


def _to_summary(row: Record) -> Summary:
    sums = {name: Currency.of(row).to_major(row[name]) for name in Summary.model_fields if name != "currency"}
    return Summary(currency=row["currency"], **sums)


def _to_line(row: Record, opening: Decimal, zone: ZoneInfo) -> Line:
    currency = Currency.of(row)
    return Line(
        entry=row["entry_id"],
        at=row["booked_at"].astimezone(zone),
        kind="payment" if not row["refund_id"] else "refund" if row["amount"] < 0 else "returned",
        payment_id=row["payment_id"],
        refund_id=row["refund_id"] and str(row["refund_id"]),
        currency=currency.code,
        amount=currency.to_major(row["amount"]),
        balance=currency.to_major(opening + row["moved"]),
    )


def _to_total(rows: list[Record], currency: Currency) -> CurrencyTotal:
    return CurrencyTotal(
        currency=currency.code,
        debits=currency.to_major(sum(row["debits"] for row in rows)),
        credits=currency.to_major(sum(row["credits"] for row in rows)),
        accounts=[
            AccountTotal(
                account=row["account"],
                debits=currency.to_major(row["debits"]),
                credits=currency.to_major(row["credits"]),
            )
            for row in rows
        ],
    )
