"""The one adapter from async objects to code that runs in another thread."""

import asyncio
import concurrent.futures
import inspect
from collections.abc import AsyncGenerator, Awaitable, Iterator
from typing import Any


class Blocking:
    """Has the attributes of `target`, whose coroutines run on `loop` while this thread waits."""

    def __init__(self, target: Any, loop: asyncio.AbstractEventLoop) -> None:
        self._target = target
        self._loop = loop

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._target, name)
        if name == "files":
            return Blocking(value, self._loop)
        if inspect.iscoroutinefunction(value):
            return lambda *args, **options: self._wait(value(*args, **options))
        if inspect.isasyncgenfunction(value) or name == "pipe":
            return lambda *args, **options: self._iterate(value(*args, **options))
        return value

    def _wait(self, work: Awaitable[Any]) -> Any:
        async def run() -> Any:
            return await work

        try:
            return asyncio.run_coroutine_threadsafe(run(), self._loop).result()
        except concurrent.futures.CancelledError:
            # That one is an `Exception`, and an author's `except` must not swallow the end of an attempt.
            raise asyncio.CancelledError from None

    def _iterate(self, items: AsyncGenerator[Any]) -> Iterator[Any]:
        end = object()
        try:
            while (item := self._wait(anext(items, end))) is not end:
                yield item
        finally:
            if self._loop.is_running():
                self._wait(items.aclose())
