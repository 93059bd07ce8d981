"""`waypost check`: whether a version of an agent is safe to ship."""

import asyncio
import itertools
from collections import defaultdict
from typing import TYPE_CHECKING, Annotated

import typer

from waypost.cli.output import Json, plain, print_json
from waypost.cli.serving import join_local_mesh, load

if TYPE_CHECKING:
    from waypost.agent import Agent
    from waypost.runtime.checking import Report

_NAMED_CALLERS = 10


def check(
    target: Annotated[str, typer.Argument(help="The new version, as `waypost run` takes it.")],
    name: Annotated[str | None, typer.Option(help="The agent's name, as for `waypost run`.")] = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="An action or event whose contract is meant to break. Repeatable."),
    ] = None,
    json: Json = False,
) -> None:
    """Compare a new version of an agent with the mesh, without taking work. Fails if anything would break."""
    agent = load(target, name)
    join_local_mesh(agent.name)
    report = asyncio.run(_report(agent, allow or []))
    if json:
        print_json(report)
    else:
        print(plain("\n".join(_lines(report))))
    raise typer.Exit(not report.ok)


async def _report(agent: Agent, allowed: list[str]) -> Report:
    from waypost.client.connection import Connection
    from waypost.runtime import checking

    connection = Connection(None, None, patience=30)
    await connection.open()
    try:
        return await checking.check(connection, agent._manifest, agent._actions, allowed)
    finally:
        await connection.close()


def _lines(report: Report) -> list[str]:
    if not report.against:
        return [f"The mesh has never seen {report.agent}, so nothing can break."]
    lines = [f"{report.agent} {report.version}, against {', '.join(report.against)}"]
    for name, group in itertools.groupby(
        sorted(report.breaks, key=lambda each: each.name), lambda each: each.name
    ):
        breaks = [*group]
        users = "publishers" if breaks[0].part == "event" else "callers"
        lines += ["", f"{name} would break its {users}{' (allowed)' * breaks[0].allowed}:"]
        lines += [f"  {each.part}: {each.reason}" for each in breaks]
        lines.append(f"  recent {users}: {_names(breaks[0].hits)}")
    by_reason = defaultdict(list)
    for each in report.stuck:
        by_reason[each.kind, each.action, each.reason].append(each)
    for (kind, action, reason), stuck in by_reason.items():
        lines += ["", f"{_count(len(stuck), kind)} of {action} could not go on, because {reason}:"]
        lines += [f"  {each.id}  {each.caller}  {each.version or ''}".rstrip() for each in stuck]
    loaded = f"{_count(report.tasks, 'unfinished task')} and {_count(report.threads, 'idle thread')}"
    lines += ["", f"Of {loaded}, {f'{len(report.stuck):,}' if report.stuck else 'none'} would be stuck."]
    if report.stuck:
        lines.append(
            "Give the graph a migration with migrate=, or keep the old version running until they end."
        )
    if not all(each.allowed for each in report.breaks):
        lines.append("Keep the old contract, or pass --allow NAME once those who rely on it are ready.")
    return [*lines, "Safe to ship." if report.ok else "Not safe to ship."]


def _names(hits: dict[str, int]) -> str:
    named = [f"{name} ({count:,})" for name, count in itertools.islice(hits.items(), _NAMED_CALLERS)]
    if len(hits) > len(named):
        named.append(f"and {len(hits) - len(named):,} more")
    return ", ".join(named) or "none on record (read-only calls and streams leave no record)"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
