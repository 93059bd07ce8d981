"""Signing a browser in at the OIDC issuer: the authorization code flow with PKCE (RFC 7636).

The registry, not the page, talks to the issuer, so the page connects to nothing else and a client secret stays here.
"""

import asyncio
import base64
import hashlib
import http.client
import secrets
import urllib.error
import urllib.request
from typing import Any
from urllib.parse import quote_plus, urlencode

import jwt
import msgspec
from msgspec import Struct

from waypost.errors import Error, Unreachable
from waypost_registry.settings import Settings

_REPLY_BYTES = 2**20
_AT_ONCE = 4
_WAITING = 100
# Cloudflare, which is in front of many issuers, refuses urllib's own name.
_HEADERS = {"user-agent": "waypost", "accept": "application/json"}


class Departure(Struct):
    """Where the browser goes, and what it keeps until it is back."""

    url: str
    state: str
    verifier: str


class Session(Struct, omit_defaults=True):
    token: str
    refresh_token: str | None = None


class Keys(jwt.PyJWKClient):
    """The keys that an issuer signs with. Making this and using it both block."""

    def __init__(self, settings: Settings) -> None:
        url = settings.oidc_jwks_url or _address_in(_discover(settings.oidc_issuer), "jwks_uri")
        # Some issuers sign with a new key at once, and its tokens are refused until the next fetch is allowed.
        super().__init__(url, headers=_HEADERS, timeout=5, cooldown_duration=1)

    def of(self, token: str) -> jwt.PyJWK:
        id = jwt.get_unverified_header(token).get("kid", "")
        # An issuer with one key need not name it (OpenID Connect Core, section 10.1).
        if not id and len(keys := self.get_signing_keys()) == 1:
            return keys[0]
        return self.get_signing_key(id)

    def fetch_data(self) -> Any:
        try:
            published = super().fetch_data()
        except (jwt.PyJWTError, OSError, ValueError) as error:
            # A maintenance page in place of the keys says nothing of the token, and must sign nobody out.
            raise Unreachable(f"The issuer's keys cannot be fetched from {self.uri}: {error}") from None
        # PyJWT passes over a key with no id.
        return {"keys": [{"kid": "unnamed"} | key for key in published["keys"] if isinstance(key, dict)]}


class Issuer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._published: dict[str, Any] = {}
        # Anyone may start a sign-in, and a slow issuer must not take all the threads.
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._waiting = 0
        self.offered = bool(settings.oidc_issuer and settings.oidc_client_id)

    async def depart(self, redirect_uri: str, ask_again: bool) -> Departure:
        state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
        query = {
            "response_type": "code",
            "client_id": self._settings.oidc_client_id,
            "redirect_uri": redirect_uri,
            "scope": self._settings.oidc_scopes,
            "audience": self._settings.oidc_audience,
            "state": state,
            "code_challenge": base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(
                b"="
            ),
            "code_challenge_method": "S256",
        } | ({"prompt": "login"} if ask_again else {})
        address = await self._address("authorization_endpoint")
        return Departure(f"{address}{'&' if '?' in address else '?'}{urlencode(query)}", state, verifier)

    async def arrive(self, code: str, verifier: str, redirect_uri: str) -> Session:
        return await self._grant(
            grant_type="authorization_code", code=code, code_verifier=verifier, redirect_uri=redirect_uri
        )

    async def renew(self, refresh_token: str) -> Session:
        session = await self._grant(grant_type="refresh_token", refresh_token=refresh_token)
        return Session(session.token, session.refresh_token or refresh_token)

    async def revoke(self, refresh_token: str) -> None:
        """RFC 7009."""
        await self._post("revocation_endpoint", {"token": refresh_token, "token_type_hint": "refresh_token"})

    async def _grant(self, **form: str) -> Session:
        reply, settings = await self._post("token_endpoint", form), self._settings
        # An ID token's audience is the client, and some issuers make no other JWT.
        kind = "id_token" if settings.oidc_audience == settings.oidc_client_id else "access_token"
        if not isinstance(reply.get(kind), str):
            why = reply.get("error_description") or reply.get("error") or f"it gave no {kind}"
            raise Error("unauthenticated", f"The issuer refused the sign-in: {str(why)[:300]}")
        return Session(reply[kind], reply.get("refresh_token"))

    async def _post(self, endpoint: str, form: dict[str, str]) -> Any:
        client, secret = self._settings.oidc_client_id, self._settings.oidc_client_secret
        address = await self._address(endpoint)
        methods = self._published.get("token_endpoint_auth_methods_supported") or ()
        basic = secret and ("client_secret_basic" in methods or "client_secret_post" not in methods)
        if not basic:
            form = form | {"client_id": client} | ({"client_secret": secret} if secret else {})
        request = urllib.request.Request(address, urlencode(form).encode(), _HEADERS)
        if basic:
            # RFC 6749, section 2.3.1.
            pair = base64.b64encode(f"{quote_plus(client)}:{quote_plus(secret)}".encode()).decode()
            request.add_unredirected_header("authorization", f"Basic {pair}")
        return await self._in_turn(_fetch, request)

    async def _address(self, name: str) -> str:
        if not self.offered:
            raise Error(
                "not_found", "Signing in at an issuer needs WAYPOST_OIDC_ISSUER and WAYPOST_OIDC_CLIENT_ID."
            )
        if name not in self._published:
            self._published = await self._in_turn(_discover, self._settings.oidc_issuer)
        return _address_in(self._published, name)

    async def _in_turn(self, blocking: Any, *arguments: Any) -> Any:
        if self._waiting >= _WAITING:
            raise Error("overloaded", "Too many people are signing in at once. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turns:
                return await asyncio.to_thread(blocking, *arguments)
        finally:
            self._waiting -= 1


def _discover(issuer: str) -> dict[str, Any]:
    url = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
    return _fetch(urllib.request.Request(url, headers=_HEADERS))


def _address_in(published: dict[str, Any], name: str) -> str:
    address = published.get(name)
    if not isinstance(address, str) or not address.startswith(("https://", "http://")):
        raise Unreachable(f"The issuer publishes no {name}. Check WAYPOST_OIDC_ISSUER.")
    return address


def _fetch(request: urllib.request.Request) -> dict[str, Any]:
    try:
        try:
            reply = urllib.request.urlopen(request, timeout=5)
        except urllib.error.HTTPError as refusal:
            # These carry the issuer's reason (RFC 6749, section 5.2). Some give 403 for a spent grant.
            if refusal.code not in (400, 401, 403):
                raise
            reply = refusal
        with reply:
            return msgspec.json.decode(reply.read(_REPLY_BYTES) or b"{}", type=dict[str, Any])
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Unreachable(f"The issuer cannot be reached at {request.full_url}: {error}") from None
