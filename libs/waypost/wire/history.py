"""A task's steps, and what each changed, read from its log without LangGraph or the agent's classes."""

import base64
import contextlib
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any

import msgspec
from msgspec import Raw, Struct, field

from waypost.wire import values
from waypost.wire.models import Count, Label, PageSize, StepTime


class EndedStep(StepTime, kw_only=True):
    """A step as its agent reports it."""

    path: list[Label] = field(default_factory=list)
    """The nodes whose subgraphs it ran in, and then its own."""
    position: Label = ""
    """The same whenever the step runs again."""
    id: Label = ""
    """Names the step's writes in the log."""
    error: Label | None = None
    paused: bool = False
    """It stopped at an `interrupt()`, and runs again once that is answered."""

    @property
    def finished(self) -> bool:
        return not (self.error or self.paused)


class PastStep(EndedStep, kw_only=True):
    number: int
    attempt: int
    change: Any = None
    """What it wrote to the state, before any reducer. Null if it did not finish, or the token may not see changes."""

    @property
    def label(self) -> str:
        return "/".join(self.path)


class Steps(Struct):
    steps: list[PastStep]
    next: int | None = None
    """The `after` of the next page."""
    input: Any = None
    """The task's input, on the first page."""
    shows_values: bool = False
    shows_changes: bool = False
    """Only to an admin: a state holds what the graph's output leaves out, and what the task's children gave."""


class StepsPage(Struct, kw_only=True, forbid_unknown_fields=True):
    after: Count = 0
    limit: PageSize = 100


class ListSteps(StepsPage, kw_only=True):
    id: str


def past(step: EndedStep, number: int, attempt: int) -> PastStep:
    fields: dict[str, Any] = msgspec.structs.asdict(step) | {"path": step.path or [step.name]}
    return PastStep(**fields, number=number, attempt=attempt)


class Written(Struct, array_like=True, tag="writes"):
    """The one kind of record in a log that anyone but its agent reads."""

    namespace: str
    checkpoint: str | None
    writes: list[tuple[str, Raw]]
    step: str

    @property
    def is_final(self) -> bool:
        channels = {channel for channel, _ in self.writes}
        return channels != {"__resume__"} and channels.isdisjoint({"__interrupt__", "__error__"})

    def change(self) -> dict[str, Any]:
        change: dict[str, Any] = {}
        for channel, data in self.writes:
            if name := _OWN_CHANNELS.get(channel, not channel.startswith(_ROUTING) and channel):
                value, earlier = plain(values.decode(data)), change.get(name)
                change[name] = earlier + value if type(earlier) is type(value) is list else value
        return change


_ROUTING = ("__", "branch:to:", "join:")
_OWN_CHANNELS = {"__return__": "return", "__end__": "return", "__root__": "state"}


def record_as[T](kind: type[T], record: Raw) -> T | None:
    """None for a record of another kind."""
    try:
        return msgspec.json.decode(record, type=kind)
    except msgspec.ValidationError:
        return None


def writes_in(entry: bytes | Raw) -> Iterator[Written]:
    """An agent in another language may keep anything in its log."""
    with contextlib.suppress(msgspec.ValidationError):
        for record in msgspec.json.decode(entry, type=list[Raw]):
            if written := record_as(Written, record):
                yield written


def plain(data: Any) -> Any:
    """Tagged state, as `waypost.graph.state` packs it, in the JSON that a person would expect."""
    if type(data) is list:
        return [plain(item) for item in data]
    if type(data) is not dict:
        return data
    if data.keys() == {"$", "v"}:
        with contextlib.suppress(TypeError, ValueError, LookupError, ArithmeticError):
            tag, value = data["$"], data["v"]
            return _FORMS[tag](value) if tag in _FORMS else _object(str(tag), plain(value))
    return {key: plain(item) for key, item in data.items()}


def _object(tag: str, value: Any) -> Any:
    match value:
        case [dict(fields), list(), dict() | None as extra, dict() | None] if ":" in tag:
            if tag.startswith("langchain_core.messages."):
                # A message's id and metadata differ from run to run, and would bury what it says.
                return {name: fields[name] for name in _OF_MESSAGES if fields.get(name) or name == "content"}
            return fields | (extra or {})
    return value


def _mapping(pairs: list[Any]) -> dict[str, Any]:
    return {key if type(key) is str else values.encode(key).decode(): item for key, item in plain(pairs)}


def _unordered(items: list[Any]) -> list[Any]:
    return sorted(plain(items), key=values.encode)


_OF_MESSAGES = ("type", "role", "name", "content", "tool_calls", "tool_call_id")
_FORMS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("dict", "OrderedDict", "Counter"), _mapping),
    **dict.fromkeys(("set", "frozenset"), _unordered),
    **dict.fromkeys(("datetime", "time", "deque", "Pattern"), lambda data: plain(data[0])),
    "defaultdict": lambda data: _mapping(data[1]),
    "timedelta": lambda data: timedelta(*data).total_seconds(),
    "str": lambda data: base64.b64decode(data).decode(errors="replace"),
    "SecretStr": lambda _: "**********",
}
