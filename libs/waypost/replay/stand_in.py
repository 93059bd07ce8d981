"""What a replayed attempt has in place of its link to the registry. Whatever it sends ends here."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NoReturn

from msgspec import Raw

from waypost.client.client import Link
from waypost.client.files import Files
from waypost.errors import Error
from waypost.replay.files import RecordedFiles
from waypost.replay.past import Past, records_in
from waypost.replay.script import Request, Script
from waypost.runtime.attempt import Attempt
from waypost.runtime.step import current_step
from waypost.wire import methods, values
from waypost.wire import models as m
from waypost.wire import work as w
from waypost.wire.history import PastStep, past, record_as, writes_in
from waypost.wire.methods import Method
from waypost.wire.recordings import Exchange, Read


class StandIn:
    """It is both the link and its connection. Of the real mesh it reads only files and the catalogue."""

    attempt: Attempt

    def __init__(
        self, mesh: Link, past: Past, script: Script, log: list[Raw], flags: Mapping[str, Any], folder: Path
    ) -> None:
        """`log` is the part of the task's that the replay goes on from."""
        self.connection = self
        self.info, self.patience, self.encode = mesh.connection.info, 0, mesh.encode
        self.steps: list[PastStep] = []
        self.missing: dict[str, Request] = {}
        self.stopped = False
        self._mesh = mesh.connection
        self.script = script
        self._flags = flags
        self._log = [Raw(values.encode(log))]
        self._items: dict[tuple[tuple[str, ...], str], w.Item] = {}
        self._unanswered: dict[str, Request] = {}
        self._files = RecordedFiles(
            Files(mesh.connection, mesh.streams), past.recording.files, folder, self._stop
        )
        self._local: dict[Method[Any, Any], Callable[[Any], object]] = {
            methods.WRITE: self._write,
            methods.PUT_ITEM: self._put_item,
            methods.PARK: self._park,
            methods.RELEASE: lambda _: None,
            methods.LOAD_WAITS: lambda _: w.Waits([]),
            methods.LOAD_CHECKPOINTS: lambda _: w.Checkpoints([*self._log]),
            methods.LOAD_THREAD: lambda _: w.Memory(past.recording.thread),
        }
        self._recorded: dict[Method[Any, Any], Callable[[Any], Awaitable[object]]] = {
            methods.CALL: self._call,
            methods.PUBLISH: self._publish,
            methods.AWAIT: self._await,
            methods.SEARCH: self._search,
        }

    def streams(self) -> RecordedFiles:
        return self._files

    async def request(self, method: Method[Any, Any], params: Any) -> object:
        await asyncio.sleep(0)
        if method in self._local:
            return self._local[method](params)
        if method not in self._recorded:
            self._stop(Request(method.name, getattr(params, "name", "")))
        return await self._recorded[method](params)

    def _write(self, write: w.Write) -> None:
        for step in write.steps:
            self.steps.append(past(step, len(self.steps) + 1, write.attempt))
        if write.checkpoint:
            self._log.append(write.checkpoint)
            for record in records_in(write.checkpoint):
                if (noted := record_as(Read, record)) and noted.exchange.kind == "put":
                    self._is_recorded(noted.exchange)

    def _is_recorded(self, effect: Exchange) -> bool:
        """Nothing depends on the reply to this, so the replay can go on if it is not in the record."""
        if not (found := self.script.find(effect)):
            self.missing[effect.id] = self.script.describe(effect)
        return bool(found)

    def finished_steps(self) -> list[PastStep]:
        """The steps, each with its change."""
        changes = {each.step: each for entry in self._log for each in writes_in(entry) if each.is_final}
        for step in self.steps:
            if step.finished and step.id in changes:
                step.change = changes[step.id].change()
        return self.steps

    async def _call(self, call: m.Call) -> m.Task:
        asked = _asked(call.origin, "call", call.name, call.arguments)
        asked.terms = {
            "has_key": bool(call.key),
            "has_thread": bool(call.thread),
            "as_caller": call.as_caller,
        }
        return methods.CALL.result(await self._reply(asked))

    async def _publish(self, event: m.Publish) -> m.Published:
        asked = _asked(event.origin, "publish", event.name, event.data)
        if self._is_recorded(asked):
            return methods.PUBLISH.result(await self._reply(asked))
        return m.Published(asked.id, [])

    async def _await(self, wait: w.Await) -> w.Arrival:
        asked = _asked(wait.origin, wait.kind, wait.name, wait.value)
        asked.terms = {"scope": wait.scope}
        if wait.kind == "flag" and wait.name in self._flags:
            return w.Arrival(datetime.now(UTC), Raw(values.encode(self._flags[wait.name])))
        if wait.kind in ("sleep", "flag") and not self.script.find(asked):
            return w.Arrival(datetime.now(UTC), timed_out=wait.kind == "sleep")
        arrival = methods.AWAIT.result(await self._reply(asked))
        if arrival.timed_out and wait.seconds is None:
            # The task gave up, but the candidate would wait on.
            await self._never(asked, known=True)
        return arrival

    async def _search(self, search: m.Search) -> m.Actions:
        """The record has the names that were found, and the catalogue the rest."""
        names = values.decode(await self._reply(_read("search", [search.words, search.tags])))
        specs = {each.name: each for each in (await self._mesh.request(methods.SEARCH, m.Search())).actions}
        return m.Actions([specs[name] for name in names if name in specs])

    def _put_item(self, put: w.PutItem) -> None:
        now = datetime.now(UTC)
        self._items[tuple(put.namespace), put.key] = w.Item(put.namespace, put.key, put.value, now, now)

    async def find_items(self, find: w.FindItems, query: Any) -> w.Items:
        """What the task found then, under what the replay has put since."""
        prefix = tuple(find.namespace)
        own = {
            (namespace, key): item
            for (namespace, key), item in self._items.items()
            if (
                namespace[: len(prefix)] == prefix
                if find.key is None
                else (namespace, key) == (prefix, find.key)
            )
        }
        found = []
        if find.key is None or not own:
            found = methods.FIND_ITEMS.result(await self._reply(_read("store", query))).items
        items = {(tuple(each.namespace), each.key): each for each in found} | own
        return w.Items([each for each in items.values() if bytes(each.value) != b"null"])

    async def _reply(self, asked: Exchange) -> Raw:
        found = self.script.find(asked)
        # As in the mesh, a branch that was started beside this one gets to ask before a reply can cancel it.
        await asyncio.sleep(0)
        if found and found.refusal:
            raise Error(found.refusal.code, found.refusal.message)
        if not (found and found.reply):
            await self._never(asked, known=bool(found))
        return found.reply

    async def _never(self, asked: Exchange, *, known: bool) -> NoReturn:
        request = Request(f"reply to the {asked.kind}", asked.name) if known else self.script.describe(asked)
        # The task may have gone on without it, as after a lost race, even before a wait for an event was stored.
        if known or asked.kind == "event":
            self._unanswered[asked.id] = request
            for _ in range(math.ceil(self.info.limits.max_step_seconds)):
                await asyncio.sleep(1)
                self.attempt.changed()
        self._stop(request)

    def _park(self, park: w.Park) -> None:
        """The candidate can do nothing more until one of these waits ends."""
        if all(wait in self._unanswered for wait in park.waits):
            self._stop(self._unanswered[park.waits[0]])

    def stop(self, request: Request) -> None:
        """The candidate must not be able to catch this and go on as if the mesh had refused. Any thread may call it."""
        self.missing[m.new_id()], self.stopped = request, True
        self.attempt.abort(
            Error("not_recorded", "The replay stopped at a request that is not in the record.")
        )

    def _stop(self, request: Request) -> NoReturn:
        self.stop(request)
        raise asyncio.CancelledError


def _asked(origin: m.Origin | None, kind: str, name: str, request: Raw) -> Exchange:
    assert origin
    return Exchange(origin.wait, origin.step, kind, name, request)


def _read(kind: str, request: Any) -> Exchange:
    return Exchange(m.new_id(), current_step.get()().position, kind, "", Raw(values.encode(request)))
