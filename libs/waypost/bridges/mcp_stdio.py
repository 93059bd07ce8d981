"""The MCP door over standard input and output. Each message passes through as it was written."""

import asyncio
import contextlib
import functools
import sys
import uuid
from collections.abc import Callable
from typing import Any

import httpx2
import mcp_types as types
from mcp.shared import inbound

from waypost.client.connection import is_local
from waypost.discovery import Replicas
from waypost.errors import Error
from waypost.settings import locate
from waypost.wire import values

Json = dict[str, Any]

_LISTEN = "subscriptions/listen"
_replicas = functools.cache(Replicas)


async def serve(path: str) -> None:
    """Until the input ends and its requests are answered."""
    timeout, limits = httpx2.Timeout(30, read=None), httpx2.Limits(max_connections=None)
    async with (
        httpx2.AsyncClient(timeout=timeout, limits=limits) as http,
        # Given a transport, a client uses no proxy.
        httpx2.AsyncClient(timeout=timeout, transport=httpx2.AsyncHTTPTransport(limits=limits)) as direct,
        asyncio.TaskGroup() as group,
    ):
        door = _Door(lambda url: direct if is_local(url) else http, path, group)
        while line := await asyncio.to_thread(sys.stdin.buffer.readline):
            if line.strip():
                door.take(line)
        for stream in door.streams.values():
            stream.cancel()


class _Door:
    def __init__(
        self, http_for: Callable[[str], httpx2.AsyncClient], path: str, group: asyncio.TaskGroup
    ) -> None:
        self._http_for = http_for
        self._path = path
        self._group = group
        # Revision 2026-07-28 has no sessions, but with one the door can tell whose call a cancellation means.
        self._session = {"mcp-session-id": uuid.uuid4().hex}
        self._mirrored: dict[str, dict[tuple[str, ...], str]] = {}
        self._awaited: set[str] = set()
        self.streams: dict[str, asyncio.Task[None]] = {}
        """The requests that never end by themselves, by id."""

    def take(self, line: bytes) -> None:
        message: Json = {}
        # The door says what is wrong with a message.
        with contextlib.suppress(Error):
            message = _object(values.outline(line, "The message"))
        method, id = message.get("method"), repr(message.get("id"))
        if method == "notifications/cancelled":
            cancelled = repr(_object(message.get("params")).get("requestId"))
            self._awaited.discard(cancelled)
            if stream := self.streams.pop(cancelled, None):
                stream.cancel()
        elif method == "notifications/initialized" and "" not in self.streams:
            self.streams[""] = self._group.create_task(self._listen())
        elif method and "id" in message:
            self._awaited.add(id)
        posting = self._group.create_task(self._post(line, message))
        if method == _LISTEN:
            self.streams[id] = posting

    async def _post(self, line: bytes, message: Json) -> None:
        method, id = message.get("method"), message.get("id")
        is_request = bool(method) and "id" in message

        def deliver(data: bytes) -> None:
            reply = _object(values.outline(data, "The registry's reply"))
            if "jsonrpc" not in reply:
                raise Error("unavailable", "The reply is not one of MCP's.")
            if is_request and repr(id) not in self._awaited:
                return
            if is_request and "method" not in reply:
                self._awaited.discard(repr(id))
                self._learn(method, _object(reply.get("result")))
                if reply.get("id") is None:
                    data = values.encode(reply | {"id": id})
            _write(data)

        cause = "The reply ended early."
        try:
            await self._request("POST", self._routing(message), line, deliver)
        except (httpx2.HTTPError, Error, UnicodeError) as error:
            cause = error.message if isinstance(error, Error) else f"{type(error).__name__}."
        if is_request and repr(id) in self._awaited:
            words = f"The registry gave no answer. {cause} Repeat a call with the same idempotency_key."
            fault = {"code": types.INTERNAL_ERROR, "message": words, "data": {"code": "unavailable"}}
            deliver(values.encode({"jsonrpc": "2.0", "id": id, "error": fault}))

    async def _listen(self) -> None:
        """Notices of changes, for a client of the 2025 revisions."""
        while True:
            with contextlib.suppress(httpx2.HTTPError, Error):
                await self._request("GET", {}, None, _write)
            await asyncio.sleep(2)

    async def _request(
        self, verb: str, headers: dict[str, str], body: bytes | None, deliver: Callable[[bytes], None]
    ) -> None:
        # Each time anew: a token's file may have been renewed, or the local mesh started again.
        urls, token = locate()
        headers = self._session | headers
        headers |= {"authorization": f"Bearer {token}", "accept": "application/json, text/event-stream"}
        headers["content-type"] = "application/json"
        reply = await self._send(await _replicas(urls).known(), verb, headers, body)
        async with contextlib.aclosing(reply):
            if session := reply.headers.get("mcp-session-id"):
                self._session["mcp-session-id"] = session
            if reply.headers.get("content-type", "").startswith("text/event-stream"):
                async for event in httpx2.EventSource(reply, max_event_size=None):
                    if event.data:
                        deliver(event.data.encode())
            elif verb == "POST" and (data := await reply.aread()):
                deliver(data)

    async def _send(
        self, urls: list[str], verb: str, headers: dict[str, str], body: bytes | None
    ) -> httpx2.Response:
        """To the first replica that can be reached."""
        for url in urls:
            http = self._http_for(url)
            request = http.build_request(verb, url.rstrip("/") + self._path, headers=headers, content=body)
            with contextlib.suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                return await http.send(request, stream=True)
        raise Error("unavailable", "It cannot be reached.")

    def _routing(self, message: Json) -> dict[str, str]:
        """The headers in which revision 2026-07-28 repeats parts of a request."""
        method, params = str(message.get("method")), _object(message.get("params"))
        if not (version := _object(params.get("_meta")).get(types.PROTOCOL_VERSION_META_KEY)):
            return {}
        parts = {inbound.MCP_PROTOCOL_VERSION_HEADER: version, inbound.MCP_METHOD_HEADER: method}
        if name := params.get(inbound.NAME_BEARING_METHODS.get(method, "")):
            parts[inbound.MCP_NAME_HEADER] = name
        mirrored = self._mirrored.get(str(name), {}) if method == "tools/call" else {}
        headers = {header: inbound.encode_header_value(str(value)) for header, value in parts.items()}
        return headers | inbound.mcp_param_headers(mirrored, _object(params.get("arguments")))

    def _learn(self, method: Any, result: Json) -> None:
        if method == "initialize" and result:
            self._session[inbound.MCP_PROTOCOL_VERSION_HEADER] = result["protocolVersion"]
        for tool in result.get("tools", ()) if method == "tools/list" else ():
            self._mirrored[tool["name"]] = inbound.x_mcp_header_map(tool["inputSchema"])


def _object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def _write(message: bytes) -> None:
    sys.stdout.buffer.write(message.translate(None, b"\r\n") + b"\n")
    sys.stdout.buffer.flush()
