"""A task as the registry holds it, and what each caller sees of it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Raw, Struct

from waypost.errors import Error
from waypost.telemetry import trace_id
from waypost.wire.models import ENDED, Failure, Limits, Question, State, Task, Trace
from waypost.wire.work import SUPERSEDED, Result, Run
from waypost_registry.rules.access import ADMIN, OPERATE, Caller

MAX_LOSSES = 5

# Why the registry itself ended a task. No message is stored for these.
_REASONS = {
    "canceled": "The task was cancelled.",
    "deadline_exceeded": "The task did not end before its deadline.",
    "crashed": f"Its instance died or went silent in {MAX_LOSSES} attempts to run it, so it may be the cause.",
    "outcome_unknown": "Its attempt was lost, so its effect may have happened. Find out, then tell `waypost settle`.",
}


class Record(Struct, kw_only=True, gc=False):
    """A row of `tasks`, decrypted. Queries leave out the payloads that they do not need."""

    id: str
    key_hash: bytes
    action: str
    caller: str
    on_behalf_of: str | None = None
    """For whom an agent made this call, if it made it `as_caller`."""
    scopes: str = ""
    bounds: str = ""
    owner: str
    root: str
    parent: str | None = None
    depth: int = 0
    event: str | None = None
    shared: bool = False
    thread: str | None = None
    effect: str | None = None
    traceparent: str
    key: bytes | None = None
    input: bytes | None = None
    result: bytes | None = None
    error_code: str | None = None
    state: State = "queued"
    attempt: int = 0
    losses: int = 0
    failures: int = 0
    unsettled: bool = False
    stop: str | None = None
    version: str | None = None
    moved: bool = False
    blocked: str | None = None
    questions: Sequence[Question] = ()
    private_questions: bool = False
    follower: str | None = None
    """The replica at which the caller of a relayed call waits for its updates."""
    stream: str | None = None
    step: str | None = None
    updates: int = 1
    created_at: datetime
    started_at: datetime | None = None
    ended_at: datetime | None = None

    @property
    def agent(self) -> str:
        return self.action.partition(".")[0]

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    @property
    def apparent_caller(self) -> str:
        """Who its agent is told has called. Otherwise all the users of an assistant would be one."""
        return self.on_behalf_of or self.caller

    def bounding(self) -> list[Caller]:
        """The grants, besides its agent's own, that whatever this task asks for must satisfy."""
        return [Caller("the original caller", tuple(line.split())) for line in self.bounds.split("\n")[:-1]]

    def callers_grant(self) -> Caller:
        return Caller(self.caller, tuple(self.scopes.split()))

    def shows_shape(self, caller: Caller) -> bool:
        return caller.name in (self.caller, self.owner) or caller.has(OPERATE)

    def shows_values(self, caller: Caller) -> bool:
        if self.event is None:
            return caller.name == self.caller or caller.has(ADMIN)
        return (self.shared and caller.name in (self.caller, self.owner)) or caller.has(ADMIN)

    def fields(self, caller: Caller) -> dict[str, Any]:
        shown = self.shows_values(caller)
        result, code = self.result if shown else None, self.error_code
        return {
            "id": self.id,
            "action": self.action,
            "state": self.state,
            "output": Raw(result) if result and code is None else None,
            "error": None
            if code is None
            else Failure(code, result.decode() if result else _REASONS.get(code, "")),
            "questions": list(self.questions)
            if shown or (caller.name == self.owner and not self.private_questions)
            else [],
            "blocked": self.blocked,
            "trace_id": trace_id(self.traceparent),
            "version": self.version,
            "parent": self.parent,
            "event": self.event,
            "attempt": self.attempt,
            "step": self.step,
            "created_at": self.created_at,
            "started_at": self.started_at,
            "ended_at": self.ended_at,
        }

    def view(self, caller: Caller) -> Task:
        return Task(**self.fields(caller))

    def end(self, result: Result, limits: Limits) -> None:
        error = result.error
        if not error:
            try:
                self.result, self.state = limits.check(bytes(result.output), "The output"), "completed"
                return
            except Error as refusal:
                error = Failure(refusal.code, refusal.message)
        self.result, self.error_code, self.state = error.message[:10_000].encode(), error.code, "failed"

    def run(self) -> Run:
        """The message that hands this task to an instance."""
        return Run(
            task=self.id,
            attempt=self.attempt,
            name=self.action,
            event=self.event,
            arguments=Raw(self.input or b""),
            caller=self.apparent_caller,
            requester=None if self.owner == self.apparent_caller else self.owner,
            key=self.key.decode() if self.key else None,
            thread=self.thread,
            version=self.version or "",
            moved=self.moved,
            failures=self.failures,
            stream=self.stream,
            followed=self.follower is not None,
            seed=self.key_hash.hex(),
            meta=Trace(self.traceparent),
        )


def no_such(what: str, id: str) -> Error:
    """The same whether it is absent or someone else's, so that ids cannot be probed."""
    return Error("not_found", f"There is no {what} {id[:64]!r} that this token may see.")


def superseded() -> Error:
    return Error(SUPERSEDED, "This attempt is not the task's current one, so its work is refused.")
