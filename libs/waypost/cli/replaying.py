"""`waypost replay`: past tasks on a local candidate."""

import asyncio
import contextlib
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer

from waypost.cli import serving
from waypost.cli.inspecting import short
from waypost.cli.output import Json, plain, print_json
from waypost.cli.rollouts import flag_value
from waypost.client.client import Link
from waypost.client.connection import Connection
from waypost.errors import Error
from waypost.wire import methods
from waypost.wire.models import GetTask, ListTasks

if TYPE_CHECKING:
    from waypost.agent import Agent
    from waypost.replay.comparison import Comparison
    from waypost.replay.differences import Difference
    from waypost.replay.script import Request

_DIFFERENCES = 20
_PAGE_TASKS = 1000


def replay(
    target: Annotated[str, typer.Argument(help="The candidate, as for `waypost run`.")],
    tasks: Annotated[list[str] | None, typer.Argument(help="The ids of past tasks.")] = None,
    action: Annotated[str | None, typer.Option(help="Replay the newest tasks of this action.")] = None,
    state: Annotated[str, typer.Option(help="With --action: completed or failed.")] = "completed",
    before: Annotated[str | None, typer.Option(help="With --action: only tasks older than this one.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="With --action: how many.")] = 20,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="STEP", help="Start at this step: its number, or its node's name."),
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="Do not compare this field. Repeatable.")
    ] = None,
    flag: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Give a flag this value, not the recorded one. Repeatable."),
    ] = None,
    test_systems: Annotated[
        bool,
        typer.Option(
            "--test-systems",
            help="The candidate points at test systems, so an action with require_key or at_most_once may run.",
        ),
    ] = False,
    name: Annotated[str | None, typer.Option(help="The agent's name, as for `waypost run`.")] = None,
    json: Json = False,
) -> None:
    """Run past tasks on a local candidate, with the mesh played from their record, and show what differs."""
    from waypost.replay.seal import reading_only

    if bool(tasks) == bool(action):
        raise Error("invalid_input", "Name the tasks to replay, either by their ids or with --action.")
    if state not in ("completed", "failed"):
        raise Error("invalid_input", "Only tasks that ran to their end can be replayed: completed or failed.")
    flags = dict(map(_flag, flag or ()))
    options = {"start": start, "ignored": ignore or (), "flags": flags, "test_systems": test_systems}
    out = sys.stdout

    def show(comparison: Comparison) -> None:
        if not json:
            print(plain("\n".join(_lines(comparison))), file=out, flush=True)

    # What the candidate prints must not get into the report.
    with contextlib.redirect_stdout(sys.stderr), reading_only():
        agent = serving.load(target, name)
        full_name = action and (action if "." in action else f"{agent.name}.{action}")
        query = ListTasks("failed" if state == "failed" else "completed", full_name, before, limit)
        found = asyncio.run(_replay_all(agent, tasks or query, options, show))
    verdicts = Counter(each.verdict for each in found)
    if json:
        print_json({"replays": found})
    else:
        print(", ".join(f"{count} {verdict.replace('_', ' ')}" for verdict, count in verdicts.items()))
    if verdicts.keys() != {"same"}:
        raise typer.Exit(1)


async def _replay_all(
    agent: Agent,
    wanted: list[str] | ListTasks,
    options: dict[str, Any],
    show: Callable[[Comparison], None],
) -> list[Comparison]:
    from waypost.replay.running import Replayer

    # As in a running agent, threads that wait for the mesh must not use up the pool.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2**16))
    mesh = Link(Connection(None, None, patience=30))
    async with contextlib.AsyncExitStack() as stack:
        await mesh.connection.open()
        stack.push_async_callback(mesh.close)
        replayer = Replayer(mesh, agent._actions, agent.version, **options)
        # Any refusal comes before the candidate's lifespan or any of its actions has run.
        if isinstance(wanted, ListTasks):
            replayer.action(wanted.action or "")
            wanted = await _newest(mesh.connection, wanted)
        else:
            for id in wanted:
                replayer.action((await mesh.connection.request(methods.GET_TASK, GetTask(id))).action)
        found = []
        await stack.enter_async_context(agent._lifespan())
        for id in wanted:
            found.append(await replayer.replay(id))
            show(found[-1])
        return found


async def _newest(mesh: Connection, query: ListTasks) -> list[str]:
    ids: list[str] = []
    while left := min(_PAGE_TASKS, query.limit - len(ids)):
        page = msgspec.structs.replace(query, limit=left, before=ids[-1] if ids else query.before)
        tasks = (await mesh.request(methods.LIST_TASKS, page)).tasks
        ids += [task.id for task in tasks]
        if len(tasks) < left:
            break
    if not ids:
        raise Error("not_found", f"There is no {query.state} task of {query.action} to replay.")
    return ids


def _flag(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise Error("invalid_input", f"--flag takes NAME=VALUE, such as {name}=on.")
    return name, flag_value(value)


def _lines(found: Comparison) -> Iterator[str]:
    yield f"{found.task}  {found.action}  {found.verdict.replace('_', ' ')}"
    if found.reason:
        yield f"  {found.reason}"
    if found.verdict == "same":
        return
    for index, visit in enumerate(found.path):
        mark = "+" if not visit.recorded else "-" if not visit.replayed else " "
        names = " → ".join(dict.fromkeys(filter(None, (visit.recorded, visit.replayed))))
        yield f"  {'    ' if index else 'path'} {mark} {names}"
        yield from _differences(visit.changes, " " * 11)
    for request in found.not_in_record:
        yield f"  not in the record: {_request(request)}"
        yield from _differences(request.differences, " " * 4)
    for request in found.not_made:
        yield f"  no longer made: {_request(request)}"
    yield from _differences(found.result, " " * 2)


def _request(request: Request) -> str:
    value = "" if request.value is None else _short(request.value)
    return " ".join(filter(None, (request.kind, request.name, value)))


def _differences(found: list[Difference], indent: str) -> Iterator[str]:
    for each in found[:_DIFFERENCES]:
        yield f"{indent}{each.at}: {_short(each.recorded)} → {_short(each.replayed)}"
    if len(found) > _DIFFERENCES:
        yield f"{indent}and {len(found) - _DIFFERENCES} more; --json has them all"


def _short(value: Any) -> str:
    return "nothing" if value is msgspec.UNSET else short(value)
