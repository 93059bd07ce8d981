"""The local mesh's folder: its secrets, and the settings of the processes that run from it."""

import os
import secrets
from collections.abc import Sequence
from importlib.metadata import entry_points
from pathlib import Path

from waypost.errors import Error
from waypost.settings import LocalMesh
from waypost_registry.core.auth import mint
from waypost_registry.rules.access import AGENT_SCOPES

_YEAR_SECONDS = 365 * 86_400


def write_private(path: Path, data: bytes) -> None:
    """Replace a file in one step, readable by its owner alone."""
    fresh = path.with_suffix(".new")
    with open(fresh, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    fresh.replace(path)


def secret_file(home: Path, name: str) -> Path:
    return home / f"{name}.secret"


def create_secrets(home: Path) -> None:
    for name in ("signing", "master"):
        if not (path := secret_file(home, name)).exists():
            if name == "master" and (home / "postgres").exists():
                raise Error("not_found", f"{path} is missing, and the stored data cannot be read without it.")
            write_private(path, secrets.token_urlsafe(48).encode())


def signing_secret(home: Path) -> str:
    try:
        return secret_file(home, "signing").read_text().strip()
    except FileNotFoundError:
        raise Error(
            "not_found", f"There is no mesh in {home}. Run `waypost up`, or set WAYPOST_SIGNING_SECRET."
        ) from None


def token(home: Path, subject: str, scopes: Sequence[str], agent: str | None = None) -> str:
    return mint(signing_secret(home), subject, scopes, _YEAR_SECONDS, agent)


def agent_databases() -> set[str]:
    return entry_points(group="waypost.databases").names


def agent_settings(home: Path, mesh: LocalMesh, agent: str) -> dict[str, str]:
    """What an agent needs to join the local mesh: a token of its own and, for some, a database."""
    settings = {"WAYPOST_URL": mesh.url, "WAYPOST_TOKEN": token(home, f"agent:{agent}", AGENT_SCOPES, agent)}
    if agent in agent_databases():
        settings[f"WAYPOST_{agent.upper()}_DATABASE_URL"] = mesh.database_url.replace(
            "@/waypost?", f"@/{agent}?"
        )
    return settings
