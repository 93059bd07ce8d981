import asyncio
import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import WAYPOST, until
from waypost import Client, Error, SyncClient

pytestmark = pytest.mark.usefixtures("probe")


async def test_a_call_gives_its_output_and_leaves_a_task(client):
    task = await client.submit("probe.total", {"item": "tea", "count": 3, "price": "1.10"}, wait=None)
    assert (task.state, task.output, task.attempt) == ("completed", "3.30", 1)
    assert task.version.startswith("1.0.0+")
    assert task.created_at <= task.started_at <= task.ended_at
    assert await client.get(task.id) == task


async def test_a_task_that_has_not_ended_has_no_result(client, asker, tag):
    task = await client.submit("asker.ask", {"tag": tag}, wait=30)
    with pytest.raises(Error, match=r"conflict: .*input_required"):
        task.result()
    await client.cancel(task.id)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_a_mesh_on_this_machine_is_never_reached_through_a_proxy(mesh, monkeypatch, host):
    heard = []
    async with await asyncio.start_server(
        lambda _, writer: heard.append(writer.close()), "127.0.0.1"
    ) as proxy:
        for name in ("http_proxy", "https_proxy", "grpc_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY", "no_grpc_proxy"):
            monkeypatch.delenv(name, raising=False)
        async with Client(mesh.url.replace("127.0.0.1", host), mesh.token(), patience=1) as client:
            assert await client.files.read(await client.files.write(b"direct", "a.txt")) == b"direct"
        ping = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"})
        env = mesh.env | {"http_proxy": os.environ["http_proxy"], "no_proxy": "", "NO_PROXY": ""}
        for command in ("doctor", "mcp"):
            done = await asyncio.to_thread(
                subprocess.run, [*WAYPOST, command], input=ping, env=env, text=True, capture_output=True
            )
            assert done.returncode == 0 and done.stdout, done.stderr
    assert not heard


async def test_a_read_only_call_stores_nothing(mesh, tag):
    async with mesh.client(tag) as client:
        task = await client.submit("probe.peek", {"value": 1})
        assert (task.state, task.output) == ("completed", 1)
        assert await client.tasks() == []


async def test_concurrent_repeats_of_a_key_are_one_task(mesh, client, tag):
    repeats = [client.submit("probe.record", {"tag": tag}, key=tag, wait=None) for _ in range(50)]
    tasks = await asyncio.gather(*repeats)
    assert len({task.id for task in tasks}) == 1
    assert {(task.output["caller"], task.output["key"]) for task in tasks} == {("alice", tag)}
    assert mesh.journal(tag) == ["ran"]


async def test_inputs_under_a_key_are_compared_as_values(client, tag):
    first = await client.submit("probe.echo", {"value": {"a": 1, "b": [2]}}, key=tag)
    assert (await client.submit("probe.echo", {"value": {"b": [2], "a": 1.0}}, key=tag)).id == first.id
    for other in ({"a": 2, "b": [2]}, {"a": True, "b": [2]}, {"a": 1}):
        with pytest.raises(Error, match=rf"conflict: .*{first.id}"):
            await client.submit("probe.echo", {"value": other}, key=tag)


async def test_a_key_belongs_to_its_caller_and_action(mesh, client, tag):
    async with mesh.client("bob") as bob:
        effects = {
            (await each.call("probe.record", {"tag": tag}, key=tag))["effect"] for each in (client, bob)
        }
    assert len(effects) == 2
    assert await client.call("probe.echo", {"value": 1}, key=tag) == 1


async def test_one_key_through_two_doors_is_one_task(http, client, tag):
    key = f"订单-{tag}"
    reply = await http.post("/v1/actions/probe.echo", headers={"idempotency-key": key.encode()})
    assert (await client.submit("probe.echo", key=key)).id == reply.json()["id"]


async def test_a_refused_call_does_not_use_up_its_key(client, tag):
    with pytest.raises(Error, match="invalid_input"):
        await client.call("probe.record", {"tag": 7}, key=tag)
    assert (await client.call("probe.record", {"tag": tag}, key=tag))["key"] == tag


async def test_an_action_that_needs_a_key_needs_it_from_agents_too(mesh, client, tag):
    with pytest.raises(Error, match=r"invalid_input: .*needs an idempotency key"):
        await client.call("probe.pay", {"tag": tag})
    with pytest.raises(Error, match="needs an idempotency key"):
        await client.call("probe.forward", {"action": "probe.pay", "input": {"tag": tag}})
    for _ in range(2):
        await client.call("probe.forward", {"action": "probe.pay", "input": {"tag": tag}, "key": tag})
    assert mesh.journal(tag) == ["paid"]


@pytest.mark.parametrize(
    ("action", "input", "code", "cause"),
    [
        ("fail", {"how": "refuse"}, "out_of_stock", "There are none left."),
        ("fail", {"how": "crash"}, "internal", "ValueError"),
        ("fail", {"how": "exit"}, "internal", "SystemExit"),
        ("together", {}, "out_of_stock", "none left"),
        ("fail", {"how": "wrong type"}, "invalid_output", "valid integer"),
        ("produce", {"what": "nan"}, "invalid_output", "NaN"),
        ("produce", {"what": "object"}, "invalid_output", "object"),
        ("produce", {"what": "text", "size": 4 * 2**20}, "too_large", "4,194,304"),
        ("dawdle", {"seconds": 30}, "timeout", "0.3 s"),
        ("descend", {"levels": 32}, "too_large", "limit of 32"),
        ("forward", {"action": "probe.fail", "input": {"how": "refuse"}}, "out_of_stock", "none left"),
        ("peek_through", {"action": "probe.echo"}, "forbidden", "read-only"),
    ],
)
async def test_a_failure_ends_the_task_with_a_code_and_its_cause(client, action, input, code, cause):
    task = await client.submit(f"probe.{action}", input, wait=None)
    assert (task.state, task.error.code, task.output) == ("failed", code, None)
    assert cause in task.error.message
    assert "hunter2" not in task.error.message


async def test_an_output_holds_only_the_fields_of_its_declared_type(client):
    assert await client.call("probe.publicly", {"name": "a"}) == {"name": "a", "extra": None}


async def test_a_traceback_stays_in_the_agents_log(client, probe):
    await client.submit("probe.fail", {"how": "crash"}, wait=None)
    assert "Traceback" in probe.log.read_text()


async def test_waiting_for_a_child_does_not_count_against_a_timeout(mesh, client, tag):
    task = await client.submit("probe.dawdle", {"seconds": 0, "tag": tag}, wait=0.6)
    mesh.release(tag)
    assert (await client.wait(task.id)).output == "done"


async def test_calls_nest_up_to_the_limit(client):
    assert await client.call("probe.descend", {"levels": 31}) == 31
    assert await client.call("probe.peek_through", {"action": "probe.peek", "input": {"value": 5}}) == 5


async def test_a_plain_function_uses_its_context_without_await(client):
    assert await client.call("probe.blocking", {"value": 4}) == 7


def test_the_sync_client_can_be_shared_by_threads(mesh):
    with SyncClient(mesh.url, mesh.token()) as client, ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda n: client.call("probe.echo", {"value": n}), range(20))) == list(
            range(20)
        )
        assert [update.kind for update in client.stream("probe.count", {"to": 1})][-2:] == [
            "progress",
            "state",
        ]
        assert client.files.read(client.files.write(b"abc", "a.txt")) == b"abc"


async def test_http_gives_202_until_the_task_ends(mesh, http, tag):
    reply = await http.post("/v1/actions/probe.record?wait=0.05", json={"tag": tag, "hold": True})
    assert (reply.status_code, reply.json()["state"]) == (202, "running")
    mesh.release(tag)
    assert (await http.get(f"/v1/tasks/{reply.json()['id']}?wait=30")).json()["state"] == "completed"
    failed = await http.post("/v1/actions/probe.fail", json={"how": "refuse"})
    assert (failed.status_code, failed.json()["error"]["code"]) == (200, "out_of_stock")


async def test_tasks_are_listed_newest_first_in_pages(mesh, tag):
    async with mesh.client(tag) as client:
        ids = [(await client.submit("probe.echo", wait=None)).id for _ in range(3)]
        failed = await client.submit("probe.fail", {"how": "refuse"}, wait=None)
        page = await client.tasks(action="probe.echo", limit=2)
        page += await client.tasks(action="probe.echo", before=page[-1].id)
        assert [task.id for task in page] == sorted(ids, reverse=True)
        assert await client.tasks(state="failed") == [failed]


async def test_updates_arrive_in_order_while_the_task_runs(mesh, client, tag):
    updates = []
    async for update in client.stream("probe.count", {"to": 2000, "tag": tag}):
        updates.append(update)
        if update.kind == "progress" and update.data["done"] == 1000:
            mesh.release(tag)
    assert [update.number for update in updates] == list(range(1, len(updates) + 1))
    assert [update.data["done"] for update in updates if update.kind == "progress"] == list(range(1, 2001))
    assert updates[-1].task.output == 2000


async def test_server_sent_events_resume_after_the_last_event_id(http):
    def events(reply):
        return [json.loads(line[5:]) for line in reply.text.splitlines() if line.startswith("data:")]

    streamed = {"accept": "text/event-stream"}
    whole = events(await http.post("/v1/actions/probe.count", json={"to": 3}, headers=streamed))
    assert whole[-1]["task"]["output"] == 3
    rest = await http.get(f"/v1/tasks/{whole[-1]['task']['id']}/updates", headers={"last-event-id": "2"})
    assert events(rest) == whole[2:]
    (only,) = events(await http.post("/v1/actions/probe.peek", json={"value": 1}, headers=streamed))
    assert only["task"]["output"] == 1


async def test_calls_queue_while_an_agent_is_down_and_never_exceed_its_slots(mesh, client, tag):
    name = f"q{tag}"
    stopped = mesh.run("flow", NAME=name)
    stopped.terminate()
    assert stopped.wait() == 0
    await until(lambda: no_instance(client, name))
    tasks = [await client.submit(f"{name}.wait", {"tag": tag}) for _ in range(5)]
    assert {(task.state, task.blocked) for task in tasks} == {
        ("queued", f"No instance of {name} is running.")
    }

    mesh.run("flow", NAME=name, SLOTS="2")
    await until(lambda: len(mesh.journal(tag)) == 2)
    assert (await client.wait(tasks[-1].id, 0.7)).state == "queued"
    assert len(mesh.journal(tag)) == 2
    mesh.release(tag)
    assert {(await client.wait(task.id)).state for task in tasks} == {"completed"}
    # A waiting task holds no slot, so ten calls that lead back to two slots cannot deadlock.
    calls = [client.call(f"{name}.bounce", {"levels": 3}) for _ in range(10)]
    assert await asyncio.gather(*calls) == [3] * 10


async def no_instance(client, name):
    return not any(agent.versions for agent in await client.agents() if agent.name == name)
