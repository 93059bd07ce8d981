"""Refunds through Stripe's library, against a stand-in."""

import asyncio

import pytest

from finance import books
from harness import until
from waypost import Error
from waypost_finance import payouts as payouts_module
from waypost_finance import reconciliation, statement, stripe_api
from waypost_finance.ledger import Outcome
from waypost_finance.models import NeedsApproval
from waypost_finance.payouts import Payouts


class Office(Payouts):
    def record(self, amount="100.00", currency="USD", payment_id="pi_1", **fields):
        return books.record(self.ledger, amount, currency, payment_id, self.stripe, **fields)

    def book(self, amount, key="k", payment_id="pi_1"):
        return books.refund(self.ledger, amount, key, payment_id=payment_id, stripe=self.stripe)

    async def refund(self, amount, key="k", payment_id="pi_1"):
        return await self.pay(await self.book(amount, key, payment_id))

    async def status(self):
        return (await self.ledger.payment("pi_1")).refunds[0].status

    async def cash(self):
        [summary] = (await statement.statement(self.ledger.database, statement.StatementRequest())).currencies
        return {name: int(getattr(summary, name)) for name in ("closing", "owed", "returned")}


@pytest.fixture
async def office(ledger, stripe, monkeypatch):
    """It has one payment, pi_1, of 100.00 USD."""
    monkeypatch.setattr(stripe_api, "LONGEST_PAUSE", 0.01)
    async with stripe_api.open_stripe(stripe.KEY, stripe.url) as api:
        office = Office(ledger, api)
        stripe.receive(10000)
        await office.record()
        yield office


async def test_a_refund_outlasts_every_passing_fault_under_one_key(office, stripe):
    stripe.faults = [429, 503, 409, 424, "drop"]
    paid = await office.refund("30")
    assert (paid.status, paid.provider_refund_id) == ("succeeded", "re_1")
    assert [each["amount"] for each in stripe.refunds] == [3000]
    assert stripe.keys_sent == stripe.keys_sent[:1] * 5
    assert await office.cash() == {"closing": 70, "owed": 0, "returned": 0}


async def test_a_500_that_made_the_refund_is_not_taken_for_a_failure(office, stripe):
    stripe.faults = ["500 booked"]
    assert (await office.refund("30")).status == "succeeded"
    assert len(stripe.refunds) == 1


async def test_a_refund_in_doubt_stays_reserved_until_the_agent_settles_it(office, stripe, monkeypatch):
    monkeypatch.setattr(stripe_api, "PATIENCE", 0.1)
    monkeypatch.setattr(payouts_module, "FOLLOW_SECONDS", 0.05)
    stripe.faults = ["500 unbooked"]
    with pytest.raises(Error, match=r"unavailable: Stripe answered 500"):
        await office.refund("80")
    with pytest.raises(Error, match="exceeds_payment"):
        await office.refund("80", key="again")
    [difference] = (await books.reconcile(office.ledger, office.stripe)).differences
    assert (difference.kind, difference.ledger) == ("missing_outside", "80.00 USD (unconfirmed)")

    async def paid():
        return await office.status() == "succeeded"

    following = asyncio.create_task(office.follow())
    stripe.prune_keys()
    await until(paid)
    following.cancel()
    assert len(stripe.refunds) == 1


async def test_a_repeat_after_stripe_has_forgotten_the_key_pays_nothing(office, stripe):
    # Stripe pays, and the ledger never hears of it.
    booked = await office.book("30")
    await office.stripe.pay(await office.ledger.booking(booked))
    for number in range(3):
        await office.refund("1", key=str(number))
    stripe.prune_keys()
    assert (await office.refund("30")).provider_refund_id == "re_1"
    assert [each["amount"] for each in stripe.refunds] == [3000, 100, 100, 100]


async def test_a_ledger_that_has_lost_a_refund_does_not_pay_it_again(office, stripe):
    for key in ("same", "other"):
        stripe.book(stripe.charges[0], 3000, {stripe_api.KEY_FIELD: stripe_api.key_for("ch_1", key)})
    assert (await office.refund("30", "same")).provider_refund_id == "re_1"
    assert (await office.refund("20", "other")).failure == "This key was used for re_2, of another amount."
    assert stripe.keys_sent == []


async def test_concurrent_senders_of_one_key_book_one_refund(office, stripe):
    first, *repeats = await asyncio.gather(*(office.refund("30") for _ in range(8)))
    assert repeats == [first] * 7
    assert len(stripe.refunds) == 1
    assert (await office.cash())["closing"] == 70


@pytest.mark.parametrize(
    ("history", "status", "cash"),
    [
        (["pending"], "pending", (100, 100, 0)),
        (["requires_action", "pending", "succeeded"], "succeeded", (0, 0, 0)),
        (["pending", "failed"], "failed", (100, 0, 0)),
        (["requires_action", "canceled"], "failed", (100, 0, 0)),
        (["succeeded", "failed"], "failed", (100, 0, 100)),
        (["succeeded", "requires_action"], "pending", (100, 100, 100)),
        (["failed"], "failed", (100, 0, 0)),
    ],
)
async def test_the_books_follow_a_refund_to_its_end(office, stripe, history, status, cash):
    stripe.new_status = history[0]
    await office.refund("100")
    for change in history[1:]:
        stripe.change(stripe.refunds[0], change)
        await asyncio.gather(office.catch_up(), office.catch_up())
    assert await office.status() == status
    assert tuple((await office.cash()).values()) == cash
    result = await books.reconcile(office.ledger, office.stripe)
    assert (result.differences, len(result.failed_refunds)) == ([], status == "failed")

    assert (await office.refund("100")).status == status
    assert len(stripe.refunds) == 1
    if status == "failed":
        assert (await office.ledger.payment("pi_1")).refunded == 0
        assert (await office.refund("100", key="new")).provider_refund_id == "re_2"
    else:
        with pytest.raises(Error, match="exceeds_payment"):
            await office.refund("0.01", key="new")


async def test_an_answer_that_was_overtaken_is_not_booked(office):
    seen = await office.ledger.booking(await office.book("30"))
    await office.ledger.settle(seen, Outcome("succeeded", "re_1"))
    assert (await office.ledger.settle(seen, Outcome("pending", "re_1"))).status == "succeeded"
    assert await office.cash() == {"closing": 70, "owed": 0, "returned": 0}


async def test_pending_refunds_count_towards_the_approval_limit(office, stripe):
    stripe.new_status = "pending"
    await office.record("5000", **stripe.receive(500000))
    await office.refund("600", "a", "pi_2")
    assert isinstance(await office.book("600", "b", "pi_2"), NeedsApproval)


@pytest.mark.parametrize(
    ("currency", "received", "amount", "sent"),
    [
        ("JPY", 100, "5", 5),
        ("ISK", 10000, "5", 500),
        ("UGX", 10000, "5", 500),
        ("MGA", 100, "5.00", 5),
        ("HUF", 10000, "10.45", 1045),
        ("KWD", 100000, "5.120", 5120),
    ],
)
async def test_amounts_go_in_stripes_own_units(office, stripe, currency, received, amount, sent):
    await office.record("100", currency, **stripe.receive(received, currency.lower()))
    await office.refund(amount, payment_id="pi_2")
    assert stripe.refunds[0]["amount"] == sent
    assert (await books.reconcile(office.ledger, office.stripe)).differences == []


async def test_an_amount_that_stripe_cannot_pay_is_refused_and_not_rounded(office, stripe):
    for currency, received, amount in (("KWD", 100000, "5.124"), ("MGA", 100, "5.20")):
        payment = await office.record("100", currency, **stripe.receive(received, currency.lower()))
        with pytest.raises(Error, match=f"invalid_input: Stripe cannot pay {amount} {currency}"):
            await office.book(amount, payment_id=payment.payment_id)
        assert (await office.ledger.payment(payment.payment_id)).refunds == []


async def test_a_payment_is_recorded_only_as_stripe_received_it(office, stripe):
    stripe.receive(5000)
    stripe.receive(0, captured=False)
    for fields, refusal in (
        ({"payment_id": "order-1"}, "invalid_input: 'order-1' is not a Stripe payment"),
        ({"payment_id": "pi_1/cancel"}, "invalid_input"),
        ({"payment_id": "pi_9"}, "not_found"),
        ({"payment_id": "pi_3"}, "not_found"),
        ({"payment_id": "pi_2"}, "conflict: Stripe received 50.00 USD"),
        ({"currency": "EUR"}, "conflict: Stripe received 100.00 USD"),
        ({"payment_id": "ch_1"}, "conflict: .* already recorded as payment 'pi_1'"),
        ({"provider": "ledger"}, "conflict"),
    ):
        with pytest.raises(Error, match=refusal):
            await office.record(**fields)
    order = await office.record("50", payment_id="order-2", provider_payment_id="pi_2")
    assert (order.provider, order.provider_payment_id) == ("stripe", "ch_2")
    await office.record(payment_id="cash", provider="ledger")
    assert (await office.refund("30", payment_id="cash")).status == "succeeded"
    assert stripe.keys_sent == []


async def test_a_missing_or_refused_api_key_fails_no_refund(office, stripe):
    with pytest.raises(Error, match="has no WAYPOST_FINANCE_STRIPE_KEY"):
        await books.refund(office.ledger, "30", payment_id="pi_1")
    stripe.KEY = "sk_test_rolled"
    with pytest.raises(Error, match="refused the API key") as refusal:
        await office.refund("30")
    assert "sk_test" not in str(refusal.value)
    assert await office.status() == "unconfirmed"


async def test_reconciling_names_what_stripe_has_otherwise(office, stripe):
    await office.refund("30")
    await office.refund("10", "altered")
    stripe.refunds[1]["amount"] = 1100
    stripe.book(stripe.charges[0], 500)
    stripe.receive(700)
    stripe.receive(0, status="failed", captured=False)
    result = await books.reconcile(office.ledger, office.stripe)
    assert sorted(each.message for each in result.differences) == [
        "A refund of payment 'pi_1' (5.00 USD) is in Stripe but not in the ledger.",
        "A refund of payment 'pi_1' is 10.00 USD in the ledger but 11.00 USD in Stripe.",
        "Payment 'ch_2' (7.00 USD) is in Stripe but not in the ledger.",
    ]


async def test_what_stripe_dates_before_the_period_is_no_difference(office, stripe):
    await office.refund("30")
    stripe.charges[0]["created"] = stripe.refunds[0]["created"] = 10**9
    assert (await books.reconcile(office.ledger, office.stripe, first_day="2020-01-01")).differences == []


async def test_a_period_with_too_much_at_stripe_is_refused(office, stripe, monkeypatch):
    monkeypatch.setattr(reconciliation, "MAX_ITEMS", 4)
    for _ in range(4):
        stripe.receive(100)
    with pytest.raises(Error, match="too_large: Stripe has over 4 payments"):
        await books.reconcile(office.ledger, office.stripe)
