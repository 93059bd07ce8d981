"""Calls: relayed if they only read, and otherwise stored as one task for each key."""

import asyncio
import time

from opentelemetry.trace import SpanKind

from waypost.errors import Error, Unreachable
from waypost.telemetry import Span, code_of
from waypost.wire import values
from waypost.wire.models import NULL, Call, Task, new_id
from waypost_registry.core.admission import Admission, Admitted
from waypost_registry.core.control import Control
from waypost_registry.core.conversations import Conversation
from waypost_registry.core.files import Files
from waypost_registry.core.intake import Entry, Intake, NewTask
from waypost_registry.core.memory import Threads
from waypost_registry.core.relay import OnUpdate, Relay
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.access import Caller
from waypost_registry.rules.actions import Action
from waypost_registry.rules.records import Record, superseded
from waypost_registry.rules.slots import Instance
from waypost_registry.store.commits import SharedCommit
from waypost_registry.store.database import Row, queries

SQL = queries(__file__)


class Calls(Part):
    def __init__(
        self,
        replica: Replica,
        admission: Admission,
        intake: Intake,
        relay: Relay,
        files: Files,
        tasks: Tasks,
        threads: Threads,
        control: Control,
    ) -> None:
        super().__init__(replica)
        self._admission = admission
        self._intake = intake
        self._relay = relay
        self._files = files
        self._tasks = tasks
        self._threads = threads
        self._control = control
        # In a flood most calls are refused, and each refusal must cost little.
        self._used_keys: SharedCommit[bytes, bool] = SharedCommit(self._are_used)

    async def call(
        self,
        caller: Caller,
        call: Call,
        instance: Instance | None = None,
        *,
        on_update: OnUpdate | None = None,
        conversation: Conversation | None = None,
    ) -> Task:
        """`on_update` gets the updates of a call that is relayed. Those of a stored task are in its feed."""
        action = await self._admission.action(caller, call.name)
        span = Span(f"call {action.name}", call.traceparent, SpanKind.SERVER)
        code = None
        try:
            admitted = self._admission.admit(caller, call, bytes(call.arguments), action, instance)
            admitted.conversation = conversation
            if action.chunks:
                raise Error(
                    "invalid_input", f"{action.name} is a two-way stream. Open it with pipe() or over gRPC."
                )
            record = admitted.record(action, admitted.key_hash, span.traceparent)
            if call.thread is not None:
                if not action.spec.keeps_threads:
                    why = (
                        "each call starts afresh, unless its author sets threads=True"
                        if action.spec.threadless and not action.spec.read_only
                        else "only a durable graph does"
                    )
                    raise Error("invalid_input", f"{action.name} keeps no thread: {why}.")
                record.thread = self._threads.id_of(caller, action.agent, call.thread)
            with admitted.waiting:
                relayed = await self._relayed(admitted, call, record, on_update) if action.relayed else None
                task = relayed or await self._stored(admitted, call, action, record, span)
            span.describe(task.id, task.attempt)
            code = task.error.code if task.error else None
            return task
        except BaseException as error:
            code = code_of(error)
            raise
        finally:
            span.end(code)

    async def _relayed(
        self, admitted: Admitted, call: Call, record: Record, on_update: OnUpdate | None
    ) -> Task | None:
        try:
            relaying = self._relay.call(record, on_update)
            ended = await (relaying if call.deadline is None else asyncio.wait_for(relaying, call.deadline))
        except TimeoutError:
            ended = record
            record.state, record.error_code, record.started_at = (
                "failed",
                "deadline_exceeded",
                record.created_at,
            )
        except Error as error:
            # A stored task can outwait an agent that is down, as it would for a stored child.
            # Not with a deadline, which each repeat would start afresh.
            if admitted.origin and error.code == "unavailable" and call.deadline is None:
                raise Unreachable(error.message) from None
            raise
        if ended:
            return ended.view(admitted.caller)
        # Only the database can reach the instance. The call still reads afresh, and is answered when it ends.
        record.key_hash, record.updates = self._cipher.hash("read", new_id()), 1
        call.wait = call.wait if on_update else None
        admitted.request.origin = None
        return None

    async def _stored(
        self, admitted: Admitted, call: Call, action: Action, record: Record, span: Span
    ) -> Task:
        caller, origin, began = admitted.caller, admitted.origin, time.time_ns()
        if not origin:
            record.parent, record.root = None, record.id
        with self._signals.watch(record.id) as watch:
            async with self._threads.in_order(record.thread):
                added = await self._add(admitted, call, action, record)
            # The wait may be long, and must not keep the input in memory.
            call.arguments = NULL
            if added:
                span.stored("tasks", began, record.id)
                admitted.value = b""
                return await self._tasks.outcome(caller, record, watch, call.wait)
        if first := await self._database.one(SQL["by_key"], record.key_hash):
            await self._check_repeat(first, action, admitted.value, record.thread)
            id, admitted.value, record.input, first = first["id"], b"", None, None
            return await self._tasks.get(caller, id, call.wait)
        if origin and await self._database.one(SQL["is_stopping"], origin.task):
            await self._control.end_stopping([origin.task])
            raise superseded()
        raise Unreachable("The task of this key has just been deleted.")

    async def _add(self, admitted: Admitted, call: Call, action: Action, record: Record) -> bool:
        files: list[str] = []
        if action.input.mentions_files:
            sender = admitted.parent.id if admitted.parent else None
            record.input, files = await self._files.hand_over(admitted.caller, sender, action, admitted.value)
        try:
            self._admission.check_queue(record)
            if record.thread:
                await self._threads.check_turn(record)
        except Error:
            # A repeat of a call that was admitted still gets its task.
            if not await self._used_keys.submit(record.key_hash):
                raise
        task = NewTask(record, files, call.deadline, admitted.conversation)
        return await self._intake.add(Entry(record.id, record.key_hash, action.name, admitted.origin, [task]))

    async def _are_used(self, key_hashes: list[bytes]) -> list[bool]:
        used = {row["key_hash"] for row in await self._database.fetch(SQL["used_keys"], key_hashes)}
        return [each in used for each in key_hashes]

    async def _check_repeat(self, first: Row, action: Action, input: bytes, thread: str | None) -> None:
        first_input = self._cipher.open(first["input"], f"{first['id']}/input")
        same = first_input == input or values.same(
            await self._files.by_content(action, first_input), await self._files.by_content(action, input)
        )
        if not same or first["thread"] != thread:
            raise Error(
                "conflict",
                f"This key was already used for {action.name} with another {'thread' if same else 'input'} "
                f"(task {first['id']}). Send the same request, or use a new key.",
            )
