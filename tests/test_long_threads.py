"""A thread's task writes what it adds, and the thread still holds exactly what the graph left."""

import pytest

from harness import until
from waypost import Error

KINDS = ["plain", "delta", "transcript"]


@pytest.fixture(autouse=True)
def rememberer(mesh):
    return mesh.start("rememberer")


def said(*texts):
    return {"messages": [{"role": "user", "content": text} for text in texts]}


async def say(client, kind, thread, text):
    (reply,) = (await client.call(f"rememberer.{kind}", said(text), thread=thread))["messages"]
    return reply["content"]


async def shown(client, thread):
    return [each["content"] for each in (await client.thread("rememberer", thread)).values["messages"]]


@pytest.mark.parametrize("kind", KINDS)
async def test_a_turn_stores_no_more_after_a_thousand_messages(mesh, client, tag, kind):
    stored = """
        select (select coalesce(sum(length(data)), 0) from checkpoints where task = $1)
            + (select sum(length(data)) from thread_parts where xmin = (select xmin from threads where head = $1))
    """
    sizes = []
    for count in (10, 1000):
        await client.call(f"rememberer.{kind}", said(*["word " * 20] * count), thread=f"{tag}{count}")
        task = await client.submit(f"rememberer.{kind}", said("more"), thread=f"{tag}{count}", wait=None)
        assert task.output["messages"][0]["content"].startswith(f"{count + 2} from")
        sizes.append((await mesh.sql(stored, task.id))[0][0])
    assert sizes[1] < 1.1 * sizes[0]


@pytest.mark.parametrize("kind", KINDS)
async def test_many_turns_and_a_crash_lose_and_repeat_nothing(mesh, client, rememberer, tag, kind):
    expected = []
    for turn in range(12):
        expected += [f"turn {turn}", f"{2 * turn + 1} from turn 0"]
        assert await say(client, kind, tag, f"turn {turn}") == expected[-1]
    task = await client.submit(f"rememberer.{kind}", said(f"hold{tag}"), thread=tag)
    await until(lambda: mesh.sql("select from tasks where id = $1 and step = 'linger'", task.id))
    rememberer.kill()
    mesh.release(f"hold{tag}")
    rememberer.wait()
    mesh.start("rememberer")
    task = await client.wait(task.id)
    assert (task.attempt, [each["content"] for each in task.output["messages"]]) == (2, ["25 from turn 0"])
    assert await say(client, kind, tag, "last") == "27 from turn 0"
    assert await shown(client, tag) == [*expected, f"hold{tag}", "25 from turn 0", "last", "27 from turn 0"]


async def test_a_message_that_is_changed_in_place_or_removed_stays_so(client, tag):
    for text in ("first", "edit"):
        await say(client, "plain", tag, text)
    assert await say(client, "plain", tag, "forget") == "5 from edited"
    assert await say(client, "plain", tag, "last") == "6 from 1 from first"
    assert (await shown(client, tag))[:3] == ["1 from first", "edit", "3 from edited"]


@pytest.mark.parametrize("kind", KINDS)
async def test_replaced_values_do_not_pile_up(mesh, client, tag, kind):
    for turn in range(30):
        task = await client.submit(f"rememberer.{kind}", said(f"{turn:03}" * 100), thread=tag, wait=None)
    parts = """
        select length(p.data) from thread_parts as p join threads as t on t.id = thread
        where head = $1 and list = 'state'
    """
    # History holds each note twice, as a write and in a checkpoint.
    notes = 30 * len("000" * 100 * 20) * (1 if kind == "plain" else 2)
    assert sum(row[0] for row in await mesh.sql(parts, task.id)) < notes / 2
    assert await shown(client, tag) == [
        text for turn in range(30) for text in (f"{turn:03}" * 100, f"{2 * turn + 1} from {'000' * 100}")
    ]


async def test_a_failed_task_cannot_bring_back_a_deleted_thread(mesh, client, tag):
    mesh.start("styles")
    await client.call("styles.tally", {"items": [1]}, thread=tag)
    failed = await client.submit("styles.tally", {"items": [2], "then": "fail"}, thread=tag, wait=None)
    await client.delete_thread("styles", tag)
    with pytest.raises(Error, match=r"conflict: .*thread has moved on"):
        await client.retry(failed.id)


async def test_a_version_that_cannot_read_a_threads_history_leaves_it_alone(mesh, client, tag):
    name = f"r{tag}"
    old = mesh.run("rememberer", NAME=name)
    await client.call(f"{name}.delta", said("first"), thread=tag)
    old.terminate()
    old.wait()
    mesh.run("rememberer", NAME=name, VERSION="plain")
    task = await client.submit(f"{name}.delta", said("second"), thread=tag)

    async def explained():
        return "delta or transcript" in ((await client.get(task.id)).blocked or "")

    await until(explained)
    mesh.run("rememberer", NAME=name)
    assert (await client.wait(task.id)).output["messages"][0]["content"] == "3 from first"
