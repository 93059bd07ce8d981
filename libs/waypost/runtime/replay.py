"""Gives each call and event of a step an identity that is the same when the step runs again."""

import asyncio
import contextlib
import hashlib
from collections import Counter

from waypost.errors import Error
from waypost.runtime.branches import relation

_ALONE_SECONDS, _BRANCH_SECONDS = 1, 60


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hashed.update(b"%d:%b" % (len(data), data))
    return hashed.hexdigest()[:32]


class Replay:
    """One run of one step."""

    def __init__(self, position: str, record: dict[str, set[str]], step: asyncio.Task[object] | None) -> None:
        """`record` holds, by name, the ids of the waits that this step has made in any run."""
        self._position = position
        self._record = record
        self._step = step
        self._earlier = {(name, id) for name, ids in record.items() for id in ids}
        self._unclaimed = {name: set(ids) for name, ids in record.items()}
        self._all_claimed = {name: asyncio.Event() for name in record}
        self._occurrences: Counter[str] = Counter()

    def identify(self, name: str, content: bytes) -> str:
        """The id of this step's next wait with that name and content."""
        what = digest(self._position, name, content)
        self._occurrences[what] += 1
        return digest(what, str(self._occurrences[what]))

    async def claim(self, name: str, content: bytes, *, keyed: bool) -> str:
        """`identify` for a call or an event, which must not take the place of another that was already sent."""
        id = self.identify(name, b"%d%b" % (keyed, content))
        unclaimed = self._unclaimed.get(name)
        if unclaimed and id in unclaimed:
            unclaimed.remove(id)
            if not unclaimed:
                self._all_claimed[name].set()
        elif unclaimed and not keyed:
            # Concurrent branches may come in another order, so the others get time to claim theirs.
            branch = asyncio.current_task()
            alone = branch and relation(branch, self._step) == "direct"
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(
                    self._all_claimed[name].wait(), _ALONE_SECONDS if alone else _BRANCH_SECONDS
                )
            if unclaimed:
                raise Error(
                    "conflict",
                    f"This step is running again and sent {name} another input than before, so it could be done "
                    "twice. Make the input the same each time (no clock or random values), or pass key=.",
                )
        self._record.setdefault(name, set()).add(id)
        return id

    def made_before(self, name: str, id: str) -> bool:
        """Whether an earlier run of this step made that wait."""
        return (name, id) in self._earlier

    def forget(self, name: str, id: str) -> None:
        """The registry stored nothing for this wait."""
        self._record[name].discard(id)
