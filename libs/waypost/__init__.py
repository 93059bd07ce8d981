"""Waypost: a mesh for AI agents."""

import importlib
from typing import TYPE_CHECKING, Any

from waypost.client.client import Client, SyncClient
from waypost.errors import Error
from waypost.settings import setting
from waypost.toolbox import tools
from waypost.wire.models import Event, Question, Task, Tree, Update

if TYPE_CHECKING:
    from waypost.agent import Agent
    from waypost.client.files import File
    from waypost.runtime.context import Answer, Context, context
else:

    def __getattr__(name: str) -> Any:
        """These need Pydantic, whose import would double the time that a command takes to start."""
        homes = {"Agent": "agent", "File": "client.files"} | dict.fromkeys(
            ("Answer", "Context", "context"), "runtime.context"
        )
        if name not in homes:
            raise AttributeError(f"module 'waypost' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(f"waypost.{homes[name]}"), name)
        return globals()[name]


__all__ = [
    "Agent",
    "Answer",
    "Client",
    "Context",
    "Error",
    "Event",
    "File",
    "Question",
    "SyncClient",
    "Task",
    "Tree",
    "Update",
    "context",
    "setting",
    "tools",
]
