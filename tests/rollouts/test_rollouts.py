import asyncio
import json

import pytest

from harness import parked, until
from rollouts.versions import call_until_rolled_back, declared, run_versions, spread, standing, version_status
from waypost import Error


async def test_a_share_is_sent_then_promoted_then_rolled_back(mesh, admin, name):
    await run_versions(mesh, name, None, "novel", SLOTS="2")

    async def spreads(calls=100):
        return [await spread(admin, f"{name}.{action}", calls) for action in ("work", "read")]

    shown = mesh.cli("rollout", name, "2", "--share", "20", "--manual").stdout
    assert "canary" in shown and "20%" in shown and "80%" in shown
    # The bounds are six standard deviations from the mean of 100.
    assert all(46 < each["2"] < 154 for each in await spreads(500))
    assert await admin.call(f"{name}.novelty") == "2"

    assert "holds no more work" in mesh.cli("rollout", name, "--promote").stdout
    assert await spreads() == [{"2": 100}] * 2

    rollout = json.loads(mesh.cli("rollout", name, "--rollback", "--json").stdout)
    assert [(declared(each["version"]), each["role"]) for each in rollout["versions"]] == [
        ("1", "stable"),
        ("2", "rolled_back"),
    ]
    assert await spreads() == [{"1": 100}] * 2
    with pytest.raises(Error, match="not_found"):
        await admin.call(f"{name}.novelty")

    await admin.clear_rollout(name)
    assert all(set(each) == {"1", "2"} for each in await spreads())
    acts = [entry.act for entry in await admin.audit(limit=1000) if entry.what == name]
    assert acts == ["clear rollout"]


@pytest.mark.parametrize("action", ["work", "read"])
async def test_a_failing_canary_is_rolled_back_with_an_event_and_an_audit_entry(mesh, admin, name, action):
    await run_versions(mesh, name, None, "fails")
    await admin.start_rollout(name, "2", share=10)
    rollout = await call_until_rolled_back(admin, name, action)
    assert rollout.reason.startswith(f"{name}.{action} failed ")
    assert await spread(admin, f"{name}.{action}") == {"1": 200}
    async for event in admin.listen("mesh.rolled_back", after=0):
        if event.data["agent"] == name:
            break
    assert (declared(event.data["version"]), event.data["reason"]) == ("2", rollout.reason)
    (entry,) = [each for each in await admin.audit(actor="mesh") if each.what.startswith(name)]
    assert entry.act == "rollback" and entry.what.endswith(rollout.reason)


async def test_a_slow_canary_is_rolled_back(mesh, admin, name):
    await run_versions(mesh, name, None, "slow", SLOTS="64")
    await admin.start_rollout(name, "2", share=40)
    assert " took over " in (await call_until_rolled_back(admin, name, "work")).reason


async def test_a_canary_that_keeps_crashing_is_rolled_back_on_a_few_calls_and_its_tasks_go_on(
    mesh, admin, name
):
    await run_versions(mesh, name, None)
    tasks = []
    for life in range(3):
        canary = await asyncio.to_thread(mesh.run, "shipped", NAME=name, VERSION="2", FLAW="dies")
        if not life:
            await admin.start_rollout(name, "2", share=50)
        tasks += await asyncio.gather(*(admin.submit(f"{name}.work", wait=None) for _ in range(60)))
        assert canary.wait() == 1
    assert {task.output for task in tasks} == {"1"}
    assert "3 of 3 calls (3 by losing" in (await call_until_rolled_back(admin, name, "work")).reason


async def test_missed_deadlines_count_as_failures_and_a_task_that_is_retried_counts_once(mesh, admin, name):
    await run_versions(mesh, name, "hangs", "hangs")
    await admin.start_rollout(name, "2", share=50)

    async def counts():
        versions = (await standing(admin, name)).versions
        return sum(each.failures for each in versions), sum(each.calls for each in versions)

    assert (await admin.submit(f"{name}.stubborn", wait=None)).attempt == 2
    for action in ("work", "read"):
        task = await admin.submit(f"{name}.{action}", deadline=0.5, wait=None)
        assert task.error.code == "deadline_exceeded"
    await admin.cancel((await admin.submit(f"{name}.work")).id)

    async def counted():
        failures, calls = await counts()
        return calls > failures

    await until(counted)
    assert await counts() == (3, 4)


@pytest.mark.parametrize("flaws", [(None, "refuses"), ("fails", "fails")])
async def test_refusals_and_failures_that_both_share_do_not_count_against_a_canary(mesh, admin, name, flaws):
    await run_versions(mesh, name, *flaws, SLOTS="2")
    await admin.start_rollout(name, "2", share=50)
    for _ in range(2):  # The second count comes in a later round than the verdict on the first.
        before = (await version_status(admin, name, "2")).calls
        calls = before + (await spread(admin, f"{name}.work", 300))["2"]

        async def counted(calls=calls):
            return (await version_status(admin, name, "2")).calls == calls

        await until(counted)
    assert (await standing(admin, name)).state == "canary"
    assert bool((await version_status(admin, name, "2")).failures) == (flaws[1] == "fails")


async def test_threads_stay_on_a_version_and_started_tasks_outlive_a_rollback(mesh, admin, name):
    await run_versions(mesh, name, None, None, GRAPHS="1")

    async def turns():
        calls = (admin.call(f"{name}.turn", thread=str(number)) for number in range(30))
        return [output["version"] for output in await asyncio.gather(*calls)]

    await admin.start_rollout(name, "2", share=50, automatic=False)
    first = await turns()
    assert set(first) == {"1", "2"}
    for share in (1, 99):
        await admin.start_rollout(name, share=share, automatic=False)
        assert await turns() == first

    async def paused_on_the_canary(action):
        while declared((task := await admin.submit(f"{name}.{action}", wait=30)).version) != "2":
            await admin.cancel(task.id)
        await parked(mesh, task)
        return task

    tasks = [await paused_on_the_canary(action) for action in ("confirm", "own_way")]
    await admin.roll_back(name)
    status = await version_status(admin, name, "2")
    assert (status.unfinished, status.threads, status.drained) == (2, first.count("2"), False)
    for task in tasks:
        await admin.answer(task.id, task.questions[0].id, True)
    # The stable version takes over what it can. Only the canary has the other task's node.
    assert [(await admin.wait(task.id)).output for task in tasks] == ["1", {"version": "2"}]
    assert await turns() == ["1"] * 30
    status = await version_status(admin, name, "2")
    assert (status.unfinished, status.threads, status.drained) == (0, 0, True)


async def test_who_takes_new_tasks_when_a_version_has_no_instance(mesh, admin, name):
    one, two, three = await run_versions(mesh, name, None, None, None)
    with pytest.raises(Error, match="Say which version"):
        await admin.start_rollout(name, "2", share=50)
    await admin.start_rollout(name, "2", share=50, stable="1")
    assert set(await spread(admin, f"{name}.work")) == {"1", "2"}
    await admin.roll_back(name)
    for forgetting in (admin.start_rollout(name, "3", share=5), admin.promote(name, "3")):
        with pytest.raises(Error, match=r"conflict: .*was rolled back"):
            await forgetting
    one.terminate()
    one.wait()
    assert await spread(admin, f"{name}.work", 20) == {"3": 20}

    # Tasks wait for a good version rather than go to one that was rolled back.
    three.terminate()
    three.wait()
    task = await admin.submit(f"{name}.work")

    async def explained():
        return "was rolled back" in ((await admin.get(task.id)).blocked or "")

    await until(explained)
    with pytest.raises(Error, match="unavailable"):
        await admin.call(f"{name}.read")
    await run_versions(mesh, name, None)
    assert (await admin.wait(task.id)).output == "1"

    await admin.start_rollout(name, "2", share=99)
    two.kill()
    assert await spread(admin, f"{name}.work", 20) == {"1": 20}


async def test_over_http_with_clear_refusals(mesh, name):
    await run_versions(mesh, name, None, None)
    path = f"/v1/rollouts/{name}"
    async with mesh.http("ci", [f"mesh:rollout:{name}"]) as ci, mesh.http("op", ["mesh:operate"]) as operator:
        for reply, status, words in (
            (await operator.put(path, json={"version": "2", "share": 5}), 403, "mesh:rollout:"),
            (await ci.get("/v1/rollouts"), 403, "mesh:operate"),
            (await operator.get("/v1/rollouts/nobody"), 404, "No agent"),
            (await ci.put(path, json={"version": "7", "share": 5}), 404, "It runs 1+"),
            (await ci.put(path, json={"version": "2", "share": 100}), 422, "share"),
            (await ci.put(path, json={"version": "2", "share": 5, "stable": "2"}), 409, "runs already"),
            (await ci.post(f"{path}/promote"), 409, "has no canary"),
            (await ci.post(f"{path}/rollback"), 409, "no rollout"),
        ):
            assert (reply.status_code, words in reply.text) == (status, True), reply.text
        assert (await ci.put(path, json={"version": "2", "share": 5})).json()["share"] == 5
        for act, state in (("promote", "promoted"), ("rollback", "rolled_back")):
            assert [(await ci.post(f"{path}/{act}")).json()["state"] for _ in range(2)] == [state] * 2
        listed = {each["agent"]: each for each in (await operator.get("/v1/rollouts")).json()["rollouts"]}
        assert declared(listed[name]["stable"]) == "1"
        assert (await ci.delete(path)).json()["state"] == "none"
        assert "/v1/rollouts/{agent}/promote" in (await ci.get("/openapi.json")).json()["paths"]
