"""One registry replica: the core behind its HTTP, WebSocket and gRPC doors."""

import asyncio
import contextlib
import gc
import logging
import signal
import socket
from collections.abc import Iterator
from importlib.metadata import version

import uvicorn
import uvloop
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.routing import WebSocketRoute

from waypost import telemetry
from waypost.errors import Error
from waypost_registry import console
from waypost_registry.consul.listing import listed
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import a2a, browsers, grpc, health, http, mcp, websocket
from waypost_registry.doors.draining import drain
from waypost_registry.doors.origins import Origins
from waypost_registry.settings import Settings

log = logging.getLogger("waypost.registry")


def run(settings: Settings) -> None:
    # One commit serves many traces, so each request has a span for its share of it instead.
    telemetry.configure("waypost-registry", version("waypost"), sql=False)
    uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    ipv6 = ":" in settings.host
    host = f"[{settings.host}]" if ipv6 else settings.host
    async with Mesh.open(settings) as mesh:
        streams = grpc.server(mesh)
        try:
            family = socket.AF_INET6 if ipv6 else socket.AF_INET
            listener = socket.create_server((settings.host, settings.port), family=family)
            grpc_port = streams.add_insecure_port(f"{host}:{settings.grpc_port}")
        except (OSError, RuntimeError) as error:
            ports = f"{settings.port} and {settings.grpc_port}"
            raise Error(
                "unavailable", f"The registry cannot listen on ports {ports} of {host}: {error}"
            ) from None
        mesh.info.grpc = settings.grpc_url or f":{grpc_port}"
        streams.add_generic_rpc_handlers([a2a.OverGrpc(mesh, f"http://{host}:{listener.getsockname()[1]}")])
        await streams.start()
        log.info(
            "Listening on http://%s:%d, with gRPC on port %d", host, listener.getsockname()[1], grpc_port
        )
        gc.freeze()
        pushing = asyncio.create_task(a2a.deliver_pushes(mesh))
        try:
            with health.port(mesh):
                async with listed(mesh, listener.getsockname()[1], grpc_port):
                    await _Server(mesh, settings).serve([listener])
        finally:
            pushing.cancel()
            await streams.stop(grace=2)


class _Server(uvicorn.Server):
    def __init__(self, mesh: Mesh, settings: Settings) -> None:
        app = Starlette(
            routes=[
                *a2a.routes,
                *http.routes,
                *mcp.routes,
                WebSocketRoute("/mcp", websocket.serve),
                *browsers.routes,
                *console.routes,
            ],
            exception_handlers={HTTPException: http.unrouted, Exception: http.failed},
        )
        app.state.mesh = self._mesh = mesh
        config = uvicorn.Config(
            Origins(app, settings.allowed_origins.replace(",", " ").split(), settings.public_url),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
            ws="websockets-sansio",
            ws_max_size=mesh.limits.max_frame_bytes,
            ws_per_message_deflate=False,
            # Leases judge who is alive. A ping would cut off an agent whose event loop is only busy.
            ws_ping_interval=None,
        )
        super().__init__(config)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Unlike uvicorn's own, this does not raise the signal again, which would skip the rest of the shutdown."""
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, self.handle_exit)
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await drain(self)
        self._mesh.signals.close()
        await super().shutdown(sockets)
