"""The connection to one outside MCP server, which is started again when it dies."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

import anyio
import httpx2
import mcp_types as types
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared import _otel
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp_types.version import MODERN_PROTOCOL_VERSIONS
from opentelemetry.trace import NoOpTracer

from waypost import Error
from waypost.bridges.mcp_config import Server

log = logging.getLogger("waypost.agent")

# The SDK's spans would hold a server's error messages, which may quote a payload, and it has no switch for them.
_otel._tracer = NoOpTracer()

# `npx` and `uvx` may first have to install the server.
_START_SECONDS = 120
_LOOK_SECONDS = 30
_PATIENCE_SECONDS = 15
_EVENT_BYTES = 32 * 2**20
_LISTED = 10_000


@dataclass
class Offers:
    server: types.Implementation | None
    instructions: str | None
    tools: list[types.Tool]
    prompts: list[types.Prompt]
    resources: list[types.Resource]
    templates: list[types.ResourceTemplate]


@dataclass
class _Connection:
    client: Client = field(init=False)
    lost: bool = False
    unanswered: int = 0
    stale: asyncio.Event = field(default_factory=asyncio.Event)

    async def send[T](self, request: Callable[[Client], Awaitable[T]]) -> T:
        self.unanswered += 1
        try:
            return await request(self.client)
        finally:
            self.unanswered -= 1

    def lose(self) -> None:
        self.lost = True
        self.stale.set()

    async def hear(self, message: Any) -> None:
        if getattr(message, "method", "").endswith("/list_changed"):
            self.stale.set()


class Link:
    def __init__(self, name: str, server: Server) -> None:
        self.name = name
        self.offers: Offers | None = None
        """None while the server cannot be started or reached."""
        self.requests = 0
        """How many are under way."""
        self._server = server
        self._connection: _Connection | None = None

    async def keep(self) -> None:
        """Stay connected. Raises only if the first try fails, since then the file is most likely wrong."""
        pause, ever = 0.0, False
        while True:
            connection, began = _Connection(), time.monotonic()
            try:
                await self._attend(connection)
                cause = "its connection closed"
            except Exception as error:
                cause = _cause(first_of(error), self._server)
            finally:
                connection.lose()
            if self._connection is not connection:
                self.offers = None
                if not ever:
                    raise Error("unavailable", f"The MCP server {self.name} cannot be used: {cause}.")
            ever = True
            pause = 0.1 if time.monotonic() - began > _LOOK_SECONDS else min(_LOOK_SECONDS, pause * 2 + 0.1)
            log.warning("The MCP server %s is down (%s). Next try in %.1f s", self.name, cause, pause)
            await asyncio.sleep(pause)

    async def request[T](self, send: Callable[[Client], Awaitable[T]], *, repeatable: bool) -> T:
        """What may have reached the server is sent again only if it is `repeatable`."""
        self.requests += 1
        try:
            for _ in range(2):
                connection = await self._connected()
                try:
                    return await connection.send(send)
                except SessionNotFoundError:
                    connection.lose()
                except ConnectionClosedError as error:
                    if isinstance(error.__cause__, _TurnedAway):
                        code = "overloaded" if error.__cause__.status == 429 else "forbidden"
                        raise Error(code, f"The MCP server {self.name} refused: {error.__cause__}.") from None
                    # Over HTTP one broken reply says nothing of the others, so the server is only looked at.
                    connection.stale.set()
                    if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
                        connection.lose()
                    elif not repeatable:
                        lost = f"The MCP server {self.name} went away before it replied."
                        raise Error("outcome_unknown", lost) from None
                    await asyncio.sleep(0.1)
                except MCPError as error:
                    raise _refusal(error, repeatable) from None
            raise Error("unavailable", f"The MCP server {self.name} gave no reply in two tries.")
        finally:
            self.requests -= 1

    async def _connected(self) -> _Connection:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._connection or self._connection.lost:
            if time.monotonic() > deadline:
                raise Error("unavailable", f"The MCP server {self.name} is down, and did not take the call.")
            await asyncio.sleep(0.05)
        return self._connection

    async def _attend(self, connection: _Connection) -> None:
        transport = _watched(_transport(self._server), connection.lose)
        client = Client(transport, message_handler=connection.hear, cache=None, validate_tool_results=False)
        connection.client = client
        async with asyncio.timeout(_START_SECONDS) as start, client, anyio.create_task_group() as group:
            self.offers = await self._list(client)
            start.reschedule(None)
            self._connection = connection
            if client.protocol_version in MODERN_PROTOCOL_VERSIONS:
                group.start_soon(_listen, connection)
            while not connection.lost:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(connection.stale.wait(), _LOOK_SECONDS)
                connection.stale.clear()
                await self._look(connection)
            # A server that takes no new request may still answer those that it has.
            while connection.unanswered:
                await asyncio.sleep(0.05)
            group.cancel_scope.cancel()

    async def _look(self, connection: _Connection) -> None:
        try:
            if not connection.lost:
                self.offers = await asyncio.wait_for(self._list(connection.client), _LOOK_SECONDS)
        except TimeoutError, MCPError:
            # A server may be too busy with a call to list anything, and must not be stopped for that.
            if not self.requests:
                raise

    async def _list(self, client: Client) -> Offers:
        able = client.server_capabilities
        tools = await _all(client.list_tools, "tools") if able.tools else []
        return Offers(
            client.server_info,
            client.instructions,
            [each for each in tools if self._server.offers(each.name)],
            await _all(client.list_prompts, "prompts") if able.prompts else [],
            await _all(client.list_resources, "resources") if able.resources else [],
            await _all(client.list_resource_templates, "resource_templates") if able.resources else [],
        )


async def _all(page: Callable[..., Awaitable[Any]], kind: str) -> list[Any]:
    found: dict[str, Any] = {}
    cursor, followed = None, set[str | None]()
    try:
        # MCP makes "" a cursor like any other. Servers that end their lists with it start again, or refuse it.
        while cursor not in followed and max(len(found), len(followed)) < _LISTED:
            followed.add(cursor)
            reply = await page(cursor=cursor)
            found |= {each.model_dump_json(): each for each in getattr(reply, kind)}
            cursor = reply.next_cursor
    except MCPError as error:
        if error.code != types.METHOD_NOT_FOUND and (cursor, error.code) != ("", types.INVALID_PARAMS):
            raise
    # A mere change of order must not make a new version.
    return sorted(found.values(), key=lambda each: each.name)


async def _listen(connection: _Connection) -> None:
    """Revision 2026-07-28 tells of changes only on request. Without that, the next look finds them."""
    with contextlib.suppress(Exception):
        async with connection.client.listen(
            tools_list_changed=True, prompts_list_changed=True, resources_list_changed=True
        ) as changes:
            async for _ in changes:
                connection.stale.set()
    connection.stale.set()


@contextlib.asynccontextmanager
async def _transport(server: Server) -> AsyncIterator[Any]:
    if server.command:
        # Beside these it inherits only HOME, PATH and the like, so it never sees the mesh's token.
        env = {name: value for name, value in server.env.items() if value is not None}
        command = StdioServerParameters(command=server.command, args=server.args, env=env, cwd=server.cwd)
        async with stdio_client(command) as streams:
            yield streams
    elif server.type == "sse" or (not server.type and httpx2.URL(server.url).path.endswith("/sse")):
        async with sse_client(
            server.url, server.headers, 30, 10**6, max_sse_event_size=_EVENT_BYTES
        ) as streams:
            yield streams
    else:
        async with (
            httpx2.AsyncClient(
                headers=server.headers,
                timeout=httpx2.Timeout(30, read=None),
                event_hooks={"response": [_admitted]},
            ) as http,
            streamable_http_client(
                server.url, http_client=http, max_sse_event_size=_EVENT_BYTES, keep_open_on_network_error=True
            ) as streams,
        ):
            yield streams


async def _admitted(reply: httpx2.Response) -> None:
    """The SDK would report these as any other error of the server's, which may have done the work."""
    if reply.status_code in (401, 403, 429) and reply.request.method == "POST":
        raise _TurnedAway(reply.status_code)


class _TurnedAway(httpx2.ConnectError):
    def __init__(self, status: int) -> None:
        remedy = "try again later" if status == 429 else "check the credential in its headers"
        super().__init__(f"it answered HTTP {status}; {remedy}")
        self.status = status


@contextlib.asynccontextmanager
async def _watched(transport: contextlib.AbstractAsyncContextManager[Any], on_end: Callable[[], None]) -> Any:
    """The SDK tells of a server's death only by failing the next request, which then may or may not have run."""
    passed, received = anyio.create_memory_object_stream[Any]()

    async def pass_on(messages: Any) -> None:
        with passed, contextlib.suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
            async for message in messages:
                await passed.send(message)
            on_end()

    async with transport as (messages, outgoing), anyio.create_task_group() as group:
        group.start_soon(pass_on, messages)
        yield received, outgoing
        group.cancel_scope.cancel()


def _refusal(error: MCPError, repeatable: bool) -> Error:
    verdicts = {
        types.INVALID_PARAMS: "invalid_input",
        types.INVALID_REQUEST: "invalid_input",
        types.METHOD_NOT_FOUND: "not_found",
        -32002: "not_found",  # A resource, before revision 2026-07-28.
    }
    code = verdicts.get(error.code, "server_error" if repeatable else "outcome_unknown")
    return Error(code, f"The MCP server said: {error.message}")


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _cause(error: BaseException, server: Server) -> str:
    """Without the URL or the headers, which may hold a secret."""
    if isinstance(error, ConnectionClosedError) and error.__cause__:
        error = error.__cause__
    match error:
        case TimeoutError():
            return "it did not answer in time"
        case OSError() if server.command:
            return f"{server.command} cannot be run in {server.cwd}: {error.strerror}"
        case httpx2.HTTPStatusError():
            return f"it answered HTTP {error.response.status_code}"
        case httpx2.ConnectError() | MCPError() if str(error):
            return str(error)
    return type(error).__name__
