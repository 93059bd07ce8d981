"""An agent with the slips that show only when it runs."""

import functools

from waypost import Agent, Context, File

agent = Agent("careless")


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **options):
        return function(*args, **options)

    return wrapper


@agent.action
@logged
async def total(scans: list[File] | None, ctx: Context) -> int:
    await ctx.progress("Weighing", done="1", total="2")
    return sum([len(await ctx.files.read(scan)) for scan in scans])


@agent.action
async def forgetful(ctx: Context) -> int:
    return ctx.call("careless.total", {"scans": []})


@agent.action
async def write(names: list[str], ctx: Context) -> list[File]:
    return [await ctx.files.write(b"text", name) for name in names]
