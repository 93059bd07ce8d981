"""Background processes that outlive the command that starts them."""

import contextlib
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import psutil

from waypost.errors import Error

# A program starts only once its process is on record, so that no signal can leave one that `down` does not know.
_GATE = ("/bin/sh", "-c", 'read _ && exec "$@" </dev/null', "sh")


class Processes:
    """Each is known by its id and its start time, since ids are reused after a reboot."""

    def __init__(self, home: Path) -> None:
        self._logs = home / "logs"
        self._marks = home / "run"
        self._log_starts: dict[str, int] = {}
        for folder in (self._logs, self._marks):
            folder.mkdir(0o700, exist_ok=True)

    def find(self, name: str) -> psutil.Process | None:
        try:
            mark = (self._marks / name).read_text()
            process = psutil.Process(int(mark.partition(" ")[0]))
            return process if mark == _mark(process) and _is_alive(process) else None
        except FileNotFoundError, ValueError, psutil.Error:
            return None

    def running(self) -> dict[str, psutil.Process]:
        return {
            mark.name: process for mark in sorted(self._marks.iterdir()) if (process := self.find(mark.name))
        }

    def start(self, name: str, command: Sequence[str | Path], **options: Any) -> None:
        with self._log(name).open("ab") as log:
            self._log_starts[name] = log.tell()
            process = psutil.Popen(
                [*_GATE, *command],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )
        with process.stdin as gate:
            (self._marks / name).write_text(_mark(process))
            gate.write(b"\n")

    def has_logged(self, name: str, text: str) -> bool:
        with self._log(name).open("rb") as log:
            log.seek(self._log_starts[name])
            return text.encode() in log.read()

    def wait_until(self, name: str, ready: Callable[[], bool], seconds: float = 120) -> None:
        deadline = time.monotonic() + seconds
        while not ready():
            if not (alive := self.find(name)) or time.monotonic() > deadline:
                what = f"was not ready after {seconds:g} s" if alive else "stopped while starting"
                tail = "\n".join(self._log(name).read_text(errors="replace").splitlines()[-8:])
                raise Error("unavailable", f"{name} {what}. The end of {self._log(name)}:\n{tail}")
            time.sleep(0.03)

    def stop(self, names: Iterable[str], signal: int, seconds: float = 30) -> None:
        processes = [process for name in names if (process := self.find(name))]
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.send_signal(signal)
        deadline = time.monotonic() + seconds
        while alive := list(filter(_is_alive, processes)):
            if time.monotonic() > deadline:
                with contextlib.suppress(psutil.NoSuchProcess):
                    alive[0].kill()
            time.sleep(0.02)

    def _log(self, name: str) -> Path:
        return self._logs / f"{name}.log"


def _mark(process: psutil.Process) -> str:
    # On Linux the start time moves when the clock is set, but its distance from the boot does not.
    return f"{process.pid} {process.create_time() - (psutil.boot_time() if psutil.LINUX else 0):.2f}"


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
