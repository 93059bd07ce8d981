"""Webhooks that are told each time a task's state changes: at least once, and by whichever replica is free."""

import asyncio
import contextlib
import functools
import logging
import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

import msgspec

from waypost.errors import Error, Unreachable
from waypost_registry.core.auth import Auth
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks
from waypost_registry.rules.access import Caller
from waypost_registry.rules.hosts import AllowedHosts
from waypost_registry.rules.records import Record, no_such
from waypost_registry.store.database import Connection, Row, queries

if TYPE_CHECKING:
    import httpx

log = logging.getLogger("waypost.registry")

SQL = queries(__file__)

_PER_TASK = 10
_CONFIG_BYTES = 16_384
_AT_ONCE = 64
_ROUND_SECONDS = 0.25
_TIMEOUT_SECONDS = 10
_LEASE_SECONDS = 15
_LONGEST_PAUSE_SECONDS = 3600
_TRIES = 36


class Push(msgspec.Struct):
    name: str
    url: str
    headers: dict[str, str]
    details: dict[str, Any]
    """The door's own."""


class _Stored(msgspec.Struct):
    push: Push
    scopes: tuple[str, ...]
    issued: float
    token: str
    """The token's hash. Pushes outlast its expiry, as the task does, but not its revocation."""


Render = Callable[[Caller, Record, Push], Awaitable[bytes]]


class Pushes(Part):
    def __init__(self, replica: Replica, auth: Auth, tasks: Tasks, hosts: str) -> None:
        super().__init__(replica)
        self._auth = auth
        self._tasks = tasks
        self._hosts = AllowedHosts(hosts, "WAYPOST_PUSH_HOSTS")
        self.enabled = bool(self._hosts)

    def check(self, push: Push) -> None:
        if len(msgspec.json.encode(push)) > _CONFIG_BYTES:
            raise Error("too_large", f"The push configuration is over the limit of {_CONFIG_BYTES:,} bytes.")
        self._hosts.check(push.url)
        for name, value in push.headers.items():
            if not re.fullmatch(r"[!-~]([ -~]*[!-~])?", value):
                raise Error("invalid_input", f"The push's {name} header must be printable ASCII.")

    async def add(self, caller: Caller, task: str, push: Push) -> None:
        self.check(push)
        await self._tasks.load(caller, task)
        id = self._id(caller, push.name)
        stored = msgspec.json.encode(_Stored(push, caller.scopes, caller.issued, caller.token))
        sealed = self._cipher.seal(stored, f"{task}/push/{id}")

        async def act(connection: Connection) -> None:
            if not await connection.fetchval(SQL["mark"], task):
                raise no_such("task", task)
            if not await connection.fetchval(SQL["add"], task, id, caller.name, sealed, _PER_TASK):
                raise Error(
                    "too_large", f"This task has reached the limit of {_PER_TASK} push configurations."
                )

        await self._database.atomically(act)

    async def of(self, caller: Caller, record: Record) -> list[Push]:
        """Only the caller's own, since they hold its secrets."""
        rows = await self._database.fetch(SQL["of_caller"], record.id, caller.name)
        return [self._open(row).push for row in rows]

    async def delete(self, caller: Caller, record: Record, name: str) -> None:
        await self._database.fetch(SQL["delete"], record.id, self._id(caller, name))

    async def deliver(self, render: Render) -> None:
        """Runs until it is cancelled. A delivery that this cuts short is made again when its lease ends."""
        running: set[asyncio.Task[None]] = set()
        async with asyncio.TaskGroup() as group:
            while self.enabled:
                try:
                    free = _AT_ONCE - len(running)
                    for row in await self._database.fetch(SQL["claim"], free, _LEASE_SECONDS):
                        running.add(task := group.create_task(self._attempt(row, render)))
                        task.add_done_callback(running.discard)
                except Unreachable:
                    pass
                except Exception:
                    log.exception("Looking for pushes failed")
                if running:
                    await asyncio.wait(running, timeout=_ROUND_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                else:
                    await asyncio.sleep(_ROUND_SECONDS)

    async def _attempt(self, row: Row, render: Render) -> None:
        lease, told = (row["task"], row["id"], row["due"]), row["told"]
        with contextlib.suppress(Unreachable):
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    told = await self._tell(row, render)
            except Exception as error:
                # Only its type: an exception's text may hold the URL, and that a secret.
                cause = error.message if isinstance(error, Error) else type(error).__name__
                last = row["failures"] + 1 >= _TRIES
                log.warning("A push for task %s failed%s: %s", row["task"], " for good" * last, cause)
                if not last:
                    pause = min(2 ** row["failures"], _LONGEST_PAUSE_SECONDS)
                    await self._database.fetch(SQL["failed"], *lease, pause)
                    return
            await self._database.fetch(SQL["done"], *lease, row["changes"], told)

    async def _tell(self, row: Row, render: Render) -> str | None:
        """Send the task as it is now, unless the receiver has heard that. Gives what it has heard."""
        stored = self._open(row)
        caller = Caller(row["caller"], stored.scopes, issued=stored.issued, token=stored.token)
        try:
            self._auth.check(caller)
        except Error:
            await self._database.fetch(SQL["delete"], row["task"], row["id"])
            return None
        if not (record := await self._tasks.read(row["task"])):
            return None
        if (news := _news(record)) != row["told"]:
            self._hosts.check(stored.push.url)
            await self._post(stored.push, await render(caller, record, stored.push))
        return news

    async def _post(self, push: Push, body: bytes) -> None:
        import httpx

        # Built apart from the client, so that it carries no cookie that another caller's push was given.
        request = httpx.Request("POST", push.url, headers=push.headers, content=body)
        reply = await self._client.send(request, stream=True, follow_redirects=False)
        await reply.aclose()
        self._client.cookies.clear()
        if not reply.is_success:
            raise Error("unavailable", f"{request.url.host} answered {reply.status_code}.")

    @functools.cached_property
    def _client(self) -> httpx.AsyncClient:
        import httpx

        return httpx.AsyncClient(timeout=None)

    def _id(self, caller: Caller, name: str) -> str:
        return self._cipher.hash("push", caller.name, name).hex()

    def _open(self, row: Row) -> _Stored:
        data = self._cipher.open(row["data"], f"{row['task']}/push/{row['id']}")
        return msgspec.json.decode(data, type=_Stored)


def _news(record: Record) -> str:
    """Differs whenever there is something to tell."""
    if record.ended:
        return f"{record.state} {record.attempt}"
    if record.state == "input_required":
        return " ".join(each.id for each in record.questions[:1])
    return "working" if record.started_at else "queued"
