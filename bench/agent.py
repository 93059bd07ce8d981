from collections.abc import AsyncIterator

from three_nodes import builder
from waypost import Agent

agent = Agent("bench", version="1.0.0")


@agent.action(read_only=True)
async def peek(text: str) -> str:
    return text


@agent.action
async def echo(text: str) -> str:
    return text


@agent.stream
async def mirror(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    async for chunk in chunks:
        yield chunk


agent.graph("graph", builder)
