"""`waypost call` and `waypost publish`."""

import asyncio
import codecs
import itertools
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from waypost.cli.output import Json, note, plain, print_json
from waypost.client.client import Client
from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Task, Tree, Update

Input = Annotated[
    str, typer.Option("--input", "-i", help="JSON, or @PATH to read it from a file (@- for stdin).")
]
Uploads = Annotated[
    list[str] | None, typer.Option("--file", "-f", help="FIELD=PATH: a file to send. Repeatable.")
]
Key = Annotated[str | None, typer.Option(help="An idempotency key: a repeat with it is not done twice.")]


def call(
    action: Annotated[str, typer.Argument(help="AGENT.ACTION")],
    input: Input = "{}",
    file: Uploads = None,
    key: Key = None,
    thread: Annotated[str | None, typer.Option(help="The thread on which a graph keeps its state.")] = None,
    deadline: Annotated[float | None, typer.Option(help="Seconds after which the task is stopped.")] = None,
    follow: Annotated[
        bool, typer.Option("--follow", help="Show progress, and wait for what its events start.")
    ] = False,
    json: Json = False,
) -> None:
    """Call an action, print its output and save its files here."""

    async def main() -> Task:
        async with Client() as client:
            value = await _input(client, input, file)
            task = await client.submit(
                action, value, key=key, thread=thread, deadline=deadline, wait=0 if follow else 2
            )
            if follow and task.stored:
                async for update in client.updates(task.id):
                    _show(update, task.id)
            task = await _until_ended(client, task)
            for each in await _with_events(client, task) if follow and task.stored else [task]:
                for reference in _files_in(each.output):
                    await _save(client, reference)
            return task

    task = asyncio.run(main())
    if json or not task.error:
        print_json(task if json else task.output)
    if task.error:
        note(f"{task.error.code}: {task.error.message} (task {task.id})")
        raise typer.Exit(1)


def publish(
    event: str, input: Input = "{}", file: Uploads = None, key: Key = None, json: Json = False
) -> None:
    """Publish an event."""

    async def main() -> None:
        async with Client() as client:
            published = await client.publish(event, await _input(client, input, file), key=key)
        if json:
            print_json(published)
        else:
            print(f"Published {event}. Its subscribers' tasks: {', '.join(published.tasks) or 'none'}.")

    asyncio.run(main())


def parse_json(text: str, what: str) -> Any:
    if text.startswith("@"):
        data = sys.stdin.buffer.read() if text == "@-" else Path(text[1:]).expanduser().read_bytes()
    else:
        data = os.fsencode(text)
    return values.decode(data.removeprefix(codecs.BOM_UTF8), what)


async def _input(client: Client, text: str, uploads: list[str] | None) -> Any:
    value = parse_json(text, "--input")
    for upload in uploads or ():
        field, _, path = upload.partition("=")
        if not path or not isinstance(value, dict):
            raise Error(
                "invalid_input", f"--file takes FIELD=PATH, with an object as the input; got {upload!r}."
            )
        if field in value and not isinstance(value[field], list):
            raise Error(
                "invalid_input",
                f'The field {field!r} is given twice. For a list, put "{field}": [] in --input.',
            )
        file = await client.files.upload(Path(path).expanduser())
        value[field] = [*value[field], file] if field in value else file
    return value


async def _until_ended(client: Client, task: Task) -> Task:
    told = None
    while not task.ended:
        task = await client.wait(task.id, 2)
        if task.blocked and task.blocked != told:
            note(f"Task {task.id} is not moving. {task.blocked}")
            for question in task.questions:
                _show_question(task.id, question.id, question.value)
        told = task.blocked
        if task.state == "input_required":
            await asyncio.sleep(0.5)
    return task


def _show_question(task: str, id: str, value: Any) -> None:
    note(f"  It asks: {values.encode(value).decode()}\n  To answer: waypost answer {task} {id} VALUE")


def _show(update: Update, task: str) -> None:
    if update.kind == "progress":
        done, total = update.data["done"], update.data["total"]
        count = "" if done is None else f" ({done:g}/{total:g})" if total else f" ({done:g})"
        note(f"  {update.data['message']}{count}")
    elif update.kind == "token":
        print(plain(update.data["text"]), end="", file=sys.stderr, flush=True)
    elif update.kind == "custom":
        note(f"  {values.encode(update.data).decode()}")
    elif update.kind == "question":
        _show_question(task, update.data["id"], update.data["value"])
    elif update.kind == "reset":
        note("  The step is running again.")
    elif update.kind == "state":
        note(f"Task {task} is {update.data['state'].replace('_', ' ')}.")


async def _with_events(client: Client, task: Task) -> list[Task]:
    """The task and those that its events started, once they have all ended."""
    while True:
        tasks = list(_walk(await client.tree(task.id)))
        if not (pending := [each for each in tasks if not each.ended]):
            break
        note(f"Waiting for {pending[0].action}. {pending[0].blocked or ''}")
        await client.wait(pending[0].id)
    started = [each for each in tasks[1:] if each.event]
    for each in started:
        note(f"{each.action}, on {each.event}: {each.state}. {each.error.message if each.error else ''}")
    return [task, *started]


def _walk(tree: Tree) -> Iterator[Tree]:
    yield tree
    for child in tree.children:
        yield from _walk(child)


def _files_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and value.keys() == {"file_id", "name", "media_type", "size"}:
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _files_in(part)


async def _save(client: Client, file: dict[str, Any]) -> None:
    """An agent chose the name, so it may not leave this folder, hide itself or replace another file."""
    wanted = Path(Path(str(file["name"]).replace("\0", "")).name.lstrip(".") or "file")
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
    path = next(each for each in itertools.chain([wanted], numbered) if not os.path.lexists(each))
    try:
        note(f"Saved {await client.files.download(file, path)}")
    except Error as error:
        note(f"{wanted} was not saved. {error}")
