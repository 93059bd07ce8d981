"""Lean clients for each protocol. Each sends a text to an echo and gives what comes back."""

import asyncio
import contextlib
import itertools

import msgspec
from websockets.asyncio.client import connect

from waypost.v1.tasks_pb2 import CallRequest

_REVISION = "2026-07-28"
MCP_META = {
    "io.modelcontextprotocol/protocolVersion": _REVISION,
    "io.modelcontextprotocol/clientCapabilities": {},
}


async def post(http, url, body, headers):
    headers["content-type"] = "application/json"
    async with http.post(url, data=msgspec.json.encode(body), headers=headers) as reply:
        return msgspec.json.decode(await reply.read())


async def rpc(http, url, method, params, headers):
    headers["accept"] = "application/json, text/event-stream"
    return (await post(http, url, {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, headers))[
        "result"
    ]


async def ask_mcp(http, url, method, **params):
    headers = {"mcp-protocol-version": _REVISION, "mcp-method": method}
    if name := params.get("name") or params.get("uri"):
        headers["mcp-name"] = name
    return await rpc(http, f"{url}/mcp", method, params | {"_meta": MCP_META}, headers)


async def over_mcp(http, url, tool, text):
    return (await ask_mcp(http, url, "tools/call", name=tool, arguments={"text": text}))["content"][0]["text"]


async def over_a2a(http, url, text):
    message = {
        "messageId": text[-60:],
        "role": "ROLE_USER",
        "parts": [{"text": text}],
        "metadata": {"skill": "echo"},
    }
    result = await rpc(http, url, "SendMessage", {"message": message}, {"a2a-version": "1.0"})
    return result["task"]["artifacts"][0]["parts"][0]["text"]


async def over_http(http, url, text):
    return (
        await post(http, f"{url}/v1/actions/bench.echo", {"text": text}, {"idempotency-key": text[-60:]})
    )["output"]


async def over_grpc(stub, token, text):
    request = CallRequest(action="bench.echo", input=msgspec.json.encode({"text": text}), key=text[-60:])
    reply = await stub.Call(request, metadata=[("authorization", f"Bearer {token}")])
    return msgspec.json.decode(reply.task.output)


@contextlib.asynccontextmanager
async def through_relay(url):
    numbers, waiting = itertools.count(), {}

    async def call(text):
        reply = waiting[number := next(numbers)] = asyncio.get_running_loop().create_future()
        await socket.send(msgspec.json.encode([number, text]))
        return await reply

    async def read():
        async for message in socket:
            number, text = msgspec.json.decode(message)
            waiting.pop(number).set_result(text)

    async with connect(f"ws{url[4:]}/caller", compression=None) as socket:
        reading = asyncio.create_task(read())
        yield call
        reading.cancel()


@contextlib.asynccontextmanager
async def ping_pong(stream):
    """`stream` takes an async iterator of chunks and gives another. A call sends 4 KiB and waits for them."""
    outgoing = asyncio.Queue()

    async def chunks():
        while True:
            yield await outgoing.get()

    async def call(text):
        outgoing.put_nowait(text.encode().ljust(4096))
        return (await anext(incoming)).decode().rstrip()

    incoming = aiter(stream(chunks()))
    yield call
    await incoming.aclose()
