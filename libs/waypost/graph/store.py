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
from msgspec.structs import asdict, replace

from waypost.errors import Error
from waypost.graph.state import pack, unpack
from waypost.runtime.attempt import Attempt
from waypost.runtime.step import current_step
from waypost.wire import methods, work
from waypost.wire.history import plain
from waypost.wire.values import check_size
from waypost.wire.work import FindItems, Items, PutItem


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
        packed = None if op.value is None else pack(dict(op.value))
        data = msgspec.json.encode(packed)
        check_size(len(data), attempt.link.connection.info.limits.max_value_bytes, "The store's item")
        put = PutItem(attempt.run.task, attempt.run.attempt, list(op.namespace), op.key, msgspec.Raw(data))
        await attempt.link.connection.request(methods.PUT_ITEM, put)
        _note("put", {"namespace": op.namespace, "key": op.key, "value": plain(packed)}, None)
        return None
    if isinstance(op, GetOp):
        found = await _search(attempt, FindItems(list(op.namespace), op.key), None, 1)
        return Item(**found[0]) if found else None
    if isinstance(op, SearchOp):
        found = await _search(attempt, FindItems(list(op.namespace_prefix)), op.filter, op.offset + op.limit)
        return [SearchItem(**each) for each in found[op.offset : op.offset + op.limit]]
    return await _namespaces(attempt, op)


async def _search(
    attempt: Attempt, find: FindItems, filter: dict[str, Any] | None, limit: int
) -> list[dict[str, Any]]:
    """The fields of the first items that pass the filter."""
    query = {"namespace": find.namespace, "key": find.key, "filter": plain(pack(filter)), "limit": limit}
    kept, found = [], []
    async for item in _items(attempt, find, query):
        namespace, value = tuple(item.namespace), unpack(msgspec.json.decode(item.value))
        sieve = InMemoryStore()
        sieve.batch([PutOp(namespace, item.key, value)])
        if sieve.search((), filter=filter):
            kept.append(item)
            found.append(asdict(item) | {"namespace": namespace, "value": value})
            if len(found) >= limit:
                break
    # Only what was found. The rest of a page may be other people's, and would outlast their erasure here.
    _note("store", query, Items(kept))
    return found


async def _namespaces(attempt: Attempt, op: ListNamespacesOp) -> Result:
    query, names, examples = {"namespaces": op.match_conditions}, InMemoryStore(), {}
    async for item in _items(attempt, FindItems([]), query):
        names.batch([PutOp(tuple(item.namespace), "", {})])
        examples[tuple(item.namespace)] = replace(item, key="", value=msgspec.Raw(b"{}"))
    matching: Any = names.batch([ListNamespacesOp(op.match_conditions, limit=len(examples))])[0]
    _note("store", query, Items([examples[each] for each in matching]))
    return names.batch([op])[0]


async def _items(attempt: Attempt, find: FindItems, query: Any) -> AsyncIterator[work.Item]:
    while True:
        page = await attempt.find_items(find, query)
        for item in page.items:
            yield item
        if page.next is None:
            return
        find.after = page.next


def _note(kind: str, request: Any, reply: Any) -> None:
    current_step.get()().note(kind, "", request, reply)
