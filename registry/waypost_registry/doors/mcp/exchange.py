"""One request and its reply, which is plain JSON until there is something to say before the result."""

import asyncio
import contextlib
import functools
import time
from collections.abc import Awaitable, Callable

from mcp_types import CLIENT_CAPABILITIES_META_KEY, LOG_LEVEL_META_KEY
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS, LATEST_HANDSHAKE_VERSION
from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Send

from waypost.wire import values
from waypost.wire.models import Update
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors.mcp.faults import Json
from waypost_registry.doors.mcp.sessions import Sessions, abilities, abilities_in
from waypost_registry.rules.access import Caller

_WATCH_AFTER_SECONDS = 0.2
_PING_SECONDS = 15
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]
_sessions_of = functools.cache(Sessions)


class Exchange:
    def __init__(self, mesh: Mesh, caller: Caller, request: Request, send: Send) -> None:
        self.mesh = mesh
        self.caller = caller
        self.request = request
        self.sessions = _sessions_of(mesh.signals)
        self.agent: str | None = request.path_params.get("agent")
        # Starlette's headers are searched from the start at each look-up.
        self.headers = {
            name.decode("latin-1"): value.decode("latin-1") for name, value in request.scope["headers"]
        }
        self.version = self.headers.get("mcp-protocol-version", LATEST_HANDSHAKE_VERSION)
        self.modern = self.version not in HANDSHAKE_PROTOCOL_VERSIONS
        session = self.headers.get("mcp-session-id")
        self.session = session and f"{caller.name}\n{session[:200]}"
        """With the caller's name in it, so that nobody can speak in another's session."""
        self.id: int | str | None = None
        self.params: Json = {}
        """All but the arguments, which stay as they were sent."""
        self.arguments = Raw(b"{}")
        self.meta: Json = {}
        self.reply_headers: dict[str, str] = {}
        self.started = time.monotonic()
        self._send = send
        self._streaming = False
        self._progress = -1.0

    @functools.cached_property
    def abilities(self) -> set[str]:
        if self.modern:
            return abilities(self.meta[CLIENT_CAPABILITIES_META_KEY])
        return abilities_in(self.headers.get("mcp-session-id", "")) if self.may_stream else set()

    @property
    def may_stream(self) -> bool:
        return "text/event-stream" in self.headers.get("accept", "")

    @property
    def wants_updates(self) -> bool:
        return ("progressToken" in self.meta or self._wants_logs) and self.may_stream

    @property
    def _wants_logs(self) -> bool:
        if self.modern or not self.session:
            return self.meta.get(LOG_LEVEL_META_KEY) in ("debug", "info")
        return self.sessions.wishes(self.session).log_level in ("debug", "info")

    async def attend(self, work: Callable[[Exchange], Awaitable[Json]]) -> Json | None:
        """The result of the work, or None if the client left first."""
        loop = asyncio.get_running_loop()
        watchers: list[asyncio.Task[None]] = []
        try:
            async with asyncio.timeout(None) as scope:
                # Most requests are over by then, and never pay for a watcher.
                timer = loop.call_later(
                    _WATCH_AFTER_SECONDS, lambda: watchers.append(loop.create_task(self._watch(scope)))
                )
                return await work(self)
        except TimeoutError:
            if scope.expired():
                return None
            raise
        finally:
            timer.cancel()
            for watcher in watchers:
                watcher.cancel()

    async def _watch(self, scope: asyncio.Timeout) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PING_SECONDS):
                    while (await self.request.receive())["type"] != "http.disconnect":
                        pass
                return scope.reschedule(0)
            if self.may_stream:
                await self.write(b": open\n\n")

    async def report(self, update: Update) -> None:
        """Pass on one of a task's updates, as progress and as a line of the log, if the client asked for those."""
        if update.kind not in ("progress", "custom") or not self.may_stream:
            return
        data = values.decode(update.data)
        if update.kind == "progress" and isinstance(data, dict):
            if "progressToken" in self.meta:
                await self.notify("notifications/progress", self._advance(data))
            data = data.get("message") or None
        if data is not None and self._wants_logs:
            await self.notify("notifications/message", {"level": "info", "data": data})

    def _advance(self, progress: Json) -> Json:
        # MCP wants a number that grows each time, and an action may give none, or start counting again.
        done, total = progress.get("done"), progress.get("total")
        if not isinstance(done, int | float) or done <= self._progress:
            done, total = max(self._progress, 0) + 1, None
        self._progress = done
        fields = {"progress": done, "total": total, "message": progress.get("message") or None}
        return {name: value for name, value in fields.items() if value is not None} | {
            "progressToken": self.meta["progressToken"]
        }

    async def notify(self, method: str, params: Json) -> None:
        await self.send({"method": method, "params": params})

    async def send(self, message: Json, *, last: bool = False) -> None:
        # A payload keeps its sender's white space, and a line break would end the `data:` line.
        line = values.encode({"jsonrpc": "2.0", **message}).translate(None, b"\r\n")
        await self.write(b"event: message\ndata: %b\n\n" % line, last=last)

    async def write(self, data: bytes, *, last: bool = False) -> None:
        if not self._streaming:
            self._streaming = True
            await self._send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        await self._send({"type": "http.response.body", "body": data, "more_body": not last})

    async def finish(self, outcome: Json | None, status: int = 200) -> None:
        """End the reply, with a `result`, an `error` or nothing more."""
        if self._streaming:
            await (
                self.send({"id": self.id, **outcome}, last=True) if outcome else self.write(b"", last=True)
            )
            return
        body = values.encode({"jsonrpc": "2.0", "id": self.id, **outcome}) if outcome else b""
        reply = Response(body, status, self.reply_headers, "application/json" if body else None)
        await reply(self.request.scope, self.request.receive, self._send)
