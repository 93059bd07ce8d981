"""`fallback`: an error handler that stands in for its node.

LangGraph applies the node's `timeout` and `retry_policy`, saves the failure and runs the handler. Its own handlers
also catch refusals, and end the branch unless they say where to go next.
"""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph._internal._constants import CONFIG_KEY_CALL, ERROR
from langgraph._internal._runnable import coerce_to_runnable
from langgraph.errors import NodeError

from waypost.errors import OUTAGES, Error
from waypost.graph.handlers import HANDLING, anew
from waypost.runtime.step import current_step
from waypost.wire import methods
from waypost.wire.work import Held

log = logging.getLogger("waypost.agent")


def fallback(stand_in: Callable[..., Any]) -> Callable[..., Awaitable[None]]:
    """For `add_node(..., error_handler=fallback(stand_in))`: if the node fails or times out, `stand_in` runs.

    It gets the node's input, and the graph goes on along the node's edges. A refusal still ends the task. So does
    any failure once the node has started a `require_key` or `at_most_once` action, which must not be done twice.
    """
    runnable = coerce_to_runnable(stand_in, name=None, trace=False)

    async def run_instead(state: Any, error: NodeError, config: RunnableConfig) -> Any:
        cause = error.error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        if isinstance(cause, Error) and (cause.code not in OUTAGES or cause.code == "outcome_unknown"):
            raise error.error
        if effect := await _effect_begun():
            log.warning("The node %s does not fall back, because it has started %s", error.node, effect)
            raise error.error
        if isinstance(cause, Error):
            log.warning("The node %s falls back after %s", error.node, cause.code)
        else:
            log.warning("The node %s falls back", error.node, exc_info=error.error)
        return await runnable.ainvoke(state, config)

    async def handler(state: Any, error: NodeError, config: RunnableConfig) -> None:
        # LangGraph gives a node no public way to its graph.
        loop = config["configurable"][CONFIG_KEY_CALL].keywords["schedule_task"].__self__
        try:
            update = await run_instead(state, error, config)
        except Exception as raised:
            if raised is not error.error:
                raise
            # With the failure on record, `waypost retry` would come straight back here and never run the node.
            for id, channel, value in list(loop.checkpoint_pending_writes):
                if channel == ERROR and value is raised:
                    loop.put_writes(id, [(ERROR, None)])
            raise anew(raised) from None
        for writer in loop.nodes[error.node].writers:
            update = await writer.ainvoke(update, config)

    return handler


async def _effect_begun() -> str | None:
    """An action with an effect that the failed node has called. The registry knows, also after a crash."""
    if not (find_step := current_step.get(None)):
        return None  # The graph runs outside the mesh.
    step = find_step()
    run, failed = step.attempt.run, step.position.removesuffix(HANDLING)
    if not run.attempt:
        return None
    made = await step.attempt.link.connection.request(methods.LOAD_WAITS, Held(run.task, run.attempt))
    for wait in made.waits:
        place = f"{wait.step}/"
        if wait.effect and place.startswith(f"{failed}/") and not place.startswith(f"{step.position}/"):
            return wait.name
    return None
