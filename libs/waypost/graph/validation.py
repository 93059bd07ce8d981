"""Whether the values that another version saved fit this version's types. No reason shows a value."""

import dataclasses
import functools
import zlib
from collections.abc import Container
from typing import Any

import pydantic
from langgraph.types import Send

from waypost.graph.hints import hints_of, spelled
from waypost.graph.schemas import is_model, state_type
from waypost.graph.state import dropped_fields

Types = dict[str, int]
"""A checksum of each state field's declared type."""


def is_empty(value: Any) -> bool:
    return value is None or (hasattr(value, "__len__") and len(value) == 0)


def types_of(graph: Any) -> Types:
    builder = getattr(graph, "builder", None)
    return {
        name: zlib.crc32(spelled(hint).encode())
        for schema in reversed(builder.schemas if builder else ())
        if hasattr(schema, "__annotations__")
        for name, hint in hints_of(schema).items()
        if name in graph.channels
    }


def invalid(graph: Any, state: dict[str, Any], written: Container[str], old_types: Types) -> str | None:
    """`state` also has the empty value that a reducer starts from, in the fields that were never `written`."""
    if not (builder := getattr(graph, "builder", None)):
        return None
    schema = builder.state_schema
    state = {name: value for name, value in state.items() if name in builder.schemas[schema]}
    faults = _faults(schema, state, strict=None)
    if not is_model(schema):
        # Only a model converts its values. Any other state would hand a node the old text for a new date.
        retyped = {
            name for name, kind in types_of(graph).items() if old_types and old_types.get(name) != kind
        }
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


def outdated(pending: list[Any]) -> str | None:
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
