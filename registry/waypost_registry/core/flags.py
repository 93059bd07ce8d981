"""Flags: values that an operator sets and an agent's steps read. Every replica holds them all in memory."""

from msgspec import Raw

from waypost.errors import Error
from waypost.wire import names, values
from waypost.wire import rollouts as wire
from waypost.wire.models import NULL
from waypost_registry.core import audit
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.access import OPERATE, Caller
from waypost_registry.store.commits import SharedCommit
from waypost_registry.store.database import queries

SQL = queries(__file__)

_VALUE_BYTES = 4096
_FLAGS_AN_AGENT = 100


class Flags(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue) -> None:
        super().__init__(replica)
        self._catalogue = catalogue
        self._flags: dict[tuple[str, str], wire.Flag] = {}
        self._refreshes: SharedCommit[None, None] = SharedCommit(self._refresh)

    async def refresh(self) -> None:
        await self._refreshes.submit(None)

    async def all(self, caller: Caller, agent: str | None = None) -> wire.Flags:
        if agent is None or not caller.has(f"mesh:flag:{names.check_agent(agent)}"):
            caller.require(OPERATE, "Reading flags")
        if agent is not None:
            await self._catalogue.require_agent(agent)
        await self.refresh()
        return wire.Flags([flag for flag in self._flags.values() if agent in (None, flag.agent)])

    async def set(self, caller: Caller, request: wire.SetFlag) -> wire.Flags:
        """Gives all of the agent's flags."""
        agent, name, data = (
            names.check_agent(request.agent),
            names.check_flag(request.name),
            bytes(request.value),
        )
        caller.require(f"mesh:flag:{agent}", f"Setting a flag of {agent}")
        values.check_size(len(data), _VALUE_BYTES, "A flag's value")
        unset = values.decode(self._limits.check(data, "A flag's value"), "A flag's value") is None
        others = [flag for flag in (await self.all(caller, agent)).flags if flag.name != name]
        if not unset and len(others) >= _FLAGS_AN_AGENT:
            raise Error("too_large", f"{agent} has reached the limit of {_FLAGS_AN_AGENT} flags. Unset one.")
        async with self._database.transaction() as connection:
            if unset:
                await connection.execute(SQL["unset"], agent, name)
            else:
                sealed = self._cipher.seal(data, f"{agent}/{name}/flag")
                await connection.execute(SQL["set"], agent, name, sealed, caller.name)
            await audit.add(connection, caller.name, "unset flag" if unset else "set flag", f"{agent} {name}")
        return await self.all(caller, agent)

    def value(self, agent: str, name: str) -> Raw:
        flag = self._flags.get((agent, names.check_flag(name)))
        return flag.value if flag else NULL

    async def _refresh(self, requests: list[None]) -> list[None]:
        self._flags = {
            (agent, name): wire.Flag(
                agent, name, Raw(self._cipher.open(data, f"{agent}/{name}/flag")), by, at
            )
            for agent, name, data, by, at in await self._database.fetch(SQL["all"])
        }
        return requests
