"""One run: steady load, one fault after another, and then the records for the checker."""

import asyncio
import contextlib
import json
import time
from dataclasses import dataclass, field
from random import Random

from chaos import checker, faults
from chaos.callers import MIX, Callers
from chaos.cluster import Cluster
from harness import Mesh, until
from waypost import Client

_WARM_UP_SECONDS = 2
_STUCK_SECONDS = 45
_LEDGER = {
    "payments": "select convert_from(payment_id, 'utf8') as payment_id, amount from payments",
    "refunds": "select convert_from(payment_id, 'utf8') as payment_id, refund_id::text, amount, "
    "approved_by is not null as approved from refunds",
    "postings": "select account, amount from postings",
}


@dataclass
class Trial:
    history: list
    recoveries: list = field(default_factory=list)
    """The name of each fault, and the seconds that it held up the request that it held up longest."""
    effects: list = field(default_factory=list)
    ledger: dict = field(default_factory=dict)
    tasks: int = 0
    findings: dict = field(default_factory=dict)


async def run(home, seed, tasks, *, plan=None, mix=MIX, prepare=None):
    """`plan` names the faults in place of the seeded ones, and the SQL in `prepare` is run before the load."""
    random, record = Random(seed), home / "effects.jsonl"
    plan = plan or faults.plan(random, tasks)
    async with contextlib.AsyncExitStack() as stack:
        mesh = stack.enter_context(Mesh(home, EFFECTS=str(record)))
        if prepare:
            await mesh.sql(prepare)
        cluster = await stack.enter_async_context(Cluster(mesh))
        tokens = (mesh.token(), mesh.token(), mesh.token("approver", ["finance:approve"]))
        *clients, approver = [
            await stack.enter_async_context(Client(cluster.url(index % 2), token, patience=120))
            for index, token in enumerate(tokens)
        ]
        callers = Callers(clients, approver, Random(f"load {seed}"), mix)
        trial = Trial(callers.history)

        injecting = asyncio.create_task(_inject(cluster, plan, random, trial))
        rate = tasks / (_WARM_UP_SECONDS + sum(faults.FAULTS[name].seconds for name in plan))
        start = time.monotonic()
        while not injecting.done() or (not injecting.exception() and len(trial.history) < tasks):
            while len(trial.history) < (time.monotonic() - start) * rate:
                callers.start_one()
            await asyncio.sleep(0.02)
        await injecting
        await callers.finish(_STUCK_SECONDS)

        mailed = {line["request"] for line in _read(record)}
        await callers.settle(lambda request: request.key in mailed)
        await callers.repeat_all()
        unended = await _unended(mesh)
        trial.effects = _read(record)
        for table, query in _LEDGER.items():
            trial.ledger[table] = list(map(dict, await mesh.sql(query, database="finance")))
        ((trial.tasks,),) = await mesh.sql("select count(*) from tasks")
    trial.findings = checker.check(trial.history, trial.effects, trial.ledger, unended)
    return trial


async def _inject(cluster, plan, random, trial):
    await asyncio.sleep(_WARM_UP_SECONDS)
    for name in plan:
        start = time.monotonic()
        victim = await faults.FAULTS[name].inject(cluster, random)
        exposed = [each for each in trial.history if not each.ended or each.ended > start]
        # The next fault waits, so that each delay has one cause. What never ends is for the checker.
        with contextlib.suppress(AssertionError):
            await until(lambda exposed=exposed: all(each.ended for each in exposed), _STUCK_SECONDS)
        seconds = max((each.ended or time.monotonic()) - max(start, each.started) for each in exposed)
        trial.recoveries.append((name, seconds))
        print(f"{time.strftime('%X')} {name} ({victim}): recovered in {seconds:.1f} s", flush=True)


async def _unended(mesh):
    """Subscribers' tasks may outlast the request that led to them."""
    deadline = time.monotonic() + 10
    while (rows := await mesh.sql("select id, action, state from tasks where ended_at is null")) and (
        time.monotonic() < deadline
    ):
        await asyncio.sleep(0.2)
    return rows


def _read(record):
    return list(map(json.loads, record.read_text().splitlines()))
