"""Where the registry's replicas are: in a list, or in Consul."""

import asyncio
import contextlib
import os
import re
import time
from collections.abc import Iterator
from typing import Any

from waypost.errors import Error, Unreachable, missing_extra
from waypost.settings import setting

_CONSUL_URL = re.compile(
    r"(?P<scheme>consul|(?:consul\+)?https?)://(?P<host>[\w.-]+|\[[\da-f:.]+\])(?::(?P<port>\d{1,5}))?"
    r"(?:/(?P<service>[a-z0-9-]+))?/?",
    re.IGNORECASE,
)
_TIMEOUT_SECONDS = 3
# Short, since an instance that is slow to come back loses its tasks.
_REFRESH_SECONDS = 0.3


class Consul:
    """Its calls block, so they belong in a thread."""

    def __init__(self, url: str) -> None:
        """The path of `url` names the replicas' service."""
        try:
            import consul
        except ImportError as error:
            raise missing_extra("consul", error) from None
        if not (parts := _CONSUL_URL.fullmatch(url.strip())):
            raise Error(
                "invalid_input",
                "Consul's address must be like consul://host:8500, with an optional /service. "
                "Its token goes in WAYPOST_CONSUL_TOKEN.",
            )
        self.host, self.port = parts["host"], int(parts["port"] or 8500)
        self.service = parts["service"] or "waypost"
        self._scheme = "https" if parts["scheme"].lower().endswith("https") else "http"
        self._library = consul

    @contextlib.contextmanager
    def api(self) -> Iterator[Any]:
        """py-consul's client, made anew so that a mounted token can be replaced."""
        where, failures = f"Consul at {self.host}:{self.port}", self._library.exceptions
        token = setting("CONSUL_TOKEN")
        if token and not re.fullmatch(r"[!-~]+", token):
            raise Error("invalid_input", "WAYPOST_CONSUL_TOKEN must be one word of ASCII.")
        api = self._library.Consul(
            self.host,
            self.port,
            token,
            self._scheme,
            verify=os.environ.get("CONSUL_CACERT"),
            connections_timeout=_TIMEOUT_SECONDS,
        )
        try:
            with api.http.session:
                yield api
        except failures.ACLPermissionDenied:
            raise Unreachable(f"{where} refuses this. Check WAYPOST_CONSUL_TOKEN and its policy.") from None
        except (OSError, failures.ConsulException) as error:
            raise Unreachable(f"{where} cannot be used ({str(error)[:300]}).") from None

    def healthy(self, service: str, tag: str | None = None) -> dict[str, dict[str, str]]:
        """The origin of each passing instance, with its metadata."""
        with self.api() as api:
            _, entries = api.health.service(service, passing=True, tag=tag)
        found = {}
        for entry in entries:
            meta = entry["Service"].get("Meta") or {}
            host = entry["Service"]["Address"] or entry["Node"]["Address"]
            scheme = "https" if meta.get("scheme") == "https" else "http"
            found[f"{scheme}://{f'[{host}]' if ':' in host else host}:{entry['Service']['Port']}"] = meta
        return found


class Replicas:
    def __init__(self, address: str) -> None:
        self._consul = Consul(address) if re.match(r"(?i)\s*consul(\+https?)?://", address) else None
        listed = [] if self._consul else address.split(",")
        self._tried = {each.strip().rstrip("/"): 0.0 for each in listed}

    @property
    def all_tried(self) -> bool:
        return all(self._tried.values())

    async def known(self) -> list[str]:
        if self._consul:
            try:
                async with asyncio.timeout(_REFRESH_SECONDS if self._tried else None):
                    await asyncio.to_thread(self._look_up, self._consul)
            except Unreachable, TimeoutError:
                # Those last seen may well be there still.
                if not self._tried:
                    raise
        return list(self._tried)

    async def next(self) -> str:
        """The one that was tried longest ago."""
        url = min(await self.known(), key=lambda url: self._tried.get(url, 0.0))
        self._tried[url] = time.monotonic()
        return url

    def _look_up(self, consul: Consul) -> None:
        """An answer that comes too late for this try still serves the next."""
        found = list(consul.healthy(consul.service))
        if not found:
            raise Unreachable(f"Consul lists no healthy {consul.service!r} that its token may read.")
        # An order of its own for each client, so that they spread out.
        found.sort(key=lambda url: hash(f"{id(self)} {url}"))
        self._tried = {url: self._tried.get(url, 0.0) for url in found}
