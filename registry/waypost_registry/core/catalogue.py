"""What the agents offer, held in memory and refreshed from the database."""

import asyncio
import difflib
import functools
from collections import Counter, defaultdict

import msgspec

from waypost.errors import Error
from waypost.wire.models import Actions, AgentInfo, LiveVersion, Manifest, Search
from waypost_registry.rules.access import OPERATE, Caller
from waypost_registry.rules.actions import Action, Version
from waypost_registry.rules.rollouts import Plan
from waypost_registry.rules.search import ranked
from waypost_registry.store.commits import SharedCommit
from waypost_registry.store.database import Database, queries

SQL = queries(__file__)


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._refreshes: SharedCommit[None, None] = SharedCommit(self._refresh)
        self._offered: list[tuple[str, str, int]] = []
        self._versions: dict[tuple[str, str], Version] = {}
        self._replicas: dict[tuple[str, str], list[str]] = {}
        self._serving: dict[str, dict[str, Version]] = {}
        self.plans: dict[str, Plan] = {}
        """The rollouts, by agent."""
        self.steering: dict[str, Plan] = {}
        """Those that have several versions to choose from."""
        self.actions: dict[str, Action] = {}
        self.tools: dict[str, Action] = {}
        """The actions that are not streams, by `tool_name`."""
        self.subscribers: dict[str, list[tuple[Action, bool]]] = {}
        self.descriptions: dict[str, str] = {}
        self.changed = asyncio.Event()
        """Set, and replaced by a new one, when the actions change."""

    async def add(self, manifest: Manifest) -> tuple[str, Version]:
        """Store a manifest."""
        compiled, version, data = Version(manifest), manifest.hashed_version(), msgspec.json.encode(manifest)
        await self._database.fetch(SQL["add"], manifest.name, version, data)
        return version, compiled

    async def refresh(self) -> None:
        """See all that was registered before this call, on any replica."""
        await self._refreshes.submit(None)

    async def find(self, name: str, caller: Caller) -> Action:
        await self.refresh()
        if action := self.actions.get(name):
            return action
        close = difflib.get_close_matches(name[:200], [each.name for each in self.usable(caller)], 1, 0.75)
        remedy = f"Did you mean {close[0]!r}?" if close else "Start one that does, or see `waypost agents`."
        raise Error("not_found", f"No agent offers the action {name[:200]!r}. {remedy}")

    def usable(self, *grants: Caller) -> list[Action]:
        held = functools.cache(lambda scope: all(grant.has(scope) for grant in grants))
        return [action for action in self.actions.values() if all(map(held, action.scopes))]

    async def search(self, grants: list[Caller], search: Search) -> Actions:
        """The actions that all these grants allow, and that have every tag and any of the words."""
        await self.refresh()
        tags = set(search.tags)
        tagged = (action for action in self.usable(*grants) if tags.issubset(action.spec.tags))
        return Actions(
            [msgspec.structs.replace(each.spec, name=each.name) for each in ranked(tagged, search.words)]
        )

    def replicas(self, action: str) -> list[tuple[str, str]]:
        """The (replica, version) of the sockets whose instances can run the action."""
        offering = (key for key, version in self._versions.items() if action in version.runs)
        return [(replica, key[1]) for key in offering for replica in self._replicas.get(key, ())]

    def serving(self, agent: str) -> dict[str, Version]:
        """The versions that have an instance, on any replica, that is not draining."""
        return self._serving.get(agent, {})

    def instances(self, agent: str) -> dict[str, int]:
        """By live version, oldest first."""
        return {version: count for name, version, count in self._offered if name == agent and count}

    def runs_only_withdrawn(self, agent: str) -> bool:
        return agent in self.plans and list(self.instances(agent)) == [self.plans[agent].withdrawn]

    async def require_agent(self, agent: str) -> None:
        await self.refresh()
        if agent not in self.descriptions:
            raise Error("not_found", f"No agent {agent!r} has registered. See `waypost agents`.")

    def is_running(self, agent: str) -> bool:
        return any(instances for name, _, instances in self._offered if name == agent)

    async def agents(self, caller: Caller) -> list[AgentInfo]:
        """The agents with the actions that the caller may use. An operator sees them all."""
        await self.refresh()
        everything = caller.has(OPERATE)
        agents = {name: AgentInfo(name, [], [], [], self.descriptions[name]) for name, _, _ in self._offered}
        for name, version, instances in self._offered:
            if instances:
                agents[name].versions.append(LiveVersion(version, instances))
        for action in self.actions.values() if everything else self.usable(caller):
            agents[action.agent].actions.append(action.spec)
        for event, subscribers in self.subscribers.items():
            for name in {action.agent for action, _ in subscribers}:
                agents[name].events.append(event)
        return [agent for agent in agents.values() if everything or agent.actions]

    async def _refresh(self, requests: list[None]) -> list[None]:
        rows = await self._database.fetch(SQL["offered"])
        offered = [(row["agent"], row["version"], row["instances"]) for row in rows]
        self._replicas = {(row["agent"], row["version"]): row["replicas"] or [] for row in rows}
        plans = {row["agent"]: msgspec.convert(dict(row), Plan) for row in rows if row["stable"]}
        if offered != self._offered or plans != self.plans:
            versions = {}
            for agent, version, _ in offered:
                if not (known := self._versions.get((agent, version))):
                    (row,) = await self._database.fetch(SQL["manifest"], agent, version)
                    known = Version(msgspec.json.decode(row["manifest"], type=Manifest))
                versions[agent, version] = known
            self._offered, self._versions, self.plans = offered, versions, plans
            self._index()
        self._serving = defaultdict(dict)
        for row in rows:
            if row["serving"]:
                self._serving[row["agent"]][row["version"]] = self._versions[row["agent"], row["version"]]
        return requests

    def _index(self) -> None:
        counts = Counter(agent for agent, _ in self._versions)
        self.steering = {agent: plan for agent, plan in self.plans.items() if counts[agent] > 1}
        # Where versions differ the last one counts: the stable one of a rollout, or else the newest.
        roles = {key: self.plans[key[0]].role(key[1]) for key in self._versions if key[0] in self.plans}
        ordered = sorted(self._versions, key=lambda key: (key[0], roles.get(key) == "stable"))
        versions = {key: self._versions[key] for key in ordered if roles.get(key) != "rolled_back"}
        actions = {name: action for each in versions.values() for name, action in each.actions.items()}
        if actions != self.actions:
            self.actions = actions
            self.tools = {each.tool_name: each for each in actions.values() if not each.spec.stream}
            self.changed.set()
            self.changed = asyncio.Event()
        # Only one version subscribes, or a renamed handler would get each event twice.
        leading = {agent: version for (agent, _), version in versions.items()}
        self.descriptions = {agent: version.description for agent, version in leading.items()}
        subscribers = defaultdict(list)
        for version in leading.values():
            for event, action, share in version.subscriptions:
                subscribers[event].append((action, share))
        self.subscribers = dict(subscribers)
