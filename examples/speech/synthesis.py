"""The last agent of the chain: phrases to speech."""

import asyncio
from collections.abc import AsyncIterator

from models import voice
from phrases import SECOND, Phrase

from waypost import Agent

agent = Agent("synthesis", version="1.0.0", concurrency=4)
speaker = voice.german()


@agent.stream(read_only=True)
async def speak(phrases: AsyncIterator[Phrase]) -> AsyncIterator[bytes | Phrase]:
    """Say each phrase's translation, as 16-bit mono samples at 16 kHz. The phrase follows its audio."""
    async for phrase in phrases:
        audio = await asyncio.to_thread(speaker.say, phrase.translation)
        for start in range(0, len(audio), 4 * SECOND):
            yield audio[start : start + 4 * SECOND]
        yield phrase
