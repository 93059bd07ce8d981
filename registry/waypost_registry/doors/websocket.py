"""JSON-RPC on a WebSocket: the wire of agents and of the SDK's client."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import Raw
from starlette.websockets import WebSocket, WebSocketDisconnect

from waypost.errors import Error
from waypost.wire import methods
from waypost.wire import models as m
from waypost.wire.methods import Method
from waypost.wire.rpc import Handler, Peer
from waypost.wire.work import Register
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors.replies import refusal
from waypost_registry.rules.access import Caller
from waypost_registry.rules.slots import Instance

_PAUSE_BYTES = 32 * 2**20
_HANG_UP_BYTES = 512 * 2**20


async def serve(socket: WebSocket) -> None:
    mesh: Mesh = socket.app.state.mesh
    try:
        async with mesh.connection(socket.headers.get("authorization")) as caller:
            await socket.accept(m.SUBPROTOCOL if m.SUBPROTOCOL in socket.scope["subprotocols"] else None)
            await _Session(mesh, caller, socket).run()
    except Error as error:
        await socket.send_denial_response(refusal(error))


class _Session:
    def __init__(self, mesh: Mesh, caller: Caller, socket: WebSocket) -> None:
        self._mesh = mesh
        self._caller = caller
        self._socket = socket
        self._instance: Instance | None = None
        self._hung_up: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._handlers: dict[str, Handler] = {}
        self._peer = Peer(self._handlers, batch=m.BATCH_HEADER in socket.headers)

        self._serve_callers(mesh)
        self._serve_rollouts(mesh)
        self._serve_agents(mesh)

    def _serve_callers(self, mesh: Mesh) -> None:
        self._on(methods.DESCRIBE, self._describe)
        self._on(methods.LIST_AGENTS, self._list_agents)
        self._on(methods.SEARCH, self._search)
        self._on(methods.LIST_TOOLS, self._list_tools)
        self._on(methods.CALL, lambda call: mesh.calls.call(self._caller, call, self._instance))
        self._on(methods.OPEN_STREAM, lambda call: mesh.streams.open(self._caller, call, self._instance))
        self._on(methods.PUBLISH, lambda event: mesh.publishing.publish(self._caller, event, self._instance))
        self._on(methods.LISTEN, lambda listen: mesh.listeners.listen(self._caller, listen))
        self._on(methods.GET_TASK, lambda get: mesh.tasks.get(self._caller, get.id, get.wait))
        self._on(methods.GET_TREE, lambda task: mesh.tasks.tree(self._caller, task.id))
        self._on(methods.LIST_STEPS, lambda query: mesh.history.steps(self._caller, query))
        self._on(methods.GET_RECORDING, lambda task: mesh.recordings.get(self._caller, task.id))
        self._on(methods.LIST_EXCHANGES, lambda query: mesh.recordings.exchanges(self._caller, query))
        self._on(methods.READ_LOG, lambda query: mesh.recordings.log(self._caller, query))
        self._on(methods.LIST_TASKS, self._list_tasks)
        self._on(methods.CANCEL, lambda task: mesh.control.cancel(self._caller, task.id))
        self._on(methods.RETRY, lambda task: mesh.control.retry(self._caller, task.id))
        self._on(methods.SETTLE, lambda settle: mesh.control.settle(self._caller, settle))
        self._on(methods.DELETE_TASK, lambda task: mesh.erasure.delete_task(self._caller, task.id))
        self._on(methods.LIST_QUESTIONS, lambda query: mesh.questions.inbox(self._caller, query))
        self._on(methods.ANSWER, lambda answer: mesh.questions.answer(self._caller, answer))
        self._on(methods.GET_THREAD, lambda name: mesh.threads.get(self._caller, name))
        self._on(methods.DELETE_THREAD, lambda name: mesh.erasure.delete_thread(self._caller, name))
        self._on(methods.DELETE_FILE, lambda file: mesh.erasure.delete_file(self._caller, file.id))
        self._on(methods.ERASE, lambda erase: mesh.erasure.erase(self._caller, erase.subject))
        self._on(methods.LIST_AUDIT, lambda query: mesh.audit(self._caller, query))
        self._on(methods.CONTRACTS, lambda agent: mesh.survey.contracts(self._caller, agent))
        self._on(methods.LIST_WORK, lambda query: mesh.survey.work(self._caller, query))
        self._on(methods.LOAD_WORK, lambda load: mesh.survey.saved(self._caller, load))
        self._on(methods.REVOKE, lambda revoke: mesh.auth.revoke(self._caller, revoke))
        self._handlers[methods.REFRESH.name] = lambda params: self._refresh(methods.REFRESH.params(params))

    def _serve_rollouts(self, mesh: Mesh) -> None:
        rollouts = mesh.rollouts
        self._on(methods.LIST_ROLLOUTS, lambda of: rollouts.standings.all(self._caller, of.agent))
        self._on(methods.START_ROLLOUT, lambda start: rollouts.start(self._caller, start.agent, start))
        self._on(methods.PROMOTE, lambda promote: rollouts.promote(self._caller, promote.agent, promote))
        self._on(methods.ROLL_BACK, lambda of: rollouts.roll_back(self._caller, of.agent))
        self._on(methods.CLEAR_ROLLOUT, lambda of: rollouts.clear(self._caller, of.agent))
        self._on(methods.LIST_FLAGS, lambda of: mesh.flags.all(self._caller, of.agent))
        self._on(methods.SET_FLAG, lambda flag: mesh.flags.set(self._caller, flag))

    def _serve_agents(self, mesh: Mesh) -> None:
        instance = self._registered
        self._on(methods.REGISTER, self._register)
        self._on(methods.HEARTBEAT, lambda beat: mesh.instances.beat(self._caller, self._instance, beat))
        self._on(methods.DRAIN, self._drain)
        self._on(methods.LEAVE, lambda leave: mesh.instances.leave(instance(), leave))
        self._handlers[methods.REPORT_SPANS.name] = lambda params: mesh.unsent_spans.report(
            instance(), methods.REPORT_SPANS.params(params)
        )
        self._on(methods.WRITE, lambda write: mesh.attempts.write(instance(), write))
        self._on(methods.RELEASE, lambda release: mesh.instances.release(instance(), release))
        self._on(methods.AWAIT, lambda wait: mesh.waits.wait(instance(), wait))
        self._on(methods.PARK, lambda park: mesh.waits.park(instance(), park))
        self._on(methods.LOAD_WAITS, lambda held: mesh.attempts.waits(instance(), held))
        self._on(methods.LOAD_CHECKPOINTS, lambda load: mesh.attempts.checkpoints(instance(), load))
        self._on(methods.LOAD_THREAD, lambda held: mesh.threads.load(instance(), held))
        self._on(methods.PUT_ITEM, lambda put: mesh.store.put(instance(), put))
        self._on(methods.FIND_ITEMS, lambda find: mesh.store.find(instance(), find))

    async def run(self) -> None:
        tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
        self._mesh.auth.on_revoked.add(self._check_token)
        self._mesh.sweeper.on_lost.add(self._hang_up)
        try:
            await asyncio.wait([*tasks, self._hung_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._mesh.auth.on_revoked.remove(self._check_token)
            self._mesh.sweeper.on_lost.remove(self._hang_up)
            for task in tasks:
                task.cancel()
            self._peer.close()
            if self._instance:
                self._mesh.unsent_spans.closed(self._instance)
                await self._mesh.instances.closed(self._instance)

    def _on[P](self, method: Method[P, Any], act: Callable[[P], Awaitable[Any]]) -> None:
        def handle(params: Raw) -> Awaitable[Any]:
            try:
                self._mesh.auth.check(self._caller)
            except Error:
                # An agent reconnects with its newest token, and its work is not refused in between.
                if self._instance:
                    self._hang_up()
                    self._peer.close()
                raise
            return act(method.params(params))

        self._handlers[method.name] = handle

    def _check_token(self) -> None:
        """A revoked token loses the replies that it is still waiting for, too."""
        try:
            self._mesh.auth.check(self._caller)
        except Error:
            self._hang_up()

    async def _refresh(self, request: m.Refresh) -> None:
        caller = await self._mesh.auth.caller(f"Bearer {request.token}")
        if (caller.name, caller.agent) != (self._caller.name, self._caller.agent):
            raise Error("forbidden", "A connection's new token must be for the same caller.")
        self._caller = caller
        if self._instance:
            self._instance.caller = caller

    def _hang_up(self) -> None:
        if not self._hung_up.done():
            self._hung_up.set_result(None)

    async def _read(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            self._peer.receive(message.get("text") or message.get("bytes") or b"")
            if self._instance:
                self._instance.heard = True
            # A peer that does not read its replies gets no more served, and in the end loses its socket.
            while self._peer.unsent_bytes > _PAUSE_BYTES:
                if self._peer.unsent_bytes > _HANG_UP_BYTES:
                    return
                await asyncio.sleep(0.01)

    async def _write(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._socket.send_text((await self._peer.next_frame()).decode())

    def _registered(self) -> Instance:
        if not self._instance:
            raise Error("forbidden", "Only an agent may do this, after agents/register.")
        return self._instance

    async def _describe(self, _: m.Nothing) -> m.MeshInfo:
        return self._mesh.info

    async def _list_agents(self, _: m.Nothing) -> m.Agents:
        return m.Agents(await self._mesh.catalogue.agents(self._caller))

    async def _search(self, search: m.Search) -> m.Actions:
        grants = [self._caller]
        if origin := search.origin:
            task = self._registered().holding(origin.task, origin.attempt).record
            grants += [task.callers_grant(), *task.bounding()]
        return await self._mesh.catalogue.search(grants, search)

    async def _list_tools(self, _: m.Nothing) -> dict[str, Any]:
        await self._mesh.catalogue.refresh()
        tools = [
            {
                "name": action.name,
                "description": action.spec.description,
                "inputSchema": action.spec.input_schema,
                "outputSchema": action.spec.output_schema,
                "annotations": {"readOnlyHint": action.spec.read_only},
            }
            for action in self._mesh.catalogue.usable(self._caller)
        ]
        return {"tools": tools}

    async def _list_tasks(self, query: m.ListTasks) -> m.Tasks:
        return m.Tasks(await self._mesh.tasks.page(self._caller, query))

    async def _register(self, request: Register) -> None:
        if self._instance:
            raise Error("conflict", "An instance has already registered on this socket.")
        self._instance = await self._mesh.instances.register(self._caller, request, self._peer, self._hang_up)

    async def _drain(self, _: m.Nothing) -> None:
        self._registered().draining = True
