"""Each mistake is reported when the module is imported, with its remedy."""

import subprocess
import sys
import textwrap

import pytest

from waypost import Client, Error, SyncClient
from waypost.client.files import Files

HEADER = """
import datetime, functools, math, socket
from collections.abc import AsyncIterator, Callable
from typing import Any
from waypost import Agent, Context, File, SyncContext, context
agent = Agent("a")
def plain(text: str) -> str: ...
"""
MISTAKES = {
    "@agent.action\ndef f(a: int, b: socket.socket): ...": "parameter 'b' of f has a type with no JSON Schema. Use",
    "@agent.action\ndef f(then: Callable): ...": "parameter 'then' of f has a type with no JSON Schema",
    "@agent.action\ndef f() -> socket.socket: ...": "The output of f has a type with no JSON Schema. Use",
    "@agent.action\ndef f(order: 'Order'): ...": "with Order, which is not defined yet. Define or import it",
    "@agent.action\ndef f(scan: bytes): ...": "Take a waypost.File, and get its bytes from ctx.files.read",
    "@agent.action\ndef f() -> list[bytes]: ...": "Return a waypost.File, and make it with ctx.files.write",
    "@agent.action\ndef f(ids: [int]): ...": "annotates 'ids' with a list, which is not a type. Write one",
    "@agent.action\ndef f() -> {'id': int}: ...": "annotates 'return' with a dict",
    "@agent.action\ndef f(ctx: context): ...": "for ctx, Context",
    "@agent.action\ndef f(limit: float = math.inf): ...": "A default or a limit of f holds Infinity",
    "@agent.action\ndef f(*args): ...": "List each one",
    "@agent.action\ndef f():\n  yield 1": "Use ctx.progress(), or @agent.stream",
    "@agent.action\ndef 问候(): ...": "cannot name an action: use up to 64 ASCII letters",
    "agent.action(name='a.b')(plain)": "cannot name an action",
    "agent.action('greet')": "@agent.action(name='greet')",
    "agent.action(functools.partial(plain))": "An action is a function, not a partial. Call it from one",
    "class C:\n  @agent.action\n  def f(self): ...": "agent.action(instance.f)",
    "agent.action(plain); agent.action(name='plain')(lambda: 1)": "Rename one",
    "agent.action(readonly=True)(plain)": "no option 'readonly'. There are: description, read_only",
    "agent.action(timeout=datetime.timedelta(1))(plain)": "must be a number of seconds above 0",
    "agent.action(retries=True)(plain)": "must be a whole number",
    "agent.action(scopes='a:read')(plain)": "must be a list such as",
    "agent.action(scopes=['a:read a:write'])(plain)": "must be a list such as",
    "agent.action(at_most_once=True, retries=1)(plain)": "Drop one",
    "@agent.stream\nasync def f(a: AsyncIterator[File]) -> AsyncIterator[str]:\n  yield ''": "bytes as chunks",
    "@agent.on\ndef f(): ...": "The name of an event is text, not a function. Give one in quotes",
    "@agent.resource\ndef f(): ...": '@agent.resource("notes://today")',
    "agent.on('order paid')(plain)": "cannot name an event",
    "Agent('my_agent')": "lower-case letters, digits and inner hyphens",
    "Agent('a', version=1.0)": "version is text",
    "Agent('a', concurrency=0)": "concurrency is a whole number",
}


@pytest.mark.parametrize("source", MISTAKES)
def test_a_mistake_names_its_remedy(source):
    with pytest.raises((TypeError, ValueError, Error)) as raised:
        exec(HEADER + source, {})
    assert MISTAKES[source] in str(raised.value)


async def test_each_way_to_annotate_the_context_gives_it(mesh, client, tmp_path, tag):
    source = """
        @agent.action
        def typed(context: SyncContext | None = None) -> str: return context.call(f"{agent.name}.loose")
        @agent.action
        def loose(ctx: Any) -> str: return ctx.call(f"{agent.name}.optional")
        @agent.action(timeout=None)
        async def optional(ctx: Context | None = None) -> str: return ctx.caller
    """
    (tmp_path / "contexts.py").write_text(HEADER.replace('"a"', repr(tag)) + textwrap.dedent(source))
    mesh.run(str(tmp_path / "contexts.py"))
    assert await client.call(f"{tag}.typed") == f"agent:{tag}"


TYPED = """
from collections.abc import AsyncIterator
from typing import assert_type

from waypost import Agent, Client, Context, File, SyncClient, SyncContext, Task

agent = Agent("typed")

@agent.action
async def approve(amount: int, ctx: Context) -> bool:
    return assert_type((await ctx.ask(amount, answer=bool)).value, bool)

@agent.action(retries=2)
def size(file: File, ctx: SyncContext) -> int:
    ctx.progress("Reading")
    return len(assert_type(ctx.files.read(file), bytes))

@agent.on("paid")
def note(id: str) -> str:
    return id

@agent.stream
async def echo(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    async for chunk in chunks:
        yield chunk

async def use(ctx: Context, sync: SyncContext, chunks: AsyncIterator[bytes]) -> None:
    assert_type(await approve(1, ctx), bool)
    assert_type(size(File(file_id=""), sync), int)
    assert_type(note(""), str)
    assert_type(echo(chunks), AsyncIterator[bytes])
    async with Client() as client:
        assert_type(await client.submit("typed.size"), Task)
    with SyncClient() as plain:
        assert_type(plain.submit("typed.size", key="k"), Task)
        assert_type(next(plain.updates("id")).number, int)
        assert_type(plain.files.write(b"", "a.txt"), File)
    # Strict mode reports each of these that is not an error.
    await approve("1", ctx)  # type: ignore[arg-type]
    agent.action(retries="2")  # type: ignore[call-overload]
    sync.sleep("1")  # type: ignore[arg-type]
    plain.call("typed.size", key=1)  # type: ignore[arg-type]
    plain.cal("typed.size")  # type: ignore[attr-defined]
"""


@pytest.mark.outside
def test_an_authors_file_passes_strict_mypy_and_keeps_its_types(tmp_path):
    each_method = (
        f"{owner}.{name}\n"
        for owner, kind in (("SyncClient()", Client), ("SyncClient().files", Files))
        for name in vars(kind)
        if not name.startswith("_")
    )
    (tmp_path / "typed.py").write_text(TYPED + "".join(each_method))
    command = [sys.executable, "-m", "mypy", "--strict", "typed.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_sync_client_outside_of_with_says_so(mesh):
    client = SyncClient(mesh.url, mesh.token())
    with pytest.raises(Error, match="Use it inside `with`"):
        client.agents()
    with client, client:
        client.agents()
    with pytest.raises(Error, match="Use it inside `with`"):
        client.files.write(b"", "late.txt")


def test_a_name_that_needs_langgraph_says_how_to_install_it():
    program = "import sys; sys.modules['langgraph'] = None; from waypost import fallback"
    report = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert "comes with the 'graph' extra" in report


@pytest.mark.parametrize("command", [["demo"], ["run", "prereview"]])
def test_what_needs_onnx_runtime_says_which_python_has_it(command):
    program = "import sys; sys.modules['onnxruntime'] = None; from waypost.cli import main; main()"
    report = subprocess.run([sys.executable, "-c", program, *command], capture_output=True, text=True).stderr
    assert report.startswith("not_installed: ") and "under Python 3.14" in report
