"""Keeps an instance's lease while a handler blocks its event loop."""

import contextlib
import threading
import time

import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from waypost.client.connection import Connection
from waypost.errors import Error
from waypost.wire.methods import HEARTBEAT
from waypost.wire.work import HEARTBEAT_SECONDS, Heartbeat


class Watchdog(threading.Thread):
    def __init__(self, connection: Connection, instance: str) -> None:
        super().__init__(name="waypost-watchdog", daemon=True)
        self._connection = connection
        self._heartbeat = {"jsonrpc": "2.0", "id": 1, "method": HEARTBEAT.name, "params": Heartbeat(instance)}
        self.loop_seen = time.monotonic()
        self.stopped = threading.Event()

    def run(self) -> None:
        while not self.stopped.wait(HEARTBEAT_SECONDS):
            blocked = time.monotonic() - self.loop_seen
            # A loop that stays blocked past the step limit is hung, and its work should move on.
            if HEARTBEAT_SECONDS + 1 < blocked < self._connection.info.limits.max_step_seconds:
                with (
                    contextlib.suppress(OSError, WebSocketException, Error),
                    connect(**self._connection.dial_options) as socket,
                ):
                    socket.send(msgspec.json.encode(self._heartbeat), text=True)
                    socket.recv(HEARTBEAT_SECONDS)
