"""Shared commits: requests that gather while one commit is in flight all go in the next."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from waypost.client.connection import Patience
from waypost.errors import Error, Unreachable

_BATCH_ITEMS = 1000
_BATCH_BYTES = 16 * 2**20
_BACKLOG_BYTES = 256 * 2**20
_ITEM_BYTES = 4096
_RETRY_SECONDS = 3


class SharedCommit[T, R]:
    def __init__(
        self, commit: Callable[[list[T]], Awaitable[list[R]]], failed: Callable[[T], None] = lambda _: None
    ) -> None:
        """`commit` must be safe to repeat. Once submitted, an item is committed or `failed` even if its caller left."""
        self._commit = commit
        self._failed = failed
        self._gathered: deque[tuple[T, asyncio.Future[R], int]] = deque()
        self._bytes = 0
        self._worker: asyncio.Task[None] | None = None

    def submit(self, item: T, size: int = 0) -> asyncio.Future[R]:
        if self._bytes > _BACKLOG_BYTES:
            self._failed(item)
            raise Error(
                "overloaded", "The registry has too many writes waiting for its database. Try again shortly."
            )
        reply: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._gathered.append((item, reply, size + _ITEM_BYTES))
        self._bytes += size + _ITEM_BYTES
        if not self._worker:
            self._worker = asyncio.create_task(self._work())
        return reply

    async def _work(self) -> None:
        while self._gathered:
            batch: list[tuple[T, asyncio.Future[R]]] = []
            size = 0
            while self._gathered and len(batch) < _BATCH_ITEMS and size < _BATCH_BYTES:
                item, reply, item_size = self._gathered.popleft()
                batch.append((item, reply))
                size += item_size
            await self._settle(batch)
            self._bytes -= size
        self._worker = None

    async def _settle(self, batch: list[tuple[T, asyncio.Future[R]]]) -> None:
        try:
            results = await self._persist([item for item, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Unreachable):
                # Halving finds the bad row, and lets its neighbours through.
                await self._settle(batch[: len(batch) // 2])
                await self._settle(batch[len(batch) // 2 :])
                return
            for item, reply in batch:
                self._failed(item)
                if not reply.done():
                    reply.set_exception(error)
        else:
            for (_, reply), result in zip(batch, results, strict=True):
                if not reply.done():
                    reply.set_result(result)

    async def _persist(self, items: list[T]) -> list[R]:
        patience = Patience(_RETRY_SECONDS)
        while True:
            try:
                return await self._commit(items)
            except Unreachable as error:
                try:
                    await patience.pause(error)
                except Error:
                    raise error from None
