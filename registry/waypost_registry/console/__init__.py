"""Serves the console: one page and its static files. All that it shows comes from the HTTP door."""

import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' blob:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # With these two the browser itself refuses to turn a string into markup or code.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "content-security-policy": "; ".join(_POLICY),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}
_PAGE = Path(__file__).with_name("page.html").read_text("utf-8")


async def page(request: Request) -> Response:
    """Its addresses are relative, unless a proxy names its prefix: that also serves `/prefix` with no last slash."""
    prefix = re.fullmatch(r"((?:/[\w.~-]+)+)/?", request.headers.get("x-forwarded-prefix", ""), re.ASCII)
    headers = _HEADERS | {"cache-control": "no-store"}
    return HTMLResponse(_PAGE.replace("{prefix}", prefix[1] if prefix else "."), headers=headers)


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


routes: list[BaseRoute] = [
    Route("/", page),
    Mount("/console", _Files(directory=Path(__file__).with_name("static"))),
]
