"""Follows a graph's nodes as they run, in subgraphs too, and makes a step of each."""

import asyncio
from collections.abc import Callable
from typing import Any
from uuid import UUID

from langgraph.config import get_config
from langgraph.constants import START, TAG_NOSTREAM
from langgraph.errors import GraphBubbleUp, GraphInterrupt
from langgraph.pregel._messages import StreamMessagesHandler

from waypost.errors import Error
from waypost.graph.handlers import HANDLING, anew, is_handler
from waypost.runtime.attempt import Attempt
from waypost.runtime.step import Step


class Steps(StreamMessagesHandler):
    """Its base makes chat models stream their tokens, without making every node stream."""

    run_inline = True
    raise_error = True

    def __init__(
        self,
        attempt: Attempt,
        first_step: int,
        first_name: Callable[[str], str] | None,
        handled: dict[int, BaseException],
    ) -> None:
        """`first_name` gives the name that a step's node had before it was renamed, from the step's namespace."""
        super().__init__(lambda _: None, subgraphs=True)
        self._attempt = attempt
        self._first_step = first_step
        self._first_name = first_name
        self._handled = handled
        self._by_namespace: dict[str, Step] = {}
        self._by_run: dict[UUID, str] = {}
        self._inside: dict[UUID | None, Step | None] = {}
        self._speaking: dict[UUID, str | None] = {}

    def current(self) -> Step:
        try:
            return self._by_namespace[get_config()["metadata"]["langgraph_checkpoint_ns"]]
        except RuntimeError:
            raise LookupError from None

    def tell(self, kind: str, data: Any) -> None:
        """Add an update to the task's feed, from any thread."""
        if self._attempt.has_feed:
            self._attempt.outbox.tell(kind, data)
            self._on_loop(self._attempt.outbox.send)

    def on_chain_start(
        self,
        serialized: Any,
        inputs: Any,
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        metadata: dict[str, Any] | None = None,
        **rest: Any,
    ) -> None:
        parent = self._inside[run_id] = self._inside.get(parent_run_id)
        namespace = metadata and metadata.get("langgraph_checkpoint_ns")
        # The first run in a namespace is the node. The others are runnables inside it.
        if not metadata or not namespace or namespace in self._by_namespace:
            return
        node, number = metadata["langgraph_node"], metadata["langgraph_step"]
        # An error handler's namespace lies within that of the step that failed.
        handles = is_handler(metadata["langgraph_path"])
        place = namespace.rpartition("|")[0] if handles else namespace
        outer, nested, own = place.rpartition("|")
        name = self._first_name(place) if self._first_name else own.rpartition(":")[0]
        position = (
            f"{number if nested else number - self._first_step}:{name}{_branch(metadata['langgraph_path'])}"
        )
        # A node's second and later subgraph calls are numbered.
        if (call := outer.rpartition("|")[2]).isdigit():
            position = f"{call}/{position}"
        if parent:
            position = f"{parent.position}/{position}"
        if handles:
            position += HANDLING
        step = Step(
            self._attempt, position, None if node == START else node, parent, runs_author_code=node != START
        )
        self._by_namespace[namespace] = self._inside[run_id] = step
        self._by_run[run_id] = namespace
        step.id = namespace.rpartition(":")[2]
        step.span.activate()
        self._on_loop(step.start)

    def on_chain_end(self, *outputs: Any, run_id: UUID, **_: Any) -> None:
        self._end(run_id, None)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **_: Any) -> None:
        code = error.code if isinstance(error, Error) else type(error).__name__
        self._end(
            run_id, None if isinstance(error, GraphBubbleUp) else code, isinstance(error, GraphInterrupt)
        )
        if isinstance(error, Exception) and id(error) in self._handled:
            raise anew(error) from None

    def on_tool_start(
        self, serialized: Any, input_str: str, *, run_id: UUID, parent_run_id: UUID | None = None, **_: Any
    ) -> None:
        self._inside[run_id] = self._inside.get(parent_run_id)

    def on_chat_model_start(
        self,
        serialized: Any,
        messages: Any,
        *,
        run_id: UUID,
        tags: list[str] | None = None,
        metadata: dict[str, Any] | None = None,
        **_: Any,
    ) -> None:
        if TAG_NOSTREAM not in (tags or ()):
            self._speaking[run_id] = (metadata or {}).get("langgraph_node")

    def on_llm_new_token(self, token: Any, *, run_id: UUID, chunk: Any = None, **_: Any) -> None:
        if run_id in self._speaking and (text := chunk.text if chunk else token):
            self.tell("token", {"text": str(text), "step": self._speaking[run_id]})

    def on_llm_end(self, response: Any, *, run_id: UUID, **_: Any) -> None:
        self._speaking.pop(run_id, None)

    def _end(self, run_id: UUID, code: str | None, paused: bool = False) -> None:
        self._inside.pop(run_id, None)
        if namespace := self._by_run.pop(run_id, None):
            step = self._by_namespace.pop(namespace)
            self._on_loop(lambda: step.end(code, paused=paused))

    def _on_loop(self, act: Callable[[], object]) -> None:
        if asyncio._get_running_loop() is self._attempt.loop:
            act()
        else:
            self._attempt.loop.call_soon_threadsafe(act)


def _branch(path: Any) -> str:
    """What tells apart the runs of one node in one superstep: the indexes of `Send`s and of functional tasks."""
    if isinstance(path, tuple | list):
        return "".join(map(_branch, path))
    return f"[{path}]" if type(path) is int else ""
