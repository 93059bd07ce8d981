"""Applies one migration to one snapshot."""

import traceback
from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from pathlib import Path
from typing import Any

from langgraph._internal._constants import ERROR_SOURCE_NODE, NO_WRITES, TASKS
from langgraph.channels import LastValue
from langgraph.constants import START
from langgraph.types import Send

from waypost.errors import Error
from waypost.graph.compatibility import Graph
from waypost.graph.migration import Migration, State, Undoing, path_of
from waypost.graph.snapshot import REDUCING, Snapshot, is_field
from waypost.graph.state import pack, unpack
from waypost.graph.validation import is_empty


class Rewriting:
    def __init__(self, migration: Migration, graph: Graph | None, later: Callable[[str], str]) -> None:
        """`graph` is this version's, in which a channel has the name that `later` migrations give it."""
        self._migration = migration
        self._graph = graph
        self._later = later

    def apply(self, snapshot: Snapshot) -> None:
        migration, checkpoint = self._migration, snapshot.checkpoint
        if isinstance(migration, Undoing):
            self._check_names_are_free(snapshot)
        snapshot.values = {
            name: self._value(name, value) for name, value in self._renamed(snapshot.values).items()
        }
        checkpoint["channel_versions"] = _rekeyed(checkpoint["channel_versions"], migration.channel)
        checkpoint["versions_seen"] = {
            node: _rekeyed(seen, migration.channel)
            for node, seen in _rekeyed(checkpoint["versions_seen"], migration.node).items()
        }
        if updated := checkpoint["updated_channels"]:
            checkpoint["updated_channels"] = sorted(map(migration.channel, updated))
        for each in snapshot.written.values():
            each.writes = [(migration.channel(name), self._value(name, value)) for name, value in each.writes]
        if migration.state:
            self._convert(snapshot)

    def _renamed(self, values: Mapping[str, Any]) -> dict[str, Any]:
        rename = self._migration.channel
        held = Counter(rename(name) for name, value in values.items() if not is_empty(value))
        if clashes := [name for name, count in held.items() if count > 1]:
            raise self._fault(f"would overwrite {clashes[0]!r}")
        return {
            rename(name): value
            for name, value in sorted(values.items(), key=lambda item: not is_empty(item[1]))
        }

    def _check_names_are_free(self, snapshot: Snapshot) -> None:
        """The later version may have used an old name for something else."""
        migration = self._migration
        held = {name for name, value in snapshot.values.items() if not (is_field(name) and is_empty(value))}
        held |= {f"branch:to:{send.node}" for send in snapshot.values.get(TASKS, ())}
        old = {*migration.fields.values(), *(f"branch:to:{node}" for node in migration.nodes.values())}
        for name in old & held:
            if migration.channel(name) == name:
                raise self._fault(
                    f"cannot be undone, as {name.rpartition(':')[2]!r} has since been used anew"
                )

    def _value(self, channel: str, value: Any) -> Any:
        """A channel's value, or a write to it, with the names that it holds renamed."""
        if channel == TASKS:
            return self._send(value) if isinstance(value, Send) else [self._send(each) for each in value]
        if channel.startswith("join:") or channel == ERROR_SOURCE_NODE:
            return self._nodes(value)
        return self._renamed(value) if channel == START and isinstance(value, dict) else value

    def _nodes(self, value: Any) -> Any:
        if isinstance(value, set | tuple):
            return type(value)(map(self._nodes, value))
        return self._migration.node(value) if isinstance(value, str) else value

    def _send(self, send: Send) -> Send:
        migration, argument = self._migration, send.arg
        node = migration.node(send.node)
        if isinstance(argument, dict):
            kept = self._own_fields(node)
            argument = {
                key if key in kept else migration.fields.get(key, key): value
                for key, value in argument.items()
            }
        if convert := migration.sends.get(node):
            argument = self._call(convert, argument)
        return Send(node, argument, timeout=send.timeout)

    def _own_fields(self, node: str) -> Container[str]:
        """A `Send`'s argument is taken for a part of the state, but for what its node's own input type names."""
        builder = getattr(self._graph, "builder", None)
        spec = builder and builder.nodes.get(self._later(f"branch:to:{node}").rpartition(":")[2])
        own = builder and spec and spec.input_schema is not builder.state_schema
        return builder.schemas[spec.input_schema] if builder and spec and own else ()

    def _convert(self, snapshot: Snapshot) -> None:
        old = {name: value for name, value in snapshot.values.items() if is_field(name)}
        rest = {name: value for name, value in snapshot.values.items() if not is_field(name)}
        given = rest.get(START)
        # A graph that has yet to take its first input has no state but that.
        new = self._state(old) if old or given is None else {}
        if isinstance(given, dict):
            rest[START] = dict(self._update(old, new, [*given.items()])) if old else self._state(given)
            snapshot.written.clear()
        for each in snapshot.written.values():
            # A node counts as finished only if it has a write.
            each.writes = self._update(old, new, each.writes) or [(NO_WRITES, None)]
        writers = Counter(name for each in snapshot.written.values() for name in dict(each.writes))
        for name, count in writers.items():
            if count > 1 and is_field(name) and isinstance(self._channel(name), LastValue):
                raise self._unclear(name)
        converted = {name for name in old.keys() & new.keys() if pack(old[name]) != pack(new[name])}
        for send in rest.get(TASKS, ()):
            if isinstance(send.arg, dict) and send.node not in self._migration.sends:
                for name in sorted(converted.intersection(send.arg)):
                    raise self._fault(
                        f"changes {name!r}, so it needs sends= for {send.node!r}, which holds it too"
                    )
        snapshot.converted = {*(snapshot.converted or ()), *map(self._later, converted)}
        versions = snapshot.checkpoint["channel_versions"]
        snapshot.checkpoint["channel_versions"] = {
            name: version for name, version in versions.items() if name in new or name not in old
        }
        snapshot.values = rest | new

    def _update(self, old: State, new: State, writes: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
        """A finished node's writes wait for its siblings. They are laid over the state to see what they become."""
        result = [(name, value) for name, value in writes if not is_field(name)]
        plain = {name: value for name, value in writes if is_field(name) and not self._reduces(name)}
        if plain:
            changed = self._changes(old, new, plain)
            made = new.keys() - old.keys() if plain.keys() - changed.keys() else ()
            if reduced := [name for name in (*changed, *made) if self._reduces(name)]:
                raise self._unclear(reduced[0])
            result += changed.items()
        for name, value in writes:
            if is_field(name) and self._reduces(name):
                changed = self._changes(old, new, {name: value})
                # What the function adds by itself, or works out from the whole, would be counted twice.
                adds = isinstance(value, list) and self._state(old | {name: []}).get(name)
                if adds or changed.keys() != {name}:
                    raise self._unclear(name)
                result += changed.items()
        return result

    def _changes(self, old: State, new: State, update: State) -> State:
        return {
            name: value
            for name, value in self._state(old | update).items()
            if name in update or name not in new or pack(value) != pack(new[name])
        }

    def _reduces(self, name: str) -> bool:
        return isinstance(self._channel(name), REDUCING)

    def _channel(self, name: str) -> Any:
        return self._graph and self._graph.channels.get(self._later(name))

    def _state(self, state: State) -> State:
        assert self._migration.state
        result = self._call(self._migration.state, unpack(pack(state)))
        if not isinstance(result, dict):
            raise self._fault(f"returned a {type(result).__name__}, and must return the new state as a dict")
        return result

    def _call[T](self, function: Callable[[Any], T], value: Any) -> T:
        try:
            return function(value)
        except Exception as error:
            # An exception's text may hold secrets, so the reason has only its type and place.
            frame = traceback.extract_tb(error.__traceback__)[:2][-1]
            place = f"{Path(frame.filename).name}:{frame.lineno}"
            raise self._fault(f"raised {type(error).__name__} at {place}") from error

    def _unclear(self, name: str) -> Error:
        return self._fault(f"cannot tell what a finished branch's update does to {name!r}")

    def _fault(self, what: str) -> Error:
        return Error("invalid_state", f"the migration {self._migration.name!r} {what}")


def check_subgraphs_follow(snapshots: Sequence[Snapshot]) -> None:
    """A subgraph would go on with its own copy of a changed field, and write that back."""
    for outer in (each for each in snapshots if each.converted):
        for inner in snapshots:
            if inner.converted is None and inner.namespace.startswith(outer.namespace):
                for name in sorted(inner.values.keys() & (outer.converted or ())):
                    raise Error(
                        "invalid_state",
                        f"its subgraph {path_of(inner.namespace)!r} holds {name!r}, which a migration changes "
                        "around it, so it needs one with subgraph= and state=",
                    )


def _rekeyed[T](mapping: Mapping[str, T], rename: Callable[[str], str]) -> dict[str, T]:
    """A renamed key takes the place of one that already had its new name."""
    return {rename(key): mapping[key] for key in sorted(mapping, key=lambda key: rename(key) != key)}
