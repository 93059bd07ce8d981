"""The messages of the wire. `docs/wire.md` describes them for other languages."""

import hashlib
import os
import time
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, field, json

from waypost.errors import Error
from waypost.wire import values

SUBPROTOCOL = "mcp.v1"
BATCH_HEADER = "waypost-batch"
FILE_KEYWORD = "x-waypost-file"
NULL = Raw(b"null")

State = Literal["queued", "running", "waiting", "input_required", "completed", "failed", "canceled"]
ENDED = frozenset({"completed", "failed", "canceled"})

Chunk = bytes | str
"""One piece of a two-way stream: bytes, or JSON text."""
_MAX_CHUNK_BYTES = 10**6  # Within one message of NATS.

Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Label = Annotated[str, Meta(max_length=1000, pattern=r"^[^\x00]*\Z")]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Cursor = Annotated[int, Meta(ge=0, le=2**63 - 1)]
PageSize = Annotated[int, Meta(ge=1, le=1000)]
MAX_SECONDS = 10**9
Seconds = Annotated[float, Meta(ge=0, le=MAX_SECONDS)]


def new_id() -> str:
    """Unguessable, and ordered by time so that indexes grow at one end."""
    return f"{time.time_ns() // 1_000_000:012x}{os.urandom(10).hex()}"


def check_chunk(chunk: Chunk) -> None:
    values.check_size(len(chunk.encode() if isinstance(chunk, str) else chunk), _MAX_CHUNK_BYTES, "A chunk")


def chunk_fields(chunk: Chunk) -> dict[str, Any]:
    """As a gRPC message holds it."""
    return {"json" if isinstance(chunk, str) else "data": chunk}


# Elsewhere 0 often stands for "no limit". Here it would refuse everything, or delete each task as it ends.
_Most = Annotated[int, Meta(gt=0)]


class Limits(Struct):
    max_value_bytes: _Most = 4 * 2**20
    max_value_depth: _Most = 64
    max_checkpoint_bytes: _Most = 16 * 2**20
    max_file_bytes: _Most = 2**30
    max_call_depth: _Most = 32
    max_step_seconds: Annotated[float, Meta(gt=0, le=MAX_SECONDS)] = 600
    max_queued_tasks: _Most = 100_000
    max_calls_per_second: _Most = 50_000
    max_connections: _Most = 1024
    retention_days: Annotated[float, Meta(gt=0, le=36_500)] = 30

    @property
    def max_frame_bytes(self) -> int:
        """A last write holds a checkpoint, a thread's state in two forms, and an output."""
        return 3 * self.max_checkpoint_bytes + self.max_value_bytes + 2**20

    def check(self, data: bytes, what: str) -> bytes:
        values.check_size(len(data), self.max_value_bytes, what)
        values.check_depth(data, self.max_value_depth, what)
        return data


class MeshInfo(Struct):
    grpc: str
    """Where gRPC is served: a URL, or `:PORT` on the registry's own host."""
    limits: Limits


# The catalogue


class ChunkSpec(Struct):
    """The schemas of a two-way stream's chunks. None stands for bytes."""

    input: dict[str, Any] | None
    output: dict[str, Any] | None
    mixed: list[Literal["input", "output"]] = []
    """The sides that carry bytes as well as values of their schema."""


class ActionSpec(Struct, omit_defaults=True):
    name: str
    input_schema: dict[str, Any]
    output_schema: dict[str, Any]
    description: str = ""
    read_only: bool = False
    require_key: bool = False
    at_most_once: bool = False
    scopes: list[str] = []
    graph: dict[str, Any] | None = None
    """A graph's structure. It is part of the manifest, so that changing it makes a new version."""
    stream: ChunkSpec | None = None
    tags: list[str] = []
    meta: dict[str, Any] = {}
    """For doors and callers. The core does not read it."""
    threadless: bool = False
    """A graph that always starts afresh."""

    @property
    def keeps_threads(self) -> bool:
        return bool(self.graph) and not (self.read_only or self.threadless)


class Subscription(Struct):
    event: str
    action: ActionSpec
    share: bool = False


class Manifest(Struct):
    name: str
    version: Label
    actions: list[ActionSpec] = []
    subscriptions: list[Subscription] = []
    description: str = ""

    def hashed_version(self) -> str:
        """What it declares, with a hash that tells silent changes apart."""
        return f"{self.version}+{hashlib.sha256(json.encode(self, order='sorted')).hexdigest()[:8]}"


class LiveVersion(Struct):
    version: str
    instances: int


class AgentInfo(Struct):
    name: str
    versions: list[LiveVersion]
    actions: list[ActionSpec]
    events: list[str]
    description: str = ""


class Agents(Struct):
    agents: list[AgentInfo]


class Actions(Struct):
    actions: list[ActionSpec]
    """Under their full names."""


# Tasks


class Failure(Struct):
    code: Label
    message: str


class Question(Struct):
    id: str
    value: Any
    schema: dict[str, Any]
    """What an answer must fit."""
    scope: str | None
    task: str
    action: str
    requester: str
    asked_at: datetime


class Inbox(Struct):
    questions: list[Question]


class Task(Struct, kw_only=True):
    id: str
    action: str
    state: State
    output: Any = None
    error: Failure | None = None
    questions: list[Question] = []
    trace_id: str
    version: str | None = None
    parent: str | None = None
    event: str | None = None
    attempt: int = 0
    step: str | None = None
    blocked: str | None = None
    created_at: datetime
    started_at: datetime | None = None
    ended_at: datetime | None = None

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    @property
    def stored(self) -> bool:
        """False for a read-only call, which ends without an attempt on record."""
        return self.attempt > 0 or self.started_at is None

    def result(self) -> Any:
        """The output. Raises `Error` if the task has failed, or has not ended."""
        if self.error:
            raise Error(self.error.code, self.error.message)
        if not self.ended:
            raise Error(
                "conflict", f"Task {self.id} is {self.state}, so it has no output yet. Wait for it first."
            )
        return self.output


class Tasks(Struct):
    tasks: list[Task]


class StepTime(Struct):
    name: Label
    started_at: Annotated[datetime, Meta(tz=True)]
    seconds: float


class Tree(Task, kw_only=True):
    steps: list[StepTime] = []
    children: list[Tree] = []
    truncated: bool = False
    """The tree is too large to give whole, and this task's output or some tasks below it are left out."""


class Update(Struct, omit_defaults=True):
    number: int
    kind: str
    data: Any = None
    task: Task | None = None
    """The ended task, in the last update."""


class Published(Struct):
    id: str
    tasks: list[str]


class Event(Struct):
    id: str
    cursor: int
    name: str
    data: Any
    by: str
    at: datetime


class Events(Struct):
    events: list[Event]
    cursor: int


class Thread(Struct):
    id: str
    action: str
    values: Any
    tasks: list[str]
    """Those that have not ended, in order."""
    updated_at: datetime


class Erased(Struct):
    trees: int = 0
    threads: int = 0
    files: int = 0
    events: int = 0
    items: int = 0
    remaining: int = 0
    """What is left because work on it is still running."""


class AuditEntry(Struct):
    id: str
    at: datetime
    actor: str
    act: str
    what: str
    task: str | None


class Audit(Struct):
    entries: list[AuditEntry]


# Requests of any caller


class Trace(Struct, omit_defaults=True):
    traceparent: str | None = None


class Origin(Struct):
    """The step of a task that a call or an event comes from, and what identifies it there."""

    task: Id
    attempt: Count
    step: Label
    wait: Id


class Request(Struct, kw_only=True, omit_defaults=True):
    name: str
    key: str | None = None
    nonce: str | None = None
    """Stands in for a key that the caller did not give, so that sending twice is harmless."""
    origin: Origin | None = None
    meta: Trace | None = field(default=None, name="_meta")

    @property
    def traceparent(self) -> str | None:
        return self.meta.traceparent if self.meta else None


class Call(Request, kw_only=True):
    arguments: Raw = Raw(b"{}")
    wait: Seconds | None = None
    thread: str | None = None
    deadline: Seconds | None = None
    as_caller: bool = False


class Publish(Request, kw_only=True):
    data: Raw = Raw(b"{}")


class Opened(Struct):
    handle: str
    """What the caller joins a two-way stream with, over gRPC."""


class Search(Struct, forbid_unknown_fields=True):
    words: Label = ""
    tags: list[str] = []
    origin: Origin | None = None
    """Narrows the result to what that task's caller may also use."""


class GetTask(Struct):
    id: str
    wait: Seconds | None = 0


class ListTasks(Struct, forbid_unknown_fields=True):
    state: State | None = None
    action: Label | None = None
    before: Id | None = None
    limit: PageSize = 50
    dead: bool = False
    """Only dead letters: the failed tasks of events."""


class ById(Struct):
    id: str


class Answer(Struct):
    task: str
    question: str | None
    value: Raw


class Settle(Struct):
    task: str
    happened: bool
    output: Raw = NULL


class ListQuestions(Struct, forbid_unknown_fields=True):
    after: Id | None = None
    limit: PageSize = 100


class Listen(Struct):
    names: Annotated[list[str], Meta(min_length=1, max_length=100)]
    after: Cursor | None = None
    wait: Annotated[float, Meta(ge=0, le=3600)] = 30


class ThreadName(Struct):
    agent: str
    id: str


class Erase(Struct):
    subject: Label


class Revoke(Struct):
    token: str | None = None
    subject: Label | None = None


class Refresh(Struct):
    token: str


class ListAudit(Struct, forbid_unknown_fields=True):
    actor: Label | None = None
    before: Id | None = None
    limit: PageSize = 50


class Nothing(Struct):
    pass
