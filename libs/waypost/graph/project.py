"""The graphs that a `langgraph.json` names."""

import annotationlib
import asyncio
import inspect
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import dotenv
import msgspec
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel

from waypost.errors import Error


class _Entry(msgspec.Struct):
    path: str
    description: str = ""


class _Project(msgspec.Struct):
    graphs: dict[str, str | _Entry]
    dependencies: list[str] = []
    env: str | dict[str, str] | None = None


def graphs_of(path: Path, load: Callable[[str], ModuleType]) -> dict[str, tuple[Any, str]]:
    """Each graph and its description, by name. `load` imports a file or a module."""
    try:
        project = msgspec.json.decode(path.read_text("utf-8-sig"), type=_Project)
    except ValueError as error:
        raise Error("invalid_input", f"{path} cannot be read as UTF-8 and JSON: {error}.") from None
    folder, env = path.resolve().parent, project.env or {}
    try:
        settings = dotenv.dotenv_values(folder / env, encoding="utf-8-sig") if isinstance(env, str) else env
        for name, value in settings.items():
            os.environ.setdefault(name, value or "")
    except ValueError as error:
        holder = folder / env if isinstance(env, str) else path
        raise Error(
            "invalid_input", f"The settings in {holder} cannot be used. Save the file as UTF-8. ({error})"
        ) from None
    for local in (folder / each for each in (".", *project.dependencies) if each.startswith(".")):
        sys.path[:0] = [str(each.resolve()) for each in (local, local / "src") if each.is_dir()]
    graphs = {}
    for name, given in project.graphs.items():
        entry = _Entry(given) if isinstance(given, str) else given
        source, _, attribute = entry.path.rpartition(":")
        module = load(str(folder / source) if source.endswith(".py") else source) if source else None
        if not hasattr(module, attribute):
            raise Error(
                "invalid_input", f"In {path}, {entry.path!r} names no graph. Write it as ./file.py:name."
            )
        graphs[name] = _built(getattr(module, attribute)), entry.description
    return graphs


def _built(graph: Any) -> Any:
    if isinstance(graph, Pregel | StateGraph) or not callable(graph):
        return graph
    # Its annotations may name what is imported only for type checkers.
    parameters = inspect.signature(graph, annotation_format=annotationlib.Format.STRING).parameters
    made = graph(*[{"configurable": {}}][: len(parameters)])
    return asyncio.run(made) if inspect.iscoroutine(made) else made
