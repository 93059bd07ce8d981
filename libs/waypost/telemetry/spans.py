"""The mesh's own spans. They hold names, ids and error codes, and never a payload or an exception's text."""

import asyncio
import os
import re
import time
from collections.abc import Mapping
from datetime import datetime

from opentelemetry import context, trace
from opentelemetry.trace import SpanKind
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from waypost.errors import Error
from waypost.telemetry import counts, logs

_TRACEPARENT = re.compile(r"00-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}")
_propagator = TraceContextTextMapPropagator()

Unsent = tuple[str, str, str, str, int]
"""A span that has not been exported yet: the ids of its trace, itself and its parent, its name and its start."""
MAX_UNSENT = 16_384

tracer: trace.Tracer | None = None
"""None while nothing exports."""


def traceparent_of(ids: trace.SpanContext) -> str | None:
    return f"00-{ids.trace_id:032x}-{ids.span_id:016x}-{ids.trace_flags:02x}" if ids.is_valid else None


def context_of(traceparent: str | None) -> context.Context:
    return _propagator.extract({"traceparent": traceparent or ""}, context.Context())


def current_traceparent() -> str | None:
    """That of the span which the calling program has open, if any."""
    span = trace.get_current_span()
    return None if span is trace.INVALID_SPAN else traceparent_of(span.get_span_context())


def trace_id(traceparent: str) -> str:
    return traceparent[3:35]


def code_of(error: BaseException) -> str:
    """The code that a caller gets for a request that raised this in the registry."""
    if isinstance(error, Error):
        return error.code
    return counts.INTERRUPTED if isinstance(error, asyncio.CancelledError) else "unavailable"


def waited(name: str, parent: str, task: str, since: datetime) -> None:
    """Record a wait that ends now. No process held its span meanwhile, so none could lose it."""
    if tracer:
        began = min(int(since.timestamp() * 1e9), time.time_ns())
        tracer.start_span(
            name, context_of(parent), attributes={"waypost.task.id": task}, start_time=began
        ).end()


class Span:
    """A call, an event, an attempt or a graph's node. It is counted whether or not it is exported."""

    __slots__ = ("_began", "_graph", "_kind", "_name", "_span", "_task", "traceparent")
    traceparent: str

    def __init__(
        self, name: str, parent: str | None, kind: SpanKind = SpanKind.INTERNAL, *, graph: str = ""
    ) -> None:
        """`name` is a verb and an action or event, or else a node of the action `graph`."""
        if parent and not _TRACEPARENT.fullmatch(parent):
            parent = None
        self._name, self._kind, self._graph, self._task = name, kind, graph, ""
        self._began = time.perf_counter()
        self._span = None
        if tracer:
            self._span = tracer.start_span(name, context_of(parent), kind, self._conventions())
            parent = traceparent_of(self._span.get_span_context()) or parent
        self.traceparent = parent or f"00-{os.urandom(16).hex()}-{os.urandom(8).hex()}-01"

    def describe(self, task: str, attempt: int) -> None:
        self._task = task
        if self._span:
            self._span.set_attributes({"waypost.task.id": task, "waypost.task.attempt": attempt})

    def activate(self) -> None:
        """Tie to this span the logs and spans that the author's code makes in the current asyncio task."""
        if self._task:
            logs.running.set((self.traceparent[3:35], self._task))
        if self._span:
            context.attach(trace.set_span_in_context(self._span))

    def stored(self, table: str, since: int, task: str | None = None) -> None:
        """The request is in the database, by a commit that it shared and began to wait for at `since`.

        Its span ends here, though the caller may wait on: all else in the trace hangs from it, so it must
        not be lost with this replica.
        """
        if tracer and self._span:
            sql = {"db.system.name": "postgresql", "db.operation.name": "INSERT", "db.collection.name": table}
            above = trace.set_span_in_context(self._span)
            commit = tracer.start_span(f"INSERT {table}", above, SpanKind.CLIENT, sql, start_time=since)
            if task:
                self._span.set_attribute("waypost.task.id", task)
            now = time.time_ns()
            self._span.end(now)
            commit.end(now)
            self._span = None

    def end(self, error_code: str | None = None) -> None:
        if not self._began:
            return
        if error_code == "CancelledError":
            error_code = counts.INTERRUPTED
        seconds, self._began = time.perf_counter() - self._began, 0
        if self._graph:
            counts.add(self._kind, self._graph, self._name, error_code, seconds)
        else:
            # Whoever publishes may make up an event's name, so that is no label.
            action = "" if self._kind is SpanKind.PRODUCER else self._name.partition(" ")[2]
            counts.add(self._kind, action, "", error_code, seconds)
        if self._span:
            # Parking and handing over are no failures.
            if error_code == counts.INTERRUPTED:
                self._span.set_attribute("waypost.interrupted", True)
            elif error_code:
                self._span.set_attribute("error.type", error_code)
                self._span.set_status(trace.StatusCode.ERROR)
            self._span.end()
            self._span = None

    def _conventions(self) -> Mapping[str, str]:
        if self._graph:
            return {"waypost.action": self._graph, "waypost.node": self._name}
        verb, _, subject = self._name.partition(" ")
        if self._kind is SpanKind.SERVER:
            return {"rpc.system.name": "waypost", "rpc.method": subject}
        return {
            "messaging.system": "waypost",
            "messaging.operation.name": verb,
            "messaging.operation.type": "send" if self._kind is SpanKind.PRODUCER else "process",
            "messaging.destination.name": subject,
        }
