"""Cancel, deadlines, retries, retry and settle."""

import asyncio

import pytest

from harness import AGENTS, parked, until
from waypost import Error

pytestmark = pytest.mark.usefixtures("asker")


async def test_cancel_passes_down_and_interrupts_the_running_step(mesh, client, http, tag):
    root = await client.submit("asker.through", {"action": "asker.interruptible", "input": {"tag": tag}})
    await until(lambda: mesh.journal(tag))
    assert (await http.post(f"/v1/tasks/{root.id}/cancel")).json()["state"] == "canceled"
    await until(lambda: mesh.journal(tag) == ["started", "interrupted"])
    assert [child.state for child in (await client.tree(root.id)).children] == ["canceled"]
    assert [update.task async for update in client.updates(root.id)][-1].error.code == "canceled"


async def test_a_queued_task_and_one_that_awaits_an_answer_stay_cancelled(mesh, client, tag):
    name = f"c{tag}"
    mesh.run("asker", NAME=name, SLOTS="1")
    asking = await client.submit(f"{name}.ask", {"tag": f"{tag}-ask"}, wait=30)
    running = await client.submit(f"{name}.interruptible", {"tag": tag})
    queued = await client.submit(f"{name}.nap", {"tag": f"{tag}-queued", "seconds": 0})
    assert "slot" in queued.blocked
    await parked(mesh, asking)
    for task in (asking, queued):
        assert (await client.cancel(task.id)).state == "canceled"
    with pytest.raises(Error, match="no longer open"):
        await client.answer(asking.id, asking.questions[0].id, True)
    mesh.release(tag)
    await client.wait(running.id)
    assert (await client.cancel(running.id)).state == "completed"
    await client.call(f"{name}.nap", {"tag": tag, "seconds": 0})
    assert mesh.journal(f"{tag}-queued") == []


@pytest.mark.parametrize(("then", "state"), [("", "completed"), ("call", "canceled"), ("ask", "canceled")])
async def test_a_payment_under_way_goes_on_to_its_end_or_its_next_wait(mesh, client, tag, then, state):
    task = await client.submit("asker.pay", {"tag": tag, "then": then}, key=tag)
    await until(lambda: mesh.journal(tag))
    asked = await client.cancel(task.id)
    assert (asked.state, "asked to stop" in asked.blocked) == ("running", True)
    mesh.release(tag)
    assert (await client.wait(task.id)).state == state
    assert mesh.journal(tag) == ["paying"]


async def test_only_a_tasks_caller_may_change_its_course(mesh, client, tag):
    task = await client.submit("asker.ask", {"tag": tag})
    for scopes, code in ((["*"], "not_found"), (["mesh:operate"], "forbidden")):
        async with mesh.client("mallory", scopes) as other:
            for act in (other.cancel, other.retry, other.delete):
                with pytest.raises(Error, match=code):
                    await act(task.id)


async def test_a_deadline_ends_a_tree(mesh, client, tag):
    input = {"action": "asker.ask", "input": {"tag": tag}}
    root = await client.submit("asker.through", input, deadline=1, wait=None)
    assert (root.state, root.error.code) == ("failed", "deadline_exceeded")
    assert [child.state for child in (await client.tree(root.id)).children] == ["canceled"]


async def test_retries_repeat_a_crash_a_bounded_number_of_times(client, tag):
    mended, broken = await asyncio.gather(
        client.submit("asker.flaky", {"tag": f"{tag}-a", "failures": 2}, wait=None),
        client.submit("asker.flaky", {"tag": f"{tag}-b", "failures": 9}, wait=None),
    )
    assert (mended.output, broken.error.code, broken.attempt) == (3, "internal", 3)


async def test_retry_resumes_at_the_checkpoint_with_the_child_that_made_it_fail(mesh, client, tag):
    task = await client.submit("asker.pipeline", {"tag": tag}, wait=None)
    assert task.error.code == "down"
    before = [update async for update in client.updates(task.id)]
    mesh.cli("retry", task.id)
    assert (await client.wait(task.id)).output["answers"] == ["fallback", "mended"]
    assert (mesh.journal(tag), mesh.journal(f"{tag}-handled")) == (["optional"], ["ran"])
    after = [update async for update in client.updates(task.id)]
    assert [(each.number, each.data) for each in after[: len(before)]] == [
        (each.number, each.data) for each in before
    ]
    with pytest.raises(Error, match=r"conflict: .*completed"):
        await client.retry(task.id)


async def test_a_dead_letter_is_listed_and_can_be_retried(mesh, client, tag):
    (id,) = (await client.publish("asker.fragile", {"tag": tag})).tasks
    assert (await client.wait(id)).state == "failed"
    async with mesh.client("ops", ["mesh:operate"]) as operator:
        assert id in [task.id for task in await operator.tasks(dead=True)]
        await client.retry(id)
        assert (await client.wait(id)).output == "mended"
        assert id not in [task.id for task in await operator.tasks(dead=True)]


async def test_a_lost_attempt_of_an_at_most_once_action_waits_for_a_person(mesh, client, tag):
    name = f"m{tag}"
    doomed = mesh.run("asker", NAME=name)
    root = await client.submit("asker.through", {"action": f"{name}.mail", "input": {"tag": f"{tag}-a"}})
    unsent = await client.submit(f"{name}.mail", {"tag": f"{tag}-b"})
    await until(lambda: mesh.journal(f"{tag}-a") and mesh.journal(f"{tag}-b"))
    doomed.kill()
    mesh.run("asker", NAME=name)
    mesh.release(f"{tag}-b")
    assert {(await client.wait(task.id)).error.code for task in (root, unsent)} == {"outcome_unknown"}
    (child,) = (await client.tree(root.id)).children
    with pytest.raises(Error, match=r"conflict: .*settle"):
        await client.retry(child.id)
    with pytest.raises(Error, match=r"invalid_input: .*string"):
        await client.settle(child.id, happened=True)

    mesh.cli("settle", child.id, "--happened", "--output", '"sent after all"')
    await client.retry(root.id)
    await client.settle(unsent.id, happened=False)
    assert [(await client.wait(task.id)).output for task in (root, unsent)] == ["sent after all", "sent"]
    assert (mesh.journal(f"{tag}-a"), mesh.journal(f"{tag}-b")) == (["mailed"], ["mailed"] * 2)


async def test_a_task_that_kills_its_instances_fails_alone(mesh, client, tag):
    name = f"p{tag}"
    instance = mesh.run("asker", NAME=name)
    neighbours = [await client.submit(f"{name}.interruptible", {"tag": tag}) for _ in range(5)]
    poison = await client.submit(f"{name}.poison", {"tag": f"{tag}-poison"})
    while not (poison := await client.wait(poison.id, 0.1)).ended:
        if len(mesh.journal(f"{tag}-poison")) >= 2:
            mesh.release(tag)
        if instance.poll() is not None:
            instance = mesh.spawn("run", AGENTS / "asker.py", ready="", NAME=name)
    assert (poison.error.code, poison.attempt) == ("crashed", 5)
    assert "5 attempts" in poison.error.message
    if instance.poll() is not None:
        mesh.run("asker", NAME=name)
    assert {(await client.wait(task.id)).state for task in neighbours} == {"completed"}


async def test_an_at_most_once_action_that_crashes_is_settled_and_never_retried(client, tag):
    task = await client.submit("asker.mail_and_crash", {"tag": tag}, wait=None)
    assert task.error.code == "outcome_unknown"
    with pytest.raises(Error, match="conflict"):
        await client.retry(task.id)
    assert (await client.settle(task.id, happened=True)).state == "completed"


async def test_cancelling_a_failed_task_stops_the_children_that_it_left(mesh, client, tag):
    root = await client.submit("asker.abandon", {"tag": tag}, wait=30)
    mesh.release(tag)
    assert (await client.wait(root.id)).state == "failed"
    await client.cancel(root.id)
    assert [child.state for child in (await client.tree(root.id)).children] == ["canceled"]


async def test_a_payment_that_was_answered_but_has_not_resumed_can_be_cancelled(mesh, client, tag):
    instance = mesh.run("asker", NAME=f"c{tag}")
    mesh.release(tag)
    task = await client.submit(f"c{tag}.pay", {"tag": tag, "then": "ask"}, key=tag, wait=30)
    await parked(mesh, task)
    instance.terminate()
    instance.wait()
    await client.answer(task.id, task.questions[0].id, True)
    assert (await client.cancel(task.id)).state == "canceled"


@pytest.mark.parametrize(("options", "timeout"), [({"deadline": 1}, None), ({}, 1.5)])
async def test_retry_recovers_from_a_deadline_and_from_a_question_that_timed_out(
    client, tag, options, timeout
):
    input = {"action": "asker.ask", "input": {"tag": tag, "timeout": timeout}}
    root = await client.submit("asker.through", input, wait=None, **options)
    assert root.state == "failed"
    await client.retry(root.id)
    (question,) = (await client.wait(root.id, 30)).questions
    await client.answer(root.id, question.id, "late")
    assert (await client.wait(root.id)).output["value"] == "late"
