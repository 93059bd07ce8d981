"""PostgreSQL behind PgBouncer in transaction mode."""

import asyncio

import pytest

from deployed.features import start_agents, tour
from deployed.servers import PgBouncer
from harness import until
from waypost import Error
from waypost_registry.store.database import Database

pytestmark = pytest.mark.outside


@pytest.fixture
async def pooled(new_database, tmp_path):
    url = await new_database()
    with PgBouncer(tmp_path, url) as pooler:
        yield url, pooler


async def test_every_feature_works_through_the_pooler(deploy, pooled):
    url, pooler = pooled
    mesh = await deploy(2, url, WAYPOST_DATABASE_URL=pooler.url)
    one, other = mesh.replicas
    start_agents(mesh, one, other)
    async with mesh.at(one) as near, mesh.at(other) as far:
        await tour(mesh, near, far)
    for replica in mesh.replicas:
        assert "Traceback" not in replica.log.read_text()


@pytest.mark.parametrize("side", ["server", "client"])
async def test_a_long_step_outlasts_the_closing_of_idle_connections(deploy, pooled, side):
    url, pooler = pooled
    mesh = await deploy(1, url, WAYPOST_DATABASE_URL=pooler.url)
    mesh.agent("probe", "probe")
    mesh.agent("flow", "flow")
    async with mesh.at(mesh.replicas[0]) as client:
        task = await client.submit("flow.steps", {"tag": "a"})
        await until(lambda: len(mesh.journal("a")) == 2)
        if side == "server":
            assert await mesh.sql(
                "select pg_terminate_backend(pid) from pg_stat_activity "
                "where datname = current_database() and state = 'idle'"
            )
        else:
            pooler.stop()
            pooler.start()
        mesh.release("a")
        ended = await client.wait(task.id)
        assert (ended.attempt, ended.output["log"]) == (1, ["first", "second", "third"])
        await client.call("probe.announce", {"event": "parcel.sent", "data": {"tag": "later"}})
        await until(lambda: len(mesh.journal("a-event")) == len(mesh.journal("later")) == 2)


async def test_a_pooler_in_statement_mode_is_refused_with_the_remedy(deploy, new_database, tmp_path):
    url = await new_database()
    with PgBouncer(tmp_path, url, "statement") as pooler:
        mesh = await deploy(0, url, WAYPOST_DATABASE_URL=pooler.url)
        refused = mesh.cli("registry", check=False, timeout=60)
    assert refused.returncode
    assert "transaction or session mode" in refused.stderr


async def test_defaults_that_cannot_be_corrected_through_a_pooler_are_refused(
    cluster, new_database, tmp_path
):
    url = await new_database()
    name = url.partition("@/")[2].partition("?")[0]
    await cluster.sql(f"alter database {name} set synchronous_commit = off")
    await cluster.sql(f"alter database {name} set default_transaction_isolation = serializable")
    remedy = "synchronous_commit to 'on' and default_transaction_isolation to 'read committed'"
    with PgBouncer(tmp_path, url) as pooler, pytest.raises(Error, match=remedy):
        await Database.connect(pooler.url)


async def test_the_ledger_works_through_the_pooler(deploy, pooled):
    mesh = await deploy()
    mesh.agent("finance", "finance", WAYPOST_FINANCE_DATABASE_URL=pooled[1].url)
    async with mesh.client() as client:
        payment = {"payment_id": "p", "amount": "100", "currency": "CNY"}
        await client.call("finance.record_payment", payment)
        refund = {"payment_id": "p", "amount": "1", "reason": "returned"}
        await asyncio.gather(*(client.call("finance.refund", refund, key=str(key)) for key in range(20)))
        assert (await client.call("finance.payment", {"payment_id": "p"}))["refunded"] == "20.00"
