"""Functions as actions."""

import asyncio
import inspect
from collections.abc import Callable
from typing import Any

from waypost.errors import Error
from waypost.runtime.actions import Action, Options
from waypost.runtime.attempt import Attempt
from waypost.runtime.context import Context, context
from waypost.runtime.signatures import Signature
from waypost.runtime.step import start_only_step


def function_action(
    name: str, function: Callable[..., Any], options: Options, input: Any = None, output: Any = None
) -> Action:
    if inspect.isasyncgenfunction(function) or inspect.isgeneratorfunction(function):
        raise TypeError(
            f"{name} yields, but an action returns its output. Use ctx.progress(), or @agent.stream."
        )
    signature = Signature(function, Context, input, output)
    # A decorator's plain wrapper hands on the coroutine of the `async def` inside it.
    is_async = any(map(inspect.iscoroutinefunction, (function, inspect.unwrap(function))))

    def invoke(input: Any) -> Any:
        return function(**signature.arguments(input, context))

    async def run(attempt: Attempt, input: Any) -> Any:
        start_only_step(attempt)
        output = await (invoke(input) if is_async else asyncio.to_thread(invoke, input))
        if inspect.iscoroutine(output):
            output.close()
            raise Error("invalid_output", f"{name} returned {output.__qualname__}() without `await`. Add it.")
        return output

    described: Options = {"description": inspect.getdoc(function) or "", **options}
    return Action(name, function, signature.input, signature.output, described, run)
