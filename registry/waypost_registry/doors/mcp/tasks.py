"""The door's own tools, for tasks that outlast a request. No agent can be named `mesh`, so their names are free."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from waypost.errors import Error
from waypost.wire import models as m
from waypost.wire import values
from waypost_registry.doors.mcp import approvals, files, following, results, schemas
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Json, failed

_FOLLOWERS = 100
_TASK = {
    "type": "object",
    "properties": {
        "id": {"type": "string"},
        "action": {"type": "string"},
        "state": {"type": "string"},
        "output": {},
        "answer": {},
        "error": {"type": "object"},
        "blocked": {"type": "string", "description": "Why it is not moving."},
        "questions": {"type": "array", "items": {"type": "object"}},
        "led_to": {
            "type": "array",
            "items": {"type": "object"},
            "description": "Tasks that its events started.",
        },
    },
    "required": ["id", "action", "state"],
}


class _Tool[A]:
    def __init__(
        self, run: Callable[[Exchange, A], Awaitable[Json]], input: type[A], output: Json, read_only: bool
    ):
        self._run = run
        self._input = input
        self.description = {
            "description": " ".join((inspect.getdoc(run) or "").split()),
            "inputSchema": schemas.without(schemas.inlined(msgspec.json.schema(input)), "title"),
            "outputSchema": output,
            "annotations": {"readOnlyHint": read_only, "idempotentHint": True, "openWorldHint": False},
        }

    async def call(self, exchange: Exchange) -> Json:
        given = values.decode(exchange.mesh.limits.check(bytes(exchange.arguments), "The input"), "The input")
        try:
            arguments = msgspec.convert(given, self._input)
        except msgspec.ValidationError as error:
            raise Error("invalid_input", f"The input is wrong: {error}.") from None
        return await self._run(exchange, arguments)


class _ById(Struct, forbid_unknown_fields=True):
    task_id: str


class _Get(_ById):
    wait: Annotated[float, Meta(ge=0, le=3600, description="Seconds to wait for the task to end.")] | None = (
        None
    )


class _Answer(_ById):
    question_id: str
    value: Annotated[Any, Meta(description="It must fit the question's schema. An approval takes none.")] = (
        msgspec.UNSET
    )


async def _get(exchange: Exchange, request: _Get) -> Json:
    """Wait a while for a task, and give its state, its output and files once it has ended, and the tasks that its
    events started."""
    task = await exchange.mesh.tasks.get(exchange.caller, request.task_id)
    wait = following.patience(exchange) if request.wait is None else request.wait
    if not task.ended and wait:
        task = await following.follow(exchange, task, wait, outwait_others=True)
    about = results.summary(task)
    output = bytes(task.output or b"null")
    if task.state == "completed":
        about["output"] = Raw(output)
    if led_to := list(_started_by_events(await exchange.mesh.tasks.tree(exchange.caller, task.id))):
        about["led_to"] = led_to[:_FOLLOWERS]
    result = results.structured(about)
    result["content"] += await files.blocks(exchange, output)
    return failed(task.error.code, task.error.message) | result if task.error else result


def _started_by_events(tree: m.Tree) -> Iterator[Json]:
    for child in tree.children:
        if child.event:
            yield results.summary(child)
        yield from _started_by_events(child)


async def _answer(exchange: Exchange, request: _Answer) -> Json:
    """Answer a task's question with what the user has decided. Never decide for them. An approval (a question
    with a scope, or another caller's) is put to the user in a form, and the result says what they answered."""
    mesh, caller, task = exchange.mesh, exchange.caller, request.task_id
    question = await mesh.questions.one(caller, task, request.question_id)
    if following.is_approval(exchange, question):
        value = await approvals.from_user(exchange, question)
    elif request.value is msgspec.UNSET:
        raise Error("invalid_input", "This question needs a value: the user's answer.")
    else:
        value = Raw(values.encode(request.value))
    answered = await mesh.questions.answer(caller, m.Answer(task, question.id, value))
    return results.structured(results.summary(answered) | {"answer": value})


async def _cancel(exchange: Exchange, request: _ById) -> Json:
    """Ask a task, and the tasks that it called, to stop."""
    return results.structured(
        results.summary(await exchange.mesh.control.cancel(exchange.caller, request.task_id))
    )


async def _list(exchange: Exchange, query: m.ListTasks) -> Json:
    """Your tasks, newest first: to find the id of an earlier call, also after a lost connection."""
    tasks = await exchange.mesh.tasks.page(exchange.caller, query)
    return results.structured(
        {"tasks": [results.summary(each) | {"created_at": each.created_at} for each in tasks]}
    )


async def _questions(exchange: Exchange, query: m.ListQuestions) -> Json:
    """The open questions and approvals that the user may answer, oldest first."""
    return results.structured(
        {"questions": (await exchange.mesh.questions.inbox(exchange.caller, query)).questions}
    )


def _list_of(name: str, item: Json) -> Json:
    return schemas.as_field({"type": "array", "items": item}, name)


TOOLS: dict[str, _Tool[Any]] = {
    "mesh_get_task": _Tool(_get, _Get, _TASK, True),
    "mesh_list_tasks": _Tool(_list, m.ListTasks, _list_of("tasks", _TASK), True),
    "mesh_list_questions": _Tool(
        _questions, m.ListQuestions, _list_of("questions", {"type": "object"}), True
    ),
    "mesh_answer": _Tool(_answer, _Answer, _TASK, False),
    "mesh_cancel_task": _Tool(_cancel, _ById, _TASK, False),
}
