"""A replica's look at its own surroundings. Any token may ask, so the findings name settings but no addresses."""

import asyncio
import time

from waypost import telemetry
from waypost.errors import Unreachable
from waypost.wire.checkup import Checkup, Finding
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.replica import Part, Replica
from waypost_registry.core.sweeper import Sweeper
from waypost_registry.rules.access import OPERATE, Caller
from waypost_registry.store.commits import SharedCommit

_DATABASE_SECONDS = 5


class Checkups(Part):
    def __init__(self, replica: Replica, catalogue: Catalogue, sweeper: Sweeper, nats_url: str) -> None:
        super().__init__(replica)
        self._catalogue = catalogue
        self._sweeper = sweeper
        self._has_bus = bool(nats_url)
        # However many ask at once, one thread waits for the collector.
        self._collector: SharedCommit[None, Finding] = SharedCommit(_try_collector)

    async def make(self, caller: Caller, name: str) -> Checkup:
        database, collector = await asyncio.gather(self._try_database(), self._collector.submit(None))
        serves = f", which may serve {caller.agent}" if caller.agent else ""
        token = Finding(
            "ok", f"For {caller.name}{serves}. It expires in {_span(caller.expires - time.time())}."
        )
        registration = self._registration(caller, name or caller.agent or "")
        return Checkup(
            time.time(), token, registration, self._scopes(caller, name), database, self._bus(), collector
        )

    async def _try_database(self) -> Finding:
        """Without the database, the other findings rest on the catalogue as it was last read."""
        try:
            await asyncio.wait_for(self._catalogue.refresh(), _DATABASE_SECONDS)
            if self._sweeper.in_contact:
                return Finding("ok", "The registry reads and writes it.")
        except Unreachable, TimeoutError:
            pass
        return Finding(
            "wrong",
            "The registry cannot use PostgreSQL; its log says why. Check that the server at its "
            "WAYPOST_DATABASE_URL is up and takes writes. For the local mesh, run `waypost up` again.",
        )

    def _registration(self, caller: Caller, name: str) -> Finding:
        catalogue, agent = self._catalogue, name.partition(".")[0]
        start = "Start it with `waypost run`; if it does not join, its log says why."
        if not name:
            visible = {action.agent for action in catalogue.usable(caller)}
            agents = sorted(catalogue.descriptions if caller.has(OPERATE) else visible)
            if down := [each for each in agents if not catalogue.is_running(each)]:
                return Finding(
                    "warning", f"Registered but not running, so calls wait: {_few(down)}. Use `waypost run`."
                )
            if not catalogue.descriptions:
                return Finding("warning", "No agent has registered. Write one with `waypost new NAME`.")
            return Finding("ok", f"Running: {_few(agents) or 'none that this token may call'}.")
        if agent not in catalogue.descriptions:
            return Finding("wrong", f"No agent named {agent!r} has registered. {start}")
        if "." in name and name not in catalogue.actions:
            return Finding("wrong", f"{agent} does not offer {name!r}. `waypost agents` lists what it does.")
        if not catalogue.is_running(agent):
            return Finding("wrong", f"{agent} has registered, but no instance is running. {start}")
        return Finding("ok", f"{agent} is running.")

    def _scopes(self, caller: Caller, name: str) -> Finding:
        held = " ".join(caller.scopes) or "none"
        wanted = [each for each in self._catalogue.actions.values() if name in ("", each.agent, each.name)]
        usable = [each for each in wanted if all(map(caller.has, each.scopes))]
        lacking = sorted({scope for each in wanted for scope in each.scopes if not caller.has(scope)})
        mint = "Get one with `waypost token --subject NAME --scope {}`, or from your identity provider."
        if name and wanted and not usable:
            remedy = mint.format(" --scope ".join(lacking))
            return Finding(
                "wrong", f"The token lacks {', '.join(lacking)} for {name}; it has {held}. {remedy}"
            )
        if not caller.scopes and not caller.agent:
            return Finding("wrong", f"The token has no scopes. {mint.format('AGENT:write')}")
        return Finding("ok", f"It has {held}, and may call {len(usable)} of {len(wanted)} actions.")

    def _bus(self) -> Finding:
        if not self._has_bus:
            return Finding(
                "ok", "None is set. One replica needs none; several are quicker with WAYPOST_NATS_URL."
            )
        if self._replica.bus.connected:
            return Finding("ok", "The registry is connected to NATS.")
        return Finding(
            "wrong",
            "The registry cannot reach NATS, so calls between replicas are slow, and two-way streams between "
            "them fail. Start the server at its WAYPOST_NATS_URL, or correct that setting.",
        )


async def _try_collector(requests: list[None]) -> list[Finding]:
    match await asyncio.to_thread(telemetry.collector_answers):
        case None:
            finding = Finding("ok", "The registry has none. For traces, set OTEL_EXPORTER_OTLP_ENDPOINT.")
        case True:
            finding = Finding("ok", "It takes the registry's spans.")
        case _:
            finding = Finding("wrong", f"The registry's spans are lost. {telemetry.COLLECTOR_REMEDY}")
    return [finding] * len(requests)


def _few(names: list[str]) -> str:
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")


def _span(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.0f} {unit}"
    return f"{seconds:.0f} seconds"
