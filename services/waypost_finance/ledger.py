"""The books. Each method is one transaction, and repeating it changes nothing more."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from decimal import Decimal

from asyncpg import Record

from waypost import Error
from waypost_finance.database import Connection, Database, load_queries, open_database
from waypost_finance.limits import Limits
from waypost_finance.models import NeedsApproval, NewPayment, Payment, Refund, RefundRequest, Status
from waypost_finance.money import Currency
from waypost_finance.period import Period

SQL = load_queries("ledger.sql")
CASH, SALES, REFUNDS, PAYABLE = "cash", "sales", "refunds", "refunds_payable"
# Booking a refund debits `refunds`. Its status says where the credit stands, so a change of status moves it.
CREDITED: dict[Status, str] = {
    "unconfirmed": PAYABLE,
    "pending": PAYABLE,
    "succeeded": CASH,
    "failed": REFUNDS,
}


@dataclass(frozen=True)
class Booking:
    """A refund as it stood at one step of its history."""

    refund: Refund
    step: int
    charge: str
    amount: int
    currency: Currency


@dataclass(frozen=True)
class Outcome:
    """What the provider says of a refund."""

    status: Status
    provider_refund_id: str | None = None
    failure: str | None = None


class Ledger:
    """Usable while `open` is entered."""

    _limits: Limits
    database: Database

    @asynccontextmanager
    async def open(self, url: str, limits: Limits) -> AsyncIterator[Ledger]:
        self._limits = limits
        async with open_database(url) as self.database:
            yield self

    async def record_payment(
        self, new: NewPayment, *, recorded_by: str, charge: str | None = None
    ) -> Payment:
        currency = Currency.from_code(new.currency)
        amount = currency.to_minor(new.amount)

        async def record(connection: Connection) -> Payment:
            if await connection.fetchval(
                SQL["add_payment"],
                new.payment_id,
                amount,
                currency.code,
                currency.decimals,
                charge,
                recorded_by,
            ):
                await connection.execute(SQL["add_entry"], new.payment_id, None, amount, CASH, SALES)
            elif (owner := await connection.fetchval(SQL["find_charge"], charge)) and owner != new.payment_id:
                raise Error("conflict", f"Stripe's {charge} is already recorded as payment {owner!r}.")
            payment = await _read_payment(connection, new.payment_id)
            held = f"{payment.amount} {payment.currency} ({payment.provider_payment_id or 'ledger'})"
            if held != (given := f"{currency.show(amount)} ({charge or 'ledger'})"):
                raise Error(
                    "conflict",
                    f"Payment {new.payment_id!r} is already recorded as {held}, not {given}. "
                    "Give another payment its own id.",
                )
            return payment

        return await self.database.write(record)

    async def refund(
        self,
        request: RefundRequest,
        *,
        key: str,
        requested_by: str,
        approved_by: str | None,
        check_payable: Callable[[int, Currency], object],
        ask_always: bool = False,
    ) -> Refund | NeedsApproval:
        """Book a refund, or return the one already booked for this payment and key.

        If Stripe is to pay it, `check_payable` may refuse its amount before anyone is asked to approve.
        """
        payment_id = request.payment_id

        async def book(connection: Connection) -> Refund | NeedsApproval:
            payment = _found(await connection.fetchrow(SQL["lock_payment"], payment_id), payment_id)
            currency = Currency.of(payment)
            amount = currency.to_minor(request.amount)

            # Before the limits: a repeat must not be refused because of its own first run.
            if earlier := await connection.fetchrow(SQL["find_refund"], payment_id, key):
                if earlier["amount"] != amount:
                    raise Error(
                        "conflict",
                        f"This key was used to refund {currency.show(earlier['amount'])} of payment "
                        f"{payment_id!r}, not {currency.show(amount)}. Give another refund its own key.",
                    )
                return to_refund(earlier)

            if payment["charge"]:
                check_payable(amount, currency)
            [(refunded, unapproved)] = await connection.fetch(SQL["sum_refunds"], payment_id)
            if amount > (left := payment["amount"] - refunded):
                raise Error(
                    "exceeds_payment",
                    f"Cannot refund {currency.show(amount)}: payment {payment_id!r} has "
                    f"{currency.show(left)} left of {currency.show(payment['amount'])}.",
                )
            # The limit is on the total, so splitting a refund does not get round it.
            unapproved_total = currency.to_major(unapproved + amount)
            limit = Decimal(0) if ask_always else self._limits.of(currency)
            if approved_by is None and unapproved_total > limit:
                return NeedsApproval(
                    amount=currency.to_major(amount),
                    currency=currency.code,
                    unapproved_total=unapproved_total,
                    limit=limit,
                )

            status: Status = "unconfirmed" if payment["charge"] else "succeeded"
            refund_id = await connection.fetchval(
                SQL["add_refund"], payment_id, key, amount, request.reason, requested_by, approved_by
            )
            await connection.execute(SQL["add_state"], refund_id, 1, status, None, None)
            await connection.execute(
                SQL["add_entry"], payment_id, refund_id, amount, REFUNDS, CREDITED[status]
            )
            return (await _read_booking(connection, payment_id, key)).refund

        return await self.database.write(book)

    async def settle(self, seen: Booking, outcome: Outcome) -> Refund:
        """Book what the provider said after `seen` was read. If the refund has moved since, that may be stale."""
        refund = seen.refund
        if outcome.status == refund.status:
            return refund

        async def move(connection: Connection) -> Refund:
            state = (outcome.status, outcome.provider_refund_id, outcome.failure)
            debit, credit = CREDITED[refund.status], CREDITED[outcome.status]
            taken = await connection.fetchval(SQL["add_state"], refund.refund_id, seen.step + 1, *state)
            if taken and debit != credit:
                await connection.execute(
                    SQL["add_entry"], refund.payment_id, refund.refund_id, seen.amount, debit, credit
                )
            return (await _read_booking(connection, refund.payment_id, refund.key)).refund

        return await self.database.write(move)

    async def booking(self, refund: Refund) -> Booking:
        return await self.database.read(lambda each: _read_booking(each, refund.payment_id, refund.key))

    async def unsettled(self, also: Period | None = None) -> list[Booking]:
        """Stripe's refunds that may still change, oldest first."""
        bounds = (also.start, also.end) if also else (None, None)
        rows = await self.database.read(lambda each: each.fetch(SQL["unsettled_refunds"], *bounds))
        return list(map(_to_booking, rows))

    async def payment(self, payment_id: str) -> Payment:
        return await self.database.read(lambda each: _read_payment(each, payment_id))


def to_refund(row: Record) -> Refund:
    return Refund.model_validate(
        dict(row.items())
        | {
            "refund_id": str(row["refund_id"]),
            "amount": Currency.of(row).to_major(row["amount"]),
            "provider": "stripe" if row["charge"] else "ledger",
        }
    )


async def _read_payment(connection: Connection, payment_id: str) -> Payment:
    payment = _found(await connection.fetchrow(SQL["get_payment"], payment_id), payment_id)
    refunds = await connection.fetch(SQL["list_refunds"], payment_id)
    currency = Currency.of(payment)
    return Payment(
        payment_id=payment_id,
        amount=currency.to_major(payment["amount"]),
        currency=currency.code,
        provider="stripe" if payment["charge"] else "ledger",
        provider_payment_id=payment["charge"],
        recorded_by=payment["recorded_by"],
        recorded_at=payment["recorded_at"],
        refunded=currency.to_major(sum(each["amount"] for each in refunds if each["status"] != "failed")),
        refunds=list(map(to_refund, refunds)),
    )


async def _read_booking(connection: Connection, payment_id: str, key: str) -> Booking:
    [row] = await connection.fetch(SQL["find_refund"], payment_id, key)
    return _to_booking(row)


def _to_booking(row: Record) -> Booking:
    return Booking(to_refund(row), row["step"], row["charge"], row["amount"], Currency.of(row))


def _found(payment: Record | None, payment_id: str) -> Record:
    if payment is None:
        raise Error(
            "not_found",
            f"There is no payment {payment_id!r}. Check the id, or record it with finance.record_payment.",
        )
    return payment
