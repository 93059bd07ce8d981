"""Two graphs whose tasks can be left in any state."""

import asyncio
import os
from typing import TypedDict

from langgraph.graph import START, StateGraph

import waypost

agent = waypost.Agent(os.environ["NAME"])


class Job(TypedDict):
    does: str


async def work(job):
    match job["does"]:
        case "fail":
            raise waypost.Error("refused", "No.")
        case "ask":
            await waypost.context().ask("Well?")
        case "sleep" | "cancel":
            await waypost.context().sleep(3600)
        case "hold":
            await asyncio.Future()


for name in ("one", "two"):
    agent.graph(name, StateGraph(Job).add_node(work).add_edge(START, "work"))
