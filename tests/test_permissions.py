import asyncio
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from harness import Mesh, until
from waypost import Client, Error
from waypost.client.connection import Connection
from waypost.wire import methods
from waypost.wire.survey import ListWork


@pytest.fixture(scope="module")
def issuer():
    """Stands in for an OIDC provider: discovery and a key set on loopback, and a way to sign."""
    keys = {"first": ec.generate_private_key(ec.SECP256R1())}

    class Provider(BaseHTTPRequestHandler):
        def do_GET(self):
            public = [
                jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), True) | {"kid": kid}
                for kid, key in keys.items()
            ]
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps({"keys": public} if self.path == "/keys" else {"jwks_uri": f"{url}/keys"}).encode()
            )

        def log_message(self, *_): ...

    def sign(key=keys["first"], **claims):
        claims = {
            "iss": url,
            "aud": "waypost",
            "sub": "alice",
            "exp": time.time() + 60,
            "access": {"roles": ["Staff"]},
        } | claims
        return jwt.encode(claims, jwt.Key.load(key, "ES256"), "ES256", {"kid": "first"})

    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url, sign
        server.shutdown()


@pytest.fixture(scope="module")
def mesh(tmp_path_factory, issuer):
    settings = {"WAYPOST_OIDC_ISSUER": issuer[0], "WAYPOST_ALLOWED_ORIGINS": "https://app.example"}
    groups = {"Pay team": "money:move probe:read", "Readers": ["probe:read"], "Staff": "probe:write"}
    settings["WAYPOST_OIDC_GROUPS"] = json.dumps(groups)
    settings["WAYPOST_OIDC_GROUPS_CLAIM"] = "access.roles"
    with Mesh(tmp_path_factory.mktemp("permissions"), **settings) as mesh:
        mesh.start("probe")
        yield mesh


async def test_an_oidc_caller_is_its_issuer_and_subject(mesh, client, issuer, tag):
    url, sign = issuer
    local = await client.submit("probe.record", {"tag": tag}, key=tag, wait=None)
    async with Client(mesh.url, sign()) as foreign:
        assert (await foreign.call("probe.record", {"tag": tag}, key=tag))["caller"] == f"{url}|alice"
        with pytest.raises(Error, match="not_found"):
            await foreign.get(local.id)
    forged = (
        sign(ec.generate_private_key(ec.SECP256R1())),
        sign(aud="other"),
        mesh.token(iss=url),
        mesh.token(f"{url}|alice"),
    )
    for token in forged:
        with pytest.raises(Error, match="unauthenticated"):
            await Client(mesh.url, token).__aenter__()


@pytest.mark.parametrize(
    ("claims", "actions"),
    [
        ({"access": {"roles": ["Other", "Pay team"]}}, {"pay", "peek"}),
        ({"access.roles": "Readers"}, {"peek"}),
        ({"access": {"roles": "Pay team and more"}}, set()),
        ({"groups": ["Pay team"], "access": 7}, set()),
        ({"access.roles": "Readers", "scope": "mesh:admin"}, {"peek"}),
    ],
)
async def test_the_issuers_groups_give_scopes(mesh, issuer, claims, actions):
    async with Client(mesh.url, issuer[1](**claims)) as client:
        usable = {action.name for agent in await client.agents() for action in agent.actions}
    assert usable & {"pay", "peek", "echo"} == actions
    async with Client(mesh.url, mesh.token(scopes=[], **claims)) as client:
        assert await client.agents() == []


async def test_an_issuers_token_cannot_make_itself_an_agent(mesh, issuer):
    connection = Connection(mesh.url, issuer[1](agent="probe"), patience=30)
    await connection.open()
    with pytest.raises(Error, match="forbidden"):
        await connection.request(methods.LIST_WORK, ListWork("probe"))
    await connection.close()


async def test_an_issuers_own_scopes_count_only_once_it_is_trusted(tmp_path, issuer):
    url, sign = issuer
    with (
        pytest.raises(Exception, match="WAYPOST_OIDC_TRUST_SCOPES=true"),
        Mesh(tmp_path / "untrusted", WAYPOST_OIDC_ISSUER=url),
    ):
        pass
    with Mesh(tmp_path, WAYPOST_OIDC_ISSUER=url, WAYPOST_OIDC_TRUST_SCOPES="true") as mesh:
        async with mesh.http() as http:
            for claims in ({"scp": ["a:read", "b:read"]}, {"scope": "a:read b:read"}):
                reply = await http.get("/v1/caller", headers={"authorization": f"Bearer {sign(**claims)}"})
                assert reply.json()["scopes"] == ["a:read", "b:read"]


async def test_a_client_and_an_agent_refresh_their_tokens_on_a_live_connection(mesh, tmp_path, tag):
    expires, name, mounted = time.time() + 15, f"r{tag}", tmp_path / "token"
    mounted.write_text(mesh.token(name, ["*:*", "mesh:subscribe:*"], agent=name, exp=expires))
    agent = mesh.run("asker", NAME=name, WAYPOST_TOKEN_FILE=str(mounted))
    mounted.write_text(mesh.token(name, ["*:*", "mesh:subscribe:*"], agent=name))
    tokens = [mesh.token(exp=expires)]
    async with Client(mesh.url, lambda: tokens[-1]) as client:
        tokens.append(mesh.token())
        await asyncio.sleep(expires - time.time() + 0.1)
        assert await client.call(f"{name}.nap", {"tag": tag, "seconds": 0}) == "rested"
    assert agent.log.read_text().count(" is serving on ") == 1


async def test_a_revoked_token_loses_its_connection_and_its_task_goes_on(mesh, http, tag):
    token = mesh.token(tag)
    async with Client(mesh.url, token) as client:
        waiting = asyncio.create_task(client.call("probe.record", {"tag": tag, "hold": True}, key=tag))
        await until(lambda: mesh.journal(tag))
        mesh.cli("revoke", "--token", token)
        with pytest.raises(Error, match=r"unauthenticated: .*revoked"):
            await waiting
    mesh.release(tag)
    async with mesh.client(tag) as client:
        assert (
            await client.submit("probe.record", {"tag": tag, "hold": True}, key=tag, wait=None)
        ).attempt == 1
    assert (await http.post("/v1/revocations", json={"subject": tag})).status_code == 403


async def test_revoking_a_subject_spares_the_tokens_issued_afterwards(mesh, http, tag):
    async def status(token):
        return (await http.get("/v1/tasks", headers={"authorization": f"Bearer {token}"})).status_code

    old = mesh.cli("token", "--subject", tag).stdout.strip()
    assert await status(old) == 200
    mesh.cli("revoke", "--subject", tag)
    assert (await status(old), await status(mesh.cli("token", "--subject", tag).stdout.strip())) == (401, 200)


async def test_only_allowed_origins_may_use_a_browser(mesh, http):
    for origin, status in (
        ("https://evil.example", 403),
        ("null", 403),
        (mesh.url, 200),
        ("https://app.example", 200),
    ):
        reply = await http.get("/v1/agents", headers={"origin": origin})
        assert reply.status_code == status
    assert reply.headers["access-control-allow-origin"] == "https://app.example"
    with pytest.raises(InvalidStatus, match="403"):
        headers = {"authorization": http.headers["authorization"]}
        await connect(f"ws{mesh.url[4:]}/mcp", origin="https://evil.example", additional_headers=headers)


async def test_as_caller_narrows_a_call_and_all_its_descendants(mesh, asker, tag):
    def through(action, input, as_caller):
        return {"action": action, "input": input, "as_caller": as_caller}

    pay = {"action": "probe.pay", "input": {"tag": tag}, "key": tag}
    async with mesh.client(tag, ["asker:write", "probe:write"]) as client:
        assert await client.call("asker.through", through("probe.echo", {"value": 1}, True)) == 1
        for input in (
            through("probe.peek", {}, True),
            through("probe.forward", pay, True),
            through("probe.announce", {"event": "news", "data": {}}, True),
        ):
            with pytest.raises(Error, match="forbidden"):
                await client.call("asker.through", input)
        assert mesh.journal(tag) == []
        await client.call("asker.through", through("probe.forward", pay, False))
        assert mesh.journal(tag) == ["paid"]


async def test_the_audit_record_outlives_what_it_records(mesh, asker, tag):
    async with mesh.client(tag) as client, mesh.client("ops", ["mesh:operate"]) as operator:
        answered, canceled = [await client.submit("asker.ask", {"tag": tag}, wait=30) for _ in range(2)]
        await client.answer(answered.id, answered.questions[0].id, "confidential")
        await client.cancel(canceled.id)
        await client.publish("news")
        await client.delete(canceled.id)
        with pytest.raises(Error, match="forbidden"):
            await client.audit()
        entries = await operator.audit(actor=tag)
    assert [(entry.act, entry.task) for entry in reversed(entries)] == [
        ("call", answered.id),
        ("call", canceled.id),
        ("answer", answered.id),
        ("cancel", canceled.id),
        ("publish", None),
        ("delete", canceled.id),
    ]
    assert "confidential" not in mesh.cli("audit", "--json").stdout
