"""Typer converts every argument with Pydantic, whose import takes as long as the rest of a call."""

import functools
import typing
from collections.abc import Callable
from typing import Any

from typer.core import TyperCommand, TyperGroup


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _convert_sparingly(self, ctx)
        return super().parse_args(ctx, args)


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _convert_sparingly(self, ctx)
        return super().parse_args(ctx, args)


def _convert_sparingly(command: Any, ctx: Any) -> None:
    """Neither plain text nor an option that was not given, such as `--help`, needs converting."""
    types = typing.get_type_hints(command.callback)
    for parameter in command.get_params(ctx):
        if not (parameter.callback and parameter.expose_value):
            is_text = types.get(parameter.name) in (str, str | None)
            parameter.process_value = functools.partial(_value, parameter, is_text, parameter.process_value)


def _value(parameter: Any, is_text: bool, convert: Callable[[Any, Any], Any], ctx: Any, value: Any) -> Any:
    if (is_text and isinstance(value, str)) or (value is parameter.default and not parameter.required):
        return value
    return convert(ctx, value)
