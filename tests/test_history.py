"""A task's steps, and what each changed."""

import json

import pytest

from waypost import Error


@pytest.fixture
async def admin(mesh):
    mesh.start("historian")
    async with mesh.client("root", ["mesh:admin"]) as client:
        yield client


async def story(client, text="hi", **options):
    task = await client.submit("historian.story", {"text": text}, wait=60, **options)
    if task.questions:
        await client.answer(task.id, task.questions[0].id, "yes")
    return await client.wait(task.id)


async def test_each_step_has_its_node_times_and_change_in_plain_json(mesh, admin):
    task = await story(admin)
    async with mesh.http("root", ["mesh:admin"]) as http:
        page = (await http.get(f"/v1/tasks/{task.id}/steps")).json()
        assert "/v1/tasks/{id}/steps" in (await http.get("/openapi.json")).json()["paths"]
    price = {"amount": "1.10", "on": "2026-01-02", "password": "**********"}
    kept = {"price": price, "tags": ["a", "b"], "by": {"1": [2, 10**30]}, "$": "sign"}
    assert [(step["number"], step["path"], step["paused"], step["change"]) for step in page["steps"]] == [
        (1, ["typed"], False, {"kept": kept}),
        (2, ["check"], True, None),
        (3, ["check"], False, {"notes": ["yes"]}),
        (4, ["inner", "shout"], False, {"text": "HI"}),
        (5, ["inner"], False, {"text": "HI", "notes": ["yes"]}),
    ]
    assert (page["input"], page["next"]) == ({"text": "hi"}, None)
    assert (page["steps"][0]["attempt"], page["steps"][-1]["attempt"]) == (1, task.attempt)
    assert all(step["started_at"] and step["seconds"] > 0 for step in page["steps"])


async def test_pages_join_up(admin):
    task, steps, after = await story(admin), [], 0
    while after is not None:
        page = await admin.steps(task.id, after=after, limit=2)
        steps, after = steps + page.steps, page.next
    assert len(steps) == 5 and steps == (await admin.steps(task.id)).steps


async def test_a_page_ends_early_when_its_changes_are_large(admin):
    task = await admin.submit("historian.large", wait=None)
    first = await admin.steps(task.id)
    rest = await admin.steps(task.id, after=first.next)
    assert [[step.name for step in page.steps] for page in (first, rest)] == [["a", "b"], ["c"]]
    assert all(len(step.change["text"]) == 3 * 2**20 for step in first.steps + rest.steps)


async def test_a_failed_step_has_its_code_and_a_function_is_one_step(admin):
    failed = (await admin.steps((await story(admin, "bad")).id)).steps[-1]
    assert (failed.name, failed.error, failed.change) == ("check", "refused", None)
    task = await admin.submit("historian.double", {"number": 4}, wait=None)
    assert [(step.name, step.change) for step in (await admin.steps(task.id)).steps] == [
        ("double", {"return": 8})
    ]


async def test_a_caller_sees_its_input_and_steps_but_nowhere_what_the_output_leaves_out(mesh, admin, tag):
    async with mesh.client() as alice, mesh.http() as http:
        task = await story(alice, thread=tag)
        page = await alice.steps(task.id)
        paths = (
            f"threads/historian/{tag}",
            *(f"tasks/{task.id}/{each}" for each in ("steps", "tree", "updates")),
        )
        replies = [(await http.get(f"/v1/{path}")).raise_for_status().text for path in paths]
    assert (page.input, page.shows_changes) == ({"text": "hi"}, False)
    assert [step.change for step in page.steps] == [None] * 5
    assert "2026-01-02" in repr(await admin.steps(task.id))
    assert not [text for text in replies if "2026-01-02" in text]


async def test_an_operator_sees_steps_without_values_and_a_stranger_nothing(mesh, admin):
    tasks = [await story(admin), await admin.submit("historian.double", {"number": 4}, wait=None)]
    async with mesh.client("olive", ["mesh:operate"]) as operator, mesh.client("bob") as stranger:
        for task in tasks:
            page = await operator.steps(task.id)
            assert page.steps and not page.shows_values and page.input is None
            assert all(step.change is None for step in page.steps)
            with pytest.raises(Error, match="not_found"):
                await stranger.steps(task.id)


async def test_trace_shows_each_steps_change(mesh, admin):
    task = await story(admin)
    lines = [line.split() for line in mesh.cli("trace", task.id, "--steps").stdout.splitlines()]
    assert lines[1] == ["input", "text", "=", '"hi"'] and lines[-1] == ["completed"]
    assert lines[3][-4:] == ["paused", "for", "an", "answer"]
    assert lines[5][:2] + lines[5][-3:] == ["4", "inner/shout", "text", "=", '"HI"']
    assert len(json.loads(mesh.cli("trace", task.id, "--steps", "--json").stdout)["steps"]) == 5
