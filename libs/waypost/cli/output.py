"""Printing, for people and for programs."""

import re
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
import typer

from waypost.wire import values
from waypost.wire.models import Task

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(value: Any) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.format(values.encode(value)) + b"\n")
    sys.stdout.buffer.flush()


def plain(text: str) -> str:
    """Text from an agent or a caller, with nothing left that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def note(text: str) -> None:
    print(plain(text), file=sys.stderr)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Plain columns, never cut to the terminal's width, so that ids can be copied."""
    from rich.cells import cell_len, set_cell_size

    lines = [[plain(cell).replace("\n", " ") for cell in row] for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(set_cell_size, line, widths, strict=True)).rstrip())


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


def elapsed(task: Task) -> str:
    return duration(((task.ended_at or datetime.now(UTC)) - task.created_at).total_seconds())
