"""One call through each door, as bare requests. Each gives the ended task, or raises the refusal as an `Error`."""

import json
import uuid
from dataclasses import dataclass

import grpc
import httpx

from waypost import Client, Error
from waypost.v1 import tasks_pb2, tasks_pb2_grpc


@dataclass
class Call:
    mesh: object
    token: str
    action: str
    input: object
    key: str | None = None
    traceparent: str | None = None

    @property
    def headers(self):
        trace = {"traceparent": self.traceparent} if self.traceparent else {}
        return {"authorization": f"Bearer {self.token}"} | trace

    @property
    def text(self):
        return json.dumps(self.input, separators=(",", ":"))

    async def post(self, path, headers, body):
        async with httpx.AsyncClient(trust_env=False, timeout=60, verify=False) as http:
            return (await http.post(self.mesh.url + path, headers=self.headers | headers, json=body)).json()

    async def rpc(self, path, headers, method, params):
        return await self.post(path, headers, {"jsonrpc": "2.0", "id": 1, "method": method, "params": params})


async def over_websocket(call):
    async with Client(call.mesh.url, call.token) as client:
        task = await client.submit(call.action, call.input, key=call.key, wait=None)
    return task.id, task.output


async def over_http(call):
    task = await call.post(
        f"/v1/actions/{call.action}", {"idempotency-key": call.key} if call.key else {}, call.input
    )
    if "id" not in task:
        raise Error(**task["error"])
    return task["id"], task["output"]


async def over_grpc(call):
    request = tasks_pb2.CallRequest(action=call.action, input=call.text, key=call.key, wait=60)
    address = call.mesh.info["grpc"].rpartition("/")[2]
    async with grpc.aio.insecure_channel(address, [("grpc.max_receive_message_length", -1)]) as channel:
        try:
            reply = await tasks_pb2_grpc.TaskServiceStub(channel).Call(
                request, metadata=[*call.headers.items()]
            )
        except grpc.aio.AioRpcError as error:
            raise Error(error.trailing_metadata()["waypost-error"], error.details()) from None
    return reply.task.id, json.loads(reply.task.output)


async def over_mcp(call):
    name, revision = call.action.replace(".", "_"), "2026-07-28"
    meta = {
        "io.modelcontextprotocol/protocolVersion": revision,
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    headers = {"mcp-protocol-version": revision, "mcp-method": "tools/call", "mcp-name": name}
    params = {
        "name": name,
        "arguments": call.input | ({"idempotency_key": call.key} if call.key else {}),
        "_meta": meta,
    }
    reply = await call.rpc(
        "/mcp", headers | {"accept": "application/json, text/event-stream"}, "tools/call", params
    )
    if error := reply.get("error"):
        raise Error(error["data"]["code"], error["message"])
    if error := reply["result"]["_meta"].get("waypost/error"):
        raise Error(**error)
    output = reply["result"]["structuredContent"]
    return reply["result"]["_meta"]["waypost/task"]["id"], output.get("result", output)


async def over_a2a(call):
    agent, skill = call.action.split(".")
    message = {
        "messageId": call.key or uuid.uuid4().hex,
        "role": "ROLE_USER",
        # A data part's numbers are doubles, so JSON that must stay exact goes as text.
        "parts": [{"text": call.text, "mediaType": "application/json"}],
        "metadata": {"skill": skill},
    }
    reply = await call.rpc(f"/a2a/{agent}", {"a2a-version": "1.0"}, "SendMessage", {"message": message})
    if error := reply.get("error"):
        raise Error(error["data"][0]["metadata"]["code"], error["message"])
    task = reply["result"]["task"]
    if not task.get("artifacts"):
        return task["id"], None
    part = task["artifacts"][0]["parts"][-1]
    return task["id"], part["data"] if "data" in part else json.loads(part["text"])


DOORS = [over_websocket, over_http, over_grpc, over_mcp, over_a2a]
