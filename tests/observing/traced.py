"""An agent with SQL and spans of its own."""

import asyncio
import contextlib
import os
import time

import asyncpg
from opentelemetry import trace

from waypost import Agent, Context

tracer = trace.get_tracer("author")


@contextlib.asynccontextmanager
async def connect():
    global database
    database = await asyncpg.connect(os.environ["DATABASE_URL"])
    await database.execute("select 'outside any request'")
    yield


agent = Agent("traced", version="2.0.0", lifespan=connect)


@agent.action
async def query(secret: str) -> None:
    await database.fetch(
        f"-- {secret}\nselect $1::text as t2, '{secret}', $x${secret}$x$, 330100199003070010", secret
    )
    with contextlib.suppress(asyncpg.DataError):
        await database.fetch("select $1::text::integer", secret)


@agent.action
def linger(ctx: Context) -> None:
    """Outlasts any drain."""
    tracer.start_span("finished").end()
    with tracer.start_as_current_span("open"):
        ctx.progress("Lingering")
        time.sleep(3600)


@agent.action(read_only=True)
async def peek() -> None:
    await asyncio.sleep(0)
