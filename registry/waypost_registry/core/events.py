"""Stored events: listening to them by cursor, and matching them without decrypting."""

import time
from decimal import Decimal
from typing import Any

from msgspec import Raw

from waypost.errors import Error, Unreachable
from waypost.wire import names
from waypost.wire.models import Event, Events, Listen
from waypost_registry.core.replica import Part
from waypost_registry.core.signals import EVENTS
from waypost_registry.rules.access import Caller
from waypost_registry.store.cipher import Cipher
from waypost_registry.store.database import queries

SQL = queries(__file__)

_PAGE_EVENTS = 500
_PAGE_BYTES = 2**20
_RECHECK_SECONDS = 0.5


def marks_of(cipher: Cipher, name: str, data: Any, *, exact: bool = False) -> list[bytes]:
    """Hashes of an event's name and of its plain top-level fields. With `exact`, any other field is refused."""
    marks = [cipher.hash("mark", name)]
    for field, value in data.items() if isinstance(data, dict) else ():
        if not isinstance(value, dict | list):
            is_number = isinstance(value, int | float | Decimal) and not isinstance(value, bool)
            whole = is_number and abs(value) < 2**63 and value == int(value)
            marks.append(cipher.hash("mark", name, field, repr(int(value) if whole else value)))
        elif exact:
            raise Error(
                "invalid_input",
                f"An event is matched by strings, numbers, booleans or null, unlike {field!r}.",
            )
    return marks


class Listeners(Part):
    async def listen(self, caller: Caller, request: Listen) -> Events:
        """The events after a cursor, in commit order, waiting up to `wait` seconds for the first."""
        for name in request.names:
            caller.require(f"mesh:subscribe:{names.check_event(name)}", f"Listening to {name}")
        deadline, cursor = time.monotonic() + request.wait, request.after
        with self._signals.watch(EVENTS) as watch:
            while True:
                (last,) = await self._database.fetch(SQL["last"])
                if cursor is None:
                    return Events([], last["position"])
                if cursor > last["assigned"]:
                    raise Error(
                        "conflict", "The cursor is ahead of this mesh's events. Was its database restored?"
                    )
                rows = await self._database.fetch(
                    SQL["page"], request.names, cursor, last["position"], _PAGE_EVENTS, _PAGE_BYTES
                )
                events = [
                    Event(id, position, name, Raw(self._cipher.open(data, f"{id}/data")), by, at)
                    for id, position, name, data, by, at in rows
                ]
                cursor = events[-1].cursor if events else max(cursor, last["position"])
                if events or time.monotonic() >= deadline:
                    return Events(events, cursor)
                if self._signals.closing:
                    raise Unreachable("The registry is shutting down.")
                await watch.wait(_RECHECK_SECONDS)
