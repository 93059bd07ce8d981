"""Errors, with codes that are the same through every door.

Error                any refusal or failed task; match on `code`, never on the wording
└── Unreachable      `unavailable` for a passing cause, so the SDK sends the request again
"""

import logging

FAULTS = frozenset(
    {"internal", "timeout", "deadline_exceeded", "crashed", "outcome_unknown"}
    | {"unavailable", "circuit_open", "invalid_output", "invalid_state"}
)
"""The codes which mean that an action is broken. Any other is a verdict on the request."""
OUTAGES = FAULTS | {"overloaded"}
"""Those after which a caller does well to try another way."""


class Error(Exception):
    """A refusal by the mesh, or the failure of a task. Raise it in an action to end the task with `code`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class Unreachable(Error):
    def __init__(self, message: str) -> None:
        super().__init__("unavailable", message)


def missing_extra(extra: str, cause: ImportError) -> Error:
    return Error(
        "not_installed",
        f"This needs {cause.name}, which comes with the '{extra}' extra. "
        f"Install Waypost again with it: in its checkout, that is pip install '.[{extra}]'",
    )


def unexpected(cause: Exception) -> Error:
    """What a caller is told of a bug. The exception's own text may hold anything, so it goes only to the log."""
    logging.getLogger("waypost").error("A request failed unexpectedly", exc_info=cause)
    return Error("unavailable", "The request failed unexpectedly; the other side's log says why.")
