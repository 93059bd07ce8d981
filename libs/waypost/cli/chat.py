"""`waypost chat`: a conversation with the assistant, or with any other graph of messages."""

import asyncio
import importlib
import secrets
import shlex
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from waypost.cli.completing import action_names
from waypost.cli.following import Follower
from waypost.cli.output import note, plain
from waypost.client.client import Client
from waypost.errors import Error
from waypost.wire.models import Task, Update

_ASSISTANT = "assistant.chat"


def chat(
    action: Annotated[
        str, typer.Argument(help="AGENT.ACTION: a graph of messages.", autocompletion=action_names)
    ] = _ASSISTANT,
    thread: Annotated[str | None, typer.Option(help="Go on with this conversation, or start it.")] = None,
) -> None:
    """Talk to the assistant. `/attach PATH` gives it a file, Ctrl-C stops a turn and Ctrl-D leaves.

    Files that it makes are saved here. From a pipe, each line is a turn, and only answers go to standard output.
    """
    conversation = _Conversation(action, thread or secrets.token_hex(4))
    at_terminal = sys.stdin.isatty()
    if at_terminal:
        # Importing it gives `input` editing and history.
        importlib.import_module("readline")
    _connected(conversation.open)
    while True:
        try:
            line = input("> " if at_terminal and sys.stdout.isatty() else "").strip()
        except EOFError, KeyboardInterrupt:
            named = [] if action == _ASSISTANT else [action]
            return note(f"\nTo go on: {shlex.join(['waypost', 'chat', *named, '--thread', conversation.id])}")
        try:
            if line:
                _connected(conversation.take, line)
        except (Error, OSError, KeyboardInterrupt) as error:
            if not at_terminal:
                raise
            note(str(error))


def _connected(work: Callable[..., Awaitable[None]], *arguments: str) -> None:
    """No loop runs while a line is typed, so each turn has a connection of its own."""

    async def main() -> None:
        async with Client() as client:
            await work(client, *arguments)

    asyncio.run(main())


class _Conversation:
    def __init__(self, action: str, id: str) -> None:
        self.id = id
        self._action = action
        self._takes_files = False
        # A task reads only the files that it is given, so every turn gets them all.
        self._files: dict[str, Any] = {}

    async def open(self, client: Client) -> None:
        """A turn that was left unfinished holds the thread, so it is taken up first."""
        spec = next((each for each in await client.actions() if each.name == self._action), None)
        if not spec:
            start = " Start it with `waypost up --agents assistant`." if self._action == _ASSISTANT else ""
            raise Error("not_found", f"There is no {self._action} that this token may use.{start}")
        fields = spec.input_schema.get("properties", {})
        if not spec.keeps_threads or "messages" not in fields:
            raise Error(
                "invalid_input",
                f"{self._action} is not a graph of messages with threads. Use `waypost call`.",
            )
        self._takes_files = "attachments" in fields
        try:
            unfinished = (await client.thread(self._action.partition(".")[0], self.id)).tasks
        except Error as error:
            if error.code != "not_found":
                raise
            return
        for id in unfinished:
            await self._hear(client, await client.get(id))

    async def take(self, client: Client, line: str) -> None:
        command, _, path = line.partition(" ")
        if command == "/attach":
            await self._attach(client, path.strip())
            return
        turn: dict[str, Any] = {"messages": [{"role": "user", "content": line}]}
        if self._files:
            turn["attachments"] = list(self._files.values())
        await self._hear(client, await client.submit(self._action, turn, thread=self.id))

    async def _attach(self, client: Client, path: str) -> None:
        if not self._takes_files or not path:
            why = "Write /attach PATH." if self._takes_files else f"{self._action} takes no attachments."
            raise Error("invalid_input", why)
        # A terminal quotes or escapes a file that is dragged into it.
        names = (Path(each).expanduser() for each in (path, path.strip("'\""), path.replace("\\", "")))
        file = await client.files.upload(next(filter(Path.exists, names), Path(path)))
        self._files[file.file_id] = file
        note(f"Attached {file.name}.")

    async def _hear(self, client: Client, task: Task) -> None:
        listener = _Listener(client)
        try:
            task = await listener.follow(task)
        except asyncio.CancelledError:
            # An approver may take days, and this is the only way to leave meanwhile.
            if any(question.scope for question in (await client.get(task.id)).questions):
                note(f"It goes on waiting for its approver. To withdraw it: waypost cancel {task.id}")
            else:
                await client.cancel(task.id)
                note(f"Stopping. What was confirmed may have been done: waypost trace {task.id}")
            raise
        messages = task.result().get("messages")
        answer = messages[-1]["content"] if messages else ""
        if answer != listener.said or not (sys.stdout.isatty() and sys.stderr.isatty()):
            print(plain(str(answer)), flush=True)
        await listener.save_files(task)
        if self._takes_files:
            self._files |= listener.saved


class _Listener(Follower):
    said = ""
    """The tokens since the last other thing that was shown."""

    def _show(self, update: Update, label: str) -> None:
        if update.kind != "state":
            self.said = self.said + update.data["text"] if update.kind == "token" else ""
        super()._show(update, label)
