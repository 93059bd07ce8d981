"""Commands that steer an agent's new tasks between its versions, and its steps between paths."""

from typing import Annotated

import typer

from waypost.cli.calling import parse_json
from waypost.cli.output import Json, plain, print_json, print_table
from waypost.client.sync import SyncClient
from waypost.errors import Error
from waypost.wire import values
from waypost.wire.rollouts import Rollout, VersionStatus

AgentName = Annotated[str | None, typer.Argument(help="By default, every agent is shown.")]


def rollout(
    agent: AgentName = None,
    version: Annotated[str | None, typer.Argument(help="As declared, or with its hash.")] = None,
    share: Annotated[
        float | None, typer.Option(metavar="PERCENT", help="Send this much of the new tasks to VERSION.")
    ] = None,
    stable: Annotated[str | None, typer.Option(help="With --share: the version that gets the rest.")] = None,
    manual: Annotated[
        bool, typer.Option("--manual", help="With --share: never roll back by itself.")
    ] = False,
    promote: Annotated[
        bool, typer.Option("--promote", help="Send all new tasks to VERSION, or to the canary.")
    ] = False,
    rollback: Annotated[
        bool, typer.Option("--rollback", help="Withdraw the canary, or the version last promoted.")
    ] = False,
    clear: Annotated[bool, typer.Option("--clear", help="Let the live versions share new tasks.")] = False,
    json: Json = False,
) -> None:
    """Show an agent's versions, try one on a share of new tasks, promote it or roll it back."""
    acts = sum((share is not None, promote, rollback, clear))
    for wrong, remedy in (
        (acts > 1, "Give only one of --share, --promote, --rollback and --clear."),
        (acts and not agent, "Name the agent: waypost rollout AGENT ..."),
        (version and share is None and not promote, "A version goes with --share PERCENT or --promote."),
        ((stable or manual) and share is None, "--stable and --manual go with --share."),
        (share is not None and not 0 < share < 100, "--share is above 0 and below 100. For all, --promote."),
    ):
        if wrong:
            raise Error("invalid_input", remedy)
    with SyncClient() as client:
        if not (agent and acts):
            found = client.rollouts(agent)
        elif share is not None:
            found = [client.start_rollout(agent, version, share=share, stable=stable, automatic=not manual)]
        elif promote:
            found = [client.promote(agent, version)]
        else:
            found = [client.roll_back(agent) if rollback else client.clear_rollout(agent)]
    if json:
        return print_json(found[0] if agent else {"rollouts": found})
    print_table(
        ("AGENT", "VERSION", "ROLE", "INSTANCES", "NEW TASKS", "FAILED", "UNFINISHED"),
        (_row(each.agent, status) for each in found for status in each.versions),
    )
    if remarks := [remark for each in found for remark in _remarks(each)]:
        print(plain("\n".join(["", *remarks])))
    return None


def flag_value(text: str) -> object:
    return parse_json({"on": "true", "off": "false"}.get(text, text), "The value (text needs JSON's quotes)")


def flag(
    agent: AgentName = None,
    name: Annotated[str | None, typer.Argument(help="By default, all its flags are shown.")] = None,
    value: Annotated[str | None, typer.Argument(help="""on, off, or JSON such as 5 or '"blue"'.""")] = None,
    unset: Annotated[bool, typer.Option("--unset", help="Remove it: steps read their default.")] = False,
    json: Json = False,
) -> None:
    """Show, set or remove the flags that an agent reads with ctx.flag."""
    if unset and (name is None or value is not None):
        raise Error("invalid_input", "To remove a flag: waypost flag AGENT NAME --unset")
    given = None if value is None else flag_value(value)
    with SyncClient() as client:
        if agent is not None and name is not None and (unset or value is not None):
            flags = client.set_flag(agent, name, given)
        else:
            flags = client.flags(agent)
    flags = [each for each in flags if name in (None, each.name)]
    if json:
        return print_json({"flags": flags})
    if name and not flags:
        return print(plain(f"{name} is not set, so {agent} reads its own default."))
    rows = (
        (f.agent, f.name, values.encode(f.value).decode(), f.changed_by, f"{f.changed_at.astimezone():%F %T}")
        for f in flags
    )
    return print_table(("AGENT", "FLAG", "VALUE", "SET BY", "AT"), rows)


def _row(agent: str, status: VersionStatus) -> tuple[str, ...]:
    return (
        agent,
        status.version,
        status.role.replace("_", " "),
        str(status.instances),
        "shared" if status.share is None else f"{status.share:g}%",
        f"{status.failures:,} of {status.calls:,}" if status.calls else "",
        f"{status.unfinished:,}",
    )


def _remarks(rollout: Rollout) -> list[str]:
    remarks = []
    for status in rollout.versions:
        name = f"{rollout.agent} {status.version}"
        if status.role == "canary":
            how = (
                "is rolled back if it proves clearly worse"
                if rollout.automatic
                else "is rolled back only by hand"
            )
            remarks.append(f"{name} {how}.")
        if status.role == "rolled_back":
            remarks.append(f"{name} was rolled back{f': {rollout.reason}' if rollout.reason else '.'}")
        if status.threads:
            remarks.append(
                f"{name} was the last to write {status.threads:,} of the threads, which may need it."
            )
        if status.stuck:
            remarks.append(
                f"{name} cannot go on with {status.stuck:,} of its tasks. `waypost tasks` says why."
            )
        if status.drained and status.role in ("retired", "rolled_back"):
            remarks.append(f"{name} holds no more work.")
    return remarks
