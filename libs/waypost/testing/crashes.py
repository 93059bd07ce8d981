"""Crashes that wait for a node to end."""

import threading
from dataclasses import dataclass, field


@dataclass
class Crash:
    after: str
    saved: bool
    happened: bool = False
    passed: dict[str, None] = field(default_factory=dict, repr=False)
    """What has ended while it waited, to show beside a name that was misspelt."""


class Crashes:
    def __init__(self) -> None:
        self.planned: list[Crash] = []
        # Nodes end on any thread.
        self._lock = threading.Lock()

    def strike(self, name: str, saved: bool) -> bool:
        """Whether a crash was waiting for this moment. Each happens once."""
        with self._lock:
            for crash in self.planned:
                crash.passed[name] = None
                if not crash.happened and (crash.after, crash.saved) == (name, saved):
                    crash.happened = True
                    return True
        return False

    def forget(self, start: int) -> None:
        """Drop those planned since `start`. A test whose crash never came has not tested what it claims to."""
        missed = [crash for crash in self.planned[start:] if not crash.happened]
        del self.planned[start:]
        if missed:
            raise AssertionError(
                f"The crash after {missed[0].after!r} never happened. Name a node, or an action as "
                f"agent.action, of an agent given to serve(). These ended: {', '.join(missed[0].passed) or 'none'}."
            )
