"""Commands that act on tasks and on the mesh."""

from typing import Annotated

import typer

from waypost.cli.calling import parse_json
from waypost.cli.completing import TaskId, asking_task_ids, question_ids
from waypost.cli.output import Json, plain, print_json, print_table
from waypost.client.sync import SyncClient
from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Task

Limit = Annotated[int, typer.Option(help="How many to list at most.")]


def questions(limit: Limit = 50, json: Json = False) -> None:
    """List the open questions that you may answer."""
    with SyncClient() as client:
        found = client.questions(limit=limit)
    if json:
        return print_json({"questions": found})
    rows = ((q.task, q.id, q.action, q.requester, values.encode(q.value).decode()) for q in found)
    return print_table(("TASK", "QUESTION", "ACTION", "REQUESTER", "ASKS"), rows)


def answer(
    task: Annotated[
        str, typer.Argument(help="The id of the task that asks.", autocompletion=asking_task_ids)
    ],
    question: Annotated[str, typer.Argument(help="The question's id.", autocompletion=question_ids)],
    value: Annotated[str, typer.Argument(help="""The answer as JSON, such as true or '"blue"'.""")],
    json: Json = False,
) -> None:
    """Answer a question."""
    with SyncClient() as client:
        _report(
            client.answer(task, question, parse_json(value, "The answer (text needs JSON's quotes)")), json
        )


def cancel(task: TaskId, json: Json = False) -> None:
    """Ask a task, and the tasks that it called, to stop."""
    with SyncClient() as client:
        _report(client.cancel(task), json)


def retry(task: TaskId, json: Json = False) -> None:
    """Resume a failed task at its last checkpoint."""
    with SyncClient() as client:
        _report(client.retry(task), json)


def settle(
    task: TaskId,
    happened: Annotated[bool, typer.Option("--happened/--not-happened", help="If not, the task runs again.")],
    output: Annotated[str, typer.Option(help="The output that the task would have given, as JSON.")] = "null",
    json: Json = False,
) -> None:
    """Say what became of a task that failed as outcome_unknown."""
    with SyncClient() as client:
        _report(client.settle(task, happened=happened, output=parse_json(output, "--output")), json)


def erase(subject: Annotated[str, typer.Option(help="Whose data to erase.")], json: Json = False) -> None:
    """Cancel and delete a subject's tasks, threads, files, events and store items."""
    with SyncClient() as client:
        erased = client.erase(subject)
    if json:
        print_json(erased)
    else:
        print(
            f"Erased {erased.trees} trees of tasks, {erased.threads} threads, {erased.files} uploaded files, "
            f"{erased.events} events and {erased.items} store items."
        )
    if erased.remaining:
        raise Error(
            "conflict",
            f"{erased.remaining} could not be erased because work is still running. Run this again.",
        )


def revoke(
    token: Annotated[str | None, typer.Option(help="One token.")] = None,
    subject: Annotated[
        str | None, typer.Option(help="All tokens that this subject has been issued so far.")
    ] = None,
) -> None:
    """Revoke tokens on every replica."""
    with SyncClient() as client:
        client.revoke(token=token, subject=subject)


def audit(
    actor: Annotated[str | None, typer.Option(help="Only what this caller did.")] = None,
    before: Annotated[str | None, typer.Option(help="Only entries older than this one.")] = None,
    limit: Limit = 50,
    json: Json = False,
) -> None:
    """Show who called, answered, cancelled and erased what, newest first."""
    with SyncClient() as client:
        entries = client.audit(actor=actor, before=before, limit=limit)
    if json:
        return print_json({"entries": entries})
    rows = (
        (e.id, f"{e.at.astimezone():%Y-%m-%d %H:%M:%S}", e.actor, e.act, e.what, e.task or "")
        for e in entries
    )
    return print_table(("ENTRY", "AT", "ACTOR", "ACT", "WHAT", "TASK"), rows)


def _report(task: Task, json: bool) -> None:
    if json:
        print_json(task)
    else:
        print(plain(f"Task {task.id} is {task.state.replace('_', ' ')}. {task.blocked or ''}".strip()))
