"""Streamable HTTP, with no state that ties a client to one replica.

The SDK judges each message. Its own server is not used, since that keeps 2025 sessions in one process's memory,
and rounds long numbers.
"""

import codecs
from typing import Literal

import mcp_types as types
import msgspec
import pydantic
from mcp.shared import inbound
from mcp_types.methods import CLIENT_REQUESTS, validate_client_request
from msgspec import Raw
from starlette.requests import Request
from starlette.types import Send

from waypost.errors import Error, unexpected
from waypost.runtime.shapes import faults
from waypost.wire import values
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors.mcp import changes, following, methods
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Fault, Json
from waypost_registry.doors.mcp.files import MAX_INLINE_BYTES
from waypost_registry.rules.access import Caller


class _Message(msgspec.Struct):
    jsonrpc: Literal["2.0"]
    id: int | str | msgspec.UnsetType = msgspec.UNSET
    method: str | None = None
    params: dict[str, Raw] | None = None
    result: Raw = Raw()
    error: Raw = Raw()


_messages = msgspec.json.Decoder(_Message)


async def serve(mesh: Mesh, caller: Caller, request: Request, send: Send) -> None:
    exchange = Exchange(mesh, caller, request, send)
    body = await _read(exchange) if request.method == "POST" else None
    try:
        message, body = None if body is None else _parse(exchange, body), None
        result = await _handle(exchange, message) if message else await _listen(exchange)
    except Fault as fault:
        await exchange.finish({"error": fault.error}, fault.status)
    except Error as error:
        await exchange.finish({"error": Fault.of(error).error})
    except Exception as cause:
        await exchange.finish({"error": Fault.of(unexpected(cause)).error})
    else:
        await (exchange.finish(None, 202) if result is None else exchange.finish({"result": result}))


async def _read(exchange: Exchange) -> bytes:
    most = exchange.mesh.limits.max_value_bytes
    limit = most + MAX_INLINE_BYTES * 3 // 2
    size, parts = int(exchange.headers.get("content-length", 0)), []
    if size <= limit:
        size = 0
        async for part in exchange.request.stream():
            parts.append(part)
            if (size := size + len(part)) > limit:
                break
    if size > limit:
        raise Error(
            "too_large",
            f"The request is over the limit of {most:,} bytes of input and {MAX_INLINE_BYTES:,} of inline files.",
        )
    return b"".join(parts).removeprefix(codecs.BOM_UTF8)


def _parse(exchange: Exchange, body: bytes) -> _Message:
    try:
        message = _messages.decode(body)
    except (ValueError, RecursionError) as error:
        try:
            sent = values.decode(body, "The request")
        except Error as cause:
            raise Fault(types.PARSE_ERROR, cause.message, {"code": cause.code}, 400) from None
        if isinstance(sent, dict) and type(sent.get("id")) in (int, str):
            exchange.id = sent["id"]
        raise Fault(
            types.INVALID_REQUEST, f"The body is not one JSON-RPC message: {error}.", None, 400
        ) from None
    exchange.id = None if message.id is msgspec.UNSET else message.id
    for name, value in (message.params or {}).items():
        if name != "arguments":
            exchange.params[name] = values.decode(value, "The request")
        elif bytes(memoryview(value)[:1]) == b"{":
            exchange.arguments = value.copy()
        elif bytes(value) != b"null":
            raise Error("invalid_input", "The arguments must be a JSON object.")
    if isinstance(meta := exchange.params.get("_meta"), dict):
        exchange.meta = meta
    message.params = None
    return message


async def _listen(exchange: Exchange) -> Json | None:
    if exchange.modern or not exchange.may_stream:
        exchange.reply_headers["allow"] = "POST"
        raise Fault(
            types.INVALID_REQUEST, "This is an MCP endpoint. Give its address to an MCP client.", None, 405
        )
    await exchange.attend(changes.of_session)
    return None


async def _handle(exchange: Exchange, message: _Message) -> Json | None:
    if message.method is None:
        if exchange.id is None or not (message.result or message.error):
            raise Fault(types.INVALID_REQUEST, "The message is neither a request nor a reply.", None, 400)
        await following.take_reply(exchange, values.decode(message.result) if message.result else None)
        return None
    if exchange.id is None:
        if message.method == "notifications/cancelled":
            following.take_cancellation(exchange)
        return None
    _judge(exchange, message.method)
    try:
        result = await exchange.attend(methods.HANDLERS[message.method])
    except following.InputRequired as asking:
        result = asking.result
    except following.Withdrawn:
        # A late response makes the official client raise, if it is closing by then.
        if exchange.may_stream:
            await exchange.write(b": cancelled\n\n")
        return None
    return methods.stamped(message.method, result) if exchange.modern and result is not None else result


def _judge(exchange: Exchange, method: str) -> None:
    if exchange.modern or types.PROTOCOL_VERSION_META_KEY in exchange.meta:
        if len(exchange.headers) < len(exchange.request.scope["headers"]) and (
            twice := inbound.find_duplicated_routing_header(exchange.request.headers.items())
        ):
            raise Fault(types.HEADER_MISMATCH, f"The header {twice} is given twice.", None, 400)
        verdict = inbound.classify_inbound_request(
            {"method": method, "params": exchange.params}, headers=exchange.headers
        )
        if isinstance(verdict, inbound.InboundLadderRejection):
            raise Fault(verdict.code, verdict.message, verdict.data, 400)
    if method not in methods.HANDLERS or (method, exchange.version) not in CLIENT_REQUESTS:
        # To a client of the 2025 revisions, a 404 would mean that its session has ended.
        status = 404 if exchange.modern else 200
        raise Fault(
            types.METHOD_NOT_FOUND, f"There is no method {method[:80]!r}.", {"code": "not_found"}, status
        )
    try:
        validate_client_request(method, exchange.version, exchange.params or None)
    except pydantic.ValidationError as error:
        in_envelope = exchange.modern and any("_meta" in each["loc"] for each in error.errors())
        message = f"The parameters of {method} are wrong. {faults(error)}"
        raise Fault(types.INVALID_PARAMS, message, None, 400 if in_envelope else 200) from None
