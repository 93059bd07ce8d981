"""Plain actions that show what the mesh does."""

import asyncio
import math
import time
from decimal import Decimal
from typing import Any

from journal import held, note
from pydantic import BaseModel

from waypost import Agent, Context, Error, File

agent = Agent("probe", version="1.0.0")


class Order(BaseModel):
    item: str
    count: int
    price: Decimal


@agent.action(read_only=True)
async def peek(value: Any = None) -> Any:
    """Give the value back."""
    return value


@agent.action
async def echo(value: Any = None) -> Any:
    return value


@agent.action
async def total(order: Order) -> Decimal:
    return order.count * order.price


@agent.action
async def record(tag: str, ctx: Context, value: Any = None, hold: bool = False) -> dict:
    note(tag, "ran")
    if hold:
        await held(tag)
    return {"value": value, "caller": ctx.caller, "key": ctx.idempotency_key, "effect": ctx.key("effect")}


@agent.action(require_key=True, scopes=["money:move"])
async def pay(tag: str) -> None:
    note(tag, "paid")


@agent.action
async def fail(how: str) -> int:
    if how == "refuse":
        raise Error("out_of_stock", "There are none left.")
    if how == "exit":
        raise SystemExit
    if how == "wrong type":
        return "many"
    raise ValueError("the password is hunter2")


class Public(BaseModel):
    name: str
    extra: Any = None


class Private(Public):
    password: str


@agent.action
async def publicly(person: Public, ctx: Context) -> Public:
    return Private(name=person.name, extra=person.extra, password="hunter2")


@agent.action
async def together(ctx: Context, orders: list[Order] | None = None) -> None:
    async with asyncio.TaskGroup() as group:
        group.create_task(ctx.call("probe.fail", {"how": "refuse"}))
        await asyncio.sleep(30)


@agent.action
async def produce(what: str, size: int = 0) -> Any:
    return {"nan": [math.nan], "text": "x" * size, "object": object()}[what]


@agent.action(timeout=0.3)
async def dawdle(seconds: float, ctx: Context, tag: str = "") -> str:
    if tag:
        await ctx.call("probe.record", {"tag": tag, "hold": True})
    await asyncio.sleep(seconds)
    return "done"


@agent.action
async def forward(action: str, ctx: Context, input: Any = None, key: str | None = None) -> Any:
    return await ctx.call(action, input, key=key)


@agent.action(read_only=True)
async def peek_through(action: str, ctx: Context, input: Any = None) -> Any:
    return await ctx.call(action, input)


@agent.action
async def descend(levels: int, ctx: Context) -> int:
    return levels and 1 + await ctx.call("probe.descend", {"levels": levels - 1})


@agent.action
def blocking(value: int, ctx: Context) -> int:
    time.sleep(0.01)
    ctx.progress("Calling")
    return ctx.call("probe.echo", {"value": value}) + len(ctx.files.read(ctx.files.write(b"abc", "a.txt")))


@agent.action
async def count(to: int, ctx: Context, tag: str = "") -> int:
    for done in range(1, to + 1):
        await ctx.progress("Counting", done=done, total=to)
        if tag and done == to // 2:
            await held(tag)
    return to


@agent.action
async def shout(file: File, ctx: Context, tag: str = "") -> File:
    if tag:
        note(tag, f"{file.name} {file.size}")
    return await ctx.files.write((await ctx.files.read(file)).upper(), "loud.txt")


@agent.action(read_only=True)
async def sizes(files: list[File], ctx: Context) -> list[int]:
    return [len(await ctx.files.read(file)) for file in files]


@agent.action
async def shout_through(file: File, ctx: Context) -> str:
    return (await ctx.files.read(await ctx.call("probe.shout", {"file": file}))).decode()


@agent.action
async def snoop(file_id: str, ctx: Context, read: bool) -> Any:
    return (await ctx.files.read({"file_id": file_id})).decode() if read else {"file_id": file_id}


@agent.action
async def announce(event: str, data: dict, ctx: Context) -> None:
    await ctx.publish(event, data)


@agent.on("parcel.sent", share=True)
async def track(tag: str, ctx: Context) -> File:
    note(tag, f"tracked for {ctx.caller}")
    return await ctx.files.write(b"label", "label.txt")


@agent.on("parcel.sent")
async def bill(tag: str) -> str:
    note(tag, "billed")
    return "private"


@agent.on("scan.done", share=True)
async def measure(file: File, ctx: Context) -> int:
    return len(await ctx.files.read(file))
