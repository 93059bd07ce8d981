"""How calls end while a canary is on trial. Each replica counts in memory, and adds its counts up once a round."""

import time
from collections import Counter, defaultdict

from waypost_registry.core.catalogue import Catalogue
from waypost_registry.rules.records import Record
from waypost_registry.rules.rollouts import Plan
from waypost_registry.rules.slots import Hold, Instance
from waypost_registry.rules.verdicts import DIED, FAILED, Tally, band
from waypost_registry.store.database import Database, columns, queries

SQL = queries(__file__)


class Tallies:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._catalogue = catalogue
        self._unsaved: Counter[tuple[str, str, str, str, int]] = Counter()

    def count(self, instance: Instance, hold: Hold, *, failed: bool = False) -> None:
        if plan := self._trial_of(hold.record):
            outcome = FAILED if failed else band(time.monotonic() - hold.since)
            self._unsaved[instance.agent, plan.trial, instance.version, hold.record.action, outcome] += 1

    def count_death(self, instance: Instance) -> None:
        """Once for each action that it was running, however many calls it took along."""
        self._unsaved.update(
            {
                (instance.agent, plan.trial, instance.version, hold.record.action, DIED)
                for hold in instance.holds.values()
                if (plan := self._trial_of(hold.record))
            }
        )

    def _trial_of(self, record: Record) -> Plan | None:
        """Only tasks dealt out by lot are alike on both versions. Each counts once, or one bad input could decide."""
        plan = self._catalogue.plans.get(record.agent)
        if not plan or not plan.canary or record.moved or record.failures or record.losses:
            return None
        return plan if record.created_at >= plan.changed_at else None

    async def save(self) -> set[str]:
        """Gives the agents whose tallies grew. Counts are dropped rather than sent twice."""
        unsaved, self._unsaved = self._unsaved, Counter()
        if unsaved:
            # In one order on every replica, so that they cannot deadlock.
            rows = sorted((*key, calls) for key, calls in unsaved.items())
            await self._database.fetch(SQL["add"], *columns(rows, 6))
        return {agent for agent, *_ in unsaved}

    async def read(self, agent: str, trial: str) -> defaultdict[str, defaultdict[str, Tally]]:
        """By version and action."""
        tallies: defaultdict[str, defaultdict[str, Tally]] = defaultdict(lambda: defaultdict(Counter))
        for version, action, outcome, calls in await self._database.fetch(SQL["read"], agent, trial):
            tallies[version][action][outcome] = calls
        return tallies
