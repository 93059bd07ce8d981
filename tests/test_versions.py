import asyncio

import pytest

from harness import parked, until


async def paused_on_version_1(mesh, client, name):
    old = mesh.run("versioned", NAME=name)
    task = await client.submit(f"{name}.refund", {"amount": 5}, wait=30)
    await parked(mesh, task)
    return old, task


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("renamed node", "no node 'approve'"),
        ("renamed field", "no state field 'amount'"),
        ("retyped field", "does not validate (amount"),
        ("wider join", "inputs of its node 'pay'"),
    ],
)
async def test_a_paused_task_waits_for_a_version_that_can_take_it(mesh, client, tag, change, reason):
    name = f"v{tag}"
    old, task = await paused_on_version_1(mesh, client, name)
    old.terminate()
    mesh.run("versioned", NAME=name, CHANGE=change)
    await client.answer(task.id, task.questions[0].id, True)

    async def explained():
        return reason in ((await client.get(task.id)).blocked or "")

    await until(explained)
    mesh.run("versioned", NAME=name)
    assert (await client.wait(task.id)).output["log"] == [True, "paid by 1"]


async def test_a_started_task_stays_with_its_version_while_that_has_an_instance(mesh, client, tag):
    name = f"v{tag}"
    _, task = await paused_on_version_1(mesh, client, name)
    mesh.run("versioned", NAME=name, CHANGE="harmless")
    tasks = [
        task,
        *await asyncio.gather(*(client.submit(f"{name}.refund", {"amount": 1}, wait=30) for _ in range(6))),
    ]
    for each in tasks:
        await parked(mesh, each)
        await client.answer(each.id, each.questions[0].id, True)
    paid = [(await client.wait(each.id)).output["log"][-1] for each in tasks]
    assert paid == [f"paid by {each.version.partition('+')[0]}" for each in tasks]
    assert set(paid) == {"paid by 1", "paid by harmless"}


async def test_on_a_new_version_an_answer_holds_only_for_the_question_that_was_shown(mesh, client, tag):
    name = f"v{tag}"
    old, task = await paused_on_version_1(mesh, client, name)
    old.terminate()
    old.wait()
    await client.answer(task.id, task.questions[0].id, True)
    mesh.run("versioned", NAME=name, CHANGE="asks first")
    for shown, value in (("Which account?", "savings"), ("Approve?", False)):
        (question,) = (await client.wait(task.id, 30)).questions
        assert question.value == shown
        await client.answer(task.id, question.id, value)
    assert (await client.wait(task.id)).output["log"] == ["savings", False, "paid by asks first"]


async def test_a_subgraph_that_is_found_at_run_time_is_checked_when_it_is_entered(mesh, client, tag):
    name = f"v{tag}"
    old = mesh.run("versioned", NAME=name)
    task = await client.submit(f"{name}.delegate", {"amount": 5}, wait=30)
    await parked(mesh, task)
    old.terminate()
    mesh.run("versioned", NAME=name, CHANGE="renamed node")
    await client.answer(task.id, task.questions[0].id, True)

    async def explained():
        return "no node 'approve'" in ((await client.get(task.id)).blocked or "")

    await until(explained)
    mesh.run("versioned", NAME=name, CHANGE="harmless")
    assert (await client.wait(task.id)).output["log"] == [True, "paid by harmless"]
