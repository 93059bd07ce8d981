"""The caller's side of a two-way stream."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Iterable
from typing import TYPE_CHECKING, Any

from waypost.wire import methods, values
from waypost.wire.models import Call

if TYPE_CHECKING:
    from waypost.client.client import Link
    from waypost.client.streams import End

Chunks = AsyncIterable[Any] | Iterable[Any]
"""Each is bytes, or else a value that is sent as JSON."""


async def pipe(link: Link, call: Call, chunks: Chunks) -> AsyncGenerator[Any]:
    """Send the chunks while yielding the agent's. If their source raises, so does this, and the action is cancelled."""
    opened = await link.connection.request(methods.OPEN_STREAM, call)
    async with link.streams().join(opened.handle) as end:
        feeding = asyncio.create_task(_feed(end, chunks))
        try:
            async for chunk in end:
                yield chunk
        finally:
            feeding.cancel()


async def _feed(end: End, chunks: Chunks) -> None:
    source = aiter(chunks) if isinstance(chunks, AsyncIterable) else _in_thread(chunks)
    try:
        async for chunk in source:
            is_bytes = isinstance(chunk, bytes | bytearray | memoryview)
            if not await end.send(bytes(chunk) if is_bytes else values.encode(chunk, "A chunk").decode()):
                return
        await end.finish()
    except Exception as error:
        end.fail(error)
    finally:
        # The source may be another stream, which must not be left running.
        if isinstance(source, AsyncGenerator):
            await source.aclose()


async def _in_thread(chunks: Iterable[Any]) -> AsyncIterator[Any]:
    """A plain iterator may block, as a microphone does."""
    source, over = iter(chunks), object()
    while (chunk := await asyncio.to_thread(next, source, over)) is not over:
        yield chunk
