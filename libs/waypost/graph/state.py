"""Graph state as JSON that keeps its types.

A value that JSON lacks is written as `{"$": TAG, "v": ...}`. Loading imports nothing and calls no constructor or
validator of an author's class: it fills in instances of classes that the agent has already defined.
"""

import base64
import dataclasses
import ipaddress
import math
import pathlib
import re
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

import pydantic
from langgraph.types import Send

from waypost.errors import Error
from waypost.wire.values import Number

_Convert = Callable[[Any], Any]
_DROPPED = "__dropped_fields__"
_FACTORIES = {kind.__name__: kind for kind in (list, dict, set, int, float, str)}

# Classes that cannot be found by name, such as one defined in a function, are remembered when first saved.
_seen: dict[str, type] = {}


def pack(value: Any) -> Any:
    kind = type(value)
    if value is None or kind is bool or (kind is str and (value.isascii() or _is_unicode(value))):
        return value
    if (kind is int and value.bit_length() < 4096) or (kind is float and math.isfinite(value)):
        return value
    if kind is list:
        return [pack(item) for item in value]
    if kind is dict and "$" not in value and all(type(key) is str and _is_unicode(key) for key in value):
        return {key: pack(item) for key, item in value.items()}
    if form := _FORMS.get(kind):
        return {"$": kind.__name__, "v": form[0](value)}
    return {"$": _name_of(kind), "v": _pack_object(value)}


def unpack(data: Any) -> Any:
    if type(data) is list:
        return [unpack(item) for item in data]
    if type(data) is not dict:
        return data
    if (tag := data.get("$")) is None:
        return {key: unpack(item) for key, item in data.items()}
    if load := _LOADERS.get(tag):
        return load(data["v"])
    return _unpack_object(_class_named(tag), unpack(data["v"]))


def dropped_fields(value: Any) -> list[str]:
    """Those with which a model or a dataclass was saved, and which its class no longer has."""
    if isinstance(value, pydantic.BaseModel):
        return sorted((value.model_fields_set & vars(value).keys()) - type(value).model_fields.keys())
    return [name for name in getattr(value, _DROPPED, ()) if hasattr(value, name)]


def _is_unicode(text: str) -> bool:
    return text.isascii() or not re.search("[\ud800-\udfff]", text)


def _items(values: Any) -> list[Any]:
    return [pack(item) for item in values]


def _pairs(mapping: Any) -> list[Any]:
    return [_items(pair) for pair in mapping.items()]


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _pack_time(value: datetime | time) -> list[Any]:
    return [value.isoformat(), value.tzinfo.key if isinstance(value.tzinfo, ZoneInfo) else None, value.fold]


def _unpack_time(value: Any, zone: str | None, fold: int) -> Any:
    return value.replace(tzinfo=ZoneInfo(zone) if zone else value.tzinfo, fold=fold)


def _pack_defaultdict(value: defaultdict[Any, Any]) -> list[Any]:
    if not value.default_factory or value.default_factory not in _FACTORIES.values():
        raise _unsaveable("defaultdict with a factory of its own")
    return [value.default_factory.__name__, _pairs(value)]


_AS_TEXT: list[type] = [
    *(Decimal, Number, Fraction, UUID, complex, ZoneInfo, pathlib.PosixPath, pathlib.PurePosixPath),
    *(ipaddress.IPv4Address, ipaddress.IPv6Address, ipaddress.IPv4Network, ipaddress.IPv6Network),
    *(pydantic.AnyUrl, pydantic.AnyHttpUrl, pydantic.HttpUrl),
]
_FORMS: dict[type, tuple[_Convert, _Convert]] = {
    **{kind: (str, kind) for kind in _AS_TEXT},
    **{kind: (_items, lambda data, kind=kind: kind(unpack(data))) for kind in (tuple, set, frozenset)},
    **{
        kind: (_pairs, lambda data, kind=kind: kind(dict(unpack(data))))
        for kind in (dict, OrderedDict, Counter)
    },
    defaultdict: (_pack_defaultdict, lambda data: defaultdict(_FACTORIES[data[0]], unpack(data[1]))),
    deque: (lambda value: [_items(value), value.maxlen], lambda data: deque(*unpack(data))),
    int: (hex, lambda data: int(data, 16)),
    float: (repr, float),
    str: (
        lambda value: _base64(value.encode(errors="surrogatepass")),
        lambda data: base64.b64decode(data).decode(errors="surrogatepass"),
    ),
    bytes: (_base64, base64.b64decode),
    bytearray: (_base64, lambda data: bytearray(base64.b64decode(data))),
    datetime: (_pack_time, lambda data: _unpack_time(datetime.fromisoformat(data[0]), *data[1:])),
    date: (date.isoformat, date.fromisoformat),
    time: (_pack_time, lambda data: _unpack_time(time.fromisoformat(data[0]), *data[1:])),
    timedelta: (lambda value: [value.days, value.seconds, value.microseconds], lambda data: timedelta(*data)),
    re.Pattern: (lambda value: _items((value.pattern, value.flags)), lambda data: re.compile(*unpack(data))),
    pydantic.SecretStr: (
        lambda value: pack(value.get_secret_value()),
        lambda data: pydantic.SecretStr(unpack(data)),
    ),
    Send: (
        lambda value: _items((value.node, value.arg, value.timeout)),
        lambda data: Send(data[0], unpack(data[1]), timeout=unpack(data[2])),
    ),
}
_LOADERS = {kind.__name__: load for kind, (_, load) in _FORMS.items()}


def _pack_object(value: Any) -> Any:
    if isinstance(value, Enum):
        return pack(value.value)
    if isinstance(value, pydantic.BaseModel):
        unset = sorted(vars(value).keys() - value.model_fields_set)
        return _items((vars(value), unset, value.__pydantic_extra__, value.__pydantic_private__))
    if dataclasses.is_dataclass(value):
        # One that an earlier version saved keeps the fields that it has, for a migration to read.
        names = [*(field.name for field in dataclasses.fields(value)), *dropped_fields(value)]
        return {name: pack(getattr(value, name)) for name in names if hasattr(value, name)}
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return _items(value)
    # Such as the `text` of a LangChain message.
    if isinstance(value, str) and not getattr(value, "__dict__", None):
        return pack(str.__str__(value))
    if isinstance(value, BaseExceptionGroup):
        return [pack(value.message), pack(list(value.exceptions))]
    if isinstance(value, BaseException):
        return [pack(str(value)), pack(vars(value)) if isinstance(value, Error) else {}]
    raise _unsaveable(type(value).__name__)


def _unpack_object(kind: Any, data: Any) -> Any:
    if issubclass(kind, Enum):
        return kind(data)
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return tuple.__new__(kind, data)
    if issubclass(kind, str):
        return str.__new__(kind, data)
    if issubclass(kind, BaseExceptionGroup):
        return BaseExceptionGroup(*data)
    if issubclass(kind, BaseException):
        error = next(base for base in kind.__mro__ if base.__module__ == "builtins").__new__(kind, data[0])
        vars(error).update(data[1])
        return error
    if issubclass(kind, pydantic.BaseModel):
        fields, unset, extra, private = data
        data = {
            "__dict__": fields,
            "__pydantic_fields_set__": fields.keys() - set(unset),
            "__pydantic_extra__": extra,
            "__pydantic_private__": private,
        }
        # A field that the class has gained since takes its default.
        for name, field in kind.model_fields.items():
            if name not in fields and not field.is_required():
                fields[name] = field.get_default(call_default_factory=True, validated_data=fields)
    elif dataclasses.is_dataclass(kind):
        for each in dataclasses.fields(kind):
            if each.name not in data and each.default_factory is not dataclasses.MISSING:
                data[each.name] = each.default_factory()
        if dropped := data.keys() - kind.__dataclass_fields__.keys():
            data[_DROPPED] = sorted(dropped)
    else:
        raise _undefined(kind.__name__)
    value = object.__new__(kind)
    for name, item in data.items():
        object.__setattr__(value, name, item)
    return value


def _name_of(kind: type) -> str:
    name = f"{kind.__module__}:{kind.__qualname__}"
    _seen[name] = kind
    return name


def _class_named(name: str) -> type:
    if kind := _seen.get(name):
        return kind
    module, _, path = name.partition(":")
    found: Any = sys.modules.get(module)
    for part in path.split("."):
        found = getattr(found, "__dict__", {}).get(part)
    if isinstance(found, type):
        return found
    # One defined in a function, or a generic model with its arguments, is found among the classes that exist.
    pending: list[type] = [object]
    while pending:
        kind = pending.pop()
        if kind.__qualname__ == path and kind.__module__ == module:
            return _seen.setdefault(name, kind)
        pending += type.__subclasses__(kind)
    raise _undefined(name)


def _undefined(name: str) -> Error:
    return Error("invalid_state", f"The saved state holds a {name}, which this agent does not define.")


def _unsaveable(name: str) -> Error:
    return Error(
        "invalid_state",
        f"The graph's state holds a {name}, which cannot be saved. Use plain values, dataclasses or Pydantic "
        "models, keep bytes in a File, and pass live objects in the runtime context.",
    )
