"""One request at the door, whichever binding it came through."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from a2a.server.context import ServerCallContext
from a2a.utils.errors import A2AError

from waypost_registry.core.mesh import Mesh
from waypost_registry.rules.access import Caller
from waypost_registry.rules.records import Record, no_such


@dataclass(slots=True)
class Visit:
    mesh: Mesh
    caller: Caller
    agent: str
    locate: Callable[[], str]
    """Gives the registry's public address, which most requests never need."""
    traceparent: str | None = None
    port: int | None = None
    """The HTTP port that the request came in at."""
    data: dict[int, Any] = field(default_factory=dict)
    """The values of the message's data parts by position, as they stood in a JSON body."""
    has_left: Callable[[], Awaitable[bool]] | None = None
    refusal: A2AError | None = None

    @property
    def url(self) -> str:
        return self.locate()

    def context(self, version: str | None) -> ServerCallContext:
        return ServerCallContext(state={"visit": self, "headers": {"a2a-version": version}})

    @staticmethod
    def of(context: ServerCallContext) -> Visit:
        visit: Visit = context.state["visit"]
        return visit

    async def load(self, id: str) -> Record:
        record = await self.mesh.tasks.load(self.caller, id)
        if record.agent != self.agent:
            raise no_such("task", id)
        return record
