"""An agent with one slot and a task for each state."""

import asyncio
import os
import time
from pathlib import Path

from waypost import Agent, Context, Error

agent = Agent("gauged", concurrency=1)


@agent.action
async def ask(ctx: Context) -> None:
    await ctx.ask("Well?")


@agent.action
async def nap(ctx: Context) -> None:
    await ctx.sleep(3600)


@agent.action
async def hold(tag: str) -> None:
    while not (Path(os.environ["JOURNAL"]) / f"{tag}.released").exists():
        await asyncio.sleep(0.02)


@agent.action
async def hang() -> None:
    time.sleep(3600)


@agent.on("gauged.doomed")
async def doomed() -> None:
    raise Error("doomed", "It always fails.")
