"""The pytest fixtures."""

import os
from collections.abc import Iterator

import pytest

from waypost.testing.mesh import Mesh


@pytest.fixture(scope="session")
def shared_mesh(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Mesh]:
    """The mesh behind `mesh`, started once. An agent that is served on it stays from test to test."""
    with Mesh(tmp_path_factory.mktemp("mesh")) as mesh:
        yield mesh


@pytest.fixture
def mesh(shared_mesh: Mesh, monkeypatch: pytest.MonkeyPatch) -> Iterator[Mesh]:
    """A real Waypost mesh, emptied after the test."""
    # A `Client()` in the code under test must find this mesh, and never the developer's own.
    for name in [name for name in os.environ if name.startswith(("WAYPOST_URL", "WAYPOST_TOKEN"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("WAYPOST_HOME", str(shared_mesh.home))
    with shared_mesh.scope():
        yield shared_mesh
