"""Who may do what."""

from dataclasses import dataclass, field
from itertools import zip_longest

from waypost.errors import Error

ADMIN = "mesh:admin"
OPERATE = "mesh:operate"
AGENT_SCOPES = ("*", "mesh:publish:*", "mesh:subscribe:*")


def covers(grant: str, scope: str) -> bool:
    """A `*` matches any one part, and a last `*` all the rest. The mesh's own scopes must be granted by name."""
    granted, wanted = grant.split(":"), scope.split(":")
    if grant == ADMIN:
        return True
    if wanted[0] == "mesh" and granted[0] != "mesh":
        return False
    pairs = zip_longest(granted, wanted, fillvalue="*" if granted[-1] == "*" else None)
    return len(granted) <= len(wanted) and all(given in ("*", part) for given, part in pairs)


@dataclass(slots=True)
class Caller:
    name: str
    scopes: tuple[str, ...]
    agent: str | None = None
    expires: float = float("inf")
    issued: float = 0
    token: str = ""
    _allowed: set[str] = field(default_factory=set)

    def has(self, scope: str) -> bool:
        if scope in self._allowed:
            return True
        if allowed := any(covers(grant, scope) for grant in self.scopes):
            if len(self._allowed) > 1000:
                self._allowed.clear()
            self._allowed.add(scope)
        return allowed

    def approves(self, scope: str) -> bool:
        """Approvals are for people, and an agent's token commonly holds `*`."""
        return not self.agent and self.has(scope)

    def require(self, scope: str, purpose: str) -> None:
        if not self.has(scope):
            raise Error("forbidden", f"{purpose} needs the scope {scope!r}, which {self.name}'s token lacks.")
