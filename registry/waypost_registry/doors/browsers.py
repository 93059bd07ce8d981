"""How a browser comes by a token. These are the only calls of the console that need none."""

from collections.abc import Awaitable, Callable
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from waypost.errors import Error
from waypost_registry.core.issuer import Departure, Session
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import replies
from waypost_registry.doors.routing import read_body

_BODY_BYTES = 2**15

Text = Annotated[str, Meta(min_length=1, pattern=r"^[ -~]+\Z")]


class LinkBody(Struct):
    code: Text


class DepartBody(Struct):
    redirect_uri: Text
    """The console's address, as the browser sees it. The issuer checks it against those registered."""
    ask_again: bool = False


class ArriveBody(Struct):
    code: Text
    verifier: Text
    redirect_uri: Text


class RefreshBody(Struct):
    refresh_token: Text


async def ways(request: Request) -> Response:
    return replies.json({"oidc": request.app.state.mesh.issuer.offered})


async def link(mesh: Mesh, body: LinkBody) -> Session:
    return Session(await mesh.links.use(body.code))


async def depart(mesh: Mesh, body: DepartBody) -> Departure:
    return await mesh.issuer.depart(body.redirect_uri, body.ask_again)


async def arrive(mesh: Mesh, body: ArriveBody) -> Session:
    return await mesh.issuer.arrive(body.code, body.verifier, body.redirect_uri)


async def renew(mesh: Mesh, body: RefreshBody) -> Session:
    return await mesh.issuer.renew(body.refresh_token)


async def leave(mesh: Mesh, body: RefreshBody) -> None:
    await mesh.issuer.revoke(body.refresh_token)


def _post[T](act: Callable[[Mesh, T], Awaitable[Struct | None]], kind: type[T]) -> Route:
    async def endpoint(request: Request) -> Response:
        mesh: Mesh = request.app.state.mesh
        try:
            body = msgspec.json.decode(await read_body(mesh, request, "The body", _BODY_BYTES), type=kind)
            reply = replies.json(await act(mesh, body))
        except (ValueError, RecursionError, ClientDisconnect) as error:
            reply = replies.refusal(Error("invalid_input", f"The body is wrong: {error}."))
        except Error as error:
            reply = replies.refusal(error)
        reply.headers["cache-control"] = "no-store"
        return reply

    return Route(f"/sign-in/{act.__name__}", endpoint, methods=["POST"])


routes = [
    Route("/sign-in", ways),
    _post(link, LinkBody),
    _post(depart, DepartBody),
    _post(arrive, ArriveBody),
    _post(renew, RefreshBody),
    _post(leave, RefreshBody),
]
