"""JSON values as A2A parts. A data part holds every number as a double, so some values go as JSON text."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import msgspec
from a2a.types import Part
from google.protobuf.json_format import ParseDict

JSON = "application/json"
EXACT_BELOW = 2**53

# Protobuf parsers stop at 100 levels, and each of JSON's takes three.
_DEPTH = 24
# Turning a value into a data part and back holds the event loop for some microseconds.
_VALUES = 20_000

_encoder = msgspec.json.Encoder(enc_hook=lambda number: msgspec.Raw(str(number)))


def value_part(value: Any, *, as_text: bool = False) -> Part:
    if as_text or not _fits(value):
        return Part(text=_encoder.encode(value).decode(), media_type=JSON)
    part = Part()
    ParseDict(value, part.data)
    return part


def is_json_text(part: Part) -> bool:
    return part.HasField("text") and part.media_type.partition(";")[0].strip().lower() == JSON


def with_integers(value: Any) -> Any:
    """A data part's value, with the whole numbers that a double holds exactly as integers again."""
    if isinstance(value, dict):
        return {key: with_integers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [with_integers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() and not is_doubtful(value) else value


def is_doubtful(value: Any) -> bool:
    """Whether it is a number so large that a double cannot tell it from the next integer."""
    return isinstance(value, int | float) and not abs(value) < EXACT_BELOW


def levels(value: Any) -> Iterator[list[Any]]:
    """The value, then all that it holds, then all that those hold."""
    level = [value]
    while level:
        yield level
        containers = (each for each in level if isinstance(each, dict | list))
        level = [part for each in containers for part in (each.values() if isinstance(each, dict) else each)]


def _fits(value: Any) -> bool:
    count = 0
    for depth, level in enumerate(levels(value)):
        count += len(level)
        if depth > _DEPTH or count > _VALUES:
            return False
        if any(isinstance(each, Decimal) or is_doubtful(each) for each in level):
            return False
    return True
