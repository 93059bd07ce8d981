"""Which version a rollout gives a task to."""

from collections.abc import Collection
from datetime import datetime

from msgspec import Struct

from waypost.errors import Error
from waypost.wire.rollouts import Role, Stage

LOTS = 2**16
"""A task's lot is the last 16 bits of its id, which are random."""


class Plan(Struct, frozen=True, kw_only=True):
    """A row of `rollouts`."""

    state: Stage
    stable: str
    other: str | None
    share: float
    automatic: bool
    trial: str
    reason: str | None
    announced: bool
    changed_by: str
    changed_at: datetime

    @property
    def canary(self) -> str | None:
        return self.other if self.state == "canary" else None

    @property
    def withdrawn(self) -> str | None:
        return self.other if self.state == "rolled_back" else None

    @property
    def canary_lots(self) -> int:
        return round(self.share / 100 * LOTS)

    def role(self, version: str) -> Role:
        if version != self.other:
            return "stable" if version == self.stable else "standby"
        return "retired" if self.state == "promoted" else self.state

    def place(self, version: str, for_canary: bool) -> int:
        """A task goes to the version with the lowest place that is live and can take it."""
        if version == self.canary:
            return 0 if for_canary else 2
        return 1 if version == self.stable else 4 if version == self.withdrawn else 3

    def is_for_canary(self, task: str) -> bool:
        return int(task[-4:], 16) < self.canary_lots

    def takers(self, for_canary: bool, live: Collection[str]) -> list[str]:
        """Those of the `live` versions that may start a new task."""
        places = {each: self.place(each, for_canary) for each in live if each != self.withdrawn}
        best = min(places.values(), default=0)
        return [version for version, place in places.items() if place == best]


def resolve(agent: str, name: str, live: Collection[str]) -> str:
    """The live version that `name` means, with or without its hash."""
    found = [each for each in live if name in (each, each.rpartition("+")[0])]
    if len(found) > 1:
        raise Error("conflict", f"{agent} has several versions {name}. Name one of {', '.join(found)}.")
    if not found:
        others = f"It runs {', '.join(live)}." if live else "It has none at all."
        raise Error("not_found", f"{agent} has no instance of version {name!r}. Start one first. {others}")
    return found[0]
