"""Lets HTTP requests end before the registry stops. Unlike the SDK, a plain caller repeats nothing."""

import asyncio
import time

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_LONGEST_SECONDS = 10
# Closing an idle connection would lose a request that is on its way, so a caller in a loop gets time to send it.
_IDLE_SECONDS = 1


async def drain(server: uvicorn.Server) -> None:
    """Take no new connection, and end each with its next reply. Agents stay connected, to do the work."""
    for listener in server.servers:
        listener.close()
    started = time.monotonic()
    while (waited := time.monotonic() - started) < _LONGEST_SECONDS and not server.force_exit:
        connections = [
            each for each in server.server_state.connections if isinstance(each, HttpToolsProtocol)
        ]
        for connection in connections:
            connection.retire(within=0)
        busy = any(each.cycle and not each.cycle.response_complete for each in connections)
        if not (busy or (connections and waited < _IDLE_SECONDS)):
            return
        await asyncio.sleep(0.05)
