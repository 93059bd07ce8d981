import pytest

from prereview.listener import agent as listener
from waypost.testing.plugin import mesh as mesh
from waypost_prereview.agent import agent


@pytest.fixture
def prereview(mesh):
    mesh.serve(agent)
    mesh.serve(listener)


@pytest.fixture
def client(prereview, client):
    return client


@pytest.fixture
def read(client):
    async def read(data, **options):
        file = await client.files.write(data, name="document")
        return await client.call("prereview.read", {"file": file, **options})

    return read
