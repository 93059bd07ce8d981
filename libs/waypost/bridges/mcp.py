"""Outside MCP servers as agents of the mesh."""

import asyncio
import contextlib
import logging
from collections.abc import Mapping

from waypost import Agent
from waypost.bridges.mcp_actions import agent_of
from waypost.bridges.mcp_config import Server
from waypost.bridges.mcp_link import Link, first_of
from waypost.client.connection import Token

log = logging.getLogger("waypost.agent")

_POLL_SECONDS = 0.1


class Bridge(Agent):
    """Runs as one agent does, and serves an agent for each server."""

    def __init__(self, servers: Mapping[str, Server], tokens: Mapping[str, str]) -> None:
        """`tokens` are by agent, since each is bound to one name."""
        super().__init__(next(iter(servers)) if len(servers) == 1 else "mcp-bridge")
        self._servers = servers
        self._tokens = tokens

    async def serve(
        self, url: str | None = None, token: Token = None, *, stop: asyncio.Event | None = None
    ) -> None:
        stop = stop or asyncio.Event()
        try:
            async with asyncio.TaskGroup() as group:
                for name, server in self._servers.items():
                    group.create_task(_bridge(Link(name, server), url, self._tokens.get(name, token), stop))
        except ExceptionGroup as errors:
            raise first_of(errors) from None


async def _bridge(link: Link, url: str | None, token: Token, stop: asyncio.Event) -> None:
    async with asyncio.TaskGroup() as group:
        keeping = group.create_task(link.keep())
        await _serve(link, url, token, stop)
        keeping.cancel()


async def _serve(link: Link, url: str | None, token: Token, stop: asyncio.Event) -> None:
    """A version for each thing that the server offers in turn. While it is down there is none, so calls queue."""

    async def retire(outdated: asyncio.Event) -> None:
        # A drain has a time limit, so a long call gets to end first.
        while not stop.is_set() and (link.offers == offers or (link.offers and link.requests)):
            await _pause(stop)
        outdated.set()

    while not stop.is_set():
        if not (offers := link.offers):
            await _pause(stop)
        elif offers.server and offers.server.name == "waypost":
            # An IDE's file may well name this very mesh, whose tools would then multiply without end.
            log.warning("The MCP server %s is a Waypost mesh, and is left out", link.name)
            return
        else:
            outdated = asyncio.Event()
            retiring = asyncio.create_task(retire(outdated))
            try:
                await agent_of(link, offers).serve(url, token, stop=outdated)
            finally:
                retiring.cancel()


async def _pause(stop: asyncio.Event) -> None:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(stop.wait(), _POLL_SECONDS)
