"""The registry's commands. They import it late, so that other commands start quickly and without its extra."""

import contextlib
import re
from collections.abc import Iterator
from typing import Annotated

import msgspec
import typer

from waypost.cli.output import Json, print_json
from waypost.errors import Error, missing_extra
from waypost.settings import home, locate, setting


@contextlib.contextmanager
def _extra() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise missing_extra("registry", error) from None


def up(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The registry's port: 8700 at first, any free one for 0."),
    ] = None,
    agents: Annotated[
        str | None, typer.Option(help="Bundled agents to start, such as finance,policy, or all.")
    ] = None,
    json: Json = False,
) -> None:
    """Start a mesh on this machine, or whatever is missing of it."""
    with _extra():
        from waypost_registry.local import lifecycle
    mesh = lifecycle.up(home(), port, None if agents is None else agents.replace(",", " ").split())
    link = lifecycle.console_link(home(), mesh)
    if json:
        print_json(msgspec.structs.asdict(mesh) | {"console": link})
    else:
        print(f"The mesh is up at {mesh.url} ({', '.join(mesh.pids)}). Its data and logs are in {home()}.")
        print(
            f"Its console: {link}\nThe link signs in once, within ten minutes. Run `waypost up` again for another."
        )


def down(json: Json = False) -> None:
    """Stop the mesh on this machine and keep its data."""
    with _extra():
        from waypost_registry.local import lifecycle
    stopped = lifecycle.down(home())
    if json:
        print_json({"stopped": stopped})
    else:
        print(f"Stopped {', '.join(stopped)}." if stopped else f"No mesh is running in {home()}.")


def registry() -> None:
    """Run one registry replica, as the WAYPOST_* settings say."""
    with _extra():
        from waypost_registry import app, settings
    app.run(settings.load(settings.Settings))


def consul() -> None:
    """Bring the MCP and A2A services that are tagged in Consul into the mesh."""
    with _extra():
        from waypost_registry.consul.joining import Joiner
    if not (url := setting("CONSUL_URL")):
        raise Error("invalid_input", "Set WAYPOST_CONSUL_URL, such as http://127.0.0.1:8500.")
    if setting("SIGNING_SECRET"):
        mesh = setting("URL") or re.sub(r"(?i)^\s*http", "consul+http", url)
    else:
        mesh, _ = locate()
    Joiner(url, _signing_secret()).run(mesh)


def token(
    subject: Annotated[str | None, typer.Option(help="Who the token is for.")] = None,
    scope: Annotated[
        list[str] | None, typer.Option(help="A permission, such as finance:write. Repeatable.")
    ] = None,
    agent: Annotated[str | None, typer.Option(help="The agent that the token may serve.")] = None,
    ttl: Annotated[int, typer.Option(help="Seconds until it expires.")] = 30 * 86_400,
    json: Json = False,
) -> None:
    """Print a token, signed with WAYPOST_SIGNING_SECRET or the local mesh's secret."""
    with _extra():
        from waypost_registry.core.auth import mint
    if not (subject := subject or (agent and f"agent:{agent}")):
        raise Error("invalid_input", "Say who the token is for, with --subject or --agent.")
    text = mint(_signing_secret(), subject, scope or [], ttl, agent)
    if json:
        print_json({"token": text})
    else:
        print(text)


def _signing_secret() -> str:
    from waypost_registry import settings
    from waypost_registry.local.home import signing_secret

    return (
        settings.load(settings.Signing).signing_secret
        if setting("SIGNING_SECRET")
        else signing_secret(home())
    )


def local_agent_settings(agent: str) -> dict[str, str]:
    """The settings with which `waypost run` joins the local mesh."""
    with _extra():
        from waypost.settings import LocalMesh
        from waypost_registry.local.home import agent_settings
    mesh = LocalMesh.read(home())
    assert mesh
    return agent_settings(home(), mesh, agent)


def local_ide_token() -> str:
    """The token with which `waypost mcp` uses the local mesh."""
    with _extra():
        from waypost_registry.local import home as local
    return local.token(home(), "ide", ["*"])
