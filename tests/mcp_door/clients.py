"""The official MCP client, and bare requests for what it would not send or would not show."""

import json
from pathlib import Path

import httpx
from mcp import Client
from mcp.client.oauth import BearerAuth

from harness import EVERYTHING

HERE = Path(__file__).parent
MODERN, LEGACY = "2026-07-28", "2025-11-25"


def connect(mesh, revision=MODERN, path="/mcp", subject="alice", scopes=EVERYTHING, url=None, **options):
    mode = "auto" if revision == MODERN else "legacy"
    return Client(
        (url or mesh.url) + path, auth=BearerAuth(mesh.token(subject, scopes)), mode=mode, **options
    )


def request(method, params=None, capabilities=None):
    """The keyword arguments with which httpx posts a request of revision 2026-07-28."""
    params = params or {}
    meta = {
        "io.modelcontextprotocol/protocolVersion": MODERN,
        "io.modelcontextprotocol/clientCapabilities": capabilities or {},
    }
    headers = {
        "mcp-protocol-version": MODERN,
        "mcp-method": method,
        "accept": "application/json, text/event-stream",
    }
    if name := params.get("name") or params.get("uri"):
        headers["mcp-name"] = name
    body = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": method,
        "params": params | {"_meta": meta | params.get("_meta", {})},
    }
    return {"content": json.dumps(body), "headers": headers}


def call(name, arguments, capabilities=None, **params):
    return request("tools/call", {"name": name, "arguments": arguments, **params}, capabilities)


def legacy(session, **message):
    headers = {"mcp-protocol-version": LEGACY, "accept": "application/json, text/event-stream"}
    return {
        "json": {"jsonrpc": "2.0", **message},
        "headers": headers | ({"mcp-session-id": session} if session else {}),
    }


async def open_session(http: httpx.AsyncClient, **capabilities):
    params = {
        "protocolVersion": LEGACY,
        "capabilities": capabilities,
        "clientInfo": {"name": "test", "version": "1"},
    }
    reply = await http.post("/mcp", **legacy(None, id=0, method="initialize", params=params))
    return reply.headers["mcp-session-id"]


async def messages(reply):
    """Those of a streamed reply, as they come."""
    async for line in reply.aiter_lines():
        if line.startswith("data:"):
            yield json.loads(line[5:])


def code(result):
    assert result.is_error, result
    return result.meta["waypost/error"]["code"]
