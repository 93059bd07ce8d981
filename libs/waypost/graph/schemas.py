"""A graph's own input and output types, as callers see them."""

import dataclasses
import typing
from collections.abc import Hashable
from typing import Annotated, Any, NotRequired, Required, TypedDict

import pydantic
from langgraph.managed.base import is_managed_value
from typing_extensions import is_typeddict  # It knows both kinds of TypedDict.

from waypost.graph.hints import QUALIFIERS, hints_of, layers
from waypost.graph.messages import Message


def state_type(schema: Any, *, chat: bool, output: bool) -> Any:
    """With `chat`, the `messages` field holds plain messages."""
    if is_model(schema) and not chat:
        return schema
    if not (is_typeddict(schema) or is_model(schema) or dataclasses.is_dataclass(schema)):
        return Any
    fields = {}
    for name, (hint, required) in _fields(schema).items():
        kind = list[Message] if chat and name == "messages" else _describable(_without_reducers(hint))
        if not any(map(is_managed_value, getattr(hint, "__metadata__", ()))):
            fields[name] = NotRequired[kind | None] if output else kind if required else NotRequired[kind]
    return TypedDict(schema.__name__, fields)  # type: ignore[operator]


def is_model(schema: Any) -> bool:
    return isinstance(schema, type) and issubclass(schema, pydantic.BaseModel)


def _fields(schema: Any) -> dict[str, tuple[Any, bool]]:
    """Each field's type, and whether an input must have it. LangGraph needs none of a TypedDict's keys."""
    if is_model(schema):
        schema.model_rebuild(raise_errors=False)  # It may name a class that was defined after it.
        return {
            name: (field.rebuild_annotation(), field.is_required())
            for name, field in schema.model_fields.items()
        }
    hints = hints_of(schema)
    if is_typeddict(schema):
        return {
            name: (_unmarked(hint), any(typing.get_origin(each) is Required for each in layers(hint)))
            for name, hint in hints.items()
        }
    missing = dataclasses.MISSING
    return {
        f.name: (hints[f.name], f.default is f.default_factory is missing) for f in dataclasses.fields(schema)
    }


def _unmarked(hint: Any) -> Any:
    return _unmarked(typing.get_args(hint)[0]) if typing.get_origin(hint) in QUALIFIERS else hint


def _without_reducers(hint: Any) -> Any:
    hint = _unmarked(hint)
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        kept = [each for each in arguments[1:] if _is_constraint(each)]
        inner = _without_reducers(arguments[0])
        return Annotated[inner, *kept] if kept else inner
    if origin is None or origin is typing.Literal:
        return hint
    converted = tuple(map(_without_reducers, arguments))
    return hint if converted == arguments else origin[converted]


def _is_constraint(mark: Any) -> bool:
    return isinstance(mark, Hashable) and type(mark).__module__.startswith(("pydantic", "annotated_types"))


def _describable(kind: Any) -> Any:
    """A state may hold working values that have no schema, and that must not stop the graph from being offered."""
    try:
        pydantic.TypeAdapter(kind).json_schema()
    except pydantic.PydanticUserError:
        return Any
    return kind
