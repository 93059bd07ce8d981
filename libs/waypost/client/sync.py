"""`SyncClient`, and what a type checker needs to know of the methods that `Blocking` makes."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from typing import TYPE_CHECKING, Any, Concatenate, Self

from waypost.client.blocking import Blocking
from waypost.client.client import Client
from waypost.client.connection import Token
from waypost.errors import Error

if TYPE_CHECKING:
    from waypost.client.files import Files

    def blocking[**P, R](
        method: Callable[Concatenate[Any, P], Coroutine[Any, Any, R]],
    ) -> Callable[Concatenate[Any, P], R]: ...

    def iterating[**P, R](
        method: Callable[Concatenate[Any, P], AsyncIterator[R]],
    ) -> Callable[Concatenate[Any, P], Iterator[R]]: ...

    class SyncFiles:
        write = blocking(Files.write)
        upload = blocking(Files.upload)
        read = blocking(Files.read)
        download = blocking(Files.download)
        delete = blocking(Files.delete)
        chunks = iterating(Files.chunks)


class SyncClient:
    """`Client` without `await`. Use it in `with`; threads may share one."""

    def __init__(self, url: str | None = None, token: Token = None, *, patience: float = 30) -> None:
        self._loop = asyncio.new_event_loop()
        self._client = Blocking(Client(url, token, patience=patience), self._loop)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self) -> Self:
        if self._thread.ident is None:
            self._thread.start()
            try:
                self._client.__aenter__()
            except BaseException:
                self.__exit__()
                raise
        return self

    def __exit__(self, *_: object) -> None:
        if self._thread.is_alive():
            self._client.__aexit__()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    if TYPE_CHECKING:
        files: SyncFiles
        call = blocking(Client.call)
        submit = blocking(Client.submit)
        stream = iterating(Client.stream)
        pipe = iterating(Client.pipe)
        updates = iterating(Client.updates)
        publish = blocking(Client.publish)
        get = blocking(Client.get)
        wait = blocking(Client.wait)
        tree = blocking(Client.tree)
        steps = blocking(Client.steps)
        tasks = blocking(Client.tasks)
        questions = blocking(Client.questions)
        answer = blocking(Client.answer)
        cancel = blocking(Client.cancel)
        retry = blocking(Client.retry)
        settle = blocking(Client.settle)
        listen = iterating(Client.listen)
        thread = blocking(Client.thread)
        delete_thread = blocking(Client.delete_thread)
        delete = blocking(Client.delete)
        erase = blocking(Client.erase)
        rollouts = blocking(Client.rollouts)
        start_rollout = blocking(Client.start_rollout)
        promote = blocking(Client.promote)
        roll_back = blocking(Client.roll_back)
        clear_rollout = blocking(Client.clear_rollout)
        flags = blocking(Client.flags)
        set_flag = blocking(Client.set_flag)
        revoke = blocking(Client.revoke)
        audit = blocking(Client.audit)
        actions = blocking(Client.actions)
        agents = blocking(Client.agents)
    else:

        def __getattr__(self, name: str) -> Any:
            if name.startswith("_") or not hasattr(Client, name):
                raise AttributeError(f"'SyncClient' object has no attribute {name!r}")
            if not self._thread.is_alive():
                raise Error("unavailable", "The client is not connected. Use it inside `with`.")
            return getattr(self._client, name)
