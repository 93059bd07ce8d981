import os
import shutil

import pytest

from chaos import checker, trial
from chaos.report import report

# Most of a run is spent starting processes, which a busy machine slows fivefold. The checker finds what is stuck.
pytestmark = [pytest.mark.outside, pytest.mark.timeout(900)]

# It still takes its locks, but lets any attempt through.
NO_FENCE = """
create or replace function fence(tasks uuid[], attempts integer[])
returns table (id uuid, attempt integer, stopping boolean)
language sql as $$
    select t.id, g.attempt, t.stop is not null
    from (select distinct * from unnest(tasks, attempts) as given (id, attempt)) as g join tasks as t using (id)
    order by t.id for no key update of t
$$
"""


@pytest.fixture(autouse=True)
def nats():
    if not shutil.which("nats-server"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nats-server is not installed.")


async def test_nothing_is_lost_doubled_or_stuck_after_each_kind_of_fault(tmp_path):
    done = await trial.run(tmp_path, seed=1, tasks=2000)
    print(report(done))
    assert not any(done.findings.values())

    # The same records, each with something taken out, must not pass.
    next(request for request in done.history if request.kind == "order").outcome = None
    done.ledger["postings"].pop()
    effects = [line for line in done.effects if line["name"] != "review"]
    findings = checker.check(done.history, effects, done.ledger, [])
    assert findings[checker.STUCK] and findings[checker.UNBALANCED] and findings[checker.LOST]


@pytest.mark.parametrize("fence", ["on", "off"])
async def test_late_writes_double_effects_only_without_the_fence(tmp_path, fence):
    prepare = NO_FENCE if fence == "off" else None
    done = await trial.run(tmp_path, 1, 2000, plan=["delay writes"], mix={"quote": 1}, prepare=prepare)
    print(report(done))
    assert done.findings[checker.DOUBLED] if prepare else not any(done.findings.values())
