"""A mesh action's input as an A2A message, and an outside agent's parts as an output."""

import asyncio
import json
import mimetypes
import re
import tempfile
import uuid
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import httpx
from a2a.types import Message, Part, Role
from google.protobuf.json_format import MessageToDict
from pydantic import BaseModel, Field

from waypost import Context, Error, File
from waypost.bridges.a2a_parts import is_json_text, value_part, with_integers

_INLINE_BYTES = 16 * 2**20
_FETCHED_BYTES = 2**30
_MEDIA_TYPE = re.compile(r"[\w.+-]{1,100}/[\w.+-]{1,100}", re.ASCII)


class Request(BaseModel):
    text: str | None = Field(None, description="What to ask of the agent, in words.")
    data: Any = Field(None, description="Structured input, if the agent takes any.")
    files: list[File] = []
    conversation: str | None = Field(None, description="Any name. Calls under one name continue each other.")


class Reply(BaseModel):
    text: str = ""
    data: list[Any] = []
    files: list[File] = []
    links: list[str] = Field(
        default=[], description="Files that are not on the agent's own host, or that it did not give."
    )


class Content:
    def __init__(self, ctx: Context, http: httpx.AsyncClient, own_urls: list[str]) -> None:
        self._ctx = ctx
        self._http = http
        self._origins = {_origin(httpx.URL(url)) for url in own_urls}

    async def message(self, request: Request, skill: str) -> Message:
        parts = [] if request.text is None else [Part(text=request.text)]
        if request.data is not None:
            parts.append(value_part(request.data))
        if sum(file.size for file in request.files) > _INLINE_BYTES:
            raise Error(
                "too_large", f"The files are over the limit of {_INLINE_BYTES:,} bytes in one A2A message."
            )
        for file in request.files:
            parts.append(
                Part(raw=await self._ctx.files.read(file), filename=file.name, media_type=file.media_type)
            )
        if not parts:
            raise Error("invalid_input", "Give the agent text, data or files.")
        message = _from_user(parts)
        if skill:
            message.metadata["skill"] = skill
        if request.conversation is not None:
            # The outside agent sees one credential, so the name must keep the mesh's callers apart.
            owned = json.dumps([self._ctx.caller, request.conversation])
            message.context_id = str(uuid.uuid5(uuid.NAMESPACE_OID, owned))
        return message

    def answer(self, value: Any) -> Message:
        return _from_user([Part(text=value) if isinstance(value, str) else value_part(value)])

    async def reply(self, parts: Iterable[Part]) -> Reply:
        reply, texts = Reply(), []
        for part in parts:
            match part.WhichOneof("content"):
                case "text":
                    if is_json_text(part) and (exact := _exactly(part.text)):
                        reply.data += exact
                    else:
                        texts.append(part.text)
                case "data":
                    reply.data.append(with_integers(MessageToDict(part.data)))
                case "raw":
                    reply.files.append(await self._ctx.files.write(part.raw, *_details(part)))
                case "url" if file := await self._fetch(part):
                    reply.files.append(file)
                case "url":
                    reply.links.append(part.url)
        reply.text = "\n".join(texts)
        return reply

    async def _fetch(self, part: Part) -> File | None:
        """Only from the agent's own host, or its replies could steer this process and its credential anywhere."""
        try:
            if _origin(httpx.URL(part.url)) not in self._origins:
                return None
            with tempfile.NamedTemporaryFile() as spool:
                async with self._http.stream("GET", part.url, timeout=60, follow_redirects=False) as reply:
                    reply.raise_for_status()
                    async for chunk in reply.aiter_bytes():
                        await asyncio.to_thread(spool.write, chunk)
                        if spool.tell() > _FETCHED_BYTES:
                            return None
                spool.flush()
                return await self._ctx.files.upload(spool.name, *_details(part))
        except httpx.HTTPError, httpx.InvalidURL:
            # The work is done, and its result is worth more with a link than lost.
            return None


def _from_user(parts: list[Part]) -> Message:
    return Message(message_id=str(uuid.uuid4()), role=Role.ROLE_USER, parts=parts)


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


def _details(part: Part) -> tuple[str, str]:
    """A name and a media type that the mesh takes, whatever the outside agent called the file."""
    media_type = found[0] if (found := _MEDIA_TYPE.match(part.media_type)) else ""
    name = re.split(r"[/\\\x00-\x1f\x7f]", part.filename)[-1][-255:]
    return name if name.strip(".") else f"file{mimetypes.guess_extension(media_type) or ''}", media_type


def _exactly(text: str) -> list[Any]:
    """The value of JSON text, or nothing if Python's numbers would change it."""

    def number(digits: str) -> float:
        if not Decimal(digits).is_finite() or Decimal(repr(float(digits))) != Decimal(digits):
            raise ValueError(digits)
        return float(digits)

    try:
        return [json.loads(text, parse_float=number, parse_constant=number)]
    except ValueError, ArithmeticError, RecursionError:
        return []
