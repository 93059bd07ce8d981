"""One slot, so that the journal shows the order in which calls get it."""

import asyncio

from journal import held, note

from waypost import Agent, Context

agent = Agent("single", concurrency=1)


@agent.action
async def work(tag: str, ctx: Context) -> None:
    note(tag, ctx.caller)
    await held(tag)


@agent.action(at_most_once=True)
async def mail(tag: str, ctx: Context) -> None:
    await work(tag, ctx)


@agent.action(read_only=True)
async def look(tag: str, ctx: Context) -> None:
    await work(tag, ctx)


@agent.action(read_only=True)
async def leaves(widths: list[int], ctx: Context) -> int:
    below = (ctx.call("single.leaves", {"widths": widths[1:]}) for _ in range(widths[0] if widths else 0))
    return sum(await asyncio.gather(*below)) or 1
