"""Rollouts: starting a canary, promoting it, and rolling it back by hand or on the evidence."""

import logging
from collections.abc import Callable
from dataclasses import astuple, dataclass, field

import msgspec

from waypost.errors import Error
from waypost.wire import names, values
from waypost.wire.models import Publish, new_id
from waypost.wire.rollouts import ROLLED_BACK, Canary, Promotion, Rollout, Stage
from waypost_registry.core import audit
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.publishing import Publishing
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.standings import Standings
from waypost_registry.core.tallies import Tallies
from waypost_registry.rules.access import Caller
from waypost_registry.rules.rollouts import Plan, resolve
from waypost_registry.rules.verdicts import verdict
from waypost_registry.store.database import queries

SQL = queries(__file__)
log = logging.getLogger("waypost.registry")

_MESH = Caller("mesh", (f"mesh:publish:{ROLLED_BACK}",))


@dataclass
class _Next:
    """What a rollout becomes."""

    state: Stage
    stable: str
    other: str | None
    share: float = 0
    automatic: bool = False
    trial: str = field(default_factory=new_id)
    reason: str | None = None

    def entry(self, agent: str) -> tuple[str, str]:
        """The act and its object, for the audit record."""
        if self.state == "canary":
            return "rollout", f"{agent} {self.other} at {self.share:g}%"
        if self.state == "promoted":
            return "promote", f"{agent} {self.stable}"
        return "rollback", f"{agent} {self.other} to {self.stable}{f': {self.reason}' if self.reason else ''}"


class Rollouts(Part):
    def __init__(
        self, replica: Replica, catalogue: Catalogue, tallies: Tallies, publishing: Publishing
    ) -> None:
        super().__init__(replica)
        self._catalogue = catalogue
        self._tallies = tallies
        self._publishing = publishing
        self.standings = Standings(replica.database, catalogue, tallies)

    async def start(self, caller: Caller, agent: str, request: Canary) -> Rollout:
        """Send a share of new tasks to a version, or change the canary's share."""

        def decide(plan: Plan | None, live: list[str]) -> _Next:
            canary = _named(agent, request.version, plan, live)
            others = [each for each in live if each != canary]
            if request.stable is not None:
                others = [resolve(agent, request.stable, live)]
            elif plan and plan.stable in live:
                others = [plan.stable]
            if not others or others == [canary]:
                raise Error(
                    "conflict", f"{canary} is what {agent} runs already. Start another version first."
                )
            if len(others) > 1:
                raise Error(
                    "conflict", f"Say which version of {agent} is the stable one: {', '.join(others)}."
                )
            return _Next("canary", others[0], canary, request.share, request.automatic)

        return await self._asked(caller, agent, decide)

    async def promote(self, caller: Caller, agent: str, request: Promotion) -> Rollout:
        """Give a version all new tasks."""

        def decide(plan: Plan | None, live: list[str]) -> _Next | None:
            if plan and plan.state == "promoted" and request.version is None:
                return None
            version = _named(agent, request.version, plan, live)
            if not plan:
                others = [each for each in live if each != version]
                return _Next("promoted", version, others[-1] if others else None)
            if version == plan.stable:
                return _back(plan) if plan.canary else None
            return _Next("promoted", version, plan.stable, trial=plan.trial)

        return await self._asked(caller, agent, decide)

    async def roll_back(self, caller: Caller, agent: str) -> Rollout:
        """Withdraw the canary, or the version that was last promoted."""

        def decide(plan: Plan | None, live: list[str]) -> _Next | None:
            if not plan or not plan.other:
                raise Error("conflict", f"{agent} has no rollout to roll back. Promote the version you want.")
            if plan.withdrawn:
                return None
            back = _back(plan)
            resolve(agent, back.stable, live)
            return back

        return await self._asked(caller, agent, decide)

    async def clear(self, caller: Caller, agent: str) -> Rollout:
        """Let the live versions share new tasks again."""
        await self._permit(caller, agent)
        async with self._database.transaction() as connection:
            await connection.execute(SQL["lock"], agent)
            await connection.execute(SQL["clear"], agent)
            await audit.add(connection, caller.name, "clear rollout", agent)
        return await self.standings.one(caller, agent)

    async def judge(self) -> None:
        """A replica's part in each round: add up its counts, and roll back the canaries that they condemn."""
        for agent in await self._tallies.save():
            if (plan := self._catalogue.plans.get(agent)) and plan.canary and plan.automatic:
                tallies = await self._tallies.read(agent, plan.trial)
                if reason := verdict(tallies[plan.canary], tallies[plan.stable]):
                    await self._condemn(agent, plan, reason)
        await self._announce_rollbacks()

    async def _condemn(self, agent: str, judged: Plan, reason: str) -> None:
        def decide(plan: Plan | None, live: list[str]) -> _Next | None:
            if plan != judged or judged.stable not in live:
                return None
            log.warning("Rolling back %s %s: %s", agent, judged.canary, reason)
            return _back(judged, reason)

        await self._change(_MESH, agent, decide)

    async def _permit(self, caller: Caller, agent: str) -> None:
        caller.require(f"mesh:rollout:{names.check_agent(agent)}", f"Changing the rollout of {agent}")
        await self._catalogue.require_agent(agent)

    async def _asked(
        self, caller: Caller, agent: str, decide: Callable[[Plan | None, list[str]], _Next | None]
    ) -> Rollout:
        await self._permit(caller, agent)
        await self._change(caller, agent, decide)
        await self._announce_rollbacks()
        return await self.standings.one(caller, agent)

    async def _change(
        self, caller: Caller, agent: str, decide: Callable[[Plan | None, list[str]], _Next | None]
    ) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(SQL["lock"], agent)
            row = await connection.fetchrow(SQL["one"], agent)
            plan = msgspec.convert(dict(row), Plan) if row else None
            live = list(self._catalogue.instances(agent))
            if decided := decide(plan, live):
                # The row names only two versions, and one that it forgot would be given work again.
                if plan and plan.withdrawn in set(live) - {decided.stable, decided.other}:
                    raise Error("conflict", f"{agent} {plan.withdrawn} was rolled back. Stop it first.")
                await connection.execute(SQL["put"], agent, *astuple(decided), caller.name)
                await audit.add(connection, caller.name, *decided.entry(agent))
        await self._catalogue.refresh()

    async def _announce_rollbacks(self) -> None:
        """Any replica may publish the event, also after a crash. Its key makes it one event."""
        for agent, plan in self._catalogue.plans.items():
            if plan.announced:
                continue
            about = {"agent": agent, "version": plan.other, "stable": plan.stable}
            data = values.encode(about | {"by": plan.changed_by, "reason": plan.reason})
            key = f"{agent} {plan.changed_at.isoformat()}"
            try:
                await self._publishing.publish(
                    _MESH, Publish(name=ROLLED_BACK, data=msgspec.Raw(data), key=key)
                )
            except Error as error:
                log.warning("The rollback of %s is not published yet: %s", agent, error.message)
            else:
                await self._database.fetch(SQL["announced"], agent, plan.changed_at)


def _named(agent: str, version: str | None, plan: Plan | None, live: list[str]) -> str:
    if (name := version or (plan.canary if plan else None)) is None:
        raise Error("conflict", f"{agent} has no canary. Name one of its versions: {', '.join(live)}.")
    return resolve(agent, name, live)


def _back(plan: Plan, reason: str | None = None) -> _Next:
    assert plan.other
    good, bad = (plan.stable, plan.other) if plan.canary else (plan.other, plan.stable)
    return _Next("rolled_back", good, bad, trial=plan.trial, reason=reason)
