"""The counts in Prometheus's format."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from opentelemetry.trace import SpanKind
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily

from waypost.errors import FAULTS
from waypost.telemetry import counts

MEDIA_TYPE = CONTENT_TYPE_PLAIN_0_0_4

_FAMILIES = {
    SpanKind.SERVER: ("call", "Calls, until the registry's reply", ["action"]),
    SpanKind.PRODUCER: ("event", "Events, until they are stored", []),
    SpanKind.CONSUMER: ("attempt", "Runs of actions on this instance", ["action"]),
    SpanKind.INTERNAL: ("node", "Runs of graphs' nodes on this instance", ["action", "node"]),
}
# A caller picks its own deadline, and must not be able to raise an alert with it.
_FAULTS = FAULTS - {"deadline_exceeded"}
_BOUNDS = [*(str(float(bound)) for bound in counts.BOUNDS), "+Inf"]


def exposition(more: Sequence[Metric] = ()) -> bytes:
    """The counts, the process's own figures and whatever the author keeps in prometheus-client's registry."""

    class Everything:
        def collect(self) -> Iterable[Metric]:
            return [*more, *_counted(), *REGISTRY.collect()]

    return generate_latest(Everything())


def _counted() -> Iterator[Metric]:
    # A copy, because the event loop goes on counting while another thread reads.
    table = counts.table.copy()
    for kind, (noun, text, labels) in _FAMILIES.items():
        total = CounterMetricFamily(f"waypost_{noun}s", f"{text}.", labels=[*labels, "code"])
        durations = HistogramMetricFamily(f"waypost_{noun}_duration_seconds", f"{text}.", labels=labels)
        rows = defaultdict(list)
        for (each, action, node, code), row in table.items():
            if each is kind:
                values = (action, node)[: len(labels)]
                total.add_metric([*values, code], sum(row[:-1]))
                rows[values].append(row)
        for values, by_code in rows.items():
            *buckets, seconds = map(sum, zip(*by_code, strict=True))
            durations.add_metric(values, list(zip(_BOUNDS, accumulate(buckets), strict=True)), seconds)
        if rows:
            yield from (total, durations)
    # A series of its own that starts at 0, because rate() misses the burst with which a series begins.
    if calls := [(code, row) for (kind, _, _, code), row in table.items() if kind is SpanKind.SERVER]:
        faults = sum(sum(row[:-1]) for code, row in calls if code in _FAULTS)
        yield CounterMetricFamily("waypost_call_faults", "Calls that the mesh or an agent got wrong.", faults)
