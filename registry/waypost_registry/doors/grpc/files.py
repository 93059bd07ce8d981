"""Files over gRPC."""

from collections.abc import AsyncIterator

from waypost.v1 import files_pb2
from waypost.wire import values
from waypost.wire.work import Held
from waypost_registry.doors.grpc.service import Context, Service, metadata


class FileService(Service):
    async def Upload(self, requests: AsyncIterator[files_pb2.UploadRequest], context: Context) -> object:
        # Read before any refusal, which a client in mid-write may not see.
        first = await anext(requests, files_pb2.UploadRequest())
        async with self._admit(context) as caller:

            async def data() -> AsyncIterator[bytes]:
                await context.send_initial_metadata((("waypost-upload", "continue"),))
                yield first.data
                async for request in requests:
                    yield request.data

            file = await self._mesh.files.put(caller, _attempt(context), first.name, first.media_type, data())
            return files_pb2.UploadResponse(file=file)

    async def Download(self, request: files_pb2.DownloadRequest, context: Context) -> None:
        async with self._admit(context) as caller:
            file, chunks = await self._mesh.files.get(caller, _attempt(context), request.file_id)
            await context.write(files_pb2.DownloadResponse(file=file))
            async for chunk in chunks:
                await context.write(files_pb2.DownloadResponse(data=chunk))


def _attempt(context: Context) -> Held | None:
    if "waypost-task" not in (given := metadata(context)):
        return None
    named = {"task": given["waypost-task"], "attempt": given.get("waypost-attempt")}
    return values.convert(named, Held, "waypost-task or waypost-attempt")
