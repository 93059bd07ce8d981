"""A message starts a task, or answers the question of one."""

import hashlib
from dataclasses import dataclass

from a2a import types as a2a
from a2a.utils.errors import UnsupportedOperationError
from msgspec import Raw

from waypost.errors import Error
from waypost.wire import models as m
from waypost.wire import values
from waypost_registry.core.conversations import Conversation
from waypost_registry.core.relay import OnUpdate
from waypost_registry.doors.a2a import webhooks
from waypost_registry.doors.a2a.inputs import Content, named
from waypost_registry.doors.a2a.refusals import refusal
from waypost_registry.doors.a2a.views import View
from waypost_registry.doors.a2a.visit import Visit

# With a skill's name it must fit in a thread's id, and with a digest in a key.
_ID_CHARACTERS = 190
_LOOK_SECONDS = 5


@dataclass(slots=True)
class Sent:
    view: View
    task: m.Task
    followable: bool
    """False for a read-only call, which is not kept, and for an approver, who may not see the task."""


async def send(
    visit: Visit, request: a2a.SendMessageRequest, *, wait: bool, on_update: OnUpdate | None = None
) -> Sent:
    """With `wait`, it returns once the task has ended or asks a question."""
    message = request.message
    content = Content(visit, message)
    if max(len(message.message_id), len(message.context_id)) > _ID_CHARACTERS:
        raise Error(
            "invalid_input", f"A messageId or a contextId is at most {_ID_CHARACTERS} characters long."
        )
    push = None
    if request.configuration.HasField("task_push_notification_config"):
        push = webhooks.push_of(visit, request.configuration.task_push_notification_config)
    if message.task_id:
        sent = await _answer(visit, request, content)
    else:
        sent = await _start(visit, request, content, wait and not push, on_update)
    if push and sent.followable:
        await visit.mesh.pushes.add(visit.caller, sent.task.id, push)
    # The wait may be long, and must not keep the message in memory.
    del content
    visit.data.clear()
    while wait and sent.followable and not (sent.task.ended or sent.task.state == "input_required"):
        if visit.mesh.signals.closing or (visit.has_left and await visit.has_left()):
            break
        visit.mesh.auth.check(visit.caller)
        sent.task = await visit.mesh.tasks.get(visit.caller, sent.task.id, _LOOK_SECONDS)
    return sent


async def _start(
    visit: Visit, request: a2a.SendMessageRequest, content: Content, wait: bool, on_update: OnUpdate | None
) -> Sent:
    mesh, caller, message = visit.mesh, visit.caller, request.message
    action = await content.action(named("skill", message.metadata, request.metadata))
    spec, input = action.spec, values.encode(await content.input(action), "The input")
    digest = _digest(message, input)
    context = message.context_id or (digest if spec.keeps_threads else None)
    thread = f"{context}/{spec.name}" if spec.keeps_threads else None
    call = m.Call(
        name=action.name,
        arguments=Raw(input),
        # Clients reuse an id for other content, which is a new task unless the action needs a key.
        key=message.message_id if spec.require_key else f"{message.message_id}#{digest}",
        wait=_LOOK_SECONDS if wait else 0,
        thread=thread,
        meta=m.Trace(visit.traceparent),
    )
    unasked = mesh.threads.id_of(caller, visit.agent, thread) if thread and not message.context_id else None
    conversation = Conversation(context, unasked) if context else None
    task = await mesh.calls.call(caller, call, on_update=on_update, conversation=conversation)
    # Only a bare key can be repeated under another context, and then the first one holds.
    if spec.require_key and task.stored:
        context = await mesh.conversations.name_at(task.id)
    return Sent(View(visit, task.id, context or task.id), task, task.stored)


async def _answer(visit: Visit, request: a2a.SendMessageRequest, content: Content) -> Sent:
    mesh, caller, message = visit.mesh, visit.caller, request.message
    id, question = message.task_id, named("question", message.metadata, request.metadata)
    try:
        record = await visit.load(id)
    except Error as error:
        if not question or error.code != "not_found":
            raise
        view, followable = View(visit, id, message.context_id or id), False
    else:
        view, followable = await View.of(visit, record), True
        if message.context_id not in ("", view.context):
            raise Error(
                "invalid_input", f"This task is in the context {view.context!r}, not in the one given."
            )
        if not question:
            shown = record.view(caller).questions if record.state == "input_required" else []
            digest = _digest(message, values.encode([content.text, content.data]), context=False)
            question = await mesh.conversations.bind(caller, id, digest, shown[0].id if shown else None)
        if not question:
            refused = Error(
                "conflict",
                f"This task is {record.state} and asks nothing. Send a new message with no taskId.",
            )
            raise refusal(refused, UnsupportedOperationError)
    schema = (await mesh.questions.one(caller, id, question)).schema
    answer = m.Answer(id, question, Raw(values.encode(content.answer(schema), "The answer")))
    return Sent(view, await mesh.questions.answer(caller, answer), followable)


def _digest(message: a2a.Message, value: bytes, *, context: bool = True) -> str:
    """Tells a message from others with its id. Protobuf gives a data part's keys in any order."""
    names = values.encode([message.message_id, message.context_id if context else ""])
    return hashlib.blake2b(names + values.canonical(value), digest_size=16).hexdigest()
