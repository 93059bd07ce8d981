"""Whether this version of a graph can go on from what another version saved, with no step skipped."""

import dataclasses
import inspect
import re
from collections.abc import Sequence
from typing import Any

import pydantic
from langgraph._internal._constants import RESERVED, TASKS
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.pregel import Pregel
from langgraph.types import Send

from waypost.errors import Error
from waypost.graph.migration import path_of
from waypost.graph.schemas import state_type
from waypost.runtime.shapes import faults

Graph = Pregel[Any, Any, Any, Any]
DELTAS = "counters_since_delta_snapshot"
"""The key in a checkpoint's metadata that names the fields whose values must be rebuilt from history."""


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
    graphs: dict[str, Graph], saved: Sequence[CheckpointTuple], old_joins: Sequence[str] | None
) -> str | None:
    """Why it cannot, if it cannot. `old_joins` is None for a thread at rest, where no join is under way."""
    for each in saved:
        path = path_of(each.config["configurable"]["checkpoint_ns"])
        # A subgraph that a node finds only as it runs is checked when it is entered.
        if (graph := graphs.get(path)) and (reason := unfit(graph, each)):
            return f"in its subgraph {path!r}, {reason}" if path else reason
    # A join that gained an input could wait for a node whose moment has passed.
    for join in set(joins_in(graphs)).difference(old_joins) if old_joins is not None else ():
        return f"the inputs of its node {join.rpartition(':')[2]!r} have changed"
    return None


def unfit(graph: Graph, saved: CheckpointTuple) -> str | None:
    return _missing(graph, saved) or _invalid(graph, saved) or _outdated(saved)


def is_empty(value: Any) -> bool:
    return value is None or (hasattr(value, "__len__") and len(value) == 0)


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


def _missing(graph: Graph, saved: CheckpointTuple) -> str | None:
    written = [(channel, value) for _, channel, value in saved.pending_writes or ()]
    metadata: dict[str, Any] = {**saved.metadata}
    deltas: list[tuple[str, Any]] = [
        (name, True) for name in metadata.get(DELTAS, ()) if name in saved.checkpoint["channel_versions"]
    ]
    for channel, value in [*saved.checkpoint["channel_values"].items(), *written, *deltas]:
        if channel == TASKS:
            sends = [value] if isinstance(value, Send) else value
            if lost := [
                send.node for send in sends if isinstance(send, Send) and send.node not in graph.nodes
            ]:
                return f"it has no node {lost[0]!r}"
        elif channel not in graph.channels and channel not in RESERVED and not channel.startswith("__"):
            if node := re.fullmatch(r"branch:to:(.*)", channel):
                return f"it has no node {node[1]!r}"
            if not is_empty(value):
                return f"it has no {'join' if channel.startswith('join:') else 'state field'} {channel!r}"
    return None


def _invalid(graph: Graph, saved: CheckpointTuple) -> str | None:
    if not (builder := getattr(graph, "builder", None)) or "__start__" in saved.checkpoint["channel_values"]:
        return None
    state = {
        name: value for name, value in saved.checkpoint["channel_values"].items() if name in builder.channels
    }
    try:
        pydantic.TypeAdapter(state_type(builder.state_schema, chat=False, output=False)).validate_python(
            state
        )
    except pydantic.ValidationError as error:
        return f"its state does not validate ({faults(error)})"
    return None


def _outdated(saved: CheckpointTuple) -> str | None:
    """Pydantic takes an instance on trust, but this one was filled in with the fields that its class once had."""
    pending = [saved.checkpoint["channel_values"], *(value for _, _, value in saved.pending_writes or ())]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            pending += value.values()
        elif isinstance(value, list | tuple | set):
            pending += value
        elif isinstance(value, Send):
            pending.append(value.arg)
        elif isinstance(value, pydantic.BaseModel) or dataclasses.is_dataclass(value):
            kind: Any = type(value)
            model = isinstance(value, pydantic.BaseModel)
            for name in kind.model_fields if model else [each.name for each in dataclasses.fields(kind)]:
                if not hasattr(value, name):
                    return f"its state holds an instance of {kind.__name__} with no {name!r}"
                pending.append(getattr(value, name))
    return None
