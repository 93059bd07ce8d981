"""An agent with fewer slots than it has callers."""

import asyncio

from journal import note

from waypost import Agent

agent = Agent("sleeper", concurrency=8)


@agent.action(read_only=True)
async def read(value: str, seconds: float) -> str:
    return await asyncio.sleep(seconds, value)


@agent.action
async def write(value: str, seconds: float) -> str:
    note("written", value)
    return await asyncio.sleep(seconds, value)
