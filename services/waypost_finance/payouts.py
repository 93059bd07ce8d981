"""Keeps the ledger and the provider in step. The ledger reserves an amount first, and Stripe then pays it."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta

from waypost import Error
from waypost_finance.ledger import Ledger
from waypost_finance.models import NewPayment, Payment, Refund
from waypost_finance.money import Currency
from waypost_finance.period import Period
from waypost_finance.stripe_api import Stripe, from_units, outcome_of, to_units

FOLLOW_SECONDS = 600
CLOCK_SLACK = timedelta(days=1)

log = logging.getLogger(__name__)


class Payouts:
    def __init__(self, ledger: Ledger, stripe: Stripe | None = None) -> None:
        self.ledger = ledger
        self.stripe = stripe

    async def record_payment(self, new: NewPayment, *, recorded_by: str) -> Payment:
        if new.provider == "ledger" and new.provider_payment_id:
            raise Error("invalid_input", "A payment in the ledger alone has no provider_payment_id.")
        if new.provider == "ledger" or not (new.provider or new.provider_payment_id or self.stripe):
            return await self.ledger.record_payment(new, recorded_by=recorded_by)

        currency, id = Currency.from_code(new.currency), new.provider_payment_id or new.payment_id
        amount = currency.to_minor(new.amount)
        charge = await self._stripe().charge(id)
        if not charge or charge.status != "succeeded" or not charge.captured:
            raise Error("not_found", f"Stripe has received no payment {id}. Check the id and the account.")
        if (charge.amount_captured, charge.currency.upper()) != (to_units(amount, currency), currency.code):
            received = f"{from_units(charge.amount_captured, charge.currency)} {charge.currency.upper()}"
            raise Error("conflict", f"Stripe received {received} for {id}, not {currency.show(amount)}.")
        return await self.ledger.record_payment(new, recorded_by=recorded_by, charge=charge.id)

    def check_payable(self, amount: int, currency: Currency) -> None:
        self._stripe()
        to_units(amount, currency)

    async def pay(self, refund: Refund) -> Refund:
        """Have Stripe make a refund that is unconfirmed."""
        booking = await self.ledger.booking(refund)
        if booking.refund.status != "unconfirmed":
            return booking.refund
        return await self.ledger.settle(booking, await self._stripe().pay(booking))

    async def catch_up(self, also: Period | None = None) -> list[Refund]:
        """Book what has become of Stripe's refunds, and return those that it has not yet confirmed."""
        # The ledger is read first, so that what Stripe says is the newer of the two.
        bookings = await self.ledger.unsettled(also)
        if sent := [each for each in bookings if each.refund.provider_refund_id]:
            start, end = sent[0].refund.refunded_at - CLOCK_SLACK, datetime.now(UTC) + CLOCK_SLACK
            known = {each.id: each for each in await self._stripe().refunds(start, end)}
            for booking in sent:
                id = str(booking.refund.provider_refund_id)
                if id not in known:
                    known |= {each.id: each for each in await self._stripe().refunds_of(booking.charge)}
                if id in known:
                    _warn_if_failed(await self.ledger.settle(booking, outcome_of(known[id])))
        return [each.refund for each in bookings if each.refund.status == "unconfirmed"]

    async def follow(self) -> None:
        """Runs beside the agent's tasks, since a refund can change weeks after its task has ended."""
        while True:
            try:
                unconfirmed = await self.catch_up()
                # One refund that Stripe keeps failing to answer for must not hold up the rest.
                for refund in unconfirmed:
                    try:
                        _warn_if_failed(await self.pay(refund))
                    except Error as error:
                        log.warning("Refund %s is still unconfirmed. %s", refund.refund_id, error.message)
            except Exception:
                log.exception("Could not follow Stripe's refunds. The next try is in %d s.", FOLLOW_SECONDS)
            await asyncio.sleep(FOLLOW_SECONDS)

    def _stripe(self) -> Stripe:
        if not self.stripe:
            raise Error(
                "unavailable", "This is a Stripe payment, but the agent has no WAYPOST_FINANCE_STRIPE_KEY."
            )
        return self.stripe


def _warn_if_failed(refund: Refund) -> None:
    if refund.status == "failed":
        log.warning("Refund %s failed, so its customer has not been paid.", refund.refund_id)
