"""A LangGraph checkpointer for one attempt: it appends to the task's log in the registry.

Nothing is read while a graph runs straight through. To read, the log is replayed into LangGraph's own in-memory saver.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph._internal._constants import (
    CONFIG_KEY_CHECKPOINT_MAP,
    CONFIG_KEY_RESUMING,
    ERROR,
    ERROR_SOURCE_NODE,
)
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)

from waypost.errors import Error
from waypost.graph import compatibility, log
from waypost.graph.channels import Channels
from waypost.graph.compatibility import Graph
from waypost.graph.handover import Definition, has_started, take_over
from waypost.graph.replayed import Replayed, Serializer, config_of
from waypost.graph.state import pack
from waypost.graph.threads import Thread
from waypost.runtime.attempt import Attempt, GiveBack
from waypost.wire import methods
from waypost.wire.values import check_size
from waypost.wire.work import Held, Load, Memory

logger = logging.getLogger("waypost.agent")


class Checkpointer(BaseCheckpointSaver[int]):
    def __init__(
        self, attempt: Attempt, definition: Definition, can_wait: Callable[[Checkpoint, int], bool]
    ) -> None:
        """`can_wait` tells whether the top graph's nth checkpoint in this task may go with a later write."""
        self.serde = Serializer()
        self._attempt = attempt
        self._definition = definition
        self._version = definition.version(attempt.run.version)
        self._can_wait = can_wait
        self._thread: Thread | None = None
        self._channels = Channels()
        """Ids order by their writers' clocks, so the log's order decides which is the latest."""
        self._top_checkpoints = 0
        self._loaded: Replayed | None = None
        self._unread: CheckpointTuple | None = None
        """The thread's state while it is the latest, so that the graph need not have it decoded again."""
        self._appended = 0
        self._blocks_loop = False
        self.askers = log.Askers()
        self.handled: dict[int, BaseException] = {}
        """What went to error handlers. LangGraph ignores any later exception with such an id, so none may be reused."""
        self.on_interrupts: Callable[[], None] = lambda: None
        self.paused = False
        self.thread_start: tuple[Replayed, CheckpointTuple] | None = None
        """The checkpoint at which the task found its thread, and where its history is."""
        self.resumed = False
        """An earlier attempt made a checkpoint, so the input has already been taken."""

    @property
    def formers(self) -> dict[str, log.Former]:
        return self._channels.migrated.steps if self._channels.migrated else {}

    async def open(self) -> None:
        """Load the thread and what earlier attempts wrote. Gives the task back if this version cannot go on."""
        run = self._attempt.run
        if run.attempt <= 1 and not run.thread:
            return
        try:
            if run.thread:
                request = self._attempt.link.connection.request
                memory = await request(methods.LOAD_THREAD, Held(run.task, run.attempt))
                self._thread = Thread(memory.state, needs_history=self._definition.needs_history)
            thread = self._thread.records if self._thread else []
            own = [record async for record in self._records()] if run.attempt > 1 else []
            old = log.last_version(own) or log.last_version(thread)
            moved = old is not None and old.version != run.version
            migrated = take_over(self._definition, self._version, thread, own) if moved else []
            self._replay(thread, [*own, *migrated])
        except Error as error:
            if error.__cause__:
                logger.error("Task %s could not be migrated", run.task, exc_info=error.__cause__)
            raise GiveBack(error.message[:900]) if error.code == "invalid_state" else error from None
        if migrated:
            # As one item they are stored together or not at all.
            data = log.encode(migrated)[1:-1]
            if len(data) > self._limit:
                raise GiveBack("the migrated state is larger than a checkpoint may be")
            self._attempt.outbox.items.append(data)
        elif moved:
            # The new version may ask something else, so each answer must meet its own question again.
            for asker in list(self.askers.by_task.values()):
                self.append(asker.answered([]))

    def _replay(self, thread: Sequence[log.Record], own: Sequence[log.Record]) -> None:
        saver, top = Replayed(self._attempt.run.task), self._config("", None)
        for record in thread:
            self._note(saver.add(record))
        start = self._unread = self._tuple(saver, top)
        self.thread_start = (saver, start) if start else None
        for record in log.current(own):
            if isinstance(record, log.Migrated):
                saver = Replayed(self._attempt.run.task)
            self._note(saver.add(record))
        self._loaded, self.resumed = saver, has_started(self._channels, thread)
        self._top_checkpoints = 2 if self.resumed else 0
        if self._channels.migrated and not self.resumed and (start := self._tuple(saver, top)):
            self.thread_start = saver, start

    @property
    def _limit(self) -> int:
        return self._attempt.link.connection.info.limits.max_checkpoint_bytes

    async def memory(self, messages_only_grew: Callable[[], bool]) -> Memory:
        """What the thread's next task starts from. With history, the log alone does not tell if its messages grew."""
        assert self._thread
        history = []
        if self._thread.needs_history:
            await self._attempt.outbox.flush()
            history = [record async for record in self._records()]
        thread, end = self._thread, self._channels
        memory = thread.memory(end, history, self._definition.graphs, self._limit)
        memory.messages_continue = thread.is_continued_by(end) and (
            messages_only_grew() if thread.needs_history else thread.messages_only_grew(end)
        )
        return memory

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        if self._unread and _place(config) == ("", None):
            saved, self._unread = self._unread, None
            return saved
        graph = self._entering(config)
        return self._entered(graph, config, await self._load() if self._has(config) else None)

    async def alist(self, config: RunnableConfig | None, **filters: Any) -> AsyncIterator[CheckpointTuple]:
        for saved in (await self._load()).list(config and self._own(config), **filters):
            yield saved

    async def aget_transcript(self, *, config: RunnableConfig, ref: Any) -> Any:
        return (await self._load()).get_transcript(config=self._own(config), ref=ref)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        saved = self._put(config, checkpoint, metadata, new_versions)
        if saved["configurable"]["checkpoint_ns"] or not self._can_wait(checkpoint, self._top_checkpoints):
            await self._flush()
        return saved

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        self._put_writes(config, writes, task_id, task_path)
        # With no other step running, the checkpoint follows at once and takes these along.
        if self._attempt.steps:
            self._send()

    # A subgraph that a node runs with `invoke` uses the blocking methods.

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        self._blocks_loop |= asyncio._get_running_loop() is self._attempt.loop
        graph = self._entering(config)
        return self._entered(graph, config, self._load_blocking() if self._has(config) else None)

    def list(self, config: RunnableConfig | None, **filters: Any) -> Iterator[CheckpointTuple]:
        return self._load_blocking().list(config and self._own(config), **filters)

    def get_transcript(self, *, config: RunnableConfig, ref: Any) -> Any:
        return self._load_blocking().get_transcript(config=self._own(config), ref=ref)

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        saved = self._put(config, checkpoint, metadata, new_versions)
        if self._blocks_loop:
            # An async node is blocking the loop that would send this, so to wait would be to wait for ever.
            self._attempt.loop.call_soon_threadsafe(self._send)
        else:
            asyncio.run_coroutine_threadsafe(self._flush(), self._attempt.loop).result()
        return saved

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        self._put_writes(config, writes, task_id, task_path)
        self._attempt.loop.call_soon_threadsafe(self._send)

    def _put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        namespace, parent = _place(config)
        rest: dict[str, Any] = {**checkpoint}
        values = rest.pop("channel_values")
        changed = {name: log.encode(pack(values[name])) for name in new_versions if name in values}
        self.append(
            self._channels.filled(log.Put(namespace, parent, rest, pack(metadata), new_versions), changed)
        )
        return self._config(namespace, checkpoint["id"])

    def _put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str
    ) -> None:
        if ERROR_SOURCE_NODE in (written := dict(writes)):
            self.handled[id(written[ERROR])] = written[ERROR]
        packed = [(channel, pack(value)) for channel, value in writes]
        self.append(log.Writes(*_place(config), packed, task_id, task_path))

    def append(self, record: log.Record) -> None:
        data = log.encode(record)
        check_size(len(data), self._limit, "The checkpoint")
        if record is not self._version and self._channels.version != self._version:
            self.append(self._version)
        had_askers = bool(self.askers.by_task)
        self._note(record)
        if had_askers or self.askers.by_task:
            self._attempt.loop.call_soon_threadsafe(self.on_interrupts)
        self._attempt.outbox.items.append(data)
        self._appended += 1
        self._loaded = None

    def _note(self, record: log.Record) -> None:
        self.paused, self._unread = isinstance(record, log.Paused), None
        self._channels.see(record)
        if isinstance(record, log.Put | log.Writes):
            self.askers.see(record)
        if isinstance(record, log.Put):
            self._top_checkpoints += not record.namespace

    def _entering(self, config: RunnableConfig) -> Graph | None:
        """The subgraph that this read is for, if one is starting."""
        if not _place(config)[0] or CONFIG_KEY_CHECKPOINT_MAP not in config["configurable"]:
            return None
        try:
            return compatibility.entered_graph()
        except LookupError:
            return None

    def _entered(
        self, graph: Graph | None, config: RunnableConfig, saver: Replayed | None
    ) -> CheckpointTuple | None:
        saved = self._tuple(saver, config) if saver else None
        if not graph:
            return saved
        try:
            compatibility.check_breakpoints(graph, nested=True)
            moved = saved and (
                self._channels.migrated or self._channels.writers[_place(config)[0]] != self._version
            )
            if saver and saved and moved and (reason := compatibility.unfit(graph, saver, saved, {})):
                raise GiveBack(reason[:900])
        except (Error, GiveBack) as cause:
            # The node around the subgraph must not be able to catch this and go on.
            self._attempt.abort(cause)
            raise asyncio.CancelledError from None
        # In a resumed run LangGraph resumes any subgraph that has a checkpoint, even one from an earlier call of it.
        if saved and saved.metadata["parents"] != config["configurable"][CONFIG_KEY_CHECKPOINT_MAP]:
            config["configurable"][CONFIG_KEY_RESUMING] = False
        return saved

    def _tuple(self, saver: Replayed, config: RunnableConfig) -> CheckpointTuple | None:
        namespace, id = _place(config)
        if not id and (latest := self._channels.latest.get(namespace)):
            id = latest.checkpoint["id"]
        return saver.get_tuple(self._config(namespace, id))

    async def _flush(self) -> None:
        if self._attempt.over:
            raise asyncio.CancelledError
        await self._attempt.outbox.flush()

    def _send(self) -> None:
        if not self._attempt.over:
            self._attempt.outbox.send()

    def _has(self, config: RunnableConfig) -> bool:
        return _place(config)[0] in self._channels.latest

    def _config(self, namespace: str, checkpoint_id: str | None) -> RunnableConfig:
        return config_of(self._attempt.run.task, namespace, checkpoint_id)

    def _own(self, config: RunnableConfig) -> RunnableConfig:
        return self._config(*_place(config))

    def _load_blocking(self) -> Replayed:
        if self._loaded:
            return self._loaded
        if asyncio._get_running_loop() is self._attempt.loop:
            raise Error(
                "invalid_state", "An async node must run its subgraph with `await graph.ainvoke(...)`."
            )
        return asyncio.run_coroutine_threadsafe(self._load(), self._attempt.loop).result()

    async def _load(self) -> Replayed:
        if self._loaded:
            return self._loaded
        saver, appended = Replayed(self._attempt.run.task), self._appended
        await self._attempt.outbox.flush()
        own = [record async for record in self._records()]
        for record in log.current([*(self._thread.records if self._thread else ()), *own]):
            saver.add(record)
        if appended == self._appended:
            self._loaded = saver
        return saver

    async def _records(self) -> AsyncIterator[log.Record]:
        load = Load(self._attempt.run.task, self._attempt.run.attempt)
        while True:
            page = await self._attempt.link.connection.request(methods.LOAD_CHECKPOINTS, load)
            for entry in page.checkpoints:
                for record in log.decode(entry):
                    yield record
            if not page.next:
                return
            load.after = page.next


def _place(config: Mapping[str, Any]) -> tuple[str, str | None]:
    return config["configurable"].get("checkpoint_ns", ""), config["configurable"].get("checkpoint_id")
