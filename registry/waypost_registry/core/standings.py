"""Where each version of an agent stands: its share of new tasks, its record, and the work that it still holds."""

from collections import Counter, defaultdict

from waypost.wire import names
from waypost.wire.rollouts import Rollout, Rollouts, VersionStatus
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.tallies import Tallies
from waypost_registry.rules.access import OPERATE, Caller
from waypost_registry.rules.rollouts import Plan
from waypost_registry.rules.verdicts import Tally, failures
from waypost_registry.store.database import Database, queries

SQL = queries(__file__)


class Standings:
    def __init__(self, database: Database, catalogue: Catalogue, tallies: Tallies) -> None:
        self._database = database
        self._catalogue = catalogue
        self._tallies = tallies

    async def one(self, caller: Caller, agent: str) -> Rollout:
        return (await self.all(caller, agent)).rollouts[0]

    async def all(self, caller: Caller, agent: str | None = None) -> Rollouts:
        if agent is None or not caller.has(f"mesh:rollout:{names.check_agent(agent)}"):
            caller.require(OPERATE, "Reading rollouts")
        await (self._catalogue.refresh() if agent is None else self._catalogue.require_agent(agent))
        agents = sorted(self._catalogue.descriptions) if agent is None else [agent]
        work: defaultdict[str, dict[str, tuple[int, int]]] = defaultdict(dict)
        for name, version, tasks, stuck in await self._database.fetch(SQL["unfinished"], agents):
            work[name][version] = tasks, stuck
        return Rollouts([await self._rollout(name, work[name]) for name in agents])

    async def _rollout(self, agent: str, work: dict[str, tuple[int, int]]) -> Rollout:
        plan, instances = self._catalogue.plans.get(agent), self._catalogue.instances(agent)
        tallies = await self._tallies.read(agent, plan.trial) if plan else {}
        planned = filter(None, (plan.stable, plan.other) if plan else ())
        versions = []
        for version in dict.fromkeys([*planned, *instances, *work]):
            tally: Tally = sum(tallies.get(version, {}).values(), Counter())
            unfinished, stuck = work.get(version, (0, 0))
            share = _share(plan, version, list(instances))
            versions.append(
                VersionStatus(
                    version=version,
                    role=plan.role(version) if plan else "shared" if version in instances else "retired",
                    instances=instances.get(version, 0),
                    share=share,
                    unfinished=unfinished,
                    stuck=stuck,
                    threads=await self._threads(agent, version)
                    if plan and version == plan.withdrawn
                    else None,
                    drained=share == 0 and not unfinished,
                    calls=tally.total(),
                    failures=failures(tally),
                )
            )
        if not plan:
            return Rollout(agent=agent, versions=versions)
        return Rollout(
            agent=agent,
            state=plan.state,
            stable=plan.stable,
            canary=plan.canary,
            share=plan.share,
            automatic=plan.automatic,
            reason=plan.reason,
            changed_by=plan.changed_by,
            changed_at=plan.changed_at,
            versions=versions,
        )

    async def _threads(self, agent: str, version: str) -> int:
        (row,) = await self._database.fetch(SQL["threads"], agent, version)
        count: int = row["count"]
        return count


def _share(plan: Plan | None, version: str, live: list[str]) -> float | None:
    """What it gets as things stand, which is more than planned while a version that goes before it is down."""
    if not plan:
        return None if version in live else 0
    share = 0.0
    for for_canary, part in ((True, plan.share), (False, 100 - plan.share)):
        if version in (takers := plan.takers(for_canary, live)) and part:
            if len(takers) > 1:
                return None
            share += part
    return share
