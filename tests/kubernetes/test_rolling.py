"""Rolling updates under load, in the order that the manifests give: start one, see it ready, stop an old one."""

import asyncio
import collections
import contextlib
import itertools
import uuid

import httpx
import pytest

from deployed.servers import HOST
from waypost import Client

pytestmark = pytest.mark.outside


class Service:
    """As in kube-proxy, only new connections see a change of endpoints, and nothing is tried twice."""

    def __init__(self, replicas):
        self.endpoints = list(replicas)
        self._turns = itertools.count()

    async def forward(self, reader, writer):
        replica = self.endpoints[next(self._turns) % len(self.endpoints)]
        replies, upstream = await asyncio.open_connection(HOST, replica.url.rpartition(":")[2])

        async def pump(source, sink):
            with contextlib.closing(sink), contextlib.suppress(ConnectionError):
                while data := await source.read(2**16):
                    sink.write(data)

        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(pump(reader, upstream), pump(replies, writer))


@contextlib.asynccontextmanager
async def under_load(mesh, url):
    """Plain HTTP callers, who repeat nothing and send no key, and the SDK. Every call must be answered in full."""
    outcomes, stop = collections.Counter(), asyncio.Event()
    headers = {"authorization": f"Bearer {mesh.token()}"}

    async def over_http(action, input):
        reply = await http.post(f"/v1/actions/{action}", json=input)
        return reply.json().get("output") or f"{reply.status_code} {reply.text}"

    async def keep_calling(call, action, seconds):
        while not stop.is_set():
            value = uuid.uuid4().hex
            try:
                output = await call(f"sleeper.{action}", {"value": value, "seconds": seconds})
            except Exception as error:
                output = repr(error)
            outcomes["answered" if output == value else f"{call.__name__} {action}: {output}"] += 1

    async with (
        httpx.AsyncClient(base_url=url, headers=headers, timeout=60, trust_env=False) as http,
        Client(url, mesh.token()) as client,
    ):
        kinds = itertools.product((over_http, client.call), ("read", "write"), (0.01, 0.01, 0.2, 2))
        callers = asyncio.gather(*(keep_calling(*kind) for kind in kinds))
        try:
            await asyncio.sleep(1)
            yield
        finally:
            stop.set()
            await callers
    print(dict(outcomes))
    assert list(outcomes) == ["answered"]
    # Each durable call ran once.
    assert set(collections.Counter(mesh.journal("written")).values()) == {1}


async def end(process):
    process.terminate()
    assert await asyncio.to_thread(process.wait, 25) == 0


@pytest.mark.parametrize("bus", [True, False], ids=["nats", "database"])
async def test_replacing_every_replica_and_instance_fails_no_call(deploy, nats, bus):
    mesh = await deploy(2, WAYPOST_NATS_URL=nats.url if bus else "")
    service = Service(mesh.replicas)
    server = await asyncio.start_server(service.forward, HOST, 0)
    service.url = f"http://{HOST}:{server.sockets[0].getsockname()[1]}"

    async def new_instance():
        return await asyncio.to_thread(mesh.agent, "sleeper", "sleeper", service)

    instance = await new_instance()
    with contextlib.closing(server):
        async with under_load(mesh, service.url):
            for old in list(mesh.replicas):
                service.endpoints += await asyncio.to_thread(mesh.add_replicas, 1)
                service.endpoints.remove(old)
                # The pause before SIGTERM, which here only has to outlast a connection's first packets.
                await asyncio.sleep(0.5)
                await end(old)
            for _ in range(3):
                old, instance = instance, await new_instance()
                await end(old)
