"""The messages between an agent and the registry. `docs/wire.md` describes them for other languages."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, field

from waypost.wire.history import EndedStep
from waypost.wire.models import (
    NULL,
    Count,
    Cursor,
    Failure,
    Id,
    Label,
    Manifest,
    Origin,
    Seconds,
    Trace,
)

HEARTBEAT_SECONDS = 3
SUPERSEDED = "superseded"
"""The code with which the registry refuses an attempt that is no longer the current one."""


class Held(Struct, frozen=True):
    task: Id
    attempt: Count


class Register(Struct):
    instance: Id
    manifest: Manifest
    concurrency: Annotated[int, Meta(ge=1, le=100_000)]
    held: list[Held] = []
    draining: bool = False


class Heartbeat(Struct):
    instance: Id
    held: list[Held] | None = None


class Leave(Struct):
    interrupted: list[Held] = []


SpanId = Annotated[str, Meta(pattern=r"\A([0-9a-f]{16})?\Z")]


class Spans(Struct, omit_defaults=True):
    started: list[tuple[Id, SpanId, SpanId, Label, Annotated[int, Meta(ge=0, le=2**63 - 1)]]] = []
    """The ids of the trace, the span and its parent, its name, and its start in nanoseconds."""
    exported: list[SpanId] = []


class Run(Struct, kw_only=True, omit_defaults=True):
    task: str
    attempt: int
    """0 for a read-only call, which is not stored."""
    name: str
    event: str | None = None
    arguments: Raw
    caller: str
    requester: str | None = None
    """Who made the request that led to this task, if not its caller."""
    key: str | None = None
    seed: str
    thread: str | None = None
    version: str = ""
    moved: bool = False
    """An earlier attempt ran on another version."""
    failures: int = 0
    followed: bool = False
    """The caller of this read-only call wants its updates."""
    stream: str | None = None
    """The handle with which the agent joins a two-way stream."""
    meta: Trace = field(name="_meta")


class Result(Struct, omit_defaults=True):
    output: Raw = NULL
    error: Failure | None = None
    to_retry: list[Id] = []
    """The ids of the failed children and the timed-out waits that a retry of this task should start afresh."""


class Memory(Struct):
    """A thread's state, in the agent's own format and as its caller sees it."""

    state: Raw = Raw(b"[]")
    values: Raw = NULL
    messages: Raw = Raw(b"[]")
    """Shown as `messages` in the values."""
    state_continues: bool = False
    messages_continue: bool = False
    """The items of `state`, or of `messages`, follow those that are stored instead of replacing them."""


class NewUpdate(Struct):
    kind: Literal["progress", "token", "custom", "reset"]
    data: Raw


class Write(Struct, omit_defaults=True):
    """What an attempt has to store. Its writes are numbered from 1 and sent one at a time."""

    task: Id
    attempt: Count
    number: Count
    step: Label | None = None
    steps: list[EndedStep] = []
    updates: list[NewUpdate] = []
    checkpoint: Raw = Raw()
    result: Result | None = None
    memory: Memory | None = None


class Release(Struct, omit_defaults=True):
    task: Id
    attempt: Count
    failed: bool = False
    declined: Label | None = None


class Await(Struct):
    origin: Origin
    kind: Literal["question", "event", "sleep", "flag", "skip"]
    name: Label = ""
    value: Raw = NULL
    schema: dict[str, Any] = {}
    scope: Label | None = None
    seconds: Seconds | None = None


class Arrival(Struct):
    at: datetime
    value: Raw = NULL
    by: str = ""
    timed_out: bool = False


class Park(Struct):
    task: Id
    attempt: Count
    waits: list[Id]


class Load(Struct):
    task: Id
    attempt: Count
    after: tuple[Count, Count] = (0, 0)


class Wait(Struct):
    id: str
    step: str
    name: str
    effect: bool = False
    """It is a call of a `require_key` or `at_most_once` action, which has started or still may."""


class Waits(Struct):
    waits: list[Wait]


class Checkpoints(Struct):
    checkpoints: list[Raw]
    next: tuple[int, int] | None = None


class PutItem(Struct):
    task: Id
    attempt: Count
    namespace: Annotated[list[str], Meta(max_length=64)]
    key: str
    value: Raw
    """Null deletes the item."""


class FindItems(Struct):
    namespace: list[str]
    key: str | None = None
    after: Cursor = 0


class Item(Struct):
    namespace: list[str]
    key: str
    value: Raw
    created_at: datetime
    updated_at: datetime


class Items(Struct):
    items: list[Item]
    next: int | None = None
