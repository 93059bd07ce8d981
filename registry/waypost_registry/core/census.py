"""The whole mesh in figures, from the database, so that every replica reports the same."""

import asyncio
import contextlib
import time
from collections import defaultdict

from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily

from waypost.errors import Unreachable
from waypost.telemetry.metrics import exposition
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


class Census:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._counting: asyncio.Task[list[Metric]] | None = None
        self._began = 0.0

    async def metrics(self) -> bytes:
        """Without the database the mesh's gauges are left out, since a 0 would scale agents down."""
        if not self._counting or (self._counting.done() and time.monotonic() - self._began > _FRESH_SECONDS):
            self._counting, self._began = asyncio.create_task(self._count()), time.monotonic()
        gauges: list[Metric] = []
        with contextlib.suppress(TimeoutError):
            gauges = await asyncio.wait_for(asyncio.shield(self._counting), _LATE_SECONDS)
        up = GaugeMetricFamily("waypost_database_up", "1 if the database gave these figures.", bool(gauges))
        return await asyncio.to_thread(exposition, [up, *gauges])

    async def _count(self) -> list[Metric]:
        try:
            rows = await self._database.fetch(SQL["count"])
        except Unreachable:
            return []
        agents: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for agent, name, value in rows:
            agents[agent][name] = value
        tasks = GaugeMetricFamily("waypost_tasks", "Tasks that have not ended.", labels=["agent", "state"])
        others = {name: GaugeMetricFamily(*about, labels=["agent"]) for name, about in _GAUGES.items()}
        for agent, figures in agents.items():
            for state in _STATES:
                tasks.add_metric([agent, state], figures.get(state, 0))
            for name, gauge in others.items():
                gauge.add_metric([agent], figures.get(name, 0))
        return [tasks, *others.values()]
