import pytest

from waypost.testing.plugin import mesh as mesh
from waypost_policy.graph import builder
from waypost_policy.models import Matches, Query


@pytest.fixture(scope="session")
def match():
    """Runs the agent's graph in this process, on a fixed day."""
    graph = builder.compile()

    def run(**facts):
        return Matches.model_validate(graph.invoke(dict(Query(**{"as_of": "2026-09-01"} | facts))))

    return run


@pytest.fixture(scope="session")
def judge(match):
    return lambda policy, **facts: match(policies=[policy], **facts).matches[0]


@pytest.fixture
def in_use(tmp_path, monkeypatch):
    """Writes a policy file and has the graph read it. Writing again is an officer's edit."""

    def write(text, name="policies.yaml"):
        path = tmp_path / name
        path.write_text(text, "utf-8")
        monkeypatch.setenv("WAYPOST_POLICY_PATH", str(path))

    return write
