"""A LangGraph store for one agent, kept by the registry."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import Any

import msgspec
from langgraph.store.base import (
    BaseStore,
    GetOp,
    Item,
    ListNamespacesOp,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
)
from langgraph.store.memory import InMemoryStore

from waypost.errors import Error
from waypost.graph.state import pack, unpack
from waypost.runtime.attempt import Attempt
from waypost.runtime.step import current_step
from waypost.wire import methods
from waypost.wire.values import check_size
from waypost.wire.work import FindItems, PutItem


class Store(BaseStore):
    """Items are encrypted, so filters are applied here, by LangGraph's own in-memory store. It has no vector index."""

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        attempt = current_step.get()().attempt
        if asyncio._get_running_loop() is attempt.loop:
            raise Error(
                "invalid_state",
                "An async node must use the store's async methods, such as `await store.aget`.",
            )
        return asyncio.run_coroutine_threadsafe(self.abatch(ops), attempt.loop).result()

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        attempt = current_step.get()().attempt
        return [await _apply(attempt, op) for op in ops]


async def _apply(attempt: Attempt, op: Op) -> Result:
    if isinstance(op, PutOp):
        data = msgspec.json.encode(None if op.value is None else pack(dict(op.value)))
        check_size(len(data), attempt.link.connection.info.limits.max_value_bytes, "The store's item")
        put = PutItem(attempt.run.task, attempt.run.attempt, list(op.namespace), op.key, msgspec.Raw(data))
        await attempt.link.connection.request(methods.PUT_ITEM, put)
        return None
    if isinstance(op, GetOp):
        return next(iter([item async for item in _items(attempt, op.namespace, op.key)]), None)
    if isinstance(op, SearchOp):
        return await _search(attempt, op)
    return await _namespaces(attempt, op)


async def _search(attempt: Attempt, op: SearchOp) -> list[SearchItem]:
    found = []
    async for item in _items(attempt, op.namespace_prefix):
        sieve = InMemoryStore()
        sieve.batch([PutOp(item.namespace, item.key, item.value)])
        if sieve.search((), filter=op.filter):
            found.append(SearchItem(item.namespace, item.key, item.value, item.created_at, item.updated_at))
            if len(found) >= op.offset + op.limit:
                break
    return found[op.offset : op.offset + op.limit]


async def _namespaces(attempt: Attempt, op: ListNamespacesOp) -> Result:
    names = InMemoryStore()
    async for item in _items(attempt, ()):
        names.batch([PutOp(item.namespace, "", {})])
    return names.batch([op])[0]


async def _items(attempt: Attempt, namespace: tuple[str, ...], key: str | None = None) -> AsyncIterator[Item]:
    find = FindItems(list(namespace), key)
    while True:
        page = await attempt.link.connection.request(methods.FIND_ITEMS, find)
        current_step.get()().note("store", "", find, page)
        for item in page.items:
            value: dict[str, Any] = unpack(msgspec.json.decode(item.value))
            times = {"created_at": item.created_at, "updated_at": item.updated_at}
            yield Item(value=value, key=item.key, namespace=tuple(item.namespace), **times)
        if page.next is None:
            return
        find.after = page.next
