"""A private PostgreSQL cluster in the mesh's home, on a Unix socket that only its owner can reach."""

import asyncio
import contextlib
import hashlib
import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import asyncpg

from waypost.errors import Error
from waypost_registry.local import programs
from waypost_registry.local.processes import Processes

_USER = "waypost"
_SOCKET_FOLDER_BYTES = 85
_SETTINGS = (
    "listen_addresses=",
    "unix_socket_directories=.",
    "max_wal_size=2GB",
    "log_error_verbosity=terse",
)


class Postgres:
    def __init__(self, home: Path, processes: Processes) -> None:
        self._data = home / "postgres"
        self._processes = processes
        self._shortcuts = Path(f"/tmp/waypost-{hashlib.sha256(bytes(home)).hexdigest()[:16]}")

    def url(self, database: str) -> str:
        return f"postgresql://{_USER}@/{database}?host={quote(str(self._socket_folder()))}&port=5432"

    def start(self, databases: Iterable[str]) -> None:
        """Start the server unless it runs, and create those of the databases that it lacks."""
        if not self._processes.find("postgres"):
            made = self._data / "PG_VERSION"
            folder = programs.find(int(made.read_text()) if made.exists() else None)
            if not made.exists():
                self._create(folder)
            self._clear_stale_locks()
            with _owner_of(self._data) as (path, options):
                command = [f"{folder}/postgres", "-D", path, *(f"--{each}" for each in _SETTINGS)]
                self._processes.start("postgres", command, **options)
        self._processes.wait_until("postgres", lambda: asyncio.run(self._ensure(databases)))

    def stop(self) -> None:
        self._processes.stop(["postgres"], signal.SIGINT, seconds=120)
        if self._shortcuts.exists():
            shutil.rmtree(self._shortcuts, ignore_errors=True)

    def _create(self, folder: Path) -> None:
        # Made aside and renamed, so that an interrupted start leaves no half-made cluster.
        for abandoned in self._data.parent.glob("postgres.new-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        # Under a new name, since the initdb of a start that was killed may still be writing.
        fresh = Path(tempfile.mkdtemp(prefix="postgres.new-", dir=self._data.parent))
        with _owner_of(fresh) as (path, options):
            command = [
                f"{folder}/initdb",
                "-D",
                path,
                "-U",
                _USER,
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--no-locale",
            ]
            done = subprocess.run(command, capture_output=True, text=True, **options)
        if done.returncode:
            raise Error("unavailable", f"PostgreSQL could not create its data in {self._data}: {done.stderr}")
        fresh.rename(self._data)

    def _clear_stale_locks(self) -> None:
        """After a kill or a reboot, the lock files name a process id that something else may now have."""
        for name in ("postmaster.pid", ".s.PGSQL.5432.lock"):
            lock = self._data / name
            if lock.exists() and not asyncio.run(self._answers()):
                lock.unlink()

    async def _answers(self) -> bool:
        try:
            _, writer = await asyncio.open_unix_connection(self._socket_folder() / ".s.PGSQL.5432")
        except OSError:
            return False
        writer.close()
        return True

    async def _ensure(self, databases: Iterable[str]) -> bool:
        try:
            connection = await asyncpg.connect(self.url("postgres"))
        except OSError, asyncpg.CannotConnectNowError, asyncpg.PostgresConnectionError:
            return False
        try:
            present = {row[0] for row in await connection.fetch("select datname from pg_database")}
            for name in set(databases) - present:
                await connection.execute(f'create database "{name}"')
        finally:
            await connection.close()
        return True

    def _socket_folder(self) -> Path:
        """A socket's path may be only about 100 bytes, so a long or odd home is reached through a link."""
        if len(bytes(self._data)) <= _SOCKET_FOLDER_BYTES and "," not in str(self._data):
            return self._data
        self._shortcuts.mkdir(0o700, exist_ok=True)
        if self._shortcuts.lstat().st_uid != os.geteuid():
            raise Error(
                "forbidden",
                f"{self._shortcuts} belongs to another user. Remove it, or use a shorter WAYPOST_HOME.",
            )
        if not (link := self._shortcuts / "postgres").is_symlink():
            link.symlink_to(self._data)
        return link


@contextlib.contextmanager
def _owner_of(data: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """The data folder's path, and the options that run a PostgreSQL program on it."""
    options: dict[str, Any] = {"env": {"PATH": os.environ.get("PATH", ""), "LC_ALL": "C"}, "cwd": "/"}
    if os.geteuid():
        yield str(data), options
        return
    if sys.platform != "linux":
        raise Error("forbidden", "PostgreSQL refuses to run as root. Run waypost as an ordinary user.")
    if data.stat().st_uid == 0:
        users = {user.pw_name: user for user in pwd.getpwall()}
        user = users.get("postgres") or users["nobody"]
        os.chown(data, user.pw_uid, user.pw_gid)
    # PostgreSQL refuses to run as root, and another user cannot pass through root's folders. An open
    # descriptor takes it straight to its own, so that no folder's permissions need be widened.
    descriptor, owner = os.open(data, os.O_RDONLY), data.stat()
    try:
        identity = {"user": owner.st_uid, "group": owner.st_gid, "extra_groups": [], "pass_fds": [descriptor]}
        yield f"/proc/self/fd/{descriptor}", options | identity
    finally:
        os.close(descriptor)
