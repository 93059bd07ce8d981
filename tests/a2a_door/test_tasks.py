"""Streams, questions, cancel, contexts and lists."""

import asyncio
from datetime import UTC, datetime

import pytest
from a2a import types as a2a
from a2a.utils import errors

from a2a_door.calling import at, output, script, state, value
from harness import parked, until


def summary(event):
    """A task's or a status's state with its words, or an artifact's name with its value."""
    if event.HasField("artifact_update"):
        artifact = event.artifact_update.artifact
        return artifact.artifact_id, value(artifact.parts[0])
    about = getattr(event, event.WhichOneof("payload"))
    return state(about), *(value(part) for part in about.status.message.parts)


async def test_a_stream_gives_the_task_its_progress_its_output_and_its_end(mesh, any_binding, tag):
    mesh.release(tag)
    events = [event async for event in any_binding.stream("work", tag)]
    assert events[0].HasField("task")
    assert list(map(summary, events[-3:])) == [("working", "Started"), ("output", "done"), ("completed",)]


async def test_a_read_only_skill_answers_and_streams_too(desk):
    assert output(await desk.send("look", {"steps": 2})) == 2
    assert [summary(event) async for event in desk.stream("look", {"steps": 0})] == [("completed",)]
    events = [summary(event) async for event in desk.stream("look", {"steps": 3})]
    assert events == [("working",), *[("working", "Looking")] * 3, ("output", 3), ("completed",)]


async def test_questions_are_answered_by_messages_to_the_task(any_binding, tag):
    task = await any_binding.send("interview", tag, id=tag)
    assert (state(task), value(task.status.message.parts[0])) == ("input_required", "Your name?")
    task = await any_binding.send(None, "42", task=task.id)
    assert value(task.status.message.parts[0]) == {"for": "42", "need": "age"}
    with pytest.raises(errors.InvalidParamsError, match="does not fit the question"):
        await any_binding.send(None, "old", task=task.id)
    task = await any_binding.send(None, "42", task=task.id, context=task.context_id)
    assert output(task) == {"name": "42", "age": 42}

    history = (await any_binding.get(task)).history
    said = [{"tag": tag}, "Your name?", "42", {"for": "42", "need": "age"}, 42]
    assert ([value(each.parts[0]) for each in history], history[0].message_id) == (said, tag)
    assert list((await any_binding.get(task, history_length=2)).history) == history[-2:]
    with pytest.raises(errors.UnsupportedOperationError):
        await any_binding.send(None, "More", task=task.id)


async def test_an_answer_that_is_sent_twice_does_not_answer_the_next_question(desk, tag):
    task = await desk.send("interview", tag)
    first, again = [await desk.send(None, "7", task=task.id, id="answer") for _ in range(2)]
    assert state(again) == "input_required" and again.status.message == first.status.message


async def test_a_stream_ends_at_a_question_and_a_subscription_goes_on(desk, tag):
    events = [event async for event in desk.stream("interview", tag)]
    assert summary(events[-1]) == ("input_required", "Your name?")
    task = events[0].task
    subscription = desk.subscribe(task)
    assert summary(await anext(subscription)) == ("input_required", "Your name?")
    second = ("input_required", {"for": "Ada", "need": "age"})
    assert [summary(event) async for event in desk.stream(None, "Ada", task=task.id)][-1] == second
    while summary(await anext(subscription)) != second:
        pass
    await desk.send(None, 36, task=task.id)
    ending = [("output", {"name": "Ada", "age": 36}), ("completed",)]
    assert [summary(event) async for event in subscription][-2:] == ending


@pytest.mark.parametrize("phase", ["submitted", "working", "input_required"])
async def test_a_cancelled_task_stays_so_and_its_streams_end(mesh, desk, tag, phase):
    if phase == "submitted":
        (agent := mesh.start(script("desk"))).terminate()
        await asyncio.to_thread(agent.wait)
    task = await desk.send("interview" if phase == "input_required" else "work", tag, return_immediately=True)
    if phase == "working":
        await until(lambda: mesh.journal(tag))
    elif phase == "input_required":
        await parked(mesh, task)
    subscription = desk.subscribe(task)
    assert state((await anext(subscription)).task) == phase
    before = mesh.journal(tag)

    assert state(await desk.cancel(task)) == "canceled"
    assert [summary(event) async for event in subscription][-1][0] == "canceled"
    await asyncio.to_thread(mesh.start, script("desk"))
    # By the time that a later task has been through the agent, the cancelled one would have been too.
    await desk.send("greet", "Ada")
    mesh.release(tag)
    await desk.send("work", tag + "-later", return_immediately=True)
    await until(lambda: mesh.journal(tag + "-later"))
    mesh.release(tag + "-later")
    await until(lambda: "finished" in mesh.journal(tag + "-later"))
    assert (state(await desk.get(task)), mesh.journal(tag)) == ("canceled", before)
    with pytest.raises(errors.TaskNotCancelableError):
        await desk.cancel(task)


async def test_a_context_is_a_thread_of_its_caller(mesh, talker):
    first = await talker.send(None, "one")
    assert first.artifacts[0].parts[0].text == "You said one"
    events = [event async for event in talker.stream(None, "two", context=first.context_id)]
    tokens = [each[1] for each in map(summary, events) if each[0] == "tokens:reply"]
    assert len(tokens) > 1 and "".join(tokens) == "You said one then two"
    assert (await talker.get(events[0].task)).context_id == first.context_id
    assert (await talker.send(None, "apart")).artifacts[0].parts[0].text == "You said apart"
    async with at(mesh, "talker", "bob") as bob:
        assert (await bob.send(None, "hi", context=first.context_id)).artifacts[0].parts[
            0
        ].text == "You said hi"


async def test_a_thread_that_nobody_asked_for_goes_with_its_task_unless_it_was_used_again(http, talker):
    once, twice = await talker.send(None, "one"), await talker.send(None, "one")
    await talker.send(None, "two", context=twice.context_id)
    for task, status in ((once, 404), (twice, 200)):
        thread = f"/v1/threads/talker/{task.context_id}/chat"
        assert (await http.get(thread)).status_code == 200
        assert (await http.delete(f"/v1/tasks/{task.id}")).status_code == 200
        assert (await http.get(thread)).status_code == status


async def test_tasks_are_listed_in_pages_by_context_state_and_time(mesh, desk, tag):
    async with at(mesh, "desk", tag) as caller:
        first = await caller.send("greet", "0")
        asking = await caller.send("interview", tag, context=first.context_id)
        since = datetime.now(UTC)
        others = [await caller.send("greet", str(number), context=tag) for number in range(3)]

        async def listed(**query):
            return [task.id for task in (await caller.list(**query)).tasks]

        newest = [task.id for task in reversed(others)]
        assert await listed() == [*newest, asking.id, first.id]
        assert await listed(context_id=first.context_id) == [asking.id, first.id]
        assert await listed(status=a2a.TaskState.TASK_STATE_INPUT_REQUIRED) == [asking.id]
        assert await listed(status_timestamp_after=since) == newest
        page = await caller.list(context_id=tag, page_size=2)
        assert page.total_size == 3 and not page.tasks[0].artifacts
        last = await caller.list(context_id=tag, page_token=page.next_page_token, include_artifacts=True)
        assert ([output(task) for task in last.tasks], last.next_page_token) == (["Hello, 0"], "")
        with pytest.raises(errors.InvalidParamsError, match="pageToken"):
            await caller.list(page_token="next")
