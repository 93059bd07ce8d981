import asyncio

from waypost import Agent

agent = Agent("waiter", concurrency=8)


@agent.action
async def wait(text: str) -> str:
    """As if for a model's reply."""
    await asyncio.sleep(0.25)
    return text
