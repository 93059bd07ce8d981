"""The private port for probes and Prometheus. Threads serve it, so it answers while the event loop is blocked."""

import asyncio
import contextlib
import functools
import logging
import socket
import socketserver
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from waypost.errors import Error
from waypost.settings import setting
from waypost.telemetry import metrics

log = logging.getLogger("waypost.health")


@dataclass(eq=False)
class _Served:
    ready: Callable[[], bool]
    hung_seconds: Callable[[], float]
    exposition: Callable[[], bytes]
    loop_seen: float = field(default_factory=time.monotonic)

    async def watch_loop(self) -> None:
        while True:
            self.loop_seen = time.monotonic()
            await asyncio.sleep(0.5)


# The agents of one process share its port.
_served: list[_Served] = []


@contextlib.contextmanager
def serving(
    ready: Callable[[], bool],
    hung_seconds: Callable[[], float],
    exposition: Callable[[], bytes] = metrics.exposition,
) -> Iterator[None]:
    """The process is alive until the running event loop has been blocked for `hung_seconds`."""
    _listen()
    served = _Served(ready, hung_seconds, exposition)
    watching = asyncio.create_task(served.watch_loop())
    _served.append(served)
    try:
        yield
    finally:
        _served.remove(served)
        watching.cancel()


@functools.cache
def _listen() -> None:
    host, port = setting("HEALTH_HOST") or "127.0.0.1", setting("HEALTH_PORT") or ""
    if not (port.strip().isdecimal() and int(port) < 2**16):
        raise Error("invalid_input", f"WAYPOST_HEALTH_PORT is {port!r}, not a port from 0 to 65535.")
    _Server.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        server = _Server((host, int(port)), _Handler)
    except OSError as error:
        raise Error("unavailable", f"WAYPOST_HEALTH_PORT {port} of {host} cannot be used: {error}") from None
    threading.Thread(target=server.serve_forever, args=[60], name="waypost-health", daemon=True).start()
    log.info("Health and metrics are on port %d of %s", server.server_address[1], host)


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    timeout = 10

    def do_GET(self) -> None:
        served = _served.copy()
        match self.path.partition("?")[0]:
            case "/healthz":
                now = time.monotonic()
                self._tell(all(now - each.loop_seen < each.hung_seconds() + 1 for each in served), "hung")
            case "/readyz":
                self._tell(bool(served) and all(each.ready() for each in served), "not ready")
            case "/metrics":
                self._reply(
                    200, served[0].exposition() if served else metrics.exposition(), metrics.MEDIA_TYPE
                )
            case _:
                self._reply(404, b"This port serves /healthz, /readyz and /metrics.\n", "text/plain")

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Probes come every few seconds."""

    def _tell(self, well: bool, otherwise: str) -> None:
        status = "ok" if well else otherwise
        self._reply(200 if well else 503, f'{{"status":"{status}"}}'.encode(), "application/json")

    def _reply(self, status: int, body: bytes, media_type: str) -> None:
        self.send_response(status)
        self.send_header("content-type", media_type)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
