"""What the registry serves for the console, without a browser."""

import re
from importlib.resources import files
from types import SimpleNamespace

import httpx
import pytest
from langgraph.graph import END, START, StateGraph

from console.issuer import running_issuer
from waypost import Error, fallback
from waypost.graph.edges import edges_of
from waypost_registry.core.issuer import Issuer

STATIC = files("waypost_registry") / "console" / "static"


@pytest.fixture
async def anyone(mesh):
    async with httpx.AsyncClient(base_url=mesh.url, timeout=60, trust_env=False) as anyone:
        yield anyone


def test_every_text_has_its_chinese_with_the_same_blanks():
    text = r'"((?:[^"\\]|\\.)*)"'
    used = {
        each
        for path in STATIC.rglob("*.js")
        for each in re.findall(rf"\bt\(\s*{text}", path.read_text("utf-8"))
    }
    table = (STATIC / "base" / "chinese.js").read_text("utf-8").partition("};")[0]
    chinese = dict(re.findall(rf"{text}:\s+{text}", table))

    assert used == set(chinese)
    for english, translation in chinese.items():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", translation))


async def test_a_link_hands_over_its_makers_token_once_and_only_in_time(mesh, http, anyone):
    fresh, old = [{"code": (await http.post("/v1/links")).json()["code"]} for _ in range(2)]
    newest = "select max(expires_at) from links where caller = 'alice'"
    await mesh.sql(f"update links set expires_at = now() where expires_at = ({newest})")

    assert (
        http.headers["authorization"]
        == f"Bearer {(await anyone.post('/sign-in/link', json=fresh)).json()['token']}"
    )
    for used_or_expired in (fresh, old):
        assert (await anyone.post("/sign-in/link", json=used_or_expired)).status_code == 401
    assert (await anyone.post("/v1/links")).status_code == 401
    assert (await anyone.post("/sign-in/link", content=b"[")).status_code == 422


async def test_signing_in_at_an_issuer_names_the_settings_that_it_lacks(anyone):
    refusal = await anyone.post("/sign-in/depart", json={"redirect_uri": "http://127.0.0.1/"})

    assert (await anyone.get("/sign-in")).json() == {"oidc": False}
    assert "WAYPOST_OIDC_CLIENT_ID" in refusal.json()["error"]["message"]


async def test_a_confidential_client_redeems_its_code_and_may_use_the_id_token(anyone):
    async def sign_in(secret):
        client = {"oidc_client_id": "private", "oidc_client_secret": secret, "oidc_audience": "private"}
        issuer = Issuer(SimpleNamespace(oidc_issuer=server.url, oidc_scopes="openid", **client))
        departure = await issuer.depart("http://127.0.0.1/", False)
        code = httpx.URL((await anyone.get(departure.url)).headers["location"]).params["code"]
        return await issuer.arrive(code, departure.verifier, "http://127.0.0.1/")

    with running_issuer() as server:
        assert (await sign_in("s:cret")).token == "an ID token"
        with pytest.raises(Error, match="The issuer refused the sign-in: invalid_grant"):
            await sign_in("wrong")


@pytest.mark.parametrize("path", ["/v1/load", "/v1/traffic", "/v1/agents/asker/instances"])
async def test_only_operators_see_the_load(mesh, http, asker, path):
    async with mesh.http("olga", ["mesh:operate"]) as operator:
        assert [(await each.get(path)).status_code for each in (http, operator)] == [403, 200]


async def test_a_graphs_edges_are_in_the_catalogue(http, asker):
    [agent] = [each for each in (await http.get("/v1/agents")).json()["agents"] if each["name"] == "asker"]
    edges = {each["name"]: each["graph"]["edges"] for each in agent["actions"] if "graph" in each}

    assert edges["pipeline"] == [
        ["__start__", "optional", False],
        ["needed", "__end__", False],
        ["optional", "needed", False],
    ]
    assert edges["rounds"] == [["__start__", "notify", False], ["notify", "__end__", True]]


def test_a_nodes_fallback_is_not_drawn_as_a_node():
    builder = StateGraph(dict).add_node("read", lambda state: {}, error_handler=fallback(lambda state: {}))

    assert edges_of(builder.add_edge(START, "read").compile()) == [
        (START, "read", False),
        ("read", END, False),
    ]


@pytest.mark.parametrize(("prefix", "start"), [("/mesh/", "/mesh"), ("//elsewhere", "."), ('/"><b>', ".")])
async def test_the_page_is_served_under_a_proxys_prefix(anyone, prefix, start):
    page = await anyone.get("/", headers={"x-forwarded-prefix": prefix})

    assert f'src="{start}/console/main.js"' in page.text


@pytest.mark.parametrize(
    ("origin", "forwarded", "status"),
    [("localhost:9", "localhost:9", 200), ("localhost:9", "localhost:8", 403), ("a.test", "a.test", 403)],
)
async def test_a_page_behind_a_proxy_is_the_meshs_own_unless_its_name_may_be_rebound(
    anyone, origin, forwarded, status
):
    headers = {"origin": f"http://{origin}", "x-forwarded-host": forwarded}

    assert (await anyone.get("/sign-in", headers=headers)).status_code == status


async def test_another_sites_page_cannot_get_leave_to_send_the_proxys_header(anyone):
    asked = {"access-control-request-method": "POST", "access-control-request-headers": "x-forwarded-host"}
    preflight = await anyone.options("/v1/links", headers={"origin": "http://localhost:9"} | asked)

    assert preflight.status_code == 403
