"""`waypost call` and `waypost publish`."""

import asyncio
import os
import re
import sys
from json import detect_encoding
from pathlib import Path
from typing import Annotated, Any

import typer

from waypost.cli.completing import action_names, event_names
from waypost.cli.following import Follower
from waypost.cli.forms import takes_list
from waypost.cli.output import Json, note, print_json
from waypost.client.client import Client
from waypost.errors import Error
from waypost.wire import values

Input = Annotated[
    str, typer.Option("--input", "-i", help="JSON, @PATH to read it from a file, or - for standard input.")
]
Uploads = Annotated[
    list[str] | None, typer.Option("--file", "-f", help="FIELD=PATH: a file to send. Repeatable.")
]
Key = Annotated[str | None, typer.Option(help="An idempotency key: a repeat with it is not done twice.")]


def call(
    action: Annotated[str, typer.Argument(help="AGENT.ACTION", autocompletion=action_names)],
    input: Input = "{}",
    file: Uploads = None,
    key: Key = None,
    thread: Annotated[str | None, typer.Option(help="The thread on which a graph keeps its state.")] = None,
    deadline: Annotated[float | None, typer.Option(help="Seconds after which the task is stopped.")] = None,
    follow: Annotated[
        bool,
        typer.Option(
            "--follow", help="Show progress and tokens, and stay for the tasks that its events start."
        ),
    ] = False,
    json: Json = False,
) -> None:
    """Call an action, print its output and save its files here.

    At a terminal it asks you the task's questions. No file is replaced. Ctrl-C leaves the task running.
    """

    async def main() -> bool:
        async with Client() as client:
            value = await _input(client, input, file, action)
            task = await client.submit(
                action, value, key=key, thread=thread, deadline=deadline, wait=0 if follow else 2
            )
            follower, live = Follower(client), follow and task.stored
            if live:
                note(f"Task {task.id}")
            try:
                task = await (follower.follow(task) if live else follower.wait(task))
            except asyncio.CancelledError:
                note(f"\nThe task goes on. To stop it: waypost cancel {task.id}")
                raise
            if json or not task.error:
                print_json(task if json else task.output)
            if task.error:
                note(f"{task.error.code}: {task.error.message} (task {task.id})")
            await follower.save_files(task)
            if live:
                await follower.follow_events(task)
            return follower.saved_all and not task.error

    if not asyncio.run(main()):
        raise typer.Exit(1)


def publish(
    event: Annotated[str, typer.Argument(help="The event's name.", autocompletion=event_names)],
    input: Input = "{}",
    file: Uploads = None,
    key: Key = None,
    json: Json = False,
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
    """JSON itself, `@PATH` for a file's, or `-` for that of standard input."""
    if text in ("-", "@-"):
        what, data = "Standard input", sys.stdin.buffer.read()
    elif text.startswith("@"):
        what, data = text[1:], Path(text[1:]).expanduser().read_bytes()
    else:
        data = os.fsencode(text)
    try:
        data = data.decode(detect_encoding(data)).encode()
    except UnicodeError as error:
        raise Error("invalid_input", f"{what} is not Unicode text. Save it as UTF-8. ({error})") from None
    if not data.strip():
        raise Error("invalid_input", f"{what} is empty. It must be JSON, such as {{}}.")
    try:
        return values.decode(data, what)
    except Error as error:
        remedy = f" To read the file of that name, write @{text}." if os.path.isfile(text) else ""
        message = re.sub(r"\(byte (\d+)\)", lambda at: _place(data[: int(at[1])]), error.message)
        raise Error(error.code, message + remedy) from None


def _place(before: bytes) -> str:
    lines = before.decode(errors="replace").split("\n")
    return f"(line {len(lines)}, column {len(lines[-1]) + 1})"


async def _input(client: Client, text: str, uploads: list[str] | None, action: str = "") -> Any:
    value = parse_json(text, "--input")
    offered = await client.actions() if uploads and action else []
    schema = next((each.input_schema for each in offered if each.name == action), {})
    for upload in uploads or ():
        field, _, path = upload.partition("=")
        if not path or not isinstance(value, dict):
            raise Error(
                "invalid_input", f"--file takes FIELD=PATH, with an object as the input; got {upload!r}."
            )
        if takes_list(schema, field):
            value.setdefault(field, [])
        if field in value and not isinstance(value[field], list):
            raise Error(
                "invalid_input",
                f'The field {field!r} is given twice. For a list, put "{field}": [] in --input.',
            )
        file = await client.files.upload(Path(path).expanduser())
        value[field] = [*value[field], file] if field in value else file
    return value
