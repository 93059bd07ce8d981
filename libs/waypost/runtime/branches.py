"""How the asyncio task that makes a wait relates to its step.

asyncio has no public way to ask who awaits a task, so this reads its callbacks. Whatever it does not recognise counts
as loose, which only ever means that a task is held in its process and not parked.
"""

import asyncio
from typing import Any, Literal

Relation = Literal["direct", "gathered", "loose"]


def relation(branch: asyncio.Future[Any], step: asyncio.Task[Any] | None) -> Relation:
    """`loose` if the step might go on without the branch, as when it races it against other work."""
    found: Relation = "direct"
    while branch is not step:
        for callback, _ in branch._callbacks or ():
            name = getattr(callback, "__qualname__", "")
            if isinstance(awaiter := getattr(callback, "__self__", None), asyncio.Task):
                branch = awaiter
                break
            if name.startswith("gather."):
                cells = dict(zip(callback.__code__.co_freevars, callback.__closure__ or (), strict=True))
                branch, found = cells["outer"].cell_contents, "gathered"
                break
            if name.startswith("_chain_future."):
                # A thread is blocked on it, and nothing tells what other threads the step has.
                return "gathered"
        else:
            return "loose"
    return found
