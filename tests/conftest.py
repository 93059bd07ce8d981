import os
import signal
import uuid
from pathlib import Path

import pytest

from harness import Mesh

os.environ["OTEL_INSTRUMENTATION_A2A_SDK_ENABLED"] = "false"
# Tests that run as a shell's background job would hand down to their children that Ctrl-C is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def mesh(tmp_path_factory):
    """Shared by most tests. One that stops the registry or changes settings starts a mesh of its own."""
    with Mesh(tmp_path_factory.mktemp("mesh")) as mesh:
        yield mesh


@pytest.fixture(scope="session")
def shared_mesh(tmp_path_factory):
    """Behind the `mesh` of `waypost.testing`, which is emptied after each test, in the folders that import that."""
    with Mesh(tmp_path_factory.mktemp("shared")) as mesh:
        yield mesh


@pytest.fixture
def tag():
    """A name that no other test uses, for keys and journals."""
    return uuid.uuid4().hex[:12]


@pytest.fixture(scope="session")
def documents():
    folder = Path(__file__).parents[2] / "shared" / "documents"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"There are no sample documents in {folder}.")
    return folder


@pytest.fixture
def probe(mesh):
    return mesh.start("probe")


@pytest.fixture
def asker(mesh, probe):
    return mesh.start("asker")


@pytest.fixture
async def client(mesh):
    async with mesh.client() as client:
        yield client


@pytest.fixture
async def http(mesh):
    async with mesh.http() as http:
        yield http
