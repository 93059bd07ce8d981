"""Traces, logs and counts. Spans cost nothing until an exporter is set; the trace's id travels either way."""

import os
from importlib.util import find_spec
from typing import TYPE_CHECKING

from opentelemetry import trace

from waypost.telemetry import logs, spans
from waypost.telemetry.spans import Span, code_of, current_traceparent, trace_id, waited

if TYPE_CHECKING:
    from waypost.telemetry.export import Export

__all__ = [
    "COLLECTOR_REMEDY",
    "Span",
    "code_of",
    "collector_answers",
    "configure",
    "current_traceparent",
    "exporting",
    "shutdown",
    "trace_id",
    "waited",
]

COLLECTOR_REMEDY = (
    "Start the collector at OTEL_EXPORTER_OTLP_ENDPOINT, and check OTEL_EXPORTER_OTLP_PROTOCOL: "
    "port 4318 usually takes http/protobuf, and 4317 grpc."
)

exporting: Export | None = None
"""None without an exporter, and where the program has set up its own."""


def configure(service: str, version: str = "", *, sql: bool = True) -> None:
    """Set up logs, and export spans if the standard `OTEL_*` settings or the program itself ask for it."""
    global exporting
    logs.configure(service)
    if isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider):
        if not (protocol := _protocol()):
            return
        from waypost.telemetry.export import Export

        exporting = Export(service, version, protocol)
        if sql and find_spec("asyncpg"):
            from waypost.telemetry.sql import instrument

            instrument()
    spans.tracer = trace.get_tracer("waypost")


def shutdown() -> None:
    """End the spans that are still open, and give the collector a moment to take the rest."""
    if exporting:
        exporting.shutdown()


def collector_answers() -> bool | None:
    """Whether the collector that the settings name takes an empty batch. None if they name none. It blocks."""
    if not (protocol := _protocol()):
        return None
    from waypost.telemetry.export import answers

    return answers(protocol)


def _protocol() -> str | None:
    """None unless the settings ask for spans."""
    chosen = os.environ.get("OTEL_TRACES_EXPORTER")
    if chosen == "none" or not (chosen == "otlp" or _otlp_setting("ENDPOINT")):
        return None
    return _otlp_setting("PROTOCOL") or "http/protobuf"


def _otlp_setting(name: str) -> str | None:
    return os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or os.environ.get(f"OTEL_EXPORTER_OTLP_{name}")
