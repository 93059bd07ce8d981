"""`Client`: the mesh as a caller sees it."""

import functools
import os
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack

from msgspec import Raw

from waypost.client.connection import Connection, Patience, Token
from waypost.client.pipes import Chunks, pipe
from waypost.errors import Unreachable
from waypost.telemetry import current_traceparent
from waypost.wire import methods, values
from waypost.wire import models as m
from waypost.wire import rollouts as r
from waypost.wire.history import ListSteps, Steps

if TYPE_CHECKING:
    from waypost.client.files import Files
    from waypost.client.streams import Streams

_updates = values.decoder(m.Update)


class CallOptions(TypedDict, total=False):
    key: str | None
    thread: str | None
    deadline: float | None
    """Seconds from now after which the task is stopped."""


class Link:
    """Both ways to the registry. gRPC is imported and dialled only once something needs it."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._streams: Streams | None = None

    def streams(self) -> Streams:
        if not self._streams:
            from waypost.client.streams import Streams

            self._streams = Streams(self.connection)
        return self._streams

    def encode(self, value: Any, what: str) -> bytes:
        """Checked here too, because a frame past the limit would cost every request its socket."""
        return self.connection.info.limits.check(values.encode(value, what), what)

    async def close(self) -> None:
        if self._streams:
            await self._streams.close()
        await self.connection.close()


class Client:
    """Calls the mesh at `url`, at `WAYPOST_URL`, or on this machine. Use it in `async with`.

    While the registry is out of reach, requests are repeated for `patience` seconds. None is done twice.
    `url` may name several replicas, joined by commas.
    """

    def __init__(self, url: str | None = None, token: Token = None, *, patience: float = 30) -> None:
        self._connection = Connection(url, token, patience=patience)
        self._link = Link(self._connection)

    @functools.cached_property
    def files(self) -> Files:
        from waypost.client.files import Files

        return Files(self._connection, self._link.streams)

    async def __aenter__(self) -> Self:
        await self._connection.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._link.close()

    async def call(self, action: str, input: Any = None, **options: Unpack[CallOptions]) -> Any:
        """Run an action and return its output, or raise `Error`. It waits through any questions."""
        return (await self.submit(action, input, wait=None, **options)).result()

    async def submit(
        self, action: str, input: Any = None, *, wait: float | None = 0, **options: Unpack[CallOptions]
    ) -> m.Task:
        """Start an action and return its task, after waiting up to `wait` seconds for it to end or ask."""
        self._connection.check_room()
        arguments = Raw(self._link.encode({} if input is None else input, "The input"))
        fields: dict[str, Any] = _identity(options.pop("key", None)) | options
        call = m.Call(name=action, arguments=arguments, wait=wait, **fields)
        return await self._connection.request(methods.CALL, call)

    async def stream(
        self, action: str, input: Any = None, **options: Unpack[CallOptions]
    ) -> AsyncIterator[m.Update]:
        """Start an action and yield its updates. The last holds the ended task."""
        task = await self.submit(action, input, **options)
        if not task.stored:
            yield m.Update(1, "state", {"state": task.state}, task)
            return
        async for update in self.updates(task.id):
            yield update

    def pipe(
        self, action: str, chunks: Chunks, input: Any = None, *, deadline: float | None = None
    ) -> AsyncGenerator[Any]:
        """Send chunks to a two-way stream while yielding its own. Closing the generator cancels the action."""
        arguments = Raw(self._link.encode({} if input is None else input, "The input"))
        call = m.Call(name=action, arguments=arguments, deadline=deadline, **_identity(None))
        return pipe(self._link, call, chunks)

    async def updates(self, task_id: str, after: int = 0) -> AsyncIterator[m.Update]:
        """A task's updates after the given number, with no gap or repeat across a reconnect."""
        patience = Patience(self._connection.patience)
        while True:
            try:
                async for text in self._link.streams().follow(task_id, after):
                    update: m.Update = _updates.decode(text)
                    after = update.number
                    yield update
                return
            except Unreachable as error:
                await patience.pause(error)

    async def publish(self, name: str, data: Any = None, *, key: str | None = None) -> m.Published:
        """Publish an event. The reply names the task made for each subscriber."""
        encoded = Raw(self._link.encode({} if data is None else data, "The event"))
        return await self._connection.request(
            methods.PUBLISH, m.Publish(name=name, data=encoded, **_identity(key))
        )

    async def get(self, task_id: str) -> m.Task:
        return await self.wait(task_id, timeout=0)

    async def wait(self, task_id: str, timeout: float | None = None) -> m.Task:
        """The task once it has ended, or, with a `timeout`, once it asks a question or that time is over."""
        return await self._connection.request(methods.GET_TASK, m.GetTask(task_id, timeout))

    async def tree(self, task_id: str) -> m.Tree:
        """The task with its steps, and the tasks that its calls and events made."""
        return await self._connection.request(methods.GET_TREE, m.ById(task_id))

    async def steps(self, task_id: str, *, after: int = 0, limit: int = 100) -> Steps:
        """A page of the task's steps, with what each changed. `after` is the `next` of the page above."""
        return await self._connection.request(
            methods.LIST_STEPS, ListSteps(id=task_id, after=after, limit=limit)
        )

    async def tasks(
        self,
        *,
        state: m.State | None = None,
        action: str | None = None,
        before: str | None = None,
        limit: int = 50,
        dead: bool = False,
    ) -> list[m.Task]:
        """The caller's tasks, newest first and without their outputs. `before` is the last id of the page above."""
        return (
            await self._connection.request(
                methods.LIST_TASKS, m.ListTasks(state, action, before, limit, dead)
            )
        ).tasks

    async def questions(self, *, after: str | None = None, limit: int = 100) -> list[m.Question]:
        """The open questions that the caller may answer, oldest first."""
        return (
            await self._connection.request(methods.LIST_QUESTIONS, m.ListQuestions(after, limit))
        ).questions

    async def answer(self, task_id: str, question_id: str, value: Any) -> m.Task:
        answer = m.Answer(task_id, question_id, Raw(self._link.encode(value, "The answer")))
        return await self._connection.request(methods.ANSWER, answer)

    async def cancel(self, task_id: str) -> m.Task:
        return await self._connection.request(methods.CANCEL, m.ById(task_id))

    async def retry(self, task_id: str) -> m.Task:
        """Resume a failed task, and the children that made it fail, at the last checkpoint."""
        return await self._connection.request(methods.RETRY, m.ById(task_id))

    async def settle(self, task_id: str, *, happened: bool, output: Any = None) -> m.Task:
        """Complete a task that failed as `outcome_unknown` or, if its effect has not happened, run it again."""
        settle = m.Settle(task_id, happened, Raw(self._link.encode(output, "The output")))
        return await self._connection.request(methods.SETTLE, settle)

    async def listen(self, *names: str, after: int | None = None) -> AsyncIterator[m.Event]:
        """Events in commit order, from now on or from after an event's `cursor`, with none missed."""
        while True:
            page = await self._connection.request(methods.LISTEN, m.Listen(list(names), after))
            for event in page.events:
                yield event
            after = page.cursor

    async def thread(self, agent: str, id: str) -> m.Thread:
        return await self._connection.request(methods.GET_THREAD, m.ThreadName(agent, id))

    async def delete_thread(self, agent: str, id: str) -> None:
        await self._connection.request(methods.DELETE_THREAD, m.ThreadName(agent, id))

    async def delete(self, task_id: str) -> None:
        """Delete an ended tree of tasks, with its keys and the files that it made."""
        await self._connection.request(methods.DELETE_TASK, m.ById(task_id))

    async def erase(self, subject: str) -> m.Erased:
        return await self._connection.request(methods.ERASE, m.Erase(subject))

    async def rollouts(self, agent: str | None = None) -> list[r.Rollout]:
        """Each agent's versions, with their shares of new tasks and the work that they hold."""
        return (await self._connection.request(methods.LIST_ROLLOUTS, r.OfAgent(agent))).rollouts

    async def start_rollout(
        self,
        agent: str,
        version: str | None = None,
        *,
        share: float,
        stable: str | None = None,
        automatic: bool = True,
    ) -> r.Rollout:
        """Send `share` percent of new tasks to a version. If `automatic`, it is rolled back when clearly worse."""
        request = r.StartRollout(share, version, stable, automatic, agent=agent)
        return await self._connection.request(methods.START_ROLLOUT, request)

    async def promote(self, agent: str, version: str | None = None) -> r.Rollout:
        """Send all new tasks to a version, by default the canary."""
        return await self._connection.request(methods.PROMOTE, r.Promote(version, agent=agent))

    async def roll_back(self, agent: str) -> r.Rollout:
        """Withdraw the canary, or the version that was last promoted."""
        return await self._connection.request(methods.ROLL_BACK, r.AgentName(agent))

    async def clear_rollout(self, agent: str) -> r.Rollout:
        """Let the live versions share new tasks again."""
        return await self._connection.request(methods.CLEAR_ROLLOUT, r.AgentName(agent))

    async def flags(self, agent: str | None = None) -> list[r.Flag]:
        return (await self._connection.request(methods.LIST_FLAGS, r.OfAgent(agent))).flags

    async def set_flag(self, agent: str, name: str, value: Any) -> list[r.Flag]:
        """Set what `ctx.flag(name)` gives in an agent, or remove it with None. Gives all of the agent's flags."""
        request = r.SetFlag(agent, name, Raw(self._link.encode(value, "A flag's value")))
        return (await self._connection.request(methods.SET_FLAG, request)).flags

    async def revoke(self, *, token: str | None = None, subject: str | None = None) -> None:
        await self._connection.request(methods.REVOKE, m.Revoke(token, subject))

    async def audit(
        self, *, actor: str | None = None, before: str | None = None, limit: int = 50
    ) -> list[m.AuditEntry]:
        return (await self._connection.request(methods.LIST_AUDIT, m.ListAudit(actor, before, limit))).entries

    async def actions(self, words: str = "", *, tags: Sequence[str] = ()) -> list[m.ActionSpec]:
        """The actions that the caller may use, with every tag and any of the words, best first."""
        return (await self._connection.request(methods.SEARCH, m.Search(words, list(tags)))).actions

    async def agents(self) -> list[m.AgentInfo]:
        return (await self._connection.request(methods.LIST_AGENTS, m.Nothing())).agents


def _identity(key: str | None) -> dict[str, Any]:
    traceparent = current_traceparent()
    return {
        "key": key,
        "nonce": os.urandom(16).hex() if key is None else None,
        "meta": m.Trace(traceparent) if traceparent else None,
    }
