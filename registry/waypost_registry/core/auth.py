"""Tokens: making them, finding the caller in one, and revoking them."""

import asyncio
import hashlib
import re
import time
from collections.abc import Callable, Sequence
from typing import Any

import jwt

from waypost.errors import Error, Unreachable
from waypost.wire import names
from waypost.wire.models import Revoke
from waypost_registry.core import audit
from waypost_registry.core.accounts import Accounts
from waypost_registry.core.issuer import Keys
from waypost_registry.core.replica import Part, Replica
from waypost_registry.rules.access import ADMIN, Caller
from waypost_registry.settings import Settings
from waypost_registry.store.database import queries

SQL = queries(__file__)

_ISSUER = _AUDIENCE = "waypost"
_CACHED_TOKENS = 10_000
_PUBLIC_KEY_ALGORITHMS = [
    "RS256",
    "RS384",
    "RS512",
    "PS256",
    "PS384",
    "PS512",
    "ES256",
    "ES384",
    "ES512",
    "EdDSA",
]
_CLOCK_SKEW_SECONDS = 60


def mint(secret: str, subject: str, scopes: Sequence[str], seconds: float, agent: str | None = None) -> str:
    if not _is_name(subject) or "|" in subject:
        raise Error("invalid_input", "A token's subject is 1 to 255 printable characters, other than '|'.")
    if bad := [scope for scope in scopes if not re.fullmatch(r"[^\s,]+", scope)]:
        raise Error(
            "invalid_input", f"{bad[0]!r} is not a scope. Give each one on its own, such as finance:read."
        )
    now = time.time()
    claims = {"iss": _ISSUER, "aud": _AUDIENCE, "sub": subject, "iat": now, "exp": int(now + seconds)}
    claims |= {"scope": " ".join(scopes)} | ({"agent": names.check_agent(agent)} if agent else {})
    return jwt.encode(claims, jwt.Key.load(secret, "HS256"), "HS256")


def _is_name(subject: str) -> bool:
    return 0 < len(subject) <= 255 and subject.isprintable()


def _words(scopes: str | list[str]) -> str:
    return scopes if isinstance(scopes, str) else " ".join(scopes)


def _token_name(token: str) -> str:
    # Only the signed part, since a signature can be written in more than one way.
    return "token " + hashlib.sha256(token.rpartition(".")[0].encode()).hexdigest()


class Auth(Part):
    def __init__(self, replica: Replica, settings: Settings) -> None:
        super().__init__(replica)
        self._settings = settings
        self._key = jwt.Key.load(settings.signing_secret, "HS256")
        self._issuer_keys: Keys | None = None
        self._accounts = Accounts(
            settings.kubernetes_namespaces, settings.kubernetes_url, settings.kubernetes_account_folder
        )
        self._callers: dict[str, Caller] = {}
        self._revoked: dict[str, float] = {}
        self._revocations_seen: tuple[Any, ...] = ()
        self.on_revoked: set[Callable[[], None]] = set()

    async def caller(self, authorization: str | None) -> Caller:
        """The caller behind an `Authorization` header."""
        if not (caller := self._callers.get(authorization or "")):
            scheme, _, token = (authorization or "").partition(" ")
            if scheme.lower() != "bearer" or not token.strip():
                raise Error(
                    "unauthenticated", "The token is missing. Send the header `Authorization: Bearer TOKEN`."
                )
            caller = await self._verify(token.strip())
            if len(self._callers) >= _CACHED_TOKENS:
                del self._callers[next(iter(self._callers))]
            self._callers[authorization or ""] = caller
        self.check(caller)
        return caller

    def check(self, caller: Caller) -> None:
        """Refuse a token that was good once and is no longer."""
        if time.time() >= caller.expires:
            raise Error("unauthenticated", "The token has expired. Get a new one.")
        revoked = self._revoked
        if revoked and (caller.token in revoked or caller.issued <= revoked.get(f"caller {caller.name}", -1)):
            raise Error("unauthenticated", "The token has been revoked.")

    async def revoke(self, caller: Caller, request: Revoke) -> None:
        caller.require(ADMIN, "Revoking tokens")
        if bool(request.token) == bool(request.subject):
            raise Error("invalid_input", "Give either a token or a subject to revoke.")
        if request.token and request.token.count(".") != 2:
            raise Error("invalid_input", "What was given to revoke is not a token.")
        name = _token_name(request.token.strip()) if request.token else f"caller {request.subject}"
        async with self._database.transaction() as connection:
            await connection.execute(SQL["revoke"], name)
            await audit.add(connection, caller.name, "revoke", name)
        await self.refresh()

    async def refresh(self) -> None:
        """Learn of the revocations that any replica has stored."""
        (summary,) = await self._database.fetch(SQL["summary"])
        if tuple(summary) != self._revocations_seen:
            self._revoked = {
                name: at.timestamp() for name, at in await self._database.fetch(SQL["revocations"])
            }
            self._revocations_seen = tuple(summary)
            for tell in list(self.on_revoked):
                tell()

    async def _verify(self, token: str) -> Caller:
        if caller := await self._accounts.caller(token):
            caller.token = _token_name(token)
            return caller
        issuer = self._settings.oidc_issuer
        checks: dict[str, Any] = {"options": {"require": ["exp", "sub"], "verify_exp": False}}
        try:
            claimed = jwt.decode(token, options={"verify_signature": False}).get("iss") if issuer else _ISSUER
            if claimed not in (issuer, _ISSUER):
                raise ValueError(f"its issuer must be exactly {issuer!r}, and is {str(claimed)[:200]!r}")
            if foreign := claimed == issuer:
                key = await asyncio.to_thread(self._issuer_key, token)
                checks |= {
                    "audience": self._settings.oidc_audience,
                    "issuer": issuer,
                    "leeway": _CLOCK_SKEW_SECONDS,
                }
                claims = jwt.decode(token, key, _PUBLIC_KEY_ALGORITHMS, **checks)
            else:
                checks |= {"audience": _AUDIENCE, "issuer": _ISSUER, "leeway": _CLOCK_SKEW_SECONDS}
                claims = jwt.decode(token, self._key, ["HS256"], **checks)
            # Many issuers grant whatever scope a client asks for.
            granted = claims if not foreign or self._settings.oidc_trust_scopes else {}
            scopes = _words(granted.get("scope") or granted.get("scp") or "")
            if foreign:
                scopes += f" {self._scopes_of_groups(claims)}"
            subject, times = claims["sub"], (float(claims["exp"]), float(claims.get("iat", 0)))
            if not _is_name(subject) or (not foreign and "|" in subject) or "\0" in scopes:
                raise ValueError("its subject or scopes hold characters that are not allowed")
        except jwt.PyJWKClientConnectionError:
            # This lookup waited for another's fetch of the keys, which failed.
            raise Unreachable("The issuer's keys cannot be fetched.") from None
        except (jwt.PyJWTError, TypeError, ValueError) as error:
            raise Error("unauthenticated", f"The token is not valid for this mesh: {error}.") from None
        name = f"{issuer}|{subject}" if foreign else subject
        return Caller(name, tuple(scopes.split()), granted.get("agent"), *times, _token_name(token))

    def _scopes_of_groups(self, claims: dict[str, Any]) -> str:
        name = self._settings.oidc_groups_claim
        groups = claims.get(name)
        # A claim's own name may be a URL, so dots lead into objects only if no claim has the whole name.
        if groups is None:
            groups = claims
            for part in name.split("."):
                groups = groups.get(part) if isinstance(groups, dict) else None
        member_of = groups if isinstance(groups, list) else [groups]
        return " ".join(
            _words(scopes) for group, scopes in self._settings.oidc_groups.items() if group in member_of
        )

    def _issuer_key(self, token: str) -> jwt.PyJWK:
        self._issuer_keys = self._issuer_keys or Keys(self._settings)
        return self._issuer_keys.of(token)
