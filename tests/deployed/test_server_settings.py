"""PostgreSQL and NATS as their operators may have set them up."""

import asyncio
import signal

import pytest

from deployed.servers import HOST, Nats, wait_for_log
from harness import until

pytestmark = pytest.mark.outside


async def test_a_stricter_default_isolation_changes_nothing(deploy, cluster, new_database):
    url = await new_database()
    name = url.partition("@/")[2].partition("?")[0]
    await cluster.sql(f"alter database {name} set default_transaction_isolation = 'serializable'")
    mesh = await deploy(2, url)
    mesh.agent("probe", "probe")
    one, other = mesh.replicas
    async with mesh.http_at(one) as near, mesh.http_at(other) as far:
        request = {"json": {"value": 1}, "headers": {"idempotency-key": "same"}}
        replies = await asyncio.gather(
            *(http.post("/v1/actions/probe.echo", **request) for http in [near, far] * 10)
        )
    assert all(reply.is_success for reply in replies)
    assert len({reply.json()["id"] for reply in replies}) == 1


async def test_a_replica_that_nats_turned_out_comes_back(deploy, tmp_path):
    def require(token):
        (tmp_path / "nats.conf").write_text(f'authorization {{ token: "{token}" }}')

    require("ours")
    with Nats(tmp_path, "-c", "nats.conf") as nats:
        mesh = await deploy(1, WAYPOST_NATS_URL=nats.url.replace("//", "//ours@"))
        (replica,) = mesh.replicas
        wait_for_log(replica, "Connected to NATS")
        require("mistaken")
        nats.process.send_signal(signal.SIGHUP)
        wait_for_log(replica, "NATS is out of reach")
        require("ours")
        nats.process.send_signal(signal.SIGHUP)
        await until(lambda: replica.log.read_text().count("Connected to NATS") > 1, 60)


async def test_a_wrong_address_for_nats_is_named_without_being_repeated(deploy):
    mesh = await deploy(1, WAYPOST_NATS_URL=f"nats://me:hunter2@{HOST}:port")
    (replica,) = mesh.replicas
    wait_for_log(replica, "WAYPOST_NATS_URL cannot be used")
    assert "hunter2" not in replica.log.read_text()
