"""Tasks as conversations: which belong together, and what was asked and answered in each."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from waypost.wire.models import Question
from waypost.wire.work import Arrival
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.tasks import Tasks, is_id
from waypost_registry.rules.access import Caller
from waypost_registry.rules.records import Record
from waypost_registry.store.cipher import Cipher
from waypost_registry.store.database import queries

SQL = queries(__file__)

_LISTED_TASKS = 10_000
_EXCHANGES = 100

Place = tuple[datetime, str]
"""When a task last started or ended, and its id. Lists are in this order."""


class Conversation(NamedTuple):
    """What a new task joins, in the commit that stores it."""

    name: str
    own_thread: str | None
    """A thread that is opened for the task without its caller asking for one."""

    def row(self, cipher: Cipher, task: Record) -> tuple[str, bytes, bytes, str | None]:
        sealed = cipher.seal(self.name.encode(), f"{task.id}/conversation")
        return task.id, _hash(cipher, task.caller, self.name), sealed, self.own_thread


class Transcript(NamedTuple):
    key: str | None
    input: bytes
    exchanges: list[tuple[Question, Arrival | None]]


class Conversations(Part):
    def __init__(self, replica: Replica, tasks: Tasks) -> None:
        super().__init__(replica)
        self._tasks = tasks

    async def name_of(self, caller: Caller, record: Record) -> str:
        """A whole tree is in its root's conversation, for the root's caller."""
        return await self.name_at(record.root) if caller.name == record.owner else record.id

    async def name_at(self, root: str) -> str:
        row = await self._database.one(SQL["name"], root)
        return self._cipher.open(row["data"], f"{root}/conversation").decode() if row else root

    async def bind(self, caller: Caller, task: str, message: str, question: str | None) -> str | None:
        """The question that a message to a task answers: the one that it was first bound to, or else `question`."""
        hash = self._cipher.hash("reply", caller.name, message)
        row = await self._database.one(SQL["bind"], task, hash, question)
        return row["question"] if row else None

    async def transcript(self, caller: Caller, record: Record) -> Transcript | None:
        if not record.shows_values(caller) or not (
            row := await self._database.one(SQL["opening"], record.id)
        ):
            return None
        key = self._cipher.open(row["key"], f"{record.id}/key").decode() if row["key"] else None
        transcript = Transcript(key, self._cipher.open(row["input"], f"{record.id}/input"), [])
        for id, task, data, outcome in await self._database.fetch(
            SQL["exchanges"], record.id, _EXCHANGES, 2 * self._limits.max_value_bytes
        ):
            arrival = outcome and msgspec.json.decode(
                self._cipher.open(outcome, f"{task}/wait"), type=Arrival
            )
            # What somebody else answered is for the task that asked.
            own = arrival if arrival and arrival.by == caller.name else None
            transcript.exchanges.append((self._tasks.question(id, data), own))
        return transcript

    async def page(
        self,
        caller: Caller,
        agent: str,
        name: str | None,
        states: list[str] | None,
        since: datetime | None,
        after: Place | None,
        limit: int,
    ) -> tuple[int, list[Place]]:
        """How many tasks of the agent match, and a page of them. One that is queued again counts as waiting."""
        hash = _hash(self._cipher, caller.name, name) if name else None
        filters = (
            hash,
            name if name and is_id(name) else None,
            states,
            since,
            *(after or (None, None)),
            limit,
        )
        (row,) = await self._database.fetch(SQL["page"], caller.name, agent, _LISTED_TASKS, *filters)
        return row["total"], row["page"]


def _hash(cipher: Cipher, caller: str, name: str) -> bytes:
    return cipher.hash("conversation", caller, name)
