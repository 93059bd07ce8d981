"""The world outside the mesh: a file that keeps every effect, however often it is asked for."""

import asyncio
import json
import os

from waypost import context

_FILE = os.open(os.environ["EFFECTS"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)


async def effect(request, name, value=None):
    ctx = context()
    line = {"request": request, "name": name, "value": value, "key": ctx.key(name), "task": ctx.task_id}
    os.write(_FILE, f"{json.dumps(line)}\n".encode())
    # Leaves a fault time to fall between the effect and the checkpoint that tells of it.
    await asyncio.sleep(0.03)
