"""The gRPC channel to the registry, which carries files, task updates and two-way streams."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from typing import Any, Self
from urllib.parse import urlsplit

import grpc

from waypost.client.connection import Connection, is_local
from waypost.errors import Error, Unreachable
from waypost.v1 import files_pb2, files_pb2_grpc, streams_pb2, streams_pb2_grpc, tasks_pb2, tasks_pb2_grpc
from waypost.wire import values
from waypost.wire.models import Chunk, check_chunk, chunk_fields

Metadata = tuple[tuple[str, str], ...]


class Streams:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # One for each replica used. Closing the last would cancel the streams that it still carries.
        self._channels: dict[str, grpc.aio.Channel] = {}

    async def upload(
        self, name: str, media_type: str, parts: Iterable[bytes], metadata: Metadata
    ) -> files_pb2.File:
        call = files_pb2_grpc.FileServiceStub(self._open()).Upload(metadata=self._signed(metadata))
        with _refusals(), contextlib.ExitStack() as stack:
            stack.callback(call.cancel)
            # A write to a call that has ended raises this, and its reply then says why it ended.
            with contextlib.suppress(asyncio.InvalidStateError):
                await call.write(files_pb2.UploadRequest(name=name, media_type=media_type))
                # grpc.aio loses a refusal that meets a write, so no bytes leave until the registry wants them.
                if (await call.initial_metadata()).get("waypost-upload"):
                    for data in parts:
                        await call.write(files_pb2.UploadRequest(data=data))
                    await call.done_writing()
            reply: files_pb2.UploadResponse = await call
            return reply.file

    async def download(self, file_id: str, metadata: Metadata) -> AsyncIterator[bytes]:
        stub = files_pb2_grpc.FileServiceStub(self._open())
        call = stub.Download(files_pb2.DownloadRequest(file_id=file_id), metadata=self._signed(metadata))
        with _refusals(), contextlib.ExitStack() as stack:
            stack.callback(call.cancel)
            async for reply in call:
                yield reply.data

    async def follow(self, task_id: str, after: int) -> AsyncIterator[str]:
        stub = tasks_pb2_grpc.TaskServiceStub(self._open())
        call = stub.Follow(tasks_pb2.FollowRequest(task_id=task_id, after=after), metadata=self._signed(()))
        with _refusals(), contextlib.ExitStack() as stack:
            stack.callback(call.cancel)
            async for reply in call:
                for update in reply.updates:
                    yield update

    @contextlib.asynccontextmanager
    async def join(
        self, handle: str, received: Callable[[Any], Any] = lambda chunk: chunk
    ) -> AsyncIterator[End]:
        call = streams_pb2_grpc.StreamServiceStub(self._open()).Join(metadata=self._signed(()))
        try:
            with _refusals():
                with contextlib.suppress(asyncio.InvalidStateError):
                    await call.write(streams_pb2.JoinRequest(handle=handle))
                if not (await call.initial_metadata()).get("waypost-stream"):
                    await call.read()
            yield End(call, received)
        finally:
            call.cancel()

    async def close(self) -> None:
        while self._channels:
            await self._channels.popitem()[1].close()

    def _signed(self, metadata: Metadata) -> Metadata:
        return (("authorization", self._connection.authorization), *metadata)

    def _open(self) -> grpc.aio.Channel:
        address = self._connection.info.grpc
        if address.startswith(":"):
            registry = urlsplit(self._connection.url)
            host = registry.netloc.removesuffix(f":{registry.port}")
            address = f"{registry.scheme}://{host}{address}"
        if channel := self._channels.get(address):
            return channel
        url = urlsplit(address)
        options = [
            ("grpc.max_receive_message_length", self._connection.info.limits.max_frame_bytes),
            ("grpc.enable_http_proxy", int(not is_local(address))),
            ("grpc.initial_reconnect_backoff_ms", 100),
            ("grpc.max_reconnect_backoff_ms", 2000),
            # Despite its name, this is how long an attempt to connect may take.
            ("grpc.min_reconnect_backoff_ms", 3000),
            # Without pings, a stream from a replica that has frozen or vanished would wait for ever.
            ("grpc.keepalive_time_ms", 3000),
            ("grpc.keepalive_timeout_ms", 6000),
            ("grpc.http2.ping_timeout_ms", 6000),
            ("grpc.http2.max_pings_without_data", 0),
        ]
        if url.scheme in ("https", "wss"):
            channel = grpc.aio.secure_channel(url.netloc, grpc.ssl_channel_credentials(), options)
        else:
            channel = grpc.aio.insecure_channel(url.netloc, options)
        self._channels[address] = channel
        return channel


class End:
    """One end of a two-way stream. Iterating gives the other's chunks, and may be interrupted and taken up again."""

    def __init__(self, call: Any, received: Callable[[Any], Any]) -> None:
        self._call = call
        self._received = received
        self._reading: asyncio.Task[Any] | None = None
        self._failure: Exception | None = None

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Any:
        # Shielded, because cancelling a read would cancel the whole request.
        self._reading = self._reading or asyncio.create_task(self._read())
        reply = await asyncio.shield(self._reading)
        if failure := self._failure or (isinstance(reply, Error) and reply):
            raise failure
        if reply.HasField("end"):
            if reply.end.HasField("error"):
                raise Error(reply.end.error.code, reply.end.error.message)
            raise StopAsyncIteration
        self._reading = None
        return self._received(values.decode(reply.json.encode()) if reply.HasField("json") else reply.data)

    async def send(self, chunk: Chunk) -> bool:
        """Waits while the other end is behind. False if the request has ended, and reading then says why."""
        check_chunk(chunk)
        return await self._write(streams_pb2.JoinRequest(**chunk_fields(chunk)))

    async def finish(self) -> None:
        await self._write(streams_pb2.JoinRequest(end=streams_pb2.End()))

    def fail(self, error: Exception) -> None:
        """Leave the stream, and have reading raise `error`."""
        self._failure = error
        self._call.cancel()

    async def flush(self) -> None:
        """Leave the stream once the registry has all that was sent."""
        await self._call.done_writing()
        if self._reading:
            await self._reading
        while not isinstance(outcome := await self._read(), Error):
            pass
        if await self._call.code() != grpc.StatusCode.OK:
            raise outcome

    async def _write(self, request: streams_pb2.JoinRequest) -> bool:
        try:
            await self._call.write(request)
        except grpc.aio.AioRpcError, asyncio.InvalidStateError:
            return False
        return True

    async def _read(self) -> Any:
        """The next message, or why there is none."""
        try:
            with _refusals(), contextlib.suppress(asyncio.CancelledError):
                if reply := await self._call.read():
                    return reply
        except Error as error:
            return Error(error.code, error.message)
        return Error("unavailable", "The stream was cut.")


@contextlib.contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except grpc.aio.AioRpcError as error:
        code = (error.trailing_metadata() or grpc.aio.Metadata()).get("waypost-error", "unavailable")
        if code == "unavailable":
            raise Unreachable(f"The registry's gRPC port failed ({error.details()}).") from None
        raise Error(str(code), error.details() or "") from None
