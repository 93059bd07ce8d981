"""LangGraph graphs as actions."""

import inspect
import logging
from functools import partial
from typing import Any

import msgspec
from langchain_core.runnables import RunnableConfig
from langgraph._internal._constants import (
    CONFIG_KEY_CHECKPOINTER,
    CONFIG_KEY_RUNTIME,
    CONFIG_KEY_STREAM,
    INTERRUPT,
    TASKS,
)
from langgraph.checkpoint.base import Checkpoint, CheckpointTuple
from langgraph.constants import START
from langgraph.errors import GraphDrained
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from langgraph.pregel.protocol import StreamProtocol
from langgraph.runtime import RunControl, Runtime
from langgraph.store.memory import InMemoryStore
from msgspec import Raw
from pydantic import BaseModel

from waypost.errors import Error
from waypost.graph import compatibility, messages
from waypost.graph.checkpointer import Checkpointer
from waypost.graph.compatibility import Graph
from waypost.graph.edges import edges_of
from waypost.graph.handover import Definition
from waypost.graph.hints import check_reducers
from waypost.graph.identities import first_name_of
from waypost.graph.log import Paused
from waypost.graph.migration import declared
from waypost.graph.questions import Interrupts
from waypost.graph.replayed import Replayed
from waypost.graph.schemas import is_model, state_type
from waypost.graph.snapshot import whole_values
from waypost.graph.steps import Steps
from waypost.graph.store import Store
from waypost.runtime.actions import Action, Options
from waypost.runtime.attempt import Attempt, GiveBack
from waypost.runtime.context import Context
from waypost.runtime.inputs import GraphInput, take
from waypost.runtime.shapes import Shape
from waypost.runtime.step import Step, current_step
from waypost.wire import values
from waypost.wire.work import Memory

log = logging.getLogger("waypost.agent")

_NO_STREAM = StreamProtocol(lambda _: None, set())


def graph_action(
    name: str,
    source: Any,
    input: Any,
    output: Any,
    context: Any,
    migrate: Any,
    threads: bool | None,
    options: Options,
) -> Action:
    graph = source.compile() if isinstance(source, StateGraph) else source
    if not isinstance(graph, Pregel):
        raise TypeError(f"{name} needs a LangGraph graph, built or compiled, not a {type(graph).__name__}.")
    definition = Definition(name, graph, declared(migrate))
    graphs = definition.graphs
    for path, each in graphs.items():
        compatibility.check_breakpoints(each, nested=bool(path))
        check_reducers(each)
    builder, chat = getattr(graph, "builder", None), messages.is_chat(graph)
    own_input = state_type(builder and builder.input_schema, chat=chat, output=False)
    own_output = state_type(builder and builder.output_schema, chat=chat, output=True)
    outputs = Shape(
        output or own_output,
        f"The output of {name}",
        "serialization",
        checked=bool(output) or is_model(own_output),
    )
    runner = _Runner(
        definition, context, outputs, chat=chat, own_input=input is None, own_output=output is None
    )
    structure = {
        path: {node: list(each.triggers) for node, each in graph.nodes.items()}
        for path, graph in graphs.items()
    }
    shape: dict[str, Any] = {"nodes": structure, "channels": sorted(graph.channels), "edges": edges_of(graph)}
    # With `input=` and `output=`, nothing else would tell a retyped state field from the version before.
    shape["types"] = definition.types
    if definition.changes:
        shape["migrations"] = msgspec.to_builtins(definition.changes)
    renames = [each.fields for each in definition.migrations if each.fields and not each.subgraph]
    inputs = GraphInput(input or own_input, f"The input of {name}", renames)
    if threads is None:
        # One request or one effect must not start from what the last one left, such as its approval.
        one_off = input is not None or options.get("require_key") or options.get("at_most_once")
        threads = not one_off or (chat and "messages" in inputs.schema.get("properties", ()))
    elif not isinstance(threads, bool):
        raise TypeError(f"The option threads of {name} must be True or False, not {threads!r}.")
    return Action(
        name,
        source,
        inputs,
        outputs,
        options,
        runner.run,
        shape,
        obstacle=definition.obstacle,
        threadless=not threads,
    )


class _Runner:
    def __init__(
        self,
        definition: Definition,
        context: Any,
        outputs: Shape,
        *,
        chat: bool,
        own_input: bool,
        own_output: bool,
    ) -> None:
        graph = definition.graphs[""]
        # The author's own checkpointer would keep the state where another instance cannot find it.
        self._graph = graph.copy({"checkpointer": None, "store": _store_for(graph)})
        self._definition = definition
        self._context = _default_context(graph) if context is None else context
        self._outputs = outputs
        self._chat, self._own_input, self._own_output = chat, own_input, own_output
        builder = getattr(graph, "builder", None)
        self._fixed_start = (
            builder is not None and not builder.branches.get(START) and not graph.interrupt_before_nodes
        )
        self._triggers = {TASKS, *graph.trigger_to_nodes}

    async def run(self, attempt: Attempt, input: Any) -> Any:
        run, saver = attempt.run, Checkpointer(attempt, self._definition, self._can_wait)
        await saver.open()
        # The door checked another version, as during a rollout.
        if run.thread and attempt.action.threadless and not saver.resumed:
            raise GiveBack("it keeps no thread")
        try:
            input = take(attempt.action.input, input, whole=run.moved and not run.event and not saver.resumed)
        except Error as error:
            if not saver.resumed:
                raise GiveBack("it does not take the task's input") if run.moved else error from None
            input = {}
        input = self._as_update(input, run.seed)
        before = saver.thread_start
        earlier = self._messages(*before) if before and self._chat else []
        renamed = self._definition.changes or saver.formers
        steps = Steps(
            attempt,
            first_step=before[1].metadata["step"] + 2 if before else 0,
            first_name=partial(first_name_of, self._definition.changes, saver.formers) if renamed else None,
            handled=saver.handled,
        )
        current_step.set(steps.current)
        # Given as a parent graph gives it, the writer reaches subgraphs too and keeps its order with tokens.
        runtime: Runtime[Any] = Runtime(store=self._graph.store, stream_writer=partial(steps.tell, "custom"))
        configurable = {
            "thread_id": run.thread or run.task,
            CONFIG_KEY_RUNTIME: runtime,
            CONFIG_KEY_STREAM: _NO_STREAM,
        }
        config: RunnableConfig = {"callbacks": [steps], "configurable": configurable}
        options = {
            "context": self._context(Context(Step(attempt)))
            if inspect.isfunction(self._context)
            else self._context
        }
        if run.attempt:
            options |= {"control": (control := RunControl()), "durability": "sync"}
            attempt.on_drain = control.request_drain
            config["configurable"][CONFIG_KEY_CHECKPOINTER] = saver
        # After a pause the node is not run just to learn its question again.
        paused, interrupts = saver.paused, Interrupts(attempt, saver)
        update = None if saver.resumed else input
        while True:
            if paused:
                await interrupts.take_answers()
            if update is None:
                await self._confirm_breakpoint(interrupts, config)
            state, paused = await self._advance(update, config, options)
            if not paused:
                break
            update = None
            if not run.attempt:
                raise RuntimeError(f"{run.name} is read-only, so it cannot pause for a person.")
            saver.append(Paused())
        if run.thread:
            memory = await saver.memory(
                lambda: bool(earlier) and state.get("messages", [])[: len(earlier)] == earlier
            )
            attempt.memory = self._shown(memory, state, len(earlier))
        given = input.get("messages", ()) if self._chat and self._own_input else ()
        return self._as_output(
            state, {getattr(each, "id", "") for each in earlier} | {each["id"] for each in given}
        )

    def _messages(self, history: Replayed, saved: CheckpointTuple) -> list[Any]:
        state = saved.checkpoint["channel_values"]
        if self._definition.needs_history:
            # Loaded apart from the graph's own, so that a change in place shows.
            copy = history.get_tuple(saved.config) or saved
            state = whole_values({"messages": self._graph.channels["messages"]}, history, copy)
        return [*state.get("messages", ())]

    def _shown(self, memory: Memory, state: Any, earlier: int) -> Memory:
        """With the state as its caller sees it. Messages are apart, so that the earlier ones need not be sent."""
        if self._chat and self._own_output and "messages" in state:
            shown = messages.plain(state["messages"][earlier * memory.messages_continue :], set())
            memory.messages, state = Raw(values.encode(shown, "A message")), state | {"messages": []}
        memory.values = Raw(self._outputs.encode(state))
        return memory

    async def _advance(
        self, update: Any, config: RunnableConfig, options: dict[str, Any]
    ) -> tuple[Any, bool]:
        """Run until the graph ends or pauses. Gives its state, and whether it paused."""
        state, paused, keys = None, False, self._graph.output_channels
        modes: Any = ["values", "updates"]
        try:
            async for mode, data in self._graph.astream(
                update, config, stream_mode=modes, output_keys=keys, **options
            ):
                if mode == "values":
                    state = data
                elif isinstance(data, dict) and INTERRUPT in data:
                    paused = True
        except GraphDrained:
            raise GiveBack from None
        return {} if state is None and isinstance(keys, list) else state, paused

    async def _confirm_breakpoint(self, interrupts: Interrupts, config: RunnableConfig) -> None:
        if breakpoints := self._graph.interrupt_before_nodes:
            state = await self._graph.aget_state(config)
            if nodes := [
                node for node in state.next if node != START and (breakpoints == "*" or node in breakpoints)
            ]:
                await interrupts.confirm_breakpoint(state.config["configurable"]["checkpoint_id"], nodes)

    def _as_update(self, input: Any, seed: str) -> Any:
        if isinstance(input, BaseModel):
            # On a thread, a default that the caller did not give would overwrite what the state holds.
            input = {
                name: value for name, value in input if name in input.model_fields_set or not self._own_input
            }
        elif hasattr(input, "__dataclass_fields__"):
            input = {name: getattr(input, name) for name in input.__dataclass_fields__}
        if self._chat and self._own_input and "messages" in input:
            input["messages"] = messages.identified(input["messages"], seed)
        return input

    def _as_output(self, state: Any, known: set[str]) -> Any:
        if self._chat and self._own_output and "messages" in state:
            return state | {"messages": messages.plain(state["messages"], known)}
        return state

    def _can_wait(self, checkpoint: Checkpoint, count: int) -> bool:
        """Before any node has run there is nothing to lose, and after the last the result follows at once."""
        if count <= 1 + self._fixed_start:
            return True
        updated = checkpoint["updated_channels"]
        return updated is not None and self._triggers.isdisjoint(updated)


def _store_for(graph: Graph) -> Any:
    store = graph.store
    if isinstance(store, InMemoryStore) and (store.index_config or store.list_namespaces(limit=1)):
        log.warning(
            "The graph keeps its own InMemoryStore, which has items or an index. It is lost on a restart."
        )
        return store
    return Store() if store is None or isinstance(store, InMemoryStore) else store


def _default_context(graph: Graph) -> Any:
    try:
        return graph.context_schema() if graph.context_schema else None
    except TypeError, ValueError:
        return None
