"""Logs: one JSON object to a line, or text on a terminal."""

import json
import logging
import sys
from contextvars import ContextVar
from datetime import UTC, datetime

from opentelemetry import trace

running: ContextVar[tuple[str, str]] = ContextVar("running", default=("", ""))
"""The ids of the trace and of the task whose code is running."""


def configure(service: str) -> None:
    """A program that has set up its own logging keeps it."""
    handler = logging.StreamHandler()
    text = logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
    handler.setFormatter(text if sys.stderr.isatty() else _Json(service))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("waypost").setLevel(logging.INFO)


class _Json(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        trace_id, task_id = running.get()
        span = trace.get_current_span().get_span_context()
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self._service,
            "logger": record.name,
            "message": record.getMessage(),
            "trace_id": getattr(record, "trace_id", trace_id),
            "span_id": span.is_valid and f"{span.span_id:016x}",
            "task_id": getattr(record, "task_id", task_id),
            "exception": record.exc_info and self.formatException(record.exc_info),
        }
        return json.dumps(
            {name: value for name, value in fields.items() if value}, ensure_ascii=False, default=str
        )
