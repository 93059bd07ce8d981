"""Stand-ins for other agents' actions."""

import asyncio
import inspect
from typing import Any

from waypost.runtime.context import Context


class Stub:
    def __init__(self, reply: Any) -> None:
        self.reply = reply
        """An output, an exception to raise, or a function of the input. It may be changed during a test."""
        self._tasks: dict[str, tuple[Any, str | None]] = {}

    @property
    def calls(self) -> list[Any]:
        """The input of each task, in order. A call that was replayed or repeated under its key counts once."""
        return [input for input, _ in list(self._tasks.values())]

    @property
    def keys(self) -> list[str | None]:
        """The idempotency key of each of `calls`."""
        return [key for _, key in list(self._tasks.values())]

    async def answer(self, input: Any, ctx: Context) -> Any:
        self._tasks.setdefault(ctx.task_id, (input, ctx.idempotency_key))
        reply = self.reply
        if isinstance(reply, Exception) or (isinstance(reply, type) and issubclass(reply, Exception)):
            raise reply
        if inspect.iscoroutinefunction(reply):
            return await reply(input)
        return await asyncio.to_thread(reply, input) if callable(reply) else reply
