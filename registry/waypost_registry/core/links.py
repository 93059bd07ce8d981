"""Links that hand a token to a browser once, so that the token itself is never in an address."""

import secrets
from datetime import datetime

from msgspec import Struct

from waypost.errors import Error
from waypost_registry.core import audit
from waypost_registry.core.replica import Part
from waypost_registry.rules.access import Caller
from waypost_registry.store.database import queries

SQL = queries(__file__)

_LINK_SECONDS = 600
_LINKS_PER_CALLER = 20


class Link(Struct):
    code: str
    """The console's address, with `#/link/CODE` after it, signs in."""
    expires_at: datetime


class Links(Part):
    async def make(self, caller: Caller, token: str) -> Link:
        """It gives the very token that made it, so it adds no right and no time, and a revocation holds."""
        code = secrets.token_urlsafe(18)
        row = (
            self._cipher.hash("link", code),
            caller.name,
            self._cipher.seal(token.encode(), f"{code}/link"),
        )
        (added,) = await self._database.fetch(SQL["add"], *row, _LINK_SECONDS, _LINKS_PER_CALLER - 1)
        return Link(code, added["expires_at"])

    async def use(self, code: str) -> str:
        async with self._database.transaction() as connection:
            if not (row := await connection.fetchrow(SQL["use"], self._cipher.hash("link", code))):
                raise Error(
                    "unauthenticated",
                    "This link has been used or has expired. `waypost up` prints a new one.",
                )
            await audit.add(connection, row["caller"], "sign_in", "console")
        return self._cipher.open(row["data"], f"{code}/link").decode()
