"""Push notifications."""

import asyncio

import pytest
from a2a import types as a2a
from a2a.utils import errors

from a2a_door.calling import at, script
from a2a_door.receiver import Receiver
from harness import Mesh, until


@pytest.fixture(scope="module")
def pushing(tmp_path_factory):
    hosts = "http://127.0.0.1:*"
    with Mesh(tmp_path_factory.mktemp("pushes"), WAYPOST_PUSH_HOSTS=hosts) as mesh:
        mesh.start(script("desk"))
        yield mesh


@pytest.fixture
async def caller(pushing):
    async with at(pushing, "desk") as caller:
        yield caller


@pytest.fixture
async def hook():
    async with Receiver() as receiver:
        yield receiver


def create(caller, task, **config):
    return caller.client.create_task_push_notification_config(
        a2a.TaskPushNotificationConfig(task_id=task.id, **config)
    )


async def configs(caller, task):
    query = a2a.ListTaskPushNotificationConfigsRequest(task_id=task.id)
    return list((await caller.client.list_task_push_notification_configs(query)).configs)


def settled(mesh, task):
    async def idle():
        return not await mesh.sql("select from pushes where task = $1 and due is not null", task.id)

    return until(idle)


async def test_by_default_there_are_none(desk, hook):
    with pytest.raises(errors.PushNotificationNotSupportedError, match="WAYPOST_PUSH_HOSTS"):
        await desk.send("greet", "Ada", task_push_notification_config={"url": hook.url})


async def test_each_question_and_the_end_are_pushed_with_the_callers_credentials(pushing, caller, hook, tag):
    hook.headers = {"set-cookie": "session=1"}
    config = {
        "url": hook.url,
        "token": "t0ken",
        "authentication": {"scheme": "Bearer", "credentials": "s3cret"},
    }
    task = await caller.send("interview", tag, context="talk", task_push_notification_config=config)
    for asked, answer in enumerate(["Ada", "36"], 1):
        await until(lambda asked=asked: hook.states.count("input_required") == asked)
        await caller.send(None, answer, task=task.id)
    await until(lambda: "completed" in hook.states)
    await settled(pushing, task)

    assert {headers["content-type"] for headers, _ in hook.requests} == {"application/a2a+json"}
    assert [each for each in hook.states if each not in ("submitted", "working")] == [
        "input_required",
        "input_required",
        "completed",
    ]
    headers, body = hook.requests[-1]
    assert (headers["authorization"], headers["x-a2a-notification-token"]) == ("Bearer s3cret", "t0ken")
    assert "cookie" not in headers
    assert (body["task"]["id"], body["task"]["contextId"]) == (task.id, "talk")
    assert body["task"]["artifacts"][0]["parts"] == [{"data": {"name": "Ada", "age": 36}}]


async def test_configurations_are_private_encrypted_bounded_and_go_with_their_task(pushing, caller, hook):
    task = await caller.send("greet", "Ada")
    made = [await create(caller, task, id=str(number), url=hook.url, token="t0ken") for number in range(10)]
    assert sorted(await configs(caller, task), key=lambda each: each.id) == made
    with pytest.raises(errors.InvalidParamsError, match="limit of 10"):
        await create(caller, task, url=hook.url)
    await caller.client.delete_task_push_notification_config(
        a2a.DeleteTaskPushNotificationConfigRequest(task_id=task.id, id="0")
    )
    async with at(pushing, "desk", "root", scopes=["mesh:admin"]) as admin:
        assert await configs(admin, task) == []

    rows = await pushing.sql("select data from pushes where task = $1", task.id)
    assert len(rows) == 9 and not any(b"t0ken" in row["data"] or b"127.0" in row["data"] for row in rows)
    await caller.http.delete(f"{pushing.url}/v1/tasks/{task.id}")
    assert not await pushing.sql("select from pushes where task = $1", task.id)


@pytest.mark.parametrize(
    ("config", "code"),
    [
        ({"url": "http://localhost:{port}/hook"}, "forbidden"),
        ({"url": "https://127.0.0.1:{port}/hook"}, "forbidden"),
        ({"url": "http://127.0.0.1:1@localhost:{port}/hook"}, "invalid_input"),
        ({"url": "http://localhost:{port}#127.0.0.1"}, "invalid_input"),
        ({"url": "127.0.0.1:{port}"}, "invalid_input"),
        ({"url": "http://127.0.0.1:{port}", "token": "a\r\nb: c"}, "invalid_input"),
    ],
)
async def test_a_push_that_is_not_allowed_is_refused_before_its_task_starts(
    pushing, caller, hook, tag, config, code
):
    config = config | {"url": config["url"].format(port=hook.url.split(":")[2].removesuffix("/hook"))}
    with pytest.raises(errors.A2AError) as refused:
        await caller.send("record", tag, task_push_notification_config=config)
    assert (refused.value.data, pushing.journal(tag), hook.requests) == ({"code": code}, [], [])


async def test_a_redirect_is_a_failure_and_is_not_followed(pushing, caller, hook):
    async with Receiver() as other:
        hook.status, hook.headers = 307, {"location": other.url}
        task = await caller.send("greet", "Ada")
        await create(caller, task, url=hook.url)
        await until(lambda: hook.requests)
        hook.status = 200
        await settled(pushing, task)
    assert (hook.states, other.requests) == (["completed", "completed"], [])


async def test_revoking_the_token_ends_its_pushes(pushing, hook, tag):
    async with at(pushing, "desk", tag) as caller:
        task = await caller.send(
            "work", tag, return_immediately=True, task_push_notification_config={"url": hook.url}
        )
    await until(lambda: "working" in hook.states)
    async with pushing.client("root", ["mesh:admin"]) as admin:
        await admin.revoke(subject=tag)
        pushing.release(tag)
        assert (await admin.wait(task.id)).state == "completed"
    await settled(pushing, task)
    assert "completed" not in hook.states


async def test_a_push_that_is_owed_outlives_the_registry(pushing, caller, hook):
    hook.status = 503
    task = await caller.send("greet", "Ada")
    await create(caller, task, url=hook.url)
    await until(lambda: pushing.sql("select from pushes where task = $1 and failures > 0", task.id))
    pushing.kill("registry")
    hook.status, hook.requests = 200, []
    await asyncio.to_thread(pushing.cli, "up")
    await until(lambda: hook.states == ["completed"])
