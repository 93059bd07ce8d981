"""Spans for an agent's asyncpg queries: OpenTelemetry's instrumentation, kept free of values."""

import contextlib
import os
import re
from typing import Any

from opentelemetry import trace
from opentelemetry.instrumentation.asyncpg import AsyncPGInstrumentor

_COMMENT_OR_LITERAL = re.compile(
    r"""(?P<comment>--[^\n]*|/\*.*?\*/)
    | (?P<name>"[^"]*")
    | \bE'(?:[^'\\]|\\.|'')*+(?:'|\Z) | '[^']*+(?:'|\Z) | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?:(?P=tag)|\Z)
    | (?<![\w$])\d[\w.]*""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_TEXT_CHARACTERS = 2000


def instrument() -> None:
    if "asyncpg" not in re.findall(r"[\w*-]+", os.environ.get("OTEL_PYTHON_DISABLED_INSTRUMENTATIONS", "")):
        os.environ.setdefault("OTEL_SEMCONV_STABILITY_OPT_IN", "database")
        AsyncPGInstrumentor().instrument(tracer_provider=_Discreet())  # type: ignore[no-untyped-call]


class _Discreet:
    """The provider and the tracer that the instrumentation sees."""

    def get_tracer(self, *arguments: Any) -> _Discreet:
        self._tracer = trace.get_tracer_provider().get_tracer(*arguments)
        return self

    def start_as_current_span(
        self, name: str, kind: trace.SpanKind, attributes: dict[str, Any]
    ) -> contextlib.AbstractContextManager[trace.Span]:
        # Migrations and polling belong to no request, and each would be a trace of its own.
        if not trace.get_current_span().is_recording():
            return contextlib.nullcontext(trace.INVALID_SPAN)
        for key in attributes.keys() & {"db.query.text", "db.statement"}:
            text = attributes[key] = _without_values(attributes[key][:_TEXT_CHARACTERS])
            name = re.split(r"\W", text, maxsplit=1)[0].upper() or "postgresql"
        # PostgreSQL's messages quote the values at fault.
        return self._tracer.start_as_current_span(
            name, kind=kind, attributes=attributes, record_exception=False, set_status_on_exception=False
        )


def _without_values(query: str) -> str:
    return _COMMENT_OR_LITERAL.sub(
        lambda found: "" if found["comment"] else found["name"] or "?", query
    ).strip()
