"""Values, refusals and updates as HTTP responses."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from typing import Any

import msgspec
from starlette.responses import Response, StreamingResponse

from waypost.errors import Error
from waypost.wire.models import Event, Task, Update

STATUSES = {
    "unauthenticated": 401,
    "forbidden": 403,
    "not_found": 404,
    "conflict": 409,
    "too_large": 413,
    "invalid_input": 422,
    "overloaded": 429,
    "unavailable": 503,
}
_HEADERS = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}, 503: {"retry-after": "1"}}


def json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, _HEADERS.get(status), "application/json")


def refusal(error: Error) -> Response:
    return json({"error": {"code": error.code, "message": error.message}}, STATUSES.get(error.code, 409))


def task_reply(task: Task) -> Response:
    return json(task, 200 if task.ended else 202)


def _frames(page: Sequence[Update | Event]) -> bytes:
    # A payload keeps its sender's white space, and a line break would end the `data:` line.
    lines = (
        (
            each.number if isinstance(each, Update) else each.cursor,
            msgspec.json.encode(each).translate(None, b"\r\n"),
        )
        for each in page
    )
    return b"".join(b"id: %d\ndata: %b\n\n" % line for line in lines) or b": open\n\n"


def last_event(task: Task) -> Response:
    return Response(
        _frames([Update(1, "state", {"state": task.state}, task)]), media_type="text/event-stream"
    )


async def events(pages: AsyncGenerator[Sequence[Update | Event]], location: str) -> Response:
    """Server-sent events. A refusal comes before the stream starts, with its own status."""
    first = await anext(pages)

    async def body() -> AsyncIterator[bytes]:
        async with aclosing(pages):
            yield _frames(first)
            try:
                async for page in pages:
                    yield _frames(page)
            except Error as error:
                yield b": %b\n\n" % error.code.encode()

    headers = {"cache-control": "no-store", "x-accel-buffering": "no", "content-location": location}
    return StreamingResponse(body(), media_type="text/event-stream", headers=headers)
