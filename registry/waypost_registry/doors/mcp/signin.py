"""Tells a client where to sign in: OAuth protected-resource metadata (RFC 9728)."""

import re
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from waypost.errors import Error
from waypost_registry.doors import replies
from waypost_registry.doors.addresses import public_url

METADATA = "/.well-known/oauth-protected-resource"


def challenge(request: Request) -> str:
    """The `WWW-Authenticate` header of a 401."""
    fields = ['error="invalid_token"'] if "authorization" in request.headers else []
    if request.app.state.mesh.settings.oidc_issuer:
        address = quote(f"{public_url(request)}{METADATA}{request.scope['path']}", safe=":/[]%")
        fields.append(f'resource_metadata="{address}"')
    return f"Bearer {', '.join(fields)}".rstrip()


async def metadata(request: Request) -> Response:
    if not (issuer := request.app.state.mesh.settings.oidc_issuer):
        return replies.refusal(
            Error(
                "not_found",
                "This mesh has no OIDC issuer to sign in with. Send a token from `waypost token`.",
            )
        )
    # Behind a path prefix, a client that works the address out by itself puts that prefix here too.
    path = re.search(r"/mcp(/[a-z0-9-]+)?$", request.path_params["resource"])
    reply = replies.json(
        {
            "resource": public_url(request) + (path[0] if path else ""),
            "resource_name": "Waypost",
            "authorization_servers": [issuer],
            "bearer_methods_supported": ["header"],
        }
    )
    reply.headers["cache-control"] = "no-store"
    return reply
