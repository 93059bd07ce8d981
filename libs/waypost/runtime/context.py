"""`Context`: the mesh as a running step sees it."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NoReturn, cast, overload

from msgspec import Raw
from pydantic import TypeAdapter, ValidationError

from waypost.client.blocking import Blocking
from waypost.client.files import Files
from waypost.client.pipes import Chunks, pipe
from waypost.errors import Error
from waypost.runtime.breakers import Breaker
from waypost.runtime.replay import digest
from waypost.runtime.shapes import Shape
from waypost.runtime.step import Step, current_step
from waypost.wire import methods, values
from waypost.wire import models as m
from waypost.wire.methods import Method
from waypost.wire.work import SUPERSEDED, Arrival, Await


@dataclass(frozen=True)
class Answer[T]:
    value: T
    by: str
    at: datetime

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "An Answer is neither true nor false, so that a refusal cannot pass as approval. Use its .value."
        )


class Context:
    """In a plain `def` action or node, the same methods are called without `await`."""

    def __init__(self, step: Step) -> None:
        self._step = step
        self._attempt = step.attempt
        self._run = step.attempt.run
        self._link = step.attempt.link

    @property
    def task_id(self) -> str:
        return self._run.task

    @property
    def caller(self) -> str:
        """Who made this call or published this event: a token's subject, or `ISSUER|SUBJECT` for an OIDC token.

        If an agent called `as_caller`, as the assistant does, this is that agent's own caller.
        """
        return self._run.caller

    @property
    def requester(self) -> str:
        """Who made the request that led here, through however many agents and events."""
        return self._run.requester or self._run.caller

    @property
    def idempotency_key(self) -> str | None:
        """The key that the caller gave, if any."""
        return self._run.key

    @property
    def files(self) -> Files:
        """Reads the files that this task made or was given, and stores new ones."""
        metadata = (("waypost-task", self._run.task), ("waypost-attempt", str(self._run.attempt)))
        return Files(self._link.connection, self._link.streams, metadata)

    def key(self, name: str) -> str:
        """An idempotency key for an outside effect: the same whenever this step of this request runs again."""
        return digest(self._run.seed, self._step.position, name)

    async def call(
        self,
        action: str,
        input: Any = None,
        *,
        key: str | None = None,
        thread: str | None = None,
        deadline: float | None = None,
        as_caller: bool = False,
        breaker: Breaker | None = None,
    ) -> Any:
        """Run another action and return its output, or raise `Error`. A step that runs again gets the same task.

        With `as_caller`, it sees this task's caller as its own, and it and all that it leads to may do only what
        that caller may also do.
        With a `breaker`, an action that keeps failing is not called, and the error is `circuit_open`.
        """
        data = self._link.encode({} if input is None else input, "The input")
        call = m.Call(
            name=action, arguments=Raw(data), key=key, thread=thread, deadline=deadline, as_caller=as_caller
        )
        wait = await self._claim(call, action, data)
        with await self._pass(breaker, action, wait) if breaker else contextlib.nullcontext():
            task = await self._send(methods.CALL, call, action, wait)
            if task.state == "failed" and task.stored:
                self._retry_afresh(task.id)
            return task.result()

    def pipe(
        self,
        action: str,
        chunks: Chunks,
        input: Any = None,
        *,
        deadline: float | None = None,
        as_caller: bool = False,
    ) -> AsyncGenerator[Any]:
        """Send chunks to a two-way stream while yielding its own. A step that runs again opens it again."""
        data = self._link.encode({} if input is None else input, "The input")
        call = m.Call(name=action, arguments=Raw(data), deadline=deadline, as_caller=as_caller)
        call.origin = self._origin(self._step.replay.identify(f"pipe {action}", data))
        call.meta = m.Trace(self._step.span.traceparent)
        return pipe(self._link, call, chunks)

    async def actions(self, words: str = "", *, tags: Sequence[str] = ()) -> list[m.ActionSpec]:
        """The actions that both this agent and the task's caller may use, with every tag and any of the words."""
        search = m.Search(words, list(tags), self._origin(digest("search")))
        found = (await self._link.connection.request(methods.SEARCH, search)).actions
        self._step.note("search", "", [words, search.tags], [each.name for each in found])
        return found

    async def publish(self, name: str, data: Any = None, *, key: str | None = None) -> None:
        """Publish an event, once however often this step runs. It does not wait for the subscribers."""
        encoded = self._link.encode({} if data is None else data, "The event")
        event, label = m.Publish(name=name, data=Raw(encoded), key=key), f"event {name}"
        await self._send(methods.PUBLISH, event, label, await self._claim(event, label, encoded))

    @overload
    async def ask[T](
        self,
        value: Any,
        *,
        answer: type[T],
        scope: str | None = None,
        timeout: float | timedelta | None = None,
    ) -> Answer[T]: ...
    @overload
    async def ask(
        self,
        value: Any,
        *,
        answer: Any = Any,
        scope: str | None = None,
        timeout: float | timedelta | None = None,
    ) -> Answer[Any]: ...
    async def ask(
        self,
        value: Any,
        *,
        answer: Any = Any,
        scope: str | None = None,
        timeout: float | timedelta | None = None,
    ) -> Answer[Any]:
        """Show a value to a person and wait for an answer of the given type. A changed question is asked again.

        The root's caller answers or, with `scope`, a holder of it who had no part in the request.
        """
        shape = Shape(answer, "The answer")
        given = await self.ask_with_schema(value, shape.schema, scope, timeout)
        return Answer(shape.validate(given.value, "invalid_input"), given.by, given.at)

    async def ask_with_schema(
        self,
        value: Any,
        schema: dict[str, Any],
        scope: str | None = None,
        timeout: float | timedelta | None = None,
    ) -> Answer[Any]:
        """`ask`, with the answer described by a JSON Schema."""
        data = self._link.encode(value, "The question")
        arrival = await self._await("question", "", data, timeout, schema, scope)
        if arrival.timed_out:
            raise Error("timeout", "Nobody answered the question in time.")
        return Answer(values.decode(arrival.value), arrival.by, arrival.at)

    async def wait_for(
        self, event: str, match: dict[str, Any] | None = None, *, timeout: float | timedelta | None = None
    ) -> Any:
        """The data of the next event since this task was created whose top-level fields equal those of `match`."""
        arrival = await self._await("event", event, self._link.encode(match or {}, "The match"), timeout)
        if arrival.timed_out:
            raise Error("timeout", f"No matching {event} came in time.")
        return values.decode(arrival.value)

    async def sleep(self, seconds: float | timedelta) -> None:
        """Wait, counting from the first time that this step asked to."""
        await self._await("sleep", "", b"null", seconds)

    @overload
    async def flag(self, name: str) -> bool: ...
    @overload
    async def flag[T](self, name: str, default: T) -> T: ...
    async def flag(self, name: str, default: Any = False) -> Any:
        """What `waypost flag` has set for this agent, or else `default`. A step always reads the same value.

        The value is given the default's type, so that "off" is false. One that cannot have it raises `invalid_flag`.
        """
        wait = digest(self._step.position, "flag", name)
        arrival = await self._request(methods.AWAIT, Await(self._origin(wait), "flag", name), wait)
        if (value := values.decode(arrival.value)) is None:
            return default
        if default is None or type(value) is type(default):
            return value
        try:
            return TypeAdapter(type(default)).validate_python(value)
        except ValidationError:
            raise Error(
                "invalid_flag", f"The flag {name} must be of type {type(default).__name__}."
            ) from None

    async def progress(
        self, message: str = "", *, done: float | None = None, total: float | None = None
    ) -> None:
        """Tell those who follow the task how far it is. It waits only while too many updates are unsent."""
        if self._attempt.has_feed:
            self._attempt.outbox.tell("progress", {"message": message, "done": done, "total": total})
            await self._attempt.outbox.keep_up()

    async def _claim(self, request: m.Request, name: str, data: bytes) -> str:
        key = request.key
        content = values.canonical(data) if key is None else key.encode()
        return await self._step.replay.claim(
            name, content + values.encode(getattr(request, "thread", None)), keyed=key is not None
        )

    async def _pass(self, breaker: Breaker, action: str, wait: str) -> AbstractContextManager[None]:
        """A step that runs again makes the calls that it made before, and skips those that it skipped."""
        replay, skip = self._step.replay, digest(wait, "skip")
        if replay.made_before(action, wait):
            return contextlib.nullcontext()
        if not replay.made_before(f"skip {action}", skip) and breaker._admits(action):
            return breaker._watching(
                action, lambda: self._attempt.over or bool(self._attempt.task.cancelling())
            )
        replay.forget(action, wait)
        if self._run.attempt:
            await self._request(methods.AWAIT, Await(self._origin(skip), "skip", action), skip)
            self._retry_afresh(skip)
        raise breaker._refusal(action)

    def _retry_afresh(self, id: str) -> None:
        self._attempt.to_retry.setdefault(self._step.position, []).append(id)

    async def _send[R](self, method: Method[Any, R], request: m.Request, name: str, wait: str) -> R:
        replay = self._step.replay
        request.origin, request.meta = self._origin(wait), m.Trace(self._step.span.traceparent)
        try:
            reply = await self._request(method, request, wait)
        except Error as error:
            replay.forget(name, wait)
            self._step.note_unstored(request, error, wait)
            raise
        if isinstance(reply, m.Task) and not reply.stored:
            replay.forget(name, wait)
            self._step.note_unstored(request, reply, wait)
        return reply

    async def _await(
        self,
        kind: Any,
        name: str,
        data: bytes,
        timeout: float | timedelta | None,
        schema: dict[str, Any] | None = None,
        scope: str | None = None,
    ) -> Arrival:
        seconds = timeout.total_seconds() if isinstance(timeout, timedelta) else timeout
        if seconds and not seconds <= m.MAX_SECONDS:
            raise Error("invalid_input", f"A wait may last up to {m.MAX_SECONDS:,} seconds, not {seconds:g}.")
        # The time is no part of a wait's identity, since it is often worked out from the clock.
        wait = self._step.replay.identify(
            f"{kind} {name}", values.canonical(data) + values.encode([schema, scope])
        )
        request = Await(
            self._origin(wait), kind, name, Raw(data), schema or {}, scope, seconds and max(0, seconds)
        )
        arrival = await self._request(methods.AWAIT, request, wait)
        if arrival.timed_out and kind != "sleep":
            self._retry_afresh(wait)
        return arrival

    def _origin(self, wait: str) -> m.Origin:
        return m.Origin(self._run.task, self._run.attempt, self._step.position, wait)

    async def _request[P, R](self, method: Method[P, R], params: P, wait: str) -> R:
        attempt = self._attempt
        if attempt.over:
            raise asyncio.CancelledError
        # What led to this request is stored first, so that a second run is led to the same one.
        await attempt.outbox.flush()
        branch = asyncio.current_task()
        assert branch
        with self._step.waiting(wait, branch):
            try:
                return await self._link.connection.request(method, params)
            except Error as error:
                if error.code == SUPERSEDED:
                    # Not an error for the author to handle: nothing more of this attempt may run.
                    attempt.drop()
                    raise asyncio.CancelledError from None
                raise


def context() -> Context:
    """The context of the step that is running: for graph nodes, tools and helpers of an action."""
    try:
        step = current_step.get()()
    except LookupError:
        raise RuntimeError(
            "waypost.context() works only inside an action or a node that the mesh is running."
        ) from None
    if asyncio._get_running_loop() is step.attempt.loop:
        return Context(step)
    return cast(Context, Blocking(Context(step), step.attempt.loop))
