"""Waypost: a mesh for AI agents."""

import importlib
from typing import TYPE_CHECKING, Any

from waypost.errors import Error, missing_extra

if TYPE_CHECKING:
    from waypost.agent import Agent
    from waypost.client.client import Client
    from waypost.client.files import File
    from waypost.client.sync import SyncClient
    from waypost.graph.fallbacks import fallback
    from waypost.graph.migration import Migration
    from waypost.runtime.breakers import Breaker
    from waypost.runtime.context import Answer, Context, context
    from waypost.runtime.sync_context import SyncContext
    from waypost.settings import setting
    from waypost.toolbox import tools
    from waypost.wire.models import Event, Question, Task, Tree, Update
else:
    _HOMES = {
        "agent": ("Agent",),
        "client.client": ("Client",),
        "client.files": ("File",),
        "client.sync": ("SyncClient",),
        "graph.migration": ("Migration",),
        "graph.fallbacks": ("fallback",),
        "runtime.breakers": ("Breaker",),
        "runtime.context": ("Answer", "Context", "context"),
        "runtime.sync_context": ("SyncContext",),
        "settings": ("setting",),
        "toolbox": ("tools",),
        "wire.models": ("Event", "Question", "Task", "Tree", "Update"),
    }

    def __getattr__(name: str) -> Any:
        """A name is imported when it is first used, so that a command loads only what it needs."""
        for home, names in _HOMES.items():
            if name in names:
                try:
                    globals()[name] = getattr(importlib.import_module(f"waypost.{home}"), name)
                except ImportError as error:
                    if home.startswith("graph."):
                        raise missing_extra("graph", error) from None
                    raise
                return globals()[name]
        raise AttributeError(f"module 'waypost' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Agent",
    "Answer",
    "Breaker",
    "Client",
    "Context",
    "Error",
    "Event",
    "File",
    "Migration",
    "Question",
    "SyncClient",
    "SyncContext",
    "Task",
    "Tree",
    "Update",
    "context",
    "fallback",
    "setting",
    "tools",
]
