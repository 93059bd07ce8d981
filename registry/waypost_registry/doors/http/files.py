"""Files over HTTP."""

from urllib.parse import quote

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from waypost.errors import Error
from waypost.wire import models as m
from waypost.wire.values import check_size
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import openapi, replies
from waypost_registry.doors.routing import (
    read_query,
    route,
)
from waypost_registry.rules.access import Caller


class UploadQuery(msgspec.Struct, forbid_unknown_fields=True):
    name: str = "file"


@route("POST", "/v1/files", openapi.FileReference, query=UploadQuery, body="application/octet-stream")
async def upload_file(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Store the body as a file. The reply is how the file appears in inputs and outputs."""
    check_size(int(request.headers.get("content-length", 0)), mesh.limits.max_file_bytes, "The file")
    media_type = request.headers.get("content-type", "")
    # Clients send these two when they were told nothing, and the name's ending knows better.
    if media_type in ("application/x-www-form-urlencoded", "application/octet-stream"):
        media_type = ""
    if media_type.startswith("multipart/form-data"):
        raise Error(
            "invalid_input", "Send the file's bytes as the body, not as a form (curl --data-binary @FILE)."
        )
    name = read_query(request, UploadQuery).name
    return replies.json(await mesh.files.put(caller, None, name, media_type, request.stream()))


@route("GET", "/v1/files/{id}", "application/octet-stream")
async def download_file(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """A file's bytes."""
    file, chunks = await mesh.files.get(caller, None, request.path_params["id"])
    headers = {
        "content-type": file["media_type"],
        "content-length": str(file["size"]),
        "content-disposition": f"attachment; filename*=UTF-8''{quote(file['name'], safe='')}",
        "content-security-policy": "sandbox; default-src 'none'",
        "x-content-type-options": "nosniff",
    }
    return StreamingResponse(chunks, headers=headers)


@route("DELETE", "/v1/files/{id}", m.Nothing)
async def delete_file(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Delete a file that the caller uploaded, or that one of its tasks made."""
    await mesh.erasure.delete_file(caller, request.path_params["id"])
    return replies.json({})
