"""Runs a past task on a candidate, with the runtime that would run it in the mesh."""

import asyncio
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import msgspec
from msgspec import Raw

from waypost.client.client import Link
from waypost.errors import Error
from waypost.replay.comparison import Comparison, compare
from waypost.replay.past import Past
from waypost.replay.script import Script
from waypost.replay.seal import reading_only
from waypost.replay.stand_in import StandIn
from waypost.runtime.actions import Action
from waypost.runtime.attempt import Attempt
from waypost.runtime.replay import Replay
from waypost.wire import values
from waypost.wire.history import writes_in
from waypost.wire.models import Trace
from waypost.wire.work import FindItems, Items, Result, Run


@dataclass
class Replayer:
    mesh: Link
    actions: Mapping[str, Action]
    version: str
    start: str | None = None
    """The number or the node of the step to start from."""
    ignored: Sequence[str] = ()
    flags: Mapping[str, Any] = field(default_factory=dict)
    test_systems: bool = False

    def action(self, name: str, *, guarded: bool = False) -> Action:
        """The candidate's action of that name, if it may be run."""
        if not (action := self.actions.get(name)):
            raise Error("not_found", f"The candidate has no action {name}. It has {', '.join(self.actions)}.")
        guarded = guarded or any(map(action.options.get, ("require_key", "at_most_once")))
        if guarded and not self.test_systems:
            raise Error(
                "forbidden",
                f"{name} needs a key or runs at most once, and a replay would repeat the effects that its code "
                "makes directly. Point the candidate at test systems, and say so with --test-systems.",
            )
        return action

    async def replay(self, id: str) -> Comparison:
        past = await Past.load(self.mesh.connection, id)
        task = past.recording.task
        try:
            past.check()
            action = self.action(task.action, guarded=past.recording.guarded)
            log = past.before(self.start) if self.start else []
        except Error as error:
            return Comparison(id, task.action, "not_replayed", error.message)
        skipped = _skipped(past, log)
        script = Script(past, self.ignored, skipped)
        with tempfile.TemporaryDirectory(prefix="waypost-replay-") as folder:
            stand_in = StandIn(self.mesh, past, script, log, self.flags, Path(folder))
            with reading_only(stand_in.stop):
                outcome = await self._attempts(stand_in, action, past.recording.run, resumed=bool(log))
        if isinstance(outcome, str):
            return Comparison(id, task.action, "not_replayed", f"The candidate cannot go on: {outcome}")
        steps = [step for step in past.steps if step.position and not skipped(step.position)]
        return compare(past.recording, steps, outcome, stand_in, self.ignored)

    async def _attempts(self, stand_in: StandIn, action: Action, run: Run, *, resumed: bool) -> Result | str:
        """The result, or why the candidate gave the task back."""

        async def attempt(failures: int) -> Any:
            fields = {"attempt": 1 + resumed + failures, "failures": failures, "meta": Trace()}
            again = msgspec.structs.replace(run, version=f"{self.version}+replay", **fields)
            stand_in.attempt = _Attempt(stand_in, again, action)
            return await stand_in.attempt.execute()

        failures = 0
        while not isinstance(outcome := await asyncio.create_task(attempt(failures)), Result):
            if stand_in.stopped:
                return Result()
            if not outcome.failed:
                return str(outcome.declined)
            failures += 1
        return outcome


class _Attempt(Attempt):
    def __init__(self, stand_in: StandIn, run: Run, action: Action) -> None:
        super().__init__(cast(Link, stand_in), run, action)
        self._stand_in = stand_in
        # Its writes to the store are compared by their notes, so none may be left out.
        self.room_for_notes = sys.maxsize

    async def find_items(self, find: FindItems, query: Any) -> Items:
        return await self._stand_in.find_items(find, query)

    def replay_of(self, position: str, step: asyncio.Task[object] | None) -> Replay:
        return _Replay(self._stand_in.script, position, self.record[position], step)


class _Replay(Replay):
    """A breaker skips what it skipped then, whatever the replays before this one have taught it."""

    def __init__(self, script: Script, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._script = script

    def made_before(self, name: str, id: str) -> bool:
        return name.startswith("skip ") or not self._script.was_skipped(name, self._position, id)


def _skipped(past: Past, log: list[Raw]) -> Callable[[str], bool]:
    """Tells whether the step at a position ended within that part of the log."""
    data = values.encode(log)
    ended = {each.step for each in writes_in(data) if each.is_final}
    positions = {step.position for step in past.steps if step.id in ended}
    for wait in past.waits:
        kind, _, id = wait.step.partition(" ")
        if kind == "interrupt" and id.encode() in data:
            positions.add(wait.step)
    return positions.__contains__
