"""Cards, and how messages become inputs and outputs become artifacts."""

import asyncio
import json

import pytest
from a2a import types as a2a
from a2a.utils import errors

from a2a_door.calling import BINDINGS, at, output, state
from harness import until

JSON = "application/json"
RPC = {"a2a-version": "1.0", "content-type": JSON}


def raw_send(skill, part):
    """As curl would send it, with no protobuf on the way."""
    message = '{"messageId": "m", "role": "ROLE_USER", "metadata": {"skill": "%s"}, "parts": [%s]}'
    return '{"jsonrpc": "2.0", "id": 7, "method": "SendMessage", "params": {"message": %s}}' % (
        message % (skill, part)
    )


async def test_the_card_shows_the_manifest_and_only_the_callers_skills(mesh, desk):
    async with mesh.http(scopes=["desk:write"]) as http:
        reply = await http.get("/a2a/desk/.well-known/agent-card.json")
        again = await http.get(reply.url, headers={"if-none-match": reply.headers["etag"]})
    card = reply.json()
    skills = {skill["id"]: skill for skill in card["skills"]}
    assert (card["name"], card["description"], card["version"][:6]) == ("desk", "A help desk.", "1.2.0+")
    assert (skills["greet"]["description"], skills["greet"]["tags"]) == ("Say hello.", ["text"])
    assert skills["shout"]["inputModes"] == [JSON, "*/*"]
    assert not {"pay", "look"} & skills.keys()
    schemas = json.loads(card["capabilities"]["extensions"][0]["params"]["greet"])
    assert schemas["input"]["required"] == ["name"]
    assert not card["capabilities"]["pushNotifications"]
    assert again.status_code == 304


@pytest.mark.parametrize("path", ["", "/.well-known/agent-card.json", "/tasks"])
async def test_nothing_is_served_without_a_token(mesh, http, desk, path):
    del http.headers["authorization"]
    for reply in (await http.get(f"/a2a/desk{path}"), await http.post(f"/a2a/desk{path}", json={})):
        assert (reply.status_code, reply.headers["www-authenticate"]) == (401, "Bearer")
        assert '"code":"unauthenticated"' in reply.text


async def test_text_and_data_fill_the_input(any_binding):
    assert output(await any_binding.send("greet", "Ada")) == "Hello, Ada"
    assert output(await any_binding.send("greet", {"name": "Bo"})) == "Hello, Bo"
    assert output(await any_binding.send("greet", "Cy", {"times": 2})) == "Hello, CyHello, Cy"


async def test_a_failure_keeps_its_code(any_binding):
    task = await any_binding.send("fail", "Go")
    assert (state(task), task.status.message.parts[0].text) == ("failed", "There are none left.")
    assert task.metadata["error"]["code"] == "out_of_stock"


async def test_integers_are_exact_or_refused(any_binding):
    assert (
        output(await any_binding.send("show", {"count": 3, "id": 4, "rest": [5, 0.5]})) == "(3, 4, [5, 0.5])"
    )
    with pytest.raises(errors.InvalidParamsError, match=r"2\^53.*application/json"):
        await any_binding.send("show", {"count": 3, "id": 2**53 + 1})
    exact = a2a.Part(text='{"count": 3, "id": 9007199254740993, "rest": {"b": 1.0, "a": 1}}', media_type=JSON)
    assert output(await any_binding.send("show", exact)) == "(3, 9007199254740993, {'b': 1.0, 'a': 1})"


@pytest.mark.parametrize(
    "text",
    [
        "[9007199254740993]",
        "0.12345678901234567890123",
        "[" * 60 + "]" * 60,
        str([0] * 30_000).replace(" ", ""),
    ],
    ids=["large", "long", "deep", "many"],
)
async def test_an_output_that_a_data_part_cannot_hold_comes_as_json_text(desk, text):
    task = await desk.send("echo", a2a.Part(text=f'{{"value": {text}}}', media_type=JSON))
    assert task.artifacts[0].parts[0] == a2a.Part(text=text, media_type=JSON)


async def test_a_data_part_in_json_keeps_its_digits_and_the_order_of_its_keys(http, desk):
    part = (
        '{"data": {"count": 1, "id": 2, "rest": {"z": 0.12345678901234567890123, "a": "\\u0000", "m": null}}}'
    )
    reply = await http.post("/a2a/desk", content=raw_send("show", part), headers=RPC)
    shown = reply.json()["result"]["task"]["artifacts"][0]["parts"][0]["text"]
    assert shown == "(1, 2, {'z': Decimal('0.12345678901234567890123'), 'a': '\\x00', 'm': None})"


async def test_one_message_is_one_task_and_other_content_under_its_id_is_another(mesh, desk, tag):
    input = {"tag": tag, "value": {"a": 1, "b": 2, "c": 3}}
    tasks = await asyncio.gather(*(desk.send("record", input, id=tag) for _ in range(5)))
    async with at(mesh, "desk", binding="GRPC") as other:
        tasks.append(await other.send("record", input, id=tag))
    assert len({task.id for task in tasks}) == 1 and mesh.journal(tag) == ["ran"]
    assert output(await desk.send("record", {"tag": tag, "value": "other"}, id=tag)) == "other"


async def test_the_message_id_is_the_key_of_an_action_that_needs_one(mesh, client, desk, tag):
    task = await desk.send("pay", {"tag": tag, "amount": 5}, id=tag, context="first")
    again = await desk.send("pay", {"tag": tag, "amount": 5}, id=tag, context="second")
    assert (again.id, again.context_id) == (task.id, "first")
    assert (await client.submit("desk.pay", {"tag": tag, "amount": 5}, key=tag)).id == task.id
    with pytest.raises(errors.InvalidRequestError) as refused:
        await desk.send("pay", {"tag": tag, "amount": 6}, id=tag)
    assert refused.value.data == {"code": "conflict"} and mesh.journal(tag) == ["paid"]


async def test_files_go_in_as_bytes_or_by_the_meshs_url_and_come_out_by_url(any_binding):
    task = await any_binding.send("shout", a2a.Part(raw=b"quiet", filename="C:\\notes\\a.txt"))
    (loud,) = task.artifacts[0].parts
    assert (loud.filename, loud.media_type) == ("loud.txt", "text/plain")
    first = a2a.Part(url=loud.url, metadata={"field": "first"})
    task = await any_binding.send("join", a2a.Part(raw=b"end", filename="second.txt"), first, "+")
    assert output(task)["size"] == 9
    assert (await any_binding.http.get(task.artifacts[1].parts[0].url)).content == b"QUIET+end"


async def test_another_callers_file_and_task_are_not_found(mesh, desk):
    task = await desk.send("shout", a2a.Part(raw=b"mine"))
    async with at(mesh, "desk", "bob") as bob:
        for refused in (bob.send("shout", task.artifacts[0].parts[0]), bob.get(task), bob.cancel(task)):
            with pytest.raises(errors.TaskNotFoundError):
                await refused
        assert task.id not in [each.id for each in (await bob.list()).tasks]
        assert not (await bob.list(context_id=task.context_id)).tasks


@pytest.mark.parametrize(
    ("skill", "parts", "kind", "code", "says"),
    [
        (None, ["Hi"], errors.InvalidParamsError, "invalid_input", "metadata.skill: greet, echo"),
        ("greeet", ["Hi"], errors.InvalidParamsError, "not_found", "Did you mean 'desk.greet'"),
        ("greet", [{"name": 1}], errors.InvalidParamsError, "invalid_input", "name: 1 is not"),
        (
            "greet",
            [{"name": "a"}, {"name": "b"}],
            errors.InvalidParamsError,
            "invalid_input",
            "share no field",
        ),
        ("greet", [], errors.InvalidParamsError, "invalid_input", "at least one part"),
        ("show", ["Hi"], errors.ContentTypeNotSupportedError, "invalid_input", "as a data part"),
        (
            "greet",
            [a2a.Part(raw=b"x")],
            errors.ContentTypeNotSupportedError,
            "invalid_input",
            "takes no files",
        ),
        ("join", [a2a.Part(raw=b"x")], errors.InvalidParamsError, "invalid_input", "metadata.field"),
        (
            "shout",
            [a2a.Part(url="file:a.txt")],
            errors.ContentTypeNotSupportedError,
            "invalid_input",
            "no URL",
        ),
    ],
)
async def test_a_refusal_has_the_meshs_code_and_names_the_cause(desk, skill, parts, kind, code, says):
    with pytest.raises(kind, match=says) as refused:
        await desk.send(skill, *parts)
    assert refused.value.data == {"code": code}


@pytest.mark.parametrize("binding", ["JSONRPC", "HTTP+JSON", "GRPC"])
async def test_a_skill_needs_its_scope(mesh, desk, tag, binding):
    async with at(mesh, "desk", binding=binding, scopes=["desk:write"]) as caller:
        with pytest.raises(errors.A2AError, match="money:move"):
            await caller.send("pay", {"tag": tag, "amount": 1})
    assert mesh.journal(tag) == []


@pytest.mark.parametrize(
    ("body", "status", "number"),
    [
        ("{", 200, -32700),
        ("[]", 200, -32600),
        (raw_send("echo", '{"data": {"value": NaN}}'), 200, -32700),
        (raw_send("echo", '{"data": %s}' % ("[" * 900 + "]" * 900)), 200, -32602),
        (raw_send("echo", '{"text": 5}'), 200, -32602),
        (" " * (2**25 + 1), 413, -32602),
    ],
    ids=["broken", "batch", "nan", "deep", "type", "large"],
)
async def test_a_bad_body_is_refused_as_json_rpc(http, desk, body, status, number):
    reply = await http.post("/a2a/desk", content=body, headers=RPC)
    assert (reply.status_code, reply.json()["error"]["code"]) == (status, number)


async def test_inputs_up_to_the_limit_pass_and_larger_ones_disturb_nothing(mesh, any_binding, tag):
    running = await any_binding.send("work", tag, return_immediately=True)
    await until(lambda: mesh.journal(tag))
    room = 2**22 - len('{"text":""}')
    for size in (2**21, room):
        assert output(await any_binding.send("measure", "x" * size)) == size
    for size in (room + 1, 5 * 2**20):
        with pytest.raises(errors.InvalidParamsError, match="4,194,304") as refused:
            await any_binding.send("measure", "x" * size)
        assert refused.value.data == {"code": "too_large"}
    mesh.release(tag)
    await until(lambda: "finished" in mesh.journal(tag))
    assert mesh.journal(tag) == ["started", "finished"] and state(await any_binding.get(running)) != "failed"


@pytest.mark.parametrize("binding", BINDINGS)
async def test_another_version_of_the_protocol_is_refused(mesh, desk, tag, binding):
    async with at(mesh, "desk", binding=binding) as caller:
        caller.options["context"].service_parameters["a2a-version"] = "2.0"
        with pytest.raises(errors.VersionNotSupportedError):
            await caller.send("record", tag)
    assert mesh.journal(tag) == []


@pytest.mark.parametrize("media_type", [JSON, "application/a2a+json"])
async def test_http_json_answers_in_the_media_type_that_the_client_names(http, desk, media_type):
    reply = await http.get("/a2a/desk/tasks", headers={"a2a-version": "1.0", "accept": media_type})
    assert (reply.status_code, reply.headers["content-type"]) == (200, media_type)
