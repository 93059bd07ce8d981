"""The MCP servers that a file names, in the forms that IDEs and assistants write."""

import os
import re
from pathlib import Path
from typing import Any, Literal

import dotenv
import json5
import pydantic
from pydantic import AliasChoices, Field

from waypost import Error
from waypost.runtime.shapes import faults

_VARIABLE = re.compile(r"\$\{(.*?)(?::-(.*?))?\}")


class Server(pydantic.BaseModel, coerce_numbers_to_str=True):
    type: Literal["stdio", "local", "http", "streamable-http", "streamableHttp", "sse"] | None = Field(
        None, validation_alias=AliasChoices("type", "transport")
    )
    command: str = ""
    args: list[str] = []
    env: dict[str, str | None] = {}
    env_file: str = Field("", validation_alias="envFile")
    cwd: str = ""
    url: str = Field("", validation_alias=AliasChoices("url", "httpUrl", "serverUrl"))
    headers: dict[str, str] = {}
    included: list[str] = Field(["*"], validation_alias=AliasChoices("includeTools", "tools"))
    excluded: list[str] = Field([], validation_alias=AliasChoices("excludeTools", "disabledTools"))

    def offers(self, tool: str) -> bool:
        return tool not in self.excluded and (tool in self.included or "*" in self.included)


def servers_in(path: Path, only: str | None = None) -> dict[str, Server]:
    """By the name of the agent that each becomes."""
    folder = path.resolve().parent
    # `.vscode/mcp.json` and its like speak of the project around them.
    workspace = folder.parent if folder.name.startswith(".") else folder
    servers: dict[str, Server] = {}
    for key, entry in _entries(path).items():
        name = _agent_name(key)
        if only and name != _agent_name(only):
            continue
        if isinstance(entry, dict) and (entry.get("disabled") or entry.get("enabled") is False):
            continue
        try:
            if not name or name in servers:
                raise ValueError("Rename it: an agent needs a name of its own, in ASCII letters and digits")
            servers[name] = _prepared(Server.model_validate(entry), workspace)
        except ValueError as error:
            cause = faults(error) if isinstance(error, pydantic.ValidationError) else error
            raise Error("invalid_input", f"In {path}, the server {key!r} cannot be used. {cause}.") from None
    if not servers:
        raise Error("not_found", f"{path} has no enabled MCP server{f' named {only!r}' if only else ''}.")
    return servers


def _entries(path: Path) -> dict[str, Any]:
    try:
        found = json5.loads(path.read_text("utf-8-sig"), allow_duplicate_keys=False)
    except (ValueError, RecursionError) as error:
        cause = str(error).replace("<string>:", "line ")
        raise Error("invalid_input", f"{path} cannot be read as UTF-8 and JSON: {cause}.") from None
    match found:
        case (
            {"mcpServers": dict(entries)}
            | {"servers": dict(entries)}
            | {"mcp": {"servers": dict(entries)}}
            | {"context_servers": dict(entries)}
        ):
            return entries
    raise Error("invalid_input", f'{path} needs its servers by name, as {{"mcpServers": {{"NAME": {{…}}}}}}.')


def _agent_name(key: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", key.lower())[:63].strip("-")


def _prepared(server: Server, workspace: Path) -> Server:
    """With its variables filled in, and its paths taken from the workspace."""
    known = {
        "workspaceFolder": str(workspace),
        "workspaceFolderBasename": workspace.name,
        "userHome": str(Path.home()),
        "pathSeparator": os.sep,
        "/": os.sep,
    }

    def value(match: re.Match[str]) -> str:
        name, default = match[1].removeprefix("env:"), match[2]
        if name.startswith("input:"):
            # An IDE would ask for it.
            name = re.sub(r"\W", "_", name.removeprefix("input:")).upper()
        found = known.get(name, os.environ.get(name))
        if found is None and default is None:
            raise ValueError(f"Set the environment variable {name}, for {match[0]}")
        return found or default or ""

    def filled(text: str) -> str:
        return _VARIABLE.sub(value, text)

    server.url, server.command = filled(server.url).strip(), os.path.expanduser(filled(server.command))
    if bool(server.url) == bool(server.command):
        raise ValueError("Give it either a command or a url")
    if server.url and not server.url.lower().startswith(("http://", "https://")):
        raise ValueError("Its url must begin with http:// or https://")
    server.args = [filled(each) for each in server.args]
    server.headers = {name: filled(each).strip() for name, each in server.headers.items()}
    server.cwd = str(workspace / os.path.expanduser(filled(server.cwd)))
    server.env = {name: each and filled(each) for name, each in server.env.items()}
    if server.env_file:
        with (workspace / filled(server.env_file)).open(encoding="utf-8-sig") as file:
            server.env = dotenv.dotenv_values(stream=file) | server.env
    return server
