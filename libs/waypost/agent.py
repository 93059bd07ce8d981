"""`Agent`: a named service, its actions and its subscriptions."""

import asyncio
import contextlib
import gc
import inspect
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, Unpack, overload

import uvloop

from waypost import telemetry
from waypost.client.connection import Token
from waypost.errors import missing_extra
from waypost.runtime.actions import Action, Options
from waypost.runtime.functions import function_action
from waypost.runtime.instance import Instance
from waypost.runtime.signatures import name_of
from waypost.runtime.streaming import stream_action
from waypost.settings import setting
from waypost.wire import names
from waypost.wire.models import Manifest, Subscription

if TYPE_CHECKING:
    from waypost.graph.migration import Migrate

type Function = Callable[..., Any]

_DRAIN_SECONDS = 20
_EXIT_SECONDS = 3


class Agent:
    def __init__(
        self,
        name: str,
        version: str = "0.0.0",
        *,
        description: str = "",
        concurrency: int = 64,
        lifespan: Callable[[], contextlib.AbstractAsyncContextManager[Any]] = contextlib.nullcontext,
    ) -> None:
        """An instance runs up to `concurrency` tasks at once, inside the context that `lifespan` makes."""
        self.name = names.check_agent(name)
        if not isinstance(version, str):
            raise TypeError(f"An agent's version is text, such as '1.0.0', not {version!r}.")
        if not isinstance(concurrency, int) or concurrency < 1:
            raise TypeError(f"An agent's concurrency is a whole number, 1 or more, not {concurrency!r}.")
        self.version = version
        self.concurrency = concurrency
        self._lifespan = lifespan
        self._actions: dict[str, Action] = {}
        self._manifest = Manifest(name, version, description=description)

    @overload
    def action[F: Function](self, function: F, /) -> F: ...
    @overload
    def action[F: Function](
        self, /, *, name: str | None = None, input: Any = None, output: Any = None, **options: Unpack[Options]
    ) -> Callable[[F], F]: ...
    def action(
        self,
        function: Any = None,
        /,
        *,
        name: str | None = None,
        input: Any = None,
        output: Any = None,
        **options: Unpack[Options],
    ) -> Any:
        """Offer a function as an action. It stays an ordinary function.

        `input` and `output` give a type or a JSON Schema in place of the signature's. With `input`, the
        function's one parameter is the whole input.
        """

        def offer[F: Function](function: F) -> F:
            self._offer(function_action(name or name_of(function), function, options, input, output))
            return function

        return offer(function) if function else offer

    @overload
    def stream[F: Function](self, function: F, /) -> F: ...
    @overload
    def stream[F: Function](
        self, /, *, name: str | None = None, **options: Unpack[Options]
    ) -> Callable[[F], F]: ...
    def stream(self, function: Any = None, /, *, name: str | None = None, **options: Unpack[Options]) -> Any:
        """Offer an async generator as a two-way stream. Its first parameter gives the caller's chunks."""

        def offer[F: Function](function: F) -> F:
            self._offer(stream_action(name or name_of(function), function, options))
            return function

        return offer(function) if function else offer

    def resource[F: Function](
        self, uri: str, *, media_type: str | None = None, **options: Unpack[Options]
    ) -> Callable[[F], F]:
        """Offer a read-only action that MCP clients see as a resource. Each `{name}` in `uri` is a parameter."""
        if not isinstance(uri, str):
            raise TypeError('A resource needs its address, as in @agent.resource("notes://today").')

        def offer(function: F) -> F:
            kind, address = ("templates", "uriTemplate") if "{" in uri else ("resources", "uri")
            about = options.get("description") or inspect.getdoc(function)
            entry = {address: uri, "name": function.__name__, "description": about, "mimeType": media_type}
            return self._for_mcp({kind: [entry]}, options)(function)

        return offer

    def prompt[F: Function](self, **options: Unpack[Options]) -> Callable[[F], F]:
        """Offer a read-only action that MCP clients see as a prompt. It returns text, or a list of messages."""
        return lambda function: self._for_mcp({"prompt": function.__name__}, options)(function)

    def _for_mcp[F: Function](self, hints: dict[str, Any], options: Options) -> Callable[[F], F]:
        marked: Options = {"read_only": True, **options, "meta": {**options.get("meta", {}), "mcp": hints}}
        return self.action(**marked)

    def on[F: Function](
        self, event: str, *, share: bool = False, **options: Unpack[Options]
    ) -> Callable[[F], F]:
        """Run a function once for each such event. With `share`, the request's caller sees its values."""
        names.check_event(event)

        def subscribe(function: F) -> F:
            action = self._add(function_action(name_of(function), function, options))
            self._manifest.subscriptions.append(Subscription(event, action.spec(for_event=True), share))
            return function

        return subscribe

    def graph(
        self,
        name: str,
        graph: Any,
        *,
        input: Any = None,
        output: Any = None,
        context: Any = None,
        migrate: Migrate | Sequence[Migrate] = (),
        threads: bool | None = None,
        on: str | None = None,
        share: bool = False,
        **options: Unpack[Options],
    ) -> None:
        """Offer a LangGraph graph, built or compiled, as an action. With `on`, it also runs for each such event.

        `migrate` takes what earlier versions saved to this one: a `Migration`, a function from the old
        state to the new, or a list of those, oldest first. `threads` says whether callers may pass
        `thread=`. By default they may, unless the graph takes no messages and has `input`, `require_key` or
        `at_most_once`.
        """
        try:
            from waypost.graph.runner import graph_action
        except ImportError as error:
            raise missing_extra("graph", error) from None
        action = graph_action(name, graph, input, output, context, migrate, threads, options)
        self._offer(action)
        if on:
            self._manifest.subscriptions.append(
                Subscription(names.check_event(on), action.spec(for_event=True), share)
            )

    def run(self, url: str | None = None, token: Token = None) -> None:
        """Serve until SIGTERM or Ctrl-C, then drain. A second signal ends the process at once."""

        async def main() -> None:
            loop, stop = asyncio.get_running_loop(), asyncio.Event()
            # A thread that waits for a child holds no slot, so threads must not be the scarcer of the two.
            loop.set_default_executor(ThreadPoolExecutor(2**16))

            def drain() -> None:
                stop.set()
                for each in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(each, signal.SIG_DFL)

            for each in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(each, drain)
            await self.serve(url, token, stop=stop)
            telemetry.shutdown()
            # A thread cannot be interrupted, and one that hangs must not keep the process alive.
            signal.alarm(_EXIT_SECONDS)

        telemetry.configure(self.name, self.version)
        # LangGraph makes many short-lived cycles, and each full collection would walk every imported module again.
        gc.freeze()
        uvloop.run(main())
        signal.alarm(0)

    async def serve(
        self, url: str | None = None, token: Token = None, *, stop: asyncio.Event | None = None
    ) -> None:
        """Serve on the running event loop until `stop` is set."""
        instance = Instance(self._manifest, self._actions, self.concurrency, url, token)
        async with contextlib.AsyncExitStack() as stack:
            if setting("HEALTH_PORT"):
                from waypost import health

                stack.enter_context(health.serving(instance.is_ready, instance.hung_seconds))
            await stack.enter_async_context(self._lifespan())
            await instance.serve(stop or asyncio.Event(), _DRAIN_SECONDS)

    def _offer(self, action: Action) -> None:
        self._manifest.actions.append(self._add(action).spec())

    def _add(self, action: Action) -> Action:
        name = f"{self.name}.{names.check_action(action.name)}"
        # One function may be an action and handle several events.
        if self._actions.setdefault(name, action).source is not action.source:
            raise ValueError(
                f"{self.name} already has an action or a handler named {action.name!r}. Rename one."
            )
        return action
