"""The requests that the door answers."""

import importlib.metadata
from collections.abc import Awaitable, Callable

from mcp_types import SERVER_INFO_META_KEY
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS, LATEST_HANDSHAKE_VERSION, MODERN_PROTOCOL_VERSIONS

from waypost_registry.doors.mcp import changes, listing, prompts, resources, tools
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Json
from waypost_registry.doors.mcp.sessions import new_session

_SERVER = {"name": "waypost", "version": importlib.metadata.version("waypost")}
_ABOUT = {
    "capabilities": {
        "tools": {"listChanged": True},
        "prompts": {"listChanged": True},
        "resources": {"listChanged": True, "subscribe": True},
        "completions": {},
        "logging": {},
    },
    "instructions": (
        "These tools are the actions of a mesh of agents. A call that changes something is a durable task. If it "
        "is slow or waits for a person, the result names the task: get its outcome with mesh_get_task, and do not "
        "call the tool again. After a lost connection, repeat a call with the same idempotency_key."
    ),
}
_CACHEABLE = {"server/discover", "resources/read", *listing.LISTS}


def stamped(method: str, result: Json) -> Json:
    """With what revision 2026-07-28 wants on every result."""
    result.setdefault("_meta", {})[SERVER_INFO_META_KEY] = _SERVER
    if result.setdefault("resultType", "complete") == "complete" and method in _CACHEABLE:
        result |= {"ttlMs": 0, "cacheScope": "private"}
    return result


async def _discover(exchange: Exchange) -> Json:
    return {"supportedVersions": MODERN_PROTOCOL_VERSIONS, **_ABOUT}


async def _initialize(exchange: Exchange) -> Json:
    wanted = exchange.params["protocolVersion"]
    exchange.reply_headers["mcp-session-id"] = new_session(exchange.params["capabilities"])
    version = wanted if wanted in HANDSHAKE_PROTOCOL_VERSIONS else LATEST_HANDSHAKE_VERSION
    return {"protocolVersion": version, "serverInfo": _SERVER, **_ABOUT}


async def _ping(exchange: Exchange) -> Json:
    return {}


async def _set_log_level(exchange: Exchange) -> Json:
    if exchange.session:
        exchange.sessions.set_log_level(exchange.session, exchange.params["level"])
    return {}


HANDLERS: dict[str, Callable[[Exchange], Awaitable[Json]]] = {
    "server/discover": _discover,
    "initialize": _initialize,
    "ping": _ping,
    "logging/setLevel": _set_log_level,
    "tools/call": tools.call,
    "prompts/get": prompts.get,
    "completion/complete": prompts.complete,
    "resources/read": resources.read,
    "resources/subscribe": changes.subscribe,
    "resources/unsubscribe": changes.unsubscribe,
    "subscriptions/listen": changes.listen,
    **{method: listing.pager(method) for method in listing.LISTS},
}
