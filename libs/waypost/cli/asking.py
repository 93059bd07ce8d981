"""Putting a task's questions to the person at the terminal."""

import asyncio
import contextlib
import os
import sys
import termios

import msgspec

from waypost.cli.forms import ReadLine, fill
from waypost.cli.output import note, plain
from waypost.client.client import Client
from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Question

_POLL_SECONDS = 1


async def ask(client: Client, question: Question, read: ReadLine | None = None) -> None:
    """Show a question of the caller's own task, and send the answer that is typed.

    Returns once it is answered, here or elsewhere, or has closed. Where it cannot be answered here, this
    says how it can be, and returns at once. `read` takes the place of the terminal.
    """
    if question.id not in await _open_ones(client, question):
        return
    value = question.value
    shown = value if isinstance(value, str) else msgspec.json.format(values.encode(value)).decode()
    note(f"{question.action} asks: {shown}")
    command = f"waypost answer {question.task} {question.id} VALUE"
    if question.scope:
        note(f"It is for a holder of {question.scope} who had no part in the request: {command}")
        return
    if not (read := read or (_read_line if _terminal() is not None else None)):
        note(f"To answer: {command}")
        return
    answering = asyncio.create_task(_answer(client, question, read))
    try:
        while not await _ends_soon(answering):
            # This terminal's own answer may be what closed it.
            if question.id not in await _open_ones(client, question) and not await _ends_soon(answering):
                note("\nThe question was answered elsewhere, or has closed.")
                return
        answering.result()
    except EOFError:
        note(f"\nTo answer later: {command}")
    finally:
        answering.cancel()
        await asyncio.wait([answering])


async def _ends_soon(work: asyncio.Task[None]) -> bool:
    await asyncio.wait([work], timeout=_POLL_SECONDS)
    return work.done()


async def _open_ones(client: Client, question: Question) -> list[str]:
    return [each.id for each in (await client.get(question.task)).questions]


async def _answer(client: Client, question: Question, read: ReadLine) -> None:
    while True:
        try:
            await client.answer(question.task, question.id, await fill(question.schema, read))
            return
        except Error as error:
            note(error.message)
            if error.code not in ("invalid_input", "too_large"):
                return


def _terminal() -> int | None:
    """Standard input may have carried the call's input, and then the terminal is read through standard error."""
    with contextlib.suppress(OSError):
        # A job in the background would be stopped for reading.
        if os.tcgetpgrp(2) == os.getpgrp():
            return 0 if os.isatty(0) else 2
    return None


async def _read_line(prompt: str) -> str:
    """Unlike `input`, this can be cancelled."""
    if (terminal := _terminal()) is None:
        raise EOFError
    loop, typed = asyncio.get_running_loop(), asyncio.Event()
    # What was typed before the prompt was not meant as its answer.
    termios.tcflush(terminal, termios.TCIFLUSH)
    print(plain(prompt), end="", file=sys.stderr, flush=True)
    loop.add_reader(terminal, typed.set)
    try:
        await typed.wait()
    finally:
        loop.remove_reader(terminal)
    if not (line := os.read(terminal, 2**16)):
        raise EOFError
    return line.decode(sys.stderr.encoding, "replace")
