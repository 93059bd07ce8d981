"""Staying with a task until it ends: its updates, its questions, its files and the tasks of its events."""

import asyncio
import itertools
import os
import shutil
import sys
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec

from waypost.cli.asking import ask
from waypost.cli.output import note, plain
from waypost.client.client import Client
from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Question, Task, Tree, Update

_QUIET_SECONDS = 2
_EVENT_TASKS_AT_ONCE = 50
_BAR_CELLS = 20
# A file system takes 255, and a number may be added.
_NAME_BYTES = 240


class Follower:
    """All that it shows goes to standard error, which leaves standard output to the result."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._screen = asyncio.Lock()
        self._line = _Line()
        self.saved: dict[str, dict[str, Any]] = {}
        self.saved_all = True

    async def wait(self, task: Task) -> Task:
        """Shows only the task's questions, and why it is not moving."""
        told, asked = None, set()
        while not task.ended:
            for question in task.questions:
                if question.id not in asked:
                    asked.add(question.id)
                    await self._ask(question)
            if task.state == "input_required":
                await asyncio.sleep(0.2)
            task = await self._client.wait(task.id, _QUIET_SECONDS)
            told = await self._say_if_blocked(task, told)
        return task

    async def follow(self, task: Task, label: str = "") -> Task:
        showing, told = asyncio.create_task(self._show_updates(task, label)), None
        try:
            while not (await asyncio.wait([showing], timeout=_QUIET_SECONDS))[0]:
                told = await self._say_if_blocked(await self._client.get(task.id), told)
            return showing.result()
        finally:
            showing.cancel()
            self._line.close()

    async def follow_events(self, task: Task) -> None:
        """Until the tasks of its events, and of theirs, have ended. They may wait for each other."""
        seen: set[str] = set()
        going: set[asyncio.Task[None]] = set()
        while True:
            fresh = [
                each
                for each in _below(await self._client.tree(task.id))
                if each.event and each.id not in seen
            ]
            for each in fresh[: _EVENT_TASKS_AT_ONCE - len(going)]:
                seen.add(each.id)
                going.add(asyncio.create_task(self._follow_event(each)))
            if not going:
                return
            done, going = await asyncio.wait(going, timeout=_QUIET_SECONDS)
            await asyncio.gather(*done)

    async def save_files(self, task: Task) -> None:
        for file in _files_in(task.output):
            async with self._screen:
                self._line.close()
                if file["file_id"] in self.saved or await _save(self._client, file):
                    self.saved.setdefault(file["file_id"], file)
                else:
                    self.saved_all = False

    async def _follow_event(self, node: Tree) -> None:
        task = await self.follow(node, f"{node.action}: ")
        cause = f" {task.error.code}: {task.error.message}" if task.error else ""
        await self._say(f"{task.action}, on {task.event}: {task.state}.{cause}")
        await self.save_files(task)

    async def _show_updates(self, task: Task, label: str) -> Task:
        async for update in self._client.updates(task.id):
            if update.task:
                task = update.task
            elif update.kind == "question":
                await self._ask(msgspec.convert(update.data, Question))
            else:
                async with self._screen:
                    self._show(update, label)
        return task

    def _show(self, update: Update, label: str) -> None:
        if update.kind == "progress":
            done, total = (_number(update.data.get(each)) for each in ("done", "total"))
            self._line.progress(f"  {label}{update.data['message']}", done, total)
        elif update.kind == "token":
            self._line.token(update.data["text"])
        elif update.kind in ("custom", "reset"):
            self._line.close()
            again = update.kind == "reset"
            note(f"  {label}{'The step is running again.' if again else values.encode(update.data).decode()}")

    async def _ask(self, question: Question) -> None:
        async with self._screen:
            self._line.close()
            await ask(self._client, question)

    async def _say_if_blocked(self, task: Task, told: str | None) -> str | None:
        if task.blocked and task.blocked != told and not task.questions:
            await self._say(f"Task {task.id} ({task.action}) is not moving. {task.blocked}")
        return task.blocked

    async def _say(self, text: str) -> None:
        async with self._screen:
            self._line.close()
            note(text)


class _Line:
    """The last line of standard error, which tokens lengthen and, at a terminal, a count redraws."""

    def __init__(self) -> None:
        self._holds: str | None = None

    def progress(self, message: str, done: float | None, total: float | None) -> None:
        count = "" if done is None else f" ({done:.12g}/{total:.12g})" if total else f" ({done:.12g})"
        if done is None or not sys.stderr.isatty():
            self.close()
            return note(message + count)
        from rich.cells import set_cell_size

        bar = ("█" * round(_BAR_CELLS * min(done / total, 1))).ljust(_BAR_CELLS, "░") if total else ""
        text = plain(f"{message}{count} {bar}").expandtabs().replace("\n", " ")
        # A line that wrapped could not be drawn over.
        return self._write("count", f"\r{set_cell_size(text, shutil.get_terminal_size().columns - 1)}")

    def token(self, text: str) -> None:
        self._write("tokens", plain(text))

    def close(self) -> None:
        if self._holds:
            print(file=sys.stderr)
        self._holds = None

    def _write(self, kind: str, text: str) -> None:
        if kind != self._holds:
            self.close()
        self._holds = kind
        print(text, end="", file=sys.stderr, flush=True)


def _number(value: Any) -> float | None:
    """An agent may have counted with anything."""
    return float(value) if isinstance(value, int | float | Decimal) else None


def _below(tree: Tree) -> Iterator[Tree]:
    for child in tree.children:
        yield child
        yield from _below(child)


def _files_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and value.keys() == {"file_id", "name", "media_type", "size"}:
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _files_in(part)


async def _save(client: Client, file: dict[str, Any]) -> bool:
    """An agent chose the name, so it may not leave this folder, hide itself or replace another file."""
    wanted = Path(Path(str(file["name"]).replace("\0", "")).name.lstrip(".") or "file")
    while len(wanted.name.encode()) > _NAME_BYTES:
        wanted = wanted.with_stem(wanted.stem[:-1]) if wanted.stem[1:] else Path(wanted.name[:-1])
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
    path = next(each for each in itertools.chain([wanted], numbered) if not os.path.lexists(each))
    try:
        note(f"Saved {await client.files.download(file, path)}")
    except (Error, OSError) as error:
        note(f"{wanted} was not saved. {getattr(error, 'strerror', None) or error}")
        return False
    return True
