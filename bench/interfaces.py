"""The same jobs through each interface that users call. What an interface cannot do is None."""

import asyncio
import base64
import json
import os
import re
import shlex
import subprocess
from functools import partial
from itertools import islice
from pathlib import Path

import aiohttp
import grpc

import callers
import operations
from load import timed
from rig import WAYPOST
from waypost import Client, SyncClient
from waypost.v1 import files_pb2, streams_pb2, tasks_pb2
from waypost.v1.files_pb2_grpc import FileServiceStub
from waypost.v1.streams_pb2_grpc import StreamServiceStub
from waypost.v1.tasks_pb2_grpc import TaskServiceStub

NAMES = ["`Client`", "`SyncClient`", "HTTP", "MCP", "`waypost mcp`", "A2A", "gRPC", "CLI"]
PAGE = 50


async def connect(mesh, token, url=None, grpc_address=None):
    """One of each, in the order of `NAMES`."""
    enter, url = mesh.rig.enter_async_context, url or mesh.url
    http = await enter(aiohttp.ClientSession(headers={"authorization": f"Bearer {token}"}))
    address = grpc_address or mesh.info["grpc"].rpartition("/")[2]
    channel = await enter(grpc.aio.insecure_channel(address, [("grpc.max_receive_message_length", -1)]))
    env = mesh.env | {"WAYPOST_URL": url, "WAYPOST_TOKEN": token}
    return [
        Sdk(await enter(Client(url, token))),
        SyncSdk(mesh.rig.enter_context(SyncClient(url, token))),
        Http(http, url),
        Mcp(http, url),
        Stdio(mesh.rig.start(*WAYPOST, "mcp", env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)),
        A2a(http, url),
        Grpc(channel, token),
        Command(mesh.home, env),
    ]


async def cells(ways, job, needs, times):
    """The median ms of `job(way)` through each interface that has what it `needs`."""
    return [f"{await timed(partial(job, way), times):,.1f}" if has(way, needs) else "" for way in ways]


def has(way, ability):
    return ability in way.forms or getattr(way, ability, None)


class Sdk:
    forms = operations.SDK

    def __init__(self, client):
        self.client = client
        self.call = client.call

    def operate(self, name, *arguments):
        return self.forms[name](self.client, *arguments)

    async def listen(self, event, count):
        events = self.client.listen(event, after=0)
        return [(await anext(events)).data for _ in range(count)]

    async def pipe(self, action, chunks):
        return [chunk async for chunk in self.client.pipe(action, chunks)]

    async def publish(self, event, data):
        return (await self.client.publish(event, data)).tasks

    def actions(self, _):
        return self.client.actions()

    def tasks(self):
        return self.client.tasks(limit=PAGE)

    async def approve(self, action):
        task = await self.client.submit(action, wait=30)
        await self.client.answer(task.id, task.questions[0].id, True)
        return (await self.client.wait(task.id)).output

    async def pass_file(self, action, data):
        output = await self.call(action, {"file": await self.client.files.write(data, "data.bin")})
        return await self.client.files.read(output["file"])

    async def tokens(self, action, input):
        return sum([update.kind == "token" async for update in self.client.stream(action, input)])


class SyncSdk:
    forms = operations.SDK

    def __init__(self, client):
        self.client = client

    def operate(self, name, *arguments):
        return asyncio.to_thread(self.forms[name], self.client, *arguments)

    def listen(self, event, count):
        return asyncio.to_thread(
            lambda: [each.data for each in islice(self.client.listen(event, after=0), count)]
        )

    def pipe(self, action, chunks):
        return asyncio.to_thread(list, self.client.pipe(action, chunks))

    def call(self, *arguments, **options):
        return asyncio.to_thread(self.client.call, *arguments, **options)

    async def publish(self, event, data):
        return (await asyncio.to_thread(self.client.publish, event, data)).tasks

    def actions(self, _):
        return asyncio.to_thread(self.client.actions)

    def tasks(self):
        return asyncio.to_thread(self.client.tasks, limit=PAGE)

    def approve(self, action):
        def approve():
            task = self.client.submit(action, wait=30)
            self.client.answer(task.id, task.questions[0].id, True)
            return self.client.wait(task.id).output

        return asyncio.to_thread(approve)

    def pass_file(self, action, data):
        files, call = self.client.files, self.client.call
        return asyncio.to_thread(
            lambda: files.read(call(action, {"file": files.write(data, "data.bin")})["file"])
        )

    def tokens(self, action, input):
        return asyncio.to_thread(
            lambda: sum(each.kind == "token" for each in self.client.stream(action, input))
        )


class Http:
    forms = operations.HTTP

    def __init__(self, http, url):
        self.http, self.url = http, url

    async def operate(self, name, *arguments):
        verb, path, *body = self.forms[name](*arguments)
        async with self.http.request(verb, f"{self.url}/v1/{path}", json=body[0] if body else None) as reply:
            return await reply.json()

    async def listen(self, event, count):
        heard = []
        async with self.http.get(f"{self.url}/v1/events/{event}?after=0") as reply:
            while len(heard) < count:
                if (line := await reply.content.readline()).startswith(b"data:"):
                    heard.append(json.loads(line[5:])["data"])
        return heard

    def post(self, path, body):
        return callers.post(self.http, f"{self.url}/v1/{path}", body, {})

    async def call(self, action, input, thread=None):
        return (await self.post(f"actions/{action}" + (f"?thread={thread}" if thread else ""), input))[
            "output"
        ]

    async def approve(self, action):
        task = await self.post(f"actions/{action}", {})
        await self.post(f"tasks/{task['id']}/answer", {"question": task["questions"][0]["id"], "value": True})
        return json.loads(await self.get(f"{self.url}/v1/tasks/{task['id']}?wait=30"))["output"]

    async def pass_file(self, action, data):
        async with self.http.post(f"{self.url}/v1/files?name=data.bin", data=memoryview(data)) as reply:
            output = await self.call(action, {"file": await reply.json()})
        return await self.get(f"{self.url}/v1/files/{output['file']['file_id']}")

    async def tokens(self, action, input):
        return (await self.events(f"{self.url}/v1/actions/{action}", input)).count(b'"kind":"token"')

    async def publish(self, event, data):
        return (await self.post(f"events/{event}", data))["tasks"]

    async def actions(self, _):
        return json.loads(await self.get(f"{self.url}/v1/actions"))["actions"]

    async def tasks(self):
        return json.loads(await self.get(f"{self.url}/v1/tasks?limit={PAGE}"))["tasks"]

    async def get(self, url):
        async with self.http.get(url) as reply:
            return await reply.read()

    async def events(self, url, body, **headers):
        async with self.http.post(
            url, json=body, headers={"accept": "text/event-stream", **headers}
        ) as reply:
            return await reply.read()


class Mcp(Http):
    forms = operations.MCP
    tokens = publish = listen = None

    def operate(self, name, *arguments):
        return self.call(*self.forms[name](*arguments))

    def ask(self, method, **params):
        return callers.ask_mcp(self.http, self.url, method, **params)

    async def actions(self, _):
        tools, place = [], {}
        while True:
            page = await self.ask("tools/list", **place)
            tools += page["tools"]
            if not (cursor := page.get("nextCursor")):
                return tools
            place = {"cursor": cursor}

    async def tasks(self):
        return (await self.call("mesh.list_tasks", {"limit": PAGE}))["tasks"]

    async def resource(self, uri):
        return (await self.ask("resources/read", uri=uri))["contents"][0]["text"]

    async def prompt(self, name, arguments):
        return (await self.ask("prompts/get", name=name, arguments=arguments))["messages"][0]["content"][
            "text"
        ]

    def tool(self, name, arguments):
        return self.ask("tools/call", name=name.replace(".", "_"), arguments=arguments)

    async def call(self, action, input, thread=None):
        output = (await self.tool(action, input | ({"thread": thread} if thread else {})))[
            "structuredContent"
        ]
        return output.get("result", output)

    async def approve(self, action):
        task = (await self.call(action, {}))["mesh_task"]
        by_id = {"task_id": task["id"]}
        await self.call("mesh.answer", by_id | {"question_id": task["questions"][0]["id"], "value": True})
        return (await self.call("mesh.get_task", by_id))["output"]

    async def pass_file(self, action, data):
        result = await self.tool(
            action, {"file": {"name": "data.bin", "data": base64.b64encode(data).decode()}}
        )
        return base64.b64decode(result["content"][-1]["resource"]["blob"])


class Stdio(Mcp):
    def __init__(self, process):
        self.process = process

    async def ask(self, method, **params):
        request = {
            "jsonrpc": "2.0",
            "id": 1,
            "method": method,
            "params": params | {"_meta": callers.MCP_META},
        }
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(await asyncio.to_thread(self.process.stdout.readline))["result"]


class A2a(Http):
    forms = operations.A2A
    publish = listen = None

    def operate(self, name, *arguments):
        method, params = self.forms[name](*arguments)
        return callers.rpc(self.http, f"{self.url}/a2a/wide", method, params, {"a2a-version": "1.0"})

    async def actions(self, agent):
        return json.loads(await self.get(f"{self.url}/a2a/{agent}/.well-known/agent-card.json"))["skills"]

    async def tasks(self):
        url, params = f"{self.url}/a2a/bench", {"pageSize": PAGE}
        return (await callers.rpc(self.http, url, "ListTasks", params, {"a2a-version": "1.0"}))["tasks"]

    def request(self, action, part, **fields):
        agent, skill = action.split(".")
        message = {"messageId": os.urandom(16).hex(), "role": "ROLE_USER", "parts": [part], **fields}
        return f"{self.url}/a2a/{agent}", {"message": message | {"metadata": {"skill": skill}}}

    def push(self, action, input, hook):
        url, params = self.request(action, {"data": input})
        params["configuration"] = {"returnImmediately": True, "taskPushNotificationConfig": {"url": hook}}
        return callers.rpc(self.http, url, "SendMessage", params, {"a2a-version": "1.0"})

    async def send(self, action, part, **fields):
        url, params = self.request(action, part, **fields)
        return (await callers.rpc(self.http, url, "SendMessage", params, {"a2a-version": "1.0"}))["task"]

    async def call(self, action, input, thread=None):
        task = await self.send(action, {"data": input}, **{"contextId": thread} if thread else {})
        part = task["artifacts"][0]["parts"][-1]
        return part.get("data", part.get("text"))

    async def approve(self, action):
        asked = await self.send(action, {"data": {}})
        return (await self.send(action, {"text": "true"}, taskId=asked["id"]))["artifacts"][0]["parts"][0][
            "data"
        ]

    async def pass_file(self, action, data):
        task = await self.send(action, {"raw": base64.b64encode(data).decode(), "filename": "data.bin"})
        return await self.get(
            next(part["url"] for each in task["artifacts"] for part in each["parts"] if "url" in part)
        )

    async def tokens(self, action, input):
        url, params = self.request(action, {"data": input})
        body = {"jsonrpc": "2.0", "id": 1, "method": "SendStreamingMessage", "params": params}
        return len(re.findall(rb'"name": ?"tokens:', await self.events(url, body, **{"a2a-version": "1.0"})))


class Grpc:
    forms = operations.GRPC

    def __init__(self, channel, token):
        self.service, self.files = TaskServiceStub(channel), FileServiceStub(channel)
        self.signed = {"metadata": [("authorization", f"Bearer {token}")]}
        self.streams = StreamServiceStub(channel)

    def operate(self, name, *arguments):
        method, request = self.forms[name](*arguments)
        return getattr(self.service, method)(request, **self.signed)

    async def pipe(self, action, chunks):
        start = streams_pb2.OpenRequest(start=streams_pb2.Start(action=action, input="{}"))
        requests = [start, *(streams_pb2.OpenRequest(data=chunk) for chunk in chunks)]
        return [reply.data async for reply in self.streams.Open(iter(requests), **self.signed)]

    async def publish(self, event, data):
        request = tasks_pb2.PublishRequest(name=event, data=json.dumps(data))
        return (await self.service.Publish(request, **self.signed)).tasks

    async def actions(self, _):
        return (await self.service.ListActions(tasks_pb2.ListActionsRequest(), **self.signed)).actions

    async def submit(self, action, input, **options):
        request = tasks_pb2.CallRequest(action=action, input=json.dumps(input), **options)
        return (await self.service.Call(request, **self.signed)).task

    async def call(self, action, input, thread=None):
        return json.loads((await self.submit(action, input, thread=thread)).output)

    async def approve(self, action):
        task = await self.submit(action, {})
        answer = tasks_pb2.AnswerRequest(task_id=task.id, question_id=task.questions[0].id, value="true")
        await self.service.Answer(answer, **self.signed)
        reply = await self.service.Get(tasks_pb2.GetRequest(task_id=task.id, wait=30), **self.signed)
        return json.loads(reply.task.output)

    async def pass_file(self, action, data):
        parts = (
            files_pb2.UploadRequest(name="data.bin", data=data[at : at + 2**18])
            for at in range(0, len(data), 2**18)
        )
        sent = (await self.files.Upload(parts, **self.signed)).file
        output = await self.call(action, {"file": {"file_id": sent.file_id}})
        request = files_pb2.DownloadRequest(file_id=output["file"]["file_id"])
        return b"".join([each.data async for each in self.files.Download(request, **self.signed)])

    async def tokens(self, action, input):
        request = tasks_pb2.FollowRequest(task_id=(await self.submit(action, input, wait=0)).id)
        pages = self.service.Follow(request, **self.signed)
        return sum(['"kind":"token"' in update async for page in pages for update in page.updates])


class Command:
    forms = operations.CLI

    def __init__(self, folder, env):
        self.folder, self.env = Path(folder), env

    def waypost(self, *arguments, input=None):
        how = {"env": self.env, "cwd": self.folder, "capture_output": True, "text": True, "check": True}
        return asyncio.to_thread(subprocess.run, [*WAYPOST, *arguments], input=json.dumps(input), **how)

    async def operate(self, name, *arguments):
        line = self.forms[name].format(*(shlex.quote(str(each)) for each in arguments))
        return (await self.waypost(*shlex.split(line))).stdout

    def run(self, action, input, *options):
        return self.waypost("call", action, "--input=@-", *options, input=input)

    async def publish(self, event, data):
        return json.loads((await self.waypost("publish", event, "--input=@-", "--json", input=data)).stdout)[
            "tasks"
        ]

    async def approve(self, action):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        call = await asyncio.create_subprocess_exec(*WAYPOST, "call", action, env=self.env, **pipes)
        await call.stderr.readuntil(b"waypost answer ")
        task, question, *_ = (await call.stderr.readline()).decode().split()
        await self.waypost("answer", task, question, "true")
        return json.loads((await call.communicate())[0])

    async def actions(self, _):
        return json.loads((await self.waypost("actions", "--json")).stdout)["actions"]

    async def tasks(self):
        return json.loads((await self.waypost("tasks", f"--limit={PAGE}", "--json")).stdout)["tasks"]

    async def call(self, action, input, thread=None):
        return json.loads((await self.run(action, input, *[f"--thread={thread}"] if thread else [])).stdout)

    async def pass_file(self, action, data):
        (self.folder / "sent.bin").write_bytes(data)
        saved = (
            self.folder
            / json.loads((await self.run(action, {}, "--file=file=sent.bin")).stdout)["file"]["name"]
        )
        data = saved.read_bytes()
        saved.unlink()
        return data

    async def tokens(self, action, input):
        return (await self.run(action, input, "--follow")).stderr.count("word") * 2
