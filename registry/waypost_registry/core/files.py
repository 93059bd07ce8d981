"""Files, and who may read them."""

import mimetypes
import re
from collections.abc import AsyncIterable, AsyncIterator, Iterable
from typing import Any, NamedTuple

import msgspec
from blake3 import blake3

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import new_id
from waypost.wire.work import Held
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import is_id
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.rules.actions import Action
from waypost_registry.rules.records import no_such, superseded
from waypost_registry.store.database import queries
from waypost_registry.store.objects import Objects

SQL = queries(__file__)

_FILE_ID = re.compile(rb'"file_id"\s*:\s*"([0-9a-f]{32})"')
_MEDIA_TYPE = re.compile(r"[\w.+-]+/[\w.+-]+(;[ -~]*)?", re.ASCII)


class Stored(NamedTuple):
    reference: dict[str, Any]
    """How the file appears in inputs and outputs."""
    object: str


def named_in(value: bytes) -> list[str]:
    return [id for found in _FILE_ID.findall(value) if is_id(id := found.decode())]


class Files(Part):
    def __init__(self, replica: Replica, objects: Objects) -> None:
        super().__init__(replica)
        self._objects = objects

    async def put(
        self, caller: Caller, attempt: Held | None, name: str, media_type: str, data: AsyncIterable[bytes]
    ) -> dict[str, Any]:
        """Store a file for a caller, or for the task that `attempt` runs."""
        guess, compression = mimetypes.guess_file_type(name)
        media_type = media_type or (not compression and guess) or "application/octet-stream"
        if not (0 < len(name) <= 255) or re.search(r"[/\\\x00-\x1f\x7f]|^\.\.?$", name):
            raise Error("invalid_input", "A file needs a name of up to 255 characters, with no folder in it.")
        if len(media_type) > 255 or not _MEDIA_TYPE.fullmatch(media_type):
            raise Error("invalid_input", f"{media_type[:100]!r} is not a media type such as image/png.")
        maker = await self._seed(caller, attempt) if attempt else caller.name
        content, size = blake3(), 0

        async def counted() -> AsyncIterator[bytes]:
            nonlocal size
            async for part in data:
                size += len(part)
                values.check_size(size, self._limits.max_file_bytes, f"The file {name!r}")
                content.update(part)
                yield part

        object = new_id()
        await self._database.fetch(SQL["begin"], object)
        await self._objects.put(object, counted())
        digest = self._cipher.hash("content", content.digest())
        # The id follows from the content, so a repeated upload or a step that runs again gets the same file.
        id = self._cipher.hash("task file" if attempt else "file", maker, name, media_type, digest).hex()
        details = self._cipher.seal(msgspec.json.encode((name, media_type)), id)
        owner = (None, attempt.task, attempt.attempt) if attempt else (caller.name, None, None)
        row = await self._database.one(SQL["add"], id, object, size, digest, details, *owner)
        if not row or row["object"] != object:
            await self._objects.delete(object)
        if not row:
            raise superseded()
        return {"file_id": id, "name": name, "media_type": media_type, "size": size}

    async def get(
        self, caller: Caller, attempt: Held | None, id: str
    ) -> tuple[dict[str, Any], AsyncIterator[bytes]]:
        if attempt:
            await self._seed(caller, attempt)
        if not (file := (await self.readable(caller, attempt.task if attempt else None, [id])).get(id)):
            raise no_such("file", id)
        return file.reference, await self._objects.get(file.object, file.reference["size"])

    async def readable(self, caller: Caller, task: str | None, ids: Iterable[str]) -> dict[str, Stored]:
        """Those of the files that the task may read or, with no task, that the caller may."""
        wanted = list(filter(is_id, set(ids)))
        if task:
            rows = await self._database.fetch(SQL["readable_by_task"], wanted, task)
        else:
            rows = await self._database.fetch(
                SQL["readable_by_caller"], wanted, caller.name, caller.has(ADMIN)
            )
            if len(rows) < len(wanted):
                asked = await self._database.fetch(SQL["in_questions"], wanted, caller.name)
                rows = [*rows, *(row for row in asked if not row["scope"] or caller.approves(row["scope"]))]
        files = {}
        for row in rows:
            name, media_type = msgspec.json.decode(self._cipher.open(row["details"], row["id"]))
            reference = {"file_id": row["id"], "name": name, "media_type": media_type, "size": row["size"]}
            files[row["id"]] = Stored(reference, row["object"])
        return files

    async def hand_over(
        self, caller: Caller, task: str | None, action: Action, input: bytes
    ) -> tuple[bytes, list[str]]:
        """The input with each file's true details, and the files to grant. The sender must be able to read them."""
        value, references = action.input.files_in(input)
        if not references:
            return input, []
        files = await self.readable(caller, task, (each["file_id"] for each in references))
        for reference in references:
            if not (file := files.get(reference["file_id"])):
                raise no_such("file", reference["file_id"])
            reference.update(file.reference)
        return self._limits.check(values.encode(value), "The input"), list(files)

    async def shown_in(self, caller: Caller, task: str, output: bytes) -> list[str]:
        """The files that an output passes on: those that it names and its task may read."""
        ids = named_in(output)
        return list(await self.readable(caller, task, ids)) if ids else []

    async def by_content(self, action: Action, input: bytes) -> Any:
        """The decoded input, with each file standing for its bytes alone."""
        if not action.input.mentions_files:
            return values.decode(input)
        value, references = action.input.files_in(input)
        ids = [each["file_id"] for each in references if is_id(each["file_id"])]
        digests = {row["id"]: row["digest"] for row in await self._database.fetch(SQL["digests"], ids)}
        for reference in references:
            id = reference["file_id"]
            reference.clear()
            reference["content"] = digests.get(id, id)
        return value

    async def _seed(self, caller: Caller, attempt: Held) -> bytes:
        if not attempt.attempt:
            raise Error(
                "forbidden", "A read-only action can use files only if its input or output has a File field."
            )
        row = await self._database.one(SQL["seed"], attempt.task, attempt.attempt, caller.agent)
        if not row:
            raise superseded()
        return bytes(row["key_hash"])
