"""A shell at a real pseudo-terminal, with `waypost` on its path."""

import os
import pty
import re
import select
import subprocess
import sys
import time
from pathlib import Path

_TAKE_TERMINAL = "import os, sys; os.login_tty(os.dup(0)); os.execvp(sys.argv[1], sys.argv[1:])"


class Terminal:
    def __init__(self, mesh, folder):
        self._master, slave = pty.openpty()
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self._shell = subprocess.Popen(
            [sys.executable, "-c", _TAKE_TERMINAL, "bash", "--norc", "--noprofile"],
            stdin=slave,
            cwd=folder,
            env=mesh.env | {"PATH": path, "PS1": "[$?]$ ", "TERM": "dumb", "HOME": str(folder)},
        )
        os.close(slave)
        self._unread = b""
        self.expect("[0]$ ")

    def close(self):
        os.close(self._master)
        self._shell.wait()

    def type(self, keys):
        os.write(self._master, keys.encode())

    def expect(self, text):
        """All that was shown up to the end of `text`, once that has come."""
        deadline = time.monotonic() + 60
        while not (found := re.search(re.escape(text.encode()), self._unread)):
            assert select.select([self._master], [], [], max(0, deadline - time.monotonic()))[0], self._unread
            self._unread += os.read(self._master, 2**16)
        shown, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        return shown.decode()

    def answer(self, prompt, line):
        shown = self.expect(prompt)
        self.type(f"{line}\n")
        return shown
