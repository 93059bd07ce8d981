"""Backups, made and restored with the very commands in docs/operating.md."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from deployed.servers import BULK, program
from harness import Mesh, parked, until
from waypost import Client

pytestmark = pytest.mark.outside

PAYMENT = {"payment_id": "p1"}


def run_documented(title, mesh, folder):
    page = (Path(__file__).parents[2] / "docs" / "operating.md").read_text()
    script = re.search(rf"```sh\n# {title}\n(.*?)```", page, re.DOTALL)[1]
    path = [Path(sys.executable).parent, Path(program("pg_dump")).parent, os.environ["PATH"]]
    env = mesh.env | {"PATH": os.pathsep.join(map(str, path))}
    done = subprocess.run(["bash", "-euc", script], env=env, cwd=folder, capture_output=True, text=True)
    assert not done.returncode, done.stderr


async def request(client, key):
    """A refund, and a key for some other outside effect, taken by a child of the request."""
    refund = await client.submit(
        "finance.refund", PAYMENT | {"amount": "30", "reason": key}, key=key, wait=None
    )
    child = await client.call("probe.forward", {"action": "probe.record", "input": {"tag": key}}, key=key)
    return refund.id, refund.result()["refund_id"], child["effect"]


class Story:
    async def before_the_backup(self, mesh):
        async with mesh.client() as client:
            await client.call("finance.record_payment", PAYMENT | {"amount": "100", "currency": "CNY"})
            self.early = await request(client, "early")
            self.file = await client.files.write(b"quiet", "a.txt")
            await client.call("bulk.remember", {"notes": ["one"]}, thread="t")
            self.asking = await client.submit("bulk.keep", {"text": "abc"}, wait=30)
            await parked(mesh, self.asking)

    async def after_the_backup(self, mesh):
        async with mesh.client() as client:
            self.late = await request(client, "late")
        self.token = mesh.token()

    async def after_the_restore(self, mesh):
        async with Client(mesh.url, self.token) as client:
            assert await client.files.read(self.file) == b"quiet"
            assert await client.call("bulk.remember", {"notes": ["two"]}, thread="t") == {
                "notes": ["one", "two"]
            }
            (question,) = await client.questions()
            await client.answer(self.asking.id, question.id, True)
            assert (await client.wait(self.asking.id)).output == 3

            assert await request(client, "early") == self.early
            task, *effects = await request(client, "late")
            assert task != self.late[0]
            assert effects == list(self.late[1:])
            paid = await client.call("finance.payment", PAYMENT)
            assert (paid["refunded"], len(paid["refunds"])) == ("60.00", 2)


async def test_a_copy_of_the_local_mesh_opens_whole_elsewhere(tmp_path, new_database):
    story, ledger = Story(), await new_database()

    def start_agents(mesh):
        for target in ("probe", BULK):
            mesh.run(target)
        # The ledger stands for the world outside, which no restore turns back.
        token = mesh.token("agent:finance", agent="finance")
        mesh.run("finance", WAYPOST_FINANCE_DATABASE_URL=ledger, WAYPOST_URL=mesh.url, WAYPOST_TOKEN=token)

    with Mesh(tmp_path / "old") as old:
        start_agents(old)
        await story.before_the_backup(old)
        run_documented("Back up the local mesh", old, tmp_path)
        await story.after_the_backup(old)
    shutil.rmtree(old.home)

    new = Mesh(tmp_path / "new")
    try:
        run_documented("Restore the local mesh", new, tmp_path)
        start_agents(new)
        await story.after_the_restore(new)
    finally:
        new.__exit__()


async def test_a_dump_of_a_running_mesh_opens_whole_in_a_new_database(tmp_path, deploy, new_database):
    story, ledger = Story(), await new_database()

    def start_agents(mesh):
        for target, name in (("probe", "probe"), ("flow", "flow"), (BULK, "bulk")):
            mesh.agent(target, name)
        mesh.agent("finance", "finance", WAYPOST_FINANCE_DATABASE_URL=ledger)

    old = await deploy()
    start_agents(old)
    await story.before_the_backup(old)
    async with old.client() as client:
        running = await client.submit("flow.steps", {"tag": "a"})
        await until(lambda: len(old.journal("a")) == 2)
        run_documented("Back up", old, tmp_path)
        old.release("a")
        await client.wait(running.id)
    _, *steps_after_the_checkpoint = old.journal("a")
    await story.after_the_backup(old)
    old.__exit__()
    shutil.rmtree(old.home)

    new = await deploy(0)
    run_documented("Restore", new, tmp_path)
    new.add_replicas(1)
    start_agents(new)
    await story.after_the_restore(new)
    new.release("a")
    async with new.client() as client:
        assert (await client.wait(running.id)).output["log"] == ["first", "second", "third"]
    # The second step notes its `ctx.key()`.
    assert new.journal("a") == steps_after_the_checkpoint
