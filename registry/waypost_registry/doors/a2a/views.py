"""A task as A2A shows it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from a2a import types as a2a
from msgspec import Raw

from waypost.bridges.a2a_parts import levels, value_part
from waypost.wire import values
from waypost.wire.models import Question, Task
from waypost_registry.core.tasks import is_id
from waypost_registry.doors.a2a.visit import Visit
from waypost_registry.rules.records import Record

STATES = {
    "queued": a2a.TaskState.TASK_STATE_SUBMITTED,
    "running": a2a.TaskState.TASK_STATE_WORKING,
    "waiting": a2a.TaskState.TASK_STATE_WORKING,
    "input_required": a2a.TaskState.TASK_STATE_INPUT_REQUIRED,
    "completed": a2a.TaskState.TASK_STATE_COMPLETED,
    "failed": a2a.TaskState.TASK_STATE_FAILED,
    "canceled": a2a.TaskState.TASK_STATE_CANCELED,
}
_FILE_FIELDS = {"file_id", "name", "media_type", "size"}


@dataclass(slots=True)
class View:
    visit: Visit
    id: str
    context: str

    @classmethod
    async def of(cls, visit: Visit, record: Record) -> View:
        return cls(visit, record.id, await visit.mesh.conversations.name_of(visit.caller, record))

    def task(self, task: Task, *, artifacts: bool = True) -> a2a.Task:
        shown = a2a.Task(id=self.id, context_id=self.context, status=self.status(task))
        about = shown.metadata.fields
        about["skill"].string_value = task.action.partition(".")[2]
        about["traceId"].string_value = task.trace_id
        if task.error:
            shown.metadata["error"] = {"code": task.error.code, "message": task.error.message}
        if artifacts:
            shown.artifacts.extend(self.artifacts(task))
        return shown

    def status(self, task: Task) -> a2a.TaskStatus:
        state = "waiting" if task.state == "queued" and task.started_at else task.state
        status = status_at(STATES[state], task.ended_at or task.started_at or task.created_at)
        if task.error:
            status.message.CopyFrom(
                self.message("error", a2a.Part(text=task.error.message), code=task.error.code)
            )
        elif state == "input_required" and task.questions:
            status.message.CopyFrom(self._question(task.questions[0]))
        elif task.blocked:
            status.message.CopyFrom(self.message("blocked", a2a.Part(text=task.blocked)))
        return status

    def artifacts(self, task: Task) -> list[a2a.Artifact]:
        if not isinstance(task.output, Raw) or (output := values.decode(task.output)) is None:
            return []
        if _is_file(output):
            return [a2a.Artifact(artifact_id="output", name="output", parts=[self._file(output)])]
        parts = [a2a.Part(text=text) for text in _said(output)] + [part_of(output)]
        artifacts = [a2a.Artifact(artifact_id="output", name="output", parts=parts)]
        if b'"file_id"' in bytes(task.output):
            files = {each["file_id"]: each for level in levels(output) for each in level if _is_file(each)}
            for id, file in files.items():
                artifacts.append(a2a.Artifact(artifact_id=id, name=file["name"], parts=[self._file(file)]))
        return artifacts

    async def history(self, record: Record, length: int | None) -> list[a2a.Message]:
        """Made from the stored input, questions and answers, so that no payload is kept twice."""
        conversations = self.visit.mesh.conversations
        if length == 0 or not (transcript := await conversations.transcript(self.visit.caller, record)):
            return []
        opening = self._from_user("input", transcript.input)
        opening.message_id = _message_id(transcript.key) or opening.message_id
        messages = [opening]
        for question, answer in transcript.exchanges:
            messages.append(self._question(question))
            if answer:
                messages.append(self._from_user(f"{question.id}-answer", answer.value))
        return messages[-length:] if length else messages

    def message(self, name: str, part: a2a.Part, **metadata: Any) -> a2a.Message:
        return a2a.Message(
            message_id=f"{self.id}-{name}",
            context_id=self.context,
            task_id=self.id,
            role=a2a.Role.ROLE_AGENT,
            parts=[part],
            metadata={key: value for key, value in metadata.items() if value is not None} or None,
        )

    def _from_user(self, name: str, value: bytes | Raw) -> a2a.Message:
        message = self.message(name, part_of(values.decode(value)))
        message.role = a2a.Role.ROLE_USER
        return message

    def _question(self, question: Question) -> a2a.Message:
        schema = values.encode(question.schema).decode()
        part = part_of(question.value)
        return self.message(question.id, part, question=question.id, schema=schema, scope=question.scope)

    def _file(self, file: dict[str, Any]) -> a2a.Part:
        url = f"{self.visit.url}/v1/files/{file['file_id']}"
        return a2a.Part(url=url, filename=file["name"], media_type=file["media_type"])


def status_at(state: a2a.TaskState, at: datetime) -> a2a.TaskStatus:
    status = a2a.TaskStatus(state=state)
    status.timestamp.seconds, status.timestamp.nanos = int(at.timestamp()), at.microsecond * 1000
    return status


def part_of(value: Any) -> a2a.Part:
    return a2a.Part(text=value) if isinstance(value, str) else value_part(value)


def _message_id(key: str | None) -> str | None:
    """The door makes a key from the id, and from a digest of the content."""
    id, _, digest = (key or "").rpartition("#")
    return id if is_id(digest) else key


def _is_file(value: Any) -> bool:
    match value:
        case {"file_id": str(id), "name": str(), "media_type": str()}:
            return value.keys() == _FILE_FIELDS and is_id(id)
    return False


def _said(output: Any) -> list[str]:
    """The last words of a graph of messages, for clients that show only text."""
    match output:
        case {"messages": [*_, {"role": "assistant", "content": str(text)}]}:
            return [text]
    return []
