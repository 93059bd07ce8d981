"""Files: bytes kept outside of messages and state, and passed by reference."""

import asyncio
import io
import os
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from pydantic import BaseModel, ConfigDict

from waypost.client.connection import Connection, Patience
from waypost.errors import Unreachable
from waypost.wire.methods import DELETE_FILE
from waypost.wire.models import FILE_KEYWORD, ById, new_id
from waypost.wire.values import check_size

if TYPE_CHECKING:
    from waypost.client.streams import Metadata, Streams

_CHUNK_BYTES = 2**18
_BLOCK_BYTES = 2**22


class File(BaseModel):
    """A stored file. Only `file_id` need be sent: the registry fills in the rest."""

    model_config = ConfigDict(frozen=True, extra="ignore", json_schema_extra={FILE_KEYWORD: True})

    file_id: str
    name: str = ""
    media_type: str = ""
    size: int = 0


class Files:
    def __init__(
        self, connection: Connection, streams: Callable[[], Streams], metadata: Metadata = ()
    ) -> None:
        self._connection = connection
        self._streams = streams
        self._metadata = metadata

    async def write(self, data: bytes, name: str, media_type: str = "") -> File:
        """Store bytes. Without a media type, the name's ending decides it."""
        return await self._send(io.BytesIO(data), len(data), name, media_type)

    async def upload(self, path: str | os.PathLike[str], name: str = "", media_type: str = "") -> File:
        """Store a file from disk, without holding it in memory."""
        path = Path(path)
        with path.open("rb") as source:
            if not source.seekable():
                return await self.write(await asyncio.to_thread(source.read), name or path.name, media_type)
            return await self._send(source, path.stat().st_size, name or path.name, media_type)

    async def read(self, file: File | Mapping[str, Any]) -> bytes:
        return b"".join([chunk async for chunk in self.chunks(file)])

    async def download(self, file: File | Mapping[str, Any], path: str | os.PathLike[str]) -> Path:
        """Save a file at `path`, which appears only once it is whole."""
        path = Path(path)
        partial = path.with_name(f".{new_id()}.partial")
        try:
            with partial.open("wb") as target:
                async for chunk in self.chunks(file):
                    await asyncio.to_thread(target.write, chunk)
            return partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)

    async def delete(self, file: File | Mapping[str, Any]) -> None:
        await self._connection.request(DELETE_FILE, ById(_id_of(file)))

    async def chunks(self, file: File | Mapping[str, Any]) -> AsyncIterator[bytes]:
        """A file's bytes, piece by piece, with no gap or repeat across a reconnect."""
        patience, given = Patience(self._connection.patience), 0
        while True:
            position = 0
            try:
                async for chunk in self._streams().download(_id_of(file), self._metadata):
                    position += len(chunk)
                    if position > given:
                        yield chunk[given - position :]
                        given = position
                return
            except Unreachable as error:
                await patience.pause(error)

    async def _send(self, source: BinaryIO, size: int, name: str, media_type: str) -> File:
        check_size(size, self._connection.info.limits.max_file_bytes, f"The file {name!r}")
        patience = Patience(self._connection.patience)
        while True:
            source.seek(0)
            try:
                stored = await self._streams().upload(name, media_type, _parts(source), self._metadata)
                return File.model_validate(stored, from_attributes=True)
            except Unreachable as error:
                await patience.pause(error)


def _parts(source: BinaryIO) -> Iterator[bytes]:
    # Until it has freed a larger block, glibc gives each chunk's pages back, which doubles an upload's CPU time.
    while block := source.read(_BLOCK_BYTES):
        for at in range(0, len(block), _CHUNK_BYTES):
            yield block[at : at + _CHUNK_BYTES]


def _id_of(file: File | Mapping[str, Any]) -> str:
    return file.file_id if isinstance(file, File) else str(file["file_id"])
