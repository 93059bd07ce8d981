"""How often and how long calls, attempts and nodes ran. Plain lists: prometheus-client's own cost four times more."""

from bisect import bisect_left

from opentelemetry.trace import SpanKind

from waypost.errors import OUTAGES

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
INTERRUPTED = "interrupted"

# An author may raise any code, with anything in it, so only the mesh's own become labels.
_CODES = OUTAGES | {
    *("canceled", "conflict", "forbidden", INTERRUPTED, "invalid_input", "not_found", "superseded"),
    *("too_large", "unauthenticated"),
}

table: dict[tuple[SpanKind, str, str, str], list[float]] = {}
"""By kind, action, node and code: the count within each bound, the count beyond them, and the seconds in all."""


def add(kind: SpanKind, action: str, node: str, code: str | None, seconds: float) -> None:
    key = (kind, action, node, "ok" if not code else code if code in _CODES else "other")
    row = table.get(key) or table.setdefault(key, [0] * (len(BOUNDS) + 2))
    row[bisect_left(BOUNDS, seconds)] += 1
    row[-1] += seconds
