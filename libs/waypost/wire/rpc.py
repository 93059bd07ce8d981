"""One end of a JSON-RPC 2.0 conversation. It takes frames and gives frames, and owns no socket."""

import asyncio
import contextlib
import itertools
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from msgspec import Raw, Struct

from waypost.errors import Error, Unreachable, unexpected
from waypost.wire.methods import Method

MAX_IN_FLIGHT = 20_000
_BATCH_BYTES = 2**18
_PARSE_ERROR, _INVALID_REQUEST, _INVALID_PARAMS, _UNKNOWN_METHOD = -32700, -32600, -32602, -32601
_REFUSED = -32000
_CANCELLED = "notifications/cancelled"

Handler = Callable[[Raw], Awaitable[Any] | None]
"""Acts on a message's parameters at once, and returns what to await for the reply, if there is one."""


class _Cause(Struct, omit_defaults=True):
    code: str = "internal"
    resend: bool = False


class _Fault(Struct):
    code: int
    message: str
    data: _Cause = msgspec.field(default_factory=_Cause)


class _Cancelled(Struct):
    requestId: int | str


class _Message(Struct):
    id: int | str | None = None
    method: str | None = None
    params: Raw = Raw()
    result: Raw = Raw()
    error: _Fault | None = None


_decode = msgspec.json.Decoder(_Message | list[_Message]).decode
_encode = msgspec.json.Encoder().encode


def _check_room(open_requests: int) -> None:
    if open_requests >= MAX_IN_FLIGHT:
        raise Error("overloaded", f"The limit is {MAX_IN_FLIGHT:,} open requests on a connection.")


class Peer:
    def __init__(self, handlers: dict[str, Handler], *, batch: bool) -> None:
        """With `batch`, messages that are ready together leave in one frame, as an array."""
        self._handlers = handlers
        self._batch = batch
        self._ids = itertools.count(1)
        self._replies: dict[int | str | None, asyncio.Future[Raw]] = {}
        self._serving: dict[object, asyncio.Task[None]] = {}
        self._outbox: deque[bytes] = deque()
        self._ready = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self.unsent_bytes = 0
        self.closed = False

    async def request[P](self, method: Method[P, Any], params: P) -> Raw:
        if self.closed:
            raise Unreachable("The connection is closed.")
        id = next(self._ids)
        self._send({"jsonrpc": "2.0", "id": id, "method": method.name, "params": params})
        reply: asyncio.Future[Raw] = self._loop.create_future()
        self._replies[id] = reply
        try:
            return await reply
        except asyncio.CancelledError:
            self._send({"jsonrpc": "2.0", "method": _CANCELLED, "params": {"requestId": id}})
            raise
        finally:
            # A refusal's traceback leads back to its future, and that cycle would keep the request in memory.
            del self._replies[id], reply

    def check_room(self) -> None:
        """Refuse at once what the other end would, so that a flood's excess costs it nothing."""
        _check_room(len(self._replies))

    def notify[P](self, method: Method[P, Any], params: P) -> None:
        self._send({"jsonrpc": "2.0", "method": method.name, "params": params})

    def receive(self, frame: bytes | str) -> None:
        try:
            messages = _decode(frame)
        except (ValueError, RecursionError) as error:
            number = _INVALID_REQUEST if isinstance(error, msgspec.ValidationError) else _PARSE_ERROR
            return self._refuse(None, Error("invalid_input", f"The frame is not JSON-RPC: {error}."), number)
        for message in messages if isinstance(messages, list) else (messages,):
            if message.method is not None:
                self._accept(message.id, message.method, message.params)
            elif (reply := self._replies.get(message.id)) and not reply.done():
                if not (fault := message.error):
                    reply.set_result(message.result)
                elif fault.data.resend:
                    reply.set_exception(Unreachable(fault.message))
                else:
                    reply.set_exception(Error(fault.data.code, fault.message))
        return None

    async def next_frame(self) -> bytes:
        while not self._outbox:
            self._ready.clear()
            await self._ready.wait()
        parts = [self._outbox.popleft()]
        size = len(parts[0])
        while self._batch and self._outbox and size + len(self._outbox[0]) < _BATCH_BYTES:
            parts.append(self._outbox.popleft())
            size += len(parts[-1])
        self.unsent_bytes -= size
        return parts[0] if len(parts) == 1 else b"[%b]" % b",".join(parts)

    def close(self) -> None:
        self.closed = True
        self._outbox.clear()
        for task in self._serving.values():
            self._loop.call_soon(task.cancel)
        for reply in self._replies.values():
            if not reply.done():
                reply.set_exception(Unreachable("The connection closed before the reply came."))

    def _accept(self, id: int | str | None, method: str, params: Raw) -> None:
        if method == _CANCELLED:
            with contextlib.suppress(ValueError, KeyError):
                # Soon, so that a request from the same frame has started.
                self._loop.call_soon(
                    self._serving[msgspec.json.decode(params, type=_Cancelled).requestId].cancel
                )
            return
        if not (handler := self._handlers.get(method)):
            if id is not None:
                self._refuse(id, Error("not_found", f"There is no method {method[:80]!r}."), _UNKNOWN_METHOD)
            return
        try:
            if id is not None:
                _check_room(len(self._serving))
            if (work := handler(params)) is not None:
                place = work if id is None or id in self._serving else id
                self._serving[place] = self._loop.create_task(self._serve(id, work, place))
        except Error as error:
            if id is not None:
                self._refuse(id, error)

    async def _serve(self, id: int | str | None, work: Awaitable[Any], place: object) -> None:
        try:
            result = await work
            if id is not None:
                self._send({"jsonrpc": "2.0", "id": id, "result": {} if result is None else result})
        except Error as error:
            self._refuse(id, error)
        except Exception as cause:
            self._refuse(id, unexpected(cause))
        finally:
            del self._serving[place]

    def _refuse(self, id: int | str | None, error: Error, number: int | None = None) -> None:
        number = number or (_INVALID_PARAMS if error.code == "invalid_input" else _REFUSED)
        fault = _Fault(number, error.message, _Cause(error.code, isinstance(error, Unreachable)))
        self._send({"jsonrpc": "2.0", "id": id, "error": fault})

    def _send(self, message: dict[str, Any]) -> None:
        if not self.closed:
            data = _encode(message)
            self._outbox.append(data)
            self.unsent_bytes += len(data)
            self._ready.set()
