"""Whether this version of a graph can go on from what another version saved, with no step skipped."""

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
from waypost.graph.schemas import state_type
from waypost.runtime.shapes import faults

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
    graphs: dict[str, Graph], saved: Sequence[CheckpointTuple], old_joins: Sequence[str] | None
) -> str | None:
    """Why it cannot, if it cannot. `old_joins` is None for a thread at rest, where no join is under way."""
    for each in saved:
        namespace = each.config["configurable"]["checkpoint_ns"]
        path = "|".join(part.partition(":")[0] for part in namespace.split("|") if not part.isdigit())
        # A subgraph that a node finds only as it runs is checked when it is entered.
        if (graph := graphs.get(path)) and (reason := unfit(graph, each)):
            return reason
    # A join that gained an input could wait for a node whose moment has passed.
    for join in set(joins_in(graphs)).difference(old_joins) if old_joins is not None else ():
        return f"the inputs of its node {join.rpartition(':')[2]!r} have changed"
    return None


def unfit(graph: Graph, saved: CheckpointTuple) -> str | None:
    return _missing(graph, saved) or _invalid(graph, saved)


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
    for channel, value in [*saved.checkpoint["channel_values"].items(), *written]:
        if channel == TASKS:
            sends = [value] if isinstance(value, Send) else value
            if lost := [
                send.node for send in sends if isinstance(send, Send) and send.node not in graph.nodes
            ]:
                return f"it has no node {lost[0]!r}"
        elif channel not in graph.channels and channel not in RESERVED and not channel.startswith("__"):
            if node := re.fullmatch(r"branch:to:(.*)", channel):
                return f"it has no node {node[1]!r}"
            if value is not None and not (hasattr(value, "__len__") and len(value) == 0):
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
