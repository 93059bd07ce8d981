"""`tools`: mesh actions for a language model."""

import fnmatch
from typing import Any

from waypost.client.sync import SyncClient
from waypost.errors import Error, missing_extra
from waypost.wire.models import ActionSpec


def tools(*actions: str | ActionSpec, as_caller: bool = True) -> list[Any]:
    """LangChain tools, as `create_agent` takes them. An `Error` goes back to the model as the tool's result.

    Give names or patterns such as "policy.*", which are looked up now, or what `ctx.actions()` found.
    With `as_caller`, a tool can do only what the caller of the task that runs it could do too.
    """
    try:
        from waypost.graph.tools import MeshTool
    except ImportError as error:
        raise missing_extra("graph", error) from None
    specs = {each.name: each for each in actions if isinstance(each, ActionSpec)}
    if patterns := [each for each in actions if isinstance(each, str)]:
        with SyncClient() as client:
            offered = {each.name: each for each in client.actions()}
        for pattern in patterns:
            if not (matches := fnmatch.filter(offered, pattern)):
                raise Error(
                    "not_found",
                    f"No action that this token may use matches {pattern!r}. Its agent must have registered once.",
                )
            specs |= {name: offered[name] for name in matches}
    return [MeshTool.of(spec, as_caller) for spec in specs.values() if not spec.stream]
