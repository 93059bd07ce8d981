"""Files in MCP's messages, where bytes travel as base64."""

import base64
import contextlib
import re
from collections.abc import AsyncIterator, Iterator
from typing import Any

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import FILE_KEYWORD
from waypost_registry.doors.mcp import schemas
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Json

MAX_INLINE_BYTES = 16 * 2**20
URI = "waypost://files/"

_EMBEDDED_BYTES = 4 * 2**20
_MAX_FILES = 100
_FILE_ID = re.compile(rb'"file_id"\s*:\s*"([0-9a-f]{32})"')
_IMAGES = {"image/png", "image/jpeg", "image/gif", "image/webp"}
_TEXT = re.compile(r"text/|application/(.*\+)?(json|xml|yaml)\b")
_FILE = {
    "type": "object",
    "description": "A file: the file_id of a stored one, or else a name with its content as data or as text.",
    "properties": {
        "file_id": {"type": "string"},
        "name": {"type": "string", "description": "With its ending, such as scan.png."},
        "media_type": {"type": "string"},
        "data": {"type": "string", "contentEncoding": "base64", "description": "The bytes, in base64."},
        "text": {"type": "string"},
    },
}


def taking_content(schema: Any) -> Any:
    """The schema, with each file's content allowed in place of its id."""
    if not isinstance(schema, dict):
        return schema
    if FILE_KEYWORD not in schema:
        return schemas.mapped(schema, taking_content)
    note = schema.get("description", "")
    return _FILE | {
        "description": f"{'' if note.startswith('A stored file') else note} {_FILE['description']}".strip()
    }


async def store_inline(exchange: Exchange, schema: Json, input: bytes) -> bytes:
    """Store the files whose content is in the input, and put references in their places."""
    if b'"data"' not in input and b'"text"' not in input:
        return input
    values.check_depth(input, exchange.mesh.limits.max_value_depth, "The input")
    value = values.decode(input, "The input")
    found = list({id(each): each for each in _inline_files(schema, schema, value)}.values())
    if len(found) > _MAX_FILES:
        raise Error("too_large", f"A call takes up to {_MAX_FILES} inline files.")
    contents = [_content(each) for each in found]
    values.check_size(sum(len(data) for _, data in contents), MAX_INLINE_BYTES, "The inline files' size")
    for file, (media_type, data) in zip(found, contents, strict=True):
        name = str(file.get("name") or "file")
        stored = await exchange.mesh.files.put(exchange.caller, None, name, media_type, _once(data))
        file.clear()
        file.update(stored)
    return values.encode(value) if found else input


def _inline_files(root: Json, schema: Any, value: Any, hops: int = 0) -> Iterator[Json]:
    if not isinstance(schema, dict) or not isinstance(value, dict | list) or hops > 8:
        return
    if FILE_KEYWORD in schema:
        if isinstance(value, dict) and not value.get("file_id") and ("data" in value or "text" in value):
            yield value
        return
    alternatives = [each for keyword in ("anyOf", "oneOf", "allOf") for each in schema.get(keyword, ())]
    for each in [*alternatives, *([schemas.resolve(root, schema["$ref"])] if "$ref" in schema else ())]:
        yield from _inline_files(root, each, value, hops + 1)
    if isinstance(value, dict):
        for name, part in value.items():
            field = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
            yield from _inline_files(root, field, part)
    else:
        first = schema.get("prefixItems", ())
        for index, part in enumerate(value):
            yield from _inline_files(root, first[index] if index < len(first) else schema.get("items"), part)


def _content(file: Json) -> tuple[str, bytes]:
    # `mimeType` is what an image or audio block of MCP calls it, so one of those can be passed as it is.
    media_type, data, text = (
        str(file.get("media_type") or file.get("mimeType") or ""),
        file.get("data"),
        file.get("text"),
    )
    if isinstance(text, str) and not data:
        return media_type or ("" if "." in str(file.get("name")) else "text/plain"), text.encode()
    if isinstance(data, str) and not text:
        if address := re.match(r"data:([^;,]*)[^,]*;base64,", data):
            media_type, data = media_type or address[1], data[address.end() :]
        try:
            return media_type, base64.b64decode("".join(data.split()), validate=True)
        except ValueError as error:
            raise Error("invalid_input", f"A file's data is not base64: {error}.") from None
    raise Error("invalid_input", "Give a file's content as one string: either data, in base64, or text.")


async def _once(data: bytes) -> AsyncIterator[bytes]:
    yield data


async def blocks(exchange: Exchange, output: bytes) -> list[Json]:
    """A content block for each file in an output that the caller may read. Past a budget, they are links."""
    ids = list(dict.fromkeys(each.decode() for each in _FILE_ID.findall(output)))[:_MAX_FILES]
    files: list[Json] = []
    embedded, room = {}, _EMBEDDED_BYTES
    # The work is done, and an error in place of its result would have the model ask for it again.
    with contextlib.suppress(Error):
        readable = await exchange.mesh.files.readable(exchange.caller, None, ids) if ids else {}
        files = [readable[id].reference for id in ids if id in readable]
        for file in files:
            if file["size"] <= room:
                room -= file["size"]
                embedded[file["file_id"]] = await _embedded(exchange, file)
    return [embedded.get(file["file_id"]) or _link(file) for file in files]


def _link(file: Json) -> Json:
    about = {"name": file["name"], "mimeType": file["media_type"], "size": file["size"]}
    return {"type": "resource_link", "uri": URI + file["file_id"], **about}


async def _embedded(exchange: Exchange, file: Json) -> Json:
    kind, held = file["media_type"], await contents(exchange, file["file_id"], URI + file["file_id"])
    if kind in _IMAGES or kind.startswith("audio/"):
        return {"type": kind.partition("/")[0], "data": held["blob"], "mimeType": kind}
    return {"type": "resource", "resource": held}


async def contents(exchange: Exchange, id: str, uri: str) -> Json:
    """A file as the contents of a resource."""
    file, chunks = await exchange.mesh.files.get(exchange.caller, None, id)
    if file["size"] > MAX_INLINE_BYTES:
        raise Error(
            "too_large", f"The file is over MCP's limit of {MAX_INLINE_BYTES:,} bytes. GET /v1/files/{id}."
        )
    data = b"".join([chunk async for chunk in chunks])
    about = {"uri": uri, "mimeType": file["media_type"]}
    if _TEXT.match(file["media_type"]):
        with contextlib.suppress(UnicodeError):
            return about | {"text": data.decode()}
    return about | {"blob": base64.b64encode(data).decode()}
