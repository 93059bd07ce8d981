"""Follows a page of the manual as a reader would: writes its files, types its commands, and compares the output.

- A code block is a file if its first line is a comment with only the file's name (`# orders.py`), or if the paragraph
  above it ends with the name in backticks and a colon. A later block under the same name replaces the file.
- In a `console` block, `$ ` begins a command and a last backslash continues it. All go to one shell, so `cd`, `export`
  and `kill %1` work. The lines below a command are all that it prints; with none, the output is not compared.
- In the output, `...` stands for anything, and any run of white space for any other. `<NAME>` stands for one word, such
  as an id, and for the same word in later commands and output.
- A command must succeed, unless its comment holds the word `fails`. One whose comment holds `until` is repeated
  until it prints what is shown.
- One that ends in `&` keeps running. The next waits until it has printed what is shown or, if nothing is, that
  it is serving.
"""

import contextlib
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]

_BLOCK = re.compile(r"(?:`([\w./-]*\.\w+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
_NAME = r"<([A-Z][A-Z_0-9]*)>"
_SECONDS = 90


def follow(page, mesh, folder):
    """Follow the page in an empty folder, on the mesh. Gives the words that its `<NAME>`s stood for."""
    with Reader(folder, mesh.env) as reader:
        for above, language, text in _BLOCK.findall(Path(page).read_text("utf-8")):
            if language == "console":
                for command, shown in _COMMAND.findall(text):
                    reader.type(command, shown)
            elif name := "".join(re.findall(r"\A# ([\w./-]*\.\w+)\n", text)) or above:
                (path := reader.folder / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8")
                # Replaced within a second by text of the same size, it would be run from its old bytecode.
                shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
        assert reader.commands, f"{page} has no commands."
    return reader.words


class Reader:
    """Someone at a shell, with this Python's programs first on the path."""

    def __init__(self, folder, env, programs=Path(sys.executable).parent):
        self.folder = Path(folder)
        self.words = {}
        self.commands = 0
        self._env = env | {"PATH": f"{programs}{os.pathsep}{env['PATH']}", "COLUMNS": "120"}

    def __enter__(self):
        self._outputs = tempfile.TemporaryDirectory()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        self._shell = subprocess.Popen(
            ["bash"], cwd=self.folder, env=self._env, start_new_session=True, **pipes
        )
        return self

    def __exit__(self, *_):
        with self._outputs, self._shell, contextlib.suppress(ProcessLookupError):
            os.killpg(self._shell.pid, signal.SIGKILL)

    def type(self, command, shown=""):
        """Run one command, check it, and give what it printed."""
        command, shown = (
            re.sub(_NAME, lambda name: self.words.get(name[1], name[0]), text) for text in (command, shown)
        )
        code, _, comment = re.fullmatch(r"(?s)(.*?)( {2,}# ([^\n]*))?", command).groups("")
        background, deadline = code.endswith("&"), time.monotonic() + _SECONDS
        if background:
            shown = f"... {shown.strip() or 'is serving on'} ..."
        status, output = self._run(code)
        while True:
            printed = output.read_text("utf-8", "replace")
            found = _pattern(shown or "...").fullmatch(" ".join(printed.split()))
            if found and bool(status) == ("fails" in comment):
                self.words |= found.groupdict()
                print(f"$ {command}\n{printed}", end="")
                return printed
            waiting = self._run("kill -0 $!")[0] == 0 if background else "until" in comment
            assert waiting and time.monotonic() < deadline, (
                f"$ {command}\nThe page shows:\n{shown}\nIt ended with status {status}, and printed:\n{printed}"
            )
            time.sleep(0.1)
            if not background:
                status, output = self._run(code)

    def _run(self, code):
        self.commands += 1
        output = Path(self._outputs.name, str(self.commands))
        self._shell.stdin.write(f'eval {shlex.quote(code)} >{output} 2>&1 </dev/null; echo "$? $PWD"\n')
        status, _, folder = self._shell.stdout.readline().rstrip("\n").partition(" ")
        self.folder = Path(folder)
        return int(status), output


def _pattern(shown):
    pattern, named = "", set()
    for index, part in enumerate(
        re.split(rf"( ?\.\.\. ?|{_NAME.replace('(', '(?:')})", " ".join(shown.split()))
    ):
        if index % 2 == 0:
            pattern += re.escape(part)
        elif "..." in part:
            pattern += ".*?"
        else:
            name = part[1:-1]
            pattern += f"(?P={name})" if name in named else rf"(?P<{name}>\S+)"
            named.add(name)
    return re.compile(pattern)
