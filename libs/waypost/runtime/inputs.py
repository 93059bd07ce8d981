"""A stored input, as a version other than the one that it was meant for takes it."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from waypost.errors import Error
from waypost.runtime.shapes import Shape


class GraphInput(Shape):
    def __init__(self, kind: Any, what: str, renames: Sequence[Mapping[str, str]]) -> None:
        super().__init__(kind, what)
        self._renames = renames

    def validate(self, value: Any, code: str) -> Any:
        """Only gives fields their new names. A graph that has started can do without, so `take` comes later."""
        if not self._renames or not isinstance(value, dict):
            return value
        known, renamed = self.schema.get("properties", {}), {}
        for name, item in value.items():
            new = functools.reduce(lambda name, fields: fields.get(name, name), self._renames, name)
            renamed[new if name not in known and new in known else name] = item
        return renamed


def take(shape: Shape, value: Any, *, whole: bool) -> Any:
    """The validated input. With `whole`, it also refuses one with a field that would be ignored."""
    taken = Shape.validate(shape, value, "invalid_input")
    if whole and isinstance(value, dict) and shape.schema.get("additionalProperties") is False:
        for name in sorted(value.keys() - shape.schema.get("properties", {}).keys()):
            raise Error("invalid_input", f"The input is not valid. {name}: It would be ignored")
    return taken
