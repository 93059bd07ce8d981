"""How the asyncio task that makes a wait relates to its step.

asyncio has no public way to ask who awaits a task, so this reads its callbacks. Whatever it does not recognise counts
as loose, which only ever means that a task is held in its process and not parked.
"""

import asyncio
import gc
from itertools import takewhile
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


def has_timer(branch: asyncio.Future[Any], step: asyncio.Task[Any] | None) -> bool:
    """Whether the author has put `asyncio.timeout` or `wait_for` around the wait. Parking would lose that timer."""
    if not (graph := asyncio.capture_call_graph(branch)):
        return False
    frames = (entry.frame for entry in reversed(graph.call_stack))
    # Those within `Context` are the SDK's own. What a `with` has open shows only among its coroutine's referents.
    authors = takewhile(lambda frame: frame.f_globals.get("__name__") != "waypost.runtime.context", frames)
    held = gc.get_referents(*(frame.f_generator for frame in authors))
    if any(type(each) is asyncio.Timeout and each.when() and "[active]" in repr(each) for each in held):
        return True
    return branch is not step and any(has_timer(each.future, step) for each in graph.awaited_by)
