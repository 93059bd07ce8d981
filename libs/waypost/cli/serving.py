"""`waypost run`: one instance of an agent."""

import functools
import importlib
import importlib.util
import os
import re
import sys
import traceback
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Annotated

import typer

import waypost
from waypost.cli import mcp
from waypost.errors import Error, missing_extra
from waypost.settings import locate, setting
from waypost.wire.names import action_names


def run(
    target: Annotated[
        str,
        typer.Argument(
            help="A Python file or module (add :NAME to pick an agent), a bundled agent, a langgraph.json, "
            "an mcp.json or the URL of an A2A agent."
        ),
    ],
    name: Annotated[
        str | None,
        typer.Option(
            help="The agent's name, for a langgraph.json or an A2A agent; one server of an mcp.json."
        ),
    ] = None,
    reload: Annotated[
        bool, typer.Option("--reload", help="Start again when a Python or .env file in its folder changes.")
    ] = False,
) -> None:
    """Run one instance of an agent until it is stopped."""
    if reload:
        return _supervise(target, name)
    agent = load(target, name)
    join_local_mesh(agent.name)
    return agent.run()


def load(target: str, name: str | None = None) -> waypost.Agent:
    """The agent that a target of `waypost run` names."""
    if _is_url(target):
        return _from_card(target, name)
    return _from_project(Path(target), name) if target.endswith(".json") else _load(target)


def join_local_mesh(agent: str) -> None:
    """Unless a token is set, give this process the settings of the agent on the local mesh."""
    if not setting("TOKEN"):
        locate()
        (local_settings,) = entry_points(group="waypost.local", name="agent_settings")
        for variable, value in local_settings.load()(agent).items():
            if not setting(variable.removeprefix("WAYPOST_")):
                os.environ[variable] = value


def _is_url(target: str) -> bool:
    return target.lower().startswith(("http://", "https://"))


def _supervise(target: str, name: str | None) -> None:
    from waypost.cli.reloading import supervise

    if _is_url(target):
        raise Error("invalid_input", "--reload watches files, and an outside agent has none. Leave it out.")
    source, _ = _split(target)
    path, is_project = Path(source).resolve(), source.endswith(".json")
    if source.endswith((".py", ".json")) and not path.is_file():
        raise Error("not_found", f"There is no file {source}.")
    # No change of a file would start a mesh. A project's own settings may name another one, though.
    if not is_project:
        locate()
    folder = _import_root(path) if path.is_file() else Path.cwd().resolve()
    supervise(["run", target, *(["--name", name] if name else [])], folder, path if is_project else None)


def _split(target: str) -> tuple[str, str]:
    source, _, name = (target, "", "") if Path(target).is_file() else target.partition(":")
    return source, name


def _load(target: str) -> waypost.Agent:
    for bundled in entry_points(group="waypost.agents", name=target):
        try:
            agent: waypost.Agent = bundled.load()
        except ImportError as error:
            raise missing_extra(target, error) from None
        return agent
    source, name = _split(target)
    # A folder may be a package with the agent in it, but "./hello" or "hello/" cannot be imported.
    members = {} if os.sep in source and Path(source).is_dir() else vars(_import(source))
    found = {
        id(value): value
        for key, value in members.items()
        if isinstance(value, waypost.Agent) and name in ("", key)
    }
    if not found and Path(source).is_dir():
        raise Error(
            "invalid_input", f"{source} is a folder. Name a file in it, such as {Path(source, 'agent.py')}."
        )
    if len(found) != 1:
        problem = (
            f"several agents. Pick one with {source}:NAME" if found else f"no Agent{name and ' named '}{name}"
        )
        raise Error("invalid_input", f"{source} has {problem}.")
    return found.popitem()[1]


def _from_card(url: str, name: str | None) -> waypost.Agent:
    try:
        from waypost.bridges.a2a import agent_from_card
    except ImportError as error:
        raise missing_extra("a2a", error) from None
    return agent_from_card(url, name, setting("A2A_TOKEN"))


def _from_project(path: Path, name: str | None) -> waypost.Agent:
    if mcp.names_servers(path):
        return mcp.bridge(path, name)
    try:
        from waypost.graph.project import graphs_of
    except ImportError as error:
        raise missing_extra("graph", error) from None
    folder = path.resolve().parent.name
    if not (name := name or re.sub(r"[^a-z0-9]+", "-", folder.lower()).strip("-")):
        raise Error(
            "invalid_input", f"The folder {folder!r} cannot name an agent. Give it a name with --name."
        )
    agent, graphs = waypost.Agent(name), graphs_of(path, _import)
    for action, (graph, description) in zip(action_names(list(graphs)), graphs.values(), strict=True):
        agent.graph(action, graph, description=description)
    return agent


@functools.cache
def _import(source: str) -> ModuleType:
    try:
        return _import_file(Path(source)) if source.endswith(".py") else _import_module(source)
    except Exception as error:
        report = traceback.TracebackException.from_exception(error)
        ours = (f"{Path(waypost.__file__).parent}{os.sep}", importlib.__file__, "<frozen importlib")
        # Without the frames of the import and of the SDK, the last one is the line to mend.
        report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
        if isinstance(error, Error) and not report.stack:
            raise
        sys.exit("".join(report.format()).rstrip())


def _import_root(path: Path) -> Path:
    return next(folder for folder in path.parents if not (folder / "__init__.py").exists())


def _import_file(path: Path) -> ModuleType:
    if not path.is_file():
        raise Error("not_found", f"There is no file {path}.")
    path = path.resolve()
    if (path.parent / "__init__.py").exists():
        # Part of a package, whose relative imports work only under its full name.
        top = _import_root(path)
        sys.path[:0] = [str(top), str(path.parent)]
        return importlib.import_module(".".join(path.relative_to(top).with_suffix("").parts))
    sys.path.insert(0, str(path.parent))
    # Saved state names classes by module, so the name must not depend on where the file is.
    name = f"{path.stem}_agent" if path.stem in sys.modules else path.stem
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import_module(name: str) -> ModuleType:
    sys.path.insert(0, os.getcwd())
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        raise Error("not_found", f"{name!r} is not a Python file, a module or a bundled agent.") from None
