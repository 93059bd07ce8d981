"""`SyncContext`: what a type checker needs to know of the context that a plain `def` gets."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

if TYPE_CHECKING:
    from waypost.client.files import Files
    from waypost.runtime.context import Context

    P = ParamSpec("P")
    R = TypeVar("R")

    def _blocking(
        method: Callable[Concatenate[Any, P], Coroutine[Any, Any, R]],
    ) -> Callable[Concatenate[Any, P], R]: ...

    class _Files:
        read = _blocking(Files.read)
        write = _blocking(Files.write)
        upload = _blocking(Files.upload)
        download = _blocking(Files.download)

        def __getattr__(self, name: str) -> Any: ...


class SyncContext:
    """The type for `ctx` in a plain `def` action: `Context`, called without `await`."""

    if TYPE_CHECKING:
        task_id: str
        caller: str
        requester: str
        idempotency_key: str | None
        files: _Files
        call = _blocking(Context.call)
        publish = _blocking(Context.publish)
        wait_for = _blocking(Context.wait_for)
        sleep = _blocking(Context.sleep)
        progress = _blocking(Context.progress)
        actions = _blocking(Context.actions)

        def key(self, name: str) -> str: ...
        def __getattr__(self, name: str) -> Any: ...
