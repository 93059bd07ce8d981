import asyncio
import random
from functools import partial

import pytest

from harness import parked, until
from waypost import Error

pytestmark = pytest.mark.usefixtures("asker")


async def test_a_sleep_past_the_limit_names_it(client, tag):
    with pytest.raises(Error, match="invalid_input: A wait may last up to 1,000,000,000 seconds"):
        await client.call("asker.nap", {"tag": tag, "seconds": 1e10})


async def test_a_short_sleep_stays_in_its_process_and_a_long_one_is_parked(mesh, client, tag):
    short = await client.submit("asker.nap", {"tag": tag, "seconds": 0.6})
    long = await client.submit(
        "asker.through", {"action": "asker.nap", "input": {"tag": tag, "seconds": 6.5}}
    )
    await parked(mesh, long)
    (child,) = (await client.tree(long.id)).children
    assert (child.state, (await client.get(long.id)).blocked) == ("waiting", "It is waiting for asker.nap.")
    assert "UTC" in child.blocked
    for task, seconds, attempts in ((short, 0.6, 1), (long, 6.5, 2)):
        ended = await client.wait(task.id)
        assert (ended.output, ended.attempt) == ("rested", attempts)
        assert (ended.ended_at - ended.created_at).total_seconds() >= seconds


async def test_wait_for_sees_early_and_late_events_each_once(mesh, client, tag):
    await client.publish("reply", {"tag": tag, "number": "before the task"})
    task = await client.submit("asker.listen", {"tag": tag, "count": 3})
    await client.publish("reply", {"tag": "someone else's", "number": 0})
    await client.publish("reply", {"tag": tag, "number": 1})
    mesh.release(tag)
    for attempt, number in enumerate((2, 3), 1):
        # A publish returns before the task wakes, so the last parking may still show.
        await until(
            partial(mesh.sql, "select true from tasks where id = $1 and attempt >= $2", task.id, attempt)
        )
        await parked(mesh, task)
        assert (await client.get(task.id)).blocked == "It is waiting for the event reply."
        await client.publish("reply", {"number": number, "tag": tag})
    assert (await client.wait(task.id)).output == [1, 2, 3]


async def test_no_event_slips_past_a_wait_that_is_being_made_parked_or_woken(mesh, client, tag):
    async def converse(number):
        own, pauses = f"{tag}-{number}", random.Random(number)
        mesh.release(own)
        task = await client.submit("asker.listen", {"tag": own, "count": 10})
        for each in range(10):
            await client.publish("reply", {"tag": own, "number": each})
            await asyncio.sleep(pauses.uniform(0, 0.3))
        return (await client.wait(task.id, 60)).output

    assert await asyncio.gather(*map(converse, range(30))) == [list(range(10))] * 30


async def test_wait_for_can_time_out(mesh, client, tag):
    mesh.release(tag)
    assert (
        await client.submit("asker.listen", {"tag": tag, "timeout": 0.2}, wait=None)
    ).error.code == "timeout"


async def test_nothing_that_arrives_around_the_moment_of_parking_is_missed(mesh, client, tag):
    async def race(number):
        own = f"{tag}-{number}"
        mesh.release(own)
        listening, asking = (
            await client.submit("asker.listen", {"tag": own}),
            await client.submit("asker.ask", {"tag": own}, wait=30),
        )
        await asyncio.sleep(0.15 + number / 200)
        await client.publish("reply", {"tag": own, "number": number})
        await client.answer(asking.id, asking.questions[0].id, number)
        return (await client.wait(listening.id)).output[0], (await client.wait(asking.id)).output["value"]

    assert await asyncio.gather(*map(race, range(40))) == [(number, number) for number in range(40)]


async def test_a_step_that_races_a_wait_against_work_is_not_parked(client):
    task = await client.submit("asker.race", wait=None)
    assert (task.output, task.attempt) == ("worked", 1)


async def test_a_wait_inside_a_timeout_of_asyncio_is_not_parked_and_so_times_out(client):
    calls = (
        client.call("asker.impatient", {"way": way}, deadline=10) for way in ("timeout", "wait_for", "gather")
    )
    assert await asyncio.gather(*calls) == ["gave up"] * 3


async def test_concurrent_calls_may_swap_order_when_a_step_runs_again(mesh, client, tag):
    task = await client.submit("asker.swap", {"tag": tag}, wait=30)
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, True)
    assert (await client.wait(task.id)).output == [1, 2]


async def test_a_long_sleep_is_not_let_off_by_the_record_of_a_short_one(mesh, client, tag):
    task = await client.submit("asker.poll", {"tag": tag}, wait=30)
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, True)
    await until(lambda: len(mesh.journal(tag)) == 2)
    await parked(mesh, task)
    assert "UTC" in (await client.get(task.id)).blocked
