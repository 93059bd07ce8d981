"""A WebSocket to the registry that comes back by itself."""

import asyncio
import contextlib
import logging
import random
from collections.abc import Awaitable, Callable, Iterator
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException
from websockets.typing import Subprotocol

from waypost.discovery import Replicas
from waypost.errors import Error, Unreachable
from waypost.settings import locate
from waypost.wire.methods import DESCRIBE, REFRESH, Method
from waypost.wire.models import BATCH_HEADER, SUBPROTOCOL, Limits, MeshInfo, Nothing, Refresh
from waypost.wire.rpc import Handler, Peer

log = logging.getLogger("waypost.connection")


Token = str | Callable[[], str] | None
"""A function is asked again whenever a token is needed, so it can give a fresh one."""


def backoff() -> Iterator[float]:
    """Pauses that grow, with jitter so that a crowd does not return at once. All fit in a lease's grace."""
    ceiling = 0.05
    while True:
        yield random.uniform(ceiling / 2, ceiling)
        ceiling = min(ceiling * 2, 2)


def is_local(url: str) -> bool:
    """Such an address is dialled directly: a proxy in the environment would get the token, and not reach it."""
    host = urlsplit(url).hostname or ""
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


class Patience:
    """Pauses between the tries of one request, until an outage has lasted `seconds`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._since = self._last = float("-inf")
        self._pauses = backoff()

    async def pause(self, error: Unreachable) -> None:
        now = asyncio.get_running_loop().time()
        # A try that held for a while, as a long wait for a task does, ended the earlier outage.
        if now - self._last > 15:
            self._since, self._pauses = now, backoff()
        self._last = now
        if now - self._since >= self._seconds:
            raise Error(
                error.code, f"{error.message} The request may have happened: repeat it with the same key."
            )
        await asyncio.sleep(next(self._pauses))


class Connection:
    def __init__(
        self,
        url: str | None,
        token: Token,
        *,
        patience: float,
        handlers: dict[str, Handler] | None = None,
        greet: Callable[[Peer], Awaitable[None]] | None = None,
    ) -> None:
        """`greet` runs on each new socket before any other request."""
        self._token = token
        self._address, self._token_sent = locate(url, token() if callable(token) else token)
        self._replicas = Replicas(self._address)
        self.url = self._address
        self._handlers = handlers or {}
        self._greet = greet
        self._peer: Peer | None = None
        self._connected = asyncio.Event()
        self._failure: Error = Unreachable("The client is not connected. Use it in `async with`.")
        self._keeper: asyncio.Task[None] | None = None
        self.patience = patience
        self.info = MeshInfo("", Limits())

    @property
    def connected(self) -> bool:
        return self._peer is not None

    @property
    def token(self) -> str:
        # Looked up each time, so that a mounted token can be replaced.
        return locate(self._address, self._token() if callable(self._token) else self._token)[1]

    @property
    def authorization(self) -> str:
        return f"Bearer {self.token}"

    @property
    def dial_options(self) -> dict[str, Any]:
        return {
            "uri": f"{self.url.replace('http', 'ws', 1)}/mcp",
            "subprotocols": [Subprotocol(SUBPROTOCOL)],
            "additional_headers": {"authorization": self.authorization, BATCH_HEADER: "1"},
            "proxy": None if is_local(self.url) else True,
            "compression": None,
            "max_size": None,
            "close_timeout": 1,
        }

    async def open(self, *, insist: bool = False) -> None:
        """Connect. Unless told to `insist`, a registry that is down now is an error."""
        self._keeper = asyncio.create_task(self._keep(insist))
        try:
            await self._connected.wait()
            if self._keeper.done():
                raise self._failure
        except BaseException:
            await self.close()
            raise

    async def lost(self) -> None:
        """Raise the refusal that ends the connection for good, when it comes."""
        assert self._keeper
        await asyncio.wait([self._keeper])
        raise self._failure

    async def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
            self._failure = Error("unavailable", "The client is closed.")

    async def request[P, R](self, method: Method[P, R], params: P) -> R:
        """Every method is safe to repeat, so one whose reply is lost is sent again."""
        patience, refreshed = None, False
        while True:
            try:
                return method.result(await (self._peer or await self._next_peer()).request(method, params))
            except Unreachable as error:
                patience = patience or Patience(self.patience)
                await patience.pause(error)
            except Error as error:
                if error.code != "unauthenticated" or refreshed or not await self.refresh(force=True):
                    raise
                refreshed = True

    async def refresh(self, *, force: bool = False) -> bool:
        """Give the registry the newest token without closing the socket. False if it was not taken."""
        with contextlib.suppress(Error):
            if self._peer and ((token := self.token) != self._token_sent or force):
                await self._peer.request(REFRESH, Refresh(token))
                self._token_sent = token
                return True
        return False

    def check_room(self) -> None:
        if self._peer:
            self._peer.check_room()

    def notify[P](self, method: Method[P, Any], params: P) -> None:
        if self._peer:
            self._peer.notify(method, params)

    async def _next_peer(self) -> Peer:
        if not self._keeper or self._keeper.done():
            raise Error(self._failure.code, self._failure.message)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._connected.wait(), 1)
        if not self._peer:
            raise Unreachable(self._failure.message)
        return self._peer

    async def _keep(self, insist: bool) -> None:
        pauses, reported = backoff(), False
        try:
            while True:
                try:
                    self.url = await self._replicas.next()
                    await self._converse()
                    insist, pauses, reported = True, backoff(), False
                    self._failure = Unreachable(f"The connection to {self.url} was lost.")
                except Error as error:
                    self._failure = error
                    going_on = insist or not self._replicas.all_tried
                    if not (going_on and error.code in ("unavailable", "overloaded")):
                        return
                if not reported:
                    log.warning("%s Trying again.", self._failure.message)
                    reported = True
                await asyncio.sleep(next(pauses))
        finally:
            self._connected.set()

    async def _converse(self) -> None:
        """Serve one socket until it closes. Raises if it never became usable."""
        socket = await self._dial()
        peer = Peer(self._handlers, batch=True)
        reader = asyncio.create_task(_read(socket, peer))
        writer = asyncio.create_task(_write(socket, peer))
        try:
            self.info = DESCRIBE.result(await peer.request(DESCRIBE, Nothing()))
            if self._greet:
                await self._greet(peer)
            self._peer = peer
            self._connected.set()
            await reader
        finally:
            self._peer = None
            self._connected.clear()
            reader.cancel()
            writer.cancel()
            peer.close()
            await socket.close()

    async def _dial(self) -> ClientConnection:
        try:
            return await connect(**self.dial_options, open_timeout=3, ping_interval=2, ping_timeout=6)
        except InvalidURI, ValueError:
            raise Error(
                "invalid_input", f"{self.url!r} is not an address such as http://host:8700."
            ) from None
        except InvalidStatus as error:
            try:
                refusal = msgspec.json.decode(error.response.body)["error"]
                raise Error(refusal["code"], refusal["message"]) from None
            except ValueError, KeyError, TypeError:
                raise Unreachable(f"{self.url} did not answer as a Waypost registry ({error}).") from None
        except (OSError, WebSocketException) as error:
            remedy = " `waypost up` starts the local mesh." if "//127.0.0.1:" in self.url else ""
            raise Unreachable(
                f"The registry at {self.url} cannot be reached ({error or 'timed out'}).{remedy}"
            ) from None


async def _read(socket: ClientConnection, peer: Peer) -> None:
    try:
        while True:
            peer.receive(await socket.recv(decode=False))
    except ConnectionClosed:
        peer.close()


async def _write(socket: ClientConnection, peer: Peer) -> None:
    with contextlib.suppress(ConnectionClosed):
        while True:
            await socket.send(await peer.next_frame(), text=True)
