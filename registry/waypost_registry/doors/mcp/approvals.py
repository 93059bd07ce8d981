"""Answers that a model must not give. Text that it has read could talk it into one, so the user is asked directly."""

import asyncio

from msgspec import Raw

from waypost.errors import Error
from waypost.wire.models import Question
from waypost_registry.doors.mcp import following, questions
from waypost_registry.doors.mcp.exchange import Exchange

_POLL_SECONDS = 0.5


async def from_user(exchange: Exchange, question: Question) -> Raw:
    """The answer, which is stored by then."""
    mesh = exchange.mesh
    if await mesh.questions.can_be_answered(question.id):
        if questions.needs(question) != "form" or "form" not in exchange.abilities:
            # No command is named, which a model with a shell would run.
            raise Error(
                "forbidden",
                "Only the user can answer this, and their client cannot show it. It is in the console's inbox.",
            )
        await (_by_repeat if exchange.modern else _on_the_stream)(exchange, question)
    return await mesh.questions.answer_of(exchange.caller, question.task, question.id)


async def _by_repeat(exchange: Exchange, question: Question) -> None:
    (key,) = questions.by_key([question])
    if (reply := (exchange.params.get("inputResponses") or {}).get(key)) is None:
        raise following.InputRequired(question.task, [question])
    await following.answer(exchange, question.task, question, reply)


async def _on_the_stream(exchange: Exchange, question: Question) -> None:
    errors: list[str] = []
    with exchange.sessions.listening(following.unanswered(exchange, question.task), errors.append):
        await following.send_form(exchange, question.task, question)
        for _ in range(int(following.FORM_SECONDS / _POLL_SECONDS)):
            await asyncio.sleep(_POLL_SECONDS)
            if errors:
                raise Error(*errors[0].split(": ", 1))
            # The reply may go to another replica, and the database is all that they are sure to share.
            if not await exchange.mesh.questions.can_be_answered(question.id):
                return
    raise Error("declined", "The user did not answer in time.")
