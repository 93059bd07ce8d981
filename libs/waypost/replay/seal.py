"""Keeps a candidate from reaching the mesh through a client of its own, which would find the replay's admin token."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, NoReturn
from unittest.mock import patch

from waypost.client.connection import Connection
from waypost.client.streams import Streams
from waypost.errors import Error
from waypost.replay.script import Request
from waypost.wire import methods
from waypost.wire.methods import Method

_CATALOGUE = (methods.DESCRIBE, methods.LIST_AGENTS, methods.SEARCH)
_RECORD = (
    *(methods.LIST_TASKS, methods.GET_TASK, methods.LIST_STEPS),
    *(methods.GET_RECORDING, methods.LIST_EXCHANGES, methods.READ_LOG),
)
_request = Connection.request


@contextlib.contextmanager
def reading_only(report: Callable[[Request], None] = lambda _: None) -> Iterator[None]:
    """Every connection of this process refuses all but what a replay itself reads."""

    def refuse(kind: str, name: str) -> NoReturn:
        report(Request(f"a client's own {kind}", name))
        raise Error("forbidden", f"A replay sends nothing into the mesh, so a client may not send {kind}.")

    async def request(connection: Connection, method: Method[Any, Any], params: Any) -> Any:
        if method not in (*_CATALOGUE, *_RECORD):
            refuse(method.name, getattr(params, "name", ""))
        return await _request(connection, method, params)

    async def upload(_: Streams, name: str, *rest: Any) -> NoReturn:
        refuse("upload", name)

    with patch.object(Connection, "request", request), patch.object(Streams, "upload", upload):
        yield
