"""Keeps a replica, and the agents that are connected to it, listed in Consul."""

import asyncio
import contextlib
import ipaddress
import logging
import socket
from collections import defaultdict
from collections.abc import AsyncIterator
from importlib.metadata import version
from typing import NamedTuple
from urllib.parse import urlsplit

from waypost.discovery import Consul
from waypost.errors import Error
from waypost.wire.models import new_id
from waypost_registry.core.mesh import Mesh

log = logging.getLogger("waypost.consul")

_ROUND_SECONDS = 1
# Consul removes nothing sooner than a minute.
_CHECK = {"Name": "Waypost", "TTL": "10s", "DeregisterCriticalServiceAfter": "1m"}


class _Entry(NamedTuple):
    name: str
    tags: list[str]
    meta: dict[str, str]
    healthy: bool


@contextlib.asynccontextmanager
async def listed(mesh: Mesh, port: int, grpc_port: int) -> AsyncIterator[None]:
    if not mesh.settings.consul_url:
        yield
        return
    stop = asyncio.Event()
    # Stopped and not cancelled, or a round still in its thread could list the replica again.
    keeping = asyncio.create_task(_Listing(mesh, port, grpc_port).keep(stop))
    try:
        yield
    finally:
        stop.set()
        await keeping


class _Listing:
    def __init__(self, mesh: Mesh, port: int, grpc_port: int) -> None:
        self._mesh = mesh
        self._consul = Consul(mesh.settings.consul_url)
        self._id = f"{self._consul.service}-{new_id()}"
        advertised = urlsplit(mesh.settings.consul_advertise_url)
        self._host, self._scheme = advertised.hostname, advertised.scheme or "http"
        self._port = (advertised.port or {"http": 80, "https": 443}[self._scheme]) if self._host else port
        self._about = {"version": version("waypost"), "grpc_port": str(grpc_port)}
        self._listed: dict[str, _Entry] = {}
        self._trouble = False

    async def keep(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            await self._round(self._wanted())
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _ROUND_SECONDS)
        await self._round({})

    async def _round(self, wanted: dict[str, _Entry]) -> None:
        try:
            await asyncio.to_thread(self._write, wanted)
        except Error as error:
            if not self._trouble:
                log.warning("%s The mesh goes on without it.", error.message)
            self._trouble = True
        else:
            if self._trouble:
                log.info("Consul is up to date again")
            self._trouble = False

    def _wanted(self) -> dict[str, _Entry]:
        """An agent has no port, so it is listed at the replica through which it is called."""
        service, ready = self._consul.service, self._mesh.ready
        wanted = {self._id: _Entry(service, [], self._about, ready)}
        versions = defaultdict(list)
        for instance in self._mesh.instances.here():
            versions[instance.agent, instance.version].append(instance)
        for (agent, label), instances in versions.items():
            offers, serving = instances[0].offers, sum(not each.draining for each in instances)
            tags = [f"action:{action.spec.name}" for action in offers.actions.values()]
            tags += [f"event:{event}" for event, _, _ in offers.subscriptions]
            meta = {
                "version": label,
                "instances": str(serving),
                "mcp": f"/mcp/{agent}",
                "a2a": f"/a2a/{agent}",
            }
            # The end of a version is its hash, and is safe in a URL.
            id = f"{self._id}-{agent}-{label.rpartition('+')[2]}"
            wanted[id] = _Entry(f"{service}-{agent}", tags, meta, ready and serving > 0)
        return wanted

    def _write(self, wanted: dict[str, _Entry]) -> None:
        with self._consul.api() as api:
            # Consul may have started again with nothing.
            present = {id for id in api.agent.services() or () if id.startswith(self._id)}
            for id in present - wanted.keys():
                api.agent.service.deregister(id)
            for id, entry in wanted.items():
                if id not in present or entry != self._listed.get(id):
                    meta = entry.meta | {"scheme": self._scheme}
                    api.agent.service.register(
                        entry.name, id, self._address(), self._port, entry.tags, _CHECK, meta=meta
                    )
                (api.agent.check.ttl_pass if entry.healthy else api.agent.check.ttl_fail)(f"service:{id}")
        self._listed = wanted

    def _address(self) -> str | None:
        """Of a replica on every interface, the one towards Consul. None stands for that of Consul's own node."""
        host = self._mesh.settings.host
        if self._host or host not in ("0.0.0.0", "::"):
            return self._host or host
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_DGRAM) as route:
            route.connect((self._consul.host.strip("[]"), self._consul.port))
            own: str = route.getsockname()[0]
        return None if ipaddress.ip_address(own).is_loopback else own
