import json

import pytest

from harness import until
from waypost import Error

pytestmark = pytest.mark.usefixtures("probe")


async def test_each_subscriber_gets_an_event_once_however_often_it_is_sent(mesh, client, http, tag):
    published = await client.publish("parcel.sent", {"tag": tag, "more": "is ignored"}, key=tag)
    again = await http.post(
        "/v1/events/parcel.sent", json={"more": "is ignored", "tag": tag}, headers={"idempotency-key": tag}
    )
    assert again.json() == {"id": published.id, "tasks": published.tasks}
    assert [(await client.wait(id)).state for id in published.tasks] == ["completed"] * 2
    assert sorted(mesh.journal(tag)) == ["billed", "tracked for alice"]
    with pytest.raises(Error, match="conflict"):
        await client.publish("parcel.sent", {"tag": "other"}, key=tag)


async def test_an_event_with_no_subscriber_is_accepted(client):
    assert (await client.publish("nobody.listens")).tasks == []


async def test_an_event_that_does_not_fit_a_subscriber_fails_that_subscribers_task(client):
    shared, _ = (await client.publish("parcel.sent", {"tag": []})).tasks
    error = (await client.wait(shared)).error
    assert error.code == "invalid_input"
    assert "tag" in error.message


async def test_a_caller_sees_the_shape_of_its_tree_and_only_shared_values(mesh, client, tag):
    announce = {"action": "probe.announce", "input": {"event": "parcel.sent", "data": {"tag": tag}}}
    root = await client.submit("probe.forward", announce, wait=None)

    async def delivered():
        (publisher,) = (await client.tree(root.id)).children
        return all(child.ended for child in publisher.children) and publisher

    publisher = await until(delivered)
    tasks = {child.action: child for child in publisher.children}
    assert {(task.event, task.parent, task.trace_id) for task in tasks.values()} == {
        ("parcel.sent", publisher.id, root.trace_id)
    }
    assert await client.files.read(tasks["probe.track"].output) == b"label"
    assert (tasks["probe.bill"].state, tasks["probe.bill"].output) == ("completed", None)
    assert (await client.get(tasks["probe.bill"].id)).output is None
    assert [update.task async for update in client.updates(tasks["probe.bill"].id)][-1].output is None


async def test_a_childs_values_are_hidden_from_the_roots_caller(client):
    root = await client.submit("probe.forward", {"action": "probe.count", "input": {"to": 2}}, wait=None)
    (child,) = (await client.tree(root.id)).children
    assert (child.state, child.output) == ("completed", None)
    assert {update.kind async for update in client.updates(child.id)} == {"state"}


async def test_a_subscriber_may_read_the_file_of_an_event_that_has_more_fields(client):
    (task,) = (
        await client.publish("scan.done", {"file": await client.files.write(b"abc", "a"), "more": 1})
    ).tasks
    assert (await client.wait(task)).output == 3


async def test_a_listener_gets_events_in_order_and_resumes_from_its_cursor(mesh, client, tag):
    async with (
        mesh.client(scopes=[f"mesh:subscribe:{tag}"]) as listener,
        mesh.http(scopes=["mesh:subscribe:*"]) as http,
    ):
        with pytest.raises(Error, match="forbidden"):
            await anext(listener.listen("parcel.sent"))
        for number in range(5):
            await client.publish(tag, {"number": number})
            await client.publish("other")
        events = listener.listen(tag, after=0)
        first = [await anext(events) for _ in range(2)]
        assert [(event.data, event.by) for event in first] == [
            ({"number": 0}, "alice"),
            ({"number": 1}, "alice"),
        ]

        async with http.stream(
            "GET", f"/v1/events/{tag}", headers={"last-event-id": str(first[1].cursor)}
        ) as reply:
            lines = (json.loads(line[5:]) async for line in reply.aiter_lines() if line.startswith("data:"))
            await client.publish(tag, {"number": 5})
            assert [(await anext(lines))["data"]["number"] for _ in range(4)] == [2, 3, 4, 5]
