"""What would break if this version of an agent took the place of those on the mesh."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Any, Literal

from msgspec import Raw, Struct

from waypost.client.connection import Connection
from waypost.errors import Error
from waypost.runtime.actions import Action
from waypost.runtime.inputs import GraphInput, take
from waypost.runtime.narrowing import narrowings, surprises
from waypost.runtime.shapes import Shape
from waypost.wire import methods, values
from waypost.wire.models import ActionSpec, Manifest
from waypost.wire.survey import Contracts, ListWork, LoadWork, OfAgent, Work

_AT_ONCE = 16
_DECLINED = "this version has declined before and is not asked again, so it needs another version="


class Break(Struct):
    """A change to what callers or publishers rely on."""

    name: str
    """The action's or the event's."""
    part: Literal["action", "input", "output", "event"]
    reason: str
    hits: dict[str, int]
    """Who has lately called or published it, and how often."""
    allowed: bool = False


class Stuck(Struct):
    kind: Literal["task", "thread"]
    id: str
    action: str
    caller: str
    version: str | None
    reason: str


class Report(Struct):
    agent: str
    version: str
    against: list[str]
    breaks: list[Break]
    stuck: list[Stuck] = []
    tasks: int = 0
    threads: int = 0
    """How many of each were loaded."""
    ok: bool = True


async def check(
    connection: Connection, manifest: Manifest, actions: dict[str, Action], allowed: list[str]
) -> Report:
    """Breaks of the `allowed` actions and events are reported, and do not count."""
    live = await connection.request(methods.CONTRACTS, OfAgent(manifest.name))
    version = manifest.hashed_version()
    report = Report(manifest.name, version, [*live.versions], [])
    for old in live.versions.values():
        for each in _breaks(old, manifest, live):
            each.allowed = each.name in allowed or each.name.removeprefix(f"{manifest.name}.") in allowed
            if each not in report.breaks:
                report.breaks.append(each)
    for threads in (False, True):
        async for batch in _batches(connection, ListWork(manifest.name, threads)):
            found = await asyncio.gather(*(_obstacle(connection, actions, each, threads) for each in batch))
            found = [
                reason or (_DECLINED if version in work.declined else None)
                for work, reason in zip(batch, found, strict=True)
            ]
            kind: Any = "thread" if threads else "task"
            report.stuck += [
                Stuck(kind, work.id, work.action, work.caller, work.version, reason)
                for work, reason in zip(batch, found, strict=True)
                if reason
            ]
            report.threads += len(batch) * threads
            report.tasks += len(batch) * (not threads)
    report.ok = not report.stuck and all(each.allowed for each in report.breaks)
    return report


def _breaks(old: Manifest, new: Manifest, live: Contracts) -> Iterator[Break]:
    offered = {spec.name: spec for spec in new.actions}
    for spec in old.actions:
        name = f"{old.name}.{spec.name}"
        for part, reason in _changes(spec, offered.get(spec.name)):
            yield Break(name, part, reason, live.callers.get(name, {}))
    for event in dict.fromkeys(each.event for each in old.subscriptions):
        before, after = (
            {
                each.action.name: each.action.input_schema
                for each in manifest.subscriptions
                if each.event == event
            }
            for manifest in (old, new)
        )
        reasons = [] if after else ["nothing handles it any more"]
        for handler, schema in after.items():
            # A new handler is held to the old one that it is most like.
            peers = [before[handler]] if handler in before else before.values()
            fewest = min((narrowings(each, schema) for each in peers), key=len)
            reasons += fewest
        yield from (Break(event, "event", reason, live.publishers.get(event, {})) for reason in reasons)


def _changes(old: ActionSpec, new: ActionSpec | None) -> Iterator[tuple[Any, str]]:
    if not new:
        yield "action", "it is gone"
        return
    if new.require_key and not old.require_key:
        yield "action", "it now needs a key"
    if old.keeps_threads and not new.keeps_threads:
        yield "action", "it no longer keeps threads"
    if scopes := sorted(_scopes(new) - _scopes(old)):
        yield "action", f"it now needs {' and '.join(scopes)}"
    yield from (("input", each) for each in narrowings(old.input_schema, new.input_schema))
    if bool(old.stream) != bool(new.stream):
        yield "action", "it is now a stream" if new.stream else "it is no longer a stream"
    yield from (("output", each) for each in surprises(old.output_schema, new.output_schema))
    if old.stream and new.stream:
        for part, compare in (("input", narrowings), ("output", surprises)):
            before, after = getattr(old.stream, part), getattr(new.stream, part)
            if (before is None) != (after is None):
                yield part, f"its chunks are now {'bytes' if after is None else 'JSON'}"
            elif before is not None:
                yield from ((part, f"in a chunk, {each}") for each in compare(before, after))


def _scopes(spec: ActionSpec) -> set[str]:
    own = f"the agent's {'read' if spec.read_only else 'write'} scope"
    return {f"the scope {each!r}" for each in spec.scopes} or {own}


async def _batches(connection: Connection, query: ListWork) -> AsyncIterator[list[Work]]:
    while page := (await connection.request(methods.LIST_WORK, query)).work:
        for start in range(0, len(page), _AT_ONCE):
            yield page[start : start + _AT_ONCE]
        query.after = page[-1].id


async def _obstacle(
    connection: Connection, actions: dict[str, Action], work: Work, is_thread: bool
) -> str | None:
    if not (action := actions.get(work.action)):
        return f"it has no {'handler' if work.event else 'action'} {work.action.partition('.')[2]!r}"
    load = LoadWork(work.action.partition(".")[0], work.id, is_thread)
    saved = page = await connection.request(methods.LOAD_WORK, load)
    while page.next:
        load.after = page.next
        page = await connection.request(methods.LOAD_WORK, load)
        saved.checkpoints += page.checkpoints
    if page.gone:
        return None
    has_state = is_thread or any(map(_holds_a_checkpoint, saved.checkpoints))
    if saved.on_thread and action.threadless and not has_state:
        return "it keeps no thread"
    if action.obstacle:
        if reason := action.obstacle(saved.thread, saved.checkpoints):
            return reason
    elif has_state:
        return f"its action {action.name!r} is no longer a graph"
    # A graph that has started needs its input no more.
    return None if has_state else _refusal(action.input, values.decode(saved.input), work)


def _holds_a_checkpoint(entry: Raw) -> bool:
    """A function's log holds only notes for replay."""
    return any(isinstance(record, list) and record[:1] == ["checkpoint"] for record in values.decode(entry))


def _refusal(shape: Shape, input: Any, work: Work) -> str | None:
    try:
        renamed = shape.validate(input, "invalid_input") if isinstance(shape, GraphInput) else input
        take(shape, renamed, whole=not work.event)
    except Error as error:
        return f"it does not take the task's input ({error.message.partition('. ')[2]})"
    return None
