"""The finance agent as its callers see it."""

import asyncio
from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest

from waypost import Error
from waypost_finance.agent import agent


@pytest.fixture
async def alice(mesh, monkeypatch):
    # One ledger for all these tests, each with payments of its own.
    url = mesh.info["database_url"].replace("@/waypost?", "@/finance?")
    monkeypatch.setenv("WAYPOST_FINANCE_DATABASE_URL", url)
    mesh.serve(agent)
    async with mesh.client("alice") as client:
        yield client


def record(client, payment_id, amount="100.00", currency="CNY"):
    input = {"payment_id": payment_id, "amount": amount, "currency": currency}
    return client.call("finance.record_payment", input)


def refund(client, payment_id, amount, key="k", **fields):
    input = {"payment_id": payment_id, "amount": amount, "reason": "returned"} | fields
    return client.call("finance.refund", input, key=key and f"{payment_id}/{key}")


def payment(client, payment_id):
    return client.call("finance.payment", {"payment_id": payment_id})


async def outcomes(calls):
    results = await asyncio.gather(*calls, return_exceptions=True)
    return Counter(result.code if isinstance(result, BaseException) else "paid" for result in results)


async def test_a_payment_is_recorded_once_and_cannot_be_changed(alice, tag):
    first, *repeats = await asyncio.gather(*(record(alice, tag, amount) for amount in ("100", "100.00") * 3))
    assert (first["amount"], first["refunded"], first["refunds"]) == ("100.00", "0.00", [])
    assert repeats == [first] * 5
    changed = [record(alice, tag, "100.01"), record(alice, tag, "100", "USD")]
    assert await outcomes(changed) == {"conflict": 2}
    assert await payment(alice, tag) == first


async def test_fifty_concurrent_repeats_of_a_refund_pay_once(alice, tag):
    await record(alice, tag)
    first, *repeats = await asyncio.gather(*(refund(alice, tag, "30.00") for _ in range(50)))
    assert first["amount"] == "30.00"
    assert repeats == [first] * 49
    with pytest.raises(Error, match=r"^conflict"):
        await refund(alice, tag, "31.00")
    paid = await payment(alice, tag)
    assert paid["refunded"] == "30.00"
    assert [each["refund_id"] for each in paid["refunds"]] == [first["refund_id"]]


async def test_a_key_pays_once_whoever_sends_it(mesh, alice, tag):
    """Each caller gets a task of its own, so only the ledger can tell that these are repeats."""
    await record(alice, tag)

    async def refund_as(caller, amount):
        async with mesh.client(caller) as client:
            return await refund(client, tag, amount)

    first, *repeats = await asyncio.gather(*(refund_as(f"clerk-{n}", "100") for n in range(5)))
    assert repeats == [first] * 4
    assert await refund_as("late", "100.00") == first
    with pytest.raises(Error, match=r"^conflict: .*100\.00 CNY.*40\.00 CNY"):
        await refund_as("other", "40")
    assert len((await payment(alice, tag))["refunds"]) == 1


async def test_one_key_can_refund_two_payments(mesh, alice, tag):
    async with mesh.client("bob") as bob:
        for client, payment_id in ((alice, f"{tag}-1"), (bob, f"{tag}-2")):
            await record(client, payment_id)
            input = {"payment_id": payment_id, "amount": "30", "reason": "returned"}
            await client.call("finance.refund", input, key=tag)
            assert (await payment(client, payment_id))["refunded"] == "30.00"


async def test_concurrent_refunds_never_exceed_the_payment(alice, tag):
    await record(alice, tag)
    refunds = [refund(alice, tag, "15.00", key=str(n)) for n in range(20)]
    assert await outcomes(refunds) == {"paid": 6, "exceeds_payment": 14}
    await refund(alice, tag, "10.00", key="the rest")
    assert (await payment(alice, tag))["refunded"] == "100.00"


async def submit_refund(client, payment_id, amount, key):
    input = {"payment_id": payment_id, "amount": amount, "reason": "returned"}
    return await client.submit("finance.refund", input, key=f"{payment_id}/{key}", wait=30)


async def test_splitting_a_refund_does_not_get_round_the_approval_limit(alice, tag):
    await record(alice, tag, "5000.00")
    assert (await submit_refund(alice, tag, "1000.01", "whole")).state == "input_required"
    parts = await asyncio.gather(*(submit_refund(alice, tag, "250.00", n) for n in range(10)))
    assert Counter(task.state for task in parts) == {"completed": 4, "input_required": 6}
    assert (await payment(alice, tag))["refunded"] == "1000.00"


async def test_a_large_refund_is_paid_only_if_another_person_approves(mesh, alice, tag):
    await record(alice, tag, "5000.00")
    yes, no = [await submit_refund(alice, tag, "2000.00", key) for key in ("yes", "no")]
    assert yes.questions[0].value["amount"] == "2000.00"
    with pytest.raises(Error, match=r"^forbidden"):
        await alice.answer(yes.id, yes.questions[0].id, True)
    async with mesh.client("bob", ["finance:approve"]) as bob:
        await bob.answer(yes.id, yes.questions[0].id, True)
        await bob.answer(no.id, no.questions[0].id, False)
    assert (await alice.wait(yes.id)).output["approved_by"] == "bob"
    assert (await alice.wait(no.id)).error.code == "declined"
    assert (await payment(alice, tag))["refunded"] == "2000.00"


async def test_a_crash_just_after_booking_pays_once(mesh, alice, tag):
    await record(alice, tag)
    mesh.crash_after("book")
    task = await submit_refund(alice, tag, "30.00", "k")
    assert (task.attempt, task.output["amount"]) == (2, "30.00")
    assert (await payment(alice, tag))["refunded"] == "30.00"


async def test_an_approval_may_come_weeks_later(mesh, alice, tag):
    await record(alice, tag, "5000.00")
    task = await submit_refund(alice, tag, "2000.00", "k")
    mesh.advance(timedelta(weeks=6))
    mesh.caller("bob", ["finance:approve"]).answer(task.id, task.questions[0].id, True)
    assert (await alice.wait(task.id)).output["approved_by"] == "bob"


async def test_a_refund_needs_a_key_and_cannot_name_its_own_approver(alice, tag):
    await record(alice, tag, "5000.00")
    refunds = [refund(alice, tag, "30", key=None), refund(alice, tag, "2000", approved_by="bob")]
    assert await outcomes(refunds) == {"invalid_input": 2}
    assert (await payment(alice, tag))["refunds"] == []


async def test_bad_amounts_are_invalid_input(alice, tag):
    await record(alice, tag)
    amounts = ["0", "-5", "0.001", "1" + "0" * 12, "9" * 5000, "1e2", "NaN", "1,000", "５", "5\n", "", 30.1]
    calls = [record(alice, f"{tag}-new", amount) for amount in amounts]
    calls += [refund(alice, tag, amount, key=str(n)) for n, amount in enumerate(amounts)]
    assert await outcomes(calls) == {"invalid_input": len(calls)}
    assert (await payment(alice, tag))["refunds"] == []


async def test_an_unknown_payment_is_not_found(alice, tag):
    assert await outcomes([payment(alice, tag), refund(alice, tag, "1")]) == {"not_found": 2}


async def test_text_comes_back_unchanged(alice, tag):
    text = "a\0b 退款 '); \\x00 🧾"
    await record(alice, tag + text)
    await alice.call("finance.refund", {"payment_id": tag + text, "amount": "1", "reason": text}, key=tag)
    paid = await payment(alice, tag + text)
    assert (paid["payment_id"], paid["refunds"][0]["reason"]) == (tag + text, text)


async def test_the_books_balance_in_each_currency(alice, tag):
    # No other test uses these currencies.
    await record(alice, f"{tag}-1", "20000", "JPY")
    await refund(alice, f"{tag}-1", "500")
    await record(alice, f"{tag}-2", "1.005", "KWD")
    books = await alice.call("finance.trial_balance", {})
    totals = {total["currency"]: total for total in books["currencies"]}
    assert books["balanced"]
    assert all(Decimal(total["debits"]) == Decimal(total["credits"]) > 0 for total in totals.values())
    assert totals["KWD"]["debits"] == "1.005"
    assert totals["JPY"]["accounts"] == [
        {"account": "cash", "debits": "20000", "credits": "500"},
        {"account": "refunds", "debits": "500", "credits": "0"},
        {"account": "sales", "debits": "0", "credits": "20000"},
    ]


async def test_a_statement_and_a_reconciliation_are_served(alice, tag):
    await record(alice, tag, "80", "SEK")
    await refund(alice, tag, "30")
    statement = await alice.call("finance.statement", {"currency": "SEK", "time_zone": "Asia/Shanghai"})
    assert [(line["amount"], line["balance"]) for line in statement["lines"]] == [
        ("80.00", "80.00"),
        ("-30.00", "50.00"),
    ]
    records = [{"kind": "payment", "payment_id": tag, "amount": "80", "currency": "SEK"}]
    result = await alice.call("finance.reconcile", {"currency": "SEK", "records": records})
    assert (result["reconciled"], result["checked"]) == (False, ["records", "books"])
    assert [each["message"] for each in result["differences"]] == [
        f"A refund of payment {tag!r} (30.00 SEK) is in the ledger but not in the records."
    ]


@pytest.mark.parametrize("action", ["finance.statement", "finance.reconcile"])
@pytest.mark.parametrize(
    ("period", "cause"),
    [
        ({"first_day": "2026-02-02", "last_day": "2026-02-01"}, "first_day is after"),
        ({"last_day": "9999-12-31"}, "last_day"),
        ({"time_zone": "Beijing"}, "Beijing"),
        ({"time_zone": "Asia"}, "Asia"),
        ({"currency": "RMB"}, "RMB"),
    ],
)
async def test_a_bad_period_is_refused_by_name(alice, action, period, cause):
    with pytest.raises(Error, match=f"^invalid_input: .*{cause}"):
        await alice.call(action, period)


async def test_a_stripe_payment_is_refused_without_a_stripe_key(alice, tag):
    input = {"payment_id": tag, "amount": "1", "currency": "USD", "provider_payment_id": "pi_1"}
    with pytest.raises(Error, match="WAYPOST_FINANCE_STRIPE_KEY"):
        await alice.call("finance.record_payment", input)


async def test_no_approval_or_result_carries_over_on_a_thread(alice, tag):
    refund = {"payment_id": tag, "amount": "2000.00", "reason": "returned"}
    for action, input in (("finance.refund", refund), ("finance.reconcile", {})):
        with pytest.raises(Error, match="keeps no thread"):
            await alice.call(action, input, key=tag, thread=tag)
