"""Settings from the environment, and the local mesh that stands in where they are absent."""

import os
from pathlib import Path

import msgspec

from waypost.errors import Error


def setting(name: str) -> str | None:
    """`WAYPOST_<name>`, or else the content of the file that `WAYPOST_<name>_FILE` names."""
    if value := os.environ.get(f"WAYPOST_{name}"):
        return value
    if path := os.environ.get(f"WAYPOST_{name}_FILE"):
        try:
            return Path(path).read_text("utf-8-sig").strip()
        except (OSError, UnicodeError) as error:
            raise Error("invalid_input", f"WAYPOST_{name}_FILE cannot be read as text: {error}") from None
    return None


def home() -> Path:
    return Path(setting("HOME") or "~/.waypost").expanduser().absolute()


class LocalMesh(msgspec.Struct):
    """`mesh.json`, as `waypost up` writes it."""

    url: str
    grpc: str
    token: str
    database_url: str
    pids: dict[str, int] = {}
    agents: list[str] = []

    @classmethod
    def read(cls, folder: Path) -> LocalMesh | None:
        try:
            return msgspec.json.decode((folder / "mesh.json").read_bytes(), type=cls)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            raise Error(
                "invalid_input",
                f"{folder / 'mesh.json'} is damaged ({error}). It holds no data: "
                "delete it, then run `waypost down` and `waypost up`.",
            ) from None


def locate(url: str | None = None, token: str | None = None) -> tuple[str, str]:
    """The registry's address and a token: those given, else the settings, else the local mesh's."""
    url, token = url or setting("URL"), token or setting("TOKEN")
    if url and token:
        return url.rstrip("/"), token
    local = LocalMesh.read(home())
    # The local admin token must never travel to another mesh.
    if url and (not local or url.rstrip("/") != local.url):
        raise Error("unauthenticated", f"There is no token for {url}. Set WAYPOST_TOKEN.")
    if not local or not local.pids:
        raise Error(
            "unavailable",
            f"No mesh is running in {home()}. Start one with `waypost up`, or set WAYPOST_URL and WAYPOST_TOKEN.",
        )
    return local.url, token or local.token
