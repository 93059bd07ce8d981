"""Calls that ask, take long, lose their connection or are cancelled."""

import asyncio
import json

import pytest
from mcp_types import ElicitResult

from deployed.servers import wait_for_log
from harness import until
from mcp_door.clients import LEGACY, call, code, connect, legacy, messages, open_session
from waypost import Agent

pytestmark = pytest.mark.usefixtures("desk")

LIMIT = 4 * 2**20


def pending(result):
    assert not result.is_error, result
    return result.structured_content["mesh_task"]


async def outcome(mcp, task):
    return (await mcp.call_tool("mesh_get_task", {"task_id": task["id"]})).structured_content


async def test_questions_become_forms(mesh, revision):
    forms, filled = [], [{"value": False}, {"street": "Elm Row"}, {"value": "[1, 2]"}]

    async def fill(_, form):
        forms.append((form.message, list(form.requested_schema["properties"])))
        return ElicitResult(action="accept", content=filled[len(forms) - 1])

    async with connect(mesh, revision, elicitation_callback=fill) as mcp:
        result = await mcp.call_tool("desk_ask", {"kinds": ["bool", "address", "list"]})
    assert forms == [
        ("Which bool?", ["value"]),
        ("Which address?", ["street", "floor", "kind"]),
        ("Which list?", ["value"]),
    ]
    address = {"street": "Elm Row", "floor": None, "kind": "oak"}
    assert result.structured_content == {"result": [False, address, [1, 2]]}


@pytest.mark.parametrize("has_forms", [True, False])
async def test_a_question_that_gets_no_form_or_a_declined_one_stays_open(mesh, revision, has_forms):
    async def decline(*_):
        return ElicitResult(action="decline")

    async with connect(mesh, revision, elicitation_callback=decline if has_forms else None) as mcp:
        task = pending(await mcp.call_tool("desk_ask", {"kinds": ["bool"]}))
        assert task["state"] == "input_required"
        answer = {"task_id": task["id"], "question_id": task["questions"][0]["id"]}
        assert code(await mcp.call_tool("mesh_answer", answer | {"value": "yes"})) == "invalid_input"
        await mcp.call_tool("mesh_answer", answer | {"value": True})
        assert (await outcome(mcp, task))["output"] == [True]


@pytest.mark.parametrize(("scope", "grant"), [("desk:approve", "desk:approve"), (None, "mesh:admin")])
async def test_only_the_user_gives_an_approval_whatever_the_model_says(mesh, client, revision, scope, grant):
    replies = [ElicitResult(action="decline"), ElicitResult(action="accept", content={"value": False})]
    shown = []

    async def fill(_, form):
        shown.append(form.message)
        return replies.pop(0)

    task = await client.submit("desk.ask", {"kinds": ["bool"], "scope": scope}, wait=30)
    approve = {"task_id": task.id, "question_id": task.questions[0].id, "value": True}
    boss = {"subject": "boss", "scopes": [grant]}
    async with connect(mesh, revision, **boss) as formless:
        assert code(await formless.call_tool("mesh_answer", approve)) == "forbidden"
    async with connect(mesh, revision, **boss, elicitation_callback=fill) as mcp:
        assert code(await mcp.call_tool("mesh_answer", approve)) == "declined"
        assert (await client.get(task.id)).state == "input_required"
        # The repeat shows no form again.
        for _ in range(2):
            assert (await mcp.call_tool("mesh_answer", approve)).structured_content["answer"] is False
    assert (await client.wait(task.id)).output == [False]
    assert shown == ["desk.ask, called by alice, asks:\nWhich bool?" if scope else "Which bool?"] * 2


async def test_an_approval_that_someone_else_gives_meanwhile_is_a_conflict(mesh, client, revision):
    task = await client.submit("desk.ask", {"kinds": ["bool"], "scope": "desk:approve"}, wait=30)

    async def too_late(*_):
        async with mesh.client("rival", ["desk:approve"]) as rival:
            await rival.answer(task.id, task.questions[0].id, False)
        return ElicitResult(action="accept", content={"value": True})

    async with connect(
        mesh, revision, subject="boss", scopes=["desk:approve"], elicitation_callback=too_late
    ) as mcp:
        result = await mcp.call_tool("mesh_answer", {"task_id": task.id, "question_id": task.questions[0].id})
    assert (code(result), "rival" in result.content[0].text) == ("conflict", True)


async def test_a_repeated_reply_does_not_answer_the_next_question(http):
    asking = {
        "name": "desk_ask",
        "arguments": {"kinds": ["bool", "bool"]},
        "capabilities": {"elicitation": {}},
    }
    first = (await http.post("/mcp", **call(**asking))).json()["result"]
    replies = {key: {"action": "accept", "content": {"value": True}} for key in first["inputRequests"]}
    reply = call(**asking, requestState=first["requestState"], inputResponses=replies)
    second, again = [(await http.post("/mcp", **reply)).json()["result"] for _ in range(2)]
    assert second["inputRequests"] == again["inputRequests"] != first["inputRequests"]


async def test_a_slow_call_gives_its_task_which_only_its_caller_can_fetch(mesh, revision, tag):
    async with connect(mesh, revision, "/mcp?wait=0.1") as mcp, connect(mesh, subject="bob") as bob:
        task = pending(await mcp.call_tool("desk_slow", {"tag": tag}))
        assert code(await bob.call_tool("mesh_get_task", {"task_id": task["id"]})) == "not_found"
        mesh.release(tag)
        ended = await mcp.call_tool("mesh_get_task", {"task_id": task["id"], "wait": 30})
    assert (ended.structured_content["state"], ended.structured_content["output"]) == ("completed", "done")


async def test_a_dropped_connection_loses_no_task_and_ends_a_read(mesh, http, tag):
    durable, read = (
        call("desk_slow", {"tag": tag, "idempotency_key": tag}),
        call("desk_slow_read", {"tag": tag * 2}),
    )
    posts = [asyncio.create_task(http.post("/mcp", **each)) for each in (durable, read)]
    await until(lambda: mesh.journal(tag) and mesh.journal(tag * 2))
    for each in posts:
        each.cancel()
    await until(lambda: "interrupted" in mesh.journal(tag * 2))
    mesh.release(tag)
    result = (await http.post("/mcp", **durable)).json()["result"]
    assert mesh.journal(tag) == [result["_meta"]["waypost/task"]["id"], "ended"]


async def test_queued_running_and_asking_tasks_can_be_cancelled(mesh, revision, serve, client, tag):
    agent, started = Agent(f"c{tag}", concurrency=1), []

    @agent.action
    async def hold(name: str) -> None:
        started.append(name)
        await asyncio.sleep(0 if name == "last" else 600)

    await serve(agent)
    async with connect(mesh, revision, "/mcp?wait=0") as mcp:
        running = pending(await mcp.call_tool(f"{agent.name}_hold", {"name": "running"}))
        await until(lambda: started)
        queued = pending(await mcp.call_tool(f"{agent.name}_hold", {"name": "queued"}))
        asking = pending(await mcp.call_tool("desk_ask", {"kinds": ["bool"]}))
        waiting = await mcp.call_tool("mesh_get_task", {"task_id": asking["id"], "wait": 30})
        assert (queued["state"], waiting.structured_content["state"]) == ("queued", "input_required")
        for task in (queued, running, asking):
            await mcp.call_tool("mesh_cancel_task", {"task_id": task["id"]})
            ended = await mcp.call_tool("mesh_get_task", {"task_id": task["id"], "wait": 30})
            assert (code(ended), ended.structured_content["state"]) == ("canceled", "canceled")
    await client.call(f"{agent.name}.hold", {"name": "last"})
    assert started == ["running", "last"]


@pytest.mark.parametrize("tool", ["desk_slow", "desk_slow_read"])
async def test_a_client_that_cancels_its_request_interrupts_the_action(mesh, tool, tag):
    async with connect(mesh, LEGACY) as mcp:
        calling = asyncio.create_task(mcp.call_tool(tool, {"tag": tag}))
        await until(lambda: mesh.journal(tag))
        calling.cancel()
        await until(lambda: mesh.journal(tag)[1:] == ["interrupted"])


@pytest.mark.parametrize("tool", ["desk_slow", "desk_slow_read"])
async def test_a_cancelled_request_gets_no_response(mesh, http, tool, tag):
    session = await open_session(http)
    request = legacy(session, id=1, method="tools/call", params={"name": tool, "arguments": {"tag": tag}})
    calling = asyncio.create_task(http.post("/mcp", **request))
    await until(lambda: mesh.journal(tag))
    await http.post("/mcp", **legacy(session, method="notifications/cancelled", params={"requestId": 1}))
    reply = await calling

    assert reply.headers["content-type"].startswith("text/event-stream")
    assert [each async for each in messages(reply)] == []


async def test_a_session_outlives_its_replica_and_works_on_any(mesh, http, tag):
    session = await open_session(http, elicitation={})
    mesh.kill("registry")
    await asyncio.to_thread(mesh.cli, "up")
    settings = {
        f"WAYPOST_{name.upper()}_SECRET_FILE": str(mesh.home / f"{name}.secret")
        for name in ("signing", "master")
    }
    settings |= {
        "WAYPOST_DATABASE_URL": mesh.info["database_url"],
        "WAYPOST_FILES_URL": str(mesh.home / "files"),
    }
    other = mesh.spawn("registry", ready="Listening on", WAYPOST_PORT="0", WAYPOST_GRPC_PORT="0", **settings)
    url = wait_for_log(other, r"Listening on (http://[\d.:]+)")[1]
    params = {"name": "desk_ask", "arguments": {"kinds": ["bool"]}}
    for asked_at, answered_at in ((mesh.url, url), (url, mesh.url)):
        asking = legacy(session, id=1, method="tools/call", params=params)
        async with http.stream("POST", f"{asked_at}/mcp?wait=100", **asking) as reply:
            stream = messages(reply)
            answer = legacy(
                session,
                id=(await anext(stream))["id"],
                result={"action": "accept", "content": {"value": True}},
            )
            assert (await http.post(f"{answered_at}/mcp", **answer)).status_code == 202
            assert (await anext(stream))["result"]["structuredContent"] == {"result": [True]}
    other.terminate()


async def test_an_input_passes_up_to_the_limit_and_no_further(mesh, http, tag):
    beside = asyncio.create_task(http.post("/mcp?wait=100", **call("desk_slow", {"tag": tag})))
    await until(lambda: mesh.journal(tag))
    for size in (2 * 2**20, LIMIT, LIMIT + 1, 5 * 2**20):
        text = "x" * (size - len(json.dumps({"text": ""})))
        result = (await http.post("/mcp", **call("desk_measure", {"text": text}))).json()["result"]
        if size <= LIMIT:
            assert result["structuredContent"] == {"result": len(text)}
        else:
            assert (
                result["content"][0]["text"] == "too_large: The input is over the limit of 4,194,304 bytes."
            )
    mesh.release(tag)
    assert (await beside).json()["result"]["structuredContent"] == {"result": "done"}
    assert mesh.journal(tag)[1:] == ["ended"]
