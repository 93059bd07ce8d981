"""Notices that a list has changed, or a resource. An agent tells of the latter by publishing `resource_updated`."""

import asyncio
import contextlib
import hashlib
from collections.abc import Callable, Iterable

from mcp.shared.subscriptions import SUBSCRIPTION_ID_META_KEY

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Listen
from waypost_registry.doors.mcp import listing, resources
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Json
from waypost_registry.rules.access import Caller

_EVENT = "resource_updated"
# The door itself listens, and passes on only the URIs that the caller may read and has asked about.
_LISTENER = Caller("mcp", (f"mesh:subscribe:{_EVENT}",))
_KINDS = ("tools", "prompts", "resources")
_LOOK_SECONDS = 1


async def listen(exchange: Exchange) -> Json:
    """`subscriptions/listen`, of revision 2026-07-28."""
    wanted, meta = exchange.params["notifications"], {"_meta": {SUBSCRIPTION_ID_META_KEY: exchange.id}}
    await exchange.mesh.catalogue.refresh()
    kinds = [kind for kind in _KINDS if wanted.get(f"{kind}ListChanged")]
    uris = [uri for uri in wanted.get("resourceSubscriptions") or () if _may_read(exchange, uri)]
    agreed: Json = {f"{kind}ListChanged": True for kind in kinds} | (
        {"resourceSubscriptions": uris} if uris else {}
    )
    watcher = await _Watcher.open(exchange, kinds, lambda: uris, meta)
    await exchange.notify("notifications/subscriptions/acknowledged", {"notifications": agreed, **meta})
    await watcher.run()
    return meta


async def of_session(exchange: Exchange) -> Json:
    """The stream that a client of the 2025 revisions opens with GET."""
    watcher = await _Watcher.open(
        exchange, _KINDS, lambda: exchange.sessions.wishes(exchange.session or "").resources, {}
    )
    await exchange.write(b": open\n\n")
    with contextlib.suppress(Error):
        await watcher.run()
    return {}


async def subscribe(exchange: Exchange) -> Json:
    if not exchange.session:
        raise Error("invalid_input", "A subscription needs the session that `initialize` gives.")
    await exchange.mesh.catalogue.refresh()
    resources.find(exchange, exchange.params["uri"])
    exchange.sessions.subscribe(exchange.session, exchange.params["uri"])
    return {}


async def unsubscribe(exchange: Exchange) -> Json:
    if exchange.session:
        exchange.sessions.unsubscribe(exchange.session, exchange.params["uri"])
    return {}


def _may_read(exchange: Exchange, uri: str) -> bool:
    try:
        return bool(resources.find(exchange, uri))
    except Error:
        return False


class _Watcher:
    def __init__(
        self, exchange: Exchange, kinds: Iterable[str], uris: Callable[[], Iterable[str]], meta: Json
    ):
        self._exchange = exchange
        self._uris = uris
        self._meta = meta
        self._changed = exchange.mesh.catalogue.changed
        self._lists = {kind: self._digest(kind) for kind in kinds}
        self._events = Listen([_EVENT], None, 0)

    @classmethod
    async def open(
        cls, exchange: Exchange, kinds: Iterable[str], uris: Callable[[], Iterable[str]], meta: Json
    ) -> _Watcher:
        watcher = cls(exchange, kinds, uris, meta)
        await watcher._tell_of_resources()
        return watcher

    async def run(self) -> None:
        """Until the registry shuts down, or the token is no longer good."""
        exchange, mesh = self._exchange, self._exchange.mesh
        while not mesh.signals.closing:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LOOK_SECONDS)
            mesh.auth.check(exchange.caller)
            if self._changed.is_set():
                self._changed = mesh.catalogue.changed
                before, self._lists = self._lists, {kind: self._digest(kind) for kind in self._lists}
                for kind in (kind for kind in before if before[kind] != self._lists[kind]):
                    await exchange.notify(f"notifications/{kind}/list_changed", self._meta)
            if self._uris():
                await self._tell_of_resources()

    def _digest(self, kind: str) -> bytes:
        lists = [
            items(self._exchange) for method, (_, items) in listing.LISTS.items() if method.startswith(kind)
        ]
        return hashlib.sha256(values.encode([sorted(each.items()) for each in lists])).digest()

    async def _tell_of_resources(self) -> None:
        page = await self._exchange.mesh.listeners.listen(_LISTENER, self._events)
        self._events.after = page.cursor
        updated = [
            data.get("uri") for event in page.events if isinstance(data := values.decode(event.data), dict)
        ]
        for uri in [uri for uri in self._uris() if uri in updated]:
            await self._exchange.notify("notifications/resources/updated", {"uri": uri, **self._meta})
