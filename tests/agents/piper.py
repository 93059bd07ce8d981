"""Two-way streams."""

import asyncio
import os
from collections.abc import AsyncIterator

from journal import held, note
from pydantic import BaseModel

from waypost import Agent, Context, Error

NAME = os.environ.get("NAME", "piper")
agent = Agent(NAME, concurrency=int(os.environ.get("SLOTS", "64")))


class Word(BaseModel):
    text: str
    number: int = 0


@agent.stream(read_only=True)
async def echo(chunks: AsyncIterator[bytes], tag: str = "") -> AsyncIterator[bytes]:
    """Give each chunk back."""
    try:
        async for chunk in chunks:
            yield chunk
        if tag:
            note(tag, "ended")
    finally:
        if tag:
            note(tag, "left")


@agent.stream(tags=["text"])
async def shout(words: AsyncIterator[Word], ctx: Context, mark: str = "!") -> AsyncIterator[Word]:
    async for word in words:
        if word.text == "refuse":
            raise Error("太吵", "Not that word.")
        if word.text == "crash":
            raise ValueError("the password is hunter2")
        if word.text == "stop":
            return
        yield Word(text=word.text.upper() + mark, number=word.number)
    yield Word(text=ctx.caller)


@agent.stream
async def mix(chunks: AsyncIterator[bytes | Word | str]) -> AsyncIterator[bytes | str]:
    async for chunk in chunks:
        yield chunk.text if isinstance(chunk, Word) else chunk


@agent.stream
async def through(
    chunks: AsyncIterator[bytes], ctx: Context, actions: list[str], tag: str = "", as_caller: bool = False
) -> AsyncIterator[bytes]:
    for action in actions:
        chunks = ctx.pipe(action, chunks, {"tag": tag}, as_caller=as_caller)
    async for chunk in chunks:
        yield chunk


@agent.stream
async def call(requests: AsyncIterator[dict], ctx: Context) -> AsyncIterator[dict]:
    async for request in requests:
        yield await ctx.call(request["action"], request["input"])


@agent.stream
async def flood(chunks: AsyncIterator[bytes], tag: str, count: int) -> AsyncIterator[bytes]:
    for number in range(count):
        note(tag, str(number))
        yield number.to_bytes(4) * 2**16


@agent.stream
async def stall(chunks: AsyncIterator[bytes], tag: str) -> AsyncIterator[int]:
    try:
        await held(tag)
        yield sum([len(chunk) async for chunk in chunks])
    finally:
        note(tag, "left")


@agent.stream(timeout=1)
async def pauses(chunks: AsyncIterator[str]) -> AsyncIterator[str]:
    """Say when the caller falls silent, once for each silence."""
    while True:
        try:
            yield await asyncio.wait_for(anext(chunks), 0.1)
        except TimeoutError:
            yield "…"
            yield await anext(chunks, "")


@agent.action
def spell(text: str, ctx: Context) -> list[str]:
    return [word["text"] for word in ctx.pipe(f"{NAME}.shout", [{"text": letter} for letter in text])]
