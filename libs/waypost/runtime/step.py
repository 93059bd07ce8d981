"""One execution of a graph's node, or the whole of a function."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from msgspec import Raw

from waypost.errors import Error
from waypost.runtime.attempt import Attempt, storable_code
from waypost.runtime.replay import Replay
from waypost.telemetry import Span
from waypost.wire import values
from waypost.wire.history import EndedStep
from waypost.wire.models import Call, Failure, Publish, Request, Task
from waypost.wire.recordings import Exchange, Read

current_step: ContextVar[Callable[[], Step]] = ContextVar("current_step")


class Step:
    def __init__(
        self,
        attempt: Attempt,
        position: str = "",
        node: str | None = None,
        parent: Step | None = None,
        *,
        runs_author_code: bool = True,
    ) -> None:
        """`position` is the same whenever this step of this task runs again."""
        self.attempt = attempt
        self.position = position
        self.node = node
        self.path: list[str] = [*(parent.path if parent else ()), node[:200]] if node else []
        self.id = ""
        """Names its writes in the log."""
        self.runs_author_code = runs_author_code
        self.span: Span = (
            Span(node, (parent or attempt).span.traceparent, graph=attempt.run.name) if node else attempt.span
        )
        self.task = asyncio.current_task() if asyncio._get_running_loop() else None
        self._parent = parent
        self._started = time.time()
        self._pauses = 0
        self._limit = attempt.action.options.get(
            "timeout", attempt.link.connection.info.limits.max_step_seconds
        )
        self._left = self._limit
        self._timer: asyncio.TimerHandle | None = None
        self._running_since = 0.0
        self._cut_short_as = "interrupted"

    @cached_property
    def replay(self) -> Replay:
        return self.attempt.replay_of(self.position, self.task)

    @property
    def paused(self) -> bool:
        """It waits for the mesh, or for steps of its own."""
        return self._pauses > 0

    def start(self) -> None:
        attempt = self.attempt
        if self.runs_author_code and attempt.run.attempt:
            if attempt.resuming or self.position in attempt.positions_run:
                attempt.outbox.tell("reset", {"step": self.node})
            attempt.positions_run.add(self.position)
        attempt.steps[self] = None
        if self._parent:
            self._parent._pause()
        self._run_clock()
        attempt.changed()

    def end(self, error_code: str | None = None, *, paused: bool = False) -> None:
        attempt = self.attempt
        if attempt.steps.pop(self, True):
            return
        self._pause()
        if self._parent:
            self._parent._resume()
        if error_code in ("CancelledError", "interrupted"):
            error_code = self._cut_short_as
        if not error_code:
            attempt.to_retry.pop(self.position, None)
        if self.node:
            attempt.resuming = False
            self.span.end(error_code)
            ended = EndedStep(
                self.node[:200],
                datetime.fromtimestamp(self._started, UTC),
                time.time() - self._started,
                path=self.path,
                position=self.position[:1000],
                id=self.id,
                error=error_code and storable_code(error_code),
                paused=paused,
            )
            attempt.outbox.steps.append(ended)
        attempt.changed()

    @contextlib.contextmanager
    def waiting(self, wait: str, branch: asyncio.Task[object]) -> Iterator[None]:
        """Time spent waiting does not count against the step's limit."""
        self._pause()
        try:
            with self.attempt.awaiting(wait, branch, self):
                yield
        finally:
            self._resume()

    def note(self, kind: str, name: str, request: Any, reply: Any, wait: str | None = None) -> None:
        """Keep a reply or an `Error` of which the registry stores nothing, so that the task can be replayed."""
        attempt = self.attempt
        if not attempt.run.attempt:
            return
        asked = values.encode(request)
        exchange = Exchange(wait or self.replay.identify(kind, asked), self.position, kind, name, Raw(asked))
        exchange.at = datetime.now(UTC)
        if isinstance(reply, Error):
            exchange.refusal = Failure(storable_code(reply.code), reply.message)
        else:
            exchange.reply = Raw(values.encode(reply))
        data = values.encode(Read(exchange))
        if len(data) <= attempt.room_for_notes:
            attempt.room_for_notes -= len(data)
            attempt.outbox.notes.append(data)

    def note_unstored(self, request: Request, reply: Task | Error, wait: str) -> None:
        """A read-only call, or a call or an event that was refused."""
        if isinstance(request, Call):
            self.note("call", request.name, request.arguments, reply, wait)
        elif isinstance(request, Publish):
            self.note("publish", request.name, request.data, reply, wait)

    def renew(self) -> None:
        """Start its time limit afresh."""
        self._pause()
        self._left = self._limit
        self._resume()

    def _pause(self) -> None:
        self._pauses += 1
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._left -= time.monotonic() - self._running_since

    def _resume(self) -> None:
        self._pauses -= 1
        if not self._pauses:
            self._run_clock()

    def _run_clock(self) -> None:
        self._running_since = time.monotonic()
        self._timer = self.attempt.loop.call_later(self._left, self._time_out)

    def _time_out(self) -> None:
        self._cut_short_as = "timeout"
        what = f"The step {self.node!r}" if self.node else self.attempt.run.name
        self.attempt.abort(Error("timeout", f"{what} ran for more than its limit of {self._limit:g} s."))


def start_only_step(attempt: Attempt) -> Step:
    """The whole of a function is one step."""
    step = Step(attempt)
    step.start()
    current_step.set(lambda: step)
    return step
