"""The first agent of the chain: speech to phrases."""

import asyncio
from collections.abc import AsyncIterator

from models import recogniser
from phrases import Phrase, utterances

from waypost import Agent, Context

agent = Agent("recognition", version="1.0.0", concurrency=4)


@agent.stream(read_only=True)
async def transcribe(audio: AsyncIterator[bytes]) -> AsyncIterator[Phrase]:
    """English speech, as 16-bit mono samples at 16 kHz, to its phrases."""
    async for utterance in utterances(audio, recogniser.speech_detector()):
        if text := await asyncio.to_thread(recogniser.recognise, utterance.audio):
            yield Phrase(end=utterance.end, text=text)


@agent.stream(read_only=True)
async def interpret(audio: AsyncIterator[bytes], ctx: Context) -> AsyncIterator[bytes | Phrase]:
    """English speech to German speech. Each phrase follows its audio."""
    async for chunk in ctx.pipe("synthesis.speak", ctx.pipe("translation.translate", transcribe(audio))):
        yield chunk
