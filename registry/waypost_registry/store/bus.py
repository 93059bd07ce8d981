"""NATS between replicas. Whatever it drops, the database makes up for, except in two-way streams."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from cryptography.exceptions import InvalidTag

from waypost_registry.store.cipher import Cipher

if TYPE_CHECKING:
    from nats.aio.msg import Msg

log = logging.getLogger("waypost.registry")

_SEAL_BYTES = 1024
_CONNECT_SECONDS = 5
_PAUSE_SECONDS = 0.5


class Bus:
    """Messages are encrypted, and subjects derive from the data secret, so meshes can share a server."""

    def __init__(self, url: str, cipher: Cipher) -> None:
        self._url = url
        self._cipher = cipher
        self._prefix = f"waypost.{cipher.hash('bus').hex()[:12]}"
        if url:
            # Not at the top: a mesh of one replica starts sooner and smaller without it.
            from nats import errors
            from nats.aio.client import Client

            self._client, self._failures = Client(), (errors.Error, OSError, InvalidTag)
        self._handlers: dict[str, Callable[[bytes], Awaitable[bytes | None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._reported: set[str] = set()

    @property
    def connected(self) -> bool:
        return bool(self._url) and self._client.is_connected

    @property
    def max_bytes(self) -> int:
        return self._client.max_payload - _SEAL_BYTES - 1

    def on(self, subject: str, handler: Callable[[bytes], Awaitable[bytes | None]]) -> None:
        """Handle other replicas' messages. What `handler` gives is the reply, or an empty one if it is too large."""
        self._handlers[subject] = handler

    def start(self) -> None:
        if self._url:
            self._spawn(self._stay_connected())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self.connected:
            await self._hang_up()

    def publish(self, subject: str, data: bytes) -> None:
        if self._fits(data):
            self._spawn(self._client.publish(f"{self._prefix}.{subject}", self._cipher.seal(data, "bus")))

    async def request(self, subject: str, data: bytes, seconds: float) -> bytes | None:
        """Another replica's reply, or None if the bus could not bring one."""
        if not self._fits(data):
            return None
        try:
            reply = await self._client.request(
                f"{self._prefix}.{subject}", self._cipher.seal(data, "bus"), seconds
            )
            return self._cipher.open(reply.data, "bus") or None
        except self._failures:
            return None

    def _fits(self, data: bytes) -> bool:
        return self.connected and len(data) <= self.max_bytes

    async def _stay_connected(self) -> None:
        """Each connection gets a client of its own. nats-py's reconnecting waits for a silent server without end."""
        try:
            servers = list(map(_server, self._url.replace(",", " ").split()))
        except ValueError:
            log.error("WAYPOST_NATS_URL cannot be used. It must be like nats://host:4222.")
            return
        for server in itertools.cycle(servers):
            self._client = type(self._client)()
            try:
                await asyncio.wait_for(self._connect(server), _CONNECT_SECONDS)
                self._reported.clear()
                log.info("Connected to NATS")
                while self.connected:
                    await asyncio.sleep(_PAUSE_SECONDS)
                cause = self._client.last_error
            except self._failures as error:
                cause = error
            await self._hang_up()
            self._report("NATS is out of reach, so replicas go through the database: %r", cause)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _connect(self, server: dict[str, Any]) -> None:
        await self._client.connect(
            **server,
            no_echo=True,
            allow_reconnect=False,
            ping_interval=2,
            # Without it, a publish waits for a frozen server once 2 MiB are unsent.
            flush_timeout=1,
            # So that a user who may use only `waypost.>` gets replies.
            inbox_prefix=f"{self._prefix}.inbox",
            error_cb=self._complained,
        )
        for subject in self._handlers:
            await self._client.subscribe(f"{self._prefix}.{subject}", cb=self._received)

    async def _hang_up(self) -> None:
        with contextlib.suppress(*self._failures):
            await asyncio.wait_for(self._client.close(), 1)

    async def _complained(self, error: Exception) -> None:
        if self.connected:
            self._report("NATS drops messages, which the database makes up for: %r", error)

    def _report(self, words: str, error: Exception | None) -> None:
        """Each once, until the next connection."""
        if words not in self._reported:
            self._reported.add(words)
            log.warning(words, error)

    async def _received(self, message: Msg) -> None:
        self._spawn(self._handle(message))

    async def _handle(self, message: Msg) -> None:
        handler = self._handlers[message.subject.removeprefix(f"{self._prefix}.")]
        reply = await handler(self._cipher.open(message.data, "bus")) or b""
        if message.reply:
            await message.respond(self._cipher.seal(reply if self._fits(reply) else b"", "bus"))

    def _spawn(self, work: Awaitable[None]) -> None:
        async def run() -> None:
            with contextlib.suppress(*self._failures):
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _server(url: str) -> dict[str, Any]:
    """As nats-py takes it, which would not decode the credentials in a URL."""
    parts = urlsplit(url if "://" in url else f"nats://{url}")
    if not parts.hostname or parts.port == 0:
        raise ValueError
    address = {"servers": [parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()]}
    if parts.password is not None:
        return address | {"user": unquote(parts.username or ""), "password": unquote(parts.password)}
    return address | {"token": parts.username and unquote(parts.username)}
