"""`waypost new` and `waypost secrets`."""

import base64
import json
import sys

import jwt
import pytest

from kubernetes.cluster import run, waypost


def printed_secrets(*options):
    data = json.loads(waypost("secrets", *options).stdout)["data"]
    return {name: base64.b64decode(value).decode() for name, value in data.items()}


def test_a_new_agent_passes_its_own_test(greeter):
    assert "2 passed" in run(sys.executable, "-P", "-m", "pytest", cwd=greeter).stdout


async def test_a_new_agent_serves_on_the_local_mesh(mesh, client, greeter):
    mesh.run(str(greeter / "agent"))
    assert await client.call("greeter.greet", {"name": "Ada"}) == "Hello, Ada"


@pytest.mark.parametrize(
    ("name", "reason"), [("greeter", "exists already"), ("../up", "cannot name"), ("My_Agent", "cannot name")]
)
def test_new_writes_nothing_for_a_name_that_is_taken_or_wrong(greeter, name, reason):
    before = {path: path.stat().st_mtime_ns for path in greeter.parent.rglob("*")}
    assert reason in waypost("new", name, cwd=greeter.parent, check=False).stderr
    assert {path: path.stat().st_mtime_ns for path in greeter.parent.rglob("*")} == before


def test_no_secret_has_a_default_and_given_stores_are_kept():
    url = "postgresql://me:p%40ss@db.example.com/mesh?sslmode=require"
    first, second = printed_secrets(), printed_secrets("--database-url", url)
    assert not set(first.values()) & set(second.values())
    assert second["database-url"] == url
    assert "--files-url must be a URL" in waypost("secrets", "--files-url=", check=False).stderr


def test_a_folder_of_secrets_is_private_and_only_its_tokens_are_renewed(tmp_path):
    def write():
        waypost("secrets", "--folder", folder)
        return {path.name: path.read_text() for path in folder.iterdir()}

    folder = tmp_path / "secrets"
    first, second = write(), write()
    assert folder.stat().st_mode & 0o077 == 0
    assert {name for name in first if first[name] != second[name]} == {
        n for n in first if n.endswith("-token")
    }
    key = jwt.Key.load(first["signing-secret"], "HS256")
    assert jwt.decode(second["report-token"], key, ["HS256"], audience="waypost")["agent"] == "report"
    assert "Name a new folder" in waypost("secrets", "--folder", tmp_path, check=False).stderr
