"""A task's updates as A2A events."""

import contextlib
from collections.abc import AsyncGenerator
from datetime import UTC, datetime
from typing import Any

from a2a import types as a2a
from a2a.server.events import Event

from waypost.wire import values
from waypost.wire.models import Task, Update
from waypost_registry.doors.a2a.views import View, part_of, status_at
from waypost_registry.rules.records import Record

_WORKING = a2a.TaskState.TASK_STATE_WORKING
# A snapshot takes in no more updates than this. The rest follow it as events.
_SNAPSHOT_UPDATES = 20_000


class Feed:
    def __init__(self, view: View) -> None:
        self._view = view
        self._mesh, self._caller = view.visit.mesh, view.visit.caller
        self._after = 0
        self._shown = a2a.TaskStatus()
        self._open: set[str] = set()
        """The artifacts that the client has, and that later updates add to."""

    def opening(self, task: Task) -> a2a.Task:
        shown = self._view.task(task)
        self._shown.CopyFrom(shown.status)
        return shown

    def begun(self) -> a2a.Task:
        self._shown = status_at(_WORKING, datetime.now(UTC))
        return a2a.Task(id=self._view.id, context_id=self._view.context, status=self._shown)

    async def snapshot(self, record: Record) -> a2a.Task:
        """The task with its output so far and its latest progress. `follow` goes on from there."""
        task = self.opening(self._mesh.tasks.view(self._caller, record))
        if record.ended or record.updates == 1:
            return task
        artifacts: dict[str, list[a2a.Part]] = {}
        last, room = min(record.updates, _SNAPSHOT_UPDATES), self._mesh.limits.max_value_bytes
        async with contextlib.aclosing(self._updates()) as updates:
            async for update in updates:
                if update is None or update.number > last or update.task or room < 0:
                    break
                self._after = update.number
                for event in self.events(update) if update.kind != "state" else ():
                    if isinstance(event, a2a.TaskArtifactUpdateEvent):
                        name, room = event.artifact.artifact_id, room - event.artifact.ByteSize()
                        artifacts[name] = artifacts[name] if event.append else []
                        artifacts[name] += event.artifact.parts
                    elif task.status.state == _WORKING and not record.stop and record.state != "queued":
                        task.status.message.CopyFrom(event.status.message)
                if self._after == last:
                    break
        for name, parts in artifacts.items():
            whole = parts if name == "custom" else [a2a.Part(text="".join(part.text for part in parts))]
            task.artifacts.append(a2a.Artifact(artifact_id=name, name=name, parts=whole))
        return task

    async def follow(self, *, until_asked: bool) -> AsyncGenerator[Event]:
        asked = False
        async with contextlib.aclosing(self._updates()) as updates:
            async for update in updates:
                if update:
                    self._after = update.number
                    state = update.data["state"] if update.kind == "state" else None
                    if update.kind == "question" or state == "input_required":
                        asked = True
                    for event in self.events(update):
                        yield event
                # Only once all before it has been sent is a question known to be open still.
                elif asked and (record := await self._view.visit.load(self._view.id)).updates <= self._after:
                    asked = False
                    status = self._view.status(record.view(self._caller))
                    if record.state == "input_required":
                        if status.message.message_id != self._shown.message.message_id:
                            yield self._status(status)
                        if until_asked:
                            return

    def events(self, update: Update) -> list[a2a.TaskStatusUpdateEvent | a2a.TaskArtifactUpdateEvent]:
        if update.task:
            return self.ending(update.task)
        if update.kind == "state":
            moving = update.data["state"] in ("running", "waiting") or (
                update.data["state"] == "queued" and update.number > 1
            )
            fresh = moving and self._shown.state != _WORKING
            return [self._status(status_at(_WORKING, datetime.now(UTC)))] if fresh else []
        data: Any = None if update.kind == "question" else values.decode(update.data)
        match update.kind, data:
            case "token", {"text": str(text)}:
                return [self._chunk(f"tokens:{data.get('step') or ''}", a2a.Part(text=text))]
            case "custom", _:
                return [self._chunk("custom", part_of(data))]
            case "reset", dict() if (name := f"tokens:{data.get('step') or ''}") in self._open:
                self._open.remove(name)
                return [self._chunk(name, a2a.Part(text=""))]
            # While a question is open, its place as the status's message is not given up.
            case "progress", dict() if self._shown.state != a2a.TaskState.TASK_STATE_INPUT_REQUIRED:
                status = status_at(_WORKING, datetime.now(UTC))
                counts = {
                    key: data.get(key) for key in ("done", "total") if type(data.get(key)) in (int, float)
                }
                words = a2a.Part(text=str(data.get("message", "")))
                status.message.CopyFrom(self._view.message(str(update.number), words, **counts))
                return [self._status(status)]
        return []

    def ending(self, task: Task) -> list[a2a.TaskStatusUpdateEvent | a2a.TaskArtifactUpdateEvent]:
        view = self._view
        outputs = [
            a2a.TaskArtifactUpdateEvent(
                task_id=view.id, context_id=view.context, artifact=each, last_chunk=True
            )
            for each in view.artifacts(task)
        ]
        return [*outputs, self._status(view.status(task))]

    async def _updates(self) -> AsyncGenerator[Update | None]:
        """Gives None whenever it has caught up."""
        async with contextlib.aclosing(
            self._mesh.updates.follow(self._caller, self._view.id, self._after)
        ) as pages:
            async for page in pages:
                for update in page:
                    yield update
                if not page:
                    yield None

    def _status(self, status: a2a.TaskStatus) -> a2a.TaskStatusUpdateEvent:
        self._shown = status
        return a2a.TaskStatusUpdateEvent(task_id=self._view.id, context_id=self._view.context, status=status)

    def _chunk(self, name: str, part: a2a.Part) -> a2a.TaskArtifactUpdateEvent:
        view, append = self._view, name in self._open
        self._open.add(name)
        artifact = a2a.Artifact(artifact_id=name, name=name, parts=[part])
        return a2a.TaskArtifactUpdateEvent(
            task_id=view.id, context_id=view.context, artifact=artifact, append=append
        )
