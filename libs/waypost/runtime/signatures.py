"""A function's parameters as an action's input, and the mistakes that authors make in them."""

import inspect
import typing
from collections.abc import Callable
from typing import Any

import pydantic
from pydantic import BaseModel

from waypost.client.files import File
from waypost.runtime.shapes import Shape
from waypost.runtime.sync_context import SyncContext
from waypost.wire import values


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
        name, hints = name_of(function), _hints_of(function)
        parameters = dict(list(inspect.signature(function).parameters.items())[skip:])
        _check_parameters(name, parameters, hints)
        self._context = next(
            (each for each in parameters if _is_context(each, hints.get(each, Any), context_type)), None
        )
        parameters.pop(self._context or "", None)
        self._names = list(parameters)
        if input is None and len(parameters) == 1 and _is_input_model(hints.get(self._names[0])):
            input = hints[self._names[0]]
        self._whole = input is not None
        if self._whole and len(parameters) != 1:
            raise TypeError(f"With input=, {name} must take the whole input as its one parameter.")
        self.input = Shape(input, f"The input of {name}") if self._whole else _fields(name, parameters, hints)
        output = hints.get("return", Any) if output is None else output
        self.output = Shape(output, f"The output of {name}", "serialization")
        for kind, shape, verb, way in (
            (input, self.input, "take", "get its bytes from ctx.files.read(file)"),
            (output, self.output, "return", "make it with ctx.files.write(data, name)"),
        ):
            schema = values.encode(shape.schema, f"A default or a limit of {name}")
            if not isinstance(kind, dict) and b'"format":"binary"' in schema:
                raise TypeError(
                    f"{name} {verb}s bytes, which JSON cannot carry. {verb.title()} a waypost.File, and {way}."
                )

    def arguments(self, input: Any, context: Callable[[], Any]) -> dict[str, Any]:
        arguments = dict(zip(self._names, [input] if self._whole else vars(input).values(), strict=True))
        if self._context:
            arguments[self._context] = context()
        return arguments


def name_of(function: Any) -> str:
    if isinstance(function, str):
        raise TypeError(f"A name is given by keyword, as in @agent.action(name={function!r}).")
    if inspect.isclass(function) or not hasattr(function, "__name__"):
        raise TypeError(
            f"An action is a function, not a {type(function).__name__}. Call it from one or, for a "
            "LangGraph graph, use agent.graph(name, graph)."
        )
    return str(function.__name__)


def _hints_of(function: Callable[..., Any]) -> dict[str, Any]:
    try:
        hints = typing.get_type_hints(function, include_extras=True)
    except NameError as error:
        raise TypeError(
            f"{function.__name__} is annotated with {error.name}, which is not defined yet. Define or import "
            "it above, at the top level of the module and not under TYPE_CHECKING."
        ) from None
    for part, hint in hints.items():
        if isinstance(hint, list | tuple | set | dict) or inspect.isroutine(hint):
            raise TypeError(
                f"{function.__name__} annotates {part!r} with a {type(hint).__name__}, which is not a type. "
                "Write one, such as list[int], dict[str, Any] or, for ctx, Context."
            )
    return hints


def _check_parameters(name: str, parameters: dict[str, inspect.Parameter], hints: dict[str, Any]) -> None:
    for each in parameters.values():
        if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            raise TypeError(
                f"{name} takes {each}, but an action's parameters are passed by name. List each one, with no "
                "* or /. A decorator around it needs functools.wraps."
            )
        if each.name == "self" and each.name not in hints:
            raise TypeError(f"{name} takes self. Offer an object's method: agent.action(instance.{name}).")


def _is_context(name: str, kind: Any, context_type: type) -> bool:
    kinds = (context_type, context_type | None, SyncContext, SyncContext | None)
    return kind in kinds or (name == "ctx" and kind is Any)


def _fields(name: str, parameters: dict[str, inspect.Parameter], hints: dict[str, Any]) -> Shape:
    try:
        return Shape(_model_of(name, parameters, hints), f"The input of {name}")
    except TypeError as error:
        failure = error
    for field, parameter in parameters.items():
        Shape(_model_of(name, {field: parameter}, hints), f"The parameter {field!r} of {name}")
    raise failure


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
