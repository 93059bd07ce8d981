"""Whether this version of a graph can go on from what another version saved, with no step skipped."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

from langgraph._internal._constants import RESERVED, TASKS
from langgraph.channels import LastValue, LastValueAfterFinish, NamedBarrierValueAfterFinish
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.constants import START
from langgraph.pregel import Pregel
from langgraph.types import Send

from waypost.errors import Error
from waypost.graph.migration import path_of
from waypost.graph.replayed import Replayed
from waypost.graph.snapshot import Saved, is_field, lost_deltas, whole_values
from waypost.graph.validation import Types, invalid, is_empty, outdated

Graph = Pregel[Any, Any, Any, Any]


def graphs_in(graph: Graph) -> dict[str, Graph]:
    """The graph and its subgraphs, by their paths of node names."""
    return {"": graph} | {
        path: each for path, each in graph.get_subgraphs(recurse=True) if isinstance(each, Pregel)
    }


def joins_in(graphs: dict[str, Graph]) -> list[str]:
    return [
        f"{path}|{name}"
        for path, each in graphs.items()
        for name in each.channels
        if name.startswith("join:")
    ]


def obstacle(
    graphs: dict[str, Graph], saved: Saved, old_joins: Sequence[str] | None, old_types: Mapping[str, Types]
) -> str | None:
    """Why it cannot, if it cannot. `old_joins` is None for a thread at rest, where no join is under way."""
    for namespace in saved.open_namespaces():
        path = path_of(namespace)
        # A subgraph that a node finds only as it runs is checked when it is entered.
        if path not in graphs:
            continue
        if reason := unfit(graphs[path], saved.saver, saved.latest(namespace), old_types.get(path, {})):
            return f"in its subgraph {path!r}, {reason}" if path else reason
    # A join that gained an input could wait for a node whose moment has passed.
    for join in set(joins_in(graphs)).difference(old_joins) if old_joins is not None else ():
        return f"the inputs of its node {join.rpartition(':')[2]!r} have changed"
    return None


def unfit(graph: Graph, saver: Replayed, saved: CheckpointTuple, old_types: Types) -> str | None:
    writes = [(name, value) for _, name, value in saved.pending_writes or ()]
    held = [*saved.checkpoint["channel_values"].items(), *writes]
    reason = _missing(graph, held, old_types) or lost_deltas(saved, graph.channels) or _deferred(graph, saved)
    if reason:
        return reason
    fields = {name: each for name, each in graph.channels.items() if is_field(name)}
    # The updates of finished branches are not in the state yet.
    updates = {name: value for name, value in writes if isinstance(fields.get(name), LastValue)}
    state = whole_values(fields, saver, saved) | updates
    if START not in saved.checkpoint["channel_values"]:
        reason = invalid(graph, state, {*saved.checkpoint["channel_versions"], *updates}, old_types)
    return reason or outdated([state, held])


def check_breakpoints(graph: Graph, *, nested: bool) -> None:
    if graph.interrupt_after_nodes or (nested and graph.interrupt_before_nodes):
        raise Error(
            "invalid_state",
            f"The graph {graph.name} pauses with interrupt_after, or with interrupt_before as a subgraph, and a crash "
            "would skip that pause. Call interrupt() in a node instead.",
        )


def entered_graph() -> Graph:
    """The graph that is asking its checkpointer for a checkpoint. LangGraph does not pass it along."""
    frame = inspect.currentframe()
    while frame and not (
        frame.f_code.co_name in ("stream", "astream") and isinstance(frame.f_locals.get("self"), Pregel)
    ):
        frame = frame.f_back
    if not frame:
        raise LookupError
    graph: Graph = frame.f_locals["self"]
    return graph


def _missing(graph: Graph, held: list[tuple[str, Any]], old_types: Types) -> str | None:
    sent = [
        each
        for name, value in held
        if name == TASKS
        for each in ([value] if isinstance(value, Send) else value)
    ]
    sends = [each for each in sent if isinstance(each, Send)]
    # An input or a `Send` may hold anything, so only what was a field must still be one.
    given = [*(each.arg for each in sends), *(value for name, value in held if name == START)]
    passed = [
        item for each in given if isinstance(each, dict) for item in each.items() if item[0] in old_types
    ]
    for name, value in [*held, *passed, *((f"branch:to:{each.node}", None) for each in sends)]:
        if name in graph.channels or name in RESERVED or name.startswith("__"):
            continue
        if name.startswith("branch:to:") and (node := name.removeprefix("branch:to:")) not in graph.nodes:
            return f"it has no node {node!r}"
        if not is_empty(value):
            return f"it has no {'join' if name.startswith('join:') else 'state field'} {name!r}"
    return None


def _deferred(graph: Graph, saved: CheckpointTuple) -> str | None:
    """What triggers a deferred node is saved as a pair, and LangGraph would misread the other form."""
    for name, value in saved.checkpoint["channel_values"].items():
        if name.startswith(("branch:to:", "join:")) and (channel := graph.channels.get(name)):
            defers = isinstance(channel, LastValueAfterFinish | NamedBarrierValueAfterFinish)
            if defers != isinstance(value, tuple):
                return f"defer= of its node {name.rpartition(':')[2]!r} has changed"
    return None
