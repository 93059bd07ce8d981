"""A real mesh for tests: PostgreSQL, a registry and agents, each a process of its own."""

import asyncio
import contextlib
import inspect
import signal
import time
from pathlib import Path

import asyncpg
import grpc
import httpx
import jwt
import psutil

from waypost import testing
from waypost.testing.mesh import EVERYTHING
from waypost.testing.processes import WAYPOST as WAYPOST

AGENTS = Path(__file__).with_name("agents")


class Mesh(testing.Mesh):
    """The mesh that authors get, and what only Waypost's own tests need."""

    def __init__(self, home, **settings):
        super().__init__(home, **{"JOURNAL": str(Path(home) / "journal")} | settings)
        self._started = {}

    def start(self, target):
        """One instance of a bundled agent or of one in `tests/agents`, shared by all tests of this mesh."""
        if target not in self._started or self._started[target].poll() is not None:
            self._started[target] = self.run(target)
        return self._started[target]

    def run(self, target, **settings):
        """A new instance, once it is serving."""
        script = AGENTS / f"{target}.py"
        return super().run(script if script.exists() else target, **settings)

    def kill(self, name):
        """`kill -9` one of the processes that `waypost up` started, and its children."""
        process = psutil.Process(self.info["pids"][name])
        for each in [process, *process.children()]:
            with contextlib.suppress(psutil.NoSuchProcess):
                each.send_signal(signal.SIGKILL)
        with contextlib.suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.01)

    def token(self, subject="alice", scopes=EVERYTHING, **claims):
        """Signed here, so that a test can give it any claims, also wrong ones."""
        claims = {"iss": "waypost", "aud": "waypost", "exp": time.time() + 3600, "sub": subject} | claims
        return jwt.encode(
            claims | {"scope": " ".join(scopes)},
            jwt.Key.load((self.home / "signing.secret").read_text(), "HS256"),
        )

    def http(self, subject="alice", scopes=EVERYTHING):
        headers = {"authorization": f"Bearer {self.token(subject, scopes)}"}
        return httpx.AsyncClient(base_url=self.url, headers=headers, timeout=60, trust_env=False)

    def channel(self):
        return grpc.aio.insecure_channel(self.info["grpc"].rpartition("/")[2])

    def metadata(self, subject="alice", scopes=EVERYTHING):
        return [("authorization", f"Bearer {self.token(subject, scopes)}")]

    async def sql(self, query, *arguments, database="waypost"):
        connection = await asyncpg.connect(self.info["database_url"], database=database)
        try:
            return await connection.fetch(query, *arguments)
        finally:
            await connection.close()

    def journal(self, tag):
        """What the test agents noted under a tag, in order: the record of what really ran."""
        path = self.home / "journal" / tag
        return path.read_text().splitlines() if path.exists() else []

    def release(self, tag):
        """Let the test agents that are held at this tag go on."""
        (self.home / "journal").mkdir(exist_ok=True)
        (self.home / "journal" / f"{tag}.released").touch()


async def parked(mesh, task):
    """Wait until no process holds the task."""
    await until(lambda: mesh.sql("select id from tasks where id = $1 and state = 'waiting'", task.id))


async def until(condition, seconds=30):
    """Wait for a function, plain or async, to give something true, and return that."""
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, f"Still false after {seconds} s"
        await asyncio.sleep(0.02)
