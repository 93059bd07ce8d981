"""An action: its schemas, made from a signature or from types, and how to run it."""

import inspect
import typing
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypedDict

import pydantic
from pydantic import BaseModel

from waypost.client.files import File
from waypost.runtime.shapes import Shape
from waypost.wire import values
from waypost.wire.models import ActionSpec, ChunkSpec


class Options(TypedDict, total=False):
    description: str
    read_only: bool
    require_key: bool
    at_most_once: bool
    scopes: list[str]
    timeout: float
    retries: int
    tags: list[str]
    meta: dict[str, Any]


@dataclass
class Action:
    name: str
    source: Any
    """The function or the graph."""
    input: Shape
    output: Shape
    options: Options
    run: Callable[[Any, Any], Awaitable[Any]]
    """Takes the attempt and the validated input, and gives the output."""
    graph: dict[str, Any] | None = None
    stream: ChunkSpec | None = None

    def __post_init__(self) -> None:
        if unknown := self.options.keys() - Options.__annotations__.keys():
            raise TypeError(
                f"{self.name} has no option {min(unknown)!r}. There are: {', '.join(Options.__annotations__)}."
            )

        options = self.options
        if options.get("at_most_once") and options.get("retries"):
            raise TypeError(f"{self.name} cannot both run at most once and be retried.")
        if options.get("read_only") and (options.get("at_most_once") or options.get("require_key")):
            raise TypeError(
                f"{self.name} is read-only, so it has no effect for a key or at_most_once to guard."
            )
        for name in ("scopes", "tags"):
            if isinstance(options.get(name), str):
                raise TypeError(f"The {name} of {self.name} must be a list.")

    def spec(self, *, for_event: bool = False) -> ActionSpec:
        """An event may carry more fields than one subscriber needs."""
        return ActionSpec(
            self.name,
            self.input.open_schema if for_event else self.input.schema,
            self.output.open_schema,
            self.options.get("description", ""),
            self.options.get("read_only", False),
            self.options.get("require_key", False),
            self.options.get("at_most_once", False),
            self.options.get("scopes", []),
            self.graph,
            self.stream,
            tags=self.options.get("tags", []),
            meta=self.options.get("meta", {}),
        )


class Signature:
    """How a function's parameters map to an input: they are its fields, or one of them is the whole."""

    def __init__(
        self,
        function: Callable[..., Any],
        context_type: type,
        input: Any = None,
        output: Any = None,
        *,
        skip: int = 0,
    ) -> None:
        """`input` and `output` are types or JSON Schemas that take the place of the function's own."""
        name = function.__name__
        hints = typing.get_type_hints(function, include_extras=True)
        parameters = dict(list(inspect.signature(function).parameters.items())[skip:])
        for each in parameters.values():
            if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
                raise TypeError(f"{name} takes {each}, but an action's parameters need names.")
        self._context = next(
            (each for each in parameters if hints.get(each, each) in (context_type, "ctx")), None
        )
        parameters.pop(self._context or "", None)
        self._names = list(parameters)
        if input is None and len(parameters) == 1 and _is_input_model(hints.get(self._names[0])):
            input = hints[self._names[0]]
        self._whole = input is not None
        if self._whole and len(parameters) != 1:
            raise TypeError(f"With input=, {name} must take the whole input as its one parameter.")
        self.input = Shape(
            input if self._whole else _model_of(name, parameters, hints), f"The input of {name}"
        )
        if not isinstance(input, dict) and b'"format":"binary"' in values.encode(self.input.schema):
            raise TypeError(f"{name} takes bytes, which JSON cannot carry. Take a File.")
        output = hints.get("return", Any) if output is None else output
        self.output = Shape(output, f"The output of {name}", "serialization")

    def arguments(self, input: Any, context: Callable[[], Any]) -> dict[str, Any]:
        arguments = dict(zip(self._names, [input] if self._whole else vars(input).values(), strict=True))
        if self._context:
            arguments[self._context] = context()
        return arguments


def _is_input_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel) and not issubclass(kind, File)


def _model_of(name: str, parameters: dict[str, inspect.Parameter], hints: dict[str, Any]) -> type[BaseModel]:
    # Aliases let a parameter have any name, such as `schema` or `copy`, which BaseModel uses itself.
    fields: dict[str, Any] = {
        f"field_{index}": (
            typing.Annotated[hints.get(field, Any), pydantic.Field(alias=field)],
            ... if parameter.default is parameter.empty else parameter.default,
        )
        for index, (field, parameter) in enumerate(parameters.items())
    }
    return pydantic.create_model(name, __config__=pydantic.ConfigDict(defer_build=True), **fields)
