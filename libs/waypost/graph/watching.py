"""Tells a test when a graph's nodes end, and when what they returned has been stored."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.tracers.context import register_configure_hook
from langgraph.constants import START

Ended = Callable[[str, bool], None]
"""Takes a node's name and whether its result is stored. It is called once with each."""


class Nodes(BaseCallbackHandler):
    run_inline = True
    raise_error = True

    def __init__(self, ended: Ended) -> None:
        self._ended = ended
        self._running: dict[UUID, tuple[str, str, int]] = {}
        self._unsaved: dict[UUID, tuple[str, str, int]] = {}

    def on_chain_start(
        self, serialized: Any, inputs: Any, *, run_id: UUID, metadata: dict[str, Any] | None = None, **_: Any
    ) -> None:
        namespace = metadata and metadata.get("langgraph_checkpoint_ns")
        # The first run in a namespace is the node. The others are runnables inside it.
        if (
            not metadata
            or not namespace
            or any(namespace == each[1] for each in list(self._running.values()))
        ):
            return
        superstep = metadata["langgraph_step"]
        # A graph starts a superstep only once the last one's checkpoint is stored.
        self._saved(lambda other, at: _graph_of(other) == _graph_of(namespace) and at < superstep)
        self._running[run_id] = metadata["langgraph_node"], namespace, superstep

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **_: Any) -> None:
        if (node := self._running.pop(run_id, None)) and node[0] != START:
            # A subgraph that has returned has stored its last checkpoint.
            self._saved(lambda other, _: other.startswith(f"{node[1]}|"))
            self._unsaved[run_id] = node
            self._ended(node[0], False)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **_: Any) -> None:
        self._running.pop(run_id, None)

    def all_saved(self) -> None:
        self._saved(lambda *_: True)

    def _saved(self, chosen: Callable[[str, int], bool]) -> None:
        for run_id, (name, namespace, superstep) in list(self._unsaved.items()):
            if chosen(namespace, superstep):
                self._unsaved.pop(run_id, None)
                self._ended(name, True)


_watcher: ContextVar[Nodes | None] = ContextVar("watcher", default=None)
register_configure_hook(_watcher, inheritable=True)


def watch_nodes(ended: Ended) -> Nodes:
    """Watch the graphs that the current asyncio task runs."""
    _watcher.set(nodes := Nodes(ended))
    return nodes


def _graph_of(namespace: str) -> str:
    return namespace.rpartition("|")[0]
