"""The `waypost` command. The registry and the bundled services add theirs through entry points."""

import gc
import pkgutil
import sys

import typer

from waypost.cli.output import plain, print_json
from waypost.cli.parsing import Command, Group
from waypost.errors import Error

# Each is a function of the same name in a module of this package. `--help` imports all of these modules,
# so they import what is slow inside their functions.
_COMMANDS = {
    "actions": "inspecting",
    "agents": "inspecting",
    "answer": "controlling",
    "audit": "controlling",
    "call": "calling",
    "cancel": "controlling",
    "chat": "chat",
    "check": "checking",
    "doctor": "diagnosing",
    "erase": "controlling",
    "flag": "rollouts",
    "mcp": "mcp",
    "new": "scaffold",
    "publish": "calling",
    "questions": "controlling",
    "replay": "replaying",
    "retry": "controlling",
    "revoke": "controlling",
    "rollout": "rollouts",
    "run": "serving",
    "settle": "controlling",
    "tasks": "inspecting",
    "trace": "inspecting",
}


def application(asked: str = "") -> typer.Typer:
    """With only the command that is `asked` for or, if there is no such command, with them all."""
    app = typer.Typer(
        help="A mesh for AI agents. Start one with `waypost up`, and write an agent with `waypost new NAME`.",
        cls=Group,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)
    homes = {name: f"{__name__}.{module}:{name}" for name, module in _COMMANDS.items()}
    if asked not in homes:
        from importlib.metadata import entry_points

        homes |= {entry.name: entry.value for entry in entry_points(group="waypost.commands")}
    for name in [asked] if asked in homes else sorted(homes):
        app.command(name, cls=Command)(pkgutil.resolve_name(homes[name]))
    return app


def main() -> None:
    # Young objects are rarely garbage in cycles. Old ones are, and may hold a graph's whole state.
    gc.set_threshold(10_000, 2, 2)
    app = application(*sys.argv[1:2])
    gc.freeze()
    try:
        app(prog_name="waypost")
    except Error as error:
        if "--json" in sys.argv:
            print_json({"error": {"code": error.code, "message": error.message}})
        sys.exit(plain(str(error)))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
