"""Whether this version of a graph can go on from what another version saved, with no step skipped."""

import dataclasses
import functools
import inspect
import typing
import zlib
from collections.abc import Container, Mapping, Sequence
from typing import Any

import pydantic
from langgraph._internal._constants import RESERVED, TASKS
from langgraph.channels import LastValue, LastValueAfterFinish, NamedBarrierValueAfterFinish
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.constants import START
from langgraph.pregel import Pregel
from langgraph.types import Send

from waypost.errors import Error
from waypost.graph.migration import path_of
from waypost.graph.replayed import Replayed
from waypost.graph.schemas import is_model, state_type
from waypost.graph.snapshot import Saved, is_field, lost_deltas, whole_values
from waypost.graph.state import dropped_fields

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


def types_in(graphs: dict[str, Graph]) -> dict[str, int]:
    return {f"{path}|{name}": kind for path, each in graphs.items() for name, kind in _types(each).items()}


def obstacle(
    graphs: dict[str, Graph], saved: Saved, old_joins: Sequence[str] | None, old_types: Mapping[str, int]
) -> str | None:
    """Why it cannot, if it cannot. `old_joins` is None for a thread at rest, where no join is under way."""
    for namespace in saved.open_namespaces():
        path = path_of(namespace)
        types = {
            key.rpartition("|")[2]: kind for key, kind in old_types.items() if key.rpartition("|")[0] == path
        }
        # A subgraph that a node finds only as it runs is checked when it is entered.
        if (graph := graphs.get(path)) and (
            reason := unfit(graph, saved.saver, saved.latest(namespace), types)
        ):
            return f"in its subgraph {path!r}, {reason}" if path else reason
    # A join that gained an input could wait for a node whose moment has passed.
    for join in set(joins_in(graphs)).difference(old_joins) if old_joins is not None else ():
        return f"the inputs of its node {join.rpartition(':')[2]!r} have changed"
    return None


def unfit(graph: Graph, saver: Replayed, saved: CheckpointTuple, old_types: Mapping[str, int]) -> str | None:
    writes = [(name, value) for _, name, value in saved.pending_writes or ()]
    held = [*saved.checkpoint["channel_values"].items(), *writes]
    if (
        reason := _missing(graph, held, old_types)
        or lost_deltas(saved, graph.channels)
        or _deferred(graph, saved)
    ):
        return reason
    state = whole_values(
        {name: each for name, each in graph.channels.items() if is_field(name)}, saver, saved
    )
    # The updates of finished branches are not in the state yet.
    updates = {name: value for name, value in writes if isinstance(graph.channels.get(name), LastValue)}
    if START not in saved.checkpoint["channel_values"]:
        reason = _invalid(
            graph, state | updates, {*saved.checkpoint["channel_versions"], *updates}, old_types
        )
    return reason or _outdated([state, held])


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


def _types(graph: Graph) -> dict[str, int]:
    builder = getattr(graph, "builder", None)
    return {
        name: zlib.crc32(repr(hint).encode())
        for schema in reversed(builder.schemas if builder else ())
        if hasattr(schema, "__annotations__")
        for name, hint in typing.get_type_hints(schema).items()
        if name in graph.channels
    }


def _missing(graph: Graph, held: list[tuple[str, Any]], old_types: Mapping[str, int]) -> str | None:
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


def _invalid(
    graph: Graph, state: dict[str, Any], written: Container[str], old_types: Mapping[str, int]
) -> str | None:
    """`state` also has the empty value that a reducer starts from, in the fields that were never `written`."""
    if not (builder := getattr(graph, "builder", None)):
        return None
    schema = builder.state_schema
    state = {name: value for name, value in state.items() if name in builder.schemas[schema]}
    faults = _faults(schema, state, strict=None)
    if not is_model(schema):
        # Only a model converts its values. Any other state would hand a node the old text for a new date.
        retyped = {name for name, kind in _types(graph).items() if old_types and old_types.get(name) != kind}
        faults |= {
            name: kind for name, kind in _faults(schema, state, strict=True).items() if name in retyped
        }
        faults = {name: kind for name, kind in faults.items() if name in written or name not in state}
    named = "; ".join(f"{name}: {kind}" for name, kind in faults.items())
    return f"its state does not validate ({named})" if faults else None


def _faults(schema: Any, state: dict[str, Any], strict: bool | None) -> dict[Any, str]:
    """Only each field and the kind of its fault: keys further down, and validators' messages, may hold values."""
    try:
        _adapter(schema).validate_python(state, strict=strict)
    except pydantic.ValidationError as error:
        return {(*each["loc"], "state")[0]: each["type"] for each in reversed(error.errors())}
    return {}


@functools.cache
def _adapter(schema: Any) -> pydantic.TypeAdapter[Any]:
    return pydantic.TypeAdapter(state_type(schema, chat=False, output=False))


def _outdated(pending: list[Any]) -> str | None:
    """Pydantic takes an instance on trust, but this one was filled in with the fields that its class once had."""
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
            for name in (
                kind.model_fields if is_model(kind) else [each.name for each in dataclasses.fields(kind)]
            ):
                if not hasattr(value, name):
                    return f"its state holds an instance of {kind.__name__} with no {name!r}"
                pending.append(getattr(value, name))
            for name in dropped_fields(value):
                if not is_empty(getattr(value, name)):
                    return f"its state holds an instance of {kind.__name__} with {name!r}, which the class has lost"
    return None
