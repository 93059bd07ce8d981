"""What the HTTP door's routes share: the token check, their description, and reading requests."""

import codecs
from collections.abc import Awaitable, Callable

from msgspec import Raw
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from waypost.errors import Error, unexpected
from waypost.wire import models as m
from waypost.wire import values
from waypost.wire.values import check_size
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import openapi, replies
from waypost_registry.rules.access import Caller

Endpoint = Callable[[Mesh, Caller, Request], Awaitable[Response]]


operations: list[openapi.Operation] = []
routes: list[Route] = []


class _Served:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        mesh: Mesh = request.app.state.mesh
        reply = None
        try:
            # A stream counts as a connection until its last byte is sent.
            async with mesh.connection(request.headers.get("authorization")) as caller:
                reply = await self._endpoint(mesh, caller, request)
                await reply(scope, receive, send)
        except ClientDisconnect:
            pass
        except Exception as cause:
            # A reply that has begun can only be cut off, which shows the caller that it is not whole.
            if reply:
                raise
            error = cause if isinstance(cause, Error) else unexpected(cause)
            await replies.refusal(error)(scope, receive, send)


def route(
    method: str, path: str, reply: object, *, query: type | None = None, body: object = None
) -> Callable[[Endpoint], Endpoint]:
    """Serve an endpoint to callers with a token, and describe it in the OpenAPI document."""

    def add(endpoint: Endpoint) -> Endpoint:
        routes.append(Route(path, _Served(endpoint), methods=[method]))
        operations.append(
            openapi.Operation(
                method,
                path.replace(":path", ""),
                endpoint.__name__,
                endpoint.__doc__ or "",
                query,
                body,
                reply,
            )
        )
        return endpoint

    return add


def last_event_id(request: Request) -> int | None:
    header = request.headers.get("last-event-id")
    return values.convert(header, m.Cursor, "Last-Event-ID") if header else None


async def read_json[T](mesh: Mesh, request: Request, kind: type[T]) -> T:
    body = await read_body(mesh, request, "The body")
    return values.convert(values.decode(body, "The body"), kind, "The body", strict=True)


async def read_body(mesh: Mesh, request: Request, what: str, limit: int | None = None) -> Raw:
    limit, body = limit or mesh.limits.max_value_bytes, bytearray()
    check_size(int(request.headers.get("content-length", 0)), limit, what)
    async for part in request.stream():
        body += part
        check_size(len(body), limit, what)
    return Raw(bytes(body).removeprefix(codecs.BOM_UTF8).strip(b" \t\r\n") or b"{}")


def read_key(request: Request) -> str | None:
    if (key := request.headers.get("idempotency-key")) is None:
        return None
    # Starlette reads headers as Latin-1, and the same key through another door is UTF-8.
    try:
        return key.encode("latin-1").decode()
    except UnicodeDecodeError:
        raise Error("invalid_input", "Idempotency-Key is not UTF-8 text.") from None


def read_query[T](request: Request, kind: type[T]) -> T:
    return values.convert(dict(request.query_params), kind, "The query")
