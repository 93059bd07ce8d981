"""The one check for every call and event, through whichever door: rate, permission, limits, schema and key."""

import contextlib
from dataclasses import dataclass
from datetime import UTC, datetime

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Call, Origin, Request, new_id
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.conversations import Conversation
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.access import Caller
from waypost_registry.rules.actions import Action
from waypost_registry.rules.quotas import Quotas
from waypost_registry.rules.records import Record, superseded
from waypost_registry.rules.slots import Instance

_KEY_CHARACTERS = 255


@dataclass(slots=True)
class Admitted:
    """A request that may go on, and where it stands in a tree of tasks."""

    caller: Caller
    request: Request
    value: bytes
    key_hash: bytes
    """What makes a repeat the same request. Keys for outside effects derive from it too."""
    parent: Record | None
    bounds: str
    waiting: contextlib.AbstractContextManager[None]
    """Frees the parent's slot while it waits for this request."""
    conversation: Conversation | None = None

    @property
    def origin(self) -> Origin | None:
        """None also for a read-only sender, which has no record to be replayed from."""
        return self.request.origin if self.parent and self.parent.attempt else None

    def record(self, action: Action, key_hash: bytes, traceparent: str) -> Record:
        id, caller, key = new_id(), self.caller, self.request.key
        record = Record(
            id=id,
            key_hash=key_hash,
            action=action.name,
            caller=caller.name,
            scopes=" ".join(caller.scopes),
            bounds=self.bounds,
            owner=caller.name,
            root=id,
            effect=action.effect,
            traceparent=traceparent,
            key=key.encode() if key else None,
            input=self.value,
            created_at=datetime.now(UTC),
        )
        if parent := self.parent:
            record.depth, record.owner = parent.depth + 1, parent.owner
            if isinstance(self.request, Call) and self.request.as_caller:
                record.on_behalf_of = parent.apparent_caller
            if parent.attempt:
                record.root, record.parent = parent.root, parent.id
        return record


class Admission(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue, quotas: Quotas, dispatch: Dispatch) -> None:
        super().__init__(replica)
        self._catalogue = catalogue
        self._quotas = quotas
        self._dispatch = dispatch

    async def action(self, caller: Caller, name: str) -> Action:
        return self._catalogue.actions.get(name) or await self._catalogue.find(name, caller)

    def admit(
        self, caller: Caller, request: Request, value: bytes, action: Action | None, instance: Instance | None
    ) -> Admitted:
        """A call of `action`, or else an event. `instance` is the one that sent it, if a running task did."""
        self._quotas.count_call(caller.name)
        name = action.name if action else f"event {request.name}"
        parent, bounds, grants = None, "", [caller]
        waiting: contextlib.AbstractContextManager[None] = contextlib.nullcontext()
        if origin := request.origin:
            if not instance:
                raise superseded()
            hold = instance.holding(origin.task, origin.attempt)
            parent, waiting = hold.record, self._dispatch.waiting(instance, hold)
            self._check_sender(parent, instance, action)
            bounds = parent.bounds
            grants += parent.bounding()
            if isinstance(request, Call) and request.as_caller:
                bounds += f"{parent.scopes}\n"
                grants.append(parent.callers_grant())
        for scope in action.scopes if action else [f"mesh:publish:{request.name}"]:
            for grant in grants:
                grant.require(scope, action.name if action else f"Publishing {request.name}")
        if not action:
            values.outline(self._limits.check(value, "The event"), "The event")
        elif action.spec.require_key and request.key is None:
            raise Error("invalid_input", f"{name} needs an idempotency key (Idempotency-Key, --key or key=).")
        else:
            action.input.check(self._limits.check(value, "The input"), "The input", name)
        return Admitted(
            caller, request, value, self._key_hash(caller, request, parent, name), parent, bounds, waiting
        )

    def check_queue(self, record: Record) -> None:
        agent, limit = record.agent, self._limits.max_queued_tasks
        queued = self._dispatch.queued[agent] + self._dispatch.arriving[agent]
        spare = self._dispatch.spare_places
        if queued >= limit + (spare if self._dispatch.owned[agent, record.owner] < spare else 0):
            raise Error(
                "overloaded", f"{agent} has reached the limit of {limit:,} queued tasks. Try again later."
            )

    def _check_sender(self, parent: Record, instance: Instance, action: Action | None) -> None:
        if instance.offers.runs[parent.action].spec.read_only and not (action and action.spec.read_only):
            raise Error(
                "forbidden",
                f"{parent.action} is read-only, so it may call only read-only actions and publish nothing.",
            )
        if parent.depth + 1 >= self._limits.max_call_depth:
            raise Error(
                "too_large", f"Calls and events are nested past the limit of {self._limits.max_call_depth}."
            )

    def _key_hash(self, caller: Caller, request: Request, parent: Record | None, name: str) -> bytes:
        if request.key is not None:
            if not 0 < len(request.key) <= _KEY_CHARACTERS:
                raise Error("invalid_input", f"An idempotency key is 1 to {_KEY_CHARACTERS} characters long.")
            return self._cipher.hash("key", caller.name, name, request.key)
        if parent and request.origin:
            return self._cipher.hash("child", parent.key_hash, name, request.origin.wait)
        return self._cipher.hash("nonce", caller.name, name, request.nonce or new_id())
