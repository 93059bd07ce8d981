"""Listing and calling tools with the official client, in both revisions."""

import asyncio
import base64
import hashlib
import json
import re

import jsonschema
import pytest
from mcp import MCPError

from harness import until
from mcp_door.clients import call, code, connect, legacy, messages, open_session, request
from waypost import Agent, Error

pytestmark = pytest.mark.usefixtures("desk")


async def all_tools(client):
    tools, cursor = [], None
    while True:
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            assert len({tool.name for tool in tools}) == len(tools)
            return {tool.name: tool for tool in tools}


def references(schema):
    if isinstance(schema, dict):
        yield from [schema["$ref"]] if "$ref" in schema else []
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from references(part)


async def test_a_caller_sees_and_calls_only_its_own_tools(mesh, revision):
    async with connect(mesh, revision, scopes=["desk:read"]) as client:
        assert client.protocol_version == revision
        tools = await all_tools(client)
        assert {name for name in tools if not name.startswith("mesh_")} == {
            f"desk_{name}" for name in ("greet", "grow", "peek", "slow_read", "count_read")
        }
        greet = tools["desk_greet"]
        assert (greet.description, greet.annotations.read_only_hint) == ("Say hello.", True)
        assert list(greet.input_schema["properties"]) == ["name"]
        result = await client.call_tool("desk_greet", {"name": "世界"})
        assert (result.content[0].text, result.structured_content) == (
            "Hello, 世界",
            {"result": "Hello, 世界"},
        )
        assert code(await client.call_tool("desk_echo", {"value": 1})) == "forbidden"


async def test_an_agents_own_address_has_bare_names(mesh, revision, probe):
    async with connect(mesh, revision, "/mcp/desk") as client:
        tools = await all_tools(client)
        assert {"greet", "pay", "mesh_get_task"} <= tools.keys()
        assert not {"desk_greet", "record", "probe_record", "plant", "hours"} & tools.keys()
        assert (await client.call_tool("greet", {"name": "x"})).content[0].text == "Hello, x"


async def test_refusals_and_failures_carry_the_meshs_code(mesh, revision):
    async with connect(mesh, revision) as client:
        assert code(await client.call_tool("desk_greet", {"name": 1})) == "invalid_input"
        assert code(await client.call_tool("mesh_get_task", {"task_id": "0" * 32})) == "not_found"
        assert code(await client.call_tool("mesh_get_task", {"id": "1"})) == "invalid_input"
        failure = await client.call_tool("desk_refuse")
        assert (code(failure), failure.content[0].text) == (
            "out_of_stock",
            "out_of_stock: There is none left.",
        )
        with pytest.raises(MCPError) as unknown:
            await client.call_tool("desk_gret")
        assert (unknown.value.code, unknown.value.data) == (-32602, {"code": "not_found"})


async def test_schemas_are_objects_with_references_only_for_recursion(mesh, revision):
    async with connect(mesh, revision, scopes=["desk:*"]) as client:
        tools = await all_tools(client)
        result = await client.call_tool("desk_grow", {"seed": {"kind": "elm", "depth": 2}})
    for tool in tools.values():
        assert tool.input_schema["type"] == tool.output_schema["type"] == "object"
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        jsonschema.Draft202012Validator.check_schema(tool.output_schema)
    grow = tools["desk_grow"]
    assert not list(references(grow.input_schema))
    assert grow.input_schema["properties"]["seed"]["properties"]["kind"]["enum"] == ["oak", "elm"]
    assert set(references(grow.output_schema)) == {"#/$defs/Branch"}
    assert list(grow.output_schema["$defs"]) == ["Branch"]
    assert result.structured_content["branches"][0]["branches"] == [{"kind": "elm", "branches": []}]
    jsonschema.validate(result.structured_content, grow.output_schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"kind": "elm", "branches": [{"kind": "fir"}]}, grow.output_schema)


async def test_schemas_from_elsewhere_keep_their_meaning(mesh, serve, tag):
    agent = Agent(f"s{tag}")
    pointing = {
        "type": "object",
        "properties": {
            "$ref": {"type": "integer"},
            "b": {"$ref": "#/properties/$ref"},
            "next": {"$ref": "#"},
        },
        "additionalProperties": False,
    }
    doubling = {
        f"d{n}": {"properties": {key: {"$ref": f"#/$defs/d{n + 1}"} for key in "ab"}} for n in range(40)
    }
    schemas = {
        "pointing": pointing,
        "listed": {"type": "array", "items": {"$ref": "#"}},
        "doubling": {"$ref": "#/$defs/d0", "$defs": doubling | {"d40": {"type": "null"}}},
    }
    for name, schema in schemas.items():
        agent.action(name=name, input=schema, output=schema)(lambda input: input)
    await serve(agent)
    async with connect(mesh, path=f"/mcp/{agent.name}") as client:
        tools = await all_tools(client)
        assert (await client.call_tool("listed", {"input": [[], [[]]]})).structured_content == {
            "result": [[], [[]]]
        }
    fits = jsonschema.Draft202012Validator(tools["pointing"].input_schema).is_valid
    assert fits({"b": 1, "next": {"$ref": 2}, "idempotency_key": "k"})
    assert not fits({"next": {"b": "1"}}) and not fits({"next": {"idempotency_key": "k"}})
    assert len(json.dumps(tools["doubling"].input_schema)) < 500_000


async def test_long_names_are_unique_and_reach_their_actions(mesh, serve, tag):
    agent = Agent(tag.ljust(50, "a"))
    agent.action(name="n" * 39 + "x", read_only=True)(lambda: "x")
    agent.action(name="n" * 39 + "y", read_only=True)(lambda: "y")
    with pytest.raises(Error, match="cannot name an action"):
        agent.action(name="read.page")(lambda: None)
    await serve(agent)
    async with connect(mesh, scopes=[f"{agent.name}:read"]) as client:
        names = [name for name in await all_tools(client) if not name.startswith("mesh_")]
        assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in names)
        assert sorted([(await client.call_tool(name)).content[0].text for name in names]) == ["x", "y"]


async def test_lists_come_in_pages_and_changes_are_announced(mesh, serve, revision, tag):
    agent, heard = Agent(f"p{tag}"), []
    for number in range(210):
        agent.action(name=f"t{number}", read_only=True, input={}, output={})(lambda input: None)

    async def hear(message):
        heard.append(message.method)

    async with connect(mesh, revision, f"/mcp/{agent.name}", message_handler=hear) as client:
        assert await all_tools(client) == {}
        if revision.startswith("2026"):
            async with client.listen(tools_list_changed=True, prompts_list_changed=True) as changes:
                await serve(agent)
                assert type(await anext(aiter(changes))).__name__ == "ToolsListChanged"
        else:
            await asyncio.sleep(0.2)
            await serve(agent)
            assert await until(lambda: heard) == ["notifications/tools/list_changed"]
        assert (await client.list_tools()).next_cursor
        assert (await all_tools(client)).keys() == {f"t{number}" for number in range(210)}
        with pytest.raises(MCPError):
            await client.list_tools(cursor="made up")


async def test_one_key_is_one_task(mesh, revision, http, tag):
    async with connect(mesh, revision) as client:
        tools = await all_tools(client)
        assert tools["desk_pay"].input_schema["required"] == ["tag", "idempotency_key"]
        assert tools["desk_echo"].input_schema["required"] == ["value"]
        assert code(await client.call_tool("desk_pay", {"tag": tag})) == "invalid_input"
        keyed = {"tag": tag, "idempotency_key": tag}
        first, second = await asyncio.gather(*(client.call_tool("desk_pay", keyed) for _ in range(2)))
        assert code(await client.call_tool("desk_pay", keyed | {"amount": 2})) == "conflict"
        both = await client.call_tool("desk_own_key", {"idempotency_key": "own", "mesh_idempotency_key": tag})
    over_http = await http.post("/v1/actions/desk.pay", json={"tag": tag}, headers={"idempotency-key": tag})
    assert first.meta["waypost/task"]["id"] == second.meta["waypost/task"]["id"] == over_http.json()["id"]
    assert (first.structured_content, mesh.journal(tag)) == ({"kind": "oak", "depth": 1}, ["paid"])
    assert both.structured_content == {"result": ["own", tag]}


async def test_a_graph_takes_a_thread(mesh, revision, tag):
    async with connect(mesh, revision) as client:
        tools = await all_tools(client)
        assert "thread" in tools["desk_chat"].input_schema["properties"]
        assert "thread" not in tools["desk_echo"].input_schema["properties"]
        for word in ("one", "two"):
            result = await client.call_tool("desk_chat", {"said": [word], "thread": tag})
    assert result.structured_content == {"said": ["one", "two"]}


@pytest.mark.parametrize("tool", ["desk_echo", "desk_peek"])
async def test_values_arrive_unchanged(http, tool):
    value = (
        '{"z":[18446744073709551617,1.0,0.12345678901234567890123],"a":"a\\u0000b","idempotency_key":null}'
    )
    sent = call(tool, {"value": "VALUE"} | ({"idempotency_key": None} if tool == "desk_echo" else {}))
    reply = await http.post(
        "/mcp", headers=sent["headers"], content=sent["content"].replace('"VALUE"', value)
    )
    assert f'"structuredContent":{{"value":{value}}}' in reply.text
    for bad, cause in (("NaN", "NaN"), ("1e999", "overflows")):
        reply = await http.post(
            "/mcp", headers=sent["headers"], content=sent["content"].replace('"VALUE"', bad)
        )
        assert cause in reply.text and '"code":"invalid_input"' in reply.text


@pytest.mark.parametrize("tool", ["desk_count", "desk_count_read"])
async def test_progress_comes_before_the_result(mesh, revision, tool):
    told = []

    async def hear(*progress):
        told.append(progress)

    async with connect(mesh, revision) as client:
        assert (await client.call_tool(tool, progress_callback=hear)).structured_content == {"result": 2}
        await until(lambda: len(told) == 3)
    assert told == [(1, 2, "one"), (2, 2, "two"), (3, None, "tidying")]


async def test_files_pass_in_and_out(mesh, revision, client):
    picture, stored = b"\x89PNG\r\n\x00\xff", await client.files.write(b"%PDF-\xff", "form.pdf")
    files = [
        {"name": "scan.png", "data": base64.b64encode(picture).decode()},
        {"name": "说明.txt", "text": "你好"},
        {"file_id": stored.file_id},
    ]
    label = {"name": "not a file", "data": "AAAA"}
    async with connect(mesh, revision) as mcp:
        jsonschema.validate({"files": files}, (await all_tools(mcp))["desk_weigh"].input_schema)
        result = await mcp.call_tool("desk_weigh", {"files": files, "label": label})
        assert (
            code(await mcp.call_tool("desk_weigh", {"files": [{"name": "a", "data": "?"}]}))
            == "invalid_input"
        )
    contents = (picture, "你好".encode(), b"%PDF-\xff")
    assert result.structured_content["digests"] == [hashlib.sha256(each).hexdigest() for each in contents]
    assert result.structured_content["label"] == label
    _, image, text, form = result.content
    assert (image.type, image.mime_type, base64.b64decode(image.data)) == ("image", "image/png", picture)
    assert text.resource.text == "你好"
    assert (form.resource.mime_type, base64.b64decode(form.resource.blob)) == (
        "application/pdf",
        b"%PDF-\xff",
    )


async def test_a_large_file_is_a_link_that_only_its_owner_can_read(mesh):
    async with connect(mesh) as alice, connect(mesh, subject="bob") as bob:
        link = (await alice.call_tool("desk_make", {"size": 5 * 2**20})).content[1]
        assert (link.type, link.name, link.size) == ("resource_link", "large.bin", 5 * 2**20)
        assert base64.b64decode((await alice.read_resource(link.uri)).contents[0].blob) == b"\xff" * 5 * 2**20
        with pytest.raises(MCPError, match="no file"):
            await bob.read_resource(link.uri)


async def test_a_task_that_completed_is_no_error_when_its_file_cannot_be_read(mesh, tag):
    arguments = {"size": 1234, "idempotency_key": tag}
    async with connect(mesh) as client:
        first = await client.call_tool("desk_make", arguments)
        (row,) = await mesh.sql("select object from files where id = $1", first.structured_content["file_id"])
        (mesh.home / "files" / row["object"].hex).unlink()
        again = await client.call_tool("desk_make", arguments)
    assert (again.is_error, again.structured_content) == (False, first.structured_content)
    assert (first.content[1].type, again.content[1].type) == ("resource", "resource_link")


async def test_two_requests_at_once_keep_their_own_traces(http, probe):
    async def send(place, trace):
        parent = {"traceparent": f"00-{trace}-{'1' * 16}-01"}
        input = {"action": "desk.echo", "input": {"value": 1}}
        sent = call("probe_forward", input, _meta=parent if place == "meta" else {})
        sent["headers"] |= parent if place == "header" else {}
        task = (await http.post("/mcp", **sent)).json()["result"]["_meta"]["waypost/task"]
        (child,) = (await http.get(f"/v1/tasks/{task['id']}/tree")).json()["children"]
        assert task["trace_id"] == child["trace_id"] == trace

    await asyncio.gather(send("header", "a" * 32), send("meta", "b" * 32))


async def test_integers_stay_integers(mesh, revision):
    async with connect(mesh, revision) as client:
        result = await client.call_tool("desk_echo", {"value": {"count": 3, "id": 2**53 + 1}})
    assert repr(result.structured_content["value"]) == "{'count': 3, 'id': 9007199254740993}"


async def test_prompts_and_resources_are_read_only_actions(mesh, revision):
    async with connect(mesh, revision, scopes=["desk:read"]) as client:
        (prompt,) = (await client.list_prompts()).prompts
        assert (prompt.name, [each.required for each in prompt.arguments]) == ("desk_plant", [True, False])
        said = (await client.get_prompt("desk_plant", {"kind": "elm", "count": "2"})).messages
        assert [(each.role, each.content.text) for each in said] == [
            ("user", "Plant 3 of elm."),
            ("assistant", "Where?"),
        ]
        choices = await client.complete(
            {"type": "ref/prompt", "name": "desk_plant"}, {"name": "kind", "value": "e"}
        )
        assert choices.completion.values == ["elm"]

        (template,) = (await client.list_resource_templates()).resource_templates
        assert (template.uri_template, template.description) == ("desk://notes/{number}", "One of the notes.")
        (note,) = (await client.read_resource("desk://notes/6")).contents
        assert (note.text, note.mime_type) == ("# Note 7", "text/markdown")
        assert (await client.list_resources()).resources == []
        with pytest.raises(MCPError, match="no resource"):
            await client.read_resource("desk://hours")
    async with connect(mesh, revision, "/mcp/desk") as client:
        assert json.loads((await client.read_resource("desk://hours")).contents[0].text) == {"open": 9}


async def test_a_sessions_subscriptions_are_bounded_in_all(http):
    session = await open_session(http)

    async def subscribe(digit):
        params = {"uri": f"desk://notes/{digit * 2000}"}
        asking = legacy(session, id=1, method="resources/subscribe", params=params)
        return (await http.post("/mcp", **asking)).json().get("error", {}).get("data")

    assert [await subscribe(digit) for digit in "123415"] == [None] * 5 + [{"code": "too_large"}]


async def test_subscribers_hear_of_an_updated_resource(http, client, revision):
    uri = "desk://notes/1"
    if revision.startswith("2026"):
        wanted = {"notifications": {"resourceSubscriptions": [uri, "desk://nothing"]}}
        listening = http.stream("POST", "/mcp", **request("subscriptions/listen", wanted))
    else:
        session = await open_session(http)
        await http.post("/mcp", **legacy(session, id=1, method="resources/subscribe", params={"uri": uri}))
        listening = http.stream("GET", "/mcp", headers=legacy(session)["headers"])
    async with listening as reply:
        for each in ("desk://notes/2", "desk://nothing", uri):
            await client.call("desk.touch", {"uri": each})
        notice = await anext(each async for each in messages(reply) if "subscriptions" not in each["method"])
    assert (notice["method"], notice["params"]["uri"]) == ("notifications/resources/updated", uri)


@pytest.mark.parametrize(
    ("body", "status", "number"),
    [
        (b"", 400, -32700),
        (b'{"jsonrpc": "2.0", "id": 1, "method": "\xff"}', 400, -32700),
        (b"[" * 100_000, 400, -32700),
        (b'[{"jsonrpc": "2.0", "id": 1, "method": "ping"}]', 400, -32600),
        (b'{"jsonrpc": "2.0", "id": 1}', 400, -32600),
        (b'{"jsonrpc": "2.0", "id": "nobody.asked", "result": {}}', 400, -32602),
        (b'{"jsonrpc": "2.0", "id": 1, "method": "tasks/get"}', 200, -32601),
        (b'{"jsonrpc": "2.0", "id": 1, "method": "tools/call"}', 200, -32602),
        (
            b'{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "a", "arguments": []}}',
            200,
            -32602,
        ),
        (b" " * 30 * 2**20, 413, -32603),
    ],
    ids=range(10),
)
async def test_a_malformed_request_gets_a_clear_error(http, body, status, number):
    reply = await http.post("/mcp", content=body)
    assert (reply.status_code, reply.json()["error"]["code"]) == (status, number)
    assert reply.json()["error"]["data"]["code"] in ("invalid_input", "not_found", "too_large")
