"""Finds the recorded exchange for each request of a candidate.

A candidate may have renamed or moved its nodes, so requests are matched by what they ask, not by where they come from.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Raw, Struct

from waypost.replay.differences import Difference, differences
from waypost.replay.past import Past, in_order, node_at
from waypost.runtime.replay import digest
from waypost.wire import values
from waypost.wire.recordings import Exchange

_EFFECTS = ("call", "publish", "question", "event", "put")


class Request(Struct, omit_defaults=True):
    kind: str
    name: str
    value: Any = None
    differences: list[Difference] = []
    """From the nearest request of that name that is in the record."""


class Script:
    def __init__(self, past: Past, ignored: Sequence[str], skipped: Callable[[str], bool]) -> None:
        """`skipped` tells whether the replay starts after the step at a position."""
        self._ignored = ignored
        self._skipped = skipped
        self._effects = [*past.waits, *(each for each in past.reads if each.kind == "put")]
        self._unused: dict[tuple[str, str], list[Exchange]] = {}
        for each in sorted(past.waits + past.reads, key=lambda each: (skipped(each.step), *_when(each))):
            self._unused.setdefault((each.kind, each.name), []).append(each)
        self._given: dict[str, Exchange] = {}
        self._reads = [*past.reads, *sorted((each for each in past.waits if each.kind == "flag"), key=_when)]

    def find(self, asked: Exchange) -> Exchange | None:
        """A step that runs again gets what it got before."""
        if known := self._given.get(asked.id):
            return known
        unused = self._unused.get((asked.kind, asked.name), [])
        value, node = values.decode(asked.request), node_at(asked.step)

        def fits(each: Exchange) -> bool:
            return not self._unlike(each, value, asked.terms)

        # Among equal requests, those of the same node come first. The order is otherwise kept.
        ranked = sorted(unused, key=lambda each: (self._skipped(each.step), node_at(each.step) != node))
        if first := next(filter(fits, ranked), None):
            same = (each for each in ranked if (each.id, each.step) == (asked.id, first.step))
            found = next(filter(fits, same), first)
            unused.remove(found)
        elif again := next(filter(fits, self._reads_like(asked)), None):
            found = again
        else:
            return None
        self._given[asked.id] = found
        return found

    def was_skipped(self, action: str, position: str, id: str) -> bool:
        """Whether the task's breaker skipped what is now this node's next call of the action."""
        unused = (*self._unused.get(("skip", action), ()), *self._unused.get(("call", action), ()))
        own = (
            each
            for each in unused
            if node_at(each.step) == node_at(position) and not self._skipped(each.step)
        )
        # Times come from two clocks, so they decide only where the candidate's calls have other ids.
        ids = id, digest(id, "skip")
        first = min(own, key=lambda each: (_when(each)[0], each.id not in ids, _when(each)), default=None)
        return first is not None and first.kind == "skip"

    def describe(self, asked: Exchange) -> Request:
        """A request that was not found."""
        value, unused = values.decode(asked.request), self._unused.get((asked.kind, asked.name), [])
        nearest = min((self._unlike(each, value, asked.terms) for each in unused), key=len, default=[])
        return Request(asked.kind, asked.name, value, nearest)

    def not_made(self) -> list[Request]:
        """What the task asked for, and the candidate did not. Reads have no effect, so they do not count."""
        unused = {each.id for group in self._unused.values() for each in group}
        return [
            Request(each.kind, each.name, values.decode(each.request) if each.request else None)
            for each in sorted(self._effects, key=_when)
            if each.id in unused
            and each.kind in _EFFECTS
            and not self._skipped(each.step)
            # A wait that never ended lost a race, which a replay may decide before that wait begins.
            and (each.reply or each.kind == "call")
        ]

    def _reads_like(self, asked: Exchange) -> Iterator[Exchange]:
        """A candidate may read the same thing more often than the task did."""
        return (each for each in reversed(self._reads) if (each.kind, each.name) == (asked.kind, asked.name))

    def _unlike(self, recorded: Exchange, value: Any, terms: dict[str, Any]) -> list[Difference]:
        if recorded.kind == "event":
            return list(differences(_matched(recorded.reply, value), value, "match"))
        if not recorded.request:
            return []
        at = {"call": "input", "publish": "data"}.get(recorded.kind, recorded.kind)
        ignored = () if recorded.kind == "store" else self._ignored
        return [
            *differences(values.decode(recorded.request), value, at, ignored),
            *differences(recorded.terms, {name: terms.get(name) for name in recorded.terms}, ""),
        ]


def _matched(arrival: Raw, match: dict[str, Any]) -> dict[str, Any]:
    """The registry keeps only hashes of what a wait matched on, so the event that came stands for them."""
    data = values.decode(arrival).get("value") if arrival else None
    return {name: data[name] for name in match if name in data} if isinstance(data, dict) else match


def _when(exchange: Exchange) -> tuple[list[Any], float]:
    step = "" if exchange.step.startswith("interrupt ") else exchange.step
    return in_order(step), exchange.at.timestamp() if exchange.at else float("inf")
