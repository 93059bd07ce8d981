"""One task at an outside A2A agent, followed from its first message to its end."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncGenerator
from typing import cast

import httpx
from a2a import types as a2a
from a2a.client import A2AClientError, Client, ClientCallContext
from a2a.types import TaskState
from a2a.utils import errors
from a2a.utils.constants import INTERRUPTED_TASK_STATES, TERMINAL_TASK_STATES
from opentelemetry import propagate

from waypost import Context, Error
from waypost.bridges.a2a_content import Content, Reply
from waypost.bridges.a2a_parts import is_json_text

log = logging.getLogger("waypost.agent")

_RESTING = TERMINAL_TASK_STATES | INTERRUPTED_TASK_STATES
_PATIENCE_SECONDS = 300
_STREAMED_BYTES = 64 * 2**20
_YEARS = 10**8


class Exchange:
    def __init__(self, ctx: Context, client: Client, content: Content, *, streaming: bool) -> None:
        self._ctx = ctx
        self._client = client
        self._content = content
        self._streaming = streaming
        self._task = a2a.Task()
        self._streamed = 0
        self._in_chunks = False
        self._watching: asyncio.Task[None] | None = None
        self._headers: dict[str, str] = {}
        propagate.inject(self._headers)

    async def run(self, message: a2a.Message) -> Reply:
        try:
            await self._send(message)
            while self._task.status.state == TaskState.TASK_STATE_INPUT_REQUIRED:
                await self._ask()
            return await self._outcome()
        finally:
            if self._watching:
                self._watching.cancel()
            if self._task.id and self._task.status.state not in TERMINAL_TASK_STATES:
                await self._cancel()

    async def _send(self, message: a2a.Message) -> None:
        """Send a message once, and return when the task has ended or needs something."""
        request, answering, heard = a2a.SendMessageRequest(message=message), bool(self._task.id), False
        # The task's id is needed early to cancel it. After an answer, an early reply could repeat the question.
        request.configuration.return_immediately = not (self._streaming or answering)
        events = self._client.send_message(request, context=self._options(None))
        try:
            async with contextlib.aclosing(cast(AsyncGenerator[a2a.StreamResponse], events)) as stream:
                async for event in stream:
                    heard = True
                    stale = answering and event.HasField("task") and event.task.status == self._task.status
                    await self._take(event)
                    if (
                        self._task.status.state in _RESTING
                        and not stale
                        and not event.HasField("artifact_update")
                    ):
                        return
        except errors.A2AError as error:
            if not heard:
                raise _refusal(error) from None
        if not self._task.id:
            raise Error("outcome_unknown", "The outside agent hung up without a reply.")
        await self._poll()

    async def _take(self, event: a2a.StreamResponse) -> None:
        task = self._task
        if event.HasField("message"):
            task.status.CopyFrom(a2a.TaskStatus(state=TaskState.TASK_STATE_COMPLETED, message=event.message))
        elif event.HasField("task"):
            await self._know(event.task.id, event.task.context_id)
            await self._tell(event.task.status)
            task.CopyFrom(event.task)
        elif event.HasField("status_update"):
            await self._know(event.status_update.task_id, event.status_update.context_id)
            await self._tell(event.status_update.status)
            task.status.CopyFrom(event.status_update.status)
        elif event.HasField("artifact_update"):
            await self._know(event.artifact_update.task_id, event.artifact_update.context_id)
            self._add(event.artifact_update)

    def _add(self, update: a2a.TaskArtifactUpdateEvent) -> None:
        self._streamed += update.artifact.ByteSize()
        if self._streamed > _STREAMED_BYTES:
            raise Error(
                "outcome_unknown", f"The outside agent's reply passed the limit of {_STREAMED_BYTES:,} bytes."
            )
        id = update.artifact.artifact_id
        if not (known := next((each for each in self._task.artifacts if each.artifact_id == id), None)):
            self._task.artifacts.append(update.artifact)
        elif update.append:
            self._in_chunks = True
            known.parts.extend(update.artifact.parts)
        else:
            known.CopyFrom(update.artifact)

    async def _know(self, id: str, context: str) -> None:
        if not self._task.id:
            self._task.id, self._task.context_id = id, context
            self._watching = asyncio.create_task(self._stay_cancellable())
            # If this process dies, whoever settles the task needs to know what to ask about.
            await self._ctx.progress(f"The outside agent's task is {id[:200]}.")

    async def _stay_cancellable(self) -> None:
        """The mesh stops an at-most-once action only at a wait, and times no step that waits."""
        await asyncio.sleep(0.2)
        await self._ctx.sleep(_YEARS)

    async def _tell(self, status: a2a.TaskStatus) -> None:
        if status.state not in _RESTING and status.message != self._task.status.message and _words(status):
            await self._ctx.progress(_words(status))

    async def _poll(self) -> None:
        pause, heard_at = 0.05, time.monotonic()
        while True:
            await asyncio.sleep(pause := min(2, pause * 1.5))
            try:
                await self._refresh()
                if self._task.status.state in _RESTING:
                    return
                heard_at = time.monotonic()
            except errors.A2AError as error:
                if (
                    isinstance(error, errors.TaskNotFoundError)
                    or time.monotonic() - heard_at > _PATIENCE_SECONDS
                ):
                    lost = f"The outside agent no longer tells of its task {self._task.id[:200]}."
                    raise Error("outcome_unknown", lost) from None

    async def _refresh(self) -> None:
        request = a2a.GetTaskRequest(id=self._task.id, history_length=0)
        task = await self._client.get_task(request, context=self._options(30))
        await self._take(a2a.StreamResponse(task=task))

    async def _ask(self) -> None:
        asked = await self._content.reply(self._task.status.message.parts)
        only_words = not (asked.data or asked.files or asked.links)
        question = (asked.text or "The agent needs more input.") if only_words else asked.model_dump()
        message = self._content.answer((await self._ctx.ask(question)).value)
        message.task_id, message.context_id = self._task.id, self._task.context_id
        try:
            await self._send(message)
        except _Unfit as error:
            await self._ctx.progress(error.message)

    async def _outcome(self) -> Reply:
        status = self._task.status
        if status.state != TaskState.TASK_STATE_COMPLETED:
            state = TaskState.Name(status.state).removeprefix("TASK_STATE_").lower()
            raise Error(state, f"The outside agent's task is {state}. {_words(status)}".strip())
        if self._in_chunks:
            # Chunks may have been a preview of the result, and not part of it.
            with contextlib.suppress(errors.A2AError):
                await self._refresh()
        parts = [part for artifact in self._task.artifacts for part in _joined(artifact)]
        return await self._content.reply(parts or self._task.status.message.parts)

    async def _cancel(self) -> None:
        try:
            await self._client.cancel_task(a2a.CancelTaskRequest(id=self._task.id), context=self._options(2))
        except errors.A2AError as error:
            cause = type(error).__name__
            log.warning(
                "Task %s is over, but its outside task %r may go on: %s",
                self._ctx.task_id,
                self._task.id,
                cause,
            )

    def _options(self, timeout: float | None) -> ClientCallContext:
        return ClientCallContext(timeout=timeout, service_parameters=dict(self._headers))


class _Unfit(Error):
    """The outside agent did not take a message's content."""


def _refusal(error: errors.A2AError) -> Error:
    """Why a message got no reply: a verdict if it surely started nothing, and otherwise `outcome_unknown`."""
    cause = error.__cause__
    if isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout):
        return Error("unavailable", "The outside agent cannot be reached, and nothing was sent to it.")
    status = cause.response.status_code if isinstance(cause, httpx.HTTPStatusError) else 0
    if status in (401, 403):
        return Error("forbidden", "The outside agent refused the bridge's credential. See WAYPOST_A2A_TOKEN.")
    if status == 429:
        return Error("overloaded", "The outside agent is too busy. Try again later.")
    if isinstance(error, errors.InvalidParamsError | errors.ContentTypeNotSupportedError):
        return _Unfit("invalid_input", f"The outside agent refused the message: {error.message}")
    if isinstance(error, A2AClientError) or (status == 404 and isinstance(error, errors.MethodNotFoundError)):
        # Its text holds the agent's URL.
        code, reason = (
            "rejected" if 400 <= status < 500 else "outcome_unknown",
            status or type(cause).__name__,
        )
        return Error(code, f"The request to the outside agent failed ({reason}).")
    unknown = isinstance(error, errors.InternalError | errors.InvalidAgentResponseError)
    return Error("outcome_unknown" if unknown else "rejected", f"The outside agent said: {error.message}")


def _words(status: a2a.TaskStatus) -> str:
    return "\n".join(part.text for part in status.message.parts if part.text)[:10_000]


def _joined(artifact: a2a.Artifact) -> list[a2a.Part]:
    """Plain text that came in chunks is one text again."""
    plain = [part for part in artifact.parts if part.HasField("text") and not is_json_text(part)]
    others = [part for part in artifact.parts if not part.HasField("text") or is_json_text(part)]
    return ([a2a.Part(text="".join(part.text for part in plain))] if plain else []) + others
