"""A log read back into LangGraph's own in-memory saver."""

from typing import Any

import msgspec
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver

from waypost.graph import log
from waypost.graph.channels import Channels, Encoded
from waypost.graph.state import pack, unpack


class Serializer:
    def dumps_typed(self, obj: Any) -> tuple[str, Any]:
        return "json", obj if isinstance(obj, Encoded) else Encoded(log.encode(pack(obj)))

    def loads_typed(self, data: tuple[str, Any]) -> Any:
        return _value(data[1])


class Replayed(InMemorySaver):
    def __init__(self, thread_id: str) -> None:
        super().__init__(serde=Serializer())
        self._thread_id = thread_id
        self._channels = Channels()

    def config(self, namespace: str, checkpoint_id: str | None) -> RunnableConfig:
        return config_of(self._thread_id, namespace, checkpoint_id)

    def add(self, record: log.Record) -> log.Record:
        if isinstance(record, log.Writes):
            writes = [(channel, unpack(value)) for channel, value in record.writes]
            config = self.config(record.namespace, record.checkpoint_id)
            self.put_writes(config, writes, record.task_id, record.task_path)
        elif isinstance(record, log.Put):
            self._channels.see(record)
            # Only the checkpoints that are read pay for a long list. The saver looks into other values.
            values = {
                name: each if each.data.startswith(b"[") else _value(each)
                for name, each in self._channels.values[record.namespace].items()
                if name in record.new_versions
            }
            checkpoint: Any = record.checkpoint | {"channel_values": values}
            config = self.config(record.namespace, record.parent_id)
            self.put(config, checkpoint, unpack(record.metadata), record.new_versions)
        return record


def config_of(thread_id: str, namespace: str, checkpoint_id: str | None) -> RunnableConfig:
    return {
        "configurable": {"thread_id": thread_id, "checkpoint_ns": namespace, "checkpoint_id": checkpoint_id}
    }


def _value(encoded: Encoded) -> Any:
    return unpack(msgspec.json.decode(encoded.whole()))
