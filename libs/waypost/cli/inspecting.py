"""`waypost agents`, `actions`, `tasks` and `trace`."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

import typer

from waypost.cli.output import Json, duration, elapsed, note, plain, print_json, print_table
from waypost.client.sync import SyncClient
from waypost.wire import values
from waypost.wire.models import ActionSpec, State, StepTime, Tree

_VALUE_CHARACTERS = 100


def agents(json: Json = False) -> None:
    """List the agents and their actions."""
    with SyncClient() as client:
        found = client.agents()
    if json:
        return print_json({"agents": found})
    for agent in found:
        versions = ", ".join(f"{each.version} × {each.instances}" for each in agent.versions)
        print(plain(f"{agent.name}  {versions or 'not running'}"))
        for action in agent.actions:
            print(f"  {agent.name}.{_outline(action)}")
        for event in agent.events:
            print(f"  on {event}")
    return None if found else print("No agent has registered. Start one with `waypost run`.")


def actions(
    words: Annotated[list[str] | None, typer.Argument(help="What it should do.")] = None,
    tag: Annotated[list[str] | None, typer.Option(help="Only actions with this tag. Repeatable.")] = None,
    json: Json = False,
) -> None:
    """Search the actions that you may use, best match first."""
    with SyncClient() as client:
        found = client.actions(" ".join(words or ()), tags=tag or ())
    return (
        print_json({"actions": found})
        if json
        else print("\n".join(map(_outline, found)) or "No action matches.")
    )


def _outline(action: ActionSpec) -> str:
    marks = {
        " (stream)": action.stream,
        " (read-only)": action.read_only,
        " (needs a key)": action.require_key,
    }
    fields = ", ".join(action.input_schema.get("properties", ()))
    summary = action.description.partition("\n")[0]
    head = f"{action.name}({fields if len(fields) < 70 else '…'}){''.join(filter(marks.get, marks))}"
    return plain(f"{head}  {summary}".rstrip())


def tasks(
    state: Annotated[State | None, typer.Option(help="Only tasks in this state.")] = None,
    action: Annotated[str | None, typer.Option(help="Only tasks of this action.")] = None,
    before: Annotated[str | None, typer.Option(help="Only tasks older than this one.")] = None,
    dead: Annotated[bool, typer.Option("--dead", help="Only dead letters: failed tasks of events.")] = False,
    limit: int = 20,
    json: Json = False,
) -> None:
    """List tasks, newest first."""
    with SyncClient() as client:
        found = client.tasks(state=state, action=action, before=before, limit=limit, dead=dead)
    if json:
        return print_json({"tasks": found})
    rows = (
        (
            *(
                task.id,
                task.action,
                task.state,
                f"{task.created_at.astimezone():%Y-%m-%d %H:%M:%S}",
                elapsed(task),
            ),
            task.error.code if task.error else task.blocked or task.step or "",
        )
        for task in found
    )
    return print_table(("TASK", "ACTION", "STATE", "CREATED", "TOOK", "NOTE"), rows)


def trace(
    task: Annotated[str, typer.Argument(help="A task's id.")],
    steps: Annotated[bool, typer.Option("--steps", help="Show what each step changed in the state.")] = False,
    json: Json = False,
) -> None:
    """Show a task's tree of steps, calls and events, with their timings."""
    if steps:
        return _history(task, json)
    with SyncClient() as client:
        tree = client.tree(task)
    if json:
        return print_json(tree)
    return print_table((f"TRACE {tree.trace_id}", "AT", "TOOK", ""), _rows(tree, tree.created_at, "", ""))


def _history(id: str, json: bool) -> None:
    with SyncClient() as client:
        task, history = client.get(id), client.steps(id)
        while history.next:
            page = client.steps(id, after=history.next)
            history.steps, history.next = history.steps + page.steps, page.next
    if json:
        return print_json(history)
    rows = [("", "" if index else "input", "", "", line) for index, line in enumerate(_fields(history.input))]
    for step in history.steps:
        at = f"+{duration(max(0, (step.started_at - task.created_at).total_seconds()))}"
        label = step.label + (f" (attempt {step.attempt})" if step.attempt > 1 else "")
        ending = f"failed: {step.error}" if step.error else "paused for an answer" if step.paused else ""
        first, *rest = _fields(step.change) or [ending]
        rows.append((str(step.number), label, at, duration(step.seconds), first))
        rows += [("", "", "", "", line) for line in rest]
    print_table(("#", "STEP", "AT", "TOOK", "CHANGE"), rows)
    print(plain(", ".join(filter(None, (task.state, task.error.code if task.error else None, task.blocked)))))
    return None if history.shows_changes else note("Only a token with mesh:admin sees what steps changed.")


def _fields(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [f"{name} = {short(each)}" for name, each in value.items()]
    return [] if value is None else [short(value)]


def short(value: Any) -> str:
    """A value on one line. `--json` gives it whole."""
    text = values.encode(value).decode()
    return text if len(text) <= _VALUE_CHARACTERS else f"{text[:_VALUE_CHARACTERS]}…"


def _rows(node: Tree | StepTime, origin: datetime, lead: str, indent: str) -> Iterator[tuple[str, ...]]:
    at = f"+{duration(max(0, (_start(node) - origin).total_seconds()))}"
    if isinstance(node, StepTime):
        yield f"{lead}· {node.name}", at, duration(node.seconds), ""
        return
    notes = (
        node.state,
        node.error and node.error.code,
        node.blocked,
        node.attempt > 1 and f"attempt {node.attempt}",
    )
    name = f"{node.event} → {node.action}" if node.event else node.action
    yield lead + name, at, elapsed(node), ", ".join(each for each in notes if each)
    parts: list[Tree | StepTime] = sorted([*node.steps, *node.children], key=_start)
    for part in parts:
        last = part is parts[-1]
        yield from _rows(
            part, origin, indent + ("└─ " if last else "├─ "), indent + ("   " if last else "│  ")
        )


def _start(node: Tree | StepTime) -> datetime:
    return node.started_at if isinstance(node, StepTime) else node.created_at
