"""Agents that sign in with the tokens of a real API server."""

import asyncio

import httpx
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from deployed.servers import Deployment
from harness import until
from kubernetes.cluster import K8S, render

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
def mesh(api, cluster, tmp_path_factory):
    """A registry that has only the rights that the base gives it."""
    api.apply(
        each for each in render(K8S / "base") if each["kind"] in ("ServiceAccount", "Role", "RoleBinding")
    )
    folder = tmp_path_factory.mktemp("accounts")
    asyncio.run(cluster.sql("create database accounts"))
    url = cluster.info["database_url"].replace("@/waypost?", "@/accounts?")
    settings = api.registry_settings(folder / "account")
    with Deployment(folder, url, WAYPOST_KUBERNETES_NAMESPACES="waypost", **settings) as mesh:
        mesh.add_replicas(1)
        yield mesh


def account(api, name, scopes="", namespace="waypost", **options):
    annotations = {} if scopes is None else {"waypost/scopes": scopes}
    metadata = {"name": name, "namespace": namespace, "annotations": annotations}
    api.apply([{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}])
    return api.token(name, namespace=namespace, **options)


def sign_in(mesh, token):
    reply = httpx.get(
        f"{mesh.url}/v1/agents", headers={"authorization": f"Bearer {token}"}, timeout=30, trust_env=False
    )
    return reply.status_code, reply.json().get("error", {}).get("message", "")


async def test_an_agent_has_its_accounts_scopes_and_takes_up_each_new_token(api, mesh, tmp_path):
    (path := tmp_path / "token").write_text(first := account(api, "probe", "mesh:subscribe:*"))
    agent = mesh.run("probe", WAYPOST_URL=mesh.url, WAYPOST_TOKEN_FILE=str(path))
    async with mesh.client() as client, mesh.http("admin", ["mesh:admin"]) as admin:
        through = {"action": "probe.record", "input": {"tag": "a"}}

        async def call_through():
            return await client.submit("probe.forward", through, wait=None)

        assert (await call_through()).error.code == "forbidden"

        (tmp_path / "next").write_text(account(api, "probe", "mesh:subscribe:*, probe:write"))
        (tmp_path / "next").replace(path)

        async def allowed():
            return (await call_through()).output

        assert (await until(allowed))["caller"] == "kubernetes|waypost/probe"

        (await admin.post("/v1/revocations", json={"token": first})).raise_for_status()
        assert sign_in(mesh, first) == (401, "The token has been revoked.")
        assert await client.call("probe.echo", {"value": 1}) == 1
    assert agent.log.read_text().count(" is serving on ") == 1


def test_an_account_serves_only_its_own_name(api, mesh, greeter):
    settings = {"WAYPOST_URL": mesh.url, "WAYPOST_TOKEN": account(api, "other")}
    done = mesh.cli("run", greeter / "agent.py", env=settings, check=False, timeout=60)
    assert "This token may not serve 'greeter'" in done.stderr


def test_only_an_annotated_account_of_a_named_namespace_signs_in(api, mesh):
    api.kubectl("create", "namespace", "elsewhere")
    good, gone = account(api, "good"), account(api, "gone")
    api.kubectl("delete", "serviceaccount", "gone", "-n", "waypost")
    renewed = account(api, "renewed")
    api.kubectl("delete", "serviceaccount", "renewed", "-n", "waypost")
    account(api, "renewed")
    claims = jwt.decode(good, options={"verify_signature": False})
    key = jwt.Key.load(rsa.generate_private_key(65537, 2048), "RS256")
    refused = [
        (account(api, "good", namespace="elsewhere"), "WAYPOST_KUBERNETES_NAMESPACES"),
        (account(api, "plain", None), "needs the annotation waypost/scopes"),
        (api.token("good", audience=None), "Audience doesn't match"),
        (account(api, "greedy", "finance:read mesh:admin"), "asks for 'mesh:admin'"),
        (account(api, "wild", "mesh:*"), "asks for 'mesh:*'"),
        (gone, "has been deleted"),
        (renewed, "has been deleted"),
        (jwt.encode(claims, key, headers=jwt.get_unverified_header(good)), "Signature verification failed"),
        (jwt.encode(claims, key, headers={"kid": "another cluster's"}), "this cluster did not sign it"),
    ]
    for token, reason in refused:
        status, message = sign_in(mesh, token)
        assert (status, reason in message) == (401, True), message
    assert sign_in(mesh, good)[0] == sign_in(mesh, mesh.token())[0] == 200


def test_a_registry_that_names_no_namespace_takes_no_account(api, mesh):
    with Deployment(mesh.home / "other", mesh.database_url) as other:
        other.env = mesh.env | {"WAYPOST_KUBERNETES_NAMESPACES": ""}
        other.add_replicas(1)
        assert sign_in(other, account(api, "good"))[0] == 401


def test_sign_ins_outlast_an_outage_of_the_api_server_and_a_new_signing_key(api, mesh):
    seen, unseen = account(api, "good"), api.token("good")
    assert sign_in(mesh, seen)[0] == 200
    api.server.stop()
    assert (sign_in(mesh, seen)[0], sign_in(mesh, unseen)[0]) == (200, 503)
    api.new_key()
    api.server.start()
    api.wait_until_ready()
    assert sign_in(mesh, api.token("good"))[0] == sign_in(mesh, unseen)[0] == 200
