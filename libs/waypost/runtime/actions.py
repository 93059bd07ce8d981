"""An action: its options, its schemas and how to run it."""

import re
import typing
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypedDict

from waypost.runtime.shapes import Shape
from waypost.wire import values
from waypost.wire.models import FILE_KEYWORD, ActionSpec, ChunkSpec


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


def _is_words(value: Any, pattern: str) -> bool:
    return isinstance(value, list | tuple) and all(
        isinstance(each, str) and re.fullmatch(pattern, each) for each in value
    )


_RULES: dict[str, tuple[Callable[[Any], bool], str]] = {
    **dict.fromkeys(
        ("read_only", "require_key", "at_most_once"), (lambda value: isinstance(value, bool), "True or False")
    ),
    "description": (lambda value: isinstance(value, str), "text"),
    "scopes": (lambda value: _is_words(value, r"[^\s,]+"), "a list such as ['orders:read', 'orders:write']"),
    "tags": (lambda value: _is_words(value, r"(?s).*"), "a list such as ['orders']"),
    "timeout": (lambda value: isinstance(value, int | float) and value > 0, "a number of seconds above 0"),
    "retries": (lambda value: type(value) is int and value >= 0, "a whole number, 0 or more"),
    "meta": (lambda value: isinstance(value, dict), "a dict"),
}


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
    obstacle: Callable[[Any, list[Any]], str | None] | None = None
    """Why a graph could not go on from a thread's state and a task's log, if it could not."""
    threadless: bool = False

    def __post_init__(self) -> None:
        if unknown := self.options.keys() - Options.__annotations__.keys():
            raise TypeError(
                f"{self.name} has no option {min(unknown)!r}. There are: {', '.join(Options.__annotations__)}."
            )
        options = self.options = typing.cast(
            Options, {name: value for name, value in self.options.items() if value is not None}
        )
        for name, value in options.items():
            if name in _RULES and not _RULES[name][0](value):
                raise TypeError(f"The option {name} of {self.name} must be {_RULES[name][1]}, not {value!r}.")
        if options.get("at_most_once") and options.get("retries"):
            raise TypeError(f"{self.name} cannot both run at most once and be retried. Drop one.")
        if options.get("read_only") and (options.get("at_most_once") or options.get("require_key")):
            raise TypeError(
                f"{self.name} is read-only, so it has no effect for a key or at_most_once to guard. Drop one."
            )
        if self.stream and f'"{FILE_KEYWORD}"'.encode() in values.encode([self.stream, self.input.schema]):
            raise TypeError(f"{self.name} is a stream, which cannot carry a File. Send its bytes as chunks.")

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
            threadless=self.threadless,
        )
