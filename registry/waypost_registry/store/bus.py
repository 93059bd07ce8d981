"""NATS between replicas. It only makes things quicker: whatever it drops, the database makes up for."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from cryptography.exceptions import InvalidTag

from waypost_registry.store.cipher import Cipher

if TYPE_CHECKING:
    from nats.aio.msg import Msg

log = logging.getLogger("waypost.registry")

_SEAL_BYTES = 1024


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
        self._reported = self._closing = False

    @property
    def connected(self) -> bool:
        return bool(self._url) and self._client.is_connected

    def on(self, subject: str, handler: Callable[[bytes], Awaitable[bytes | None]]) -> None:
        """Handle other replicas' messages. What `handler` gives is the reply, or an empty one if it is too large."""
        self._handlers[subject] = handler

    def start(self) -> None:
        if self._url:
            self._spawn(self._connect())

    async def close(self) -> None:
        self._closing = True
        for task in self._tasks:
            task.cancel()
        if self.connected:
            with contextlib.suppress(*self._failures):
                await asyncio.wait_for(self._client.close(), 1)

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
        return self.connected and len(data) + _SEAL_BYTES < self._client.max_payload

    async def _connect(self, pause: float = 0) -> None:
        await asyncio.sleep(pause)
        try:
            await self._client.connect(
                self._url.replace(",", " ").split(),
                no_echo=True,
                max_reconnect_attempts=-1,
                reconnect_time_wait=1,
                ping_interval=2,
                error_cb=self._failed,
                reconnected_cb=self._joined,
                closed_cb=self._dismissed,
            )
        except self._failures as error:
            # All that another try could mend is tried again inside.
            log.error("WAYPOST_NATS_URL cannot be used (%s). It must be like nats://host:4222.", error)
            return
        for subject in self._handlers:
            await self._client.subscribe(f"{self._prefix}.{subject}", cb=self._received)
        await self._joined()

    async def _dismissed(self) -> None:
        """The client ends for good on most errors that the server sends, such as a withdrawn password."""
        if not self._closing:
            await self._failed(self._client.last_error)
            self._client = type(self._client)()
            self._spawn(self._connect(pause=1))

    async def _joined(self) -> None:
        self._reported = False
        log.info("Connected to NATS")

    async def _failed(self, error: Exception | None) -> None:
        if not self._reported:
            self._reported = True
            log.warning("NATS is out of reach, so replicas go through the database: %r", error)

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
