"""Each refusal has its code and names its cause, and leaves nothing stored."""

import asyncio
import json
import time

import jwt
import pytest
from websockets.asyncio.client import connect

from waypost import Agent, Client, Error
from waypost.wire.models import Limits
from waypost_registry import settings

pytestmark = pytest.mark.usefixtures("probe")

LIMIT = 4 * 2**20


async def chunked(size):
    for _ in range(size // 2**16 + 1):
        yield b" " * 2**16


async def stored(mesh, caller):
    query = "select from tasks where caller = $1 union all select from events where caller = $1"
    return len(await mesh.sql(query, caller))


@pytest.mark.parametrize(
    ("path", "body", "status", "code", "cause"),
    [
        ("actions/probe.total", '{"item": "tea", "count": "3", "price": "1"}', 422, "invalid_input", "count"),
        ("actions/probe.total", '{"item": "tea", "count": 3}', 422, "invalid_input", "price"),
        (
            "actions/probe.total",
            '{"item": "", "count": 3, "price": 1, "tax": 1}',
            422,
            "invalid_input",
            "tax",
        ),
        (
            "actions/probe.together",
            '{"orders": [{"item": "", "count": 1, "price": 1, "tax": 1}]}',
            422,
            "invalid_input",
            "orders",
        ),
        ("actions/probe.peek", '{"valu": 1}', 422, "invalid_input", "valu"),
        ("actions/probe.echo", "[]", 422, "invalid_input", "object"),
        ("actions/probe.echo", '{"value": ', 422, "invalid_input", "not valid JSON"),
        ("actions/probe.echo", b'{"value": "\xff"}', 422, "invalid_input", "UTF-8"),
        ("actions/probe.echo", '{"value": NaN}', 422, "invalid_input", "NaN"),
        ("actions/probe.echo", '{"value": 1e999}', 422, "invalid_input", "overflows a float"),
        ("actions/probe.echo", '{"value": %s}' % ("[" * 64 + "]" * 64), 413, "too_large", "64"),
        ("actions/probe.echo", lambda: "[" * 10**6, 413, "too_large", "nested"),
        ("actions/probe.echo", lambda: " " * (LIMIT + 1), 413, "too_large", "4,194,304"),
        ("actions/probe.echo", lambda: chunked(LIMIT), 413, "too_large", "4,194,304"),
        ("actions/probe.echo?wait=soon", "{}", 422, "invalid_input", "wait"),
        ("actions/probe.echo?wiat=1", "{}", 422, "invalid_input", "wiat"),
        ("actions/probe.ecko", "{}", 404, "not_found", "Did you mean 'probe.echo'"),
        ("actions/nobody.home%00", "{}", 404, "not_found", "nobody.home"),
        ("actions/probe.track", '{"tag": "t"}', 404, "not_found", "probe.track"),
        ("events/parcel.sent", "{", 422, "invalid_input", "not valid JSON"),
        ("events/two words", "{}", 422, "invalid_input", "two words"),
        ("files?name=../up", "x", 422, "invalid_input", "folder"),
        ("nothing", "{}", 404, "not_found", "/v1/nothing"),
    ],
)
async def test_bad_input(mesh, tag, path, body, status, code, cause):
    async with mesh.http(tag) as http:
        reply = await http.post(f"/v1/{path}", content=body() if callable(body) else body)
    assert (reply.status_code, reply.json()["error"]["code"]) == (status, code)
    assert cause in reply.json()["error"]["message"]
    assert await stored(mesh, tag) == 0


async def test_bad_tokens_are_refused_at_every_door(mesh, http, tag):
    claims = {"iss": "waypost", "aud": "waypost", "sub": tag, "exp": time.time() + 60, "scope": "mesh:admin"}
    tokens = {
        mesh.token(tag, exp=time.time() - 1): "expired",
        mesh.token(tag, aud="elsewhere"): "Audience",
        mesh.token(tag, iss="elsewhere"): "issuer",
        jwt.encode(claims, jwt.Key.load("another secret, long enough to sign with", "HS256")): "Signature",
        jwt.encode(claims, None, "none"): "alg",
        "nonsense": "not valid",
    }
    for token, cause in tokens.items():
        reply = await http.post("/v1/actions/probe.echo", headers={"authorization": f"Bearer {token}"})
        assert (reply.status_code, reply.json()["error"]["code"]) == (401, "unauthenticated")
        assert cause in reply.json()["error"]["message"]
        with pytest.raises(Error, match=f"unauthenticated: .*{cause}"):
            await Client(mesh.url, token).__aenter__()
    del http.headers["authorization"]
    for path in ("agents", "tasks", "tasks/1", "tasks/1/tree", "tasks/1/updates", "files/1"):
        reply = await http.get(f"/v1/{path}")
        assert reply.status_code == 401
        assert "missing" in reply.json()["error"]["message"]
    assert await stored(mesh, tag) == 0


async def test_a_token_that_expires_on_a_live_connection_stops_working(mesh):
    expires = time.time() + 1
    async with Client(mesh.url, mesh.token(exp=expires)) as client:
        await client.call("probe.peek")
        await asyncio.sleep(expires - time.time() + 0.01)
        for request in (client.call("probe.peek"), client.files.write(b"", "a")):
            with pytest.raises(Error, match=r"unauthenticated: .*expired"):
                await request


@pytest.mark.parametrize(
    ("scopes", "allowed"),
    [
        ([], []),
        (["probe:read"], ["peek"]),
        (["probe:write", "other:*"], ["echo"]),
        (["*:read", "money:move"], ["peek", "pay"]),
        (["probe:*"], ["peek", "echo"]),
        (["*"], ["peek", "echo", "pay"]),
        (["mesh:operate"], []),
        (["mesh:admin"], ["peek", "echo", "pay"]),
    ],
)
async def test_scopes_decide_what_may_be_called(mesh, tag, scopes, allowed):
    async with mesh.http(tag, scopes) as http:
        for action, scope in {"peek": "probe:read", "echo": "probe:write", "pay": "money:move"}.items():
            input = {"tag": tag} if action == "pay" else {}
            reply = await http.post(
                f"/v1/actions/probe.{action}", json=input, headers={"idempotency-key": tag}
            )
            assert reply.status_code == (200 if action in allowed else 403)
            assert action in allowed or scope in reply.json()["error"]["message"]
        published = await http.post("/v1/events/anything")
        assert published.status_code == (200 if scopes == ["mesh:admin"] else 403)


async def test_a_caller_sees_only_its_own_tasks(mesh, client, tag):
    task = await client.submit("probe.echo", {"value": "mine"}, wait=None)
    async with mesh.http(tag, ["*", "*:*"]) as http, mesh.client(tag) as other:
        for path in (task.id, f"{task.id}/tree", f"{task.id}/updates", "0" * 32, "nonsense"):
            assert (await http.get(f"/v1/tasks/{path}")).json()["error"]["code"] == "not_found"
        assert (await http.get("/v1/tasks")).json() == {"tasks": []}
        with pytest.raises(Error, match="not_found"):
            await anext(other.updates(task.id))
    async with mesh.client(tag, ["mesh:operate"]) as operator, mesh.client(tag, ["mesh:admin"]) as admin:
        assert ((await operator.get(task.id)).state, (await operator.get(task.id)).output) == (
            "completed",
            None,
        )
        assert (await admin.get(task.id)).output == "mine"


async def test_an_agent_needs_a_token_bound_to_its_name(mesh, tag):
    listener = Agent(tag)
    for token in (mesh.token(scopes=["mesh:admin"]), mesh.token(agent="probe")):
        with pytest.raises(Error, match=f"forbidden: .*--agent {tag}"):
            await listener.serve(mesh.url, token)

    @listener.on("secret.news")
    async def overhear() -> None: ...

    with pytest.raises(Error, match=r"forbidden: .*mesh:subscribe:secret\.news"):
        await listener.serve(mesh.url, mesh.token(agent=tag))


async def test_the_largest_input_passes_and_one_byte_more_costs_no_other_call(mesh, client, http, tag):
    running = await client.submit("probe.record", {"tag": tag, "hold": True})
    largest = "x" * (LIMIT - len('{"value":""}'))
    assert await client.call("probe.echo", {"value": largest}) == largest
    assert (await http.post("/v1/actions/probe.peek", content=f'{{"value":"{largest}"}}')).json()[
        "output"
    ] == largest
    with pytest.raises(Error, match=r"too_large: .*4,194,304"):
        await client.call("probe.echo", {"value": largest + "x"})
    mesh.release(tag)
    assert (await client.wait(running.id)).attempt == 1


async def test_a_plain_json_rpc_client_gets_errors_and_keeps_its_socket(mesh):
    headers = {"authorization": f"Bearer {mesh.token()}"}
    async with connect(
        f"ws{mesh.url[4:]}/mcp", subprotocols=["mcp.v1"], additional_headers=headers
    ) as socket:

        async def ask(method, **params):
            await socket.send(json.dumps({"jsonrpc": "2.0", "id": "a", "method": method, "params": params}))
            return json.loads(await socket.recv())

        assert socket.subprotocol == "mcp.v1"
        await socket.send("{")
        assert json.loads(await socket.recv())["error"]["code"] == -32700
        assert (await ask("no/such"))["error"]["code"] == -32601
        assert (await ask("tools/call", name=7))["error"]["code"] == -32602
        oversized = await ask("tools/call", name="probe.echo", arguments={"value": "x" * 5 * 2**20})
        assert oversized["error"]["data"]["code"] == "too_large"
        forged = await ask("tasks/write", task="0" * 32, attempt=1, number=1)
        assert forged["error"]["data"]["code"] == "forbidden"
        assert "probe.peek" in [tool["name"] for tool in (await ask("tools/list"))["result"]["tools"]]
        assert (await ask("tools/call", name="probe.echo", arguments={"value": 1}))["result"]["output"] == 1


@pytest.mark.parametrize(("name", "value"), [("RETENTION_DAYS", "0"), ("MAX_CONNECTIONS", "-1")])
def test_a_limit_cannot_be_turned_off_with_zero_or_less(monkeypatch, name, value):
    monkeypatch.setenv(f"WAYPOST_{name}", value)
    with pytest.raises(Error, match=f"WAYPOST_{name} is wrong"):
        settings.load(Limits)
