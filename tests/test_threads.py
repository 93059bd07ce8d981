import asyncio

import pytest

from harness import parked, until
from waypost import Error


@pytest.fixture(autouse=True)
def styles(mesh):
    mesh.start("styles")


async def test_a_thread_remembers_for_its_own_caller_and_returns_the_new_messages(mesh, client, http, tag):
    def said(text):
        return {"messages": [{"role": "user", "content": text}]}

    await client.call("styles.chat", said("a\0b"), thread=tag)
    second = await http.post(f"/v1/actions/styles.chat?thread={tag}", json=said("again"))
    assert second.json()["output"]["messages"] == [
        {"role": "assistant", "content": "3 messages, last: again"}
    ]
    messages = (await http.get(f"/v1/threads/styles/{tag}")).json()["values"]["messages"]
    assert (len(messages), messages[0]["content"]) == (4, "a\0b")

    async with mesh.client("bob") as bob:
        with pytest.raises(Error, match="not_found"):
            await bob.thread("styles", tag)
        assert (await bob.call("styles.chat", said("mine"), thread=tag))["messages"][0]["content"].startswith(
            "1 "
        )
    assert (await http.delete(f"/v1/threads/styles/{tag}")).status_code == 200
    assert (await client.call("styles.chat", said("anew"), thread=tag))["messages"][0]["content"].startswith(
        "1 "
    )


async def test_a_thread_runs_its_tasks_one_at_a_time_in_order(mesh, client, tag):
    inputs = [{"tag": tag, "then": "hold", "items": [number]} for number in range(20)]
    tasks = await asyncio.gather(*(client.submit("styles.tally", input, thread=tag) for input in inputs))
    await until(lambda: mesh.journal(tag))
    assert "turn on the thread" in (await client.wait(tasks[1].id, 0.3)).blocked
    await client.cancel(tasks[5].id)
    with pytest.raises(Error, match="conflict"):
        await client.delete_thread("styles", tag)
    assert mesh.journal(tag) == ["0"]
    mesh.release(tag)
    assert (await client.wait(tasks[-1].id)).output["items"] == [
        number for number in range(20) if number != 5
    ]


async def test_only_a_completed_task_advances_its_thread(client, tag):
    await client.call("styles.tally", {"items": [1], "limit": 9}, thread=tag)
    failed = await client.submit("styles.tally", {"items": [2], "then": "fail"}, thread=tag, wait=None)
    output = await client.call("styles.tally", {"items": [3]}, thread=tag)
    assert (output["items"], output["limit"]) == ([1, 3], 9)
    with pytest.raises(Error, match=r"conflict: .*thread has moved on"):
        await client.retry(failed.id)


async def test_a_thread_that_awaits_an_answer_refuses_new_tasks_but_not_repeats(mesh, client, tag):
    await client.call("styles.tally", {"items": [1]}, thread=tag)
    input = {"items": [2], "then": "ask"}
    task = await client.submit("styles.tally", input, thread=tag, key=tag, wait=30)
    with pytest.raises(Error, match=f"conflict: .*waiting for an answer in task {task.id}"):
        await client.submit("styles.tally", thread=tag)
    assert (await client.submit("styles.tally", input, thread=tag, key=tag)).id == task.id
    with pytest.raises(Error, match=r"conflict: .*another thread"):
        await client.submit("styles.tally", input, thread="another", key=tag)
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, True)
    assert (await client.wait(task.id)).output["items"] == [1, 2]


async def test_a_task_cannot_wait_for_a_thread_that_its_ancestor_holds(client, tag):
    with pytest.raises(Error, match=r"conflict: .*wait for itself"):
        await client.call("styles.tally", {"tag": tag, "then": "call", "input": {"tag": tag, "then": "call"}})


@pytest.mark.parametrize("action", ["fresh_tally", "keyed_tally", "once_tally", "typed_tally", "typed_chat"])
async def test_a_graph_that_starts_afresh_refuses_a_thread(client, tag, action):
    with pytest.raises(Error, match=r"invalid_input: .*keeps no thread: each call starts afresh"):
        await client.call(f"styles.{action}", key=tag, thread=tag)


async def test_openapi_offers_a_thread_only_where_one_is_kept(http):
    paths = (await http.get("/openapi.json")).json()["paths"]
    for action, offered in (("tally", True), ("keyed_tally", False)):
        parameters = paths[f"/v1/actions/styles.{action}"]["post"]["parameters"]
        assert ("thread" in [each["name"] for each in parameters]) == offered


async def test_a_keyed_graph_keeps_a_thread_if_its_author_says_so_or_it_is_of_messages(client, tag):
    for key in "ab":
        tally = await client.call("styles.kept_tally", {"items": [key]}, key=tag + key, thread=tag)
        said = {"messages": [{"role": "user", "content": key}]}
        chat = await client.call("styles.keyed_chat", said, key=tag + key, thread=f"{tag}-chat")
    assert (tally["items"], chat["messages"][0]["content"]) == (["a", "b"], "3 messages, last: b")


async def test_a_thread_belongs_to_one_graph(client, probe, tag):
    await client.call("styles.tally", thread=tag)
    with pytest.raises(Error, match=r"conflict: .*styles\.tally"):
        await client.call("styles.routed", {"tag": tag}, thread=tag)
    with pytest.raises(Error, match=r"invalid_input: .*keeps no thread"):
        await client.call("probe.echo", thread=tag)


async def test_a_thread_holds_a_bounded_number_of_tasks(mesh, client, tag):
    input = {"tag": tag, "then": "hold", "items": [0]}
    sent = (client.submit("styles.tally", input, thread=tag) for _ in range(1001))
    *tasks, refused = await asyncio.gather(*sent, return_exceptions=True)
    assert (refused.code, "1,000" in refused.message) == ("overloaded", True)
    for task in reversed(tasks):
        await client.cancel(task.id)


async def test_a_subgraph_with_a_memory_of_its_own_takes_its_input_in_a_resumed_run(mesh, client, tag):
    for note in ("one", "two"):
        task = await client.submit("styles.delegating", {"tag": tag, "note": note}, thread=tag, wait=30)
        await parked(mesh, task)
        await client.answer(task.id, task.questions[0].id, True)
        output = (await client.wait(task.id)).output
    assert output["result"] == ["one", "two"]
