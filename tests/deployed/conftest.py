import asyncio
import contextlib
import shutil
import uuid

import pytest

from deployed.servers import Deployment, Nats, Seaweed
from harness import Mesh


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """A local mesh of which only PostgreSQL is used."""
    with Mesh(tmp_path_factory.mktemp("cluster")) as mesh:
        mesh.kill("registry")
        yield mesh


@pytest.fixture
def new_database(cluster):
    async def create():
        name = f"d{uuid.uuid4().hex}"
        await cluster.sql(f"create database {name}")
        return cluster.info["database_url"].replace("@/waypost?", f"@/{name}?")

    return create


@pytest.fixture
def deploy(new_database, tmp_path_factory):
    """Starts replicas, on an empty database unless one is given."""

    async def start(replicas=1, database_url=None, **settings):
        url = database_url or await new_database()
        mesh = stack.enter_context(Deployment(tmp_path_factory.mktemp("deployed"), url, **settings))
        await asyncio.to_thread(mesh.add_replicas, replicas)
        return mesh

    with contextlib.ExitStack() as stack:
        yield start


@pytest.fixture
def nats(tmp_path):
    with Nats(tmp_path) as nats:
        yield nats


@pytest.fixture(scope="session")
def seaweed(tmp_path_factory):
    """Shared, because it holds writes back for its first 20 seconds."""
    folder = tmp_path_factory.mktemp("seaweed")
    with Seaweed(folder) as seaweed:
        yield seaweed
    shutil.rmtree(folder)
