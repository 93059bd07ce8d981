"""Today's code opens the mesh that each release stored, and all its work goes on. `make.py` stores one."""

import json
import shutil
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import asyncpg
import pytest

from harness import Mesh
from stored.dumps import DATABASES, dump, url_of
from stored.keeper import NAP
from waypost import Client, Error, File
from waypost_finance.database import open_database

HERE = Path(__file__).parent
RELEASES = sorted(each.parent for each in HERE.glob("*/told.json"))
PAYMENT = {"payment_id": "p1"}


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_stored_mesh_opens_and_goes_on(release, tmp_path):
    told = json.loads((release / "told.json").read_text())
    shutil.copy(release / "master.secret", tmp_path)
    shutil.copytree(release / "files", tmp_path / "files")
    # The rows keep the times at which they were written, so nothing since 1970 may expire.
    with Mesh(tmp_path, WAYPOST_RETENTION_DAYS=str(time.time() // 86_400)) as mesh:
        new = await schemas(mesh)
        await restore(mesh, release)
        assert await schemas(mesh) == new, "The schema has changed without a migration."

        mesh.cli("check", HERE / "keeper.py")
        mesh.run(HERE / "keeper.py")
        mesh.run("finance")
        async with mesh.client() as alice, mesh.client("admin", ["mesh:admin"]) as admin:
            await controls_hold(mesh, admin, told)
            await data_is_there(alice, admin, told)
            await refunds_are_paid_once(alice, admin, told)
            await tasks_go_on(mesh, alice, told)


async def schemas(mesh):
    async with open_database(url_of(mesh, "finance")):
        return "".join(dump(mesh, database, "--schema-only") for database in DATABASES).splitlines()


async def restore(mesh, release):
    mesh.kill("registry")
    for database in DATABASES:
        await mesh.sql(f"drop database {database} with (force)", database="postgres")
        await mesh.sql(f"create database {database}", database="postgres")
        # Functions come before the tables that they use.
        connection = await asyncpg.connect(
            url_of(mesh, database), server_settings={"check_function_bodies": "off"}
        )
        await connection.execute((release / f"{database}.sql").read_text("utf-8"))
        await connection.close()
    mesh.cli("up")


async def controls_hold(mesh, admin, told):
    audit = [[each.id, each.actor, each.act, each.what] for each in await admin.audit(limit=100)]
    assert [each for each in told["audit"] if each not in audit] == []
    assert [(each.name, each.value) for each in await admin.flags("keeper")] == [("discount", 5)]
    (rollout,) = await admin.rollouts("keeper")
    assert rollout.state == "promoted"
    with pytest.raises(Error, match="revoked"):
        async with Client(mesh.url, mesh.token("mallory", iat=told["began"])) as mallory:
            await mallory.tasks()


async def data_is_there(alice, admin, told):
    stamp = await alice.submit("keeper.stamp", {"text": "once"}, key="stamp", wait=30)
    assert (stamp.id, stamp.output) == (told["tasks"]["stamp"], told["stamp"])
    assert await alice.files.read(File(file_id=told["file"])) == "发票".encode()
    assert (await alice.call("keeper.note", {"new": "new"}))["old"] == {"text": "old"}

    await alice.call("keeper.chat", {"messages": [{"role": "user", "content": "two"}]}, thread="chat")
    messages = (await alice.thread("keeper", "chat")).values["messages"]
    assert [each["content"] for each in messages] == ["one", "one", "two", "one two"]

    assert (await alice.publish("keeper.ordered", {"order": 7}, key="ordered")).id == told["event"]
    event = await anext(admin.listen("keeper.ordered", after=0))
    assert (event.id, event.data) == (told["event"], {"order": 7})


async def refunds_are_paid_once(alice, admin, told):
    small = PAYMENT | {"amount": "30", "reason": "late"}
    # The mesh knows the key from its first caller. From another, only the ledger does.
    for caller in (alice, admin):
        assert await caller.call("finance.refund", small, key="small") == told["refund"]
    large = await alice.get(told["tasks"]["large"])
    await admin.answer(large.id, large.questions[0].id, True)
    assert (await output(alice, large.id))["approved_by"] == "admin"
    payment = await alice.call("finance.payment", PAYMENT)
    assert [each["amount"] for each in payment["refunds"]] == ["30.00", "2000.00"]


async def tasks_go_on(mesh, alice, told):
    tasks = told["tasks"]
    assert (await output(alice, tasks["queued"])).startswith("queued ")

    (question,) = (await alice.get(tasks["claim"])).questions
    assert question.value == told["question"]
    await alice.answer(tasks["claim"], question.id, "again")
    assert await output(alice, tasks["claim"]) == {
        "log": ["read", "approve", "pay"],
        "held": told["question"] | {"answers": ["yes", "again"], "changed": [], "scan": "发票"},
    }
    assert "  same" in mesh.cli("replay", HERE / "keeper.py", tasks["claim"]).stdout

    await alice.publish("keeper.shipped", {"order": 7})
    assert await output(alice, tasks["watch"]) == {"order": 7}

    if time.time() < told["began"] + NAP.total_seconds():
        assert (await alice.get(tasks["nap"])).state == "waiting"
    mesh.advance(NAP)
    assert await output(alice, tasks["nap"]) == "awake"


async def output(client, id):
    task = await client.wait(id, 30)
    assert task.state == "completed", task
    return task.output


def test_this_release_has_a_stored_mesh_and_the_script_leaves_it_alone():
    assert (HERE / version("waypost")).is_dir(), "Store one with `python tests/stored/make.py`."
    done = subprocess.run([sys.executable, HERE / "make.py"], capture_output=True, text=True)
    assert done.returncode and "write a migration" in done.stderr
