"""Two-way streaming actions over gRPC."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Coroutine
from typing import Any

from waypost.errors import Error
from waypost.v1 import streams_pb2 as pb
from waypost.v1.tasks_pb2 import Failure
from waypost.wire.models import Call, Chunk, chunk_fields
from waypost_registry.core.streams import Joined
from waypost_registry.doors.grpc.service import Context, Service, json_of, trace


class StreamService(Service):
    async def Open(self, requests: AsyncIterator[pb.OpenRequest], context: Context) -> None:
        first = await anext(requests, pb.OpenRequest())

        async def take(end: Joined) -> None:
            async for request in requests:
                await end.send(_chunk(request))
            # A cancelled request also reads as ended. Another turn through gRPC lets the cancellation come first.
            await context.read()
            await end.finish()

        async with self._admit(context) as caller:
            if not first.HasField("start"):
                raise Error("invalid_input", "A stream's first message must be `start`.")
            call = Call(name=first.start.action, arguments=json_of(first.start.input), meta=trace(context))
            opened = await self._mesh.streams.open(caller, call)
            async with self._mesh.streams.join(caller, opened.handle) as end, _beside(take(end)):
                await context.send_initial_metadata(())
                async for chunk in end.chunks():
                    await context.write(pb.OpenResponse(**chunk_fields(chunk)))

    async def Join(self, requests: AsyncIterator[pb.JoinRequest], context: Context) -> None:
        first = await anext(requests, pb.JoinRequest())

        async def give(end: Joined) -> None:
            failure = None
            try:
                async for chunk in end.chunks():
                    await context.write(pb.JoinResponse(**chunk_fields(chunk)))
            except Error as error:
                # Not a status, which grpc.aio loses if it meets a write.
                failure = Failure(code=error.code, message=error.message)
            await context.write(pb.JoinResponse(end=pb.End(error=failure)))

        async with self._admit(context) as caller, self._mesh.streams.join(caller, first.handle) as end:
            await context.send_initial_metadata((("waypost-stream", "joined"),))
            async with _beside(give(end)):
                async for request in requests:
                    await (end.finish() if request.HasField("end") else end.send(_chunk(request)))


def _chunk(request: pb.OpenRequest | pb.JoinRequest) -> Chunk:
    if (part := request.WhichOneof("part")) not in ("data", "json"):
        raise Error("invalid_input", "After a stream's first message, each must hold `data` or `json`.")
    return request.data if part == "data" else request.json


@contextlib.asynccontextmanager
async def _beside(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run `work` for as long as the block. An `Error` in either ends both."""
    try:
        async with asyncio.TaskGroup() as group:
            task = group.create_task(work)
            yield
            task.cancel()
    except* Error as errors:
        raise errors.exceptions[0] from None
