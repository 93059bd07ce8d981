"""An IDE's sign-in, by the official client's OAuth flow."""

from urllib.parse import parse_qs, urlsplit

import httpx
from mcp import Client
from mcp.client.auth import OAuthClientProvider
from mcp.shared.auth import AuthorizationCodeResult, OAuthClientMetadata

from mcp_door.clients import code


class NoStorage:
    async def get_tokens(self): ...
    async def set_tokens(self, tokens): ...
    async def get_client_info(self): ...
    async def set_client_info(self, info): ...


async def test_a_client_that_knows_only_the_address_signs_in(mesh, issuer, desk):
    opened = []

    async def browse(url):
        opened.append(url)

    async def come_back():
        return AuthorizationCodeResult(code="code", state=parse_qs(urlsplit(opened[0]).query)["state"][0])

    url = f"{mesh.url}/mcp/desk"
    auth = OAuthClientProvider(
        url, OAuthClientMetadata(redirect_uris=[issuer]), NoStorage(), browse, come_back
    )
    async with Client(url, auth=auth) as mcp:
        assert (await mcp.call_tool("greet", {"name": "Ann"})).content[0].text == "Hello, Ann"
        assert code(await mcp.call_tool("echo", {"value": 1})) == "forbidden"
    assert opened[0].startswith(f"{issuer}/authorization?")


async def test_the_addresses_are_the_public_ones(mesh):
    proxied = {
        "x-forwarded-proto": "https",
        "x-forwarded-host": "a.example:8443",
        "x-forwarded-prefix": "/mesh",
    }
    path = "/.well-known/oauth-protected-resource/mcp"
    async with httpx.AsyncClient(base_url=mesh.url, headers=proxied, trust_env=False) as http:
        refused, metadata = await http.post("/mcp"), (await http.get(path)).json()
    assert refused.status_code == 401
    assert (
        refused.headers["www-authenticate"] == f'Bearer resource_metadata="https://a.example:8443/mesh{path}"'
    )
    assert metadata["resource"] == "https://a.example:8443/mesh/mcp"


async def test_a_site_whose_name_points_at_loopback_is_refused(http):
    reply = await http.post("/mcp", headers={"host": "a.example", "origin": "http://a.example"})
    assert reply.status_code == 403
