"""The assistant agent."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from waypost import Agent
from waypost_assistant.graph import builder
from waypost_assistant.model import NO_MODEL
from waypost_assistant.settings import settings


@asynccontextmanager
async def check_settings() -> AsyncIterator[None]:
    """With no model it still serves, so that whoever tries it is told how to set one."""
    if not settings().has_model:
        logging.getLogger("waypost.agent").warning(NO_MODEL)
    yield


agent = Agent("assistant", version="1.0.0", lifespan=check_settings)

agent.graph(
    "chat",
    builder,
    description="Answer in conversation, using the actions that the caller may use. It remembers by thread.",
)
