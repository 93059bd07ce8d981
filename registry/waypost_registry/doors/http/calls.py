"""Calls, tasks, questions, events and threads over HTTP."""

from collections.abc import AsyncGenerator
from typing import Annotated, Any
from urllib.parse import quote

import msgspec
from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response

from waypost.wire import models as m
from waypost.wire import values
from waypost.wire.history import ListSteps, Steps, StepsPage
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import replies
from waypost_registry.doors.routing import (
    last_event_id,
    read_body,
    read_json,
    read_key,
    read_query,
    route,
)
from waypost_registry.rules.access import Caller

Wait = Annotated[float, msgspec.Meta(ge=0, le=3600)]


class CallQuery(msgspec.Struct, forbid_unknown_fields=True):
    wait: Wait = 30
    thread: str | None = None
    deadline: m.Seconds | None = None


class ListenQuery(msgspec.Struct, forbid_unknown_fields=True):
    after: m.Cursor | None = None


class AnswerBody(msgspec.Struct, forbid_unknown_fields=True):
    value: Any
    question: str | None = None


class SettleBody(msgspec.Struct, forbid_unknown_fields=True):
    happened: bool
    output: Any = None


class TaskQuery(msgspec.Struct, forbid_unknown_fields=True):
    wait: Wait = 0


class SearchQuery(msgspec.Struct, forbid_unknown_fields=True):
    words: m.Label = ""
    tags: str = ""


@route("POST", "/v1/actions/{action}", m.Task, query=CallQuery, body=dict)
async def call(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Call an action. Gives 200 once its task has ended, in whatever state, and 202 before that."""
    streaming = "text/event-stream" in request.headers.get("accept", "")
    query = read_query(request, CallQuery)
    call = m.Call(
        name=request.path_params["action"],
        arguments=await read_body(mesh, request, "The input"),
        key=read_key(request),
        wait=0 if streaming else query.wait,
        thread=query.thread,
        deadline=query.deadline,
        meta=m.Trace(request.headers.get("traceparent")),
    )
    task = await mesh.calls.call(caller, call)
    if not streaming:
        return replies.task_reply(task)
    return await _updates(mesh, caller, request, task.id) if task.stored else replies.last_event(task)


@route("POST", "/v1/events/{name}", m.Published, body=dict)
async def publish(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Publish an event. Gives the task made for each subscriber."""
    event = m.Publish(
        name=request.path_params["name"],
        data=await read_body(mesh, request, "The event"),
        key=read_key(request),
        meta=m.Trace(request.headers.get("traceparent")),
    )
    return replies.json(await mesh.publishing.publish(caller, event))


@route("GET", "/v1/events/{name}", "text/event-stream", query=ListenQuery)
async def listen(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Events from now on, or from after `Last-Event-ID` or `after`. Several names are joined by commas."""
    after = last_event_id(request)
    listen = m.Listen(
        request.path_params["name"].split(","),
        read_query(request, ListenQuery).after if after is None else after,
        0,
    )

    async def pages() -> AsyncGenerator[list[m.Event]]:
        while True:
            page = await mesh.listeners.listen(caller, listen)
            mesh.auth.check(caller)
            yield page.events
            listen.after, listen.wait = page.cursor, 15

    return await replies.events(pages(), quote(request.url.path))


@route("GET", "/v1/agents", m.Agents)
async def list_agents(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """The agents, with their live versions and the actions that the caller may use."""
    return replies.json(m.Agents(await mesh.catalogue.agents(caller)))


@route("GET", "/v1/actions", m.Actions, query=SearchQuery)
async def search_actions(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """The actions that the caller may use and that have any of the words, best first. Tags are joined by commas."""
    query = read_query(request, SearchQuery)
    search = m.Search(query.words, query.tags.split(",") if query.tags else [])
    return replies.json(await mesh.catalogue.search([caller], search))


@route("GET", "/v1/tasks", m.Tasks, query=m.ListTasks)
async def list_tasks(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """The caller's tasks, newest first and without their outputs."""
    return replies.json(m.Tasks(await mesh.tasks.page(caller, read_query(request, m.ListTasks))))


@route("GET", "/v1/tasks/{id}", m.Task, query=TaskQuery)
async def get_task(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """A task, after waiting up to `wait` seconds for it to end."""
    return replies.json(
        await mesh.tasks.get(caller, request.path_params["id"], read_query(request, TaskQuery).wait)
    )


@route("GET", "/v1/tasks/{id}/tree", m.Tree)
async def get_tree(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """A task with its steps, and the tasks that its calls and events made."""
    return replies.json(await mesh.tasks.tree(caller, request.path_params["id"]))


@route("GET", "/v1/tasks/{id}/steps", Steps, query=StepsPage)
async def list_steps(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """A task's steps in the order in which they ended, with what each changed if the token is an admin's."""
    page = read_query(request, StepsPage)
    query = ListSteps(id=request.path_params["id"], after=page.after, limit=page.limit)
    return replies.json(await mesh.history.steps(caller, query))


@route("GET", "/v1/tasks/{id}/updates", "text/event-stream")
async def follow_task(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """A task's updates, from after `Last-Event-ID` if given. The last holds the ended task."""
    return await _updates(mesh, caller, request, request.path_params["id"])


@route("GET", "/v1/questions", m.Inbox, query=m.ListQuestions)
async def list_questions(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """The open questions that the caller may answer, oldest first."""
    return replies.json(await mesh.questions.inbox(caller, read_query(request, m.ListQuestions)))


@route("POST", "/v1/tasks/{id}/answer", m.Task, body=AnswerBody)
async def answer(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Answer one of a task's questions."""
    body = await read_json(mesh, request, AnswerBody)
    return replies.json(
        await mesh.questions.answer(
            caller, m.Answer(request.path_params["id"], body.question, Raw(values.encode(body.value)))
        )
    )


@route("POST", "/v1/tasks/{id}/cancel", m.Task)
async def cancel(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Ask a task and the tasks that it called to stop."""
    return replies.json(await mesh.control.cancel(caller, request.path_params["id"]))


@route("POST", "/v1/tasks/{id}/retry", m.Task)
async def retry(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Resume a failed task, and the children that made it fail, at the last checkpoint."""
    return replies.json(await mesh.control.retry(caller, request.path_params["id"]))


@route("POST", "/v1/tasks/{id}/settle", m.Task, body=SettleBody)
async def settle(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Say whether the effect of a task that failed as `outcome_unknown` happened. If not, it runs again."""
    body = await read_json(mesh, request, SettleBody)
    return replies.json(
        await mesh.control.settle(
            caller, m.Settle(request.path_params["id"], body.happened, Raw(values.encode(body.output)))
        )
    )


@route("DELETE", "/v1/tasks/{id}", m.Nothing)
async def delete_task(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Delete an ended tree of tasks, with its keys and the files that it made."""
    await mesh.erasure.delete_task(caller, request.path_params["id"])
    return replies.json({})


@route("GET", "/v1/threads/{agent}/{id:path}", m.Thread)
async def get_thread(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """A thread's state as its last completed task left it."""
    return replies.json(await mesh.threads.get(caller, m.ThreadName(**request.path_params)))


@route("DELETE", "/v1/threads/{agent}/{id:path}", m.Nothing)
async def delete_thread(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Delete a thread."""
    await mesh.erasure.delete_thread(caller, m.ThreadName(**request.path_params))
    return replies.json({})


async def _updates(mesh: Mesh, caller: Caller, request: Request, task: str) -> Response:
    pages = mesh.updates.follow(caller, task, last_event_id(request) or 0)
    return await replies.events(pages, f"/v1/tasks/{task}/updates")
