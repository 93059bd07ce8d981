"""An agent that shows progress, asks in several forms, and makes files after an event."""

from typing import Literal

from pydantic import BaseModel, Field

from waypost import Agent, Context, File

agent = Agent("counter")


class Delivery(BaseModel):
    copies: int = Field(ge=1)
    paper: Literal["A4", "Letter"] = "A4"
    to: str


@agent.action
async def order(ctx: Context, title: str = "") -> dict:
    for done in (1, 2):
        await ctx.progress("Setting \x1b[2J", done=done, total=2)
    if not (await ctx.ask(f"Print {title}?", answer=bool)).value:
        return {"printed": False}
    return (await ctx.ask({"title": title}, answer=Delivery)).value.model_dump()


@agent.action
async def announce(ctx: Context) -> list[File]:
    await ctx.publish("counter.ordered", {})
    return [await ctx.files.write(b"receipt", "receipt.txt")] * 2


@agent.on("counter.ordered", share=True)
async def proof(ctx: Context) -> None:
    await ctx.progress("Proofing")
    await ctx.publish("counter.proofed", {"text": (await ctx.ask("Which title?", answer=str)).value})


@agent.on("counter.proofed", share=True)
async def bind(text: str, ctx: Context) -> File:
    return await ctx.files.write(text.encode(), "book.txt")


@agent.on("counter.ordered")
async def bill(ctx: Context) -> File:
    return await ctx.files.write(b"private", "bill.txt")
