"""Sends spans over OTLP, and keeps track of those that a crash would lose."""

import logging
import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from weakref import WeakSet

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan, Span, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult
from opentelemetry.sdk.util.instrumentation import InstrumentationScope

from waypost.errors import Error
from waypost.telemetry.spans import MAX_UNSENT, Unsent

log = logging.getLogger("waypost.telemetry")

_SHUTDOWN_SECONDS = 2
# Sooner than the standard 5 s, since a killed process takes its last batch with it.
_DEFAULTS = {"OTEL_BSP_SCHEDULE_DELAY": "200", "OTEL_BSP_MAX_QUEUE_SIZE": "8192"}

Report = Callable[[list[Unsent], list[str]], None]
"""Told, from any thread, of spans that have started and of the ids of those that have left."""


class Export(SpanProcessor):
    def __init__(self, service: str, version: str, protocol: str) -> None:
        for name, value in _DEFAULTS.items():
            os.environ.setdefault(name, value)
        self._batches = BatchSpanProcessor(_Watched(_exporter(protocol), self._sent))
        self._lock = threading.Lock()
        self._open: WeakSet[Span] = WeakSet()
        self._unsent: OrderedDict[str, Unsent] = OrderedDict()
        self._report: Report | None = None
        self._closed = False
        about = Resource.create({"service.name": service, "service.version": version})
        provider = TracerProvider(resource=about.merge(OTELResourceDetector().detect()))
        provider.add_span_processor(self)
        trace.set_tracer_provider(provider)

    def report_to(self, report: Report) -> None:
        """Keep another process informed, so that it can `close_for` this one."""
        with self._lock:
            self._report = report
            report(list(self._unsent.values()), [])

    def close_for(self, service: str, spans: Iterable[Unsent], ended: int) -> None:
        """Export the spans that a dead process never will, so that their children have a parent."""
        resource, scope = Resource({"service.name": service}), InstrumentationScope("waypost")
        for trace_id, span_id, parent_id, name, began in spans:
            own, parent = (
                trace.SpanContext(int(trace_id, 16), int(id or "0", 16), False, trace.TraceFlags(1))
                for id in (span_id, parent_id)
            )
            self._batches.on_end(
                ReadableSpan(
                    name,
                    own,
                    parent if parent_id else None,
                    resource,
                    {"error.type": "instance_lost"},
                    status=trace.Status(trace.StatusCode.ERROR),
                    start_time=began,
                    end_time=max(began, ended),
                    instrumentation_scope=scope,
                )
            )

    def on_start(self, span: Span, parent_context: Context | None = None) -> None:
        with self._lock:
            self._open.add(span)
            ids, parent = span.get_span_context(), span.parent
            assert ids and span.start_time
            id, parent_id = f"{ids.span_id:016x}", f"{parent.span_id:016x}" if parent else ""
            unsent = self._unsent[id] = (
                f"{ids.trace_id:032x}",
                id,
                parent_id,
                span.name[:200],
                span.start_time,
            )
            # Those that a full queue has dropped are never sent.
            if len(self._unsent) > MAX_UNSENT:
                self._unsent.popitem(last=False)
            if self._report:
                self._report([unsent], [])

    def on_end(self, span: ReadableSpan) -> None:
        self._batches.on_end(span)

    def force_flush(self, timeout_millis: int = 30_000) -> bool:
        return self._batches.force_flush(timeout_millis)

    def shutdown(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed, self._report, spans = True, None, list(self._open)
        for span in spans:
            if span.is_recording():
                span.set_attribute("waypost.interrupted", True)
                span.end()
        # On its own this would wait 30 s for a collector that is down.
        closing = threading.Thread(target=self._batches.shutdown, daemon=True)
        closing.start()
        closing.join(_SHUTDOWN_SECONDS)
        if closing.is_alive():
            log.warning("The collector did not take the last spans within %d s", _SHUTDOWN_SECONDS)

    def _sent(self, spans: Sequence[ReadableSpan]) -> None:
        ids = [f"{span.context.span_id:016x}" for span in spans if span.context]
        with self._lock:
            for id in ids:
                self._unsent.pop(id, None)
            if self._report:
                self._report([], ids)


class _Watched(SpanExporter):
    def __init__(self, exporter: SpanExporter, sent: Callable[[Sequence[ReadableSpan]], None]) -> None:
        self._exporter = exporter
        self._sent = sent

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        try:
            return self._exporter.export(spans)
        finally:
            self._sent(spans)

    def shutdown(self) -> None:
        self._exporter.shutdown()


def answers(protocol: str) -> bool:
    exporter = _exporter(protocol, timeout=3)
    try:
        return exporter.export([]) is SpanExportResult.SUCCESS
    finally:
        exporter.shutdown()


def _exporter(protocol: str, timeout: float | None = None) -> SpanExporter:
    if protocol == "grpc":
        from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

        return over_grpc.OTLPSpanExporter(timeout=timeout)
    if protocol == "http/protobuf":
        from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

        return over_http.OTLPSpanExporter(timeout=timeout)
    raise Error("invalid_input", f"OTEL_EXPORTER_OTLP_PROTOCOL is {protocol!r}. Use http/protobuf or grpc.")
