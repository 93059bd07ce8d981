"""What the gRPC services share: the token check, and refusals as statuses."""

import contextlib
from collections.abc import AsyncIterator
from typing import Any

import grpc
import msgspec

from waypost.errors import Error, unexpected
from waypost.wire.models import Trace
from waypost.wire.work import SUPERSEDED
from waypost_registry.core.mesh import Mesh
from waypost_registry.rules.access import Caller

Context = grpc.aio.ServicerContext[Any, Any]

# Clients drop a reply whose metadata passes 8 KiB, and a character may take 12 bytes there.
_MESSAGE_CHARACTERS = 600
_STATUSES = {
    "unauthenticated": grpc.StatusCode.UNAUTHENTICATED,
    "forbidden": grpc.StatusCode.PERMISSION_DENIED,
    "not_found": grpc.StatusCode.NOT_FOUND,
    "conflict": grpc.StatusCode.ABORTED,
    SUPERSEDED: grpc.StatusCode.ABORTED,
    "too_large": grpc.StatusCode.RESOURCE_EXHAUSTED,
    "invalid_input": grpc.StatusCode.INVALID_ARGUMENT,
    "overloaded": grpc.StatusCode.RESOURCE_EXHAUSTED,
    "unavailable": grpc.StatusCode.UNAVAILABLE,
    "canceled": grpc.StatusCode.CANCELLED,
    "deadline_exceeded": grpc.StatusCode.DEADLINE_EXCEEDED,
    "timeout": grpc.StatusCode.DEADLINE_EXCEEDED,
    "internal": grpc.StatusCode.INTERNAL,
}


class Service:
    def __init__(self, mesh: Mesh) -> None:
        self._mesh = mesh

    @contextlib.asynccontextmanager
    async def _admit(self, context: Context) -> AsyncIterator[Caller]:
        try:
            async with self._mesh.connection(metadata(context).get("authorization")) as caller:
                yield caller
        except grpc.aio.BaseError:
            raise
        except Exception as cause:
            error = cause if isinstance(cause, Error) else unexpected(cause)
            status = _STATUSES.get(error.code, grpc.StatusCode.FAILED_PRECONDITION)
            # An author's code may be any text, and metadata is printable ASCII.
            trailer = ("waypost-error", error.code.encode("unicode_escape").decode())
            await context.abort(status, error.message[:_MESSAGE_CHARACTERS], (trailer,))


def metadata(context: Context) -> dict[str, Any]:
    return dict(context.invocation_metadata() or ())


def trace(context: Context) -> Trace:
    return Trace(metadata(context).get("traceparent"))


def json_of(text: str) -> msgspec.Raw:
    return msgspec.Raw(text.strip(" \t\r\n").encode() or b"{}")
