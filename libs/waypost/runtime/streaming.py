"""Async generators as two-way streaming actions."""

import contextlib
import inspect
import typing
from collections.abc import Callable
from typing import Any

from waypost.errors import Error
from waypost.runtime.actions import Action, Options, Signature
from waypost.runtime.attempt import Attempt
from waypost.runtime.context import Context, context
from waypost.runtime.shapes import Shape
from waypost.runtime.step import start_only_step
from waypost.wire.models import ChunkSpec


def stream_action(name: str, function: Callable[..., Any], options: Options) -> Action:
    parameter = next(iter(inspect.signature(function).parameters), None)
    if not inspect.isasyncgenfunction(function) or not parameter:
        raise TypeError(f"{name} must be an `async def` that yields, and takes the incoming chunks first.")
    if unfit := options.keys() & {"require_key", "at_most_once", "retries"}:
        raise TypeError(
            f"{name} is a stream, which is never stored or run again, so {min(unfit)} does not apply."
        )
    hints = typing.get_type_hints(function, include_extras=True)
    taken = _shape(hints.get(parameter), f"An input chunk of {name}", "validation")
    given = _shape(hints.get("return"), f"An output chunk of {name}", "serialization")
    signature = Signature(function, Context, output=type(None), skip=1)

    async def run(attempt: Attempt, input: Any) -> None:
        step = start_only_step(attempt)

        def received(chunk: Any) -> Any:
            step.renew()
            return taken.validate(chunk, "invalid_input") if taken else chunk

        async with attempt.link.streams().join(attempt.run.stream or "", received) as end:
            chunks = function(end, **signature.arguments(input, context))
            try:
                async with contextlib.aclosing(chunks):
                    async for chunk in chunks:
                        if not await end.send(given.encode(chunk).decode() if given else _bytes(chunk, name)):
                            break
                        step.renew()
            except Exception:
                # What came before a failure reaches the caller before it.
                with contextlib.suppress(Error):
                    await end.flush()
                raise
            await end.flush()

    described: Options = {"description": inspect.getdoc(function) or "", **options}
    spec = ChunkSpec(taken.schema if taken else None, given.open_schema if given else None)
    return Action(name, function, signature.input, signature.output, described, run, stream=spec)


def _shape(hint: Any, what: str, mode: Any) -> Shape | None:
    """Of the items of an iterator's type. None for bytes."""
    if not (arguments := typing.get_args(hint)):
        raise TypeError(
            f"{what} has no type. Annotate both sides, as in AsyncIterator[bytes] or AsyncIterator[str]."
        )
    return None if arguments[0] is bytes else Shape(arguments[0], what, mode)


def _bytes(chunk: object, name: str) -> bytes:
    if not isinstance(chunk, bytes | bytearray | memoryview):
        raise Error("invalid_output", f"{name} yielded a {type(chunk).__name__} in place of bytes.")
    return bytes(chunk)
