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

log = logging.getLogger("waypost.agent")


def fallback(stand_in: Callable[..., Any]) -> Callable[..., Awaitable[None]]:
    """For `add_node(..., error_handler=fallback(stand_in))`: if the node fails or times out, `stand_in` runs.

    It gets the node's input, and the graph goes on along the node's edges. A refusal still ends the task, and so
    does `outcome_unknown`, after which another way could do the same thing twice.
    """
    runnable = coerce_to_runnable(stand_in, name=None, trace=False)

    async def handler(state: Any, error: NodeError, config: RunnableConfig) -> None:
        # LangGraph gives a node no public way to its graph.
        loop, cause = config["configurable"][CONFIG_KEY_CALL].keywords["schedule_task"].__self__, error.error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        if isinstance(cause, Error) and (cause.code not in OUTAGES or cause.code == "outcome_unknown"):
            # With the failure on record, `waypost retry` would come straight back here and never run the node.
            for id, channel, value in list(loop.checkpoint_pending_writes):
                if channel == ERROR and value is error.error:
                    loop.put_writes(id, [(ERROR, None)])
            raise _anew(cause)
        if isinstance(cause, Error):
            log.warning("The node %s falls back after %s", error.node, cause.code)
        else:
            log.warning("The node %s falls back", error.node, exc_info=error.error)
        try:
            update = await runnable.ainvoke(state, config)
        except Exception as raised:
            if raised is error.error:
                raise _anew(raised) from None
            raise
        for writer in loop.nodes[error.node].writers:
            update = await writer.ainvoke(update, config)

    return handler


def _anew(error: Exception) -> Exception:
    """LangGraph takes the node's own exception for handled even if it is raised again, and would go on past it."""
    return (
        Error(error.code, error.message)
        if isinstance(error, Error)
        else ExceptionGroup("Not handled", [error])
    )
