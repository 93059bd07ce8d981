"""Typer converts every argument with Pydantic, whose import takes as long as the rest of a call."""

import functools
import typing
from collections.abc import Callable
from typing import Any

from typer.core import TyperCommand


class Command(TyperCommand):
    """Converts only what needs it: neither plain text nor an option that was not given."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        types = typing.get_type_hints(self.callback)
        for parameter in self.params:
            if not parameter.callback:
                is_text = types[parameter.name] in (str, str | None)
                value_of = functools.partial(_value, parameter, is_text, parameter.process_value)
                parameter.process_value = value_of  # type: ignore[method-assign]
        return super().parse_args(ctx, args)


def _value(parameter: Any, is_text: bool, convert: Callable[[Any, Any], Any], ctx: Any, value: Any) -> Any:
    if (is_text and isinstance(value, str)) or (value is parameter.default and not parameter.required):
        return value
    return convert(ctx, value)
