"""The latest value of each channel in a log. A list that only grew is written as its new items."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Raw

from waypost.graph.log import Migrated, Put, Record, Version


@dataclass(slots=True)
class Encoded:
    """A value as JSON. With `before`, `data` lists only the items that were added to that list."""

    data: bytes
    before: Encoded | None = None

    def whole(self) -> bytes:
        added, first = [], self
        while first.before:
            added.append(first.data[1:-1])
            first = first.before
        if added:
            self.data = b",".join([first.data[:-1], *filter(None, reversed(added))]) + b"]"
            self.before = None
        return self.data

    def added_in(self, later: bytes) -> bytes | None:
        """What a later value adds to this list, if that is all. Bytes also show an item changed in place."""
        data = self.whole()
        if data == b"[]" or not data.startswith(b"[") or not later.startswith(data[:-1]):
            return None
        rest = later[len(data) - 1 :]
        return b"[]" if rest == b"]" else b"[" + rest[1:] if rest.startswith(b",") else None


@dataclass(slots=True)
class Channels:
    latest: dict[str, Put] = field(default_factory=dict)
    values: dict[str, dict[str, Encoded]] = field(default_factory=dict)
    writers: dict[str, Version | None] = field(default_factory=dict)
    """All three are by namespace."""
    version: Version | None = None
    """That of the last record."""
    migrated: Migrated | None = None

    def see(self, record: Record) -> None:
        if isinstance(record, Version):
            self.version = record
        elif isinstance(record, Put):
            self._apply(record)
        elif isinstance(record, Migrated):
            self.latest, self.values, self.writers, self.migrated = {}, {}, {}, record

    def _apply(self, put: Put) -> None:
        self.latest[put.namespace], self.writers[put.namespace] = put, self.version
        values = self.values.setdefault(put.namespace, {})
        for name in put.new_versions:
            if name in put.values:
                values[name] = Encoded(bytes(put.values[name]))
            elif name in put.added:
                values[name] = Encoded(bytes(put.added[name]), values[name])
            else:
                values.pop(name, None)

    def filled(self, put: Put, changed: Mapping[str, bytes]) -> Put:
        """The record with these values, as it is written after what has been seen."""
        known = self.values.get(put.namespace, {})
        for name, data in changed.items():
            if name in known and (added := known[name].added_in(data)):
                put.added[name] = Raw(added)
            else:
                put.values[name] = Raw(data)
        return put

    def since(self, earlier: Channels, namespaces: list[str]) -> list[Record]:
        """The records that take `earlier` to this state in these namespaces."""
        records: list[Record] = []
        version = earlier.version
        # The top graph comes last, since the last version named is taken for that of the whole.
        for namespace in sorted(namespaces, reverse=True):
            put, values = self.latest[namespace], self.values[namespace]
            old: dict[str, Any] = {}
            if start := earlier.latest.get(namespace):
                old = start.checkpoint["channel_versions"]
            versions = {
                name: version
                for name, version in put.checkpoint["channel_versions"].items()
                if old.get(name) != version
            }
            if not start or start.checkpoint["id"] != put.checkpoint["id"]:
                if (writer := self.writers[namespace]) and writer != version:
                    records.append(version := writer)
                changed = {name: values[name].whole() for name in versions if name in values}
                records.append(
                    earlier.filled(Put(namespace, None, put.checkpoint, put.metadata, versions), changed)
                )
        return records
