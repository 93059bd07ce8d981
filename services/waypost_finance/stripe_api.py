"""Stripe, through its official library: its units, its keys and its errors."""

import hashlib
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from decimal import Decimal

import stripe
from tenacity import AsyncRetrying, retry_if_exception, stop_after_delay, wait_random_exponential

from waypost import Error
from waypost_finance.ledger import Booking, Outcome
from waypost_finance.models import Status
from waypost_finance.money import Currency

PATIENCE = 60
LONGEST_PAUSE = 10
REQUEST_SECONDS = 30
# https://docs.stripe.com/currencies. Every other currency has two decimals there, even ISK and UGX, which have
# none in ISO 4217. MGA is the reverse.
DECIMALS = dict.fromkeys(
    ("BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF"),
    0,
) | dict.fromkeys(("BHD", "JOD", "KWD", "OMR", "TND"), 3)
# Any other status, such as requires_action, is not an end.
ENDS: dict[str | None, Status] = {"succeeded": "succeeded", "failed": "failed", "canceled": "failed"}
KEY_FIELD = "waypost_key"


def to_units(amount: int, currency: Currency) -> int:
    decimals, major = DECIMALS.get(currency.code, 2), currency.to_major(amount)
    # With three decimals, the last must be 0.
    if major != round(major, places := min(decimals, 2)):
        raise Error(
            "invalid_input",
            f"Stripe cannot pay {currency.show(amount)}: it takes {currency.code} to {places} decimal places.",
        )
    return int(major.scaleb(decimals))


def from_units(units: int, code: str) -> Decimal:
    return Decimal(units).scaleb(-DECIMALS.get(code.upper(), 2))


def key_for(charge: str, key: str) -> str:
    """Not the refund's id, which a ledger that was restored from a backup would mint anew."""
    return "waypost-" + hashlib.sha256(f"{charge} {key}".encode()).hexdigest()


def key_of(refund: stripe.Refund) -> str | None:
    return refund.metadata.to_dict().get(KEY_FIELD) if refund.metadata else None


def outcome_of(refund: stripe.Refund) -> Outcome:
    status = ENDS.get(refund.status, "pending")
    failure = getattr(refund, "failure_reason", None) or refund.status
    return Outcome(status, refund.id, failure if status == "failed" else None)


class Stripe:
    def __init__(self, client: stripe.StripeClient) -> None:
        self._api = client.v1

    async def charge(self, id: str) -> stripe.Charge | None:
        """A charge by its own id or by its PaymentIntent's."""
        if not re.fullmatch(r"(pi|ch|py)_\w+", id, re.ASCII):
            raise Error(
                "invalid_input",
                f"{id!r} is not a Stripe payment. Give its PaymentIntent (pi_…) or charge (ch_…) as "
                'provider_payment_id, or "provider": "ledger" if Stripe did not take it.',
            )

        async def retrieve() -> stripe.Charge | None:
            try:
                if not id.startswith("pi_"):
                    return await self._api.charges.retrieve_async(id)
                latest = (await self._api.payment_intents.retrieve_async(id)).latest_charge
                return await self._api.charges.retrieve_async(str(latest)) if latest else None
            except stripe.InvalidRequestError as error:
                if error.http_status == 404:
                    return None
                raise

        return await _patiently(retrieve)

    async def pay(self, booking: Booking) -> Outcome:
        """Make the refund unless Stripe already has it."""
        key, units = key_for(booking.charge, booking.refund.key), to_units(booking.amount, booking.currency)

        async def find() -> Outcome | None:
            refunds = await self.refunds_of(booking.charge)
            refund = next((each for each in refunds if key_of(each) == key), None)
            if refund and refund.amount != units:
                return Outcome("failed", failure=f"This key was used for {refund.id}, of another amount.")
            return outcome_of(refund) if refund else None

        async def attempt() -> Outcome:
            # Stripe forgets a key after 24 hours, and repeats a 500 until then even if it made the refund.
            # So the key only guards against a request in flight, and the metadata against all earlier ones.
            if earlier := await find():
                return earlier
            try:
                refund = await self._api.refunds.create_async(
                    {"charge": booking.charge, "amount": units, "metadata": {KEY_FIELD: key}},
                    {"idempotency_key": key},
                )
            except (stripe.InvalidRequestError, stripe.CardError) as refusal:
                return await find() or Outcome("failed", failure=refusal.user_message or refusal.code)
            return outcome_of(refund)

        return await _patiently(attempt)

    async def refunds_of(self, charge: str) -> list[stripe.Refund]:
        return await _all(lambda: self._api.refunds.list_async({"charge": charge, "limit": 100}))

    async def refunds(self, start: datetime, end: datetime, most: int | None = None) -> list[stripe.Refund]:
        first, last = int(start.timestamp()), int(end.timestamp())
        return await _all(
            lambda: self._api.refunds.list_async({"created": {"gte": first, "lt": last}, "limit": 100}), most
        )

    async def charges(self, start: datetime, end: datetime, most: int) -> list[stripe.Charge]:
        first, last = int(start.timestamp()), int(end.timestamp())
        return await _all(
            lambda: self._api.charges.list_async({"created": {"gte": first, "lt": last}, "limit": 100}), most
        )


@asynccontextmanager
async def open_stripe(key: str, url: str | None) -> AsyncIterator[Stripe]:
    # It would keep an id for this machine in the home folder.
    stripe.enable_telemetry = False
    http = stripe.HTTPXClient(timeout=REQUEST_SECONDS)
    try:
        # The library's own retries are off: it would not retry a 429, nor look for the refund first.
        yield Stripe(
            stripe.StripeClient(
                key, base_addresses={"api": url} if url else {}, max_network_retries=0, http_client=http
            )
        )
    finally:
        await http.close_async()  # type: ignore[no-untyped-call]


async def _all[T: stripe.StripeObject](
    request: Callable[[], Awaitable[stripe.ListObject[T]]], most: int | None = None
) -> list[T]:
    page = await _patiently(request)
    items = list(page.data)
    while page.has_more:
        if most and len(items) >= most:
            raise Error(
                "too_large", f"Stripe has over {most:,} payments or refunds in the period. Take fewer days."
            )
        page = await _patiently(page.next_page_async)
        items += page.data
    return items


async def _patiently[R](request: Callable[[], Awaitable[R]]) -> R:
    try:
        async for attempt in AsyncRetrying(
            retry=retry_if_exception(_may_pass),
            wait=wait_random_exponential(multiplier=0.5, max=LONGEST_PAUSE),
            stop=stop_after_delay(PATIENCE),
            reraise=True,
        ):
            with attempt:
                result = await request()
    except (stripe.AuthenticationError, stripe.PermissionError) as error:
        # Stripe's own message quotes part of the key.
        raise Error(
            "unavailable",
            f"Stripe refused the API key ({error.http_status}). Check WAYPOST_FINANCE_STRIPE_KEY.",
        ) from None
    except stripe.APIConnectionError as error:
        raise Error("unavailable", f"Stripe did not answer for {PATIENCE:g} s.") from error
    except stripe.StripeError as error:
        raise Error("unavailable", f"Stripe answered {error.http_status}: {error.user_message}") from error
    return result


def _may_pass(error: BaseException) -> bool:
    """APIError is what the library raises for 409 (the key is in use), 424, 5xx and a broken reply."""
    return isinstance(error, stripe.APIConnectionError | stripe.RateLimitError | stripe.APIError)
