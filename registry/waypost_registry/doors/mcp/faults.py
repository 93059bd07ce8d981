"""The mesh's errors in MCP's two forms: a JSON-RPC error, and a tool's result that a model can read."""

from typing import Any

from starlette.responses import Response

from waypost.errors import Error
from waypost_registry.doors import replies

Json = dict[str, Any]

_INVALID_PARAMS = -32602
_INTERNAL_ERROR = -32603


class Fault(Exception):
    """A JSON-RPC error, with the HTTP status that it has unless a stream has begun."""

    def __init__(self, number: int, message: str, data: Json | None = None, status: int = 200) -> None:
        self.status = status
        self.error = {"code": number, "message": message, "data": {"code": "invalid_input", **(data or {})}}

    @classmethod
    def of(cls, error: Error, **data: Any) -> Fault:
        number = _INVALID_PARAMS if error.code in ("invalid_input", "not_found") else _INTERNAL_ERROR
        return cls(number, error.message, {"code": error.code, **data})


def refusal(error: Error) -> Response:
    """For a request that was refused before it was read."""
    body = {"jsonrpc": "2.0", "id": None, "error": Fault.of(error).error}
    return replies.json(body, replies.STATUSES.get(error.code, 409))


def failed(code: str, message: str) -> Json:
    # Not in `structuredContent`, which some clients check against the output's schema even after an error.
    return {
        "content": [{"type": "text", "text": f"{code}: {message}"}],
        "isError": True,
        "_meta": {"waypost/error": {"code": code, "message": message}},
    }
