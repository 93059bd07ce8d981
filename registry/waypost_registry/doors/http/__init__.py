"""The HTTP door: its routes, those that need no token, and the replies where no route gives one."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from waypost.errors import Error, unexpected
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import openapi, replies, routing

# Each adds its routes, which are tried in order. So calls come first.
from waypost_registry.doors.http import calls, files, operating, rollouts  # noqa: F401


async def healthz(request: Request) -> Response:
    return replies.json({"status": "ok"})


async def readyz(request: Request) -> Response:
    if request.app.state.mesh.ready:
        return replies.json({"status": "ok"})
    return replies.refusal(
        Error("unavailable", "The registry cannot reach its database, or is shutting down.")
    )


async def describe(request: Request) -> Response:
    """With a token, the document also has a path for each action that the token may call."""
    mesh: Mesh = request.app.state.mesh
    try:
        header = request.headers.get("authorization")
        actions = mesh.catalogue.usable(await mesh.auth.caller(header)) if header else []
    except Error as error:
        return replies.refusal(error)
    return replies.json(openapi.document(routing.operations, actions))


routes = [
    *routing.routes,
    Route("/healthz", healthz),
    Route("/readyz", readyz),
    Route("/openapi.json", describe),
]


async def unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = f"There is no {request.method} {request.url.path[:200]}. See /openapi.json."
    reply = replies.json({"error": {"code": "not_found", "message": message}}, error.status_code)
    reply.headers.update(error.headers or {})
    return reply


async def failed(request: Request, cause: Exception) -> Response:
    return replies.refusal(unexpected(cause))
