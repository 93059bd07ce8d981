"""Kubernetes service accounts as agents: the account's name is the agent's, and an annotation holds its scopes."""

import asyncio
import contextlib
import http.client
import logging
import ssl
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

import jwt
import msgspec

from waypost.errors import Error, Unreachable
from waypost_registry.rules.access import AGENT_SCOPES, Caller, covers

log = logging.getLogger("waypost.registry")

_AUDIENCE = "waypost"
_ANNOTATION = "waypost/scopes"
_ALGORITHMS = ["RS256", "ES256", "ES384", "ES512"]
_CLOCK_SKEW_SECONDS = 60
_KEYS_SECONDS = 300
# Anyone can send a token that names an unknown key, so that must not cost the API server a request each time.
_PAUSE_SECONDS = 1
_NO_ANSWER = "The registry cannot ask the Kubernetes API server about this token; its log says why."


class Accounts:
    def __init__(self, namespaces: str, url: str, folder: str) -> None:
        """`folder` holds the registry's own `token` and the cluster's `ca.crt`."""
        self._namespaces = namespaces.replace(",", " ").split()
        self._url = url.rstrip("/")
        self._folder = Path(folder)
        self._issuer = ""
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._asked = float("-inf")
        self._failed = False
        self._turn = asyncio.Lock()

    async def caller(self, token: str) -> Caller | None:
        """None unless accounts are accepted and this claims to be one's token."""
        try:
            if not self._namespaces or "kubernetes.io" not in jwt.decode(
                token, options={"verify_signature": False}
            ):
                return None
            claims = jwt.decode(
                token,
                await self._key(jwt.get_unverified_header(token).get("kid")),
                _ALGORITHMS,
                audience=_AUDIENCE,
                issuer=self._issuer,
                leeway=_CLOCK_SKEW_SECONDS,
                options={"require": ["exp", "iat"], "verify_exp": False},
            )
        except (jwt.PyJWTError, ValueError) as error:
            raise Error("unauthenticated", f"The token is not valid for this mesh: {error}.") from None
        namespace, account = claims["kubernetes.io"]["namespace"], claims["kubernetes.io"]["serviceaccount"]
        name = account["name"]
        scopes = await self._scopes(namespace, name, account["uid"])
        # Not the issuer's URL, so that a caller's keys and tasks stay its own when the mesh moves to another cluster.
        return Caller(f"kubernetes|{namespace}/{name}", scopes, name, claims["exp"], claims["iat"])

    async def _scopes(self, namespace: str, name: str, uid: str) -> tuple[str, ...]:
        def refusal(reason: str) -> Error:
            return Error("unauthenticated", f"The service account {namespace}/{name} {reason}.")

        if namespace not in self._namespaces:
            raise refusal("is not in one of WAYPOST_KUBERNETES_NAMESPACES")
        account = await self._get(f"/api/v1/namespaces/{namespace}/serviceaccounts/{name}")
        if not account or account["metadata"]["uid"] != uid:
            raise refusal("has been deleted since this token was made")
        if (listed := account["metadata"].get("annotations", {}).get(_ANNOTATION)) is None:
            raise refusal(f'needs the annotation {_ANNOTATION}, which lists its scopes and may be ""')
        scopes = tuple(listed.replace(",", " ").split())
        # Or whoever may edit an account could read every value in the mesh.
        if beyond := [each for each in scopes if not any(covers(grant, each) for grant in AGENT_SCOPES)]:
            raise refusal(f"asks for {beyond[0]!r}, but an account may only call, publish and subscribe")
        return scopes

    async def _key(self, id: str | None) -> jwt.PyJWK:
        arrived = time.monotonic()
        if id not in self._keys or arrived - self._asked > _KEYS_SECONDS:
            async with self._turn:
                # Those who came during one pause share one request.
                if self._asked < arrived:
                    await asyncio.sleep(max(0, self._asked + _PAUSE_SECONDS - time.monotonic()))
                    await self._fetch_keys()
        if key := self._keys.get(id):
            return key
        raise (
            Unreachable(_NO_ANSWER) if self._failed else jwt.InvalidTokenError("this cluster did not sign it")
        )

    async def _fetch_keys(self) -> None:
        self._asked, self._failed = time.monotonic(), True
        with contextlib.suppress(Unreachable):
            # The document's own `jwks_uri` may be a public address, which the cluster's authority does not vouch for.
            discovery = await self._get("/.well-known/openid-configuration")
            if discovery and (keys := await self._get("/openid/v1/jwks")):
                self._issuer, self._failed = discovery["issuer"], False
                self._keys = {key.key_id: key for key in jwt.PyJWKSet.from_dict(keys).keys}

    async def _get(self, path: str) -> Any:
        """What the API server has there, or None."""
        try:
            return await asyncio.to_thread(self._request, path)
        except (OSError, ValueError, http.client.HTTPException) as error:
            if isinstance(error, urllib.error.HTTPError) and error.code == 404:
                return None
            log.warning("%s%s cannot be read: %s", self._url, path, error)
            raise Unreachable(_NO_ANSWER) from None

    def _request(self, path: str) -> Any:
        # Read each time, because the kubelet replaces both.
        headers = {"authorization": f"Bearer {(self._folder / 'token').read_text().strip()}"}
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.load_verify_locations(self._folder / "ca.crt")
        request = urllib.request.Request(self._url + path, headers=headers)
        with urllib.request.urlopen(request, timeout=5, context=tls) as reply:
            return msgspec.json.decode(reply.read())
