"""The records of a graph's log, and the interrupts that they leave open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from langgraph._internal._constants import ERROR, INTERRUPT, RESUME
from langgraph.types import Interrupt

from waypost.errors import Error
from waypost.graph.migration import Change
from waypost.graph.state import unpack
from waypost.wire.recordings import Read


class Version(msgspec.Struct, array_like=True, tag="version"):
    """The records that follow were written by this version of the agent."""

    version: str
    joins: list[str]
    migrations: list[Change] = []
    types: dict[str, dict[str, int]] = {}
    """By subgraph, a checksum of each state field's declared type."""


class Former(msgspec.Struct, array_like=True):
    """What a step that was under way went by before its task was migrated."""

    node: str
    """Its name in its position, from which its keys and calls are derived."""
    namespace: str
    """Its namespace, from which the ids of its interrupts are derived."""


class Migrated(msgspec.Struct, array_like=True, tag="migrated"):
    """The next `count` records hold the whole state anew. Those before are kept, to go back to."""

    count: int
    steps: dict[str, Former]
    """By LangGraph's task id."""


class Put(msgspec.Struct, array_like=True, tag="checkpoint"):
    namespace: str
    parent_id: str | None
    checkpoint: dict[str, Any]
    """Without its `channel_values`."""
    metadata: Any
    new_versions: dict[str, Any]
    """The channels that changed. One that is in neither `values` nor `added` became empty."""
    values: dict[str, msgspec.Raw] = {}
    added: dict[str, msgspec.Raw] = {}
    """The items that follow those of the channel's previous value in the log."""


class Writes(msgspec.Struct, array_like=True, tag="writes"):
    namespace: str
    checkpoint_id: str | None
    writes: list[Any]
    task_id: str
    task_path: str


class Paused(msgspec.Struct, array_like=True, tag="paused"):
    """Every branch has finished or raised an interrupt, so nothing can run until an answer comes."""


Record = Version | Migrated | Put | Writes | Paused
encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(list[Record | Read]).decode


def decode(entry: bytes | msgspec.Raw) -> list[Record]:
    """Without what steps noted there for a replay."""
    try:
        return [record for record in _decode(entry) if not isinstance(record, Read)]
    except msgspec.ValidationError as error:
        # As after a rollback: the task must wait for a version that can read it, and not fail.
        raise Error("invalid_state", "it cannot read what a later release of Waypost saved") from error


def current(records: Sequence[Record]) -> Sequence[Record]:
    """The records from the last migration on."""
    return records[
        max((index for index, each in enumerate(records) if isinstance(each, Migrated)), default=0) :
    ]


def last_version(records: Sequence[Record]) -> Version | None:
    return next((each for each in reversed(records) if isinstance(each, Version)), None)


@dataclass
class Asker:
    """A node that has called `interrupt()` and not yet finished."""

    place: Writes
    answers: list[Any] = field(default_factory=list)
    open: Interrupt[Any] | None = None

    def answered(self, answers: list[Any]) -> Writes:
        """The record that gives it these answers. LangGraph matches them by position, so none can count twice."""
        return msgspec.structs.replace(self.place, writes=[(RESUME, answers)])


class Askers:
    def __init__(self) -> None:
        self.by_task: dict[tuple[str, str], Asker] = {}
        self._raised_by: dict[str, tuple[str, str]] = {}

    def see(self, record: Put | Writes) -> None:
        if isinstance(record, Put):
            for key in [key for key in self.by_task if key[0].startswith(record.namespace)]:
                del self.by_task[key]
            return
        key, writes = (record.namespace, record.task_id), dict(record.writes)
        raised = unpack(writes.get(INTERRUPT, []))
        for interrupt in (each for each in raised if isinstance(each, Interrupt)):
            # The nodes around a subgraph repeat its interrupt. The first to write it is the one that asked.
            if self._raised_by.setdefault(interrupt.id, key) == key:
                asker = self.by_task.setdefault(key, Asker(record))
                asker.open = asker.open if asker.open and asker.open.id == interrupt.id else interrupt
        if not (known := self.by_task.get(key)):
            return
        known.answers = writes.get(RESUME, known.answers)
        if writes.keys() == {RESUME}:
            known.open = None
        elif INTERRUPT not in writes and ERROR not in writes:
            del self.by_task[key]
