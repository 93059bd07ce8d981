"""Publishing: an event is stored once, together with a task for each subscriber."""

import time

from opentelemetry.trace import SpanKind

from waypost.errors import Error, Unreachable
from waypost.telemetry import Span, code_of
from waypost.wire import names, values
from waypost.wire.models import Publish, Published, new_id
from waypost_registry.core.admission import Admission, Admitted
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.events import marks_of
from waypost_registry.core.files import Files
from waypost_registry.core.intake import Entry, Intake, NewEvent, NewTask
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.access import Caller
from waypost_registry.rules.slots import Instance
from waypost_registry.store.database import queries

SQL = queries(__file__)


class Publishing(Part):
    def __init__(
        self, replica: Replica, admission: Admission, intake: Intake, catalogue: Catalogue, files: Files
    ) -> None:
        super().__init__(replica)
        self._admission = admission
        self._intake = intake
        self._catalogue = catalogue
        self._files = files

    async def publish(self, caller: Caller, publish: Publish, instance: Instance | None = None) -> Published:
        span = Span(f"publish {names.check_event(publish.name)}", publish.traceparent, SpanKind.PRODUCER)
        try:
            admitted = self._admission.admit(caller, publish, bytes(publish.data), None, instance)
            began = time.time_ns()
            published = await self._store(admitted, publish.name, span.traceparent)
            span.stored("events", began)
            return published
        except BaseException as error:
            span.end(code_of(error))
            raise
        finally:
            span.end()

    async def _store(self, admitted: Admitted, name: str, traceparent: str) -> Published:
        id, caller, data = new_id(), admitted.caller, values.decode(admitted.value)
        root = admitted.parent.root if admitted.parent else id
        event = NewEvent(name, caller.name, root, admitted.value, marks_of(self._cipher, name, data))
        entry = Entry(id, admitted.key_hash, f"event {name}", admitted.origin, event=event)
        await self._catalogue.refresh()
        for action, share in self._catalogue.subscribers.get(name, ()):
            record = admitted.record(action, self._cipher.hash(entry.key_hash, action.name), traceparent)
            try:
                self._admission.check_queue(record)
            except Error:
                if not await self._database.one(SQL["by_key"], entry.key_hash):
                    raise
            record.event, record.shared, files = name, share, list[str]()
            if action.input.mentions_files:
                record.input, files = await self._files.hand_over(
                    caller, record.parent, action, admitted.value
                )
            entry.tasks.append(NewTask(record, files))
        if await self._intake.add(entry):
            return Published(id, [task.record.id for task in entry.tasks])
        if not (first := await self._database.one(SQL["by_key"], entry.key_hash)):
            raise Unreachable("The event of this key has just been deleted.")
        if not values.same(values.decode(self._cipher.open(first["data"], f"{first['id']}/data")), data):
            raise Error(
                "conflict", f"This key was already used for the event {name} with other data. Use a new key."
            )
        return Published(first["id"], first["tasks"].split())
