"""The messages of rollouts and flags."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct

from waypost.wire.models import Label

ROLLED_BACK = "mesh.rolled_back"
"""The event that tells of a rollback."""

Percent = Annotated[float, Meta(gt=0, lt=100)]
Stage = Literal["canary", "promoted", "rolled_back"]
Role = Literal["shared", "stable", "canary", "standby", "retired", "rolled_back"]


class VersionStatus(Struct, kw_only=True):
    version: str
    role: Role
    instances: int
    share: float | None
    """The percentage of new tasks that is meant for it. None if the live versions share them."""
    unfinished: int
    """The tasks that it has started and that have not ended."""
    stuck: int
    """Those of them that came from another version, and that it cannot go on with."""
    threads: int | None
    """For a version that was rolled back, the threads that it wrote last."""
    drained: bool
    """It gets no new tasks and holds none."""
    calls: int
    failures: int
    """Like `calls`, counted since the canary's share was last set."""


class Rollout(Struct, kw_only=True):
    agent: str
    state: Literal["none", Stage] = "none"
    stable: str | None = None
    canary: str | None = None
    share: float = 0
    automatic: bool = False
    reason: str | None = None
    """Why the mesh rolled it back."""
    changed_by: str | None = None
    changed_at: datetime | None = None
    versions: list[VersionStatus]


class Rollouts(Struct):
    rollouts: list[Rollout]


class OfAgent(Struct, forbid_unknown_fields=True):
    agent: Label | None = None


class Canary(Struct, forbid_unknown_fields=True):
    share: Percent
    version: Label | None = None
    """As declared, or with its hash. By default the present canary."""
    stable: Label | None = None
    """Needed only if several other versions share the new tasks."""
    automatic: bool = True


class Promotion(Struct, forbid_unknown_fields=True):
    version: Label | None = None
    """By default the canary."""


class StartRollout(Canary, kw_only=True):
    agent: Label


class Promote(Promotion, kw_only=True):
    agent: Label


class AgentName(Struct):
    agent: Label


class Flag(Struct):
    agent: str
    name: str
    value: Any
    changed_by: str
    changed_at: datetime


class Flags(Struct):
    flags: list[Flag]


class SetFlag(Struct):
    agent: Label
    name: Label
    value: Raw
    """Null removes the flag."""
