"""A task as a tool's result."""

from typing import Any

from msgspec import Raw

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Task
from waypost_registry.doors.mcp import files
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Json, failed
from waypost_registry.doors.mcp.offers import PENDING, Offer


def text(value: str) -> Json:
    return {"type": "text", "text": value}


def structured(value: Json) -> Json:
    return {"content": [text(values.encode(value).decode())], "structuredContent": value}


def summary(task: Task) -> Json:
    about: Json = {"id": task.id, "action": task.action, "state": task.state}
    known = {"event": task.event, "error": task.error, "blocked": task.blocked, "questions": task.questions}
    return about | {name: value for name, value in known.items() if value}


def output_of(task: Task) -> Any:
    """For a prompt or a resource, whose result has no room for anything but the output."""
    if not task.ended:
        raise Error("unavailable", f"Task {task.id} is still {task.state}. {task.blocked or ''}".strip())
    return values.decode(task.result() or b"null")


async def of_call(exchange: Exchange, offer: Offer, task: Task) -> Json:
    if task.error:
        result = failed(task.error.code, task.error.message)
    elif not task.ended:
        result = structured({PENDING: summary(task)})
        advice = f"Get the outcome with mesh_get_task (task_id {task.id}). Do not call this tool again."
        result["content"].append(text(f"The task has not ended. {task.blocked or ''} {advice}"))
    else:
        output = bytes(task.output or b"null").strip()
        result = _completed(offer, output)
        if task.stored:
            result["content"] += await files.blocks(exchange, output)
    if task.stored:
        result.setdefault("_meta", {})["waypost/task"] = {
            "id": task.id,
            "state": task.state,
            "trace_id": task.trace_id,
        }
    return result


def _completed(offer: Offer, output: bytes) -> Json:
    is_object = output.startswith(b"{")
    if (
        is_object
        and offer.hints.content
        and isinstance((rest := values.decode(output)).get(offer.hints.content), list)
    ):
        blocks = rest.pop(offer.hints.content)
        return {"content": blocks} | ({"structuredContent": rest} if rest or not offer.any_output else {})
    shown = values.decode(output) if output.startswith(b'"') else output.decode()
    value = Raw(output) if is_object and not offer.wraps_output else {"result": Raw(output)}
    return {"content": [text(shown)], "structuredContent": value}
