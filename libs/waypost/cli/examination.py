"""The checks of `waypost doctor`. Each takes those before it to have passed."""

import re
import socket
import ssl
import time
import urllib.request
from collections.abc import AsyncIterator
from email.message import Message
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode, urlsplit

import msgspec

from waypost import telemetry
from waypost.client.client import Link
from waypost.client.connection import Connection, is_local
from waypost.discovery import Replicas
from waypost.errors import Error
from waypost.settings import locate, setting
from waypost.wire.checkup import Checkup, Finding
from waypost.wire.models import new_id

Checks = AsyncIterator[tuple[str, Finding]]

_REPLY_SECONDS = 20
# Half of what the registry forgives in a token.
_SKEW_SECONDS = 30
_CHECK_URL = "Check WAYPOST_URL, and that the registry is running; `waypost up` starts a local one."


async def examine(name: str) -> Checks:
    """The caller stops at the first finding that is wrong."""
    try:
        address, _ = locate(token="not needed yet")
        urls = await Replicas(address).known()
    except Error as error:
        yield "address", Finding("wrong", error.message)
        return
    for url in urls:
        for check in _way_to(url := re.sub(r"^ws", "http", url)):
            yield check
        async for check in _replica(address, url, name):
            yield check


class _Reply(NamedTuple):
    status: int
    headers: Message
    body: bytes

    @property
    def refusal(self) -> str:
        try:
            return str(msgspec.json.decode(self.body)["error"]["message"])
        except ValueError, KeyError, TypeError:
            return f"The reply has the status {self.status}, and is not the registry's."


class _Staying(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: object) -> None:
        """A token must not follow a redirect."""


def _request(method: str, url: str, token: str = "", body: bytes | None = None) -> _Reply:
    request = urllib.request.Request(url, body, {"authorization": f"Bearer {token}"} if token else {})
    request.method = method
    proxies = urllib.request.ProxyHandler({} if is_local(url) else None)
    try:
        reply = urllib.request.build_opener(_Staying, proxies).open(request, timeout=_REPLY_SECONDS)
    except HTTPError as refused:
        reply = refused
    with reply:
        return _Reply(reply.status, reply.headers, reply.read(2**20))


def _way_to(url: str) -> list[tuple[str, Finding]]:
    """The address and TLS, which one request tries together."""
    reached = ("address", Finding("ok", url))
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError
        reply = _request("GET", f"{url}/healthz")
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, ssl.SSLError):
            return [reached, ("TLS", Finding("wrong", _tls_fault(cause)))]
        return [("address", Finding("wrong", _address_fault(url, cause)))]
    if reply.status != 200 or b'"status":"ok"' not in reply.body:
        moved = reply.headers.get("location", "").removesuffix("/healthz")
        fault = f"leads on to {moved}" if moved else f"answers, but not as a registry (status {reply.status})"
        return [("address", Finding("wrong", f"{url} {fault}. {_CHECK_URL}"))]
    if parts.scheme == "https":
        tls = Finding("ok", "The certificate is trusted.")
    elif re.fullmatch(r"localhost|127(\.\d+){3}|::1", parts.hostname):
        tls = Finding("ok", "Not used, and not needed on this machine.")
    else:
        tls = Finding(
            "warning", "Not used, so tokens can be read on the way. Put TLS in front of the registry."
        )
    return [reached, ("TLS", tls)]


def _address_fault(url: str, cause: object) -> str:
    if isinstance(cause, ValueError):
        return f"{url!r} is not an address. Set WAYPOST_URL to one such as http://host:8700."
    if isinstance(cause, socket.gaierror):
        return f"The host of {url} is unknown ({cause.strerror}). Check its spelling in WAYPOST_URL, and DNS."
    if isinstance(cause, ConnectionResetError | HTTPException) and url.startswith("http:"):
        return f"{url} does not speak plain HTTP. If it has TLS, use https://. If it is gRPC, use the other port."
    return f"{url} cannot be reached ({cause}). {_CHECK_URL}"


def _tls_fault(error: ssl.SSLError) -> str:
    if not isinstance(error, ssl.SSLCertVerificationError):
        return f"The handshake failed ({error.reason}). If the registry has no TLS in front, use http://."
    if "mismatch" in error.verify_message:
        remedy = "Use a name that it lists in WAYPOST_URL, or issue it for this one."
    elif re.search("expired|not yet valid", error.verify_message):
        remedy = "Renew it or, if this machine's date is wrong, set that."
    else:
        remedy = (
            "For a private authority, name its file in SSL_CERT_FILE and GRPC_DEFAULT_SSL_ROOTS_FILE_PATH."
        )
    return f"The certificate is refused: {error.verify_message.rstrip('.')}. {remedy}"


async def _replica(address: str, url: str, name: str) -> Checks:
    try:
        _, token = locate(address)
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise Error(
                "unauthenticated", "WAYPOST_TOKEN must hold only the token: no 'Bearer', quotes or spaces."
            )
        sent = time.time()
        reply = _request("GET", f"{url}/v1/checkup?{urlencode({'name': name})}", token)
        if reply.status != 200:
            raise Error("unauthenticated", f"{reply.refusal} {_token_remedy(reply, sent)}".rstrip())
    except Error as error:
        yield "token", Finding("wrong", error.message)
        return
    checkup = msgspec.json.decode(reply.body, type=Checkup)
    skew = _skew(checkup.time, sent)
    yield "token", checkup.token
    yield "clock", Finding("wrong", skew) if skew else Finding("ok", "It agrees with the registry's.")
    link = Link(Connection(url, token, patience=0))
    try:
        yield "registration", await _registration(link.connection, checkup)
        yield "scopes", checkup.scopes
        yield "database", checkup.database
        yield "files", await _files(link, url, token)
    finally:
        await link.close()
    yield "bus", checkup.bus
    yield "collector", _collector(checkup.collector)


def _token_remedy(reply: _Reply, sent: float) -> str:
    if reply.status != 401:
        return ""
    # A clock that is wrong makes a good token look old, or not yet valid.
    if (date := reply.headers["date"]) and (skew := _skew(parsedate_to_datetime(date).timestamp(), sent)):
        return skew
    if "not yet valid" in reply.refusal:
        return "The clock of the machine that made it is ahead. Set that by NTP, and make a new one."
    if setting("TOKEN"):
        return "Put one from `waypost token`, or from your identity provider, in WAYPOST_TOKEN."
    return "For a new local token, run `waypost down` and `waypost up`."


def _skew(theirs: float, sent: float) -> str | None:
    """`theirs` was read at some time between `sent` and now."""
    ahead, behind = sent - theirs, theirs - time.time()
    if max(ahead, behind) <= _SKEW_SECONDS:
        return None
    gap = f"{ahead:.0f} s ahead of" if ahead > 0 else f"{behind:.0f} s behind"
    return f"This machine's clock is {gap} the registry's, which spoils tokens and traces. Set both by NTP."


async def _registration(connection: Connection, checkup: Checkup) -> Finding:
    # A replica without its database closes its sockets, and that has a check of its own.
    if checkup.database.verdict == "ok":
        try:
            await connection.open()
        except Error as error:
            remedy = "Agents and the SDK need one: have the proxy in front pass on upgrades at /mcp."
            return Finding("wrong", f"HTTP works, but no WebSocket opens. {error.message} {remedy}")
    return checkup.registration


async def _files(link: Link, url: str, token: str) -> Finding:
    """In by HTTP and out by gRPC, which tells a fault of the store from one of that port."""
    data = new_id().encode()
    stored = _request("POST", f"{url}/v1/files?name=doctor.txt", token, data)
    if stored.status != 200:
        remedy = "Check the registry's WAYPOST_FILES_URL: that it exists, has room, and may be written."
        return Finding("wrong", f"{stored.refusal} {remedy}")
    id = msgspec.json.decode(stored.body)["file_id"]
    try:
        if b"".join([chunk async for chunk in link.streams().download(id, ())]) != data:
            return Finding("wrong", "A file came back changed. Check the proxy in front of the registry.")
    except Error as error:
        remedy = (
            "Files and updates need that port: open it, or set the registry's WAYPOST_GRPC_URL to its way in."
        )
        return Finding("wrong", f"{error.message} {remedy}")
    finally:
        _request("DELETE", f"{url}/v1/files/{id}", token)
    return Finding("ok", "One was stored by HTTP, read back by gRPC, and deleted.")


def _collector(registrys: Finding) -> Finding:
    """Agents that are started from here send their spans where this environment says."""
    try:
        if registrys.verdict == "ok" and telemetry.collector_answers() is False:
            return Finding(
                "wrong", f"The spans of agents that start here are lost. {telemetry.COLLECTOR_REMEDY}"
            )
    except Error as error:
        return Finding("wrong", error.message)
    return registrys
