"""The `waypost` command. The registry and the bundled services add theirs through entry points."""

import gc
import sys
from collections.abc import Callable
from importlib.metadata import entry_points

import typer

from waypost.cli import calling, controlling, inspecting, mcp, scaffold, serving
from waypost.cli.output import plain, print_json
from waypost.errors import Error

_COMMANDS: tuple[Callable[..., None], ...] = (
    *(serving.run, mcp.mcp, calling.call, calling.publish, scaffold.new),
    *(inspecting.agents, inspecting.actions, inspecting.tasks, inspecting.trace),
    *(controlling.questions, controlling.answer, controlling.cancel, controlling.retry, controlling.settle),
    *(controlling.erase, controlling.revoke, controlling.audit),
)


def main() -> None:
    # Young objects are rarely garbage in cycles. Old ones are, and may hold a graph's whole state.
    gc.set_threshold(10_000, 2, 2)
    app = typer.Typer(
        help="A mesh for AI agents.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)
    # Finding and describing every command takes longer than most calls do.
    asked = [command for command in _COMMANDS if [command.__name__] == sys.argv[1:2]]
    for entry in () if asked else entry_points(group="waypost.commands"):
        app.command(entry.name)(entry.load())
    for command in asked or _COMMANDS:
        app.command()(command)
    gc.freeze()
    try:
        app(prog_name="waypost")
    except Error as error:
        if "--json" in sys.argv:
            print_json({"error": {"code": error.code, "message": error.message}})
        sys.exit(plain(str(error)))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
