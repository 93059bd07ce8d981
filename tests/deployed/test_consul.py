import asyncio
import json
import signal
import sys
from pathlib import Path

import httpx
import pytest

from deployed.servers import HOST, Server, free_ports, program
from harness import EVERYTHING, until
from waypost import Client, Error

pytestmark = [pytest.mark.outside, pytest.mark.timeout(300)]


class Consul(Server):
    """It keeps nothing across a restart."""

    def __init__(self, folder, **config):
        http, server, serf = free_ports(3)
        self.url, self.address = f"http://{HOST}:{http}", f"consul://{HOST}:{http}"
        ports = {"http": http, "server": server, "serf_lan": serf, "serf_wan": -1, "dns": -1, "grpc": -1}
        (folder / "consul.json").write_text(
            json.dumps({"ports": ports, "disable_update_check": True} | config)
        )
        command = [program("consul"), "agent", "-dev", f"-bind={HOST}", f"-client={HOST}"]
        super().__init__(folder, [*command, "-config-file=consul.json"], "Synced node info")
        self.api = httpx.Client(base_url=f"{self.url}/v1", trust_env=False)

    def listed(self, service):
        """Each instance's port, and whether it is healthy."""
        return {
            entry["Service"]["Port"]: all(check["Status"] == "passing" for check in entry["Checks"])
            for entry in self.api.get(f"/health/service/{service}").json()
        }


@pytest.fixture
def consul(tmp_path):
    with Consul(tmp_path) as consul, consul.api:
        yield consul


@pytest.fixture(scope="module")
def consul_that_must_empty(tmp_path_factory):
    """Consul takes 60 to 90 s to remove a killed service, so the other tests run before that is checked."""
    with Consul(tmp_path_factory.mktemp("consul")) as consul, consul.api:
        yield consul
        asyncio.run(until(lambda: consul.listed("waypost") == consul.listed("waypost-probe") == {}, 100))


def port(replica):
    return int(replica.url.rpartition(":")[2])


def probe(mesh, url):
    token = mesh.token("agent:probe", (*EVERYTHING, "mesh:subscribe:*"), agent="probe")
    return mesh.run("probe", WAYPOST_URL=url, WAYPOST_TOKEN=token)


async def test_replicas_and_agents_are_listed_while_they_live_and_callers_fail_over(
    deploy, consul_that_must_empty, tag
):
    consul = consul_that_must_empty
    mesh = await deploy(WAYPOST_CONSUL_URL=consul.url)
    (killed,) = mesh.replicas
    await until(lambda: consul.listed("waypost") == {port(killed): True})
    agent = probe(mesh, consul.address)
    await until(lambda: consul.listed("waypost-probe") == {port(killed): True})
    (entry,) = consul.api.get("/catalog/service/waypost-probe?tag=action:echo").json()
    assert {"action:peek", "event:parcel.sent"} <= set(entry["ServiceTags"])
    assert entry["ServiceMeta"]["version"].startswith("1.0.0+")
    assert (entry["ServiceAddress"], entry["ServiceMeta"]["instances"]) == (HOST, "1")

    async with Client(consul.address, mesh.token()) as client:
        (stopped,) = await asyncio.to_thread(mesh.add_replicas, 1)
        await until(lambda: consul.listed("waypost") == {port(killed): True, port(stopped): True})
        held = await client.submit("probe.record", {"tag": tag, "hold": True})
        await until(lambda: mesh.journal(tag))
        killed.kill()
        assert await client.call("probe.echo", {"value": 1}) == 1
        mesh.release(tag)
        assert (await client.wait(held.id)).attempt == 1
        assert await client.files.read(await client.files.write(b"over gRPC", "a.txt")) == b"over gRPC"
    both = {port(killed): False, port(stopped): True}
    await until(lambda: consul.listed("waypost") == consul.listed("waypost-probe") == both, 15)

    agent.kill()
    await until(lambda: port(stopped) not in consul.listed("waypost-probe"))
    stopped.terminate()
    await asyncio.to_thread(stopped.wait)
    assert port(stopped) not in consul.listed("waypost")
    with pytest.raises(Error, match="lists no healthy 'waypost'"):
        await Client(consul.address, mesh.token()).__aenter__()


async def test_consul_being_down_stops_nothing_and_it_is_filled_again(deploy, consul):
    mesh = await deploy(2, WAYPOST_CONSUL_URL=f"{consul.url}/blue")
    await until(lambda: list(consul.listed("blue").values()) == [True, True])
    agent = probe(mesh, f"{consul.address}/blue")
    async with Client(f"{consul.address}/blue", mesh.token()) as client:
        consul.process.send_signal(signal.SIGSTOP)
        mesh.replicas.sort(key=lambda each: f'{each.url}"' not in agent.log.read_text())
        first, second = mesh.replicas
        first.kill()
        assert await client.call("probe.peek", {"value": 1}) == 1

        consul.stop()
        (third,) = await asyncio.to_thread(mesh.add_replicas, 1)
        await until(lambda: "The mesh goes on without it" in third.log.read_text())
        async with mesh.at(third) as direct:
            assert await direct.call("probe.echo", {"value": 2}) == 2
        with pytest.raises(Error, match=f"Consul at {HOST}"):
            await Client(f"{consul.address}/blue", mesh.token()).__aenter__()
    await asyncio.to_thread(consul.start)
    await until(lambda: consul.listed("blue") == {port(second): True, port(third): True})
    await until(lambda: consul.listed("blue-probe") == {port(second): True})


async def test_consuls_acls_take_a_token_with_the_documented_policy(deploy, tmp_path):
    acl = {"enabled": True, "default_policy": "deny", "tokens": {"master": "root", "agent": "root"}}
    with Consul(tmp_path, acl=acl, primary_datacenter="dc1") as consul, consul.api:
        consul.api.headers["x-consul-token"] = "root"
        rules = 'service_prefix "waypost" { policy = "write" }\nnode_prefix "" { policy = "read" }'
        consul.api.put("/acl/policy", json={"Name": "mesh", "Rules": rules}).raise_for_status()
        token = consul.api.put("/acl/token", json={"Policies": [{"Name": "mesh"}]}).json()["SecretID"]
        (mounted := tmp_path / "token").write_text("wrong")
        mesh = await deploy(
            WAYPOST_CONSUL_URL=consul.url,
            WAYPOST_CONSUL_TOKEN_FILE=str(mounted),
            WAYPOST_CONSUL_ADVERTISE_URL="https://localhost",
        )
        await until(lambda: "Check WAYPOST_CONSUL_TOKEN" in mesh.replicas[0].log.read_text())
        mounted.write_text(f"{token}\r\n", "utf-8-sig")
        await until(lambda: consul.listed("waypost") == {443: True})
        (entry,) = consul.api.get("/catalog/service/waypost", headers={"x-consul-token": token}).json()
    assert (entry["ServiceAddress"], entry["ServiceMeta"]["scheme"]) == ("localhost", "https")
    assert token not in mesh.replicas[0].log.read_text()


@pytest.mark.parametrize("url", [f"consul://me:secret@{HOST}", f"consul://{HOST}:port"])
def test_a_wrong_address_is_refused_without_being_repeated(url):
    with pytest.raises(Error, match="must be like consul://host:8500") as refusal:
        Client(url, "token")
    assert "secret" not in refusal.value.message


async def test_tagged_services_join_while_they_are_healthy_and_cannot_take_an_agents_name(
    deploy, consul, tmp_path
):
    def register(name, port, tags, status="passing"):
        check = {"TTL": "1h", "Status": status}
        service = {"Name": name, "Address": HOST, "Port": port, "Tags": tags, "Check": check}
        consul.api.put("/agent/service/register", json=service).raise_for_status()

    async def becomes(*names):
        async def same():
            return {agent.name for agent in await client.agents() if agent.versions} == set(names)

        await until(same, 60)

    mesh = await deploy(WAYPOST_CONSUL_URL=consul.url)
    tests, (mcp_port, closed_port) = Path(__file__).parents[1], free_ports(2)
    mcp = [sys.executable, tests / "mcp_door" / "outside_server.py", "streamable-http", mcp_port]
    (folder := tmp_path / "a2a").mkdir()
    a2a = [sys.executable, tests / "a2a_door" / "outsider.py"]
    with (
        Server(tmp_path, mcp, "Uvicorn running", env=mesh.env),
        Server(folder, a2a, r"http://.*\n", env=mesh.env | {"STREAMING": "yes"}) as cafe,
    ):
        register("finance", mcp_port, ["waypost-mcp"])
        cafe_port = int(cafe.process.log.read_text().rpartition(":")[2])
        register("Corner-Cafe", cafe_port, ["waypost-a2a"])
        register("corner_cafe", mcp_port, ["waypost-mcp"])
        register("untagged", mcp_port, ["mcp"])
        register("ill", mcp_port, ["waypost-mcp"], "critical")
        register("broken", closed_port, ["waypost-a2a"])
        joiner = mesh.spawn(
            "consul", ready="consul-broken at", WAYPOST_CONSUL_CORNER_CAFE_BEARER="own-secret"
        )
        async with mesh.client() as client:
            await becomes("consul-finance", "consul-corner-cafe", "consul-corner-cafe-8469b172")
            seen = await client.call("consul-corner-cafe-8469b172.surroundings")
            assert "authorization" not in seen["headers"]
            assert (await client.call("consul-corner-cafe.mirror", {"text": "hello"}))["text"] == "hello"
            consul.api.put("/agent/check/fail/service:Corner-Cafe").raise_for_status()
            await becomes("consul-finance", "consul-corner-cafe-8469b172")

            consul.stop()
            await until(lambda: "Those that have joined stay" in joiner.log.read_text())
            assert (await client.call("consul-finance.read_page", {"number": 2}))["number"] == 2
            joiner.terminate()
            assert await asyncio.to_thread(joiner.wait) == 0
            await becomes()
