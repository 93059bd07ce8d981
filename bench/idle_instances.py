"""Many instances that register and send heartbeats, in one process: URL TOKEN COUNT."""

import asyncio
import json
import resource
import sys

import uvloop
from websockets.asyncio.client import connect

from waypost.wire.models import new_id
from waypost.wire.work import HEARTBEAT_SECONDS


async def main(url, token, count):
    sockets = {}
    for _ in range(int(count)):
        headers, id = {"authorization": f"Bearer {token}"}, new_id()
        socket = sockets[id] = await connect(
            f"ws{url[4:]}/mcp", additional_headers=headers, ping_interval=None
        )
        manifest = {"name": "idle", "version": "1", "actions": [], "subscriptions": []}
        params = {"instance": id, "manifest": manifest, "concurrency": 64}
        await socket.send(
            json.dumps({"jsonrpc": "2.0", "id": 1, "method": "agents/register", "params": params})
        )
        assert "result" in (reply := json.loads(await socket.recv())), reply
        socket.beating = asyncio.create_task(beat(socket, id))
    print("ready", flush=True)
    await asyncio.gather(*(socket.beating for socket in sockets.values()))


async def beat(socket, id):
    message = json.dumps(
        {"jsonrpc": "2.0", "method": "agents/heartbeat", "params": {"instance": id, "held": []}}
    )
    while True:
        await socket.send(message)
        await asyncio.sleep(HEARTBEAT_SECONDS)


resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
uvloop.run(main(*sys.argv[1:]))
