"""A graph whose second step waits until its process is released, on instances with few slots."""

import asyncio
import os
from pathlib import Path
from typing import TypedDict

from langgraph.graph import START, StateGraph

from waypost import Agent

agent = Agent("scaled", concurrency=4)


class Job(TypedDict):
    tag: str
    number: int
    steps: str


def step(name):
    async def run(job: Job):
        journal = Path(os.environ["JOURNAL"])
        with (journal / job["tag"]).open("a") as notes:
            notes.write(f"{job['number']} {name} {os.getpid()}\n")
        while name == "b" and not (journal / f"{job['tag']}-{os.getpid()}.released").exists():
            await asyncio.sleep(0.02)
        return {"steps": job["steps"] + name}

    return name, run


agent.graph("work", StateGraph(Job).add_sequence([step(name) for name in "abc"]).add_edge(START, "a"))
