"""`waypost mcp`, and the agents of an `mcp.json`."""

import asyncio
import os
import re
import signal
from importlib.metadata import entry_points
from pathlib import Path
from typing import Annotated

import typer

import waypost
from waypost.errors import Error, missing_extra
from waypost.settings import locate, setting
from waypost.wire.names import check_agent


def mcp(
    agent: Annotated[
        str | None, typer.Argument(help="Only this agent's tools, under their bare names.")
    ] = None,
    wait: Annotated[
        float | None,
        typer.Option(min=0, max=3600, help="Seconds after which a slow call returns its task's id."),
    ] = None,
) -> None:
    """Serve the mesh's tools to an MCP client, over standard input and output."""
    try:
        from waypost.bridges import mcp_stdio
    except ImportError as error:
        raise missing_extra("mcp", error) from None
    locate()
    if not setting("TOKEN"):
        # Not the admin's, with which a model could read and cancel everyone's tasks.
        (ide_token,) = entry_points(group="waypost.local", name="ide_token")
        os.environ["WAYPOST_TOKEN"] = ide_token.load()()
    # The thread that reads the input cannot be interrupted.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    path = f"/mcp/{check_agent(agent)}" if agent else "/mcp"
    asyncio.run(mcp_stdio.serve(path if wait is None else f"{path}?wait={wait}"))


def names_servers(path: Path) -> bool:
    """Whether a JSON file is one of MCP servers, whatever its IDE calls it, and not a `langgraph.json`."""
    return "mcp" in path.name.lower() or bool(
        re.search(rb'"(mcpS|context_s|s)ervers"\s*:', path.read_bytes())
    )


def bridge(path: Path, only: str | None) -> waypost.Agent:
    try:
        from waypost.bridges.mcp import Bridge
        from waypost.bridges.mcp_config import servers_in
    except ImportError as error:
        raise missing_extra("mcp", error) from None
    servers = servers_in(path, only)
    if not setting("TOKEN"):
        locate()
        (local_settings,) = entry_points(group="waypost.local", name="agent_settings")
        return Bridge(servers, {name: local_settings.load()(name)["WAYPOST_TOKEN"] for name in servers})
    if len(servers) > 1:
        raise Error(
            "invalid_input", f"WAYPOST_TOKEN is for one agent. Pick one with --name: {', '.join(servers)}."
        )
    return Bridge(servers, {})
