"""Async generators as two-way streaming actions."""

import contextlib
import functools
import inspect
import operator
import typing
from collections.abc import Callable
from typing import Any

from waypost.errors import Error
from waypost.runtime.actions import Action, Options
from waypost.runtime.attempt import Attempt
from waypost.runtime.context import Context, context
from waypost.runtime.shapes import Shape
from waypost.runtime.signatures import Signature
from waypost.runtime.step import start_only_step
from waypost.wire.models import Chunk, ChunkSpec


def stream_action(name: str, function: Callable[..., Any], options: Options) -> Action:
    parameter = next(iter(inspect.signature(function).parameters), None)
    if not inspect.isasyncgenfunction(function) or not parameter:
        raise TypeError(f"{name} must be an `async def` that yields, and takes the incoming chunks first.")
    if unfit := options.keys() & {"require_key", "at_most_once", "retries"}:
        raise TypeError(
            f"{name} is a stream, which is never stored or run again, so {min(unfit)} does not apply."
        )
    hints = typing.get_type_hints(function, include_extras=True)
    taken = _Side(hints.get(parameter), f"An input chunk of {name}", "validation")
    given = _Side(hints.get("return"), f"An output chunk of {name}", "serialization")
    signature = Signature(function, Context, output=type(None), skip=1)

    async def run(attempt: Attempt, input: Any) -> None:
        step = start_only_step(attempt)

        def received(chunk: Any) -> Any:
            step.renew()
            return taken.read(chunk)

        async with attempt.link.streams().join(attempt.run.stream or "", received) as end:
            chunks = function(end, **signature.arguments(input, context))
            try:
                async with contextlib.aclosing(chunks):
                    async for chunk in chunks:
                        if not await end.send(given.write(chunk)):
                            break
                        step.renew()
            except Exception:
                # What came before a failure reaches the caller before it.
                with contextlib.suppress(Error):
                    await end.flush()
                raise
            await end.flush()

    described: Options = {"description": inspect.getdoc(function) or "", **options}
    spec = ChunkSpec(
        taken.shape.schema if taken.shape else None, given.shape.open_schema if given.shape else None
    )
    if taken.shape and taken.has_bytes:
        spec.mixed.append("input")
    if given.shape and given.has_bytes:
        spec.mixed.append("output")
    return Action(name, function, signature.input, signature.output, described, run, stream=spec)


class _Side:
    """The chunks that go one way, from an iterator's type: bytes, values of a shape, or both."""

    def __init__(self, hint: Any, what: str, mode: Any) -> None:
        if not (arguments := typing.get_args(hint)):
            raise TypeError(
                f"{what} has no type. Annotate both sides, as in AsyncIterator[bytes] or AsyncIterator[str]."
            )
        item = arguments[0]
        kinds = typing.get_args(item) if typing.get_origin(item) is typing.Union else (item,)
        others = [kind for kind in kinds if kind is not bytes]
        self._what = what
        self.has_bytes = bytes in kinds
        self.shape = Shape(functools.reduce(operator.or_, others), what, mode) if others else None

    def read(self, chunk: Any) -> Any:
        """The registry has refused bytes where there may be none."""
        if not self.shape or isinstance(chunk, bytes):
            return chunk
        return self.shape.validate(chunk, "invalid_input")

    def write(self, chunk: Any) -> Chunk:
        if self.has_bytes and isinstance(chunk, bytes | bytearray | memoryview):
            return bytes(chunk)
        if not self.shape:
            raise Error("invalid_output", f"{self._what} is a {type(chunk).__name__} in place of bytes.")
        return self.shape.encode(chunk).decode()
