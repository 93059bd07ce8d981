"""JSON values that arrive unchanged, or are refused by name."""

import functools
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from decimal import Decimal
from typing import Any

import msgspec

from waypost.errors import Error


class Number(Decimal):
    """A JSON number with more digits than a float holds. It is written back as a number."""


def _parse_float(text: str) -> float | Number:
    number = float(text)
    if math.isinf(number):
        raise ValueError(f"the number {text[:40]} overflows a float; send it as a string")
    # Programs print a float with its shortest digits, or with 17.
    if repr(number) == text or Decimal(text) in (Decimal(repr(number)), Decimal(f"{number:.17g}")):
        return number
    return Number(text)


def _plain(value: Any) -> Any:
    if isinstance(value, Number):
        return msgspec.Raw(str(value))
    if hasattr(value, "__pydantic_serializer__"):
        return dumped(value, functools.partial(value.model_dump, by_alias=True), "The value")
    for base in (str, int, float):
        if isinstance(value, base):
            return base(value)
    raise TypeError(f"a {type(value).__name__} has no JSON form")


def decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, float_hook=_parse_float)


_QUOTED_NUMBER = re.compile(rb'"-?\d(?:[\d.]{16}|[\d.]*E-)')
_decoder = decoder(Any)
_encoder = msgspec.json.Encoder(enc_hook=_plain)
_sorted_encoder = msgspec.json.Encoder(enc_hook=_plain, order="deterministic")


def decode(data: bytes | msgspec.Raw, what: str = "The value") -> Any:
    try:
        return _decoder.decode(data)
    except RecursionError:
        raise Error("too_large", f"{what} is nested too deeply.") from None
    except (ValueError, ArithmeticError) as error:
        raise Error("invalid_input", f"{what} is not valid JSON: {_cause(error, bytes(data))}.") from None


def _cause(error: Exception, data: bytes) -> str:
    if "Integer value out of range" in str(error):
        return "an integer is past the limit of 4,300 digits; send it as a string"
    if (at := re.search(r"invalid character \(byte (\d+)", str(error))) and (
        word := re.compile(rb"NaN|Infinity").match(data, int(at[1]))
    ):
        return f"JSON cannot carry {word[0].decode()}"
    return str(error)


def outline(data: bytes | msgspec.Raw, what: str) -> Any:
    """Like `decode`, but quicker and with long numbers rounded: for checking a value, never for passing it on."""
    try:
        return msgspec.json.decode(data)
    except ValueError, RecursionError:
        return decode(data, what)


def convert[T](value: object, kind: type[T], what: str, *, strict: bool = False) -> T:
    """A request's fields as `kind`. Unless `strict`, text may stand for a number, as it must in a query."""
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise Error("invalid_input", f"{what} is wrong: {error}.") from None


def encode(value: Any, what: str = "The value") -> bytes:
    try:
        data = _encoder.encode(value)
    except RecursionError:
        raise Error("too_large", f"{what} is nested too deeply, or contains itself.") from None
    except (TypeError, ValueError, msgspec.EncodeError) as error:
        raise Error("invalid_input", f"{what} cannot be sent as JSON: {error}.") from None
    # The encoder writes NaN and infinity as null.
    if b"null" in data:
        _inspect(value, what)
    return data


def dumped(value: Any, dump: Callable[..., Any], what: str) -> Any:
    """What a Pydantic `dump` of the value gives for JSON, but with no NaN made null and no number made a string."""
    plain = dump(mode="json")
    data = _encoder.encode(plain)
    if (b"null" in data or _QUOTED_NUMBER.search(data)) and _inspect(value, what):
        return _with_numbers(dump(mode="python"), plain)
    return plain


def _with_numbers(exact: Any, plain: Any) -> Any:
    if isinstance(exact, dict) and isinstance(plain, dict) and len(exact) == len(plain):
        return dict(zip(plain, map(_with_numbers, exact.values(), plain.values(), strict=True), strict=True))
    if isinstance(exact, list | tuple) and isinstance(plain, list) and len(exact) == len(plain):
        return list(map(_with_numbers, exact, plain, strict=True))
    return exact if isinstance(exact, Number) else plain


def _inspect(value: Any, what: str) -> bool:
    """Refuse NaN and infinity, and tell whether the value holds a `Number`."""
    if isinstance(value, float) and not math.isfinite(value):
        raise Error(
            "invalid_input",
            f"{what} holds {'NaN' if math.isnan(value) else 'Infinity'}, which JSON cannot carry.",
        )
    found = [
        _inspect(part, what)
        for part in _parts(value)
        if part is not None and type(part) not in (str, int, bool)
    ]
    return isinstance(value, Number) or any(found)


def _parts(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list | tuple | set | frozenset):
        yield from value.values() if isinstance(value, dict) else value
    elif is_dataclass(value):
        yield from (getattr(value, field.name) for field in fields(value))
    elif hasattr(value, "__pydantic_serializer__"):
        yield from (part for _, part in value)


def canonical(data: bytes) -> bytes:
    """The same bytes whatever the order of keys."""
    return _sorted_encoder.encode(decode(data))


def same(left: Any, right: Any) -> bool:
    """Equality of decoded values, in which `true` is not `1`."""
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(same(part, right[key]) for key, part in left.items())
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(same, left, right, strict=True))
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise Error("too_large", f"{what} is over the limit of {limit:,} bytes.")


def check_depth(data: bytes, limit: int, what: str) -> None:
    if data.count(b"{") + data.count(b"[") <= limit:
        return
    level = [outline(data, what)]
    for _ in range(limit):
        containers = (
            each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)
        )
        level = [part for parts in containers for part in parts if type(part) in (dict, list)]
        if not level:
            return
    raise Error("too_large", f"{what} is nested deeper than the limit of {limit} levels.")
