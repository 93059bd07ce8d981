"""What the runner and `fallback` both know of LangGraph's error handlers."""

import copy
from collections.abc import Sequence

HANDLING = "/on_error"
"""A handler's position is that of the step that failed, and this."""


def is_handler(path: Sequence[object]) -> bool:
    return tuple(path[-2:]) == ("node_error_handler", False)


def anew(error: Exception) -> Exception:
    """LangGraph ignores an exception that once went to a handler, and would go on past a step that raises it again."""
    try:
        return copy.copy(error).with_traceback(error.__traceback__)
    except Exception:
        # Its constructor does not take its `args`.
        return ExceptionGroup("Not handled", [error])
