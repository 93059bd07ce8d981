"""The official A2A client, with what every test does around it."""

import contextlib
import uuid
from pathlib import Path

import grpc
import httpx
from a2a import types as a2a
from a2a.client import ClientCallContext, ClientConfig, create_client
from google.protobuf.json_format import MessageToDict, ParseDict

BINDINGS = ["JSONRPC", "HTTP+JSON", "GRPC"]


def script(name):
    return str(Path(__file__).with_name(f"{name}.py"))


def data(value):
    return ParseDict({"data": value}, a2a.Part())


def request(skill, *parts, id=None, context=None, task=None, metadata=None, **configuration):
    """Each part is a `Part`, text, or the value of a data part."""
    message = a2a.Message(
        message_id=id or uuid.uuid4().hex,
        context_id=context,
        task_id=task,
        role=a2a.Role.ROLE_USER,
        parts=[
            each
            if isinstance(each, a2a.Part)
            else a2a.Part(text=each)
            if isinstance(each, str)
            else data(each)
            for each in parts
        ],
        metadata=(metadata or {}) | ({"skill": skill} if skill else {}),
    )
    return a2a.SendMessageRequest(message=message, configuration=configuration)


def state(task):
    return a2a.TaskState.Name(task.status.state).removeprefix("TASK_STATE_").lower()


def value(part):
    return MessageToDict(part.data) if part.HasField("data") else part.text


def output(task):
    assert state(task) == "completed", task.status
    return value(task.artifacts[0].parts[-1])


class Caller:
    def __init__(self, http, headers, blocking, streaming):
        self.http, self.client, self._streaming = http, blocking, streaming
        self.options = {"context": ClientCallContext(service_parameters=headers)}

    async def send(self, *arguments, **options):
        (reply,) = [
            each async for each in self.client.send_message(request(*arguments, **options), **self.options)
        ]
        return reply.task

    def stream(self, *arguments, **options):
        return self._streaming.send_message(request(*arguments, **options), **self.options)

    def subscribe(self, task):
        return self._streaming.subscribe(a2a.SubscribeToTaskRequest(id=task.id), **self.options)

    async def get(self, task, **options):
        return await self.client.get_task(a2a.GetTaskRequest(id=task.id, **options), **self.options)

    async def cancel(self, task):
        return await self.client.cancel_task(a2a.CancelTaskRequest(id=task.id), **self.options)

    async def list(self, **query):
        return await self.client.list_tasks(a2a.ListTasksRequest(**query), **self.options)


@contextlib.asynccontextmanager
async def connect(url, token, binding="JSONRPC", verify=False, headers=None):
    """A client that knows only the agent's address, and learns the rest from its card."""
    headers = {"authorization": f"Bearer {token}"} | (headers or {})
    async with contextlib.AsyncExitStack() as stack:
        http = httpx.AsyncClient(headers=headers, timeout=60, trust_env=False, verify=verify)
        await stack.enter_async_context(http)
        clients = []
        for streaming in (False, True):
            config = ClientConfig(
                streaming=streaming,
                httpx_client=http,
                supported_protocol_bindings=[binding],
                grpc_channel_factory=grpc.aio.insecure_channel,
            )
            clients.append(await stack.enter_async_context(await create_client(url, config)))
        yield Caller(http, headers, *clients)


def at(mesh, agent, subject="alice", binding="JSONRPC", **claims):
    return connect(f"{mesh.url}/a2a/{agent}", mesh.token(subject, **claims), binding)
