"""One running process of an agent: it registers, takes work, beats and drains."""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import Awaitable

from msgspec import Raw

from waypost.client.client import Link
from waypost.client.connection import Connection, Token
from waypost.errors import Error, Unreachable
from waypost.runtime.actions import Action
from waypost.runtime.attempt import Attempt
from waypost.runtime.unsent import report_spans
from waypost.runtime.watchdog import Watchdog
from waypost.wire import methods
from waypost.wire import work as w
from waypost.wire.models import Manifest, Nothing, new_id
from waypost.wire.rpc import Handler, Peer

log = logging.getLogger("waypost.agent")


class Instance:
    def __init__(
        self,
        manifest: Manifest,
        actions: dict[str, Action],
        concurrency: int,
        url: str | None,
        token: Token,
    ) -> None:
        """`actions` are by full name, and include the handlers of events."""
        self._id = new_id()
        self._manifest = manifest
        self._actions = actions
        self._concurrency = concurrency
        self._held: dict[w.Held, asyncio.Task[None]] = {}
        self._attempts: dict[w.Held, Attempt] = {}
        self._draining = False
        handlers: dict[str, Handler] = {
            methods.RUN.name: self._take,
            methods.RELAY.name: self._relay,
            methods.DROP.name: self._drop,
        }
        self._connection = Connection(url, token, patience=math.inf, handlers=handlers, greet=self._register)
        self._link = Link(self._connection)

    def is_ready(self) -> bool:
        return self._connection.connected and not self._draining

    def hung_seconds(self) -> float:
        return self._connection.info.limits.max_step_seconds

    async def serve(self, stop: asyncio.Event, drain_seconds: float) -> None:
        """Work until `stop` is set, then drain. Raises if the registry refuses this instance."""
        working = asyncio.create_task(self._work())
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
            if working.done():
                working.result()
            await self._drain(drain_seconds)
        finally:
            tasks = [working, stopping, *self._held.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=1)
            await self._link.close()

    async def _work(self) -> None:
        await self._connection.open(insist=True)
        watchdog = Watchdog(self._connection, self._id)
        watchdog.start()
        lost = asyncio.create_task(self._connection.lost())
        try:
            while not lost.done():
                watchdog.loop_seen = time.monotonic()
                self._connection.notify(methods.HEARTBEAT, w.Heartbeat(self._id, list(self._held)))
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._connection.refresh(), 1)
                await asyncio.wait([lost], timeout=w.HEARTBEAT_SECONDS)
            lost.result()
        finally:
            watchdog.stopped.set()
            lost.cancel()

    async def _register(self, peer: Peer) -> None:
        register = w.Register(self._id, self._manifest, self._concurrency, list(self._held), self._draining)
        await peer.request(methods.REGISTER, register)
        report_spans(peer)
        log.info("%s %s is serving on %s", self._manifest.name, self._manifest.version, self._connection.url)

    async def _drain(self, seconds: float) -> None:
        log.info("%s is draining", self._manifest.name)
        self._draining = True
        for attempt in self._attempts.values():
            attempt.drain()
        with contextlib.suppress(TimeoutError, Error):
            async with asyncio.timeout(seconds if self._held or self._attempts else 1):
                await self._connection.request(methods.DRAIN, Nothing())
                while tasks := {*self._held.values(), *(attempt.task for attempt in self._attempts.values())}:
                    await asyncio.wait(tasks)
        leave = w.Leave(list(self._held))
        for attempt in self._attempts.values():
            attempt.drop()
        with contextlib.suppress(TimeoutError, Error):
            await asyncio.wait_for(self._connection.request(methods.LEAVE, leave), 1)

    def _take(self, params: Raw) -> None:
        run = methods.RUN.params(params)
        held = w.Held(run.task, run.attempt)
        if self._draining:
            self._connection.notify(methods.RELEASE, w.Release(run.task, run.attempt))
        elif held not in self._held:
            task = self._held[held] = asyncio.create_task(self._run_stored(run))
            task.add_done_callback(lambda _: self._held.pop(held))

    def _relay(self, params: Raw) -> Awaitable[w.Result]:
        return self._run_relayed(methods.RELAY.params(params))

    def _drop(self, params: Raw) -> None:
        held = methods.DROP.params(params)
        if attempt := self._attempts.get(held):
            attempt.drop()
        elif task := self._held.get(held):
            task.cancel()

    async def _run_stored(self, run: w.Run) -> None:
        try:
            await self._execute(run)
        except Error as error:
            level = logging.DEBUG if error.code == w.SUPERSEDED else logging.WARNING
            log.log(level, "Attempt %d of task %s was refused: %s", run.attempt, run.task, error)

    async def _run_relayed(self, run: w.Run) -> w.Result:
        if not isinstance(result := await self._execute(run), w.Result):
            raise Unreachable("The instance is shutting down.")
        return result

    async def _execute(self, run: w.Run) -> w.Result | w.Release:
        held = w.Held(run.task, run.attempt)
        attempt = self._attempts[held] = Attempt(self._link, run, self._actions[run.name])
        try:
            return await attempt.execute()
        finally:
            self._attempts.pop(held, None)
