"""A graph's latest checkpoint with whole values, so that it can be changed and written without its history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from langgraph._internal._constants import INTERRUPT, RESUME
from langgraph.channels import BinaryOperatorAggregate, LastValue
from langgraph.channels.delta import DeltaChannel
from langgraph.channels.transcript import TranscriptChannel
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.serde.types import _DeltaSnapshot, _TranscriptRef, _TranscriptWrite
from langgraph.pregel._checkpoint import channels_from_checkpoint
from msgspec import Raw

from waypost.errors import Error
from waypost.graph import log
from waypost.graph.channels import Channels
from waypost.graph.replayed import Replayed
from waypost.graph.state import pack

REDUCING = (BinaryOperatorAggregate, DeltaChannel, TranscriptChannel)
DELTAS = "counters_since_delta_snapshot"
"""The key in a checkpoint's metadata that names the fields whose values must be rebuilt from history."""


@dataclass
class Written:
    """What one node of the open superstep has written."""

    path: str
    writes: list[tuple[str, Any]]


@dataclass
class Snapshot:
    namespace: str
    checkpoint: dict[str, Any]
    metadata: dict[str, Any]
    values: dict[str, Any]
    written: dict[str, Written]
    """By LangGraph's task id. Questions and answers are left out: a new version must ask for itself."""
    converted: set[str] | None = None
    """The fields to which `state` functions gave another value, if any such function ran."""

    def records(self) -> list[log.Record]:
        versions = self.checkpoint["channel_versions"]
        versions |= dict.fromkeys(self.values.keys() - versions.keys(), max(versions.values(), default=1))
        values = {name: Raw(log.encode(pack(value))) for name, value in self.values.items()}
        place = self.namespace, self.checkpoint["id"]
        return [
            log.Put(self.namespace, None, self.checkpoint, pack(self.metadata), versions, values),
            *(
                log.Writes(*place, [(name, pack(value)) for name, value in each.writes], id, each.path)
                for id, each in self.written.items()
            ),
        ]


class Saved:
    """A log, read back."""

    def __init__(self, records: Sequence[log.Record]) -> None:
        self.channels = Channels()
        self.saver = Replayed("")
        self._paths: dict[str, str] = {}
        for record in log.current(records):
            self.channels.see(self.saver.add(record))
            if isinstance(record, log.Writes):
                self._paths[record.task_id] = record.task_path

    def latest(self, namespace: str) -> CheckpointTuple:
        id = self.channels.latest[namespace].checkpoint["id"]
        saved = self.saver.get_tuple(self.saver.config(namespace, id))
        assert saved
        return saved

    def open_namespaces(self) -> list[str]:
        """Those of the top graph and of the subgraphs that its open superstep runs, outer ones first."""
        ids = {namespace: put.checkpoint["id"] for namespace, put in self.channels.latest.items()}
        return sorted(
            namespace
            for namespace, put in self.channels.latest.items()
            if put.metadata["parents"].items() <= ids.items()
        )

    def snapshot(self, namespace: str, channels: Mapping[str, Any]) -> Snapshot:
        """`channels` rebuild the fields that are kept as deltas. They are by the names that were saved."""
        saved = self.latest(namespace)
        checkpoint: dict[str, Any] = {**saved.checkpoint}
        metadata: dict[str, Any] = {**saved.metadata}
        values = {**checkpoint.pop("channel_values")}
        fields = [name for name in checkpoint["channel_versions"] if is_field(name)]
        metadata.pop(DELTAS, None)
        if reason := lost_deltas(saved, channels):
            raise Error("invalid_state", reason)
        values |= whole_values({name: channels.get(name) for name in fields}, self.saver, saved)
        written: dict[str, Written] = {}
        for id, name, value in saved.pending_writes or ():
            # An input's deltas have no path, and count only once the checkpoint after them is made.
            if name not in (INTERRUPT, RESUME) and self._paths[id]:
                written.setdefault(id, Written(self._paths[id], [])).writes.append((name, value))
        return Snapshot(namespace, checkpoint, metadata, values, written)

    def compacted(self, namespace: str, channels: Mapping[str, Any]) -> list[log.Record]:
        """The same state without its history. A transcript stays one, or its next change would write it all."""
        snapshot, saved = self.snapshot(namespace, channels), self.latest(namespace)
        for name, ref in saved.checkpoint["channel_values"].items():
            if isinstance(ref, _TranscriptRef):
                entries = self.saver.get_transcript(config=saved.config, ref=ref).entries
                snapshot.values[name] = _TranscriptWrite(ref.transcript_id, 0, ref.head, entries, None, None)
        return [*filter(None, [self.channels.writers[namespace]]), *snapshot.records()]


def whole_values(channels: Mapping[str, Any], saver: Replayed, saved: CheckpointTuple) -> dict[str, Any]:
    specs: dict[str, Any] = {
        name: each if isinstance(each, REDUCING) else LastValue(Any) for name, each in channels.items()
    }
    loaded, _ = channels_from_checkpoint(specs, saved.checkpoint, saver=saver, config=saved.config)
    values = {name: each.get() for name, each in loaded.items() if each.is_available()}
    return {name: each.value if isinstance(each, _DeltaSnapshot) else each for name, each in values.items()}


def lost_deltas(saved: CheckpointTuple, channels: Mapping[str, Any]) -> str | None:
    """Without a reducer, LangGraph would take deltas for an empty field, and their snapshot for its value."""
    metadata: dict[str, Any] = {**saved.metadata}
    values = saved.checkpoint["channel_values"]
    for name in saved.checkpoint["channel_versions"]:
        in_history = name in metadata.get(DELTAS, ()) and name not in values
        was_delta = in_history or isinstance(values.get(name), _DeltaSnapshot)
        if was_delta and not isinstance(channels.get(name), REDUCING):
            return f"it has no reducer for the deltas of the state field {name!r}"
    return None


def is_field(channel: str) -> bool:
    """The other channels are LangGraph's own."""
    return not channel.startswith(("branch:", "join:", "__"))
