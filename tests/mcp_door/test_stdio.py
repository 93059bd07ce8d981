"""`waypost mcp`."""

import asyncio
import json

import pytest
from mcp import Client, StdioServerParameters
from mcp_types import ElicitResult

from deployed.servers import free_ports
from harness import WAYPOST, until
from mcp_door.clients import MODERN, call
from waypost import Agent

pytestmark = pytest.mark.usefixtures("desk")


async def test_the_official_client_gets_all_of_the_door(mesh, revision, serve, tag):
    told, heard = [], []

    async def agree(*_):
        return ElicitResult(action="accept", content={"value": True})

    async def tell(*progress):
        told.append(progress)

    async def hear(message):
        heard.append(message.method)

    agent = Agent(f"h{tag}")
    schema = {"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}}}
    agent.action(name="route", input=schema, read_only=True, scopes=["staff"])(lambda input: input)
    command = StdioServerParameters(command=WAYPOST[0], args=[*WAYPOST[1:], "mcp"], env=mesh.env)
    mode = "auto" if revision == MODERN else "legacy"
    async with Client(command, mode=mode, elicitation_callback=agree, message_handler=hear) as mcp:
        assert mcp.protocol_version == revision
        assert (await mcp.call_tool("desk_ask", {"kinds": ["bool"]})).structured_content == {"result": [True]}
        await mcp.call_tool("desk_count", progress_callback=tell)
        await until(lambda: len(told) == 3)

        calling = asyncio.create_task(mcp.call_tool("desk_slow", {"tag": tag}))
        await until(lambda: mesh.journal(tag))
        calling.cancel()
        await until(lambda: "interrupted" in mesh.journal(tag))

        if revision == MODERN:
            async with mcp.listen(tools_list_changed=True) as changes:
                await serve(agent)
                await anext(aiter(changes))
        else:
            await serve(agent)
            await until(lambda: "notifications/tools/list_changed" in heard)
        await mcp.list_tools()
        routed = await mcp.call_tool(f"{agent.name}_route", {"region": "杭州"})
        assert routed.structured_content == {"region": "杭州"}


def test_lines_pass_unchanged_and_a_bad_one_spoils_no_other(mesh):
    value = "[9007199254740993,0.12345678901234567890123]"
    lines = "{\n\n" + call("echo", {"value": "VALUE"})["content"].replace('"VALUE"', value) + "\r\n"
    replies = {
        json.loads(line)["id"]: line for line in mesh.cli("mcp", "desk", input=lines).stdout.splitlines()
    }
    assert json.loads(replies[None])["error"]["code"] == -32700
    assert f'"structuredContent":{{"value":{value}}}' in replies[1]


async def test_a_model_is_not_the_local_meshs_admin(mesh, client):
    task = await client.submit("desk.ask", {"kinds": ["bool"]})
    line = call("mesh_cancel_task", {"task_id": task.id})["content"]
    result = json.loads(mesh.cli("mcp", input=line).stdout)["result"]
    assert result["_meta"]["waypost/error"]["code"] == "not_found"


def test_a_refused_token_and_an_absent_registry_are_errors_of_the_request(mesh):
    line = call("desk_greet", {"name": "x"})["content"]
    (nowhere,) = (f"http://127.0.0.1:{port}" for port in free_ports(1))
    for urls, code in ((f"{nowhere},{mesh.url}", "unauthenticated"), (nowhere, "unavailable")):
        reply = json.loads(
            mesh.cli("mcp", input=line, env={"WAYPOST_URL": urls, "WAYPOST_TOKEN": "wrong"}).stdout
        )
        assert (reply["id"], reply["error"]["data"]["code"]) == (1, code)
