"""What the shell offers for an argument. These are names that the mesh has checked, and never free text."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Annotated

import typer

from waypost.client.client import Client
from waypost.errors import Error

_WAIT_SECONDS = 5


def action_names() -> list[str]:
    return [action.name for action in _listed(Client.actions)]


def event_names() -> list[str]:
    return sorted({event for agent in _listed(Client.agents) for event in agent.events})


def task_ids() -> list[str]:
    return [task.id for task in _listed(Client.tasks)]


def asking_task_ids() -> list[str]:
    return sorted({question.task for question in _listed(Client.questions)})


def question_ids(ctx: typer.Context) -> list[str]:
    return [question.id for question in _listed(Client.questions) if question.task == ctx.params["task"]]


def _listed[T](fetch: Callable[[Client], Awaitable[list[T]]]) -> list[T]:
    """Nothing if the mesh does not answer: a message would land in the middle of what is being typed."""

    async def main() -> list[T]:
        async with asyncio.timeout(_WAIT_SECONDS), Client(patience=0) as client:
            return await fetch(client)

    logging.disable()
    try:
        return asyncio.run(main())
    except Error, TimeoutError:
        return []


TaskId = Annotated[str, typer.Argument(metavar="TASK", help="A task's id.", autocompletion=task_ids)]
