import json
import os
import socket

import psutil
import pytest

from harness import Mesh, until

AGENT = """
from waypost import Agent
from words import WORD

agent = Agent("{name}")

@agent.action
async def say() -> str:
    return WORD
"""


async def test_reload_serves_each_change_and_outlasts_a_mistake(mesh, client, tmp_path, tag):
    (tmp_path / "speaker.py").write_text(AGENT.format(name=tag))
    (words := tmp_path / "words.py").write_text("WORD = 'one'")
    run = mesh.spawn("run", tmp_path / "speaker.py", "--reload", ready=" is serving on ")
    assert await client.call(f"{tag}.say") == "one"

    # With the same size and second, Python would take its bytecode for current.
    written = words.stat().st_mtime
    (draft := tmp_path / "draft").write_text("WORD = 'two'")
    os.utime(draft, (written, written))
    draft.replace(words)
    await until(lambda: run.log.read_text().count(" is serving on ") == 2)
    assert await client.call(f"{tag}.say") == "two"

    words.write_text("WORD = ")
    await until(lambda: "It starts again when a file changes." in run.log.read_text())
    assert "SyntaxError" in run.log.read_text()
    waiting = mesh.spawn("call", f"{tag}.say", "--follow", ready=f"No instance of {tag} is running.")
    words.write_text("WORD = 'three'")
    assert waiting.wait() == 0
    assert '"three"' in waiting.log.read_text()

    (child,) = psutil.Process(run.pid).children()
    run.terminate()
    assert run.wait() == 0
    assert not child.is_running()


async def test_an_agent_does_not_outlive_a_killed_reloader(mesh, tmp_path, tag):
    (tmp_path / "speaker.py").write_text(AGENT.format(name=tag))
    (tmp_path / "words.py").write_text("WORD = 'one'")
    run = mesh.spawn("run", tmp_path / "speaker.py", "--reload", ready=" is serving on ")
    run.kill()
    await until(lambda: f"{tag} is draining" in run.log.read_text())


@pytest.mark.parametrize("options", [[], ["--reload"]])
def test_run_with_no_mesh_says_how_to_start_one(tmp_path, options):
    (tmp_path / "lonely.py").write_text("import waypost\nagent = waypost.Agent('lonely')")
    done = Mesh(tmp_path).cli("run", tmp_path / "lonely.py", *options, check=False)
    assert done.returncode == 1
    assert "Start one with `waypost up`" in done.stderr


def test_a_local_mesh_that_died_says_how_to_start_it(mesh, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        left = mesh.info | {"url": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        (tmp_path / "mesh.json").write_text(json.dumps(left))
        assert "`waypost up` starts the local mesh" in Mesh(tmp_path).cli("agents", check=False).stderr


@pytest.mark.parametrize("target", ["hello", "hello/", "./hello"])
def test_running_a_folder_says_to_name_its_file(tmp_path, target):
    (tmp_path / "hello").mkdir()
    report = Mesh(tmp_path).cli("run", target, cwd=tmp_path, check=False).stderr
    assert "is a folder. Name a file in it, such as hello/agent.py." in report


def test_a_mistake_is_shown_at_the_authors_own_line(tmp_path):
    (tmp_path / "speaker.py").write_text(AGENT.format(name="Speaker"))
    (tmp_path / "words.py").write_text("WORD = 'one'")
    report = Mesh(tmp_path).cli("run", tmp_path / "speaker.py", check=False).stderr
    assert report.count('File "') == 1
    assert 'speaker.py", line 5' in report
    assert "'Speaker' cannot name an agent: use up to 63 lower-case" in report


@pytest.mark.parametrize(
    ("name", "encoding", "cause"),
    [
        (".env", "utf-16", ".env cannot be used. Save the file as UTF-8."),
        (".env", "utf-16-le", ".env cannot be used. Save the file as UTF-8."),
        ("langgraph.json", "utf-16", "langgraph.json cannot be read as UTF-8"),
        (".env", "utf-8-sig", "read 'é'"),
        ("langgraph.json", "utf-8-sig", "read 'é'"),
    ],
)
def test_a_projects_files_are_read_or_refused_by_name(tmp_path, name, encoding, cause):
    files = {
        "langgraph.json": '{"graphs": {"g": "./g.py:graph"},\r\n"env": ".env"}',
        ".env": "WORD=é\r\n",
        "g.py": "import os, sys; sys.exit(f'read {os.getenv(\"WORD\")!r}')",
    }
    for each, text in files.items():
        (tmp_path / each).write_bytes(text.encode(encoding if each == name else "utf-8"))
    assert cause in Mesh(tmp_path).cli("run", tmp_path / "langgraph.json", "--name", "p", check=False).stderr


def test_a_project_whose_folder_and_graph_have_names_unfit_for_the_mesh(mesh, tmp_path, tag):
    (folder := tmp_path / "我的 笔记").mkdir()
    (folder / "notes.py").write_text(
        "from langgraph.graph import START, MessagesState, StateGraph\n"
        "graph = StateGraph(MessagesState).add_node('a', lambda _: {}).add_edge(START, 'a')\n"
    )
    (project := folder / "langgraph.json").write_text('{"graphs": {"Note Taker": "./notes.py:graph"}}')
    assert "--name" in mesh.cli("run", project, check=False).stderr
    run = mesh.spawn("run", project, "--name", tag, ready=" is serving on ")
    assert json.loads(mesh.cli("call", f"{tag}.Note_Taker", "-i", '{"messages": []}').stdout) == {
        "messages": []
    }
    run.terminate()


def test_a_damaged_record_of_the_mesh_is_named(tmp_path):
    (tmp_path / "mesh.json").write_text('{"url": ')
    assert "mesh.json is damaged" in Mesh(tmp_path).cli("agents", check=False).stderr
