"""Starting and stopping the local mesh."""

import contextlib
import functools
import http.client
import os
import signal
import socket
import sys
from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from filelock import FileLock

from waypost.errors import Error
from waypost.settings import LocalMesh
from waypost_registry.core.auth import mint
from waypost_registry.core.links import Link
from waypost_registry.local import home as layout
from waypost_registry.local.postgres import Postgres
from waypost_registry.local.processes import Processes
from waypost_registry.rules.access import ADMIN

_HOST = "127.0.0.1"
_DEFAULT_PORT = 8700
_WAYPOST = (sys.executable, "-P", "-m", "waypost")
_SIGNED_IN_SECONDS = 12 * 3600
_CORE = ("postgres", "registry")


def up(home: Path, port: int | None, agents: list[str] | None) -> LocalMesh:
    """Start what is missing. Without a port or agents, those of the last start are used."""
    bundled = entry_points(group="waypost.agents").names
    agents = sorted(bundled) if agents == ["all"] else agents
    if unknown := set(agents or ()) - bundled:
        raise Error(
            "not_found",
            f"There is no bundled agent {min(unknown)!r}. There are: {', '.join(sorted(bundled))}.",
        )
    home.mkdir(0o700, parents=True, exist_ok=True)
    with _locked(home) as processes:
        before, last = processes.running(), LocalMesh.read(home)
        layout.create_secrets(home)
        mesh = _plan(home, processes, last, port, agents)
        try:
            _start(home, processes, mesh)
        except BaseException:
            _stop(home, processes, processes.running().keys() - before.keys())
            # Or an agent that cannot start would fail each later `up` too.
            mesh.agents = last.agents if last else []
            raise
        finally:
            _save(home, processes, mesh)
        return mesh


def console_link(home: Path, mesh: LocalMesh) -> str:
    """An address that signs one browser in as the admin."""
    token = mint(layout.signing_secret(home), "admin", [ADMIN], _SIGNED_IN_SECONDS)
    with contextlib.closing(http.client.HTTPConnection(urlsplit(mesh.url).netloc, timeout=30)) as connection:
        try:
            connection.request("POST", "/v1/links", headers={"authorization": f"Bearer {token}"})
            link = msgspec.json.decode(connection.getresponse().read(), type=Link)
        except OSError, http.client.HTTPException, msgspec.DecodeError:
            raise Error(
                "unavailable",
                f"The registry at {mesh.url} gave no link to its console. Run `waypost down`, then `waypost up`.",
            ) from None
    return f"{mesh.url}/#/link/{link.code}"


def down(home: Path) -> list[str]:
    """Stop everything, keep the data, and give the names of what was running."""
    if not (home / "run").exists():
        return []
    with _locked(home) as processes:
        names = list(processes.running())
        _stop(home, processes, {*names, *_CORE})
        if mesh := LocalMesh.read(home):
            _save(home, processes, mesh)
        return names


@contextlib.contextmanager
def _locked(home: Path) -> Iterator[Processes]:
    try:
        with FileLock(home / "lock"):
            yield Processes(home)
    except OSError as error:
        # A write to a full disk names no file.
        error.filename = error.filename or str(home)
        raise


def _plan(
    home: Path, processes: Processes, last: LocalMesh | None, port: int | None, agents: list[str] | None
) -> LocalMesh:
    running = processes.running()
    if last and "registry" in running:
        if port and port != urlsplit(last.url).port:
            raise Error(
                "conflict", f"The mesh is already running at {last.url}. Run `waypost down` to move it."
            )
        url, grpc = last.url, last.grpc
    else:
        last_port = urlsplit(last.url).port if last else None
        # Agents that are still running will look for the registry where it was.
        if port is None or (port == 0 and running.keys() - set(_CORE)):
            port = last_port or port
        wanted = _DEFAULT_PORT if port is None else port
        if not (port := reserve_port(wanted)):
            raise Error(
                "conflict",
                f"Port {wanted} is in use{' or needs root' * (0 < wanted < 1024 and os.geteuid() > 0)}. "
                "Choose another with --port, or any free one with --port 0.",
            )
        grpc_port = (last and reserve_port(int(last.grpc.rpartition(":")[2]))) or reserve_port()
        url, grpc = f"http://{_HOST}:{port}", f"{_HOST}:{grpc_port}"
    if agents is None:
        agents = last.agents if last else []
    names = sorted({*agents, *running} - set(_CORE))
    token = last.token if last and running else layout.token(home, "admin", [ADMIN])
    return LocalMesh(url, grpc, token, Postgres(home, processes).url("waypost"), {}, names)


def _start(home: Path, processes: Processes, mesh: LocalMesh) -> None:
    Postgres(home, processes).start(["waypost", *layout.agent_databases()])
    if not processes.find("registry"):
        (home / "files").mkdir(0o700, exist_ok=True)
        settings = {
            "WAYPOST_DATABASE_URL": mesh.database_url,
            "WAYPOST_FILES_URL": str(home / "files"),
            "WAYPOST_HOST": _HOST,
            "WAYPOST_PORT": str(urlsplit(mesh.url).port),
            "WAYPOST_GRPC_PORT": mesh.grpc.rpartition(":")[2],
            "WAYPOST_SIGNING_SECRET": layout.signing_secret(home),
            "WAYPOST_MASTER_SECRET": layout.secret_file(home, "master").read_text().strip(),
        }
        processes.start("registry", [*_WAYPOST, "registry"], env=os.environ | settings, cwd=home)
    processes.wait_until("registry", lambda: _is_ready(mesh))
    missing = [name for name in mesh.agents if not processes.find(name)]
    # Without a token, `run` mints the agent its own for the mesh in this home.
    elsewhere = ("WAYPOST_URL", "WAYPOST_TOKEN")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(elsewhere)}
    _save(home, processes, mesh)
    for name in missing:
        processes.start(name, [*_WAYPOST, "run", name], env=inherited | {"WAYPOST_HOME": str(home)})
    # The catalogue cannot tell the new instance from a killed one whose lease has not ended yet.
    for name in missing:
        processes.wait_until(name, functools.partial(processes.has_logged, name, " is serving on "))


def _stop(home: Path, processes: Processes, names: set[str]) -> None:
    processes.stop(names - set(_CORE), signal.SIGTERM)
    processes.stop(names & {"registry"}, signal.SIGTERM)
    if "postgres" in names:
        Postgres(home, processes).stop()


def _save(home: Path, processes: Processes, mesh: LocalMesh) -> None:
    mesh.pids = {name: process.pid for name, process in processes.running().items()}
    layout.write_private(home / "mesh.json", msgspec.json.format(msgspec.json.encode(mesh)))


def reserve_port(port: int = 0) -> int | None:
    """The port, or any for 0, if it is free. For a minute, only a server that names it gets it."""
    try:
        with socket.create_server((_HOST, port)) as probe, socket.create_connection(probe.getsockname()):
            # Closing the server's end first leaves the port in TIME_WAIT, where the system hands it to nobody.
            probe.accept()[0].close()
            return int(probe.getsockname()[1])
    except OSError:
        return None


def _is_ready(mesh: LocalMesh) -> bool:
    with contextlib.closing(http.client.HTTPConnection(urlsplit(mesh.url).netloc, timeout=2)) as connection:
        try:
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200
        except OSError, http.client.HTTPException:
            return False
