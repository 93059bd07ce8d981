"""Wakes the requests that wait for a task to change: on this replica, and through the bus on the others."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Self

import msgspec

from waypost_registry.rules.records import Record
from waypost_registry.store.bus import Bus

EVENTS = "events"
"""Watched, in place of a task's id, by those who listen to events."""


class _News(msgspec.Struct, omit_defaults=True):
    settled: list[str] = []
    updated: dict[str, int] = {}
    queued: dict[str, int] = {}
    notices: list[tuple[str, str, str]] = []


class Watch:
    """Open it before reading the task, so that no change falls between the read and the wait."""

    __slots__ = ("_changed", "_signals", "_task", "ended", "live", "seen", "wants_questions")

    def __init__(self, signals: Signals, task: str, live: bool) -> None:
        self._signals = signals
        self._task = task
        self._changed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.live = live
        self.wants_questions = False
        self.seen = 0
        """The number of the last update that the watcher has."""
        self.ended: Record | None = None
        """The whole task, if it ended on this replica."""

    def __enter__(self) -> Self:
        self._signals.watches.setdefault(self._task, []).append(self)
        return self

    def __exit__(self, *_: object) -> None:
        watches = self._signals.watches[self._task]
        watches.remove(self)
        if not watches:
            del self._signals.watches[self._task]

    def wake(self) -> None:
        if not self._changed.done():
            self._changed.set_result(None)

    async def wait(self, seconds: float | None) -> None:
        loop = self._changed.get_loop()
        timer = None if seconds is None else loop.call_later(seconds, self.wake)
        try:
            await self._changed
        finally:
            self._changed = loop.create_future()
            if timer:
                timer.cancel()


class Signals:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._news: _News | None = None
        self.watches: dict[str, list[Watch]] = {}
        self.closing = False
        self.on_queued: Callable[[str, int], None] = lambda agent, count: None
        self.on_notice: Callable[[str, str, str], None] = lambda kind, name, text: None
        bus.on("news", self._heard)

    def watch(self, task: str, *, live: bool = False) -> Watch:
        """A `live` watch wakes at every update, and any other only when the task settles."""
        return Watch(self, task, live)

    def updated(self, task: str, number: int) -> None:
        self.seen(task, number)
        if news := self._outgoing():
            news.updated[task] = number

    def settled(self, tasks: Iterable[str]) -> None:
        """These tasks have ended, or have asked or been told something."""
        for task in tasks:
            self.wake(task)
            if news := self._outgoing():
                news.settled.append(task)

    def ended(self, record: Record) -> None:
        for watch in self.watches.get(record.id, ()):
            watch.ended = record
        self.settled([record.id])

    def queued(self, agent: str) -> None:
        self.on_queued(agent, 1)
        if news := self._outgoing():
            news.queued[agent] = news.queued.get(agent, 0) + 1

    def notice(self, kind: str, name: str, text: str) -> None:
        """A door's word to itself on every replica. Without the bus, only this replica hears it."""
        self.on_notice(kind, name, text)
        if news := self._outgoing():
            news.notices.append((kind, name, text))

    def seen(self, task: str, updates: int, *, asking: bool = False) -> None:
        for watch in self.watches.get(task, ()):
            if (watch.live and updates > watch.seen) or (asking and watch.wants_questions):
                watch.wake()

    def wake(self, task: str) -> None:
        for watch in self.watches.get(task, ()):
            watch.wake()

    def close(self) -> None:
        self.closing = True
        for task in self.watches:
            self.wake(task)

    def _outgoing(self) -> _News | None:
        if not self._news and self._bus.connected:
            self._news = _News()
            asyncio.get_running_loop().call_soon(self._send)
        return self._news

    def _send(self) -> None:
        self._bus.publish("news", msgspec.msgpack.encode(self._news))
        self._news = None

    async def _heard(self, data: bytes) -> None:
        news = msgspec.msgpack.decode(data, type=_News)
        for task in news.settled:
            self.wake(task)
        for task, number in news.updated.items():
            self.seen(task, number)
        for agent, count in news.queued.items():
            self.on_queued(agent, count)
        for notice in news.notices:
            self.on_notice(*notice)
