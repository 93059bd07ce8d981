"""The declared types of a state's fields, seen through aliases and type parameters."""

import contextlib
import dataclasses
import types
import typing
from typing import Annotated, Any, NotRequired, ReadOnly, Required

from langgraph.channels import BaseChannel, LastValue
from typing_extensions import is_typeddict  # It knows both kinds of TypedDict.

QUALIFIERS = (Required, NotRequired, ReadOnly)


def hints_of(schema: Any) -> dict[str, Any]:
    """Each field's type, with the arguments of a generic class, and of its bases, filled in."""
    kind = _class_of(schema)
    hints = typing.get_type_hints(kind, include_extras=True)
    for base in filter(_has_fields, types.get_original_bases(kind)):
        declared = typing.get_type_hints(_class_of(base), include_extras=True)
        hints |= {name: hint for name, hint in hints_of(base).items() if hints.get(name) == declared[name]}
    return {name: _filled(hint, schema) for name, hint in hints.items()}


def layers(hint: Any) -> list[Any]:
    """The hint, and then what each alias, `Annotated` and qualifier around the bare type stands for."""
    origin = typing.get_origin(hint)
    if origin is Annotated or origin in QUALIFIERS:
        return [hint, *layers(typing.get_args(hint)[0])]
    if isinstance(alias := _class_of(hint), typing.TypeAliasType):
        try:
            return [hint, *layers(_filled(alias.__value__, hint))]
        except NameError:
            pass  # It names something that is imported only for type checkers.
    return [hint]


def spelled(hint: Any, seen: set[Any] | None = None) -> str:
    """Text that changes when the type does. A `repr` changes with Python, and shows only the name of an alias."""
    seen = set() if seen is None else seen
    # An alias or a TypedDict may hold itself, so each is opened once.
    for layer in layers(hint):
        if isinstance(kind := _class_of(layer), typing.TypeAliasType) or is_typeddict(kind):
            if kind in seen:
                break
            seen.add(kind)
            if is_typeddict(kind):
                with contextlib.suppress(NameError):
                    fields = sorted(hints_of(layer).items())
                    return f"{{{', '.join(f'{name}: {spelled(each, seen)}' for name, each in fields)}}}"
    parts = [spelled(each, seen) for each in (layer if isinstance(layer, list) else typing.get_args(layer))]
    if kind in (typing.Union, typing.Literal):
        return " | ".join(sorted(parts))
    name = "" if isinstance(kind, list) else str(getattr(kind, "__name__", kind))
    return f"{name}[{', '.join(parts)}]" if parts else name


def check_reducers(graph: Any) -> None:
    """Refuse the spellings in which LangGraph overlooks a reducer, so that each update would replace the last."""
    for schema in graph.builder.schemas if hasattr(graph, "builder") else ():
        _check_schema(schema, graph.channels)


def _check_schema(schema: Any, channels: dict[str, Any]) -> None:
    if typing.get_origin(schema) and _has_fields(schema):
        name = _class_of(schema).__name__
        raise TypeError(
            f"LangGraph does not see the fields of {name}[...], so each update would replace the whole state. "
            f"Give it a subclass, such as `class MyState({name}[int]): pass`."
        )
    for name, hint in hints_of(schema).items() if hasattr(schema, "__annotations__") else ():
        marks = [each.__metadata__[-1] for each in layers(hint) if typing.get_origin(each) is Annotated]
        if type(channels.get(name)) is LastValue and any(map(_is_reducer, marks)):
            raise TypeError(
                f"LangGraph does not see the reducer of {schema.__name__}.{name}, so each update would replace the "
                "last. Write Annotated[...] on the field itself, not behind a `type` alias or ReadOnly."
            )


def _is_reducer(mark: Any) -> bool:
    kind = mark if isinstance(mark, type) else type(mark)
    if issubclass(kind, BaseChannel):
        return kind is not LastValue
    return callable(mark) and not isinstance(mark, type)


def _class_of(hint: Any) -> Any:
    return typing.get_origin(hint) or hint


def _has_fields(hint: Any) -> bool:
    return is_typeddict(_class_of(hint)) or dataclasses.is_dataclass(_class_of(hint))


def _filled(hint: Any, generic: Any) -> Any:
    """With the arguments of `generic` in place of its parameters."""
    parameters = getattr(_class_of(generic), "__parameters__", ())
    given = dict(zip(parameters, typing.get_args(generic), strict=False))
    if isinstance(hint, typing.TypeVar):
        return given.get(hint, hint)
    if given and typing.get_origin(hint) and (own := getattr(hint, "__parameters__", ())):
        return hint[tuple(given.get(each, each) for each in own)]
    return hint
