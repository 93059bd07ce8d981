"""One instance's run of one task."""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Raw
from opentelemetry.trace import SpanKind

from waypost.client.client import Link
from waypost.errors import Error
from waypost.runtime.actions import Action
from waypost.runtime.branches import has_timer, relation
from waypost.runtime.outbox import Outbox
from waypost.runtime.replay import Replay
from waypost.telemetry import Span
from waypost.wire import methods, values
from waypost.wire.models import NULL, Failure
from waypost.wire.work import FindItems, Held, Items, Memory, Park, Release, Result, Run

if TYPE_CHECKING:
    from waypost.runtime.step import Step

log = logging.getLogger("waypost.agent")

_SETTLE_SECONDS = 0.25
_NOTE_BYTES = 2**20


class GiveBack(Exception):
    """Another attempt will go on from the last checkpoint. With a reason, it will be on another version."""

    def __init__(self, declined: str | None = None) -> None:
        self.declined = declined


class Attempt:
    def __init__(self, link: Link, run: Run, action: Action) -> None:
        """Belongs to the asyncio task that makes it: cancelling that task drops the attempt."""
        task = asyncio.current_task()
        assert task
        self.link = link
        self.run = run
        self.action = action
        self.task = task
        self.loop = task.get_loop()
        self.span = Span(f"run {run.name}", run.meta.traceparent, SpanKind.CONSUMER)
        self.outbox = Outbox(link.connection, run, self.drop)
        self.steps: dict[Step, None] = {}
        self.record: defaultdict[str, dict[str, set[str]]] = defaultdict(dict)
        self.to_retry: dict[str, list[str]] = {}
        """The children that failed and the waits that timed out, by the position of each unfinished step."""
        self.positions_run: set[str] = set()
        self.resuming = run.attempt > 1
        """True until a step of this attempt has ended."""
        self.room_for_notes = min(_NOTE_BYTES, link.connection.info.limits.max_checkpoint_bytes)
        self.memory: Memory | None = None
        self.draining = False
        self.on_drain: Callable[[], None] | None = None
        self.over = False
        self._dropped = False
        self._abort: Exception | None = None
        self._waits: dict[str, tuple[asyncio.Task[object], Step]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._parking: asyncio.Task[None] | None = None

    async def execute(self) -> Result | Release:
        """Run the action, and store its result or give its task back."""
        self.span.describe(self.run.task, self.run.attempt)
        self.span.activate()
        code: str | None = "interrupted"
        try:
            outcome = await self._outcome()
            if isinstance(outcome, Result):
                code = outcome.error.code if outcome.error else None
                if self.run.attempt:
                    await self.outbox.finish(outcome, self.memory)
                elif self.run.followed:
                    await self.outbox.finish(None, None)
            elif self.run.attempt:
                code = "internal" if outcome.failed else code
                await self.outbox.finish(None, None)
                await self.link.connection.request(methods.RELEASE, outcome)
            return outcome
        finally:
            self.outbox.close()
            self.span.end(code)

    @property
    def has_feed(self) -> bool:
        """Whether an update told now would reach anyone."""
        return (self.run.attempt > 0 or self.run.followed) and not self.over

    def replay_of(self, position: str, step: asyncio.Task[object] | None) -> Replay:
        return Replay(position, self.record[position], step)

    async def find_items(self, find: FindItems, query: Any) -> Items:
        """A page of the store. `query` is what the step wants of it, by which a replay finds the answer."""
        return await self.link.connection.request(methods.FIND_ITEMS, find)

    def drop(self) -> None:
        """The registry has given the task to another attempt, parked it or ended it."""
        self._dropped = True
        self.task.cancel()

    def abort(self, cause: Exception) -> None:
        """Interrupt the running steps, and end as if the action had raised `cause`. Any thread may call this."""
        if not self.over and not self._abort:
            self._abort = cause
            self.loop.call_soon_threadsafe(self._interrupt)

    def _interrupt(self) -> None:
        if not self.over:
            self.task.cancel()

    def drain(self) -> None:
        self.draining = True
        if self.on_drain:
            self.on_drain()
        self.changed()

    @contextlib.contextmanager
    def awaiting(self, wait: str, branch: asyncio.Task[object], step: Step) -> Iterator[None]:
        self._waits[wait] = branch, step
        self.changed()
        try:
            yield
        finally:
            self._waits.pop(wait, None)
            self.changed()

    def changed(self) -> None:
        """A step or a wait has started or ended. What lasts a while is then told to the registry."""
        self.outbox.step = next((step.node for step in reversed(self.steps) if step.node), None)
        if self._parking:
            self._parking.cancel()
            self._parking = None
        if (self.outbox.step or self._waits) and not self._timer and self.run.attempt and not self.over:
            self._timer = self.loop.call_later(_SETTLE_SECONDS, self._settled)

    def _settled(self) -> None:
        self._timer = None
        if self.outbox.step != self.outbox.step_sent:
            self.outbox.send()
        if not self._waits or not all(step.paused for step in self.steps):
            return
        # A step that races a wait against other work would never finish that work.
        if any(relation(branch, step.task) == "loose" for branch, step in self._waits.values()):
            return
        # To run an at-most-once step again would repeat whatever it did before it began to wait.
        if self.action.options.get("at_most_once") and any(step.runs_author_code for step in self.steps):
            return
        if self.draining:
            self.abort(GiveBack())
        elif not any(has_timer(branch, step.task) for branch, step in self._waits.values()):
            self._parking = asyncio.create_task(self._park())

    async def _park(self) -> None:
        await self.outbox.flush()
        with contextlib.suppress(Error):
            await self.link.connection.request(
                methods.PARK, Park(self.run.task, self.run.attempt, list(self._waits))
            )

    async def _outcome(self) -> Result | Release:
        try:
            return Result(Raw(await self._output()))
        except BaseException as error:
            if self._dropped or (
                isinstance(error, asyncio.CancelledError) and self.task.cancelling() > bool(self._abort)
            ):
                raise asyncio.CancelledError from None
            if self._abort and self.task.cancelling():
                self.task.uncancel()
            return self._failure(self._abort or error)
        finally:
            self.over = True
            # Some wait on behalf of threads, or were left behind, and cancelling this task does not reach them.
            for branch, _ in self._waits.values():
                branch.cancel()
            for step in list(self.steps):
                step.end("interrupted")
            self.changed()
            if self._timer:
                self._timer.cancel()

    async def _output(self) -> bytes:
        run = self.run
        try:
            input = self.action.input.validate(values.decode(run.arguments), "invalid_input")
        except Error as error:
            # Another version has started on this input, so the fault is not the caller's.
            raise GiveBack("it does not take the task's input") if run.moved else error from None
        # An ended attempt lingers until the collector finds its cycles, and must not keep a large input that long.
        run.arguments = NULL
        if run.attempt > 1:
            for wait in (
                await self.link.connection.request(methods.LOAD_WAITS, Held(run.task, run.attempt))
            ).waits:
                self.record[wait.step].setdefault(wait.name, set()).add(wait.id)
        output = self.action.output.encode(await self.action.run(self, input))
        return self.link.connection.info.limits.check(output, "The output")

    def _failure(self, error: BaseException) -> Result | Release:
        run, options, cause = self.run, self.action.options, error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        if isinstance(cause, GiveBack):
            return Release(run.task, run.attempt, declined=cause.declined)
        if not isinstance(cause, Error):
            log.error("Task %s of %s failed", run.task, run.name, exc_info=error)
        # An `Error` is a verdict. Anything else, and running out of time, may pass.
        if (
            run.attempt
            and run.failures < options.get("retries", 0)
            and (self._abort or not isinstance(cause, Error))
        ):
            return Release(run.task, run.attempt, failed=True)
        verdict = isinstance(cause, Error) and not self._abort and cause.code != "outcome_unknown"
        if not isinstance(cause, Error):
            # An exception's text may hold secrets, so the caller gets only its type.
            cause = Error(
                "internal", f"{run.name} raised {type(cause).__name__}. The agent's log has the traceback."
            )
        if options.get("at_most_once") and not verdict:
            cause = Error(
                "outcome_unknown", f"{cause.message} Its effect may have happened: tell `waypost settle`."
            )
            self.to_retry.clear()
        message = str(cause.message)[:10_000].encode(errors="replace").decode()
        failure = Failure(storable_code(cause.code), message)
        return Result(error=failure, to_retry=[id for ids in self.to_retry.values() for id in ids])


def storable_code(code: object) -> str:
    """An author's error may have anything for a code."""
    return str(code)[:100].replace("\0", "").encode(errors="replace").decode()
