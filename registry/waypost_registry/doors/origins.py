"""Keeps pages of other sites from using a browser to reach the registry."""

import re

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from waypost.errors import Error
from waypost_registry.doors.replies import refusal

_LOOPBACK = re.compile(r"(localhost|127(\.\d+){3}|::1|\[::1\])(:\d+)?")


class Origins:
    def __init__(self, app: ASGIApp, allowed: list[str], public_url: str) -> None:
        self._app = app
        self._allowed = allowed
        self._public = "/".join(public_url.split("/")[:3])
        self._with_cors = CORSMiddleware(
            app,
            allow_origins=allowed,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["mcp-session-id", "www-authenticate"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        if origin is None or origin == self._public or _is_own(origin, headers, scope):
            await self._app(scope, receive, send)
        elif origin in self._allowed:
            await self._with_cors(scope, receive, send)
        elif scope["path"].startswith("/console/"):
            # These files are public, and behind a proxy that is set up wrongly they can then show the refusal.
            await self._app(scope, receive, send)
        else:
            remedy = "Name the mesh's own address in WAYPOST_PUBLIC_URL, or another site in WAYPOST_ALLOWED_ORIGINS."
            error = Error("forbidden", f"Pages of {origin[:200]} may not use this mesh. {remedy}")
            await refusal(error)(scope, receive, send)


def _is_own(origin: str, headers: Headers, scope: Scope) -> bool:
    # Another site's page cannot add the proxy's header without a preflight, which is refused.
    hosts = (headers.get("host"), headers.get("x-forwarded-host", "").partition(",")[0].strip())
    host = origin.partition("://")[2]
    # A site can point its own name at loopback (DNS rebinding), and then its origin matches the host.
    rebound = _LOOPBACK.fullmatch(scope["server"][0]) and not _LOOPBACK.fullmatch(host)
    return bool(host) and host in hosts and not rebound
