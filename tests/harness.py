"""A real mesh for tests: PostgreSQL, a registry and agents, each a process of its own."""

import asyncio
import contextlib
import inspect
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import asyncpg
import grpc
import httpx
import jwt
import psutil

from waypost import Client

AGENTS = Path(__file__).with_name("agents")
EVERYTHING = ("*:*", "mesh:publish:*")
WAYPOST = (sys.executable, "-m", "waypost")


class Mesh:
    def __init__(self, home, **settings):
        """`settings` are environment variables for every process of the mesh."""
        self.home = Path(home)
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("WAYPOST_", "OTEL_"))
        }
        self.env = inherited | {"WAYPOST_HOME": str(home), "JOURNAL": str(self.home / "journal")} | settings
        self.processes = []
        self._started = {}

    def __enter__(self):
        self.cli("up", "--port", "0")
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()
        self.cli("down")

    @property
    def info(self):
        return json.loads((self.home / "mesh.json").read_text())

    @property
    def url(self):
        return self.info["url"]

    def cli(self, *arguments, check=True, env=None, **options):
        """Run `waypost` and return the completed process, with `stdout` and `stderr` as text."""
        command = [*WAYPOST, *map(str, arguments)]
        done = subprocess.run(command, env=self.env | (env or {}), capture_output=True, text=True, **options)
        assert not (check and done.returncode), done.stderr
        return done

    def start(self, target):
        """One instance of a bundled agent or of one in `tests/agents`, shared by all tests of this mesh."""
        if target not in self._started or self._started[target].poll() is not None:
            self._started[target] = self.run(target)
        return self._started[target]

    def run(self, target, **settings):
        """A new instance, once it is serving."""
        script = AGENTS / f"{target}.py"
        return self.spawn("run", script if script.exists() else target, ready=" is serving on ", **settings)

    def spawn(self, *arguments, ready, **settings):
        log = self.home / "logs" / f"test-{len(self.processes)}.log"
        with log.open("w") as output:
            command = [*WAYPOST, *map(str, arguments)]
            process = subprocess.Popen(command, env=self.env | settings, stdout=output, stderr=output)
        process.log = log
        self.processes.append(process)
        deadline = time.monotonic() + 60
        while ready not in log.read_text():
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
        return process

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
        claims = {"iss": "waypost", "aud": "waypost", "exp": time.time() + 3600, "sub": subject} | claims
        return jwt.encode(
            claims | {"scope": " ".join(scopes)},
            jwt.Key.load((self.home / "signing.secret").read_text(), "HS256"),
        )

    def client(self, subject="alice", scopes=EVERYTHING, **options):
        return Client(self.url, self.token(subject, scopes), **options)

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
