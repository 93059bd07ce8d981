"""`Mesh`: PostgreSQL and a registry in processes of their own, and the author's agents in the tests' process."""

import asyncio
import contextlib
import functools
import threading
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import uvloop

from waypost.agent import Agent
from waypost.client.client import Client
from waypost.client.connection import Connection
from waypost.client.sync import SyncClient
from waypost.errors import Error, missing_extra
from waypost.testing.crashes import Crash, Crashes
from waypost.testing.hosting import Host
from waypost.testing.processes import Processes
from waypost.testing.stubs import Stub
from waypost.wire import methods
from waypost.wire.methods import Method
from waypost.wire.models import Listen, Nothing
from waypost.wire.rollouts import OfAgent

EVERYTHING = ("*", "mesh:publish:*")
"""What a caller may do unless the test says otherwise."""


class Mesh(Processes):
    """Use it in `with`, or through the pytest fixture. Its methods block, and suit plain and async tests alike."""

    def __init__(self, home: str | Path, **settings: str) -> None:
        super().__init__(home, **settings)
        self._hosts: list[Host] = []
        self._stubs: dict[str, tuple[Stub, dict[str, Any]]] = {}
        self._stub_hosts: dict[str, Host] = {}
        self._crashes = Crashes()
        self._callers = contextlib.ExitStack()
        self._loop: asyncio.AbstractEventLoop | None = None

    def __exit__(self, *_: object) -> None:
        with contextlib.ExitStack() as stack:
            stack.callback(super().__exit__)
            if self._loop:
                stack.callback(self._loop.call_soon_threadsafe, self._loop.stop)
            stack.callback(self._stop, list(self._hosts))
            self._callers.close()

    def serve(self, agent: Agent, *, scopes: Sequence[str] | None = None) -> None:
        """Start an instance in this process. Without `scopes` it may call, publish and subscribe to anything."""
        if not isinstance(agent, Agent):
            raise TypeError(f"serve() takes an Agent, not {agent!r}. Use run() for a file or a bundled name.")
        if agent.name in self._stub_hosts:
            raise Error("conflict", f"{agent.name} has stubs. An agent is either served or stubbed.")
        self._start(agent, scopes)

    def stop(self, agent: Agent) -> None:
        """Drain its instances, as SIGTERM would. Its tasks queue until it, or another version, is served."""
        self._stop([host for host in self._hosts if host.agent is agent], drain=True)

    def stub(self, action: str, reply: Any = None, **options: Any) -> Stub:
        """Stand in for `agent.action`. `options` are those of `@agent.action`, such as `read_only`."""
        name, dot, _ = action.partition(".")
        if not dot:
            raise Error("invalid_input", f"Name the action to stub as agent.action, not {action!r}.")
        earlier = self._stub_hosts.get(name)
        if any(host.agent.name == name and host is not earlier for host in self._hosts):
            raise Error("conflict", f"{name} is being served. An agent is either served or stubbed.")
        self._restub(name, self._stubs | {action: (stub := Stub(reply), {"input": {}, **options})})
        return stub

    def token(self, subject: str = "alice", scopes: Sequence[str] = EVERYTHING) -> str:
        return str(self._controls.token(subject, _listed(scopes)))

    def caller(self, subject: str = "alice", scopes: Sequence[str] = EVERYTHING) -> SyncClient:
        """A connected `SyncClient` that holds these scopes and no others."""
        if not isinstance(subject, str):
            raise TypeError(f"A caller's name comes first, and then its scopes: ('alice', {subject!r}).")
        return self._callers.enter_context(SyncClient(self.url, self.token(subject, scopes)))

    def client(self, subject: str = "alice", scopes: Sequence[str] = EVERYTHING, **options: Any) -> Client:
        """`caller` for async tests: use it in `async with`."""
        return Client(self.url, self.token(subject, scopes), **options)

    def published(self, event: str) -> list[Any]:
        """The data of each such event so far, in order."""
        found: list[Any] = []
        cursor = 0
        while (page := self._as_admin(methods.LISTEN, Listen([event], cursor, wait=0))).events:
            found += [each.data for each in page.events]
            cursor = page.cursor
        return found

    def advance(self, time: float | timedelta, *, patience: float = 10) -> None:
        """Let seconds pass on the mesh's clock: sleeps, timeouts, deadlines and retries come due, in order.

        At each, the clock waits for the work that follows. A step that is still busy after `patience`
        real seconds is taken to be slow, and the clock moves on.
        """
        seconds = time.total_seconds() if isinstance(time, timedelta) else time
        if not seconds >= 0:
            raise Error("invalid_input", f"The clock only goes forwards, not by {time!r}.")
        self._wait(self._controls.advance(seconds, patience))

    def wait_until_idle(self, timeout: float = 60) -> None:
        """Return once every task, also those of events, has ended or waits for a person, an event or a time."""
        if busy := self._wait(self._controls.rest(timeout)):
            raise Error("timeout", f"Still busy after {timeout:g} s: {', '.join(busy)}.")

    def crash_after(self, name: str, *, saved: bool = False) -> Crash:
        """Crash the instance that next finishes this node or `agent.action`, and start a new one.

        The crash comes at the worst moment: the work is done and its result is not stored, so it runs again.
        With `saved` it comes once the node's checkpoint is stored.
        """
        self._crashes.planned.append(crash := Crash(name, saved))
        return crash

    @contextlib.contextmanager
    def scope(self) -> Iterator[None]:
        """At its end, stop the agents and stubs that were started within it, and delete all stored data."""
        staying = self._wait(self._controls.agents())
        hosts, stubs, processes = list(self._hosts), dict(self._stubs), len(self.processes)
        with contextlib.ExitStack() as stack:
            stack.callback(self._crashes.forget, len(self._crashes.planned))
            stack.callback(self._empty, staying)
            stack.callback(lambda: self._kill(self.processes[processes:]))
            stack.callback(self._go_back, hosts, stubs)
            stack.callback(setattr, self, "_callers", self._callers)
            self._callers = stack.enter_context(contextlib.ExitStack())
            yield

    def _go_back(self, hosts: list[Host], stubs: dict[str, tuple[Stub, dict[str, Any]]]) -> None:
        added = [host for host in self._hosts if host not in hosts]
        restubbed = [name for name, host in self._stub_hosts.items() if host in added]
        self._stop(added)
        for name in restubbed:
            self._restub(name, stubs)

    def _empty(self, staying: list[str]) -> None:
        self._wait(self._controls.empty(staying))
        # Listing makes the registry read afresh what it holds in memory.
        self._as_admin(methods.LIST_AGENTS, Nothing())
        self._as_admin(methods.LIST_FLAGS, OfAgent(None))

    def _restub(self, name: str, stubs: dict[str, tuple[Stub, dict[str, Any]]]) -> None:
        agent, own = Agent(name, "0.0.0-stub"), [each for each in stubs if each.startswith(f"{name}.")]
        for action in own:
            stub, options = stubs[action]
            agent.action(name=action.partition(".")[2], **options)(stub.answer)
        if earlier := self._stub_hosts.pop(name, None):
            self._stop([earlier], drain=True)
        self._stubs = stubs
        if own:
            self._stub_hosts[name] = self._start(agent, None)

    def _start(self, agent: Agent, scopes: Sequence[str] | None) -> Host:
        token = self._controls.agent_token(agent.name, scopes and _listed(scopes))
        self._hosts.append(host := Host(agent, self.url, token, self._crashes, self._controls.bury))
        self._wait(host.start())
        return host

    def _stop(self, hosts: list[Host], *, drain: bool = False) -> None:
        self._hosts = [host for host in self._hosts if host not in hosts]
        with contextlib.ExitStack() as stack:
            for host in hosts:
                stack.callback(lambda each: self._wait(each.stop(drain=drain)), host)

    def _as_admin[P, R](self, method: Method[P, R], params: P) -> R:
        async def request() -> R:
            async with contextlib.AsyncExitStack() as stack:
                connection = Connection(self.url, self.info["token"], patience=30)
                await connection.open()
                stack.push_async_callback(connection.close)
                return await connection.request(method, params)

        return self._wait(request())

    @functools.cached_property
    def _controls(self) -> Any:
        try:
            return entry_points(group="waypost.local")["controls"].load()(self.home)
        except ImportError as error:
            raise missing_extra("test", error) from None

    def _wait[T](self, work: Coroutine[Any, Any, T]) -> T:
        """One loop serves all tests, since an agent's module may keep locks and clients that are bound to it."""
        if not self._loop:
            self._loop = uvloop.new_event_loop()
            self._loop.set_default_executor(ThreadPoolExecutor(2**16))
            threading.Thread(target=self._loop.run_forever, name="waypost-testing", daemon=True).start()
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()


def _listed(scopes: Sequence[str]) -> Sequence[str]:
    if isinstance(scopes, str):
        raise TypeError(f"The scopes must be a list, such as [{scopes!r}].")
    return scopes
