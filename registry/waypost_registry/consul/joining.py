"""Brings the MCP and A2A services that are tagged in Consul into the mesh, while they are healthy."""

import asyncio
import contextlib
import functools
import hashlib
import logging
import re
import time
from typing import NamedTuple

from waypost import Agent, health
from waypost.bridges.a2a import agent_from_card
from waypost.bridges.mcp import Bridge
from waypost.bridges.mcp_config import Server
from waypost.client.connection import Token
from waypost.discovery import Consul
from waypost.errors import Error
from waypost.settings import setting
from waypost_registry.core.auth import mint

log = logging.getLogger("waypost.consul")

_DEFAULT_PATHS = {"waypost-mcp": "/mcp", "waypost-a2a": ""}
_ROUND_SECONDS = 2
_RETRY_SECONDS = 10
_TOKEN_SECONDS = 3600


class _Outsider(NamedTuple):
    agent: str
    tag: str
    url: str


class Joiner(Agent):
    """Runs as one agent does, and serves an instance for each instance in Consul."""

    def __init__(self, consul_url: str, signing_secret: str) -> None:
        super().__init__("consul")
        self._consul = Consul(consul_url)
        self._secret = signing_secret

    async def serve(
        self, url: str | None = None, token: Token = None, *, stop: asyncio.Event | None = None
    ) -> None:
        stop, trouble = stop or asyncio.Event(), False
        joined: dict[_Outsider, asyncio.Event] = {}
        with health.serving(lambda: True, lambda: 60) if setting("HEALTH_PORT") else contextlib.nullcontext():
            async with asyncio.TaskGroup() as bridges:
                log.info("Watching Consul for services tagged %s", " or ".join(_DEFAULT_PATHS))
                while not stop.is_set():
                    try:
                        found, trouble = await asyncio.to_thread(self._find), False
                    except Error as error:
                        if not trouble:
                            log.warning("%s Those that have joined stay.", error.message)
                        found, trouble = set(joined), True
                    for outsider in joined.keys() - found:
                        joined.pop(outsider).set()
                    for outsider in found - joined.keys():
                        joined[outsider] = asyncio.Event()
                        bridges.create_task(self._bridge(outsider, url, joined[outsider]))
                    await _pause(stop, _ROUND_SECONDS)
                for gone in joined.values():
                    gone.set()

    def _find(self) -> set[_Outsider]:
        with self._consul.api() as api:
            _, services = api.catalog.services()
        return {
            _Outsider(_agent_name(service), tag, f"{origin}/{meta.get('path', path).lstrip('/')}")
            for service, tags in services.items()
            for tag, path in _DEFAULT_PATHS.items()
            if tag in tags
            for origin, meta in self._consul.healthy(service, tag).items()
        }

    async def _bridge(self, outsider: _Outsider, url: str | None, gone: asyncio.Event) -> None:
        def token() -> str:
            return _token(self._secret, outsider.agent, time.time() // (_TOKEN_SECONDS / 2))

        while not gone.is_set():
            try:
                agent = await asyncio.to_thread(_agent_for, outsider)
                await agent.serve(url, token, stop=gone)
                return
            except Exception as error:
                # One service's fault must not end the others' bridges.
                log.warning("%s at %s cannot join: %s", outsider.agent, outsider.url, error)
            await _pause(gone, _RETRY_SECONDS)


def _agent_name(service: str) -> str:
    """With the prefix, whoever may register in Consul still cannot take over an agent such as finance."""
    # Consul ignores case, but tells `a_b` from `a-b`, and one must not get the other's calls and credential.
    name = f"consul-{service.lower()}"
    plain = re.sub("[^a-z0-9]", "-", name)[:63].rstrip("-")
    return name if plain == name else f"{plain[:54]}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _agent_for(outsider: _Outsider) -> Agent:
    credential = setting(f"{outsider.agent.upper().replace('-', '_')}_BEARER")
    if outsider.tag == "waypost-a2a":
        return agent_from_card(outsider.url, outsider.agent, credential)
    headers = {"authorization": f"Bearer {credential}"} if credential else {}
    return Bridge({outsider.agent: Server.model_validate({"url": outsider.url, "headers": headers})}, {})


@functools.lru_cache(1024)
def _token(secret: str, agent: str, period: float) -> str:
    """A new one for each period. It has no scope: a bridge only serves."""
    return mint(secret, f"agent:{agent}", [], _TOKEN_SECONDS, agent)


async def _pause(stop: asyncio.Event, seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(stop.wait(), seconds)
