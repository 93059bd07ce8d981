"""A replay's files: the recorded ones are read from the mesh, and new ones stay on this machine."""

import asyncio
import hashlib
import mimetypes
from collections.abc import AsyncIterator, Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn

from waypost.client.files import File, Files
from waypost.errors import Error
from waypost.replay.script import Request
from waypost.runtime.replay import digest

_CHUNK_BYTES = 2**18


class RecordedFiles:
    """Stands in for the gRPC streams that `Files` uses."""

    def __init__(
        self, mesh: Files, recorded: list[dict[str, Any]], folder: Path, stop: Callable[[Request], NoReturn]
    ) -> None:
        self._mesh = mesh
        self._recorded = {each["file_id"]: File(**each) for each in recorded}
        self._folder = folder
        self._stop = stop
        self._made: dict[str, Path] = {}

    async def download(self, file_id: str, _: object) -> AsyncIterator[bytes]:
        if path := self._made.get(file_id):
            with path.open("rb") as source:
                while chunk := await asyncio.to_thread(source.read, _CHUNK_BYTES):
                    yield chunk
            return
        try:
            async for chunk in self._mesh.chunks(self._recorded[file_id]):
                yield chunk
        except KeyError, Error:
            self._stop(Request("file", file_id))

    async def upload(self, name: str, media_type: str, parts: Iterable[bytes], _: object) -> File:
        """A file like one that the task made gets that one's id, which only the registry could work out."""
        media_type = media_type or mimetypes.guess_type(name)[0] or "application/octet-stream"
        path, content = self._folder / str(id(parts)), hashlib.sha256()
        with path.open("wb") as target:
            for part in parts:
                content.update(part)
                target.write(part)
        file_id = digest(name, media_type, content.digest())
        made = File(file_id=file_id, name=name, media_type=media_type, size=path.stat().st_size)
        self._made[file_id] = path.replace(self._folder / file_id)
        for known in self._recorded.values():
            alike = known.model_copy(update={"file_id": file_id}) == made
            if alike and await self._hash_of(known) == content.digest():
                return known
        return made

    async def _hash_of(self, file: File) -> bytes:
        content = hashlib.sha256()
        async for chunk in self.download(file.file_id, ()):
            content.update(chunk)
        return content.digest()
