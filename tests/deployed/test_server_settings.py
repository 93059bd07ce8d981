"""PostgreSQL and NATS as their operators may have set them up."""

import asyncio
import signal

import pytest

from deployed.servers import HOST, Nats, wait_for_log
from harness import until
from waypost_registry.store.database import Database

pytestmark = pytest.mark.outside


def name_in(url):
    return url.partition("@/")[2].partition("?")[0]


async def test_a_stricter_default_isolation_changes_nothing(deploy, cluster, new_database):
    url = await new_database()
    await cluster.sql(f"alter database {name_in(url)} set default_transaction_isolation = 'serializable'")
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


@pytest.mark.parametrize(("default", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
async def test_commits_are_flushed_whatever_the_default(cluster, new_database, default, used):
    url = await new_database()
    await cluster.sql(f"alter database {name_in(url)} set synchronous_commit = {default}")
    database = await Database.connect(url)
    assert tuple(await database.one("show synchronous_commit")) == (used,)
    await database.close()


async def test_connections_made_to_a_read_only_server_are_replaced(deploy, cluster, new_database):
    url = await new_database()
    name, mesh = name_in(url), await deploy(1, url)
    mesh.agent("probe", "probe")
    async with mesh.http_at(mesh.replicas[0]) as http:

        async def replies():
            calls = (http.post("/v1/actions/probe.echo", json={"value": 1}) for _ in range(5))
            return await asyncio.gather(*calls)

        async def refused():
            return any("ReadOnly" in each.text for each in await replies())

        async def served():
            return all(each.is_success for each in await replies())

        await cluster.sql(f"alter database {name} set default_transaction_read_only = on")
        await cluster.sql("select pg_terminate_backend(pid) from pg_stat_activity where datname = $1", name)
        await until(refused)
        await cluster.sql(f"alter database {name} reset default_transaction_read_only")
        await until(served)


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


async def test_a_nats_user_with_an_odd_password_and_only_the_meshs_subjects_relays(deploy, tmp_path):
    user = '{user: mesh, password: "a@b,c/d", permissions: {publish: "waypost.>", subscribe: "waypost.>"}}'
    (tmp_path / "nats.conf").write_text(f"authorization {{ users: [{user}] }}")
    with Nats(tmp_path, "-c", "nats.conf") as nats:
        mesh = await deploy(2, WAYPOST_NATS_URL=nats.url.replace("//", "//mesh:a%40b%2Cc%2Fd@"))
        one, other = mesh.replicas
        for replica in mesh.replicas:
            wait_for_log(replica, "Connected to NATS")
        mesh.agent("piper", "piper", other)
        async with mesh.at(one) as client:
            assert [chunk async for chunk in client.pipe("piper.echo", [b"across"])] == [b"across"]


async def test_replicas_leave_a_frozen_nats_with_bytes_unsent(deploy, tmp_path):
    (spare_folder := tmp_path / "spare").mkdir()
    with Nats(tmp_path) as nats, Nats(spare_folder) as spare:
        mesh = await deploy(2, WAYPOST_NATS_URL=f"{nats.url},{spare.url}")
        one, other = mesh.replicas
        for replica in mesh.replicas:
            wait_for_log(replica, "Connected to NATS")
        mesh.agent("probe", "probe", other)
        async with mesh.at(one) as client:
            await client.call("probe.peek", {"value": 0})
            nats.process.send_signal(signal.SIGSTOP)
            try:
                calls = (client.call("probe.peek", {"value": "x" * 900_000}) for _ in range(20))
                assert list(map(len, await asyncio.gather(*calls))) == [900_000] * 20
                await until(
                    lambda: all(
                        each.log.read_text().count("Connected to NATS") == 2 for each in mesh.replicas
                    )
                )
            finally:
                nats.process.kill()


async def test_a_wrong_address_for_nats_is_named_without_being_repeated(deploy):
    mesh = await deploy(1, WAYPOST_NATS_URL=f"nats://me:hunter2@{HOST}:port")
    (replica,) = mesh.replicas
    wait_for_log(replica, "WAYPOST_NATS_URL cannot be used")
    assert "hunter2" not in replica.log.read_text()
