"""How this version of a graph takes over what another saved: it migrates the state, and checks that it fits."""

import functools
from collections.abc import Sequence

from langgraph._internal._constants import PULL
from langgraph.constants import START
from langgraph.pregel._task_status import CONTROL_WRITES
from msgspec import Raw

from waypost.errors import Error
from waypost.graph import compatibility, log
from waypost.graph.channels import Channels
from waypost.graph.compatibility import Graph
from waypost.graph.identities import Identities, Pending, pending_in
from waypost.graph.migration import Migration, path_of, route
from waypost.graph.rewriting import Rewriting, check_subgraphs_follow
from waypost.graph.snapshot import Saved, Snapshot
from waypost.graph.threads import Thread
from waypost.graph.validation import Types, types_of

Records = Sequence[log.Record]


class Definition:
    """This version of a graph."""

    def __init__(self, name: str, graph: Graph, migrations: list[Migration]) -> None:
        if not hasattr(graph, "builder") and any(m.state or m.fields for m in migrations if not m.subgraph):
            raise TypeError(f"{name} is no StateGraph, so it has no state fields for a migration to change.")
        self.graphs = compatibility.graphs_in(graph)
        self._joins = compatibility.joins_in(self.graphs)
        self.types = {path: types_of(each) for path, each in self.graphs.items()}
        self.migrations = migrations
        self.changes = [each.change for each in migrations]
        kinds = {
            type(channel).__name__ for each in self.graphs.values() for channel in each.channels.values()
        }
        self.needs_history = any("Delta" in kind or "Transcript" in kind for kind in kinds)

    def version(self, name: str) -> log.Version:
        return log.Version(name, self._joins, self.changes, self.types)

    def obstacle(self, thread: Raw, entries: Sequence[Raw]) -> str | None:
        """Why it could not go on from a thread's state and a task's log, if it could not. Nothing is stored."""
        try:
            start = Thread(thread, needs_history=self.needs_history).records
            own = [record for entry in entries for record in log.decode(entry)]
            take_over(self, self.version(""), start, own)
        except Error as error:
            return error.message
        return None


def take_over(
    definition: Definition, version: log.Version, thread: Records, own: Records
) -> list[log.Record]:
    """The records to add to a task's `own`, if any. Raises `invalid_state` if this version cannot go on."""
    try:
        return _take_over(definition, version, thread, own)
    except Error:
        raise
    except Exception as error:
        # Such as an enum that has lost a member, or a reducer that no longer takes the saved deltas.
        raise Error("invalid_state", f"loading its state raised {type(error).__name__}") from error


def _take_over(
    definition: Definition, version: log.Version, thread: Records, own: Records
) -> list[log.Record]:
    kept = _worth_keeping(definition, own)
    saved = Saved([*thread, *kept])
    old = saved.channels.version or version
    steps, added = route(old.migrations, definition.migrations), []
    # The joins to a node are part of its steps' ids.
    if len(kept) < len(own) or old.migrations != version.migrations or {*old.joins} != {*version.joins}:
        saved = Saved(added := _migrated(definition, version, saved, steps))
    joins = [_moved_join(each, steps) for each in old.joins] if has_started(saved.channels, thread) else None
    types = dict(_moved_types(path, each, steps) for path, each in old.types.items())
    if reason := compatibility.obstacle(definition.graphs, saved, joins, types):
        raise Error("invalid_state", reason)
    return added


def has_started(channels: Channels, thread: Records) -> bool:
    """Whether the task has taken its input: it has a checkpoint that is not its thread's."""
    start = next(
        (each for each in reversed(thread) if isinstance(each, log.Put) and not each.namespace), None
    )
    top = channels.latest.get("")
    return top is not None and not (start and start.checkpoint["id"] == top.checkpoint["id"])


def _worth_keeping(definition: Definition, own: Records) -> Records:
    """Where no node has finished since a migration, the state before it is as good, and may be better."""
    while own:
        part = log.current(own)
        since = part[1 + part[0].count :] if isinstance(part[0], log.Migrated) else part
        if any(map(_is_a_result, since)):
            break
        if since is part or any(isinstance(each, log.Put) for each in since):
            # To go back would change the ids of its questions, so that is the last resort.
            version = log.last_version(own)
            try:
                route(version.migrations if version else [], definition.migrations)
                break
            except Error:
                pass
        own = own[: -len(part)]
    return own


def _is_a_result(record: log.Record) -> bool:
    return (
        isinstance(record, log.Writes)
        and record.task_path not in ("", f"~{PULL}, {START}")
        and any(channel not in CONTROL_WRITES for channel, _ in record.writes)
    )


def _migrated(
    definition: Definition, version: log.Version, saved: Saved, steps: list[Migration]
) -> list[log.Record]:
    old, earlier = saved.channels.version or version, saved.channels.migrated
    identities = Identities(old.migrations, earlier.steps if earlier else {})
    # A subgraph that remembers across tasks has no id in its namespace.
    remembering = (each for each in saved.channels.latest if ":" not in each)
    namespaces = sorted({*saved.open_namespaces(), *remembering})
    snapshots = [_snapshot(definition, saved, each, steps, identities) for each in namespaces]
    check_subgraphs_follow(snapshots)
    records = [version, *(record for each in snapshots for record in each.records())]
    return [log.Migrated(len(records), identities.formers), *records]


def _snapshot(
    definition: Definition, saved: Saved, namespace: str, steps: list[Migration], identities: Identities
) -> Snapshot:
    old_path = path_of(namespace)
    path, own = _follow(old_path, steps)
    graph = definition.graphs.get(path)
    names = saved.channels.latest[namespace].checkpoint["channel_versions"]
    channels = {name: graph.channels.get(_channel(own, name)) for name in names} if graph else {}
    snapshot = saved.snapshot(namespace, channels)
    assert saved.channels.version
    before = [*pending_in(snapshot, _joins_at(old_path, saved.channels.version.joins))]
    for index, migration in enumerate(own):
        Rewriting(migration, graph, functools.partial(_channel, own[index + 1 :])).apply(snapshot)

    def node(name: str) -> str:
        return functools.reduce(lambda name, migration: migration.node(name), own, name)

    def after(step: Pending) -> Pending:
        if step.parts[0] != PULL:
            return Pending(node(step.node), step.parts)
        joins = graph.channels if graph else (_channel(own, each) for each in step.parts)
        return Pending.triggered(node(step.node), joins)

    identities.move(snapshot, path, [(each, after(each)) for each in before], node)
    return snapshot


def _follow(path: str, steps: list[Migration]) -> tuple[str, list[Migration]]:
    """Where a graph ends up, and the migrations that are meant for it."""
    own = []
    for migration in steps:
        if migration.subgraph == path:
            own.append(migration)
        path = migration.path(path)
    return path, own


def _channel(steps: list[Migration], name: str) -> str:
    return functools.reduce(lambda name, migration: migration.channel(name), steps, name)


def _joins_at(path: str, joins: list[str]) -> list[str]:
    return [name for where, _, name in (each.rpartition("|") for each in joins) if where == path]


def _moved_types(path: str, types: Types, steps: list[Migration]) -> tuple[str, Types]:
    path, own = _follow(path, steps)
    return path, {_channel(own, name): kind for name, kind in types.items()}


def _moved_join(join: str, steps: list[Migration]) -> str:
    path, _, name = join.rpartition("|")
    path, own = _follow(path, steps)
    return f"{path}|{_channel(own, name)}"
