"""The second agent of the chain."""

import asyncio
from collections.abc import AsyncIterator

from models import translator
from phrases import Phrase

from waypost import Agent

agent = Agent("translation", version="1.0.0", concurrency=4)


@agent.stream(read_only=True)
async def translate(phrases: AsyncIterator[Phrase]) -> AsyncIterator[Phrase]:
    """Add the German to English phrases."""
    async for phrase in phrases:
        phrase.translation = await asyncio.to_thread(translator.translate, phrase.text)
        yield phrase
