"""What graphs remember across tasks: threads, and each agent's store."""

import asyncio
import contextlib
from weakref import WeakValueDictionary

import msgspec
from msgspec import Raw

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Thread, ThreadName
from waypost.wire.work import FindItems, Held, Item, Items, Memory, PutItem
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.access import Caller
from waypost_registry.rules.records import Record, no_such, superseded
from waypost_registry.rules.slots import Instance
from waypost_registry.store.cipher import Cipher
from waypost_registry.store.database import queries

SQL = queries(__file__)

_THREAD_TURNS = 1000
_PAGE_ITEMS = 500
_PAGE_BYTES = 4 * 2**20


class _Stored(msgspec.Struct):
    namespace: list[str]
    key: str
    value: Raw


class Threads(Part):
    def __init__(self, replica: Replica) -> None:
        super().__init__(replica)
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def in_order(self, id: str | None) -> contextlib.AbstractAsyncContextManager[None]:
        """Calls to one thread are stored in the order in which they came, however long each takes to check."""
        return self._queues.setdefault(id, asyncio.Lock()) if id else contextlib.nullcontext()

    def id_of(self, caller: Caller, agent: str, name: str) -> str:
        if not 0 < len(name) <= 255:
            raise Error("invalid_input", "A thread's id is 1 to 255 characters long.")
        return self._cipher.hash("thread", caller.name, agent, name).hex()

    async def check_turn(self, record: Record) -> None:
        """Raises if a new task may not join its thread."""
        turns = min(_THREAD_TURNS, self._limits.max_queued_tasks)
        row = await self._database.one(SQL["admission"], record.thread, record.parent, turns)
        if not row:
            return
        if row["action"] != record.action:
            raise Error(
                "conflict",
                f"This thread holds the state of {row['action']}. Use another for {record.action}.",
            )
        if row["state"] == "input_required":
            raise Error(
                "conflict",
                f"This thread is waiting for an answer in task {row['task']}. Answer or cancel it.",
            )
        if row["held_by_ancestor"]:
            raise Error(
                "conflict",
                "This thread is held by a task that led to this call, which would wait for itself.",
            )
        if row["is_full"]:
            raise Error("overloaded", f"This thread has reached the limit of {turns:,} unfinished tasks.")

    async def get(self, caller: Caller, name: ThreadName) -> Thread:
        id = self.id_of(caller, name.agent, name.id)
        if not (row := await self._database.one(SQL["thread"], id, "messages")):
            raise no_such("thread", name.id)
        shown = self._cipher.open(row["data"], f"{id}/values") if row["data"] else b"null"
        if len(messages := joined(self._cipher, id, "messages", row["parts"])) > len("[]"):
            shown = msgspec.json.encode(
                msgspec.json.decode(shown, type=dict[str, Raw]) | {"messages": messages}
            )
        return Thread(name.id, row["action"], Raw(shown), row["tasks"], row["updated_at"])

    async def load(self, instance: Instance, held: Held) -> Memory:
        id = instance.holding(held.task, held.attempt).record.thread
        return Memory(await self.state(id)) if id else Memory()

    async def state(self, id: str) -> Raw:
        row = await self._database.one(SQL["thread"], id, "state")
        return joined(self._cipher, id, "state", row["parts"] if row else [])


def joined(cipher: Cipher, thread: str | None, name: str, parts: list[bytes]) -> Raw:
    """One JSON array from the sealed arrays that a thread's tasks have added."""
    items = (cipher.open(part, f"{thread}/{name}")[1:-1].strip() for part in parts)
    return Raw(b"[%b]" % b",".join(filter(None, items)))


def sealed_memory(cipher: Cipher, thread: str, memory: Memory) -> tuple[bytes | str, ...]:
    """The last arguments of the SQL function `advance_thread`."""
    continuing = {"state": memory.state_continues, "messages": memory.messages_continue}
    sealed = (
        cipher.seal(bytes(getattr(memory, name)), f"{thread}/{name}") for name in ("values", *continuing)
    )
    return *sealed, " ".join(name for name, continues in continuing.items() if not continues)


class Store(Part):
    async def put(self, instance: Instance, request: PutItem) -> None:
        record = instance.holding(request.task, request.attempt).record
        if instance.offers.runs[record.action].spec.read_only:
            raise Error("forbidden", f"{record.action} is read-only, so it may not write to the store.")
        path, key = self._path(request.namespace), self._cipher.hash("item", request.key)
        data = None
        if bytes(request.value) != b"null":
            data = msgspec.json.encode(_Stored(request.namespace, request.key, request.value))
            values.check_size(len(data), self._limits.max_value_bytes, "The store's item")
            data = self._cipher.seal(data, f"{instance.agent}/item")
        if not await self._database.one(
            SQL["put"], record.id, record.attempt, instance.agent, path, key, record.owner, data
        ):
            raise superseded()

    async def find(self, instance: Instance, request: FindItems) -> Items:
        """One item by its key, or else a page of those under a namespace, oldest first."""
        path = self._path(request.namespace)
        if request.key is not None:
            rows = await self._database.fetch(
                SQL["get"], instance.agent, path, self._cipher.hash("item", request.key)
            )
        else:
            rows = await self._database.fetch(
                SQL["find"], instance.agent, path, request.after, _PAGE_ITEMS, _PAGE_BYTES
            )
        items = []
        for row in rows:
            stored = msgspec.json.decode(
                self._cipher.open(row["data"], f"{instance.agent}/item"), type=_Stored
            )
            items.append(
                Item(stored.namespace, stored.key, stored.value, row["created_at"], row["updated_at"])
            )
        more = len(rows) == _PAGE_ITEMS or sum(len(row["data"]) for row in rows) >= _PAGE_BYTES
        return Items(items, rows[-1]["number"] if more and request.key is None else None)

    def _path(self, namespace: list[str]) -> bytes:
        return b"".join(self._cipher.hash("label", label) for label in namespace)
