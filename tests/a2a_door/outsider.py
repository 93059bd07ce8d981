"""An A2A agent on the official SDK's own server, which knows nothing of Waypost. It prints its address."""

import asyncio
import os
import socket
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "agents"))

import uvicorn
from a2a import types as a2a
from a2a.helpers import new_task
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from journal import held, note
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

listener = socket.create_server(("127.0.0.1", 0))
URL = f"http://127.0.0.1:{listener.getsockname()[1]}"
SKILLS = ["mirror", "slow", "book table", "break", "chat", "files"]


class Outsider(AgentExecutor):
    async def execute(self, context, queue):
        message, text = context.message, context.get_user_input()
        task = TaskUpdater(queue, context.task_id, context.context_id)

        def saying(words):
            return task.new_agent_message([a2a.Part(text=words)])

        if context.current_task:
            await task.add_artifact([a2a.Part(text=f"Booked for {text}")])
            return await task.complete()
        skill = message.metadata["skill"]
        if skill == "chat":
            reply = a2a.Message(
                message_id="r", role=a2a.Role.ROLE_AGENT, parts=[a2a.Part(text=context.context_id)]
            )
            return await queue.enqueue_event(reply)
        await queue.enqueue_event(
            new_task(context.task_id, context.context_id, a2a.TaskState.TASK_STATE_SUBMITTED)
        )
        if skill == "book table":
            return await task.requires_input(saying("For when?"))
        if skill == "break":
            return await task.failed(saying("The kitchen is closed."))
        if skill == "slow":
            note(text, "started")
            note(f"{text}-headers", context.call_context.state["headers"])
            await task.start_work(saying("Half way"))
            await held(text)
            await task.add_artifact([a2a.Part(text="All ")], artifact_id="a")
            await task.add_artifact([a2a.Part(text="done")], artifact_id="a", append=True)
        elif skill == "files":
            await task.add_artifact(
                [a2a.Part(url=url, filename="../menu.txt") for url in (f"{URL}/menu", text)]
            )
        else:
            await task.add_artifact(list(message.parts))
        return await task.complete()

    async def cancel(self, context, queue):
        note("outsider", f"canceled {context.task_id}")
        await TaskUpdater(queue, context.task_id, context.context_id).cancel()


card = a2a.AgentCard(
    name="Corner Café",
    description="Takes bookings.",
    version="2.0",
    supported_interfaces=[
        a2a.AgentInterface(url=f"{URL}/rpc", protocol_binding="JSONRPC", protocol_version="1.0")
    ],
    capabilities=a2a.AgentCapabilities(streaming=os.environ["STREAMING"] == "yes"),
    default_input_modes=["*/*"],
    default_output_modes=["*/*"],
    skills=[a2a.AgentSkill(id=id, name=id, description=f"Does {id}.", tags=["café"]) for id in SKILLS],
)
handler = DefaultRequestHandler(Outsider(), InMemoryTaskStore(), card)
menu = Route("/menu", lambda request: Response(b"Soup"))
app = Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/rpc"), menu])


async def guarded(scope, receive, send):
    known = (b"authorization", b"Bearer own-secret") in scope["headers"]
    await (app if known else Response(status_code=401))(scope, receive, send)


print(URL, flush=True)
asyncio.run(uvicorn.Server(uvicorn.Config(guarded, log_level="error", lifespan="off")).serve([listener]))
