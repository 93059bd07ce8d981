"""A thread's state as the registry keeps it: a first part, and a part for what each later task changed."""

from collections.abc import Mapping, Sequence

from msgspec import Raw

from waypost.errors import Error
from waypost.graph import log
from waypost.graph.channels import Channels
from waypost.graph.compatibility import Graph
from waypost.graph.snapshot import Saved
from waypost.wire.values import check_size
from waypost.wire.work import Memory

_SMALL_BYTES = 8 * 2**10


class Thread:
    def __init__(self, stored: Raw, *, needs_history: bool) -> None:
        """Some kinds of channel are rebuilt from their history, so that is kept until it outgrows their values."""
        self.needs_history = needs_history
        self._size = len(stored)
        self._start = Channels()
        self.records = log.decode(stored)
        for record in self.records:
            self._start.see(record)
        if needs_history:
            return
        if any(isinstance(record, log.Writes) for record in self.records):
            raise Error(
                "invalid_state",
                "The thread is kept in a delta or transcript channel, which this version lacks.",
            )
        self.records = self._start.since(Channels(), [*self._start.latest])

    def memory(
        self, end: Channels, own: Sequence[log.Record], graphs: Mapping[str, Graph], limit: int
    ) -> Memory:
        """What a task that has reached `end` leaves for the next. `own` is its log, if history is needed."""
        # A subgraph's namespace has the id of the step that ran it, unless it remembers across tasks.
        kept = [namespace for namespace in end.latest if ":" not in namespace]
        if self.needs_history:
            added = [
                each
                for each in log.current(own)
                if isinstance(each, log.Version) or getattr(each, "namespace", None) in kept
            ]
            firsts = [each for each in self.records if isinstance(each, log.Put) and not each.parent_id]
            needed = len(log.encode(firsts)) + _SMALL_BYTES
        else:
            added = end.since(Channels() if end.migrated else self._start, kept)
            whole = log.encode(end.since(Channels(), kept))
            needed = len(whole)
        data, continues = log.encode(added), not end.migrated
        # Starting afresh once half of the parts are dead weight costs each task a constant share.
        due = continues and self._size + len(data) > min(2 * needed, limit)
        if due and (fresh := self._compacted(own, kept, graphs) if self.needs_history else whole):
            data, continues = fresh, False
        check_size(len(data) + self._size * continues, limit, "The thread's state")
        return Memory(Raw(data), state_continues=continues)

    def is_continued_by(self, end: Channels) -> bool:
        """Whether the same version has gone on from it, and so shows the earlier messages as they were shown."""
        return end.version == self._start.version and not end.migrated

    def messages_only_grew(self, end: Channels) -> bool:
        first, last = (each.values.get("", {}).get("messages") for each in (self._start, end))
        return bool(first and last and first.added_in(last.whole()))

    def _compacted(
        self, own: Sequence[log.Record], kept: list[str], graphs: Mapping[str, Graph]
    ) -> bytes | None:
        # Only a graph's own reducers can rebuild its deltas, and one that is found at run time is not at hand.
        if not graphs.keys() >= set(kept):
            return None
        saved = Saved([*self.records, *own])
        # The top graph comes last, since the last version named is taken for that of the whole.
        places = sorted(kept, reverse=True)
        return log.encode(
            [record for each in places for record in saved.compacted(each, graphs[each].channels)]
        )
