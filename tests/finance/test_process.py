"""The agent's settings, and its death at the worst moment."""

import asyncio

import pytest

from waypost import Error
from waypost_finance.agent import open_ledger


async def test_an_agent_killed_just_after_the_ledgers_commit_pays_once(mesh, relay, database_url, sql):
    # The refund is above the default limit, so this also shows that the setting is read.
    def start(url):
        settings = {"WAYPOST_FINANCE_DATABASE_URL": url, "WAYPOST_FINANCE_APPROVAL_LIMIT": "3000"}
        return asyncio.to_thread(mesh.run, "finance", **settings)

    doomed = await start(relay.url)
    async with mesh.client() as client:
        await client.call("finance.record_payment", {"payment_id": "p", "amount": "5000", "currency": "CNY"})
        relay.swallow_next_commit = True
        input = {"payment_id": "p", "amount": "2000", "reason": "returned"}
        task = await client.submit("finance.refund", input, key="k")
        await relay.swallowed.wait()
        doomed.kill()
        booked = await sql.fetchval("SELECT refund_id::text FROM refunds")

        survivor = await start(database_url)
        task = await client.wait(task.id)
        assert (task.state, task.attempt, task.output["refund_id"]) == ("completed", 2, booked)
        assert (await client.call("finance.payment", {"payment_id": "p"}))["refunded"] == "2000.00"
    survivor.kill()


async def test_a_refund_that_stripe_books_without_replying_is_paid_once(mesh, database_url, stripe):
    settings = {"DATABASE_URL": database_url, "STRIPE_KEY": stripe.KEY, "STRIPE_URL": stripe.url}

    def start():
        named = {f"WAYPOST_FINANCE_{name}": value for name, value in settings.items()}
        return asyncio.to_thread(mesh.run, "finance", **named)

    async def send(client, key):
        await client.call(
            "finance.record_payment", stripe.receive(10000) | {"amount": "100", "currency": "USD"}
        )
        input = {"payment_id": list(stripe.intents)[-1], "amount": "30.00", "reason": "returned"}
        return await client.submit("finance.refund", input, key=key)

    agent = await start()
    async with mesh.client() as client:
        stripe.faults = ["drop"]
        dropped = await client.wait((await send(client, "dropped")).id)

        stripe.faults = ["hang"]
        killed = await send(client, "killed")
        await stripe.hanging.wait()
        agent.kill()
        stripe.prune_keys()
        agent = await start()
        killed = await client.wait(killed.id)

        assert (dropped.attempt, killed.attempt) == (1, 2)
        assert [each["amount"] for each in stripe.refunds] == [3000, 3000]
        for task, booked in zip((dropped, killed), stripe.refunds, strict=True):
            paid = task.result()
            assert (paid["amount"], paid["status"], paid["provider_refund_id"]) == (
                "30.00",
                "succeeded",
                booked["id"],
            )

        stripe.faults = ["refuse"]
        refused = await client.wait((await send(client, "refused")).id)
        assert refused.error.code == "refund_failed"
        assert "has been charged back" in refused.error.message

        stripe.change(stripe.refunds[0], "failed", "expired_or_canceled_card")
        result = await client.call("finance.reconcile", {"records": []})
        assert (result["checked"], result["differences"]) == (["stripe", "records", "books"], [])
        assert result["failed_refunds"][0]["refund_id"] == dropped.output["refund_id"]
    agent.terminate()
    assert await asyncio.to_thread(agent.wait) == 0
    assert stripe.KEY not in agent.log.read_text()


@pytest.mark.parametrize(
    ("url", "limit", "named"),
    [("", "", "WAYPOST_FINANCE_DATABASE_URL"), (None, "1,000", "WAYPOST_FINANCE_APPROVAL_LIMIT")],
)
async def test_a_missing_or_wrong_setting_is_named(monkeypatch, database_url, url, limit, named):
    monkeypatch.setenv("WAYPOST_FINANCE_DATABASE_URL", database_url if url is None else url)
    monkeypatch.setenv("WAYPOST_FINANCE_APPROVAL_LIMIT", limit)
    with pytest.raises(Error, match=named):
        async with open_ledger():
            pass
