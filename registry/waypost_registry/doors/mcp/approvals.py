"""Answers that a model must not give. Text that it has read could talk it into one, so the user is asked directly."""

import asyncio
import contextlib

from msgspec import Raw

from waypost.errors import Error
from waypost.wire.models import Question
from waypost_registry.doors.mcp import following, questions
from waypost_registry.doors.mcp.exchange import Exchange

_POLL_SECONDS = 0.5


def is_one(exchange: Exchange, question: Question) -> bool:
    """An admin may also answer other callers' questions."""
    return bool(question.scope) or question.requester != exchange.caller.name


async def from_user(exchange: Exchange, question: Question) -> Raw:
    """The answer, which is stored by then."""
    mesh = exchange.mesh
    if await mesh.questions.can_be_answered(question.id):
        if (need := questions.needs(question)) == "sampling" or need not in exchange.abilities:
            raise Error(
                "forbidden",
                "Only the user can answer this, and their client cannot show it to them. They can answer in "
                f"the console's inbox, or with `waypost answer {question.task} {question.id} VALUE`.",
            )
        if note := await (_by_repeat if exchange.modern else _on_the_stream)(exchange, question):
            raise Error("declined", note)
    return await mesh.questions.answer_of(exchange.caller, question.task, question.id)


async def _by_repeat(exchange: Exchange, question: Question) -> str | None:
    (key,) = questions.by_key([question])
    if (reply := (exchange.params.get("inputResponses") or {}).get(key)) is None:
        raise following.InputRequired(question.task, [question])
    return await following.answer(exchange, question.task, question, reply)


async def _on_the_stream(exchange: Exchange, question: Question) -> str | None:
    notes: list[str] = []
    with (
        exchange.sessions.listening(following.unanswered(exchange, question.task), notes.append),
        contextlib.suppress(TimeoutError),
    ):
        await following.send_form(exchange, question.task, question)
        async with asyncio.timeout(following.FORM_SECONDS):
            # The reply may go to another replica, and the database is all that they are sure to share.
            while not notes and await exchange.mesh.questions.can_be_answered(question.id):
                await asyncio.sleep(_POLL_SECONDS)
            return notes[0] if notes else None
    return "The user did not answer in time."
