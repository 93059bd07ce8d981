"""The processes of a run: PostgreSQL, NATS, two replicas and two instances of each agent, joined by proxies."""

import asyncio
import contextlib
import functools
import os
import re
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import psutil

from chaos.proxy import PostgresCommits, Proxy, RegistryCommits
from harness import EVERYTHING, WAYPOST, until
from waypost_registry.local.lifecycle import reserve_port
from waypost_registry.local.postgres import Postgres
from waypost_registry.local.processes import Processes

AGENTS = Path(__file__).with_name("agents")
TARGETS = {"shop": AGENTS / "shop.py", "stock": AGENTS / "stock.py", "finance": "finance"}
_PORTS = iter(range(20_000 + os.getpid() % 1000 * 10, 32_000))


class Node:
    """A process that comes back under the same settings."""

    def __init__(self, mesh, name, command, ready, **settings):
        self.name = name
        self._mesh = mesh
        self._command = command
        self._ready = ready
        self._env = mesh.env | {f"WAYPOST_{key}": str(value) for key, value in settings.items()}
        self.log = mesh.home / "logs" / f"{name}.log"
        self.log.touch()

    async def start(self):
        """As a supervisor would, since a process that finds its database down exits."""
        starts = self.log.read_text().count(self._ready)
        for _ in range(5):
            with self.log.open("a") as output:
                self.process = subprocess.Popen(self._command, env=self._env, stdout=output, stderr=output)
            self._mesh.processes.append(self.process)
            await until(lambda: self.process.poll() or self.log.read_text().count(self._ready) > starts, 90)
            if not self.process.poll():
                return
            await asyncio.sleep(0.5)
        raise RuntimeError(f"{self.name} does not start: {self.log.read_text()[-2000:]}")

    def kill(self):
        self.process.kill()
        self.process.wait()


class Cluster:
    def __init__(self, mesh):
        self.mesh = mesh
        self._processes = Processes(mesh.home)
        self._stack = contextlib.AsyncExitStack()
        self.replicas, self.agents, self.doors, self.database_links = [], [], [], []

    async def __aenter__(self):
        # The local mesh's own registry would be a third replica, and one behind no proxy.
        self.mesh.kill("registry")
        port = _free_port()
        command = ["nats-server", "--addr", "127.0.0.1", "--port", str(port)]
        self.nats = Node(self.mesh, "nats", command, "Server is ready")
        for index in range(2):
            await self._add_replica(index, f"nats://127.0.0.1:{port}")
        ledger = await self._database_url("finance")
        for name, target in TARGETS.items():
            token = self.mesh.token(f"agent:{name}", (*EVERYTHING, "mesh:subscribe:*"), agent=name)
            for index in range(2):
                settings = {"URL": self.url(index), "TOKEN": token, "FINANCE_DATABASE_URL": ledger}
                command = [*WAYPOST, "run", target]
                self.agents.append(Node(self.mesh, f"{name}-{index}", command, " is serving on ", **settings))
        for nodes in ([self.nats], self.replicas, self.agents):
            await asyncio.gather(*(node.start() for node in nodes))
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    def url(self, first):
        return ",".join(f"http://{self.doors[index].address}" for index in (first, 1 - first))

    def replica_of(self, agent):
        """The index of the replica that an instance last joined."""
        address = re.findall(r" is serving on http://([\d.:]+)", agent.log.read_text())[-1]
        return [door.address for door in self.doors].index(address)

    def crash_postgres(self):
        server = self._processes.find("postgres")
        # Stopped first, so that it can neither start another child nor tidy up after one.
        server.suspend()
        for process in [*server.children(), server]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()

    async def start_postgres(self):
        await until(lambda: not self._processes.find("postgres"))
        await asyncio.to_thread(Postgres(self.mesh.home, self._processes).start, [])

    async def _add_replica(self, index, nats_url):
        home, port = self.mesh.home, _free_port()
        door = Proxy(functools.partial(asyncio.open_connection, "127.0.0.1", port), RegistryCommits)
        self.doors.append(await self._stack.enter_async_context(door))
        settings = {
            "DATABASE_URL": await self._database_url("waypost"),
            "FILES_URL": home / "files",
            "SIGNING_SECRET_FILE": home / "signing.secret",
            "MASTER_SECRET_FILE": home / "master.secret",
            "PORT": port,
            "GRPC_PORT": 0,
            "NATS_URL": nats_url,
        }
        self.replicas.append(
            Node(self.mesh, f"replica-{index}", [*WAYPOST, "registry"], "Listening on", **settings)
        )

    async def _database_url(self, database):
        """Each URL leads through a proxy of its own."""
        folder = parse_qs(urlsplit(self.mesh.info["database_url"]).query)["host"][0]
        link = Proxy(
            functools.partial(asyncio.open_unix_connection, f"{folder}/.s.PGSQL.5432"), PostgresCommits
        )
        self.database_links.append(await self._stack.enter_async_context(link))
        return f"postgresql://waypost@{link.address}/{database}?sslmode=disable"


def _free_port():
    """Below the ports that the system hands out, so that nothing takes it while its process is down."""
    for port in _PORTS:
        if reserve_port(port):
            return port
    raise RuntimeError("No port is free.")
