"""An outside A2A agent, joined by its card."""

import asyncio
import subprocess
import sys

import pytest

from a2a_door.calling import at, output, script
from a2a_door.receiver import Receiver
from harness import until
from waypost import Error

SECRET = {"WAYPOST_A2A_TOKEN": "own-secret"}


def join(mesh, url, name, **settings):
    return mesh.spawn("run", url, "--name", name, ready=" is serving on ", **SECRET | settings)


@pytest.fixture(scope="module")
def outsiders(mesh):
    """The addresses of one that streams and one that must be polled."""
    command = [sys.executable, script("outsider")]
    started = [
        subprocess.Popen(command, env=mesh.env | {"STREAMING": each}, stdout=subprocess.PIPE, text=True)
        for each in ("yes", "no")
    ]
    yield dict(zip(["streamed", "polled"], (each.stdout.readline().strip() for each in started), strict=True))
    for each in started:
        each.kill()
        each.communicate()


@pytest.fixture(scope="module", params=["streamed", "polled"])
def name(request, mesh, outsiders):
    join(mesh, outsiders[request.param], request.param)
    return request.param


async def outside_id(client, task):
    async for update in client.updates(task.id):
        if update.kind == "progress":
            return update.data["message"].split()[-1].rstrip(".")
    return None


async def test_skills_become_actions_that_run_at_most_once(client, name):
    (agent,) = [each for each in await client.agents() if each.name == name]
    actions = {action.name: action for action in agent.actions}
    assert (agent.description, agent.versions[0].version[:4]) == ("Takes bookings.", "2.0+")
    assert (actions["book_table"].description, actions["book_table"].tags) == ("Does book table.", ["café"])
    assert len(actions) == 6 and all(action.at_most_once for action in actions.values())


async def test_text_data_and_files_cross_both_ways(client, name):
    file = await client.files.write(b"\x00\xff", "scan.png")
    reply = await client.call(f"{name}.mirror", {"text": "你好", "data": {"n": 3}, "files": [file]})
    assert (reply["text"], repr(reply["data"]), reply["files"][0]["name"]) == (
        "你好",
        "[{'n': 3}]",
        "scan.png",
    )
    assert await client.files.read(reply["files"][0]) == b"\x00\xff"
    assert (await client.call(f"{name}.mirror", {"data": [2**53 + 1]}))["data"] == [[2**53 + 1]]


async def test_a_file_is_fetched_only_from_the_agents_own_host(client, name):
    async with Receiver() as elsewhere:
        reply = await client.call(f"{name}.files", {"text": elsewhere.url})
    assert (reply["links"], elsewhere.requests) == ([elsewhere.url], [])
    assert (reply["files"][0]["name"], await client.files.read(reply["files"][0])) == ("menu.txt", b"Soup")


async def test_progress_crosses_and_only_the_bridges_own_credential_does(mesh, client, name, tag):
    async for update in client.stream(f"{name}.slow", {"text": tag}):
        if update.kind == "progress" and update.data["message"] == "Half way":
            mesh.release(tag)
    assert update.task.output["text"] == "All done"
    (headers,) = mesh.journal(f"{tag}-headers")
    assert "Bearer own-secret" in headers and "eyJ" not in headers


async def test_its_need_for_input_is_a_question(client, name):
    task = await client.wait((await client.submit(f"{name}.book_table", {"text": "A table"})).id, 30)
    assert task.questions[0].value == "For when?"
    await client.answer(task.id, task.questions[0].id, "eight")
    assert (await client.wait(task.id)).output["text"] == "Booked for eight"


async def test_its_failure_fails_the_task(client, name):
    with pytest.raises(Error, match=r"^failed: .*The kitchen is closed"):
        await client.call(f"{name}.break", {"text": "Hi"})


async def test_conversations_of_one_name_are_kept_apart_by_caller(mesh, client, name):
    input = {"text": "Hi", "conversation": "1"}
    async with mesh.client("bob") as bob:
        contexts = [(await each.call(f"{name}.chat", input))["text"] for each in (client, client, bob)]
    assert contexts[0] == contexts[1] != contexts[2]


@pytest.mark.parametrize("skill", ["slow", "book_table"])
async def test_a_cancel_reaches_it(mesh, client, name, tag, skill):
    task = await client.submit(f"{name}.{skill}", {"text": tag})
    outside = await outside_id(client, task)
    await client.cancel(task.id)
    await until(lambda: f"canceled {outside}" in mesh.journal("outsider"))
    assert (await client.get(task.id)).state == "canceled"


async def test_it_is_an_a2a_agent_of_the_mesh_too(mesh, name):
    async with at(mesh, name) as caller:
        assert output(await caller.send("mirror", "Hi"))["text"] == "Hi"


@pytest.mark.outside
async def test_a_crash_of_the_bridge_does_not_send_the_work_again(mesh, client, outsiders, tag):
    card = f"{outsiders['streamed']}/.well-known/agent-card.json"
    bridge = await asyncio.to_thread(mesh.run, card, **SECRET)
    task = await client.submit("corner-caf.slow", {"text": tag})
    await until(lambda: mesh.journal(tag))
    bridge.kill()
    await asyncio.to_thread(mesh.run, card, **SECRET)
    assert (await client.wait(task.id)).error.code == "outcome_unknown"
    assert mesh.journal(tag) == ["started"]


async def test_an_agent_that_is_down_is_sent_nothing_and_says_so(mesh, client):
    interface = {"protocolBinding": "JSONRPC", "protocolVersion": "1.0"}
    async with Receiver() as server:
        server.body = {"name": "gone", "supportedInterfaces": [interface | {"url": server.url}]}
        await asyncio.to_thread(join, mesh, server.url, "gone")
    with pytest.raises(Error, match=r"^unavailable: .*nothing was sent"):
        await client.call("gone.send", {"text": "Hi"})


async def test_an_address_that_has_moved_is_not_shown_to_callers(mesh, client):
    async with Receiver() as server:
        interface = {"protocolBinding": "HTTP+JSON", "protocolVersion": "1.0", "url": server.url}
        server.body = {"name": "moved", "supportedInterfaces": [interface]}
        await asyncio.to_thread(join, mesh, server.url, "moved")
        server.status = 404
        with pytest.raises(Error, match=r"^rejected: The request to the outside agent failed \(404\)"):
            await client.call("moved.send", {"text": "Hi"})


async def test_an_agent_of_an_older_protocol_is_explained(mesh):
    async with Receiver() as server:
        server.body = {"name": "old", "url": server.url, "protocolVersion": "0.2.6"}
        done = await asyncio.to_thread(mesh.cli, "run", server.url, check=False)
    assert "no version of A2A from 0.3 on" in done.stderr and "Traceback" not in done.stderr


def test_a_card_that_cannot_be_had_is_explained(mesh, outsiders):
    url = outsiders["polled"]
    assert "WAYPOST_A2A_TOKEN" in mesh.cli("run", url, check=False).stderr
    assert "answered 404" in mesh.cli("run", f"{url}/nowhere", check=False, env=SECRET).stderr
