"""Makes the lower parts of docs/cli.md and docs/sdk.md from the code. Run it with `make references`."""

import ast
import inspect
import re
import textwrap
from pathlib import Path

import msgspec
import typer

import waypost
from waypost.cli import application
from waypost.client.files import Files

DOCS = Path(__file__).parents[2] / "docs"
MARK = "<!-- `make references` writes the rest of this page from the code. -->"


def pages():
    """Each page's path, and what it should hold."""
    for path, parts in {DOCS / "cli.md": _commands(), DOCS / "sdk.md": _names()}.items():
        head = path.read_text("utf-8").partition(MARK)[0] + MARK
        yield path, "\n\n".join(filter(None, [head, *parts])) + "\n"


def _commands():
    commands = typer.main.get_command(application()).commands
    yield "## Commands"
    yield " · ".join(f"[{name}](#waypost-{name})" for name in commands)
    for name, command in commands.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        usage = " ".join(["waypost", name, *map(_argument, arguments)])
        yield f"### waypost {name}"
        yield f"`{usage}`" if arguments else ""
        yield inspect.cleandoc(command.help)
        rows = [_row(each) for each in command.params if not each.hidden]
        yield "\n".join(["| | Meaning |", "|---|---|", *rows]) if rows else ""


def _argument(parameter):
    name = (parameter.metavar or parameter.name.upper()) + ("..." if parameter.nargs == -1 else "")
    return name if parameter.required or name.startswith("[") else f"[{name}]"


def _row(parameter):
    about = [parameter.help]
    if parameter.param_type_name == "argument":
        names = _argument(parameter)
    else:
        value = "" if parameter.is_flag else f" {parameter.metavar or parameter.name.upper()}"
        names = ", ".join([*parameter.opts, *parameter.secondary_opts]) + value
        about.append(parameter.required and "Required.")
    about.append(parameter.default and f"Default: `{parameter.default}`.")
    meaning = " ".join(filter(None, about)).replace("|", "\\|")
    return f"| `{names}` | {meaning} |"


def _names():
    things = [getattr(waypost, name) for name in waypost.__all__]
    things.insert(things.index(waypost.File) + 1, Files)
    for thing in things:
        (node,) = ast.parse(textwrap.dedent(inspect.getsource(thing))).body
        yield f"## {thing.__name__}{'' if inspect.isclass(thing) else '()'}"
        if not inspect.isclass(thing):
            yield from (f"`{_signature(node, node.name)}`", ast.get_docstring(node))
            continue
        yield "What `ctx.files` and `client.files` are." if thing is Files else ast.get_docstring(node)
        if issubclass(thing, msgspec.Struct) and thing.__base__.__module__.startswith("waypost"):
            yield f"It has the fields of [{thing.__base__.__name__}](#{thing.__base__.__name__.lower()}), and:"
        yield "\n".join(_members(node, constructed=thing not in (Files, waypost.Context)))


def _members(node, constructed):
    for member, after in zip(node.body, [*node.body[1:], None], strict=True):
        if isinstance(member, ast.AnnAssign) and not member.target.id.startswith("_"):
            about = after.value.value if isinstance(after, ast.Expr) else ""
            yield _item(f"{member.target.id}: {ast.unparse(member.annotation)}", about)
        # The methods of a dataclass are the SDK's own business.
        elif isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            marks = set(map(ast.unparse, member.decorator_list))
            name = node.name if member.name == "__init__" and constructed else member.name
            if "overload" not in marks and not name.startswith("_"):
                is_value = marks & {"property", "functools.cached_property"}
                head = f"{name}: {ast.unparse(member.returns)}" if is_value else _signature(member, name)
                yield _item(head, ast.get_docstring(member) or "")


def _item(head, about):
    head = re.sub(r"\b[a-z]\.(?=[A-Z])", "", head)
    return f"- `{head}`" + (f"<br>{' '.join(about.split())}" if about else "")


def _signature(function, name):
    """Without `self`, and without the types that say nothing."""
    arguments = function.args
    for each in (arguments.posonlyargs, arguments.args):
        each[:] = [argument for argument in each if argument.arg != "self"]
    for argument in [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]:
        if argument.annotation and ast.unparse(argument.annotation) == "Any":
            argument.annotation = None
    if arguments.kwarg:
        arguments.kwarg.annotation = None
    gives = ast.unparse(function.returns)
    awaited = isinstance(function, ast.AsyncFunctionDef) and not gives.startswith("AsyncIterator")
    result = "" if gives in ("None", "Any") or "[F]" in gives else f" -> {gives}"
    return f"{'await ' if awaited else ''}{name}({ast.unparse(arguments)}){result}"


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, "utf-8")
