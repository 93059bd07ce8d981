"""Calls, tasks, questions and events over gRPC."""

import contextlib
from typing import Any

import msgspec

from waypost.v1 import tasks_pb2 as pb
from waypost.wire import models as m
from waypost.wire import values
from waypost_registry.doors.grpc.service import Context, Service, json_of, trace
from waypost_registry.doors.http.calls import CallQuery, TaskQuery


class TaskService(Service):
    async def ListActions(self, request: pb.ListActionsRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            search = values.convert(
                {"words": request.words, "tags": list(request.tags)}, m.Search, "The request"
            )
            found = await self._mesh.catalogue.search([caller], search)
            return pb.ListActionsResponse(actions=map(_action, found.actions))

    async def Call(self, request: pb.CallRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            query = values.convert(_given(request, "wait", "thread", "deadline"), CallQuery, "The request")
            call = m.Call(
                name=request.action,
                arguments=json_of(request.input),
                meta=trace(context),
                **_given(request, "key"),
                **msgspec.structs.asdict(query),
            )
            return pb.CallResponse(task=_task(await self._mesh.calls.call(caller, call)))

    async def Get(self, request: pb.GetRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            wait = values.convert({"wait": request.wait}, TaskQuery, "The request").wait
            return pb.GetResponse(task=_task(await self._mesh.tasks.get(caller, request.task_id, wait)))

    async def GetTree(self, request: pb.GetTreeRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            return pb.GetTreeResponse(task=_task(await self._mesh.tasks.tree(caller, request.task_id)))

    async def Follow(self, request: pb.FollowRequest, context: Context) -> None:
        async with (
            self._admit(context) as caller,
            contextlib.aclosing(self._mesh.updates.follow(caller, request.task_id, request.after)) as pages,
        ):
            async for page in pages:
                if page:
                    await context.write(pb.FollowResponse(updates=map(_text, page)))

    async def ListQuestions(self, request: pb.ListQuestionsRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            query = values.convert(_given(request, "after"), m.ListQuestions, "The request")
            inbox = await self._mesh.questions.inbox(caller, query)
            return pb.ListQuestionsResponse(questions=map(_question, inbox.questions))

    async def Answer(self, request: pb.AnswerRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            answer = m.Answer(request.task_id, request.question_id or None, msgspec.Raw(request.value))
            return pb.AnswerResponse(task=_task(await self._mesh.questions.answer(caller, answer)))

    async def Cancel(self, request: pb.CancelRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            return pb.CancelResponse(task=_task(await self._mesh.control.cancel(caller, request.task_id)))

    async def Publish(self, request: pb.PublishRequest, context: Context) -> object:
        async with self._admit(context) as caller:
            event = m.Publish(
                name=request.name, data=json_of(request.data), meta=trace(context), **_given(request, "key")
            )
            published = await self._mesh.publishing.publish(caller, event)
            return pb.PublishResponse(id=published.id, tasks=published.tasks)


def _given(request: Any, *names: str) -> dict[str, Any]:
    return {name: getattr(request, name) for name in names if request.HasField(name)}


def _text(value: object) -> str:
    return values.encode(value).decode()


def _action(action: m.ActionSpec) -> pb.Action:
    return pb.Action(
        name=action.name,
        description=action.description,
        input_schema=_text(action.input_schema),
        output_schema=_text(action.output_schema),
        read_only=action.read_only,
        require_key=action.require_key,
        stream=bool(action.stream),
        tags=action.tags,
    )


def _question(question: m.Question) -> pb.Question:
    return pb.Question(
        id=question.id,
        value=_text(question.value),
        schema=_text(question.schema),
        scope=question.scope,
        task=question.task,
        action=question.action,
        requester=question.requester,
    )


def _task(task: m.Task) -> pb.Task:
    reply = pb.Task(
        id=task.id,
        action=task.action,
        state=task.state,
        output=_text(task.output),
        error=pb.Failure(code=task.error.code, message=task.error.message) if task.error else None,
        questions=map(_question, task.questions),
        trace_id=task.trace_id,
        version=task.version,
        attempt=task.attempt,
        blocked=task.blocked,
    )
    if isinstance(task, m.Tree):
        reply.children.extend(map(_task, task.children))
        reply.truncated = task.truncated
    return reply
