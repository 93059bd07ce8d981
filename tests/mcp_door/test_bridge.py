"""`waypost run mcp.json`, with servers on the official SDK."""

import asyncio
import base64
import json
import os
import signal
import sys

import psutil
import pytest

from deployed.servers import Server, free_ports, wait_for_log
from harness import until
from mcp_door.clients import HERE, connect
from waypost import Error
from waypost.bridges.mcp_config import Server as Entry
from waypost.bridges.mcp_link import Link
from waypost.wire.values import Number

SERVER = str(HERE / "outside_server.py")


async def failure(calling):
    with pytest.raises(Error) as caught:
        await calling
    return caught.value


@pytest.fixture(scope="module")
def remote(mesh, tmp_path_factory):
    (port,) = free_ports(1)
    command = [sys.executable, SERVER, "streamable-http", port]
    with Server(tmp_path_factory.mktemp("remote"), command, "Uvicorn running", env=mesh.env) as server:
        server.url = f"http://127.0.0.1:{port}/mcp"
        yield server


@pytest.fixture(scope="module")
def bridge(mesh, remote, tmp_path_factory):
    """On a file as VS Code keeps it."""
    project = tmp_path_factory.mktemp("project")
    (project / ".vscode").mkdir()
    (project / ".env").write_text("FROM_FILE=yes\n")
    servers = {
        "My Files": {
            "command": sys.executable,
            "args": [SERVER],
            "env": {"JOURNAL": "${env:JOURNAL}", "PORT": 80, "LEVEL": "${NOT_SET:-low}"},
            "envFile": "${workspaceFolder}/.env",
            "disabledTools": ["drop_tables"],
        },
        "remote": {
            "type": "http",
            "url": remote.url,
            "headers": {"Authorization": "Bearer ${input:api-key}"},
        },
        "off": {"command": "no-such-program", "disabled": True},
        "itself": {"url": f"{mesh.url}/mcp", "headers": {"Authorization": f"Bearer {mesh.token()}"}},
    }
    path = project / ".vscode" / "mcp.json"
    path.write_text(f'// Ours\r\n{{"servers": {json.dumps(servers)},}}', "utf-8-sig")
    process = mesh.run(str(path), API_KEY="its-own")
    for line in ("my-files 2.0.0 is serving", "remote 2.0.0 is serving", "itself is a Waypost mesh"):
        wait_for_log(process, line)
    process.project = project
    yield process
    children = psutil.Process(process.pid).children()
    process.terminate()
    assert process.wait(30) == 0 and not any(each.is_running() for each in children)


async def test_tools_become_actions_with_the_effects_that_they_declare(bridge, client):
    agents = {each.name: {action.name: action for action in each.actions} for each in await client.agents()}
    assert not {"off", "itself"} & agents.keys()
    assert agents["remote"].keys() - agents["my-files"].keys() == {"drop_tables"}
    actions = [agents["my-files"][name] for name in ("read_page", "put", "send_mail")]
    assert [(each.read_only, each.at_most_once) for each in actions] == [
        (True, False),
        (False, False),
        (False, True),
    ]


@pytest.mark.parametrize("agent", ["my-files", "remote"])
async def test_tools_resources_and_prompts_pass_through(mesh, bridge, client, agent):
    page = await client.call(f"{agent}.read_page", {"number": 2**53 + 1})
    assert page == {"content": "text", "number": 2**53 + 1}
    remark = {"type": "text", "text": "The rest is torn off."}
    assert await client.call(f"{agent}.skim") == {"content": "te", "number": 1, "mcp_content": [remark]}
    failed = await failure(client.call(f"{agent}.read_page", {"number": -1}))
    assert failed.code == "tool_error" and "no such page" in failed.message
    for wrong in ({"number": "1"}, {"number": 1, "more": Number("0.12345678901234567890123")}):
        assert (await failure(client.call(f"{agent}.read_page", wrong))).code == "invalid_input"
    told = []

    async def tell(*progress):
        told.append(progress)

    async with connect(mesh, path=f"/mcp/{agent}") as mcp:
        result = await mcp.call_tool("read_page", {"number": 1}, progress_callback=tell)
        await until(lambda: told)
        assert (result.structured_content, told) == ({"content": "text", "number": 1}, [(1, 2, "reading")])
        assert [json.loads(each.text) for each in result.content] == [result.structured_content]
        assert [each.text for each in (await mcp.call_tool("skim")).content] == [remark["text"]]
        (image,) = (await mcp.call_tool("draw")).content
        assert base64.b64decode(image.data) == b"\x89PNG"
        assert (await mcp.read_resource("outside://pages/7")).contents[0].text == "Page 7"
        assert (await mcp.get_prompt("review", {"code": "x"})).messages[0].content.text == "Review x"


async def test_a_tool_with_an_invalid_schema_still_works(bridge, client):
    assert await client.call("my-files.sloppy", {"word": "hi"}) == {"result": "hi"}
    assert '"word"' in (await client.actions("sloppy"))[0].input_schema["description"]
    assert "The input schema of sloppy is not valid" in bridge.log.read_text()


async def test_a_server_gets_its_own_credential_and_no_token(bridge, http):
    local, remote = [
        (await http.post(f"/v1/actions/{agent}.surroundings")).json()["output"]
        for agent in ("my-files", "remote")
    ]
    assert remote["headers"]["authorization"] == "Bearer its-own"
    # Every JWT begins so.
    assert "eyJ" not in str([local, remote["headers"], remote["meta"]])
    assert not [name for name in local["env"] if name.startswith(("WAYPOST_", "API_KEY"))]
    assert [local["env"][name] for name in ("PORT", "LEVEL", "FROM_FILE")] == ["80", "low", "yes"]
    assert local["cwd"] == str(bridge.project)


async def test_a_server_that_dies_is_started_again_and_only_a_safe_call_is_repeated(
    mesh, bridge, client, tag
):
    assert (await failure(client.call("my-files.send_mail", {"tag": tag}))).code == "outcome_unknown"
    assert (await client.call("my-files.put", {"tag": tag * 2}))["result"] == "done"
    assert (mesh.journal(tag), mesh.journal(tag * 2)) == (["ran"], ["ran", "ran"])

    deaths = bridge.log.read_text().count("my-files is down")
    os.kill((await client.call("my-files.surroundings"))["pid"], signal.SIGKILL)
    await until(lambda: bridge.log.read_text().count("my-files is down") > deaths)
    assert (await client.call("my-files.send_mail", {"tag": tag}))["result"] == "done"


async def test_calls_queue_while_a_server_cannot_be_reached(bridge, remote, client):
    async def is_down():
        return not next(each.versions for each in await client.agents() if each.name == "remote")

    remote.stop()
    await until(is_down)
    task = await client.submit("remote.draw", wait=0)
    await asyncio.to_thread(remote.start)
    assert (task.state, (await client.wait(task.id, 60)).state) == ("queued", "completed")


@pytest.mark.parametrize("agent", ["my-files", "remote"])
async def test_a_call_stops_when_cancelled_and_not_when_another_is_refused(mesh, bridge, client, agent, tag):
    task = await client.submit(f"{agent}.linger", {"tag": tag}, wait=0)
    await until(lambda: mesh.journal(tag))
    assert (await failure(client.call("remote.drop_tables"))).code == "overloaded"
    assert mesh.journal(tag) == ["began"]
    await client.cancel(task.id)
    await until(lambda: mesh.journal(tag) == ["began", "interrupted"])


@pytest.mark.parametrize(
    ("pages", "tools"),
    [
        ({"first": ["a", ""], "": ["b", "x"], "x": ["c", None]}, "abc"),
        ({"first": ["a", "x"], "x": ["b", ""], "": ["a", "x"]}, "ab"),
        ({"first": ["a", ""]}, "a"),
    ],
)
async def test_an_empty_cursor_is_followed_as_far_as_it_leads(pages, tools):
    link = Link(
        "pages",
        Entry(command=sys.executable, args=[str(HERE / "paging_server.py"), json.dumps(pages)], cwd="."),
    )
    async with asyncio.TaskGroup() as group:
        keeping = group.create_task(link.keep())
        offers = await until(lambda: link.offers)
        keeping.cancel()
    assert [each.name for each in offers.tools] == list(tools)


async def test_a_new_tool_becomes_an_action(bridge, client):
    await client.call("my-files.learn", {"name": "juggle"})
    await until(lambda: client.actions("juggle"), 20)
    assert (await client.call("my-files.juggle"))["content"] == [{"type": "text", "text": "new"}]


@pytest.mark.outside
async def test_a_server_of_the_old_sse_transport_joins(mesh, client, tmp_path):
    (port,) = free_ports(1)
    (tmp_path / "claude.json").write_text(
        json.dumps({"mcpServers": {"old": {"url": f"http://127.0.0.1:{port}/sse"}}})
    )
    with Server(tmp_path, [sys.executable, SERVER, "sse", port], "Uvicorn running", env=mesh.env):
        process = mesh.run(str(tmp_path / "claude.json"))
        assert (await client.call("old.read_page", {"number": 4}))["number"] == 4
        process.terminate()


@pytest.mark.outside
@pytest.mark.parametrize(
    ("servers", "cause"),
    [
        ('{"a": {"command": "x"} "b": {}}', "line 1"),
        ('{"a": {"command": "x"}, "a": {"command": "y"}}', "Duplicate key"),
        ('{"a": {"args": []}}', "either a command or a url"),
        ('{"a": {"command": "x", "args": "-y"}}', "args: Input should be a valid list"),
        ('{"a": {"command": "${NOT_SET}"}}', "Set the environment variable NOT_SET"),
        ('{"a": {"command": "no-such-program"}}', "no-such-program"),
        ('{"a": {"url": "MESH/mcp?key=secret"}}', "HTTP 401"),
    ],
)
def test_a_wrong_file_gets_a_message_that_names_the_cause(mesh, tmp_path, servers, cause):
    (tmp_path / "mcp.json").write_text(f'{{"mcpServers": {servers}}}'.replace("MESH", mesh.url))
    done = mesh.cli("run", tmp_path / "mcp.json", check=False, timeout=60)
    assert done.returncode and cause in done.stderr
    assert "Traceback" not in done.stderr and "secret" not in done.stderr
