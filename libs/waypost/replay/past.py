"""A past task as the mesh recorded it, and the part of it that comes before a step."""

import re
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Raw, Struct

from waypost.client.connection import Connection
from waypost.errors import Error
from waypost.wire import methods
from waypost.wire.history import ListSteps, PastStep, Written, record_as
from waypost.wire.models import ById
from waypost.wire.recordings import Exchange, ListExchanges, Read, ReadLog, Recording


class _Named(Struct):
    id: str


class _Checkpoint(Struct, array_like=True, tag="checkpoint"):
    namespace: str
    parent: str | None
    checkpoint: _Named


class _Migrated(Struct, array_like=True, tag="migrated"):
    pass


@dataclass
class Past:
    recording: Recording
    steps: list[PastStep] = field(default_factory=list)
    log: list[Raw] = field(default_factory=list)
    waits: list[Exchange] = field(default_factory=list)
    reads: list[Exchange] = field(default_factory=list)

    @classmethod
    async def load(cls, mesh: Connection, id: str) -> Past:
        past = cls(await mesh.request(methods.GET_RECORDING, ById(id)))
        after: Any = 0
        while after is not None:
            page = await mesh.request(methods.LIST_STEPS, ListSteps(id=id, after=after, limit=1000))
            past.steps, after = past.steps + page.steps, page.next
        while (waits := await mesh.request(methods.LIST_EXCHANGES, ListExchanges(id, after))).next:
            past.waits, after = past.waits + waits.exchanges, waits.next
        reads, after = {}, (0, 0)
        while (log := await mesh.request(methods.READ_LOG, ReadLog(id, after))).next:
            after = log.next
            for record in (each for entry in log.checkpoints for each in records_in(entry)):
                if read := record_as(Read, record):
                    # A step that ran again read again, and its last run is the one that counted.
                    reads[read.exchange.id] = read.exchange
                else:
                    past.log.append(record)
        past.reads = list(reads.values())
        return past

    def check(self) -> None:
        """Raises if there is nothing to compare a replay with, or to start it from."""
        task = self.recording.task
        if task.state not in ("completed", "failed") or not task.attempt:
            state = task.state if task.attempt else "without an attempt"
            raise Error("invalid_state", f"It is {state}. Only a task that ran to its end can be replayed.")
        first = next(iter(_top_checkpoints(self.log)), None)
        kept = {each.checkpoint.id for each in _top_checkpoints(records_in(self.recording.thread))}
        # A thread that was migrated is written anew under its own checkpoint's id.
        migrated = first and record_as(_Migrated, self.log[0])
        if first and (start := first.checkpoint.id if migrated else first.parent) and start not in kept:
            raise Error("not_found", "The state that its thread had then has been deleted.")

    def before(self, step: str) -> list[Raw]:
        """The log up to the checkpoint from which a step ran. It is given by its number or its node."""
        names = ((each, (str(each.number), each.name, each.label)) for each in self.steps)
        if not (found := next((each for each, known_as in names if step in known_as), None)):
            raise Error("not_found", f"It has no step {step!r}. See `waypost trace TASK --steps`.")
        if not found.position:
            return []
        writes = [record_as(Written, record) for record in self.log]
        # A step that wrote nothing was cut short, so the log ends where it began.
        start = next((each.checkpoint for each in writes if each and each.step == found.id), None)
        log = []
        for record, written in zip(self.log, writes, strict=True):
            if not (written and written.checkpoint == start):
                log.append(record)
            if (saved := record_as(_Checkpoint, record)) and saved.checkpoint.id == start:
                break
        return log


def records_in(entry: Raw) -> list[Raw]:
    return msgspec.json.decode(entry, type=list[Raw])


def in_order(position: str) -> list[Any]:
    """Sorts steps by superstep and then by name, however their parallel runs happened to end."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", position))]


def node_at(position: str) -> str:
    """A position without its supersteps."""
    return re.sub(r"(?:^|(?<=/))\d+:|^interrupt .*", "", position)


def _top_checkpoints(records: list[Raw]) -> list[_Checkpoint]:
    return [each for record in records if (each := record_as(_Checkpoint, record)) and not each.namespace]
