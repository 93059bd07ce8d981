import json

import pytest

from harness import Mesh, until
from waypost import Error

TABLES = (
    "tasks runnable updates checkpoints waits questions events threads turns items files file_grants garbage"
)


async def leftovers(mesh):
    tables = [table for table in TABLES.split() if await mesh.sql(f"select from {table} limit 1")]
    return tables + ["objects"] * any((mesh.home / "files").iterdir())


async def use_everything(mesh, client):
    file = await client.files.write(b"quiet", "a.txt")
    await client.call("probe.shout_through", {"file": file})
    await client.call("probe.announce", {"event": "parcel.sent", "data": {"tag": "a"}})
    await client.publish("parcel.sent", {"tag": "a"})
    await client.call("styles.remember", {"tag": "a", "count": 1}, thread="t")
    await until(lambda: len(mesh.journal("a")) == 4)


async def test_erasing_a_subject_leaves_nothing_of_it_and_all_of_the_others(tmp_path):
    with Mesh(tmp_path) as mesh:
        for agent in ("probe", "styles"):
            mesh.run(agent)
        async with mesh.client() as alice, mesh.client("bob") as bob:
            await use_everything(mesh, alice)
            await alice.submit("styles.tally", {"then": "ask"}, thread="asking", wait=30)
            kept = await bob.submit(
                "probe.shout", {"file": await bob.files.write(b"quiet", "a.txt")}, wait=None
            )
            with pytest.raises(Error, match="forbidden"):
                await bob.erase("alice")

            erased = json.loads(mesh.cli("erase", "--subject", "alice", "--json").stdout)
            assert erased == {"trees": 6, "threads": 2, "files": 1, "events": 1, "items": 1, "remaining": 0}
            assert await bob.files.read((await bob.get(kept.id)).output) == b"QUIET"
            mesh.cli("erase", "--subject", "bob")
            assert await leftovers(mesh) == []


async def test_a_tree_expires_whole_after_its_last_task_ends_and_threads_stay(tmp_path):
    with Mesh(tmp_path, WAYPOST_RETENTION_DAYS=str(2 / 86_400)) as mesh:
        for agent in ("probe", "styles"):
            mesh.run(agent)
        async with mesh.client() as client:
            asking = await client.submit(
                "probe.forward", {"action": "styles.tally", "input": {"then": "ask"}}, wait=30
            )
            first = await client.submit("probe.echo", key="k", wait=None)
            await use_everything(mesh, client)

            async def only(*tables):
                return set(await leftovers(mesh)) <= set(tables)

            await until(
                lambda: only("tasks", "updates", "checkpoints", "waits", "questions", "threads", "items")
            )
            await client.answer(asking.id, asking.questions[0].id, True)
            assert (await client.wait(asking.id)).state == "completed"
            await until(lambda: only("threads", "items"))
            assert (await client.thread("styles", "t")).values["count"] == 1
            assert (await client.submit("probe.echo", key="k")).id != first.id


async def test_tasks_and_files_are_deleted_only_when_no_work_needs_them(mesh, probe, client, http, tag):
    running = await client.submit(
        "probe.forward", {"action": "probe.record", "input": {"tag": tag, "hold": True}}
    )
    assert (await http.delete(f"/v1/tasks/{running.id}")).status_code == 409
    mesh.release(tag)
    await client.wait(running.id)
    (child,) = (await client.tree(running.id)).children
    assert running.id in (await http.delete(f"/v1/tasks/{child.id}")).json()["error"]["message"]
    assert (await http.delete(f"/v1/tasks/{running.id}")).status_code == 200
    assert (await http.get(f"/v1/tasks/{child.id}")).status_code == 404

    given = await client.files.write(tag.encode(), "a.txt")
    made = await client.call("probe.shout", {"file": given})
    async with mesh.client("bob") as bob:
        for file in (given, made):
            with pytest.raises(Error, match="not_found"):
                await bob.files.delete(file)
            await client.files.delete(file)
            with pytest.raises(Error, match="not_found"):
                await client.files.read(file)


async def test_the_master_secret_can_be_changed(tmp_path):
    with Mesh(tmp_path) as mesh:
        async with mesh.client() as client:
            file = await client.files.write(b"kept", "a.txt")
        mesh.cli("down")
        secret = tmp_path / "master.secret"
        old = secret.read_text()
        secret.write_text("a new secret that is long enough to be one\n")
        assert "WAYPOST_PREVIOUS_MASTER_SECRET" in mesh.cli("up", check=False).stderr
        mesh.cli("up", env={"WAYPOST_PREVIOUS_MASTER_SECRET": old})
        mesh.cli("down")
        mesh.cli("up")
        async with mesh.client() as client:
            assert await client.files.read(file) == b"kept"
