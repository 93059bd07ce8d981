"""Finds PostgreSQL's programs on this machine, or installs conda-forge's build once."""

import asyncio
import contextlib
import glob
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from waypost.errors import Error
from waypost.settings import setting

_OLDEST, _INSTALLED = 15, 18
_PLACES = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
)


def find(major: int | None) -> Path:
    """The folder of a server's programs: of the `major` version that made the data, or else of the newest."""
    if setting("POSTGRES") != "conda-forge":
        on_path = shutil.which("initdb")
        folders = [Path(each) for place in _PLACES for each in glob.glob(place)]
        versions = {
            _major(each): each for each in [*folders, *([Path(on_path).resolve().parent] if on_path else [])]
        }
        if (wanted := major or max(versions, default=0)) >= _OLDEST and wanted in versions:
            return versions[wanted]
    return _install(major or _INSTALLED)


def _major(folder: Path) -> int:
    try:
        printed = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True).stdout
    except OSError:
        return 0
    return int(found[1]) if (found := re.search(r"\) (\d+)", printed)) else 0


def _install(major: int) -> Path:
    # As root the server runs under another user, who cannot enter root's home.
    cache = Path(
        "/var/cache" if os.geteuid() == 0 else os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    )
    prefix = cache / "waypost" / f"postgresql-{major}"
    with _open_to_the_server():
        prefix.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not (done := prefix / ".complete").exists():
            print(f"Installing PostgreSQL {major} from conda-forge in {prefix}", file=sys.stderr)
            asyncio.run(_download(major, prefix))
            done.touch()
    return prefix / "bin"


@contextlib.contextmanager
def _open_to_the_server() -> Iterator[None]:
    """Root's umask must not shut the server's user out of its programs. Anyone else's umask stands."""
    with contextlib.ExitStack() as stack:
        if os.geteuid() == 0:
            stack.callback(os.umask, os.umask(0o022))
        yield


async def _download(major: int, prefix: Path) -> None:
    import rattler

    try:
        records = await rattler.solve(
            ["conda-forge"], [f"postgresql={major}"], virtual_packages=rattler.VirtualPackage.detect()
        )
        with _open_to_the_server():
            await rattler.install(
                records, prefix, cache_dir=prefix.with_name("packages"), show_progress=False
            )
    except Exception as error:
        raise Error(
            "unavailable",
            f"PostgreSQL {major} is not on this machine, and installing it from conda-forge failed: {error}",
        ) from None
