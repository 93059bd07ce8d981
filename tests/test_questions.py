import asyncio
import json

import pytest

from harness import parked, until
from waypost import Client, Error

pytestmark = pytest.mark.usefixtures("asker")


async def next_question(client, task, *earlier):
    async def asked():
        return [each for each in (await client.get(task.id)).questions if each.id not in earlier]

    return (await until(asked))[0]


@pytest.mark.parametrize("value", [None, False, 0, "", {"a\0b": 2**64 + 1}])
async def test_an_answer_arrives_exactly_as_given(client, tag, value):
    """Through `ctx.ask` and through `interrupt`."""
    task = await client.submit("asker.ask", {"tag": tag}, wait=30)
    assert (task.state, task.questions[0].value) == ("input_required", {"tag": tag, "price": 0})
    await client.answer(task.id, task.questions[0].id, value)
    assert repr((await client.wait(task.id)).output) == repr({"value": value, "by": "alice"})

    task = await client.submit("asker.rounds", {"tag": tag}, wait=30)
    await client.answer(task.id, task.questions[0].id, value)
    await client.answer(task.id, (await next_question(client, task, task.questions[0].id)).id, True)
    assert repr((await client.wait(task.id)).output["answers"]) == repr([value, True])


async def test_an_answer_of_the_wrong_type_leaves_the_question_open(client, http, tag):
    reply = await http.post("/v1/actions/asker.ask", json={"tag": tag, "strict": True})
    task = reply.json()
    assert (reply.status_code, task["state"]) == (202, "input_required")
    for value in ("false", 0, None):
        refused = await http.post(
            f"/v1/tasks/{task['id']}/answer", json={"question": task["questions"][0]["id"], "value": value}
        )
        assert (refused.status_code, "boolean" in refused.text) == (422, True)
    await http.post(
        f"/v1/tasks/{task['id']}/answer", json={"question": task["questions"][0]["id"], "value": False}
    )
    assert (await client.wait(task["id"])).output["value"] is False


async def test_an_answer_is_never_a_truth_value(client):
    task = await client.submit("asker.careless", wait=30)
    await client.answer(task.id, task.questions[0].id, False)
    assert "TypeError" in (await client.wait(task.id)).error.message


async def test_each_round_of_a_loop_has_its_own_question_and_notice_across_restarts(mesh, client, tag):
    """A double click cannot answer the next round either."""
    name, asked = f"q{tag}", []
    instance = mesh.run("asker", NAME=name)
    task = await client.submit(f"{name}.rounds", {"tag": tag})
    for value in (False, False, True):
        asked.append((await next_question(client, task, *asked)).id)
        await parked(mesh, task)
        instance.kill()
        instance = mesh.run("asker", NAME=name)
        await client.answer(task.id, asked[-1], value)
        await client.answer(task.id, asked[-1], value)
        with pytest.raises(Error, match=r"conflict: .*already been answered"):
            await client.answer(task.id, asked[-1], not value)
    assert (await client.wait(task.id)).output["answers"] == [False, False, True]
    assert mesh.journal(tag) == ["ran"] * 3


async def test_parallel_branches_each_get_their_own_answer(mesh, client, http, tag):
    task = await client.submit("asker.both", {"tag": tag})
    await parked(mesh, task)
    questions = {each.value: each.id for each in (await client.get(task.id)).questions}
    assert len(set(questions.values())) == 2
    unnamed = await http.post(f"/v1/tasks/{task.id}/answer", json={"value": 1})
    assert (unnamed.status_code, "ambiguous" in unnamed.text) == (422, True)

    await client.answer(task.id, questions["right"], "R")
    await until(lambda: mesh.journal(tag).count("right") == 2)
    await parked(mesh, task)
    assert [each.id for each in (await client.get(task.id)).questions] == [questions["left"]]
    await client.answer(task.id, questions["left"], "L")
    assert sorted((await client.wait(task.id)).output["answers"]) == [["left", "L"], ["right", "R"]]
    assert mesh.journal(tag).count("right") == 2


async def test_two_interrupts_in_one_node_of_a_subgraph_are_asked_in_turn(mesh, client, tag):
    task = await client.submit("asker.nested", {"tag": tag}, wait=30)
    (first,) = task.questions
    await client.answer(task.id, first.id, 1)
    second = await next_question(client, task, first.id)
    await parked(mesh, task)
    await client.answer(task.id, second.id, 2)
    assert (first.value, second.value) == ("first", "second")
    assert (await client.wait(task.id)).output["answers"] == [1, 2]


async def test_a_childs_question_shows_on_the_root_and_both_are_parked(mesh, client, tag):
    root = await client.submit("asker.through", {"action": "asker.ask", "input": {"tag": tag}}, wait=30)
    (question,) = root.questions
    assert (root.state, question.action, question.task) == ("input_required", "asker.ask", root.id)
    assert question in await client.questions()
    await parked(mesh, root)
    assert "answer" in (await client.get(root.id)).blocked

    await client.answer(root.id, question.id, "yes")
    assert (await client.wait(root.id)).output == {"value": "yes", "by": "alice"}
    assert len((await client.tree(root.id)).children) == 1
    kinds = [
        update.data["state"] if update.kind == "state" else update.kind
        async for update in client.updates(root.id)
    ]
    assert kinds == [
        "running",
        "question",
        "input_required",
        "waiting",
        "queued",
        "running",
        "reset",
        "completed",
    ]


async def test_parking_is_not_an_exception_that_a_plain_function_can_swallow(mesh, client):
    task = await client.submit("asker.ask_in_a_thread", wait=30)
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, 7)
    assert (await client.wait(task.id)).output == 7


async def test_a_question_that_has_changed_is_asked_again(mesh, client, tag):
    task = await client.submit("asker.ask", {"tag": tag}, wait=30)
    await parked(mesh, task)
    (mesh.home / "journal" / f"{tag}-price").write_text("dearer\n")
    await client.answer(task.id, task.questions[0].id, "for the old price")
    again = await next_question(client, task, task.questions[0].id)
    assert again.value["price"] == 1
    await client.answer(task.id, again.id, "for the new price")
    assert (await client.wait(task.id)).output["value"] == "for the new price"


async def test_a_scoped_question_is_for_a_holder_who_had_no_part_in_the_request(mesh, client, tag):
    scope = f"approve:{tag}"
    input = {"action": "asker.ask", "input": {"tag": tag, "scope": scope}}
    root = await client.submit("asker.through", input, wait=30)
    (question,) = root.questions
    async with (
        mesh.client("carol", []) as outsider,
        mesh.client("agent:asker", [scope]) as involved,
        Client(mesh.url, mesh.token("agent:other", agent="other")) as agent,
        mesh.client("bob", [scope]) as approver,
    ):
        refusals = {client: "forbidden", involved: "forbidden", outsider: "not_found", agent: "not_found"}
        for refused, code in refusals.items():
            assert question.id not in [each.id for each in await refused.questions()]
            with pytest.raises(Error, match=code):
                await refused.answer(root.id, question.id, True)
        assert [(each.id, each.action, each.requester) for each in await approver.questions()] == [
            (question.id, "asker.ask", "alice")
        ]
        await approver.answer(root.id, question.id, True)
        assert (await client.wait(root.id)).output == {"value": True, "by": "bob"}
        assert (await approver.answer(root.id, question.id, True)).output is None
        with pytest.raises(Error, match="not_found"):
            await approver.get(root.id)


async def test_a_request_made_through_a_stream_cannot_be_approved_by_its_caller(mesh, client, tag):
    mesh.start("piper")
    request = {"action": "asker.ask", "input": {"tag": tag, "scope": f"approve:{tag}"}}
    outputs = asyncio.ensure_future(anext(pipe := client.pipe("piper.call", [request])))
    async with mesh.client("bob", [f"approve:{tag}"]) as approver:
        (question,) = await until(approver.questions)
        with pytest.raises(Error, match="forbidden"):
            await client.answer(question.task, question.id, True)
        await approver.answer(question.task, question.id, True)
    assert await outputs == {"value": True, "by": "bob"}
    await pipe.aclose()


async def test_a_cancel_does_not_deadlock_with_children_that_ask_and_are_answered(mesh, client, tag):
    log = mesh.home / "logs" / "postgres.log"
    before = log.read_text().count("deadlock detected")
    task = await client.submit("asker.each", {"action": "asker.ask", "inputs": [{"tag": tag}] * 150}, wait=30)
    answers = (client.answer(task.id, each.id, True) for each in task.questions)
    await asyncio.gather(client.cancel(task.id), *answers, return_exceptions=True)
    assert {child.state for child in (await client.tree(task.id)).children} <= {"canceled", "completed"}
    assert log.read_text().count("deadlock detected") == before


async def test_only_one_of_many_answers_counts(mesh, client, tag):
    task = await client.submit("asker.ask", {"tag": tag}, wait=30)
    results = await asyncio.gather(
        *(client.answer(task.id, task.questions[0].id, n) for n in range(10)), return_exceptions=True
    )
    (winner,) = (n for n, result in enumerate(results) if not isinstance(result, Error))
    assert (await client.wait(task.id)).output["value"] == winner


async def test_a_question_can_time_out(client, tag):
    task = await client.submit("asker.ask", {"tag": tag, "timeout": 0.5}, wait=30)
    assert (await client.wait(task.id)).error.code == "timeout"
    with pytest.raises(Error, match=r"conflict: .*no longer open"):
        await client.answer(task.id, task.questions[0].id, True)


@pytest.mark.parametrize(("value", "journal"), [(True, ["sent"]), (False, [])])
async def test_a_breakpoint_is_a_question(mesh, client, tag, value, journal):
    task = await client.submit("asker.breakpoint", {"tag": tag}, wait=30)
    assert task.questions[0].value == {"before": ["send"]}
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, value)
    assert (await client.wait(task.id)).state == ("completed" if value else "failed")
    assert mesh.journal(tag) == journal


async def test_questions_are_listed_and_answered_at_the_command_line(mesh, client, tag):
    task = await client.submit("asker.ask", {"tag": tag}, wait=30)
    env = {"WAYPOST_TOKEN": mesh.token()}
    assert task.questions[0].id in [
        each["id"] for each in json.loads(mesh.cli("questions", "--json", env=env).stdout)["questions"]
    ]
    mesh.cli("answer", task.id, task.questions[0].id, '"blue"', env=env)
    assert (await client.wait(task.id)).output["value"] == "blue"


@pytest.mark.parametrize("order", [("ask", "left"), ("left", "ask")])
async def test_an_interrupt_and_a_question_in_parallel_branches_are_open_together(mesh, client, tag, order):
    task = await client.submit("asker.mixed", {"tag": tag})
    await parked(mesh, task)
    questions = {each.value: each.id for each in (await client.get(task.id)).questions}
    for name in order:
        await parked(mesh, task)
        await client.answer(task.id, questions[name], name.upper())
    assert sorted((await client.wait(task.id)).output["answers"]) == [["ask", "ASK"], ["left", "LEFT"]]


async def test_a_subgraphs_breakpoint_is_never_skipped(mesh, client, tag):
    with pytest.raises(Error, match=r"invalid_state: .*interrupt_before"):
        await client.call("asker.hidden_breakpoint", {"tag": tag})
    assert mesh.journal(tag) == []


async def test_a_publisher_neither_sees_nor_answers_the_question_of_a_subscriber_that_does_not_share(
    mesh, client
):
    (id,) = (await client.publish("asker.hired")).tasks
    task = await client.wait(id, 30)
    assert (task.state, task.questions) == ("input_required", [])
    async with mesh.client("root", ["mesh:admin"]) as admin:
        (question,) = (await admin.get(id)).questions
        assert question not in await client.questions()
        with pytest.raises(Error, match="forbidden"):
            await client.answer(id, question.id, True)
        await admin.answer(id, question.id, False)
        assert (await admin.wait(id)).output is False
