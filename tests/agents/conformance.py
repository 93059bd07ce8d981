"""Runs LangGraph's conformance suite on the checkpointer. Each of the suite's threads is a real running task."""

import asyncio
from collections import defaultdict

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.conformance import checkpointer_test, validate
from langgraph.func import entrypoint

from waypost import Agent, Context
from waypost.graph.checkpointer import Checkpointer
from waypost.graph.handover import Definition
from waypost.runtime.step import current_step

agent = Agent("conformance", concurrency=1000)
savers = defaultdict(asyncio.Future)
finished = asyncio.Event()
UNUSED = Definition("unused", entrypoint()(lambda value: value), [])


@agent.action
async def host(thread: str) -> None:
    savers[thread].set_result(Checkpointer(current_step.get()().attempt, UNUSED, lambda *_: False))
    await finished.wait()


class Hosted(BaseCheckpointSaver):
    def __init__(self, ctx):
        self.ctx, self.hosts = ctx, {}

    async def saver(self, config):
        if (thread := config["configurable"]["thread_id"]) not in self.hosts:
            self.hosts[thread] = asyncio.create_task(self.ctx.call("conformance.host", {"thread": thread}))
        return await savers[thread]

    async def aput(self, config, *arguments):
        return renamed(await (await self.saver(config)).aput(config, *arguments), config)

    async def aput_writes(self, config, *arguments, **options):
        await (await self.saver(config)).aput_writes(config, *arguments, **options)

    async def aget_tuple(self, config):
        return renamed_tuple(await (await self.saver(config)).aget_tuple(config), config)

    async def alist(self, config, **filters):
        async for saved in (await self.saver(config)).alist(config, **filters):
            yield renamed_tuple(saved, config)


def renamed(config, asked):
    """The checkpointer calls its thread by its task's id."""
    return config and {
        "configurable": config["configurable"] | {"thread_id": asked["configurable"]["thread_id"]}
    }


def renamed_tuple(saved, asked):
    return saved and saved._replace(
        config=renamed(saved.config, asked), parent_config=renamed(saved.parent_config, asked)
    )


@agent.action
async def check(ctx: Context) -> dict:
    hosted = Hosted(ctx)

    @checkpointer_test(name="waypost")
    async def factory():
        yield hosted

    report = await validate(factory, capabilities={"put", "put_writes", "get_tuple", "list"})
    finished.set()
    await asyncio.gather(*hosted.hosts.values())
    return {
        name: [each.tests_passed, each.failures] for name, each in report.results.items() if each.detected
    }
