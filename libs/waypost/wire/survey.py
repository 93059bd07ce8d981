"""What `waypost check` reads of an agent: its live contracts, and the work that a new version would inherit."""

from msgspec import Raw, Struct

from waypost.wire.models import NULL, Count, Id, Label, Manifest


class OfAgent(Struct):
    agent: Label


class Contracts(Struct):
    versions: dict[str, Manifest]
    """Those that are running or, if none is, the last."""
    callers: dict[str, dict[str, int]]
    """By action, how many of its latest stored calls each caller made."""
    publishers: dict[str, dict[str, int]]
    """The same by event."""


class ListWork(OfAgent):
    threads: bool = False
    """The idle threads, in place of the unfinished tasks."""
    after: Id | None = None


class Work(Struct):
    id: str
    action: str
    caller: str
    event: str | None = None
    version: str | None = None
    declined: list[str] = []
    """The versions that have given it back."""


class WorkPage(Struct):
    work: list[Work]
    """Empty after the last page."""


class LoadWork(OfAgent):
    id: Id
    is_thread: bool = False
    after: tuple[Count, Count] = (0, 0)


class SavedWork(Struct):
    """The input and the thread's state come with the first page of the log."""

    input: Raw = NULL
    thread: Raw = Raw(b"[]")
    checkpoints: list[Raw] = []
    next: tuple[int, int] | None = None
    gone: bool = False
    """The task has ended since it was listed."""
    on_thread: bool = False
