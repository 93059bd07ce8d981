"""The whole mesh in figures, from the database, so that every replica reports the same."""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily

from waypost.errors import Unreachable
from waypost.telemetry.metrics import exposition
from waypost.wire import names
from waypost_registry.rules.access import OPERATE, Caller
from waypost_registry.store.database import Database, queries

SQL = queries(__file__)

_FRESH_SECONDS = 1
_LATE_SECONDS = 3
_STATES = ("queued", "running", "waiting", "input_required")
_GAUGES = {
    "instances": ("waypost_instances", "Instances that are connected."),
    "dead_letters": ("waypost_dead_letters", "Failed tasks of events."),
    "oldest_question": ("waypost_oldest_question_age_seconds", "The age of the oldest open question, or 0."),
}
_LISTED_INSTANCES = 1000
_TRAFFIC_SECONDS = 86_400
_TRAFFIC_TASKS = 100
_TRAFFIC_ACTIONS = 500


class AgentLoad(Struct):
    queued: int = 0
    running: int = 0
    waiting: int = 0
    input_required: int = 0
    instances: int = 0
    dead_letters: int = 0
    oldest_question: float = 0
    """Its age in seconds."""


class Load(Struct):
    agents: dict[str, AgentLoad]


class InstanceLoad(Struct):
    id: str
    version: str
    connected: bool
    running: int


class InstanceLoads(Struct):
    instances: list[InstanceLoad]


class Flow(Struct):
    source: str | None
    """The agent whose tasks called the action or published the event. Null for any other caller."""
    action: str
    event: str | None
    tasks: int
    unfinished: int
    failed: int
    last_at: datetime


class Traffic(Struct):
    flows: list[Flow]


class _Shared[T]:
    """One count serves all who ask while it is fresh, however many they are."""

    def __init__(self, count: Callable[[], Coroutine[Any, Any, T]]) -> None:
        self._count = count
        self._counting: asyncio.Task[T] | None = None
        self._began = 0.0

    async def __call__(self) -> T:
        if not self._counting or (self._counting.done() and time.monotonic() - self._began > _FRESH_SECONDS):
            self._counting, self._began = asyncio.create_task(self._count()), time.monotonic()
            # It may fail after all who asked have gone.
            self._counting.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(self._counting)


class Census:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._load = _Shared(self._count_load)
        self._traffic = _Shared(self._count_traffic)

    async def metrics(self) -> bytes:
        """Without the database the mesh's gauges are left out, since a 0 would scale agents down."""
        gauges: list[Metric] = []
        with contextlib.suppress(TimeoutError, Unreachable):
            gauges = _gauges(await asyncio.wait_for(self._load(), _LATE_SECONDS))
        up = GaugeMetricFamily("waypost_database_up", "1 if the database gave these figures.", bool(gauges))
        return await asyncio.to_thread(exposition, [up, *gauges])

    async def load(self, caller: Caller) -> Load:
        caller.require(OPERATE, "Reading the load")
        return await self._load()

    async def traffic(self, caller: Caller) -> Traffic:
        caller.require(OPERATE, "Reading who calls whom")
        return await self._traffic()

    async def instances(self, caller: Caller, agent: str) -> InstanceLoads:
        caller.require(OPERATE, "Listing instances")
        rows = await self._database.fetch(SQL["instances"], names.check_agent(agent), _LISTED_INSTANCES)
        return InstanceLoads([InstanceLoad(*row) for row in rows])

    async def _count_load(self) -> Load:
        agents: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for agent, name, value in await self._database.fetch(SQL["count"]):
            agents[agent][name] = value
        return msgspec.convert({"agents": agents}, Load, strict=False)

    async def _count_traffic(self) -> Traffic:
        # An id begins with its time in milliseconds.
        since = f"{int((time.time() - _TRAFFIC_SECONDS) * 1000):012x}".ljust(32, "0")
        rows = await self._database.fetch(SQL["traffic"], since, _TRAFFIC_TASKS, _TRAFFIC_ACTIONS)
        return Traffic([Flow(*row) for row in rows])


def _gauges(load: Load) -> list[Metric]:
    tasks = GaugeMetricFamily("waypost_tasks", "Tasks that have not ended.", labels=["agent", "state"])
    others = {name: GaugeMetricFamily(*about, labels=["agent"]) for name, about in _GAUGES.items()}
    for agent, figures in load.agents.items():
        for state in _STATES:
            tasks.add_metric([agent, state], getattr(figures, state))
        for name, gauge in others.items():
            gauge.add_metric([agent], getattr(figures, name))
    return [tasks, *others.values()]
