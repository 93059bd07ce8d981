"""A thread's state as the registry keeps it: a first part, and a part for what each later task changed."""

from collections.abc import Iterable

from msgspec import Raw

from waypost.errors import Error
from waypost.graph import log
from waypost.graph.channels import Channels
from waypost.wire.values import check_size
from waypost.wire.work import Memory


class Thread:
    def __init__(self, stored: Raw, *, needs_history: bool) -> None:
        """Some kinds of channel are rebuilt from their history, so all of that is kept."""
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

    def memory(self, end: Channels, history: Iterable[log.Record], limit: int) -> Memory:
        """What a task that has reached `end` leaves for the next. `history` is its log, if that is needed."""
        # A subgraph's namespace has the id of the step that ran it, unless it remembers across tasks.
        kept = [namespace for namespace in end.latest if ":" not in namespace]
        records: list[log.Record]
        if self.needs_history:
            records = [
                each
                for each in history
                if isinstance(each, log.Version) or getattr(each, "namespace", None) in kept
            ]
        else:
            records = end.since(self._start, kept)
        data, continues = log.encode(records), True
        size = self._size + len(data)
        if not self.needs_history:
            whole = log.encode(end.since(Channels(), kept))
            # Starting afresh once half of the parts are dead weight costs each task a constant share.
            if size > min(2 * len(whole), limit):
                data, continues, size = whole, False, len(whole)
        check_size(size, limit, "The thread's state")
        first, last = (each.values.get("", {}).get("messages") for each in (self._start, end))
        grew = end.version == self._start.version and first and last and first.added_in(last.whole())
        return Memory(Raw(data), state_continues=continues, messages_continue=bool(grew))
