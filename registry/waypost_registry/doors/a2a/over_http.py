"""The card and the SDK's JSON-RPC and HTTP+JSON bindings, behind the mesh's token check and limits."""

import contextlib
import hashlib
from typing import Any

from a2a.server.context import ServerCallContext
from a2a.server.routes import ServerCallContextBuilder, create_rest_routes
from a2a.server.routes.jsonrpc_dispatcher import JsonRpcDispatcher
from a2a.utils import errors
from a2a.utils.constants import A2A_JSON_MEDIA_TYPE
from a2a.utils.error_handlers import build_error_details, build_rest_error_payload
from google.protobuf.json_format import MessageToDict
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Receive, Scope, Send

from waypost.errors import Error
from waypost.wire import values
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import replies
from waypost_registry.doors.a2a import cards
from waypost_registry.doors.a2a.handler import Handler
from waypost_registry.doors.a2a.refusals import TRANSPORT_STATUSES, code_of, refusal
from waypost_registry.doors.a2a.visit import Visit
from waypost_registry.doors.addresses import public_url
from waypost_registry.doors.routing import read_body

# Room for an input at its limit with every character escaped, or for files in base64.
_BODY_IN_VALUES = 8


class _Request(Request):
    """Its body is read once, within the limit, before the SDK sees it."""

    visit: Visit
    document: Any = None

    async def json(self) -> Any:
        return self.document

    async def body(self) -> bytes:
        return values.encode(self.document or {})


class _Contexts(ServerCallContextBuilder):
    def build(self, request: Request) -> ServerCallContext:
        assert isinstance(request, _Request)
        version = request.headers.get("a2a-version") or request.query_params.get("A2A-Version")
        return request.visit.context(version)


_json_rpc = JsonRpcDispatcher(Handler(), _Contexts())
_rest = create_rest_routes(Handler(), _Contexts(), path_prefix="/a2a/{agent}")


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    request = _Request(scope, receive)
    mesh: Mesh = request.app.state.mesh
    # A stream counts as a connection until its last byte is sent.
    async with contextlib.AsyncExitStack() as stack:
        try:
            caller = await stack.enter_async_context(mesh.connection(request.headers.get("authorization")))
            agent, trace = request.path_params["agent"], request.headers.get("traceparent")
            # Its own view of the request, so that no cycle keeps a body alive until the next collection.
            connection = Request(scope, receive)
            request.visit = Visit(
                mesh,
                caller,
                agent,
                lambda: public_url(connection),
                trace,
                scope["server"][1],
                has_left=connection.is_disconnected,
            )
            reply = await _reply(request)
        except Error as error:
            reply = _refuse(request, refusal(error))
        except errors.A2AError as error:
            reply = _refuse(request, error)
        except ClientDisconnect:
            return
        await reply(scope, receive, send)


async def _reply(request: _Request) -> Response:
    visit, path = request.visit, request.path_params.get("path")
    if request.method == "POST":
        await _read(request)
    if request.method == "GET" and path in (None, "", ".well-known/agent-card.json"):
        return await _card(request)
    if request.method == "POST" and not path:
        reply = await _json_rpc.handle_requests(request)
    else:
        reply = await _rest_route(request).endpoint(request)
        # A2A 1.0.0 had plain JSON here, so its own media type goes only to clients that name it.
        named = request.headers.get("accept", "") + request.headers.get("content-type", "")
        if reply.media_type == A2A_JSON_MEDIA_TYPE and A2A_JSON_MEDIA_TYPE not in named:
            reply.headers["content-type"] = "application/json"
    if visit.refusal and code_of(visit.refusal) in TRANSPORT_STATUSES:
        raise visit.refusal
    return reply


def _rest_route(request: _Request) -> Route:
    for route in _rest:
        match, found = route.matches(request.scope)
        if match is Match.FULL and isinstance(route, Route):
            request.scope.update(found)
            return route
    missing = Error("not_found", f"A2A has no {request.method} {request.url.path[:200]}.")
    raise refusal(missing, errors.MethodNotFoundError)


async def _read(request: _Request) -> None:
    mesh = request.visit.mesh
    body = await read_body(mesh, request, "The A2A request", _BODY_IN_VALUES * mesh.limits.max_value_bytes)
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    # curl calls JSON a form unless it is told otherwise.
    if media_type and not media_type.endswith(("json", "x-www-form-urlencoded")):
        wrong = Error("invalid_input", f"Send application/json, not {media_type[:100]}.")
        raise refusal(wrong, errors.ContentTypeNotSupportedError)
    try:
        request.document = values.decode(body, "The request")
    except Error as error:
        raise refusal(error, errors.JSONParseError if _is_json_rpc(request) else None) from None
    # Data is taken out before the SDK parses the rest, which would round its numbers and shuffle its keys.
    match request.document:
        case {"params": {"message": {"parts": list(parts)}}} | {"message": {"parts": list(parts)}}:
            for index, part in enumerate(parts):
                if isinstance(part, dict) and part.get("data") is not None:
                    request.visit.data[index], part["data"] = part["data"], {}


async def _card(request: _Request) -> Response:
    reply = replies.json(MessageToDict(await cards.card(request.visit)))
    tag = f'"{hashlib.sha256(reply.body).hexdigest()[:32]}"'
    if tag in request.headers.get("if-none-match", ""):
        reply = Response(status_code=304)
    # A card holds only its reader's skills, so no shared cache may keep it.
    reply.headers.update({"etag": tag, "cache-control": "private, max-age=10", "vary": "authorization"})
    return reply


def _is_json_rpc(request: Request) -> bool:
    return request.method == "POST" and not request.path_params.get("path")


def _refuse(request: _Request, error: errors.A2AError) -> Response:
    code = code_of(error)
    status = replies.STATUSES[code] if code in (*TRANSPORT_STATUSES, "too_large") else None
    if _is_json_rpc(request):
        id = request.document.get("id") if isinstance(request.document, dict) else None
        number = errors.JSON_RPC_ERROR_CODE_MAP[type(error)]
        fault = {"code": number, "message": error.message, "data": build_error_details(error)}
        reply = {"jsonrpc": "2.0", "id": id if isinstance(id, str | int) else None, "error": fault}
        return replies.json(reply, status or 200)
    payload = build_rest_error_payload(error)
    if isinstance(error, errors.ContentTypeNotSupportedError):
        status = 415
    about = payload["error"]
    about.update(code=status or about["code"], status=TRANSPORT_STATUSES.get(code, about["status"]))
    return replies.json(payload, about["code"])
