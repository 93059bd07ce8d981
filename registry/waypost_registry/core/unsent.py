"""The spans that instances have yet to export. Those of a lost instance are closed here, so no trace has a gap."""

import asyncio
import contextlib
import time
from collections import OrderedDict

from waypost import telemetry
from waypost.errors import Unreachable
from waypost.telemetry.spans import MAX_UNSENT, Unsent
from waypost.wire.work import Spans
from waypost_registry.rules.slots import Instance
from waypost_registry.store.database import Database, queries

SQL = queries(__file__)


class UnsentSpans:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_instance: dict[Instance, OrderedDict[str, Unsent]] = {}
        self._waiting: set[asyncio.Task[None]] = set()

    def report(self, instance: Instance, report: Spans) -> None:
        if telemetry.exporting:
            spans = self._by_instance.setdefault(instance, OrderedDict())
            for span in report.started:
                spans[span[1]] = span
            for id in report.exported:
                spans.pop(id, None)
            while len(spans) > MAX_UNSENT:
                spans.popitem(last=False)

    def closed(self, instance: Instance) -> None:
        """Its socket has closed. One that has left on purpose exports its own."""
        if (spans := self._by_instance.pop(instance, None)) and not instance.left:
            task = asyncio.create_task(self._close_if_lost(instance, list(spans.values())))
            self._waiting.add(task)
            task.add_done_callback(self._waiting.remove)

    async def _close_if_lost(self, instance: Instance, spans: list[Unsent]) -> None:
        ended = time.time_ns()
        while telemetry.exporting:
            await asyncio.sleep(0.5)
            with contextlib.suppress(Unreachable):
                if not (lease := await self._database.one(SQL["lease"], instance.id)):
                    telemetry.exporting.close_for(instance.agent, spans, ended)
                # One that is back on another socket has reported its spans there.
                if not lease or lease["socket"] != instance.socket:
                    return
