"""An agent that runs in the tests' own process, can crash there, and is then started again."""

import asyncio
import dataclasses
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NoReturn

from waypost.agent import Agent
from waypost.errors import Error
from waypost.runtime.actions import Action
from waypost.runtime.attempt import Attempt
from waypost.runtime.instance import Instance
from waypost.testing.crashes import Crashes
from waypost.wire.work import SUPERSEDED

_DRAIN_SECONDS = 20


class _Mortal(Instance):
    def __init__(self, agent: Agent, url: str, token: str, crashes: Crashes) -> None:
        actions = {
            name: dataclasses.replace(action, run=partial(self._watched, action))
            for name, action in agent._actions.items()
        }
        super().__init__(agent._manifest, actions, agent.concurrency, url, token)
        self._crashes = crashes
        self.crashed = asyncio.Event()

    async def _watched(self, action: Action, attempt: Attempt, input: Any) -> Any:
        def ended(name: str, saved: bool) -> None:
            if self._crashes.strike(name, saved):
                self._crash(attempt.loop)

        if action.graph is None:
            output = await action.run(attempt, input)
        else:
            from waypost.graph.watching import watch_nodes

            nodes = watch_nodes(ended)
            output = await action.run(attempt, input)
            if self._crashes.planned:
                # The last checkpoint would travel with the result.
                await attempt.outbox.flush()
                nodes.all_saved()
        ended(attempt.run.name, False)
        return output

    def _crash(self, loop: asyncio.AbstractEventLoop) -> NoReturn:
        """From this moment nothing reaches the registry, though the loop has yet to end the attempts."""

        async def refuse(*_: Any) -> NoReturn:
            raise Error(SUPERSEDED, "The test has crashed this instance.")

        self._connection.request = refuse  # type: ignore[method-assign, assignment]
        for attempt in list(self._attempts.values()):
            loop.call_soon_threadsafe(attempt.drop)
        loop.call_soon_threadsafe(self.crashed.set)
        raise asyncio.CancelledError


class Host:
    """Its methods run on the mesh's event loop."""

    def __init__(
        self, agent: Agent, url: str, token: str, crashes: Crashes, bury: Callable[[str], Awaitable[None]]
    ) -> None:
        """`bury` ends the lease of the instance with an id, to save the test its seconds of grace."""
        self.agent = agent
        self._new_instance = partial(_Mortal, agent, url, token, crashes)
        self._bury = bury
        self._instance = self._new_instance()
        self._stop = asyncio.Event()
        self._living: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Return once it is serving, or raise what kept it from that."""
        living = self._living = asyncio.create_task(self._live())
        while not self._instance.is_ready():
            if (await asyncio.wait([living], timeout=0.005))[0]:
                self._living = None
                living.result()

    async def stop(self, *, drain: bool) -> None:
        if living := self._living:
            self._living = None
            if drain:
                self._stop.set()
            else:
                living.cancel()
            await asyncio.wait([living])
            if not living.cancelled():
                living.result()

    async def _live(self) -> None:
        while True:
            instance = self._instance
            async with self.agent._lifespan():
                serving = asyncio.create_task(instance.serve(self._stop, _DRAIN_SECONDS))
                crashed = asyncio.create_task(instance.crashed.wait())
                try:
                    await asyncio.wait([serving, crashed], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    serving.cancel()
                    crashed.cancel()
                    await asyncio.wait([serving])
                    await self._bury(instance._id)
            if not instance.crashed.is_set():
                return serving.result()
            self._instance = self._new_instance()
