"""Starts a task and stays with it: until it ends, needs someone else, or has taken too long for one request."""

import asyncio
import contextlib
import re
import time
from typing import Annotated, Any

import msgspec
from mcp_types import MISSING_REQUIRED_CLIENT_CAPABILITY
from msgspec import Raw

from waypost.errors import Error, Unreachable
from waypost.wire import models as m
from waypost.wire import values
from waypost_registry.doors.mcp import questions
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Fault, Json
from waypost_registry.doors.mcp.offers import Offer
from waypost_registry.doors.routing import read_query

FORM_SECONDS = 600
_GATHER_SECONDS = 0.25
_STATE = re.compile(r"[0-9a-f]{32}(\.[0-9a-f]{32})+")


class _Query(msgspec.Struct):
    # Clients commonly give up on a request after 30 or 60 seconds.
    wait: Annotated[float, msgspec.Meta(ge=0, le=3600)] = 25


_USUAL = _Query()


class InputRequired(Exception):
    """Revision 2026-07-28 asks by ending the request, which the client then repeats with its replies."""

    def __init__(self, task: str, asked: list[m.Question]) -> None:
        self.result = {
            "resultType": "input_required",
            "inputRequests": {key: questions.request(each) for key, each in questions.by_key(asked).items()},
            # It needs no signature: it only names a task and questions, which the mesh checks against the caller.
            "requestState": ".".join([task, *(each.id for each in asked)]),
        }


def patience(exchange: Exchange) -> float:
    return (
        read_query(exchange.request, _Query).wait if exchange.request.scope["query_string"] else _USUAL.wait
    )


async def run(exchange: Exchange, offer: Offer, call: m.Call) -> m.Task:
    """The task of a call, or of the call that this request goes on with."""
    call.meta = m.Trace(
        str(exchange.meta.get("traceparent") or exchange.headers.get("traceparent") or "") or None
    )
    if not exchange.session:
        return await _run(exchange, offer, call, None)
    cancellation = _Cancellation(interruptible=offer.relayed)
    try:
        with exchange.sessions.listening(f"{exchange.session}\n{exchange.id!r}", cancellation.hear):
            async with cancellation.scope:
                return await _run(exchange, offer, call, cancellation)
    except TimeoutError:
        if not cancellation.scope.expired():
            raise
    if cancellation.task:
        await exchange.mesh.control.cancel(exchange.caller, cancellation.task)
    raise Withdrawn


class Withdrawn(Exception):
    """The client has cancelled its request, and expects no response to it."""


class _Cancellation:
    """A client's `notifications/cancelled`. While a task is being stored, it waits for that task's id."""

    def __init__(self, *, interruptible: bool) -> None:
        self.scope = asyncio.timeout(None)
        self.task: str | None = None
        self._interruptible = interruptible
        self._heard = False

    def hear(self, _: str = "") -> None:
        self._heard = True
        if self._interruptible and not self.scope.expired():
            self.scope.reschedule(0)

    def concerns(self, task: str) -> None:
        self.task, self._interruptible = task, True
        if self._heard:
            self.hear()


def take_cancellation(exchange: Exchange) -> None:
    if exchange.session and len(id := repr(exchange.params.get("requestId"))) < 1000:
        exchange.sessions.tell(f"{exchange.session}\n{id}")


async def _run(exchange: Exchange, offer: Offer, call: m.Call, cancellation: _Cancellation | None) -> m.Task:
    wait, updates = patience(exchange), exchange.wants_updates
    if task := await resumed(exchange):
        if task.action != offer.name:
            raise Fault.of(Error("invalid_input", "The requestState belongs to another request."))
    else:
        call.wait = 0 if updates or cancellation else wait
        task = await exchange.mesh.calls.call(
            exchange.caller, call, on_update=exchange.report if updates else None
        )
    if task.ended and not (updates and task.stored):
        return task
    if cancellation:
        cancellation.concerns(task.id)
    return await follow(exchange, task, wait)


async def resumed(exchange: Exchange) -> m.Task | None:
    """The task that a repeated request names."""
    if (state := exchange.params.get("requestState")) is None:
        return None
    if not isinstance(state, str) or not _STATE.fullmatch(state):
        raise Fault.of(Error("invalid_input", "The requestState is not one that this mesh gave."))
    try:
        return await exchange.mesh.tasks.get(exchange.caller, state[:32])
    except Error as error:
        raise Fault.of(error) from None


async def follow(exchange: Exchange, task: m.Task, wait: float, *, outwait_others: bool = False) -> m.Task:
    """The task when there is no more to do for it in this request. `blocked` tells of a reply that was no answer."""
    follower = _Follower(exchange, task, outwait_others)
    try:
        async with follower.time:
            follower.allow(exchange.started + wait - time.monotonic())
            with exchange.sessions.listening(unanswered(exchange, task.id), follower.unanswered):
                await follower.follow()
    except TimeoutError, Unreachable:
        # The task is stored, so its id and last known state tell the caller more than a refusal would.
        pass
    if follower.note and not follower.task.ended:
        follower.task.blocked = f"It is still waiting for an answer. {follower.note}"
    return follower.task


class _Follower:
    def __init__(self, exchange: Exchange, task: m.Task, outwait_others: bool) -> None:
        self.task = task
        self.time = asyncio.timeout(None)
        self.note = ""
        self._exchange = exchange
        self._outwait_others = outwait_others
        self._replies: Json = exchange.params.get("inputResponses") or {}
        self._asked: set[str] = set()
        self._deadline = 0.0

    def allow(self, seconds: float) -> None:
        self._deadline = asyncio.get_running_loop().time() + seconds

    def unanswered(self, error: str) -> None:
        self.note = error.partition(": ")[2]
        if not self.time.expired():
            self.time.reschedule(0)

    async def follow(self) -> None:
        exchange, mesh = self._exchange, self._exchange.mesh
        if not await self._attend():
            return
        async with contextlib.aclosing(mesh.updates.follow(exchange.caller, self.task.id, 0)) as pages:
            while not self.note:
                if not self.task.ended:
                    self.time.reschedule(self._deadline)
                page = await anext(pages)
                self.time.reschedule(None)
                for update in page if exchange.wants_updates else ():
                    await exchange.report(update)
                if page and page[-1].task:
                    self.task = page[-1].task
                    return
                if any(update.kind in ("state", "question") for update in page):
                    self.task = await mesh.tasks.get(exchange.caller, self.task.id)
                    if not await self._attend():
                        return

    async def _attend(self) -> bool:
        """Deal with the task's questions. False if the request should end here."""
        exchange = self._exchange
        if self.task.questions and self._replies:
            await self._take_replies()
        own = self._own()
        if self.note:
            return False
        if not own:
            if self._asked:
                self._asked.clear()
                self.allow(patience(exchange))
            return self._outwait_others or not self.task.questions
        if exchange.modern or not self._answerable():
            # Questions that are asked side by side are stored one by one, and are best judged in one round.
            await asyncio.sleep(_GATHER_SECONDS)
            self.task = await exchange.mesh.tasks.get(exchange.caller, self.task.id)
            if not (own := self._own()):
                return True
        if not self._answerable():
            missing: Json = {need: {} for need in map(questions.needs, own) if need in ("sampling", "roots")}
            if missing and exchange.modern:
                message = f"Task {self.task.id} needs a client that offers {' and '.join(missing)}."
                data = {"requiredCapabilities": missing, "task": self.task.id}
                raise Fault(MISSING_REQUIRED_CLIENT_CAPABILITY, message, data, 400)
            return False
        if exchange.modern:
            raise InputRequired(self.task.id, self._answerable())
        for question in self._answerable():
            if question.id not in self._asked:
                self._asked.add(question.id)
                self.allow(FORM_SECONDS)
                await send_form(exchange, self.task.id, question)
        return True

    def _own(self) -> list[m.Question]:
        return [each for each in self.task.questions if not is_approval(self._exchange, each)]

    def _answerable(self) -> list[m.Question]:
        return [each for each in self._own() if questions.needs(each) in self._exchange.abilities]

    async def _take_replies(self) -> None:
        exchange, replies, self._replies = self._exchange, self._replies, {}
        # Only to the questions that were shown, so that a repeated request cannot answer the next one.
        shown = exchange.params.get("requestState")
        asked = [each for each in self._answerable() if shown is None or each.id in shown]
        for key, question in questions.by_key(asked).items():
            if key in replies:
                try:
                    await answer(exchange, self.task.id, question, replies[key])
                except Error as error:
                    self.note = error.message
        self.task = await exchange.mesh.tasks.get(exchange.caller, self.task.id)


def is_approval(exchange: Exchange, question: m.Question) -> bool:
    """One with a scope, or another caller's, which an admin may answer."""
    return bool(question.scope) or question.requester != exchange.caller.name


async def send_form(exchange: Exchange, task: str, question: m.Question) -> None:
    await exchange.send({"id": f"{task}.{question.id}", **questions.request(question)})


async def take_reply(exchange: Exchange, reply: Any) -> None:
    """In the 2025 revisions a reply comes in a request of its own, perhaps to another replica."""
    task, _, id = str(exchange.id).partition(".")
    try:
        question = await exchange.mesh.questions.one(exchange.caller, task, id)
    except Error as error:
        fault = Fault.of(error)
        fault.status = 400
        raise fault from None
    try:
        if await exchange.mesh.questions.can_be_answered(id):
            await answer(exchange, task, question, reply)
    except Error as error:
        exchange.sessions.tell(unanswered(exchange, task), str(error))


async def answer(exchange: Exchange, task: str, question: m.Question, reply: Any) -> None:
    value = Raw(values.encode(questions.answer(question, reply)))
    await exchange.mesh.questions.answer(exchange.caller, m.Answer(task, question.id, value))


def unanswered(exchange: Exchange, task: str) -> str:
    """The topic on which a request hears, as "code: message", why its form brought no answer."""
    return f"{exchange.session or exchange.caller.name}\n{task}"
