"""`SyncContext`: what a type checker needs to know of the context that a plain `def` gets."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from waypost.client.sync import SyncFiles, blocking, iterating
    from waypost.runtime.context import Context


class SyncContext:
    """The type for `ctx` in a plain `def` action: `Context`, called without `await`."""

    if TYPE_CHECKING:
        task_id: str
        caller: str
        requester: str
        idempotency_key: str | None
        files: SyncFiles
        call = blocking(Context.call)
        pipe = iterating(Context.pipe)
        publish = blocking(Context.publish)
        wait_for = blocking(Context.wait_for)
        sleep = blocking(Context.sleep)
        progress = blocking(Context.progress)
        actions = blocking(Context.actions)

        def key(self, name: str) -> str: ...
        def __getattr__(self, name: str) -> Any: ...
