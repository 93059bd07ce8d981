"""The processes that a benchmark starts, and what they cost."""

import asyncio
import contextlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import asyncpg
import psutil

from waypost import Client

HERE = Path(__file__).parent
WAYPOST = (sys.executable, "-m", "waypost")


class Rig(contextlib.AsyncExitStack):
    def start(self, *command, **options):
        process = self.enter_context(subprocess.Popen(command, text=True, **options))
        self.callback(process.kill)
        return process

    def peer(self, *arguments):
        """A process of peer.py, with the first line that it prints as its `url`."""
        python = HERE / ".peers" / "bin" / "python"
        process = self.start(
            python, HERE / "peer.py", *arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        process.url = process.stdout.readline().strip()
        assert process.url, f"The peer {arguments[0]} did not start."
        return process

    async def mesh(self, **settings):
        """A local mesh with default settings but for these, and one instance of the bench agent."""
        mesh = Mesh(self, settings)
        await mesh.open()
        return mesh


class Mesh:
    def __init__(self, rig, settings):
        self.rig = rig
        self.home = rig.enter_context(tempfile.TemporaryDirectory(prefix="waypost-bench-"))
        self.env = os.environ | {"WAYPOST_HOME": self.home} | settings

    async def open(self):
        self.rig.callback(self.cli, "down")
        self.info = json.loads(self.cli("up", "--port", "0", "--json"))
        self.url, self.token = self.info["url"], self.token_of("bench")
        self.client = await self.rig.enter_async_context(Client(self.url, self.token))
        self.agent = await self.serve(HERE / "agent.py")

    def peek(self, text, client=None):
        return (client or self.client).call("bench.peek", {"text": text})

    def echo(self, text, client=None):
        return (client or self.client).call("bench.echo", {"text": text}, key=text)

    async def graph(self, text):
        state = await self.client.call("bench.graph", {"text": text, "count": 0}, key=text)
        return state["count"] == 3 and state["text"]

    @property
    def pids(self):
        return [*self.info["pids"].values(), self.agent.pid]

    def cli(self, *arguments):
        done = subprocess.run(
            [*WAYPOST, *arguments], env=self.env, check=True, stdout=subprocess.PIPE, text=True
        )
        return done.stdout.strip()

    async def serve(self, script, *options, **settings):
        """One more instance, once it is serving."""
        with tempfile.NamedTemporaryFile(dir=self.home) as log:
            process = self.rig.start(*WAYPOST, "run", script, *options, env=self.env | settings, stderr=log)
            while " is serving on " not in (said := Path(log.name).read_text()):
                assert process.poll() is None, said
                await asyncio.sleep(0.01)
        return process

    def token_of(self, subject):
        return self.cli("token", f"--subject={subject}", "--scope=*:*", "--scope=mesh:publish:*")

    async def sql(self, query, *arguments):
        connection = await asyncpg.connect(self.info["database_url"])
        try:
            return await connection.fetch(query, *arguments)
        finally:
            await connection.close()


def _family(pids):
    return [
        each for parent in map(psutil.Process, pids) for each in (parent, *parent.children(recursive=True))
    ]


def cpu_seconds(pids):
    """Of these processes and their children, ended ones too."""
    total = 0
    for process in _family(pids):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def wake_ups(pids):
    """How often these processes and their children have slept, and so been woken."""
    return sum(process.num_ctx_switches().voluntary for process in _family(pids))


def megabytes(pids):
    """Shared pages count once where the system can tell, as Linux can."""
    total = 0
    for process in _family(pids):
        with contextlib.suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info() if psutil.LINUX else process.memory_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 1e6


def resident(pid):
    return psutil.Process(pid).memory_info().rss / 1e6


@contextlib.asynccontextmanager
async def peaks(pids):
    """The largest resident size of each meanwhile, sampled every 20 ms."""
    largest = list(map(resident, pids))

    async def sample():
        while True:
            await asyncio.sleep(0.02)
            largest[:] = map(max, largest, map(resident, pids), strict=True)

    sampling = asyncio.create_task(sample())
    yield largest
    sampling.cancel()


@contextlib.contextmanager
def frozen(pids):
    with contextlib.ExitStack() as stack:
        for process in map(psutil.Process, pids):
            process.suspend()
            stack.callback(process.resume)
        yield


def table(head, rows):
    print(f"| {' | '.join(head)} |\n|---|{'--:|' * (len(head) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
