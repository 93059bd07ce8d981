"""`waypost run --reload`: the agent runs in a process of its own, which is replaced when its code changes."""

import contextlib
import importlib.util
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import watchfiles

from waypost.cli import main
from waypost.cli.output import note

_POLL_SECONDS = 0.2


def supervise(arguments: list[str], folder: Path, project: Path | None) -> None:
    """Watches the Python and `.env` files in `folder`, and the `project` file, until SIGTERM or Ctrl-C."""
    stopping = threading.Event()
    child: subprocess.Popen[bytes] | None = None

    def stop(*_: object) -> None:
        stopping.set()
        if child:
            child.terminate()

    def start() -> subprocess.Popen[bytes]:
        # In a session of its own it gets each Ctrl-C once, from here. Two would cut its draining short.
        return subprocess.Popen([sys.executable, "-P", "-m", __name__, *arguments], start_new_session=True)

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_source = path.suffix in (".py", ".env") or path.name.startswith(".env") or path == project
        return is_source and wanted(change, os.path.relpath(name, folder))

    wanted, reported = watchfiles.DefaultFilter(), False
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, stop)
    for changes in watchfiles.watch(
        folder,
        watch_filter=matters,
        stop_event=stopping,
        rust_timeout=int(_POLL_SECONDS * 1000),
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        # It starts only once the watch has begun, so that no change falls between the two.
        if not child:
            note(f"Watching {folder} for changes.")
            child = start()
        elif changes:
            paths = sorted({path for _, path in changes})
            note(f"{', '.join(os.path.relpath(path, folder) for path in paths[:3])} changed. Reloading.")
            child.terminate()
            child.wait()
            _forget_bytecode(paths)
            child, reported = child if stopping.is_set() else start(), False
        elif child.poll() is not None and not reported and not stopping.is_set():
            note("The agent has stopped. It starts again when a file changes.")
            reported = True
    if child:
        child.wait()


def _forget_bytecode(paths: list[str]) -> None:
    """Python takes it for current if its source has the same size and was written in the same second."""
    for path in paths:
        with contextlib.suppress(OSError):
            os.unlink(importlib.util.cache_from_source(path))


def _stop_when_orphaned(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_POLL_SECONDS)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    threading.Thread(target=_stop_when_orphaned, args=[os.getppid()], daemon=True).start()
    main()
