"""The mesh's refusals as A2A errors. The mesh's own code is `code` in the error's `ErrorInfo` metadata."""

import contextlib
from collections.abc import Iterator

from a2a.utils import errors

from waypost.errors import Error, unexpected
from waypost_registry.doors.a2a.visit import Visit

# A2A has no error for these, and leaves them to the transport's own statuses.
TRANSPORT_STATUSES = {
    "unauthenticated": "UNAUTHENTICATED",
    "forbidden": "PERMISSION_DENIED",
    "overloaded": "RESOURCE_EXHAUSTED",
    "unavailable": "UNAVAILABLE",
}
_KINDS: dict[str, type[errors.A2AError]] = {
    "not_found": errors.TaskNotFoundError,
    "invalid_input": errors.InvalidParamsError,
    "too_large": errors.InvalidParamsError,
    "overloaded": errors.InternalError,
    "unavailable": errors.InternalError,
}


def refusal(error: Error, kind: type[errors.A2AError] | None = None) -> errors.A2AError:
    return (kind or _KINDS.get(error.code, errors.InvalidRequestError))(error.message, {"code": error.code})


def code_of(error: errors.A2AError) -> str:
    return str((error.data or {}).get("code", "invalid_input"))


@contextlib.contextmanager
def translated(visit: Visit) -> Iterator[None]:
    try:
        yield
    except errors.A2AError as error:
        error.data = {"code": code_of(error)}
        raise
    except Error as error:
        visit.refusal = refusal(error)
        raise visit.refusal from None
    except Exception as cause:
        visit.refusal = refusal(unexpected(cause))
        raise visit.refusal from None
