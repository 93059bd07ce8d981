"""All that the mesh has kept of a task, for running it again somewhere else."""

from datetime import datetime
from typing import Any

from msgspec import Raw, Struct

from waypost.wire.models import Count, Failure, Id, Task
from waypost.wire.work import Run


class Exchange(Struct, omit_defaults=True):
    """One request that a step made of the mesh, and what came back."""

    id: str
    step: str
    kind: str
    name: str
    request: Raw = Raw()
    """Empty where the registry does not keep it."""
    reply: Raw = Raw()
    """Empty if none came."""
    refusal: Failure | None = None
    at: datetime | None = None
    terms: dict[str, Any] = {}
    """How it was asked, as far as the registry keeps that: a question's scope, or whether a call had a key."""


class Read(Struct, array_like=True, tag="read"):
    """An exchange of which the registry keeps nothing, so the agent notes it in the task's log."""

    exchange: Exchange


class Recording(Struct):
    task: Task
    run: Run
    guarded: bool
    """Its action needed a key, or ran at most once."""
    thread: Raw
    """The state that it started from, or as much of that as is left."""
    files: list[dict[str, Any]]
    """Those that it could read."""


class ListExchanges(Struct):
    id: str
    after: Id | None = None


class Exchanges(Struct):
    exchanges: list[Exchange]
    next: str | None = None


class ReadLog(Struct):
    id: str
    after: tuple[Count, Count] = (0, 0)
