"""OIDC issuers, in the ways in which real ones differ."""

import asyncio
import time
from types import SimpleNamespace

import jwt
import pytest
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec

from harness import Mesh, until
from waypost import Error
from waypost_registry.core.issuer import Issuer


class Provider:
    """It is behind a firewall that refuses urllib, and takes a client's secret only in the form."""

    def __init__(self):
        self.keys, self.under_maintenance = {}, False

    def sign(self, id, **claims):
        key = self.keys.setdefault(id, ec.generate_private_key(ec.SECP256R1()))
        claims = {"iss": self.url, "aud": "waypost", "sub": "ann", "exp": time.time() + 600} | claims
        return jwt.encode(claims, jwt.Key.load(key, "ES256"), "ES256", {"kid": id} if id else {})

    async def serve(self, request):
        if request.headers["user-agent"].startswith("Python-urllib"):
            return web.Response(status=403, text="error code: 1010")
        if self.under_maintenance:
            return web.Response(text="<h1>Back soon</h1>")
        if request.path == "/keys":
            keys = [
                jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), True) | ({"kid": id} if id else {})
                for id, key in self.keys.items()
            ]
            return web.json_response({"keys": keys})
        if request.path == "/token":
            form = await request.post()
            if form.get("client_secret") != "secret" or "authorization" in request.headers:
                return web.json_response({"error": "invalid_client"}, status=401)
            if form["refresh_token"] == "spent":
                return web.json_response({"error": "invalid_grant"}, status=403)
            return web.json_response({"access_token": "renewed"})
        places = {"jwks_uri": f"{self.url}keys", "token_endpoint": f"{self.url}token"}
        return web.json_response(places | {"token_endpoint_auth_methods_supported": ["client_secret_post"]})


@pytest.fixture
async def provider():
    provider = Provider()
    runner = web.ServerRunner(web.Server(provider.serve))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    provider.url = f"http://127.0.0.1:{runner.addresses[0][1]}/"
    yield provider
    await runner.cleanup()


async def test_tokens_follow_the_issuers_keys_and_its_outage_signs_nobody_out(provider, tmp_path):
    def ask(token):
        return http.get("/v1/agents", headers={"authorization": f"Bearer {token}"})

    async def gets(token, status):
        return (await ask(token)).status_code == status

    with Mesh(tmp_path, WAYPOST_OIDC_ISSUER=provider.url, WAYPOST_OIDC_TRUST_SCOPES="true") as mesh:
        async with mesh.http() as http:
            provider.under_maintenance = True
            assert all(await asyncio.gather(*(gets(provider.sign(None), 503) for _ in range(8))))
            provider.under_maintenance = False
            await until(lambda: gets(provider.sign(None), 200), 10)
            rotated, provider.under_maintenance = provider.sign("new"), True
            await until(lambda: gets(rotated, 503), 10)
            provider.under_maintenance = False
            assert await gets(rotated, 200)
            assert await gets(provider.sign(None), 401)
            refusal = await ask(provider.sign("new", iss=provider.url.rstrip("/")))
            assert f"issuer must be exactly '{provider.url}'" in refusal.text


async def test_a_secret_goes_where_the_issuer_takes_it_and_a_spent_grant_is_no_outage(provider):
    client = {"oidc_client_id": "console", "oidc_client_secret": "secret", "oidc_audience": "waypost"}
    issuer = Issuer(SimpleNamespace(oidc_issuer=provider.url, **client))
    assert (await issuer.renew("fresh")).token == "renewed"
    with pytest.raises(Error, match=r"^unauthenticated: .*invalid_grant"):
        await issuer.renew("spent")
