from pathlib import Path

import pytest

from harness import Mesh


@pytest.fixture(scope="session")
def mesh(tmp_path_factory):
    """A mesh of their own, where the listener is the only subscriber."""
    with Mesh(tmp_path_factory.mktemp("mesh")) as mesh:
        mesh.start("prereview")
        mesh.start(Path(__file__).with_name("listener.py"))
        yield mesh


@pytest.fixture
def read(client):
    async def read(data, **options):
        file = await client.files.write(data, name="document")
        return await client.call("prereview.read", {"file": file, **options})

    return read
