"""The processes of a mesh for tests: what `waypost up` starts, and agents that run on their own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Self

from waypost.errors import Error

WAYPOST = (sys.executable, "-P", "-m", "waypost")

_START_SECONDS = 120
# Its input closes when the tests end, even by `kill -9`. Its process group holds itself and the tests' agents.
_UNDERTAKER = ("sh", "-c", 'read _; "$@"; kill -9 0', "sh", *WAYPOST, "down")


class Process(subprocess.Popen[bytes]):
    log: Path
    """All that it has printed."""


class Processes:
    def __init__(self, home: str | Path, **settings: str) -> None:
        """`home` is a folder for the mesh's data. `settings` are environment variables for its processes."""
        self.home = Path(home).absolute()
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name == "WAYPOST_POSTGRES" or not name.startswith(("WAYPOST_", "OTEL_"))
        }
        self.env = inherited | {"WAYPOST_HOME": str(self.home)} | settings
        self.processes: list[subprocess.Popen[bytes]] = []
        self._undertaker: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.cli("up", "--port", "0")
        self._undertaker = subprocess.Popen(
            _UNDERTAKER,
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        return self

    def __exit__(self, *_: object) -> None:
        self._kill(self.processes)
        self.cli("down")
        if self._undertaker:
            with self._undertaker:
                self._undertaker.kill()
            self._undertaker = None

    @property
    def info(self) -> Any:
        """The content of `mesh.json`."""
        return json.loads((self.home / "mesh.json").read_bytes())

    @property
    def url(self) -> str:
        return str(self.info["url"])

    def cli(
        self, *arguments: object, check: bool = True, env: dict[str, str] | None = None, **options: Any
    ) -> subprocess.CompletedProcess[str]:
        """Run `waypost` and return the completed process, with `stdout` and `stderr` as text."""
        command = [*WAYPOST, *map(str, arguments)]
        done = subprocess.run(command, env=self.env | (env or {}), capture_output=True, text=True, **options)
        if check and done.returncode:
            raise Error(
                "unavailable",
                f"`waypost {' '.join(command[len(WAYPOST) :])}` failed: {done.stderr or done.stdout}",
            )
        return done

    def run(self, target: str | Path, **settings: str) -> Process:
        """`waypost run TARGET`, once it is serving. `settings` are more environment variables."""
        return self.spawn("run", target, ready=" is serving on ", **settings)

    def spawn(self, *arguments: object, ready: str, **settings: str) -> Process:
        """A `waypost` command that keeps running, once it has printed `ready`."""
        log = self.home / "logs" / f"test-{len(self.processes)}.log"
        with log.open("w") as output:
            process = Process(
                [*WAYPOST, *map(str, arguments)],
                env=self.env | settings,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                process_group=self._undertaker.pid if self._undertaker else None,
            )
        process.log = log
        self.processes.append(process)
        deadline = time.monotonic() + _START_SECONDS
        while ready.encode() not in log.read_bytes():
            if process.poll() is not None or time.monotonic() > deadline:
                printed = log.read_text(errors="replace")
                raise Error("unavailable", f"`waypost {arguments[0]}` did not start. It printed:\n{printed}")
            time.sleep(0.02)
        return process

    @staticmethod
    def _kill(processes: list[subprocess.Popen[bytes]]) -> None:
        for process in processes:
            process.kill()
            process.wait()
