"""The demo uses only what any user has: the `waypost` command and the SDK."""

import asyncio
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from waypost import Client, Error, Task, Tree
from waypost_demo import specimens

_AGENTS = "prereview,policy,report,finance"
_PATIENCE_SECONDS = 300
_WAYPOST = (sys.executable, "-P", "-m", "waypost")
# Nobody could find this mesh to stop it. The input closes however the demo ends, as when its terminal is closed.
_UNDERTAKER = ("sh", "-c", 'read _; home=$1; shift; "$@" down; rm -rf "$home"', "sh")


def tell() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    home = tempfile.mkdtemp(prefix="waypost-demo-")
    # Only the settings that find PostgreSQL carry over, so that the demo never touches a real mesh.
    kept = {name: value for name, value in os.environ.items() if not name.startswith("WAYPOST_")}
    settings = kept | {"WAYPOST_HOME": home, "WAYPOST_POSTGRES": os.environ.get("WAYPOST_POSTGRES", "")}

    def waypost(*arguments: str) -> str:
        done = subprocess.run([*_WAYPOST, *arguments], env=settings, stdout=subprocess.PIPE, text=True)
        if done.returncode:
            raise Error("unavailable", f"`waypost {arguments[0]}` failed, so the demo stops.")
        return done.stdout.rstrip()

    undertaker = [*_UNDERTAKER, home, *_WAYPOST]
    with subprocess.Popen(
        undertaker, env=settings, stdin=subprocess.PIPE, start_new_session=True
    ) as stopping:
        try:
            _heading("Starting PostgreSQL, a registry and four agents")
            mesh = json.loads(waypost("up", "--port", "0", "--agents", _AGENTS, "--json"))
            print(f"Running at {mesh['url']}: {', '.join(mesh['pids'])}")
            asyncio.run(_story(mesh["url"], waypost))
        finally:
            _heading("Stopping")
            stopping.communicate()


async def _story(url: str, waypost: Callable[..., str]) -> None:
    scopes = [f"--scope={each}" for each in ("prereview:write", "finance:write", "finance:read")]
    async with Client(url, waypost("token", "--subject", "counter", *scopes)) as client:
        application = await _apply(client)
        await _refund(client)
    _heading("The application's trace")
    print(waypost("trace", application))


async def _apply(client: Client) -> str:
    _heading("An application: prereview → policy → report, joined by events")
    papers = {
        "licence": await client.files.write(specimens.licence(), "licence.png"),
        "id_card": await client.files.write(specimens.id_card(), "id-card.png"),
        "business": json.loads(Path(__file__).with_name("business.json").read_bytes()),
    }
    async for update in client.stream("prereview.review", papers):
        if update.kind == "progress":
            print(f"  {update.data['message']}")
    review = update.task
    assert review
    if (verdict := review.result())["verdict"] != "passed":
        raise Error("returned", f"The specimens did not pass: {verdict['reasons']}")
    print("prereview: passed")

    matching = await _started_by(client, review)
    print(
        "policy: "
        + ", ".join(
            f"{count} {status.replace('_', ' ')}" for status, count in matching.output["counts"].items()
        )
    )
    report = await _started_by(client, matching)
    names = (Path(f"application{f'-{number}' if number > 1 else ''}.pdf") for number in itertools.count(1))
    path = await client.files.download(
        report.output["form"], next(name for name in names if not name.exists())
    )
    print(f"report: saved {path} ({path.stat().st_size:,} bytes)")
    return review.id


async def _started_by(client: Client, task: Task) -> Task:
    """The task that an ended task's event started, once it has completed."""
    tree: Tree = await client.tree(task.id)
    started = await client.wait(next(child.id for child in tree.children if child.event), _PATIENCE_SECONDS)
    if not started.ended:
        raise Error("timeout", f"{started.action} is still {started.state}. {started.blocked or ''}")
    started.result()
    return started


async def _refund(client: Client) -> None:
    _heading("A refund, sent twice under one key")
    await client.call(
        "finance.record_payment", {"payment_id": "order-1", "amount": "120.00", "currency": "CNY"}
    )
    refund = {"payment_id": "order-1", "amount": "30.00", "reason": "Damaged in transit"}
    for turn in ("first", "second"):
        paid = await client.call("finance.refund", refund, key="order-1-damaged")
        print(f"The {turn} request: refund {paid['refund_id']} of {paid['amount']}")
    payment = await client.call("finance.payment", {"payment_id": "order-1"})
    count = len(payment["refunds"])
    print(
        f"The ledger: {payment['amount']} paid, {payment['refunded']} refunded, in {count} refund{'s' * (count != 1)}"
    )


def _heading(text: str) -> None:
    print(f"\n== {text}", flush=True)
