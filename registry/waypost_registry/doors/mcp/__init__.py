"""The MCP door: Streamable HTTP at `/mcp` and `/mcp/{agent}`, for revisions 2026-07-28 and 2025-11-25."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable

from starlette.requests import ClientDisconnect, Request
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from waypost.errors import Error
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors.mcp import signin
from waypost_registry.doors.mcp.faults import refusal
from waypost_registry.rules.access import Caller


class _Door:
    def __init__(self) -> None:
        self._serve: Callable[[Mesh, Caller, Request, Send], Awaitable[None]] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        mesh: Mesh = request.app.state.mesh
        try:
            async with mesh.connection(request.headers.get("authorization")) as caller:
                if not self._serve:
                    # The MCP SDK takes over half a second to import, which a mesh without MCP callers is spared.
                    self._serve = (
                        await asyncio.to_thread(importlib.import_module, f"{__name__}.transport")
                    ).serve
                await self._serve(mesh, caller, request, send)
        except Error as error:
            reply = refusal(error)
            if reply.status_code == 401:
                reply.headers["www-authenticate"] = signin.challenge(request)
            await reply(scope, receive, send)
        except ClientDisconnect:
            pass


_door = _Door()
routes = [
    *(Route(path, _door, methods=["GET", "POST"]) for path in ("/mcp", "/mcp/{agent}")),
    Route(signin.METADATA + "{resource:path}", signin.metadata),
]
