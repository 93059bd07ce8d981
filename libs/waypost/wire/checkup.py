"""What a replica says of itself and of a token, for `waypost doctor`."""

from typing import Literal

from msgspec import Struct

from waypost.wire.models import Label


class Finding(Struct):
    verdict: Literal["ok", "warning", "wrong"]
    text: str
    """Unless all is well, the cause and then its remedy."""


class CheckupQuery(Struct, forbid_unknown_fields=True):
    name: Label = ""
    """An agent or an action that should be running, and that the token should be able to call."""


class Checkup(Struct):
    time: float
    """Seconds since 1970, by the replica's clock."""
    token: Finding
    registration: Finding
    scopes: Finding
    database: Finding
    bus: Finding
    collector: Finding
